"""Suna Valo's practice edition. Cards and tiles are named by their place in the edition."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from spacegames.core.state import Action, OpenView
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import SOLO_CARDS
from spacegames.games.botbot.rules.challenges import CHARACTERS
from spacegames.games.botbot.rules.orders import ERAS, PIECES_EACH, Order
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import CHOICES
from spacegames.games.suna_valo.rules.components import Card, Component, Kit, OrderCard
from spacegames.games.suna_valo.rules.game import SunaValo
from spacegames.games.suna_valo.rules.goods import GOODS, NO_GOODS, SCARCITY
from spacegames.games.suna_valo.rules.state import SunaValoState
from spacegames.interop.encoding import Array, Encoding, Part, marks, one_hot, padded

_DECISIONS = (
    *(tasks.BUY, tasks.PLACE, tasks.REFILL, tasks.PRICE, tasks.FESTIVAL),
    *tasks.TAKE_TILE,
    *CHOICES,
)
_TOKENS = (*GOODS, SCARCITY)


class SunaValoEncoding(Encoding):
    game: SunaValo
    highest = 255

    def player_actions(self) -> Iterable[Action]:
        return self.game.notation.your_actions

    def parts(self, view: OpenView[SunaValoState]) -> dict[str, Part]:
        state, kit = view.position, self.game.kit
        botbot, powers = state.botbot, state.powers
        draws, tiles = _names(kit)
        order_cards = (state.public_orders, state.ship_orders)
        shown, orders = _orders(kit, order_cards, (botbot.barrel_orders, botbot.ship_orders))
        solo_deck, its_score = _botbot(botbot)
        return {
            "task": one_hot(state.task, _DECISIONS),
            "pending": _counts(state.pending, _DECISIONS),
            "era": one_hot(state.era, range(1, ERAS + 1)),
            "time": [state.round, state.turns_left, state.last_round],
            "character": one_hot(state.character, CHARACTERS),
            "goods": state.goods,
            "powers": [powers.storage, powers.discount, powers.room],
            "village": [_held(kit, card) for card in state.village],
            "display": [_held(kit, card) for card in state.display],
            "prices": [_counts(price, _TOKENS) for price in state.prices],
            "in_hand": _held(kit, state.in_hand),
            "farm_rows": _farm_rows(kit, state.columns),
            "column_lengths": [len(cards) - 1 for cards in state.columns],
            "festivals": _held(kit, *state.festivals),
            "discard": _held(kit, *state.discard),
            "piles": marks(state.pile + state.festival_pile, draws),
            "pile_size": len(state.pile),
            "order_cards": shown,
            "orders": orders,
            "crates": marks(state.crates, range(kit.rows + 1)),
            "tracks": state.tracks,
            "tiles": [marks(state.tiles_out, tiles), marks(state.tiles, tiles)],
            "stalls": marks(state.figures, range(len(kit.stalls))),
            "markers": [state.row_markers, state.scarcity],
            "solo_deck": solo_deck,
            "scores": [state.scores[0] + state.scarcity, its_score],
        }


@lru_cache(maxsize=8)
def _names(kit: Kit) -> tuple[tuple[Action, ...], tuple[Component, ...]]:
    return tuple(f"draw {card}" for card in kit.cards), tuple(kit.tiles.values())


@lru_cache(maxsize=1024)
def _counts(words: tuple[str, ...], among: tuple[str, ...]) -> bytes:
    return np.array(list(map(words.count, among)), np.float32).tobytes()


@lru_cache(maxsize=256)
def _held(kit: Kit, *cards: Card | None) -> bytes:
    return marks(tuple([card.id for card in cards if card]), tuple(kit.cards))


@lru_cache(maxsize=16)
def _farm_rows(kit: Kit, columns: tuple[tuple[Card, ...], ...]) -> Array:
    rows = {card.id: row for cards in columns for row, card in enumerate(cards)}
    return np.array([rows.get(card, 0) for card in kit.cards], np.float32)


@lru_cache(maxsize=16)
def _botbot(botbot: Botbot) -> tuple[bytes, int]:
    return marks(botbot.deck, SOLO_CARDS), botbot.score


@lru_cache(maxsize=16)
def _orders(
    kit: Kit, cards: tuple[tuple[OrderCard, ...], ...], orders: tuple[tuple[Order, ...], ...]
) -> tuple[bytes, Array]:
    """Which cards are shown, and a row for each place of a barrel or a ship."""
    rows = [
        list(map(_order, padded(own_cards, PIECES_EACH), padded(own_orders, PIECES_EACH)))
        for own_cards, own_orders in zip(cards, orders, strict=True)
    ]
    return marks(sum(cards, ()), sum(kit.orders.values(), ())), np.array(rows, np.float32)


def _order(card: OrderCard | None, order: Order | None) -> list[int]:
    """What it needs, then the points of its best free slot, of Botbot's and of yours."""
    if card is None or order is None:
        return [*NO_GOODS, 0, 0, 0]
    slots = (order.best_free_slot, order.botbot, order.player)
    return [*card.needs, *(0 if slot is None else order.values[slot] for slot in slots)]


ENCODING = SunaValoEncoding
