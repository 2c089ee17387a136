"""A match wound to any of its moves, as one seat saw it."""

import bisect
import copy
import itertools
from typing import Any

from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.i18n import _
from spacegames.core.match import CUSTOM, HUMAN, Match
from spacegames.core.state import CHANCE, State
from spacegames.drawing.narration import steps_backwards
from spacegames.drawing.presenter import Step, presenter_of


class Tape:
    """A position is named by its `move`: how many actions of `match.history` lie before it."""

    def __init__(self, match: Match, seat: int | None) -> None:
        # A copy, since the caller may play on or undo while the tape is in use.
        self.match = copy.copy(match)
        self.length = len(match.moves)
        self.watch_as(seat)

    def watch_as(self, seat: int | None) -> None:
        if seat is not None:
            check_choice(_("seat"), seat, range(self.match.game.seats))
        self.seat = seat
        #: The moves worth a look: not in mid-shuffle, and not behind another seat's screen.
        self.stops: list[int] = []
        presenter, shown = presenter_of(self.match.game), None
        for move in range(self.length):
            state = self.state_at(move)
            view = state.view(seat)
            is_passing = state.to_move == CHANCE and state.chance_seat is None
            if view != shown and not (is_passing and presenter.pause(view) == 0):
                self.stops.append(move)
                shown = view
        self.stops.append(self.length)

    def checked(self, move: Any) -> int:
        """`move` as a position on the tape; negative ones count from the end, which is -1."""
        positions = range(self.length + 1)
        try:
            return int(positions[move])
        except (IndexError, TypeError):
            message = _("This game has moves from 0 to {last}, and no move {move}.")
            raise OptionError(message.format(last=self.length, move=quoted(move))) from None

    def stop_of(self, move: int) -> int:
        """The index of the last stop up to `move`."""
        return max(0, bisect.bisect_right(self.stops, move) - 1)

    def following(self, move: int) -> int:
        return self.stops[min(bisect.bisect_right(self.stops, move), len(self.stops) - 1)]

    def preceding(self, move: int) -> int:
        return self.stops[max(0, bisect.bisect_left(self.stops, move) - 1)]

    def state_at(self, move: int) -> State:
        return self.match.moves[move].before if move < self.length else self.match.state

    def wound_to(self, move: int) -> Match:
        """The match as it stood then, only to be read."""
        past = copy.copy(self.match)
        past.rewind(move)
        return past

    def steps(self, move: int, limit: int, since: int = 0) -> list[Step[Any]]:
        """The latest steps that the seat saw between `since` and `move`, oldest first."""
        latest = steps_backwards(self.wound_to(move), self.seat, since)
        return list(itertools.islice(latest, limit))[::-1]

    def branch(self, move: int, take_over: int | None = None) -> Match:
        """A new match from `move` on, with fresh dice. A person takes the seat `take_over`."""
        old = self.match
        seats: list[Any] = [
            (old.bots[seat] or HUMAN) if player == CUSTOM else player
            for seat, player in enumerate(old.seats)
        ]
        names = list(old.names)
        if take_over is not None and not old.is_human(take_over):
            seats[take_over], names[take_over] = HUMAN, ""
        match = Match(old.root, seats, names=names)
        match.what_if = True
        for action in old.history[:move]:
            match.push(action)
        return match
