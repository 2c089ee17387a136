"""A match as the coach sees it."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from spacegames.core.errors import OptionError, check_choice
from spacegames.core.i18n import _, join_words
from spacegames.core.match import Match
from spacegames.core.registry import offered
from spacegames.core.state import Action, State
from spacegames.drawing.lineup import game_title, games_in_order
from spacegames.drawing.presenter import presenter_of
from spacegames.teaching.coach.advisers import Adviser

MOST_MISSED = 3
#: A smaller change of the chance within one turn is no turning point.
LEAST_SWING = 0.1


class Point(NamedTuple):
    """The estimated chance of winning before `match.history[move]`, as a turn begins."""

    move: int
    turn: int
    chance: float


class TurningPoint(NamedTuple):
    """Either a `better` line that was missed at `move`, or a turn in which the chance swung.

    A missed line would have made the `chance` after that turn `other`; before a swing, the
    chance was `other`.
    """

    move: int
    turn: int
    chance: float
    other: float
    better: tuple[Action, ...]
    text: str


class Review(NamedTuple):
    seat: int
    chances: tuple[Point, ...]
    turning_points: tuple[TurningPoint, ...]


def review(match: Match, seat: int | None = None) -> Review:
    """How `seat` (by default the first person) stood in a game that the coach knows."""
    if not isinstance(match, Match) or not offered(match.game, "ADVISER"):
        titles = join_words([game_title(name) for name in games_in_order("ADVISER")])
        raise OptionError(_("The coach knows {games}.").format(games=titles))
    seats = range(match.game.seats)
    if seat is None:
        seat = next(filter(match.is_human, seats), 0)
    check_choice(_("seat"), seat, seats)
    adviser: Adviser[Any] = offered(match.game, "ADVISER")
    states = [*(move.before for move in match.moves), match.state]
    chances = _chances(adviser, states, seat)
    missed = sorted(
        _missed(adviser, match, states, chances, seat), key=lambda m: m[0], reverse=True
    )
    chosen = [point for _loss, point in missed[:MOST_MISSED]]
    chosen += _swings(chances, {point.turn for point in chosen})
    return Review(seat, tuple(chances), tuple(sorted(chosen)))


def outlook(chance: float) -> str:
    """Players get words: the chance ranks positions well, but is too rough to be quoted."""
    words = _("poor"), _("difficult"), _("open"), _("good"), _("very good")
    return words[min(len(words) - 1, int(chance * len(words)))]


def _chances(adviser: Adviser[Any], states: Sequence[State], seat: int) -> list[Point]:
    points: list[Point] = []
    for move, state in enumerate(states):
        if state.is_over or adviser.begins_turn(state):
            turn = state.game.turns_played(state) + 1
            if not points or points[-1].turn != turn or state.is_over:
                points.append(Point(move, turn, adviser.chance(state, seat)))
    return points


def _missed(
    adviser: Adviser[Any], match: Match, states: Sequence[State], points: Sequence[Point], seat: int
) -> Iterator[tuple[tuple[float, float], TurningPoint]]:
    """Each clearly better line, with what it cost: in chance, and then in the game's own unit."""
    history = match.history
    for start, end in _decisions(adviser, states, seat):
        line, goal = adviser.best_line(states[start])
        gain = adviser.worth(goal, seat) - adviser.worth(states[end], seat)
        after = next((point for point in points if point.move >= end), None)
        if gain < adviser.least_gain or after is None:
            continue
        agreed = len(list(itertools.takewhile(bool, map(str.__eq__, line, history[start:end]))))
        if agreed == len(line):
            continue
        move, better = start + agreed, tuple(line[agreed:])
        if goal.is_over:
            other = adviser.chance(goal, seat)
        else:
            other = max(after.chance, adviser.chance(states[after.move], seat, gain))
        text = f"{_in_words(states[move], better, seat)} {adviser.gain_in_words(gain)}"
        turn = max((point.turn for point in points if point.move <= move), default=1)
        point = TurningPoint(move, turn, after.chance, other, better, text)
        yield (round(other - after.chance, 2), gain), point


def _decisions(
    adviser: Adviser[Any], states: Sequence[State], seat: int
) -> Iterator[tuple[int, int]]:
    start = None
    for move, state in enumerate(states):
        if start is not None and adviser.ends_decision(states[start], state):
            yield start, move
            start = None
        if start is None and state.to_move == seat:
            start = move


def _in_words(state: State, line: Sequence[Action], seat: int) -> str:
    presenter, words = presenter_of(state.game), []
    for action in line:
        words.append(presenter.phrase(state.view(seat), action))
        state = state.apply(action)
    return " ".join(words)


def _swings(points: Sequence[Point], taken: set[int]) -> Iterator[TurningPoint]:
    """The best and the worst turn. The last is left out, since the end always swings."""
    turns = [pair for pair in itertools.pairwise(points[:-1]) if pair[0].turn not in taken]
    for sign, text in (
        (1, _("Here the game turned your way.")),
        (-1, _("Here it turned against you.")),
    ):
        swings = [(sign * (after.chance - before.chance), before, after) for before, after in turns]
        if swings and max(swings)[0] >= LEAST_SWING:
            _size, before, after = max(swings)
            yield TurningPoint(before.move, before.turn, after.chance, before.chance, (), text)
