"""The table model's assumptions as single numbers, and how far each one moves the answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd

from spacegames.analysis import style
from spacegames.core.content import ContentSource
from spacegames.core.i18n import N_, _, decimal
from spacegames.core.seeds import settle_seed
from spacegames.games.botbot.analysis.difficulty import fresh_batch, marked, play_model
from spacegames.games.botbot.board.words import roman
from spacegames.games.botbot.rules.content import (
    MAX_POINTS,
    MAX_TURNS,
    POOL_FIELDS,
    TableModel,
    pool_field,
    table_model,
)
from spacegames.games.botbot.rules.levels import LevelSource, level_of
from spacegames.games.botbot.rules.orders import BARREL, ERAS, PIECES_EACH, SHIP
from spacegames.games.botbot.rules.scoring import VERY_HARD

#: Every variant meets the same luck, so far fewer games do than for a curve.
SENSITIVITY_GAMES = 10_000


@dataclass(frozen=True)
class Dial(ABC):
    """One field of the model as a number. `doubt` is how far it is tried up and down."""

    field: str
    english: str
    lowest: float
    highest: float
    step: float
    doubt: float

    @abstractmethod
    def read(self, model: TableModel) -> float: ...

    @abstractmethod
    def value_at(self, model: TableModel, position: float) -> Any: ...

    def turned(self, model: TableModel, position: float) -> TableModel:
        position = min(max(position, self.lowest), self.highest)
        return model.changed(**{self.field: self.value_at(model, position)})

    def text(self, position: float) -> str:
        return decimal(position)


class _Share(Dial):
    def read(self, model: TableModel) -> float:
        return float(getattr(model, self.field))

    def value_at(self, model: TableModel, position: float) -> float:
        return round(position, 3)

    def text(self, position: float) -> str:
        return style.percent(position)


class _Turns(Dial):
    """The mean over the eras, which keep their differences as far as the limits allow."""

    def read(self, model: TableModel) -> float:
        return fmean(model.turns)

    def value_at(self, model: TableModel, position: float) -> list[float]:
        offsets = [turns - self.read(model) for turns in model.turns]
        room = min(position - 1, MAX_TURNS - position)
        scale = min(1, room / (max(map(abs, offsets)) or 1))
        return [round(position + scale * offset, 3) for offset in offsets]


class _Pieces(Dial):
    """The sum over the eras, which keep their proportions."""

    def read(self, model: TableModel) -> float:
        return float(sum(getattr(model, self.field)))

    def value_at(self, model: TableModel, position: float) -> list[float]:
        weights = getattr(model, self.field) if self.read(model) else [1] * ERAS
        return [round(position * weight / sum(weights), 3) for weight in weights]


DIALS = (
    _Turns("turns", N_("Turns per era"), 1, MAX_TURNS, 0.1, 0.5),
    _Pieces("your_barrels", N_("Barrels that you place"), 0, PIECES_EACH, 0.1, 1.5),
    _Pieces("your_ships", N_("Ships that you place"), 0, PIECES_EACH, 0.1, 1.5),
    _Share("your_timing", N_("How late in an era you place"), 0, 1, 0.05, 0.25),
    _Share("festival_cards", N_("Cards 1–4 hit a festival"), 0, 1, 0.01, 0.1),
    _Share("festival_out", N_("Card 7 finds a festival"), 0, 1, 0.01, 0.25),
    _Share("festival_ships", N_("Festivals with a ship order"), 0, 1, 0.01, 0.15),
    _Share("festival_bonus", N_("Festivals with 2 points"), 0, 1, 0.01, 0.15),
    _Share("point_cards", N_("Era III cards with points"), 0, 1, 0.01, 0.25),
)

_NAMES = {
    **{dial.field: dial.english for dial in DIALS},
    "order_values": N_("Every order value"),
    "point_values": N_("Points on era III cards"),
    "open_orders": N_("Open orders"),
    "final_income": N_("Income after era III"),
}


def assumption_name(assumption: str) -> str:
    for era in range(1, ERAS + 1):
        if assumption == pool_field(BARREL, era):
            return _("Public orders, era {era}").format(era=roman(era))
        if assumption == pool_field(SHIP, era):
            return _("Ship orders, era {era}").format(era=roman(era))
    return _(_NAMES[assumption])


def _nudged(values: Any, by: int) -> Any:
    if isinstance(values, int):
        return min(max(values + by, 0), MAX_POINTS)
    return [_nudged(value, by) for value in values]


def _variants(model: TableModel) -> Iterator[tuple[str, list[tuple[str, TableModel]]]]:
    """Each assumption with a low and a high setting, in words and as a model."""
    for name, fields in (("order_values", POOL_FIELDS), ("point_values", ("point_values",))):
        yield name, [
            (text, model.changed(**{field: _nudged(getattr(model, field), by) for field in fields}))
            for text, by in (("−1", -1), ("+1", 1))
        ]  # fmt: skip
    for dial in DIALS:
        ends = (dial.turned(model, dial.read(model) + way * dial.doubt) for way in (-1, 1))
        yield dial.field, [(dial.text(dial.read(end)), end) for end in ends]
    rulings = {
        "open_orders": ((_("this era"), "current"), (_("all"), "all")),
        "final_income": ((_("no"), False), (_("yes"), True)),
    }
    for name, choices in rulings.items():
        yield name, [(text, model.changed(**{name: value})) for text, value in choices]


def sensitivity(
    model: ContentSource | None = None,
    *,
    difficulty: LevelSource = VERY_HARD,
    games: int = SENSITIVITY_GAMES,
    seed: int = 0,
    **values: Any,
) -> pd.DataFrame:
    """Each assumption at a `low` and a `high` setting, the one that matters most first.

    `*_points` is the change in Botbot's mean score, and `swing` the span of the two.
    `*_chance` is your chance with the score that wins half the games in the unchanged model.
    """
    level = level_of(difficulty)
    table, seed = table_model(model, **values), settle_seed(seed)
    usual = play_model(table, games, seed, level.deck).scores(level)
    even = int(np.quantile(usual, 0.5, method="inverted_cdf")) + 1
    found = {}
    for name, ends in _variants(table):
        row: dict[str, Any] = {}
        for end, (text, variant) in zip(("low", "high"), ends, strict=True):
            scores = fresh_batch(variant, games, seed, level.deck).scores(level)
            row[end] = text
            row[f"{end}_points"] = scores.mean() - usual.mean()
            row[f"{end}_chance"] = (scores < even).mean()
        found[name] = {**row, "swing": abs(row["high_points"] - row["low_points"])}
    effects = pd.DataFrame.from_dict(found, orient="index").rename_axis("assumption")
    effects.attrs = {"difficulty": level.name, "score": even}
    return marked(effects.sort_values("swing", ascending=False), table)
