"""The companion's page: the game page, with a memory for order cards and the challenges."""

from collections.abc import Sequence

from spacegames.app import html
from spacegames.app.menu import can_chart
from spacegames.app.nodes import Node
from spacegames.app.pages.game import GamePage
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.app.session import Session
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.checklist import Checklist
from spacegames.games.botbot.rules.content import stand_in_model
from spacegames.games.botbot.rules.game import Companion
from spacegames.games.botbot.rules.levels import Level, level_of
from spacegames.games.botbot.rules.state import CompanionState
from spacegames.store.database import default_store
from spacegames.store.notes import Notes


def _companion(game: Game) -> Companion:
    assert isinstance(game, Companion)
    return game


class CompanionPage(GamePage):
    opens_on_start_screen = False

    def __init__(self, session: Session, name: str, match: Match | None = None) -> None:
        self._level: Level | None = None
        self._noted: tuple[object, ...] = ()
        self._showed_end = False
        super().__init__(session, name, match)

    @classmethod
    def notebook_game(cls, game: Game) -> Game:
        given, notes = _companion(game).table, Notes(default_store())
        base = memory.saved_model(notes) if given == stand_in_model() else given
        return Companion(**game.options, table=memory.visitors_table(notes, base))

    def start_chosen_game(self, *, rotate: bool = False) -> None:
        chosen, played = _companion(self.setup.game), _companion(self.match.game)
        if chosen.table != played.table:
            memory.save_model(self.notes, chosen.table)  # it was uploaded in the form
        super().start_chosen_game(rotate=rotate)

    def new_match(self, game: Game, seats: Sequence[str], names: Sequence[str]) -> Match:
        # A notebook's call may have named a table, which then holds for its next games too.
        base = _companion(game).table if self.embedded else memory.saved_model(self.notes)
        table = memory.visitors_table(self.notes, base)
        return super().new_match(Companion(**game.options, table=table), seats, names)

    def extra_panels(self) -> Sequence[Node]:
        self.checklist = Checklist(self.notes)
        self._box = Panel(forget=self._forget)
        self._show_box()
        return [self.checklist, self._box]

    def position_changed(self) -> None:
        state = self.match.state
        assert isinstance(state, CompanionState)
        if state.is_over != self._showed_end:
            self._showed_end = state.is_over
            self.checklist.refresh()
        if state.botbot.level != self._level:
            self._level = state.botbot.level
            self._offer_level_again()
        shown = (self.match.seed, state.botbot.era)
        if self.board.control.seats and shown != self._noted:
            self._noted = shown
            memory.note_orders(self.notes, self.match.seed, state.botbot)
            self._show_box()

    def game_finished(self) -> None:
        # A notebook's game enters the history only after `position_changed`.
        self.checklist.refresh()

    def _offer_level_again(self) -> None:
        """The level chosen on the board is also the next game's."""
        chosen = self.setup.game
        if level_of(chosen.options["difficulty"]) != self._level:
            game = Companion(**{**chosen.options, **chosen.content, "difficulty": self._level})
            self.setup.follow(Match(game, names=self.setup.names))

    def _show_box(self) -> None:
        curves = html.link_button(_("How hard is Botbot?"), address_of("difficulty"))
        forget = html.button(
            _("Forget my order cards"),
            "forget",
            style="quiet",
            data_confirm=_("Forget the order values that you have typed so far?"),
        )
        buttons = [curves] * (can_chart() and not self.embedded)
        buttons += [forget] * memory.knows_orders(self.notes)
        self._box.show(bool(buttons) and html.stack(buttons))

    def _forget(self, _event: Event) -> None:
        memory.forget_orders(self.notes)
        self._show_box()
        self.session.tell(_("Forgotten, from the next game on."), "news")
