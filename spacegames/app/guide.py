"""Who gets a guided first round: each visitor, once for each game or role."""

from spacegames.app.board import Board
from spacegames.store.notes import Note, Notes

#: The rounds that a visitor has been guided through or has skipped, such as "space-puzzle/crew".
GUIDED_NOTE = Note("guided", 1, list[str], [], merge=lambda old, new: sorted({*old, *new}))


class Guide:
    """Switches `UiState.guided` on a board. The scene draws the prompts."""

    def __init__(self, notes: Notes, board: Board) -> None:
        self._notes, self._board = notes, board
        self._known = set(notes.get(GUIDED_NOTE))
        self._begun: set[str] = set()

    def follow(self, name: str | None, *, is_past: bool) -> None:
        """Call it for every position. `name` is None for someone who only watches."""
        if is_past:
            self.finish()
        elif name is None or name in self._known:
            self._switch(False)
        else:
            self._begun.add(name)
            self._switch(True)

    def finish(self) -> None:
        begun, self._begun = self._begun, set()
        self._known |= begun
        self._switch(False)
        if begun:
            self._notes.merge(GUIDED_NOTE, sorted(begun))

    def _switch(self, is_on: bool) -> None:
        if is_on != self._board.guided:
            self._board.guided = is_on
            self._board.redraw()
