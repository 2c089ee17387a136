"""The companion's page: the game page, with a memory for order cards and the challenges."""

from collections.abc import Sequence

import ipywidgets

from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.sitting import Sitting
from spacegames.games.botbot.companion.game import Companion
from spacegames.games.botbot.companion.state import Position
from spacegames.games.botbot.table.model import TableModel, stand_in_model
from spacegames.store.database import LOCAL
from spacegames.widgets import clock, html
from spacegames.widgets.botbot import memory
from spacegames.widgets.botbot.checklist import Checklist
from spacegames.widgets.game_page import GamePage
from spacegames.widgets.page import address_of
from spacegames.widgets.panel import Event, Panel


class CompanionPage(GamePage):
    def __init__(self, name: str = "botbot", match: Match | None = None) -> None:
        #: The table model of the game on the board; None before the first.
        self._table: TableModel | None = None
        self._noted: tuple[object, ...] = ()
        self._showed_end = False
        super().__init__(name, match)

    @classmethod
    def notebook_game(cls, game: Game) -> Game:
        assert isinstance(game, Companion)
        given = game.table if game.table != stand_in_model() else memory.saved_model(LOCAL)
        return Companion(**game.options, table=memory.with_typed_orders(LOCAL, given))

    def new_match(self, game: Game, seats: Sequence[str], names: Sequence[str]) -> Match:
        assert isinstance(game, Companion)
        owner = self.visitor.id
        if self._table is not None and game.table != self._table:
            memory.save_model(owner, game.table)  # it was uploaded in the form
        table = memory.with_typed_orders(owner, memory.saved_model(owner))
        return super().new_match(Companion(**game.options, table=table), seats, names)

    def prepare(self, sitting: Sitting) -> None:
        assert isinstance(sitting.match.game, Companion)
        self._table = sitting.match.game.table

    def extra_panels(self) -> Sequence[ipywidgets.Widget]:
        self.checklist = Checklist(self.visitor.id)
        self._box = Panel(forget=self._forget)
        self._show_box()
        return [self.checklist, self._box]

    def position_changed(self) -> None:
        state = self.match.state
        assert isinstance(state, Position)
        if state.is_over != self._showed_end:
            self._showed_end = state.is_over
            self.checklist.refresh()
        shown = (self.match.seed, state.botbot.era)
        if self.board.sitting.seats and shown != self._noted:
            self._noted = shown
            memory.note_orders(self.visitor.id, self.match.seed, state.botbot)
            self._show_box()

    def game_finished(self) -> None:
        # A notebook's game enters the history only after `position_changed`.
        self.checklist.refresh()

    def _show_box(self) -> None:
        curves = html.link_button(_("How hard is Botbot?"), address_of("difficulty"))
        forget = html.button(
            _("Forget my order cards"),
            "forget",
            style="quiet",
            data_confirm=_("Forget the order values that you have typed so far?"),
        )
        buttons = [curves] * (not self.embedded) + [forget] * memory.knows_orders(self.visitor.id)
        self._box.show(bool(buttons) and html.stack(buttons))

    def _forget(self, _event: Event) -> None:
        memory.forget_orders(self.visitor.id)
        self._show_box()
        clock.notify(_("Forgotten, from the next game on."), "news")
