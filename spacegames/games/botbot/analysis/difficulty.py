"""How hard is Botbot? Its final score on a model of the table, over many games at once.

Every function takes a table model (or a TOML file, or nothing for our stand-ins), and
keywords that change single values of it: `difficulty_curve(turns=7)`.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from spacegames.core.content import ContentSource
from spacegames.core.errors import OptionError, quoted
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.seeds import settle_seed
from spacegames.games.botbot.analysis.corrected import corrected, correction_for, expected_scores
from spacegames.games.botbot.analysis.fit import fit
from spacegames.games.botbot.bots.batch import Batch, play_batch
from spacegames.games.botbot.bots.luck import Numbers, Progress, draw_luck
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import SOLO_CARDS
from spacegames.games.botbot.rules.content import TableModel
from spacegames.games.botbot.rules.content import table_model as table_model
from spacegames.games.botbot.rules.levels import Level, LevelSource, level_of
from spacegames.games.botbot.rules.scoring import BASE_POINTS, DIFFICULTIES, VERY_HARD

#: 95% of runs of this size put every point of all four curves within 0.5 percentage points.
#: Three are one curve shifted, so the Dvoretzky–Kiefer–Wolfowitz bound is needed twice:
#: ln(2 × 2 / 0.05) / (2 × 0.005²) = 87,641.
GAMES = 88_000
MAX_GAMES = 2_000_000
MAX_LEVELS = 50
#: A curve reaches at least this score, so that any usual score can be looked up.
_USUAL_TOP = 150


def difficulty_curve(
    model: ContentSource | None = None,
    *,
    levels: LevelSource | Iterable[LevelSource] = DIFFICULTIES,
    plays: pd.DataFrame | None = None,
    games: int = GAMES,
    seed: int = 0,
    **values: Any,
) -> pd.DataFrame:
    """The chance to win: the index is your final score, and each column a level, by name.

    Botbot's scores in `plays` correct it. `attrs["correction"]` then says by how much.
    """
    table, seed = table_model(model, **values), settle_seed(seed)
    curve = _plain_curve(table.changed(), levels, games, seed)
    # Plays at any printed level correct it, now or in `recommend_level`, whichever it shows.
    printed = _plain_curve(table.changed(), DIFFICULTIES, games, seed)
    curve.attrs["printed"] = expected_scores(printed)
    correction = table.correction if plays is None else correction_for(curve, plays)
    return corrected(curve, correction) if correction else curve


def _plain_curve(
    table: TableModel, levels: LevelSource | Iterable[LevelSource], games: int, seed: int
) -> pd.DataFrame:
    finals = _final_scores(table, levels, games, seed)
    length = max(_USUAL_TOP, *(int(scores.max()) + 1 for scores in finals.values())) + 1
    # You need more points than Botbot, so a final score counts from the next one on.
    chances = {
        name: np.bincount(scores + 1, minlength=length).cumsum() / games
        for name, scores in finals.items()
    }
    return marked(pd.DataFrame(chances, pd.RangeIndex(length, name="score")), table)


def _final_scores(
    table: TableModel, levels: LevelSource | Iterable[LevelSource], games: int, seed: int
) -> dict[str, Numbers]:
    given = [levels] if isinstance(levels, str | Mapping | Level) else levels
    chosen = [level_of(level) for level in given]
    if not 0 < len({level.name for level in chosen}) == len(chosen) <= MAX_LEVELS:
        message = _("Give 1 to {limit} levels, each with a name of its own.")
        raise OptionError(message.format(limit=MAX_LEVELS))
    batches = {deck: play_model(table, games, seed, deck) for deck in {c.deck for c in chosen}}
    return {level.name: batches[level.deck].scores(level) for level in chosen}


def scores_needed(curve: pd.DataFrame, chances: Sequence[float] = (0.5, 0.9)) -> pd.DataFrame:
    """The lowest score that wins with each of `chances`: a row a difficulty, a column a chance."""
    for chance in chances:
        if not isinstance(chance, Real) or not 0 < chance <= 1:
            message = _("A chance lies above 0 and up to 1, such as 0.9, not {value}.")
            raise OptionError(message.format(value=quoted(chance)))
    needed = pd.DataFrame({f"{100 * chance:g}%": curve.ge(chance).idxmax() for chance in chances})
    needed.attrs = {name: value for name, value in curve.attrs.items() if name != "uncorrected"}
    return needed.rename_axis("difficulty")


def point_sources(
    model: ContentSource | None = None, *, games: int = GAMES, seed: int = 0, **values: Any
) -> pd.DataFrame:
    """Botbot's mean points: a row a difficulty, a column a source, and their total."""
    table = table_model(model, **values)
    batch = play_model(table, games, seed)
    sources = pd.DataFrame({"base": BASE_POINTS}).rename_axis("difficulty")
    sources["barrels"] = batch.barrel_points.mean()
    sources["ships"] = batch.ship_points.mean()
    sources["cards"] = batch.card_points.mean()
    sources["bonus"] = (sources.index == VERY_HARD) * batch.bonus.mean()
    sources["total"] = sources.sum(axis=1)
    return marked(sources, table)


def score_growth(
    model: ContentSource | None = None, *, games: int = GAMES, seed: int = 0, **values: Any
) -> pd.DataFrame:
    """Botbot's points above its base after each turn and each income check, without any bonus.

    Eight games in ten lie between `low` and `high`. A game whose era has ended keeps its points.
    """
    table = table_model(model, **values)
    steps = []
    for (era, turn), points in play_model(table, games, seed).growth.items():
        low, high = np.searchsorted(np.bincount(points).cumsum(), (0.1 * games, 0.9 * games))
        steps.append((era, str(turn or "income"), points.mean(), low, high))
    growth = pd.DataFrame(steps, columns=["era", "turn", "mean", "low", "high"])
    return marked(growth.set_index(["era", "turn"]), table)


def very_hard_extra(
    model: ContentSource | None = None, *, games: int = GAMES, seed: int = 0, **values: Any
) -> pd.DataFrame:
    """The share of games by the bonus of BOT-23 (rows) and Botbot's era III ships (columns)."""
    table = table_model(model, **values)
    batch = play_model(table, games, seed)
    length = int(batch.bonus.max()) + 1
    shares = {
        name: np.bincount(batch.bonus[batch.era3_ships == ships], minlength=length) / games
        for ships, name in enumerate(("no_ship", "one_ship", "two_ships"))
    }
    return marked(pd.DataFrame(shares, pd.RangeIndex(length, name="bonus")), table)


def fit_table_model(matches: Iterable[Match], base: ContentSource | None = None) -> TableModel:
    """The table as finished matches of "botbot" or "suna-valo" show it.

    What they give too little evidence for keeps its value from `base`, or our stand-in.
    """
    return fit([matches] if isinstance(matches, Match) else matches, table_model(base))


def play_model(
    model: TableModel, games: int, seed: int, deck: tuple[int, ...] = SOLO_CARDS
) -> Batch:
    if (
        isinstance(games, bool)
        or not isinstance(games, Integral)
        or not 0 < int(games) <= MAX_GAMES
    ):
        message = _("The number of games is a whole number from 1 to {limit}, not {value}.")
        raise OptionError(message.format(limit=MAX_GAMES, value=quoted(games)))
    return _latest_batch(model, int(games), settle_seed(seed), deck)


@lru_cache(maxsize=2)
def _latest_batch(model: TableModel, games: int, seed: int, deck: tuple[int, ...]) -> Batch:
    """Kept, since a page or a notebook asks several questions of one model."""
    return fresh_batch(model, games, seed, deck)


def fresh_batch(
    model: TableModel, games: int, seed: int, deck: tuple[int, ...] = SOLO_CARDS
) -> Batch:
    start = Botbot.new(
        {"name": "any", "base": 0, "deck": deck}, model.open_orders, model.final_income
    )
    return play_batch(start, draw_luck(model, start, Progress(), games, seed), games)


def marked(table: pd.DataFrame, model: TableModel) -> pd.DataFrame:
    """Note on a table which stand-ins it rests on; plots then say so."""
    table.attrs["stand_ins"] = model.stand_ins
    return table
