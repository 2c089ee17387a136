"""Everything on the table, and what can be read off it."""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from spacegames.core.state import Action
from spacegames.games.botbot.rules.automaton import Botbot, Turn
from spacegames.games.botbot.rules.orders import PIECES_EACH, Order, Piece
from spacegames.games.suna_valo.rules.card_effects import (
    BARREL,
    COLUMNS,
    CRATE,
    DELIVERIES,
    DELIVERY,
    PERSONAL,
    SHIP,
    Effect,
    together,
)
from spacegames.games.suna_valo.rules.components import Card, EndTile, OrderCard, Perk, Powers
from spacegames.games.suna_valo.rules.goods import CACHE_SIZE, Goods, stored, with_energy
from spacegames.games.suna_valo.rules.options import SunaValoOptions
from spacegames.games.suna_valo.rules.tasks import BUY

Slots = tuple[Card | None, ...]
#: The goods and scarcity markers on one display card, by name.
Price = tuple[str, ...]

NO_CARDS: Slots = (None, None, None)
NO_PRICES: tuple[Price, ...] = ((), (), ())


class BotbotMove(NamedTuple):
    """Botbot's turn, the card that it took, and what lay on that card."""

    turn: Turn
    card: Card | None
    price: Price


class OpenOrder(msgspec.Struct, frozen=True, cache_hash=True):
    """An order that lacks your piece. `number` is as in the notation."""

    piece: str
    number: int
    card: OrderCard
    points: int
    action: Action


class Tableau(msgspec.Struct, gc=False):
    """The fields that the frozen state and its working copy, the draft, have in common."""

    game: SunaValoOptions
    botbot: Botbot
    goods: Goods
    powers: Powers
    #: Each column from its head (row 0) down. A face-down card is `kit.back`.
    columns: tuple[tuple[Card, ...], ...]
    #: What is still to be done, the next task first.
    pending: tuple[str, ...]
    to_move: int | None = None
    actions: tuple[Action, ...] = ()
    #: Both count from 1, and are 0 while the game or the era is being set up.
    era: int = 0
    round: int = 0
    last_round: bool = False
    #: Both piles hold the draws that are still possible, in no order.
    pile: tuple[Action, ...] = ()
    festival_pile: tuple[Action, ...] = ()
    village: Slots = NO_CARDS
    display: Slots = NO_CARDS
    prices: tuple[Price, ...] = NO_PRICES
    discard: tuple[Card, ...] = ()
    #: The card that you are placing, or the festival that Botbot invites you to.
    in_hand: Card | None = None
    #: The cards behind `botbot.barrel_orders` and `botbot.ship_orders`.
    public_orders: tuple[OrderCard, ...] = ()
    ship_orders: tuple[OrderCard, ...] = ()
    #: The rows of the personal orders that you have fulfilled.
    crates: tuple[int, ...] = ()
    #: Your steps on the progress track and the game-end track.
    tracks: tuple[int, ...] = (0, 0)
    tiles_out: tuple[Perk | EndTile, ...] = ()
    tiles: tuple[Perk | EndTile, ...] = ()
    character: int | None = None
    #: The stalls that hold a figure, from 0.
    figures: tuple[int, ...] = ()
    row_markers: int = 0
    scarcity: int = 0
    #: The festivals that you bought.
    festivals: tuple[Card, ...] = ()
    botbot_move: BotbotMove | None = None

    @property
    def task(self) -> str | None:
        """What you or chance must decide now."""
        return self.pending[0] if self.pending else None

    @property
    def turns_played(self) -> int:
        """The turns that you have begun."""
        return self.game.kit.rounds_before[self.era] + self.round - (BUY in self.pending)

    @property
    def turns_left(self) -> int:
        """The cards that you will still buy."""
        kit = self.game.kit
        return kit.turns - kit.rounds_before[self.era] - self.round + (BUY in self.pending)

    @property
    def free_storage(self) -> int:
        return self.powers.storage - stored(self.goods)

    @property
    def figures_left(self) -> int:
        return self.game.kit.figures - len(self.figures)

    def village_price(self, slot: int) -> Goods:
        """SUN-12: the card's cost and the slot's energy, less your discount."""
        card = self.village[slot]
        assert card is not None
        return with_energy(card.cost, self.game.kit.village_energy[slot] - self.powers.discount)

    def slot_to_price(self) -> int | None:
        """The display card that lacks goods; from the left, when a new era brings three."""
        for slot, price in enumerate(self.prices):
            if len(price) < self.era and self.display[slot] is not None:
                return slot
        return None

    def has_room(self, column: int) -> bool:
        return len(self.columns[column]) <= self.game.kit.rows

    def highest_step(self, track: int) -> int:
        return self.game.kit.tracks[track].highest_step(self.powers.room)

    def column_effect(self, column: int) -> Effect:
        """SUN-03: what a column gives again: its head, its cards without gears, your perks."""
        return _column_effect(self.columns[column], self.powers.at(COLUMNS[column]))

    def card_effect(self, card: Card) -> Effect:
        """SUN-04, SUN-30: what a card gives in a row or by itself."""
        return card.echo if self.game.no_gears else card.effect

    def placed(self, piece: str) -> int:
        """Your barrels, ships or crates on orders. As many upgrades are uncovered."""
        if piece == CRATE:
            return len(self.crates)
        return _player_count(self.botbot, BARREL if piece == BARREL else SHIP)

    def deliveries(self) -> tuple[str, ...]:
        """The delivery effects that you may use now, in any order."""
        count = 0
        for task in self.pending:
            if task not in DELIVERIES:
                break
            count += 1
        return self.pending[:count]

    def deliverable(self) -> tuple[OpenOrder, ...]:
        """The open orders that `deliveries` allow, whether or not you can pay."""
        allowed = self.deliveries()
        orders: tuple[OpenOrder, ...] = ()
        if BARREL in allowed or DELIVERY in allowed:
            orders += _shared_orders(BARREL, self.botbot, self.public_orders)
        if SHIP in allowed or DELIVERY in allowed:
            orders += _shared_orders(SHIP, self.botbot, self.ship_orders)
        return orders + self.open_orders(CRATE) if CRATE in allowed else orders

    def open_orders(self, piece: str) -> tuple[OpenOrder, ...]:
        if piece == CRATE:
            return _personal_orders(self.columns[PERSONAL], self.crates)
        return _shared_orders(
            piece, self.botbot, self.public_orders if piece == BARREL else self.ship_orders
        )


_player_count = lru_cache(CACHE_SIZE)(Botbot.player_count)


@lru_cache(CACHE_SIZE)
def _column_effect(cards: tuple[Card, ...], payout: Effect) -> Effect:
    return together(*(card.echo for card in cards), payout)


@lru_cache(CACHE_SIZE)
def _personal_orders(cards: tuple[Card, ...], crates: tuple[int, ...]) -> tuple[OpenOrder, ...]:
    return tuple(
        OpenOrder(CRATE, row, card.order, card.order.slots[0], f"{CRATE} {row}")
        for row, card in enumerate(cards)
        if card.order and row not in crates and len(crates) < PIECES_EACH
    )


@lru_cache(CACHE_SIZE)
def _shared_orders(
    piece: Piece, botbot: Botbot, cards: tuple[OrderCard, ...]
) -> tuple[OpenOrder, ...]:
    row = botbot.orders(piece)
    orders = [_shared_order(piece, index, cards[index], row[index]) for index in botbot.open_range]
    return tuple(filter(None, orders))


@lru_cache(CACHE_SIZE)
def _shared_order(piece: Piece, index: int, card: OrderCard, order: Order) -> OpenOrder | None:
    slot = order.best_free_slot
    if slot is None or order.player is not None:
        return None
    return OpenOrder(piece, index + 1, card, order.values[slot], f"{piece} {index + 1}")
