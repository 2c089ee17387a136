"""A match as one device takes part in it: which seats it plays, and what it may undo."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from operator import eq
from typing import Final

from spacegames.core.bots import Bot
from spacegames.core.errors import IllegalAction, SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.rules import OUT_OF_TURN
from spacegames.core.state import CHANCE, Action, State, game_over

#: In place of an action: let chance decide, as when a player taps the die.
LET_CHANCE: Final = "?"


class MatchControl:
    """Plays every human seat of a match in memory. `store.tables.Table` is the lasting kind."""

    def __init__(self, match: Match) -> None:
        self.match = match

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that this device plays."""
        return tuple(seat for seat in range(self.match.game.seats) if self.match.is_human(seat))

    @property
    def awaited_seat(self) -> int | None:
        """The human whose decision, roll or draw comes next."""
        return self._human_at(self.match.state)

    @property
    def can_advance(self) -> bool:
        """Whether chance or a bot is next, and this device should make that happen."""
        match = self.match
        if match.state.is_over or self.awaited_seat is not None:
            return False
        return not match.is_endless

    @property
    def asks_bot(self) -> bool:
        """Whether the next step of `advance` needs a bot's choice, which may take long."""
        return self.can_advance and self.match.state.to_move != CHANCE

    def seat_bot(self, seat: int, bot: Bot) -> None:
        """Put a prepared bot in place of the one that the seat's name stands for."""
        self.match.bots[seat] = bot

    def refresh(self) -> bool:
        """Catch up with other devices; True if anything changed."""
        return False

    def play(self, actions: Sequence[Action]) -> None:
        """Take the actions of one tap, all or none."""
        match = self.match
        with self._changing():
            for number, action in enumerate(actions):
                self._check_turn()
                if action == LET_CHANCE and match.state.to_move == CHANCE:
                    action = match.automatic_action()
                match.push(action, by_hand=number == 0)

    def advance(self, while_: Callable[[State], bool] = lambda state: False) -> None:
        """Let chance or a bot act once, and again for as long as `while_` holds."""
        with self._changing():
            while self.can_advance:
                self.match.push(self.match.automatic_action(), by_hand=False)
                if not while_(self.match.state):
                    break

    def undo(self) -> None:
        """Take back this device's last tap, and what chance and bots did since."""
        self.match.rewind(self._undo_point())

    def rewrite(self, moves: Sequence[tuple[Action, bool]]) -> None:
        """Put these moves, each with its `by_hand`, in place of the match's: all or none."""
        match, former = self.match, [move[1:] for move in self.match.moves]
        if not self.seats or match.game.seats > 1:
            raise SpacegamesError(_("You can take back only your own move."))
        start = sum(takewhile(bool, map(eq, former, moves)))

        def go_on_with(line: Sequence[tuple[Action, bool]]) -> None:
            match.rewind(start)
            for action, by_hand in line[start:]:
                match.push(action, by_hand=by_hand)

        try:
            go_on_with(moves)
            self._keep(start)
        except BaseException:
            go_on_with(former)
            raise

    @property
    def can_undo(self) -> bool:
        try:
            self._undo_point()
        except SpacegamesError:
            return False
        return True

    def _undo_point(self) -> int:
        moves = self.match.moves
        for index in reversed(range(len(moves))):
            before, action, by_hand = moves[index]
            if before.is_binding(action):
                raise SpacegamesError(_("That has been revealed, so it cannot be taken back."))
            if by_hand and self._human_at(before) is not None:
                if not self._made_here(index):
                    raise SpacegamesError(_("You can take back only your own move."))
                return index
        raise SpacegamesError(_("There is no move to take back."))

    def _made_here(self, index: int) -> bool:
        return self._human_at(self.match.moves[index].before) in self.seats

    def _human_at(self, state: State) -> int | None:
        seat = state.chance_seat if state.to_move == CHANCE else state.to_move
        return seat if self.match.is_human(seat) else None

    def _check_turn(self) -> None:
        if self.match.state.is_over:
            raise game_over()
        if self.awaited_seat not in self.seats:
            raise IllegalAction(OUT_OF_TURN, _("It is not your turn."))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        length = len(self.match.moves)
        try:
            yield
            if length < len(self.match.moves):
                self._keep(length)
        except BaseException:
            self.match.rewind(length)
            raise

    def _keep(self, start: int) -> None:
        """Make the moves from `start` on last, or raise."""
