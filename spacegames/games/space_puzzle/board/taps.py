"""What a board remembers between taps, and the intents that change it."""

import msgspec

from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Intent

MEMORY_AID = "memory"


class Focus(msgspec.Struct, frozen=True, kw_only=True):
    #: A tile picked from the tray, or a figure, waiting to be told where to go.
    held: str | None = None
    #: The index on the mat of the tile that the controls turn and nudge.
    laid: int | None = None
    #: Whether that tile is waiting to be told where to go as well.
    carried: bool = False
    #: "mission" and "solution" lie over the board; "computer" takes the ship's place on a phone.
    panel: str | None = None
    #: The index of the earlier round that the memory aid shows.
    round: int | None = None
    #: The index of the round that the debrief shows.
    debrief: int | None = None
    #: The action that the board is asking about before it plays it.
    asked: str | None = None

    def but(self, **changes: object) -> "Focus":
        return msgspec.structs.replace(self, **changes)

    def calm(self, **changes: object) -> "Focus":
        """The same panel and round with nothing in hand."""
        return self.but(held=None, laid=None, carried=False, asked=None).but(**changes)

    def play(self, *actions: str) -> Intent:
        return Intent(actions, self)

    @property
    def shown(self) -> Intent:
        return Intent(focus=self)


def focus_of(ui: UiState) -> Focus:
    return ui.focus if isinstance(ui.focus, Focus) else Focus()
