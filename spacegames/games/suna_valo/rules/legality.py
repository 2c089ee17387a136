"""The one definition of legality: the actions on offer for each pending task."""

from collections.abc import Callable
from functools import cache
from itertools import compress
from typing import Final

from spacegames.core.state import Action
from spacegames.games.suna_valo.rules import card_effects, tasks
from spacegames.games.suna_valo.rules.card_effects import BARREL, COLUMNS, SHIP
from spacegames.games.suna_valo.rules.components import EndTile, Perk
from spacegames.games.suna_valo.rules.goods import (
    ENERGY,
    GOODS,
    SCARCITY,
    Goods,
    covers,
    minus,
)
from spacegames.games.suna_valo.rules.notation import CELEBRATE, PLACE_UP, SKIP
from spacegames.games.suna_valo.rules.tableau import Tableau

Actions = tuple[Action, ...]

_PRICES = tuple(f"price {token}" for token in (*GOODS, SCARCITY))


def _purchases(at: Tableau) -> Actions:
    notation = at.game.notation
    actions = []
    for slot, card in enumerate(at.display):
        if card is not None:
            actions.append(notation.buy_display[slot])
    for slot, card in enumerate(at.village):
        if card is not None and covers(at.goods, at.village_price(slot)):
            actions.append(notation.buy_village[slot])
    return (*actions, *_free_actions(at))


def _free_actions(at: Tableau) -> list[Action]:
    """Conversions and barter, as far as your goods allow."""
    game, goods = at.game, at.goods
    actions: list[Action] = []
    for good, rate in enumerate(at.powers.rates):
        if goods[good] >= rate and (good != ENERGY or at.free_storage > 0):
            actions += game.notation.conversions[good].values()
    if at.figures_left > 0:
        for index, stall in enumerate(game.kit.stalls):
            if index not in at.figures and covers(goods, stall.pay):
                actions.append(game.notation.barters[index])
    return actions


def _places(at: Tableau) -> Actions:
    assert at.in_hand is not None
    assert at.in_hand.column is not None
    has_room = list(map(at.has_room, range(len(COLUMNS))))
    down = compress(at.game.notation.place_down, has_room)
    return (PLACE_UP, *down) if has_room[at.in_hand.column] else tuple(down)


def _prices(at: Tableau) -> Actions:
    is_playing = at.era != 1 or at.round != 0  # SUN-02
    return tuple(compress(_PRICES, (*at.goods, is_playing)))


def _gains(at: Tableau) -> Actions:
    notation = at.game.notation
    return notation.gains if at.free_storage else (notation.gain_energy,)


def _steps(at: Tableau) -> Actions:
    is_open = (at.tracks[0] < at.highest_step(0), at.tracks[1] < at.highest_step(1))
    return tuple(compress(at.game.notation.steps, is_open))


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
    payable, is_in_reach = [], False
    for order in at.deliverable():
        if covers(at.goods, order.card.needs):
            payable.append(order.action)
        is_in_reach = is_in_reach or _might_afford(at, order.card.needs)
    return (*payable, *_free_actions(at), SKIP) if is_in_reach else (SKIP,)


def _might_afford(at: Tableau, needs: Goods) -> bool:
    """False only if no conversions and no barter can bring `needs` together."""
    kit, goods = at.game.kit, at.goods
    if kit.figures > len(at.figures) < len(kit.stalls):
        return sum(goods) + kit.barter_profit >= sum(needs)
    balance = 0
    for spare, rate in zip(minus(goods, needs), at.powers.rates, strict=True):
        balance += spare // rate if spare > 0 else spare
    return balance >= 0 and goods[ENERGY] >= needs[ENERGY]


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
