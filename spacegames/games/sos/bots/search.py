"""Searching what is left of a turn, for bots, hints and puzzles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from spacegames.core.state import CHANCE, Action
from spacegames.games.sos.bots.evaluation import evaluate
from spacegames.games.sos.rules.state import SosState

Judge: TypeAlias = Callable[[SosState, int], float]

#: How many half-played turns of each kind the strong bot follows up.
WIDTH = 6
# In turns: what it is worth to see the new card before taking an action.
_KNOWING_THE_CARD = 0.2


class Turn(NamedTuple):
    """Actions up to the next event of chance (a new card or the next roll), or the end."""

    actions: tuple[Action, ...]
    end: SosState
    value: float


def plans(state: SosState, *, width: int | None = None, judge: Judge = evaluate) -> list[Turn]:
    """One plan for each position that the mover can reach, best first; none if no player moves.

    Without a `width` the search is complete. With one, it follows only that many of the
    half-played turns that have the same actions left.
    """
    seat = state.seat
    if state.to_move != seat:
        return []
    finished: list[Turn] = []
    frontier = [Turn((), state, 0.0)]
    while frontier:
        reached: dict[tuple[object, ...], Turn] = {}
        for actions, position, _worth in frontier:
            for action in position.legal_actions():
                end = position.apply(action)
                key = end.aliens, end.hole, end.comets, end.steps, end.obstacle, end.scores
                if key not in reached:
                    reached[key] = Turn((*actions, action), end, value_of(end, seat, judge))
        unfinished = defaultdict(list)
        for plan in _best_first(list(reached.values())):
            if plan.end.to_move == seat:
                unfinished[plan.end.steps, plan.end.obstacle].append(plan)
            else:
                finished.append(plan)
        frontier = [plan for kind in unfinished.values() for plan in kind[:width]]
    return _best_first(finished)


def action_values(state: SosState, *, width: int | None = WIDTH) -> dict[Action, float]:
    """Each legal action with the value of the best turn that begins with it."""
    values = {}
    for action in state.legal_actions() if state.to_move == state.seat else ():
        following = state.apply(action)
        rest = plans(following, width=width) if following.to_move == state.seat else []
        values[action] = rest[0].value if rest else value_of(following, state.seat)
    return values


def value_of(end: SosState, seat: int, judge: Judge = evaluate) -> float:
    """What is still in hand after a mission is worth at least its best use for blocking."""
    value = judge(end, seat)
    if end.to_move == CHANCE and (end.steps or end.obstacle):
        for rest in plans(replace(end, to_move=seat), width=1, judge=judge)[:1]:
            value = max(value, rest.value + _KNOWING_THE_CARD * len(rest.actions))
    return value


def _best_first(found: list[Turn]) -> list[Turn]:
    # The sort is stable, so among equals the shorter plans, found earlier, stay ahead.
    return sorted(found, key=lambda plan: plan.value, reverse=True)
