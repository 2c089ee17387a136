"""Order cards, and the slots on them that barrels and ships take."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

import msgspec

#: Barrels go on public delivery orders, ships on ship orders.
Piece: TypeAlias = Literal["barrel", "ship"]
BARREL: Final = "barrel"
SHIP: Final = "ship"
PIECES: Final[tuple[Piece, Piece]] = (BARREL, SHIP)

ERAS: Final = 3
ORDERS_PER_ERA: Final = 2
#: One for each order, so that nobody runs out of pieces before running out of orders.
PIECES_EACH: Final = ERAS * ORDERS_PER_ERA


class Order(msgspec.Struct, frozen=True, cache_hash=True):
    """The points of each slot, and the slots that Botbot and the player hold."""

    values: tuple[int, ...]
    botbot: int | None = None
    player: int | None = None

    @property
    @lru_cache(1024)  # noqa: B019
    def best_free_slot(self) -> int | None:
        best = None
        for slot, value in enumerate(self.values):
            if slot not in (self.botbot, self.player) and (
                best is None or value > self.values[best]
            ):
                best = slot
        return best


class Placement(NamedTuple):
    """A piece on a slot. `order` counts from 0 at the left, across all eras."""

    piece: Piece
    order: int
    slot: int
    points: int

    @property
    def era(self) -> int:
        return era_of(self.order)


def era_of(order: int) -> int:
    return order // ORDERS_PER_ERA + 1


def orders_of_era(era: int) -> range:
    return range((era - 1) * ORDERS_PER_ERA, era * ORDERS_PER_ERA)


def other_piece(piece: Piece) -> Piece:
    return SHIP if piece == BARREL else BARREL


def botbots_choice(piece: Piece, row: tuple[Order, ...], among: Iterable[int]) -> Placement | None:
    """BOT-09: the highest free value on an order that Botbot has not used, leftmost on a tie."""
    best = None
    for index in among:
        order = row[index]
        if order.botbot is None:
            slot = order.best_free_slot
            if slot is not None and (best is None or order.values[slot] > best.points):
                best = Placement(piece, index, slot, order.values[slot])
    return best
