"""The replay that `sg.replay` shows."""

from collections.abc import Sequence
from typing import Any

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.replay.tape import Tape
from spacegames.app.pages.replay.viewer import ReplayViewer, live_page
from spacegames.app.panel import Panel
from spacegames.app.session import Session
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.state import Action
from spacegames.drawing.presenter import presenter_of


class Replay(Page):
    """A viewer in a notebook. "Play on from here" puts a live board, `live`, in its place."""

    def __init__(self, session: Session, match: Match, move: int | None, seat: int | None) -> None:
        tape = Tape(match, seat)
        self._opening = (match, None if move is None else tape.checked(move), seat)
        self.live: Any = None
        super().__init__(session)

    def title(self) -> str:
        return _("Replay of {game}").format(game=presenter_of(self._opening[0].game).title())

    def build(self) -> Sequence[Node]:
        match, move, seat = self._opening
        self.viewer = ReplayViewer(self, match, move=move, seat=seat, show_live=self.show_live)
        self._back = Panel(back=lambda _event: self.show_live(None))
        return [self._back, self.viewer]

    def go_to(self, move: int, *, hint: Action | None = None) -> None:
        """Show the position before `match.history[move]`, pointing out `hint` on the board."""
        with self.session.turn():
            self.viewer.go_to(move, hint=hint)

    def show_live(self, match: Match | None) -> None:
        self.live = match and live_page(self, match)
        back = html.button(_("Back to the replay"), "back", symbol="previous")
        self._back.show(match and back)
        self.viewer.set_class("sg-hidden", match is not None)
        self.children = [self._back, self.viewer, *filter(None, [self.live])]
        self.bridge.scroll_to_top()

    def picture(self) -> str:
        return self.viewer.view._repr_svg_() or ""
