"""What was undone, for as long as nothing else is played. It outlasts a reload."""

from typing import TypeAlias

from spacegames.core.match import Match
from spacegames.store.notes import Note, Notes

#: Actions, each with its `by_hand`.
Line: TypeAlias = list[tuple[str, bool]]

#: The seed of the game in which a move was last undone, and its moves before that.
UNDONE: Note[tuple[int, Line]] = Note("botbot/undone", 1, tuple[int, Line], (0, []))


class Redo:
    """Call `follow` when the position has changed. Without `notes` it lasts as long as the page."""

    def __init__(self, notes: Notes | None) -> None:
        self._notes, self._played = notes, 0
        self._seed, self._line = self._kept = notes.get(UNDONE) if notes else UNDONE.default

    def follow(self, match: Match) -> None:
        moves = [move[1:] for move in match.moves]
        if (match.seed, moves) != (self._seed, self._line[: len(moves)]):
            self._seed, self._line = match.seed, moves
        self._played = len(moves)
        undone = (self._seed, self._line if self.is_possible else [])
        if self._notes and undone != self._kept and (undone[1] or self._kept[0] == self._seed):
            self._kept = undone
            self._notes.set(UNDONE, undone)

    @property
    def is_possible(self) -> bool:
        return self._played < len(self._line)

    def moves(self) -> Line:
        """Those on the board, and those of the tap that was undone last."""
        line = self._line
        taps = (number for number in range(self._played + 1, len(line)) if line[number][1])
        return line[: next(taps, len(line))]
