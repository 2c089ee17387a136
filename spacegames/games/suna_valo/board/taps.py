"""What a tap on each thing would play, and what would come of it. The rules alone say if it may."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import reduce
from typing import NamedTuple

from msgspec.structs import astuple

from spacegames.core.state import Action
from spacegames.games.suna_valo.board.layout import BOTS, FARM, ORDERS, PILES, TRADE
from spacegames.games.suna_valo.rules import card_effects, tasks
from spacegames.games.suna_valo.rules.card_effects import (
    BARREL,
    CHOICES,
    COLUMNS,
    CRATE,
    PERSONAL,
    Effect,
)
from spacegames.games.suna_valo.rules.components import TRACKS, Card
from spacegames.games.suna_valo.rules.draft import Event, NotingDraft
from spacegames.games.suna_valo.rules.goods import (
    ENERGY,
    GOODS,
    NO_GOODS,
    Goods,
    lacking,
    minus,
    plus,
)
from spacegames.games.suna_valo.rules.state import SunaValoState

_TABS = {
    **dict.fromkeys(("village", "display", "column", "card"), FARM),
    **dict.fromkeys((BARREL, card_effects.SHIP), ORDERS),
    **dict.fromkeys(("tile", "track"), BOTS),
    **dict.fromkeys(("stall", "pay"), TRADE),
    "discard": PILES,
}


class Focus(NamedTuple):
    """The panel that was opened by hand, the key of the chosen thing, and where its card goes."""

    tab: str | None = None
    picked: str | None = None
    placing: Action | None = None


def as_focus(focus: Hashable) -> Focus:
    return focus if isinstance(focus, Focus) else Focus()


class Move(NamedTuple):
    """`action`, after the conversions that make it affordable and before its `placing`."""

    action: Action
    is_legal: bool
    conversions: tuple[Action, ...] = ()
    placing: Action | None = None
    #: Whether the placing is the only one, and so makes itself.
    is_forced: bool = False
    #: What it takes, if you hold less than that.
    cost: Goods = NO_GOODS

    @property
    def actions(self) -> tuple[Action, ...]:
        chosen = (self.placing,) if self.placing and not self.is_forced else ()
        return (*self.conversions, self.action, *chosen)


class Preview(NamedTuple):
    paid: Goods
    gain: Effect
    events: tuple[Event, ...]

    @property
    def change(self) -> Goods:
        return minus(self.gain.goods, self.paid)


def farm_key(column: int, row: int) -> str:
    return f"card:{COLUMNS[column]}:{row}" if row else f"column:{COLUMNS[column]}"


def key_of(action: Action) -> str | None:
    """The thing to tap for an action; None if a button of the bar plays it."""
    match action.split():
        case ["buy", place, number]:
            return f"{place}:{number}"
        case ["refill", number]:
            return f"village:{number}"
        case ["activate", column, *row]:
            return farm_key(COLUMNS.index(column), int(row[0]) if row else 0)
        case ["crate", number]:
            return farm_key(PERSONAL, int(number))
        case ["barrel" | "ship" | "tile" as kind, name]:
            return f"{kind}:{name}"
        case ["step", track]:
            return f"track:{track}"
        case ["salvage", name]:
            return f"discard:{name}"
        case ["barter", number]:
            return f"stall:{number}"
        case ["convert", good, _resource]:
            return f"pay:{good}"
    return None


def tab_of(key: str | None) -> str | None:
    return _TABS.get(key.partition(":")[0]) if key else None


def focus_on(*actions: Action) -> Focus:
    """Chooses the thing that plays these actions: one, or a purchase and its placing."""
    key = key_of(actions[0])
    placing = actions[-1] if actions[-1].startswith("place") else None
    return Focus(tab_of(key), key, placing)


def may_trade(state: SunaValoState) -> bool:
    return state.task == tasks.BUY or state.task in card_effects.DELIVERIES


def moves_of(state: SunaValoState) -> dict[str, Move]:
    """By key: the legal moves, and those that fit the moment but would be refused."""
    legal = state.legal_actions() if state.to_move == 0 else ()
    moves = {key: Move(action, True) for action in legal if (key := key_of(action))}
    for action, cost in _priced_actions(state):
        if (key := key_of(action)) and key not in moves:
            conversions = _conversions_for(state, action, cost) if cost else ()
            moves[key] = Move(action, bool(conversions), conversions, cost=cost or NO_GOODS)
    # A conversion needs a second choice, which the trade panel offers.
    return {key: move for key, move in moves.items() if not key.startswith("pay:")}


def _priced_actions(state: SunaValoState) -> Iterator[tuple[Action, Goods | None]]:
    if state.task == tasks.BUY:
        for slot, action in enumerate(state.game.notation.buy_village):
            if state.village[slot]:
                yield action, state.village_price(slot)
    if state.task == card_effects.GEAR:
        yield from ((f"step {track}", None) for track in TRACKS)
    if state.deliveries():
        for piece in (BARREL, card_effects.SHIP, CRATE):
            for order in state.open_orders(piece):
                yield f"{piece} {order.number}", order.card.needs
    if may_trade(state):
        yield from ((f"barter {n + 1}", None) for n in range(len(state.game.kit.stalls)))


def _conversions_for(state: SunaValoState, action: Action, cost: Goods) -> tuple[Action, ...]:
    """Conversions after which `action` is legal, at the best rates; none if there are none."""
    conversions: list[Action] = []
    while action not in state.legal_actions():
        missing, spare = lacking(state.goods, cost), lacking(cost, state.goods)
        rates = state.powers.rates
        if missing[ENERGY] or not any(missing) or not may_trade(state):
            return ()
        wanted = next(good for good, count in zip(GOODS, missing, strict=True) if count)
        options = [
            (rates[index], -spare[index], conversion)
            for index, good in enumerate(GOODS)
            if spare[index] >= rates[index]
            and (conversion := f"convert {good} {wanted}") in state.legal_actions()
        ]
        if not options:
            return ()
        conversions.append(min(options)[2])
        state = state.apply(conversions[-1])
    return tuple(conversions)


def card_bought(state: SunaValoState, action: Action) -> Card | None:
    match action.split():
        case ["buy", place, number]:
            return (state.village if place == "village" else state.display)[int(number) - 1]
    return None


def placings(state: SunaValoState, purchase: Move | None) -> dict[Action, Move]:
    """The ways to place the card in hand, or to buy and place one in a single move."""
    if state.task == tasks.PLACE:
        return {action: Move(action, True) for action in state.legal_actions()}
    card = card_bought(state, purchase.action) if purchase and purchase.is_legal else None
    if purchase is None or card is None or card.festival:
        return {}
    ready = reduce(SunaValoState.apply, purchase.conversions, state)
    bought = ready.apply(purchase.action)
    if bought.task == tasks.PLACE:
        return {action: purchase._replace(placing=action) for action in bought.legal_actions()}
    forced = [e.subject for e in ready.events(purchase.action) if e.kind == "forced"]
    return {action: purchase._replace(placing=action, is_forced=True) for action in forced[:1]}


def preview_of(state: SunaValoState, move: Move) -> Preview:
    """What a legal move pays and gives, before any further choice is made."""
    draft = NotingDraft(*astuple(state))
    for action in (*move.conversions, move.action, *filter(None, [move.placing])):
        carry_out, arguments = state.game.notation.moves[action]
        carry_out(draft, *arguments)
        if action in move.conversions:
            draft.events = ()
    gained = reduce(plus, (e.subject for e in draft.events if e.kind == "gained"), NO_GOODS)
    spent = minus(plus(state.goods, gained), draft.goods)
    new_tasks = Counter(draft.pending) - Counter(state.pending)
    choices = tuple(word for word in new_tasks.elements() if word in CHOICES)
    return Preview(spent, Effect(gained, choices), draft.events)


def losses(state: SunaValoState, move: Move) -> list[Event]:
    """The effects of a legal move that would lapse at once."""
    *earlier, last = move.actions
    events = reduce(SunaValoState.apply, earlier, state).events(last)
    return [e for e in events if e.kind == "lapsed" or e == Event("forced", "skip")]
