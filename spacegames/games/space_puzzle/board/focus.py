"""What a board remembers between taps."""

import msgspec

from spacegames.drawing.presenter import Look
from spacegames.drawing.scene import Intent

MEMORY_AID = "memory"


class Focus(msgspec.Struct, frozen=True, kw_only=True):
    #: A tile picked from the tray, or a figure, waiting to be told where to go.
    held: str | None = None
    #: The index on the mat of the tile that the controls turn and nudge.
    laid: int | None = None
    #: Whether that tile is waiting to be told where to go as well.
    carried: bool = False
    #: "mission" lies over the board; "computer" takes the ship's place on a phone.
    panel: str | None = None
    #: The index of an earlier round, in the memory aid or the debrief.
    round: int | None = None

    def but(self, **changes: object) -> "Focus":
        return msgspec.structs.replace(self, **changes)

    def calm(self, **changes: object) -> "Focus":
        """The same panel and round with nothing in hand."""
        return Focus(panel=self.panel, round=self.round).but(**changes)

    def play(self, *actions: str) -> Intent:
        return Intent(actions, self)

    @property
    def shown(self) -> Intent:
        return Intent(focus=self)


def focus_of(look: Look) -> Focus:
    return look.focus if isinstance(look.focus, Focus) else Focus()
