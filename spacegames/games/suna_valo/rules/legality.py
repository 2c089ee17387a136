"""The one definition of legality: the actions on offer for each pending task."""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import floordiv
from typing import Final

from spacegames.core.state import Action
from spacegames.games.suna_valo.rules import card_effects, tasks
from spacegames.games.suna_valo.rules.card_effects import BARREL, COLUMNS, SHIP
from spacegames.games.suna_valo.rules.components import EndTile, Kit, Perk
from spacegames.games.suna_valo.rules.goods import (
    CACHE_SIZE,
    ENERGY,
    GOODS,
    RESOURCES,
    SCARCITY,
    Goods,
    covers,
    lacking,
    stored,
)
from spacegames.games.suna_valo.rules.notation import CELEBRATE, PLACE_UP, SKIP
from spacegames.games.suna_valo.rules.tableau import Tableau

Actions = tuple[Action, ...]

_PRICES = tuple(f"price {good}" for good in GOODS)
_CONVERSIONS = tuple(
    tuple(f"convert {good} {resource}" for resource in RESOURCES if resource != good)
    for good in GOODS
)


def _purchases(at: Tableau) -> Actions:
    notation = at.game.notation
    actions = []
    for slot, card in enumerate(at.display):
        if card is not None:
            actions.append(notation.buy_display[slot])
    for slot, card in enumerate(at.village):
        if card is not None and covers(at.goods, at.village_price(slot)):
            actions.append(notation.buy_village[slot])
    return (*actions, *free_actions(at))


def free_actions(at: Tableau) -> Actions:
    """Conversions and barter, as far as your goods allow."""
    powers = at.powers
    return _free_actions(at.game.kit, at.goods, powers.rates, powers.storage, at.figures)


@lru_cache(CACHE_SIZE)
def _free_actions(
    kit: Kit, goods: Goods, rates: tuple[int, ...], storage: int, figures: tuple[int, ...]
) -> Actions:
    actions: list[Action] = []
    for good, rate in enumerate(rates):
        if goods[good] >= rate and (good != ENERGY or stored(goods) < storage):
            actions += _CONVERSIONS[good]
    if len(figures) < kit.figures:
        for index, stall in enumerate(kit.stalls):
            if index not in figures and covers(goods, stall.pay):
                actions.append(f"barter {index + 1}")
    return tuple(actions)


def _places(at: Tableau) -> Actions:
    assert at.in_hand is not None
    assert at.in_hand.column is not None
    actions = [PLACE_UP] if at.has_room(at.in_hand.column) else []
    for column, action in enumerate(at.game.notation.place_down):
        if at.has_room(column):
            actions.append(action)
    return tuple(actions)


def _prices(at: Tableau) -> Actions:
    setting_up = at.era == 1 and at.round == 0  # SUN-02
    return _tokens(at.goods, not setting_up)


@lru_cache(CACHE_SIZE)
def _tokens(goods: Goods, scarcity: bool) -> Actions:
    held = [action for action, count in zip(_PRICES, goods, strict=True) if count]
    return (*held, f"price {SCARCITY}") if scarcity else tuple(held)


def _gains(at: Tableau) -> Actions:
    notation = at.game.notation
    return notation.gains if at.free_storage else (notation.gain_energy,)


def _steps(at: Tableau) -> Actions:
    steps = enumerate(at.game.notation.steps)
    return tuple([step for track, step in steps if at.tracks[track] < at.highest_step(track)])


def _tiles(at: Tableau, kind: type) -> Actions:
    return tuple([f"tile {tile.id}" for tile in at.tiles_out if isinstance(tile, kind)])


def _single_cards(at: Tableau) -> Actions:
    return tuple(
        f"activate {COLUMNS[column]} {row}"
        for column, cards in enumerate(at.columns)
        for row, card in enumerate(cards)
        if card.id
    )


def _salvage(at: Tableau) -> Actions:
    return tuple([f"salvage {card.id}" for card in at.discard if not card.festival])


def _deliveries(at: Tableau) -> Actions:
    orders, free = at.deliverable(), free_actions(at)
    payable = [f"{o.piece} {o.number}" for o in orders if covers(at.goods, o.card.needs)]
    if payable or (free and any(_might_afford(at, order.card.needs) for order in orders)):
        return (*payable, *free, SKIP)
    return (SKIP,)


def _might_afford(at: Tableau, needs: Goods) -> bool:
    """False only if no conversions and no barter can bring `needs` together."""
    stalls = at.game.kit.stalls
    if at.figures_left and len(at.figures) < len(stalls):
        return sum(at.goods) + at.game.kit.barter_profit >= sum(needs)
    missing, spare = lacking(at.goods, needs), lacking(needs, at.goods)
    return not missing[ENERGY] and sum(map(floordiv, spare, at.powers.rates)) >= sum(missing)


@cache
def _solo_cards(deck: tuple[int, ...]) -> Actions:
    return tuple(f"solo {card}" for card in dict.fromkeys(deck))


OFFERS: Final[dict[str, Callable[[Tableau], Actions]]] = {
    tasks.BUY: _purchases,
    tasks.PLACE: _places,
    tasks.REFILL: lambda at: at.game.notation.refills,
    tasks.PRICE: _prices,
    tasks.FESTIVAL: lambda at: (CELEBRATE, SKIP),
    tasks.TAKE_TILE[0]: lambda at: _tiles(at, Perk),
    tasks.TAKE_TILE[1]: lambda at: _tiles(at, EndTile),
    card_effects.ANY: _gains,
    card_effects.GEAR: _steps,
    card_effects.CARD: _single_cards,
    card_effects.COLUMN: lambda at: at.game.notation.columns,
    card_effects.SALVAGE: _salvage,
    **dict.fromkeys(card_effects.DELIVERIES, _deliveries),
    tasks.LAY_TILES[0]: lambda at: at.game.notation.tiles[0],
    tasks.LAY_TILES[1]: lambda at: at.game.notation.tiles[1],
    tasks.DEAL_CHARACTER: lambda at: at.game.notation.characters,
    tasks.LAY_PUBLIC_ORDERS: lambda at: at.game.notation.orders[BARREL, at.era],
    tasks.LAY_SHIP_ORDERS: lambda at: at.game.notation.orders[SHIP, at.era],
    tasks.DRAW_VILLAGE: lambda at: at.pile,
    tasks.DRAW_DISPLAY: lambda at: at.pile,
    tasks.DRAW_ASIDE: lambda at: at.pile,
    tasks.DRAW_FESTIVAL: lambda at: at.festival_pile,
    tasks.SOLO: lambda at: _solo_cards(at.botbot.deck),
}
