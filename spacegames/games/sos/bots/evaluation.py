"""How good a position is, in turns: how long each player still needs, and who is ahead.

A mission is priced by its cheapest route. A route needs some steps, and some comets and perhaps
the black hole out of the way; the die says how many turns that takes on average.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from spacegames.games.sos.rules.components import (
    COMET,
    FACES,
    HOLE,
    MISSIONS_TO_WIN,
    Card,
    Obstacle,
)
from spacegames.games.sos.rules.content import Die
from spacegames.games.sos.rules.masks import Masks
from spacegames.games.sos.rules.state import SosState

#: The value of a won game; a lost one is worth the negative.
WON = 1000.0

# Routes this much longer than the shortest are worth a look, up to this many.
_DETOUR = 4
_MOST_ROUTES = 24
# Rivals get to spoil a plan before it pays, so only this share of own progress counts.
_PLAN_SURVIVES = 0.7
# In turns: a comet or hole move in hand, and a route that this die can never clear.
_SPARE_OBSTACLE = 0.4
_NEVER = 20.0


class _Route(NamedTuple):
    steps: int
    ways: int
    #: Masks of fields: all on the route, and those between its ends.
    fields: int
    between: int


def evaluate(state: SosState, seat: int, caution: float = 1.0) -> float:
    """By how many turns `seat` leads the race, roughly; `WON` or `-WON` at the end.

    `caution` is how much it counts to slow a rival down: 0 is not at all.
    """
    if state.to_move is None:
        return WON if seat == state.seat else -WON
    planner = _planner(state.game.masks, state.game.die)
    pace = planner.turns_a_mission
    own, threat = 0.0, 0.0
    for player, score in enumerate(state.scores):
        now, later = planner.turns_needed(state, player), (MISSIONS_TO_WIN - 1 - score) * pace
        if player == seat:
            own = later + (now if now <= 0 else pace + (now - pace) * _PLAN_SURVIVES)
        else:
            if state.cards[player]:
                now = pace + (now - pace) * caution
            threat += math.exp(-(later + now) / pace)
    # A soft minimum: the leading rival matters most, but nobody is handed a mission.
    return -pace * math.log(threat) - own


def turns_needed(state: SosState, seat: int) -> float:
    """Further rolls that `seat` needs for its card if nobody interferes.

    Zero or less means that what is left of this turn will do, with that much to spare.
    """
    return _planner(state.game.masks, state.game.die).turns_needed(state, seat)


def distance(state: SosState, card: Card) -> int:
    """Steps between the card's aliens round the obstacles; the number of fields if cut off."""
    masks = state.game.masks
    origin, goal = state.aliens[card[0]], state.aliens[card[1]]
    open_ways = state.crossable & (state.enterable | masks.ways_in[goal])
    # Usually one of the short routes is open, which saves the search.
    for route in _routes(masks, origin, goal):
        if route.ways & open_ways == route.ways:
            return route.steps
    seen, frontier, steps = {origin}, {origin}, 0
    while frontier and goal not in frontier:
        frontier = {
            target
            for field in frontier
            for target in masks.neighbours[field]
            if target not in seen and masks.way[field][target] & open_ways
        }
        seen |= frontier
        steps += 1
    return steps if frontier else len(masks.fields)


class _Planner:
    """The routes of one board, and their prices under one die."""

    def __init__(self, masks: Masks, die: Die) -> None:
        self._tables = masks
        self._faces = [FACES[name] for name in die.faces]
        self._turns_a_step = 1 / fmean(face.steps for face in self._faces)
        self._price = cache(self._price_after)
        self._crowd = lru_cache(maxsize=1 << 12)(_crowd)
        red = masks.all_ways ^ masks.crossable(masks.red)
        self.turns_a_mission = fmean(
            min(
                self._price(route.steps, (route.ways & red).bit_count(), 0, 0, None)
                for route in _routes(masks, origin, goal)
            )
            for origin, goal in combinations(range(len(masks.fields)), 2)
        )

    def turns_needed(self, state: SosState, seat: int) -> float:
        steps, obstacle = (state.steps, state.obstacle) if seat == state.seat else (0, None)
        card = state.cards[seat]
        if card is None or state.hole is None:
            return self.turns_a_mission - self._spare(steps, obstacle)
        origin, goal = state.aliens[card[0]], state.aliens[card[1]]
        if origin == goal:
            return -self._turns_a_step
        taken, full = self._crowd(state.aliens)
        # The two can meet only where no third alien stands.
        meeting_places = ~(taken ^ (1 << origin | 1 << goal) | full)
        comets, hole, price = self._tables.all_ways ^ state.crossable, state.hole, self._price
        best = math.inf
        for length, ways, fields, between in _routes(self._tables, origin, goal):
            if best <= price(length, 0, 0, steps, obstacle):
                break
            if between & full or not fields & meeting_places:
                length += (between & full).bit_count() or 1
            cost = price(length, (ways & comets).bit_count(), between >> hole & 1, steps, obstacle)
            if cost < best:
                best = cost
        return best

    def _spare(self, steps: int, obstacle: Obstacle | None) -> float:
        return steps * self._turns_a_step + (_SPARE_OBSTACLE if obstacle else 0)

    def _price_after(
        self, length: int, comets: int, hole: int, steps: int, obstacle: Obstacle | None
    ) -> float:
        """Expected rolls for a route, once `steps` and `obstacle` have been spent on it."""
        need = _after(length, comets, hole, steps, obstacle)
        if need[0] <= 0:
            return need[0] * self._turns_a_step
        rolls = [_after(*need, face.steps, face.obstacle) for face in self._faces]
        useful = [self._price(*left, 0, None) for left in rolls if left != need]
        # A useless roll leaves the same need, which the division accounts for.
        return min(_NEVER, (len(rolls) + sum(useful)) / len(useful)) if useful else _NEVER


@lru_cache(maxsize=1 << 13)
def _routes(masks: Masks, origin: int, goal: int) -> list[_Route]:
    """The short routes on the empty board, shortest first."""
    routes: list[_Route] = []
    for length in range(len(masks.fields) if origin != goal else 1):
        if routes and (length > routes[0].steps + _DETOUR or len(routes) >= _MOST_ROUTES):
            break
        routes += [
            _Route(length, ways, fields, fields & ~(1 << origin | 1 << goal))
            for ways, fields in _walks(masks, origin, goal, length, 1 << origin)
        ]
    return routes[:_MOST_ROUTES]


def _walks(masks: Masks, at: int, goal: int, length: int, seen: int) -> Iterator[tuple[int, int]]:
    """The ways and fields of every walk of `length` steps that visits no field twice."""
    if at == goal and not length:
        yield 0, seen
    elif at != goal and masks.blocks_apart(at, goal) <= length:
        for target in masks.neighbours[at]:
            if not seen >> target & 1:
                for ways, fields in _walks(masks, target, goal, length - 1, seen | 1 << target):
                    yield ways | masks.way[at][target], fields


@lru_cache(maxsize=16)
def _planner(masks: Masks, die: Die) -> _Planner:
    return _Planner(masks, die)


def _after(
    length: int, comets: int, hole: int, steps: int, obstacle: Obstacle | None
) -> tuple[int, int, int]:
    """What a route still needs. Aliens can walk up to an obstacle, but no further."""
    comets -= comets > 0 and obstacle == COMET
    hole -= hole > 0 and obstacle == HOLE
    if comets or hole:
        return min(length, max(length - steps, comets + hole, 2 * hole)), comets, hole
    return length - steps, 0, 0


def _crowd(aliens: tuple[int, ...]) -> tuple[int, int]:
    """The fields with an alien, and those with two, as masks."""
    taken = full = 0
    for field in aliens:
        full |= taken & 1 << field
        taken |= 1 << field
    return taken, full
