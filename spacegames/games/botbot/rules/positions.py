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
from spacegames.core.positions import Start
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import PIECE_CARDS
from spacegames.games.botbot.rules.content import MAX_TURNS, Points, Values
from spacegames.games.botbot.rules.orders import (
    BARREL,
    ERAS,
    ORDERS_PER_ERA,
    SHIP,
    Piece,
    botbots_choice,
)
from spacegames.games.botbot.rules.state import CompanionState

#: An order, whose best free slot is meant, or an order and a slot.
#: No `Meta` here: with a bounded int beside a tuple, msgspec 0.23 crashes the interpreter.
OrderNumbers: TypeAlias = tuple[int | tuple[int, int], ...]


class Setting(msgspec.Struct, forbid_unknown_fields=True):
    """Orders and slots count from 1 at the left. On a shared order, Botbot came first."""

    era: Annotated[int, Meta(ge=1, le=ERAS)] = 1
    #: The turn that Botbot is about to take.
    turn: Annotated[int, Meta(ge=1, le=MAX_TURNS)] = 1
    #: Botbot has just taken that turn instead, and you are to place your pieces.
    your_turn: bool = False
    #: Botbot's turns in earlier eras.
    earlier_turns: Annotated[int, Meta(ge=0, le=ERAS * MAX_TURNS)] = 0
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
    #: As chosen on the set-up screen; by default the game's.
    difficulty: str | None = None
    character: int | None = None


def arrange(start: CompanionState, keywords: Mapping[str, Any]) -> CompanionState:
    setting = convert(keywords, Setting, OptionError)
    if setting.turn == MAX_TURNS and setting.era == ERAS and not setting.last_turn:
        raise bad_field("turn", _("It must be {bound} or less.").format(bound=MAX_TURNS - 1))
    for verb, choice in (("level", setting.difficulty), ("character", setting.character)):
        start = start if choice is None else start.apply(f"{verb} {choice}")
    face_up: Counter[int] = Counter(setting.face_up)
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
        phase="player" if setting.your_turn else "draw",
        turn=setting.turn - 1 + setting.your_turn,
        turns=setting.earlier_turns + setting.turn - 1 + setting.your_turn,
        last_round=setting.last_turn,
    )


def describe(state: CompanionState) -> Start | None:
    """The table and whose turn it is. What Botbot's last card was is not kept."""
    if state.phase not in ("draw", "question", "player"):
        return None
    botbot, is_asking = state.botbot, state.phase == "question"
    keywords: dict[str, Any] = {
        "era": botbot.era,
        "turn": state.turn + (state.phase == "draw"),
        "your_turn": state.phase == "player",
        "earlier_turns": state.turns - state.turn,
        "last_turn": state.last_round,
        "public_orders": [list(order.values) for order in botbot.barrel_orders],
        "ship_orders": [list(order.values) for order in botbot.ship_orders],
        "face_up": list(botbot.face_up[:-1] if is_asking else botbot.face_up),
        "kept": list(botbot.kept),
        "character": state.character,
    }
    if botbot.difficulty != state.game.initial_state().botbot.difficulty:  # type: ignore[attr-defined]
        keywords["difficulty"] = botbot.difficulty
    for piece in (BARREL, SHIP):
        for side, key in (("botbot", f"botbot_{piece}s"), ("player", f"{piece}s")):
            slots = enumerate((getattr(order, side) for order in botbot.orders(piece)), start=1)
            keywords[key] = [[number, slot + 1] for number, slot in slots if slot is not None]
    drawn = (f"solo {botbot.face_up[-1]}",) if is_asking else ()
    return Start({key: value for key, value in keywords.items() if value}, drawn)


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
    for number, slot in map(_order_and_slot, botbots):
        row = botbot.orders(piece)
        placement = botbots_choice(piece, row, [number - 1] if 1 <= number <= len(row) else [])
        if placement is None:
            reason = _("Order {number} is not out, or is named twice.").format(number=number)
            raise bad_field(f"botbot_{piece}s", reason)
        if slot is not None and not 0 <= slot < len(row[number - 1].values):
            raise bad_field(f"botbot_{piece}s", _("That order has no such slot."))
        botbot = botbot.with_piece(placement if slot is None else placement._replace(slot=slot))
    for number, slot in map(_order_and_slot, yours):
        botbot, _placement = botbot.player_places(piece, number - 1, slot)
    return botbot


def _order_and_slot(entry: int | tuple[int, int]) -> tuple[int, int | None]:
    return (entry, None) if isinstance(entry, int) else (entry[0], entry[1] - 1)
