"""All that Botbot's score depends on besides its own deck."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self, TypeAlias

import msgspec
from msgspec import Meta

from spacegames.core import files
from spacegames.core.content import (
    MAX_CONTENT_BYTES,
    Content,
    ContentSource,
    bad_field,
    convert,
    parse_toml,
    read_content,
)
from spacegames.core.errors import ContentError
from spacegames.core.i18n import N_, _
from spacegames.games.botbot.rules.orders import BARREL, ERAS, PIECES, PIECES_EACH, Piece

VERSION: Final = 1
MAX_POINTS: Final = 20
MAX_TURNS: Final = 12
MAX_CARDS: Final = 100
MAX_SHIFT: Final = 200

Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Turns: TypeAlias = Annotated[float, Meta(ge=1, le=MAX_TURNS)]
Pieces: TypeAlias = Annotated[float, Meta(ge=0, le=PIECES_EACH)]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
#: Two sides place one piece each, so only an order's two best slots can matter.
Values: TypeAlias = Annotated[tuple[Points, ...], Meta(min_length=1, max_length=2)]
Pool: TypeAlias = Annotated[tuple[Values, ...], Meta(min_length=2, max_length=MAX_CARDS)]


def pool_field(piece: Piece, era: int) -> str:
    return f"era{era}_{'public' if piece == BARREL else 'ship'}_orders"


POOL_FIELDS: Final = tuple(pool_field(piece, era) for era in range(1, ERAS + 1) for piece in PIECES)

_NOTES = {
    POOL_FIELDS[0]: N_("The slot values of each order card. A game shows two cards of each list."),
    "turns": N_("Botbot's turns in eras I, II and III. 6.5 means 6 in half the games, else 7."),
    "your_barrels": N_("How many pieces you place in eras I, II and III, on average."),
    "your_timing": N_("When you place them: 0 is an era's first turn, 1 its last."),
    "festival_cards": N_("How often solo cards 1 to 4 hit a festival."),
    "festival_out": N_("How often solo card 7 finds a festival."),
    "festival_ships": N_("The share of festivals that fulfil a ship order."),
    "festival_bonus": N_("The share of festivals with the bonus of 2 points."),
    "point_cards": N_("The share of era III farm cards that show points, and those points."),
    "open_orders": N_("Our rulings BOT-20 (“all” or “current”) and BOT-19."),
}


class Correction(Content, frozen=True, kw_only=True):
    """Botbot ends `shift` points above a model, give or take `error`, going by `games` scores."""

    shift: Annotated[float, Meta(ge=-MAX_SHIFT, le=MAX_SHIFT)]
    error: Annotated[float, Meta(ge=0, le=MAX_SHIFT)]
    games: Annotated[int, Meta(ge=0)]

    @property
    def disagrees(self) -> bool:
        """Whether the log differs from the model by more than luck explains, and by 2 points."""
        return abs(self.shift) > 2 * max(1, self.error)


class TableModel(Content, frozen=True, kw_only=True):
    """Order values, the length of eras, your play and the cards. `table_model` makes one."""

    version: int = VERSION
    era1_public_orders: Pool
    era1_ship_orders: Pool
    era2_public_orders: Pool
    era2_ship_orders: Pool
    era3_public_orders: Pool
    era3_ship_orders: Pool
    turns: tuple[Turns, Turns, Turns]
    your_barrels: tuple[Pieces, Pieces, Pieces]
    your_ships: tuple[Pieces, Pieces, Pieces]
    your_timing: Share
    festival_cards: Share
    festival_out: Share
    festival_ships: Share
    festival_bonus: Share
    point_cards: Share
    point_values: Annotated[tuple[Points, ...], Meta(min_length=1, max_length=MAX_CARDS)]
    open_orders: Literal["all", "current"] = "all"
    final_income: bool = False
    #: The fields whose values are still ours.
    stand_ins: tuple[str, ...] = ()
    #: What its owner's log says about this very model. It moves forecasts, and never a rule.
    correction: Correction | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.version <= VERSION:
            reason = _("This program reads table models of version {version} only.")
            raise bad_field("version", reason.format(version=VERSION))

    def to_data(self) -> dict[str, Any]:
        return {name: value for name, value in super().to_data().items() if value is not None}

    def pool(self, piece: Piece, era: int) -> tuple[tuple[int, ...], ...]:
        cards: tuple[tuple[int, ...], ...] = getattr(self, pool_field(piece, era))
        return cards

    def own_cards(self, piece: Piece, era: int) -> tuple[tuple[int, ...], ...]:
        """The distinct order cards that came from the owner, and none of our stand-ins."""
        if pool_field(piece, era) in self.stand_ins:
            return ()
        return tuple(dict.fromkeys(self.pool(piece, era)))

    def your_pieces(self, piece: Piece) -> tuple[float, float, float]:
        return self.your_barrels if piece == BARREL else self.your_ships

    def changed(self, **values: Any) -> Self:
        """A checked copy with other values, which are no longer stand-ins, and no correction."""
        data = {**self.to_data(), "correction": None, **values}
        if isinstance(data["turns"], int | float):
            data["turns"] = [data["turns"]] * ERAS
        data["stand_ins"] = [name for name in self.stand_ins if name not in values]
        return convert(data, type(self), ContentError)

    def to_toml(self) -> str:
        """A file that `table_model` reads back. Stand-ins are in it as comments."""
        lines = ["# " + _("A line that starts with # and sets a value is one of our stand-ins.")]
        for name, value in self.to_data().items():
            if name in _NOTES:
                lines += ["", "# " + _(_NOTES[name])]
            if name not in ("stand_ins", "correction"):
                lines.append(f"{'# ' * (name in self.stand_ins)}{name} = {json.dumps(value)}")
        return "\n".join(lines) + "\n"


# The same fields, all optional: an owner's file holds only what they know.
# `changed` checks the turns, since msgspec crashes on the union of a bounded number and a tuple.
_Given: Any = msgspec.defstruct(
    "_Given",
    [
        (field.name, Any if field.name == "turns" else field.type | None, None)
        for field in msgspec.structs.fields(TableModel)
    ],
    bases=(Content,),
    frozen=True,
    kw_only=True,
)


@cache
def stand_in_model() -> TableModel:
    path = Path(__file__).parents[1] / "content" / "stand_ins.toml"
    data = parse_toml(files.read_bytes(path, MAX_CONTENT_BYTES, ContentError))
    ours = [name for name in data if name != "version"]
    return read_content({**data, "stand_ins": ours}, TableModel)


def table_model(source: ContentSource | None = None, /, **values: Any) -> TableModel:
    """The model in a TOML file, its bytes or a mapping, with `values` on top.

    Whatever neither gives keeps our stand-in, and is listed in `stand_ins`.
    """
    if source is None or isinstance(source, TableModel):
        model = source or stand_in_model()
    else:
        given: Mapping[str, Any] = read_content(source, _Given).to_data()
        known = {name: value for name, value in given.items() if value is not None}
        if not known and not isinstance(source, Mapping):
            raise ContentError(_("This file sets no value of a table model."))
        ours = [name.lower() for name in known.pop("stand_ins", ())]
        model = stand_in_model().changed(**known)
        marked = (name for name in stand_in_model().stand_ins if name in (*ours, *model.stand_ins))
        model = msgspec.structs.replace(model, stand_ins=tuple(marked))
    return model.changed(**values) if values else model
