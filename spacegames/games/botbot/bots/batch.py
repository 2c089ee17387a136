"""Botbot's rules on NumPy arrays. Tests replay the same luck through `Botbot`, game by game."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from spacegames.games.botbot.bots.luck import NO_SLOT, EraLuck, Flags, Numbers
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import PIECE_CARDS
from spacegames.games.botbot.rules.levels import LevelSource, level_of
from spacegames.games.botbot.rules.orders import (
    BARREL,
    ERAS,
    ORDERS_PER_ERA,
    PIECES,
    PIECES_EACH,
    SHIP,
    Order,
    orders_of_era,
)
from spacegames.games.botbot.rules.scoring import very_hard_bonus

# A slot's rank is (value + 1) * 8 + (7 - order), and 0 for no slot. The highest rank is then
# the highest value, the leftmost on a tie, and choosing an order is one `max`.
_SHIFT = 3
_CARD_FOR = {piece: card for card, piece in PIECE_CARDS.items()}


class Batch(NamedTuple):
    """How each of many games ended. One batch serves every level that has its deck."""

    barrels: Numbers
    ships: Numbers
    era3_ships: Numbers
    barrel_points: Numbers
    ship_points: Numbers
    card_points: Numbers
    #: The points above the base after each (era, turn); turn 0 is the income check.
    growth: dict[tuple[int, int], Numbers]

    @property
    def bonus(self) -> Numbers:
        """What very hard adds."""
        return very_hard_bonus(self.barrels, self.ships, self.era3_ships)

    def scores(self, difficulty: LevelSource) -> Numbers:
        level = level_of(difficulty)
        points = self.barrel_points + self.ship_points + self.card_points
        points += level.base
        return points + self.bonus if level.bonus else points


def _rank(values: Numbers, order: int) -> Numbers:
    ranks: Numbers = (((values + 1) << _SHIFT) + (7 - order)) * (values != NO_SLOT)
    return ranks.astype(np.int16)


class _Row:
    """The six orders of one kind. By order and game: the rank that each side would take."""

    def __init__(self, shown: tuple[Order, ...], points: int, games: int) -> None:
        self.for_botbot, self.for_player, self.runner_up = np.zeros(
            (3, PIECES_EACH, games), np.int16
        )
        self.held: Flags = np.zeros((PIECES_EACH, games), np.bool_)
        self.points: Numbers = np.full(games, points, np.int16)
        for index, order in enumerate(shown):
            taken = (order.botbot, order.player)
            free = [value for slot, value in enumerate(order.values) if slot not in taken]
            best_two = [*sorted(free, reverse=True), NO_SLOT, NO_SLOT][:2]
            self.show(index, np.array(best_two, np.int16)[:, None])
            self.held[index] = order.botbot is not None
            self.for_botbot[index] *= order.botbot is None
            self.for_player[index] *= order.player is None

    def show(self, index: int, slots: Numbers) -> None:
        self.for_botbot[index] = self.for_player[index] = _rank(slots.max(axis=0), index)
        self.runner_up[index] = _rank(slots.min(axis=0), index)

    def best(self, among: slice) -> Numbers:
        ranks: Numbers = self.for_botbot[among].max(axis=0)
        return ranks

    def botbot_takes(self, among: slice, ranks: Numbers) -> None:
        self.held[among] |= self._take(self.for_botbot, self.for_player, among, ranks)
        self.points += (ranks >> _SHIFT) - (ranks > 0)

    def player_takes(self, among: slice, placing: Flags) -> None:
        ranks = self.for_player[among].max(axis=0) * placing
        self._take(self.for_player, self.for_botbot, among, ranks)

    def _take(self, own: Numbers, other: Numbers, among: slice, ranks: Numbers) -> Flags:
        taken: Flags = (own[among] == ranks) & (ranks > 0)
        own[among] *= ~taken
        # The other side is left with the runner-up, unless it is on that order already.
        other[among] -= taken * np.maximum(other[among] - self.runner_up[among], 0)
        return taken

    def count(self, among: slice = slice(None)) -> Numbers:
        pieces: Numbers = self.held[among].sum(axis=0, dtype=np.int16)
        return pieces


def play_batch(start: Botbot, luck: Iterable[EraLuck], games: int) -> Batch:
    """Play `games` games on from `start`."""
    rows = [_Row(start.orders(piece), start.points(piece), games) for piece in PIECES]
    barrels, ships = rows
    kept = np.full(games, sum(start.kept), np.int16)
    growth = {}
    for era in luck:
        newest = _orders_of(era.era)
        among = newest if start.open_orders == "current" else slice(newest.stop)
        if era.orders is not None:
            for row, dealt in zip(rows, era.orders, strict=True):
                for offset in range(ORDERS_PER_ERA):
                    row.show(newest.start + offset, dealt[offset])
        for turn, solo in enumerate(era.solo):
            wants_ship = (solo == _CARD_FOR[SHIP]) | era.ships[turn]
            _place(barrels, ships, among, solo == _CARD_FOR[BARREL], wants_ship)
            kept += era.points[turn]
            for row, attempts in zip(rows, era.attempts[turn], strict=True):
                for attempt in range(attempts.max()):
                    row.player_takes(among, attempts > attempt)
            growth[era.era, turn + 1] = barrels.points + ships.points + kept
        if era.era < ERAS or start.final_income:
            for row in rows:
                row.botbot_takes(newest, row.best(newest) * (row.count(newest) == 0))
            growth[era.era, 0] = barrels.points + ships.points + kept
    era3_ships = ships.count(_orders_of(ERAS))
    return Batch(
        barrels.count(), ships.count(), era3_ships, barrels.points, ships.points, kept, growth
    )


def _orders_of(era: int) -> slice:
    orders = orders_of_era(era)
    return slice(orders.start, orders.stop)


def _place(barrels: _Row, ships: _Row, among: slice, barrel: Flags, ship: Flags) -> None:
    best_barrel, best_ship = barrels.best(among), ships.best(among)
    barrels.botbot_takes(among, best_barrel * (barrel | ship & (best_ship == 0)))
    ships.botbot_takes(among, best_ship * (ship | barrel & (best_barrel == 0)))
