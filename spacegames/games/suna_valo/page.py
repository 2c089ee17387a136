"""The practice edition's page: the board, with a key to its icons and the challenges beside it."""

from collections.abc import Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.pages.game import GamePage
from spacegames.app.pages.option_fields import option_field
from spacegames.app.panel import Panel
from spacegames.app.play_screen import Sheet
from spacegames.app.session import Session
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.drawing.scene import Scene
from spacegames.drawing.svg import to_svg
from spacegames.games.botbot.panels.checklist import Checklist
from spacegames.games.botbot.panels.own_levels import level_setting
from spacegames.games.suna_valo.board.legend import characters, legend, turn_in_short
from spacegames.games.suna_valo.rules.components import Kit
from spacegames.games.suna_valo.rules.game import SunaValo
from spacegames.games.suna_valo.rules.state import SunaValoState


class FarmPage(GamePage):
    main_options = own_options = ("difficulty",)

    def __init__(self, session: Session, name: str, match: Match | None = None) -> None:
        self._showed_end = False
        self._explained: Kit | None = None
        super().__init__(session, name, match)

    def start_choices(self) -> object:
        return [
            option_field(self.setup.game, level_setting(self.notes), as_chips=True),
            self.setup.players(),
        ]

    def extra_sheets(self) -> Sequence[Sheet]:
        self.checklist = Checklist(self.notes, is_open=True)
        self._help, self._characters = Panel(), Panel()
        return [
            Sheet("legend", _("Your turn, and the icons"), self._help, symbol="hint"),
            Sheet("characters", _("The characters"), self._characters, symbol="face"),
            Sheet("challenges", _("Your challenges"), self.checklist, symbol="star"),
        ]

    def position_changed(self) -> None:
        game = self.match.game
        assert isinstance(game, SunaValo)
        if game.kit is not self._explained:
            self._explained = game.kit
            steps = html.tag(
                "ol", [html.tag("li", step) for step in turn_in_short()], class_="sg-turn"
            )
            self._help.show(html.stack(steps, _key(legend())))
            self._characters.show(_key(characters(game.kit)))
        if not self.embedded:
            state, plays = self.match.state, self.match.is_human(0) and self.board.control.seats
            assert isinstance(state, SunaValoState)
            is_past = state.era > 1 or state.round > 1
            self.guide.follow(self.game_name if plays else None, is_past=is_past)
        if self._showed_end and not self.match.state.is_over:
            self.checklist.refresh()
        self._showed_end = self.match.state.is_over

    def game_finished(self) -> None:
        self.checklist.refresh()


def _key(entries: list[tuple[Scene, str]]) -> Markup:
    rows = [
        [html.tag("span", Markup(to_svg(picture)), aria_hidden="true"), html.tag("span", meaning)]
        for picture, meaning in entries
    ]
    return html.tag("div", rows, class_="sg-legend")
