"""Suna Valo's practice edition. Cards and tiles are named by their place in the edition."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from spacegames.core.state import Action, OpenView
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import SOLO_CARDS
from spacegames.games.botbot.rules.challenges import CHARACTERS
from spacegames.games.botbot.rules.orders import ERAS, PIECES, PIECES_EACH, Order
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import CHOICES
from spacegames.games.suna_valo.rules.components import Card, Kit, OrderCard
from spacegames.games.suna_valo.rules.game import SunaValo
from spacegames.games.suna_valo.rules.goods import GOODS, NO_GOODS, SCARCITY
from spacegames.games.suna_valo.rules.state import SunaValoState
from spacegames.interop.encoding import Array, Encoding, Part, marks, one_hot, padded

_DECISIONS = (
    *(tasks.BUY, tasks.PLACE, tasks.REFILL, tasks.PRICE, tasks.FESTIVAL),
    *tasks.TAKE_TILE,
    *CHOICES,
)


class SunaValoEncoding(Encoding):
    game: SunaValo
    highest = 255

    def player_actions(self) -> Iterable[Action]:
        return self.game.notation.your_actions

    def parts(self, view: OpenView[SunaValoState]) -> dict[str, Part]:
        state, kit = view.position, self.game.kit
        ids, draws, tiles, order_ids = _names(kit)
        order_cards = (state.public_orders, state.ship_orders)

        def held(cards: Sequence[Card | None]) -> bytes:
            return marks(tuple([card.id for card in cards if card]), ids)

        return {
            "task": one_hot(state.task, _DECISIONS),
            "pending": [state.pending.count(task) for task in _DECISIONS],
            "era": one_hot(state.era, range(1, ERAS + 1)),
            "time": [state.round, state.turns_left, state.last_round],
            "character": one_hot(state.character, CHARACTERS),
            "goods": state.goods,
            "powers": [state.powers.storage, state.powers.discount, state.powers.room],
            "village": [held([card]) for card in state.village],
            "display": [held([card]) for card in state.display],
            "prices": [[price.count(n) for n in (*GOODS, SCARCITY)] for price in state.prices],
            "in_hand": held([state.in_hand]),
            "farm_rows": _farm_rows(state.columns, ids),
            "column_lengths": [len(cards) - 1 for cards in state.columns],
            "festivals": held(state.festivals),
            "discard": held(state.discard),
            "piles": marks(state.pile + state.festival_pile, draws),
            "pile_size": len(state.pile),
            "order_cards": marks(tuple([card.id for card in sum(order_cards, ())]), order_ids),
            "orders": _orders(state.botbot, order_cards),
            "crates": marks(state.crates, range(kit.rows + 1)),
            "tracks": state.tracks,
            "tiles": [
                marks(tuple([t.id for t in own]), tiles) for own in (state.tiles_out, state.tiles)
            ],
            "stalls": marks(state.figures, range(len(kit.stalls))),
            "markers": [state.row_markers, state.scarcity],
            "solo_deck": marks(state.botbot.deck, SOLO_CARDS),
            "scores": [state.scores[0] + state.scarcity, state.botbot.score],
        }


@lru_cache(maxsize=8)
def _names(kit: Kit) -> tuple[tuple[str, ...], ...]:
    orders = tuple(order.id for orders in kit.orders.values() for order in orders)
    return tuple(kit.cards), tuple(f"draw {card}" for card in kit.cards), tuple(kit.tiles), orders


@lru_cache(maxsize=16)
def _farm_rows(columns: tuple[tuple[Card, ...], ...], ids: tuple[str, ...]) -> Array:
    rows = {card.id: row for cards in columns for row, card in enumerate(cards)}
    return np.array([rows.get(card, 0) for card in ids], np.float32)


@lru_cache(maxsize=16)
def _orders(botbot: Botbot, order_cards: tuple[tuple[OrderCard, ...], ...]) -> Array:
    rows = [
        list(map(_order, padded(cards, PIECES_EACH), padded(botbot.orders(piece), PIECES_EACH)))
        for piece, cards in zip(PIECES, order_cards, strict=True)
    ]
    return np.array(rows, np.float32)


def _order(card: OrderCard | None, order: Order | None) -> list[int]:
    """What it needs, then the points of its best free slot, of Botbot's and of yours."""
    if card is None or order is None:
        return [*NO_GOODS, 0, 0, 0]
    slots = (order.best_free_slot, order.botbot, order.player)
    return [*card.needs, *(0 if slot is None else order.values[slot] for slot in slots)]


ENCODING = SunaValoEncoding
