"""A companion position from a short description, for lessons and tests."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from spacegames.core.content import bad_field, convert
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import PIECE_CARDS
from spacegames.games.botbot.rules.content import MAX_TURNS, Points, Values
from spacegames.games.botbot.rules.orders import (
    BARREL,
    ERAS,
    ORDERS_PER_ERA,
    PIECES_EACH,
    SHIP,
    Piece,
    botbots_choice,
)
from spacegames.games.botbot.rules.state import CompanionState

OrderNumbers: TypeAlias = tuple[Annotated[int, Meta(ge=1, le=PIECES_EACH)], ...]


class Setting(msgspec.Struct, forbid_unknown_fields=True):
    """Orders count from 1 at the left. On a shared order, Botbot came first."""

    era: Annotated[int, Meta(ge=1, le=ERAS)] = 1
    #: The turn that Botbot is about to take.
    turn: Annotated[int, Meta(ge=1, lt=MAX_TURNS)] = 1
    last_turn: bool = False
    #: Slot values, two orders for each era so far; by default from the table model.
    public_orders: tuple[Values, ...] | None = None
    ship_orders: tuple[Values, ...] | None = None
    botbot_barrels: OrderNumbers = ()
    botbot_ships: OrderNumbers = ()
    barrels: OrderNumbers = ()
    ships: OrderNumbers = ()
    face_up: tuple[Literal[1, 2, 3, 4, 5, 6, 7], ...] = ()
    kept: tuple[Points, ...] = ()


def arrange(start: CompanionState, keywords: Mapping[str, Any]) -> CompanionState:
    setting = convert(keywords, Setting, OptionError)
    face_up = Counter(setting.face_up)
    if face_up - Counter(start.botbot.level.deck) or face_up.keys() >= set(PIECE_CARDS):
        raise bad_field("face_up", _("No card lies there twice, and never both 5 and 6."))
    if setting.last_turn and setting.era != ERAS:
        raise bad_field("last_turn", _("The last turn belongs to era III."))
    botbot = replace(start.botbot, face_up=setting.face_up, kept=setting.kept, open_orders="all")
    barrels = _values(start, BARREL, setting.public_orders, setting.era)
    ships = _values(start, SHIP, setting.ship_orders, setting.era)
    for first in range(0, len(ships), ORDERS_PER_ERA):
        pair = slice(first, first + ORDERS_PER_ERA)
        botbot = botbot.start_era(barrels[pair], ships[pair])
    botbot = _place(botbot, BARREL, setting.botbot_barrels, setting.barrels)
    botbot = _place(botbot, SHIP, setting.botbot_ships, setting.ships)
    return replace(
        start,
        botbot=replace(botbot, open_orders=start.botbot.open_orders),
        phase="draw",
        turn=setting.turn - 1,
        turns=setting.turn - 1,
        last_round=setting.last_turn,
    )


def _values(
    start: CompanionState, piece: Piece, given: tuple[Values, ...] | None, era: int
) -> tuple[Values, ...]:
    if given is None:
        pools = (start.game.table.pool(piece, shown) for shown in range(1, era + 1))
        return tuple(card for pool in pools for card in pool[:ORDERS_PER_ERA])
    if len(given) != era * ORDERS_PER_ERA:
        field = "public_orders" if piece == BARREL else "ship_orders"
        raise bad_field(field, _("Give two orders for each era so far."))
    return given


def _place(botbot: Botbot, piece: Piece, botbots: OrderNumbers, yours: OrderNumbers) -> Botbot:
    for number in botbots:
        row = botbot.orders(piece)
        placement = botbots_choice(piece, row, [number - 1] if number <= len(row) else [])
        if placement is None:
            reason = _("Order {number} is not out, or is named twice.").format(number=number)
            raise bad_field(f"botbot_{piece}s", reason)
        botbot = botbot.with_piece(placement)
    for number in yours:
        botbot, _placement = botbot.player_places(piece, number - 1)
    return botbot
