"""The practice edition's page: the board, with a key to its icons and the challenges beside it."""

from collections.abc import Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.game import GamePage
from spacegames.app.panel import Panel
from spacegames.app.session import Session
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.drawing.scene import Scene
from spacegames.drawing.svg import to_svg
from spacegames.games.botbot.panels.checklist import Checklist
from spacegames.games.suna_valo.board.legend import characters, legend, turn_in_short
from spacegames.games.suna_valo.rules.components import Kit
from spacegames.games.suna_valo.rules.game import SunaValo


class FarmPage(GamePage):
    def __init__(self, session: Session, name: str, match: Match | None = None) -> None:
        self._showed_end = False
        self._explained: Kit | None = None
        super().__init__(session, name, match)

    def extra_panels(self) -> Sequence[Node]:
        self.checklist = Checklist(self.notes)
        self._help = Panel()
        return [self._help, self.checklist]

    def position_changed(self) -> None:
        game = self.match.game
        assert isinstance(game, SunaValo)
        if game.kit is not self._explained:
            self._explained = game.kit
            self._help.show(_help(game.kit))
        if self._showed_end and not self.match.state.is_over:
            self.checklist.refresh()
        self._showed_end = self.match.state.is_over

    def game_finished(self) -> None:
        self.checklist.refresh()


def _help(kit: Kit) -> list[Markup]:
    steps = html.tag("ol", [html.tag("li", step) for step in turn_in_short()])
    return [
        html.stack(
            html.fold("legend", _("Your turn, and the icons"), html.stack(steps, _key(legend()))),
            html.fold("characters", _("The characters"), _key(characters(kit))),
        ),
    ]


def _key(entries: list[tuple[Scene, str]]) -> Markup:
    rows = [
        [html.tag("span", Markup(to_svg(picture)), aria_hidden="true"), html.tag("span", meaning)]
        for picture, meaning in entries
    ]
    return html.tag("div", rows, class_="sg-legend")
