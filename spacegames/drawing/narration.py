"""A match as one seat witnessed it. This is where its secrets stay behind."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import CUSTOM, HUMAN, Match
from spacegames.drawing.presenter import Step, UiState, presenter_of


def steps_backwards(match: Match, seat: int | None, since: int = 0) -> Iterator[Step[Any]]:
    """The steps that `seat` saw, latest first, down to the move numbered `since`."""
    after = match.state.view(seat)
    for index in range(len(match.moves) - 1, since - 1, -1):
        move = match.moves[index]
        before = move.before.view(seat)
        seen = move.before.seen_as(move.action, seat)
        if seen is not None:
            yield Step(before, seen, after)
        after = before


def log_lines(match: Match, seat: int | None, ui: UiState, limit: int) -> list[str]:
    """Latest first."""
    presenter = presenter_of(match.game)
    lines = (presenter.narrate(step, ui) for step in steps_backwards(match, seat))
    return list(itertools.islice(filter(None, lines), limit))


def display_names(game: Game, seats: Sequence[str], names: Sequence[str]) -> tuple[str, ...]:
    """What to call each seat, also where nobody gave a name, or two gave the same."""
    robots = [seat for seat, player in enumerate(seats) if player not in (HUMAN, CUSTOM)]

    def unnamed(seat: int) -> str:
        if seat not in robots or game.has_secrets:
            return game.seat_name(seat)
        return _("Robot") if len(robots) == 1 else _("Robot {number}").format(number=seat + 1)

    def apart(seat: int, name: str) -> str:
        earlier = sum(other.casefold() == name.casefold() for other in names[:seat])
        return f"{name} ({earlier + 1})" if earlier else name

    return tuple(apart(seat, name) if name else unnamed(seat) for seat, name in enumerate(names))
