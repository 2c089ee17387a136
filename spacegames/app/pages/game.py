"""The page on which any game is played: its board, with log and options in sheets."""

from collections.abc import Callable, Sequence
from weakref import WeakKeyDictionary

from spacegames.app import html
from spacegames.app.board import Board
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages import rule_view
from spacegames.app.pages.setup_form import SetupForm
from spacegames.app.pages.sharing import Chat, InvitePanel
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import PlayScreen, Sheet
from spacegames.app.routes import address_of
from spacegames.app.session import Session
from spacegames.app.timers import Timer, Watch
from spacegames.core.control import MatchControl
from spacegames.core.errors import RecordError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, Match, stalled_text
from spacegames.core.registry import game_class, load
from spacegames.drawing.kit import NEW_GAME_COMMAND, RULE_COMMAND
from spacegames.drawing.presenter import presenter_of
from spacegames.store.plays import add_play, withdraw_play
from spacegames.store.tables import Table, UnknownTable
from spacegames.store.topics import Topic

LOG_LINES = 60
QUICK_PACE = 0.15
#: The panels wait this long for the board, which the player is watching.
_PANEL_DELAY = 0.03

#: The record under which a notebook's match stands in the history, whichever board put it there.
_in_history: WeakKeyDictionary[Match, str] = WeakKeyDictionary()


def default_seats(game: Game) -> list[str]:
    seats = presenter_of(game).default_seats
    return [*seats, *[seats[-1]] * game.seats][: game.seats]


class GamePage(Page):
    """In the app every game is a stored table. A notebook's `match` is stored when it ends.

    A game with more to show overrides the hooks at the top.
    """

    def __init__(self, session: Session, name: str, match: Match | None = None) -> None:
        self.game_name = name
        self.presenter = presenter_of(game_class(name))
        self._given_match = match
        self._watch = Watch(session, self, self._catch_up)
        self._is_behind = False
        self._panel_update = Timer(session, self, self._update_panels, retries=True)
        #: How often another device has changed the game. A button's press says how many it saw.
        self._changes_elsewhere = 0
        super().__init__(session)

    @classmethod
    def notebook_game(cls, game: Game) -> Game:
        """The game that `sg.play` sets up, given the one that its arguments ask for."""
        return game

    def first_match(self) -> Match:
        """The game that a visitor finds on arriving."""
        game = load(self.game_name)
        return self.new_match(game, default_seats(game), [""] * game.seats)

    def new_match(self, game: Game, seats: Sequence[str], names: Sequence[str]) -> Match:
        return Match(game, seats, names=names)

    def prepare(self, control: MatchControl) -> None:
        """Called before a sitting is shown, whether new or resumed."""

    def extra_panels(self) -> Sequence[Node]:
        """Shown together in one sheet, unless `extra_sheets` is overridden."""
        return []

    def extra_sheets(self) -> Sequence[Sheet]:
        panels = self.extra_panels()
        return [Sheet("more", _("More for this game"), *panels, symbol="star")] if panels else []

    def position_changed(self) -> None:
        """Called for the first position shown, and for every later one."""

    def game_finished(self) -> None:
        """Called when the game ends while this page shows it."""

    def command(self, command: str) -> None:
        """Carry out a scene's command."""
        if command == NEW_GAME_COMMAND:
            self.start_chosen_game()
        elif command.startswith(RULE_COMMAND):
            rule = command.removeprefix(RULE_COMMAND)
            self.bridge.show_dialog(
                rule_view.one_rule(self.match.game, rule, with_link=not self.embedded)
            )

    @property
    def match(self) -> Match:
        return self.board.match

    def title(self) -> str:
        return self.presenter.title()

    def build(self) -> Sequence[Node]:
        control = self._first_control()
        self.prepare(control)
        self._was_over = control.match.state.is_over
        self.board = Board(
            self.session, control, on_change=self._board_changed, on_command=self.command
        )
        self._apply_display_choices()
        self._toolbar = Panel(
            hint=self._hint,
            undo=self._if_seen(self.board.undo),
            new=self._if_seen(self.start_chosen_game),
        )
        self._log, self._rules = Panel(), Panel()
        self._ruled: Game | None = None
        self._about = Panel(display=self._change_display, save=self._save)
        self.setup = SetupForm(self.session, self.match, self.start_chosen_game)
        self._invite = InvitePanel(self.visitor.address, self.board.update)
        self._chat = Chat(self.notes)
        self.screen = PlayScreen(
            self.session, self.title(), self.board, self._toolbar, self._sheets(), resting="log"
        )
        self._update_panels()
        self.position_changed()
        return [self.screen]

    def _sheets(self) -> list[Sheet]:
        invite = Sheet("invite", _("Play on several devices"), self._invite, symbol="invite")
        invite.offer(not self.embedded)
        return [
            Sheet("setup", _("Players and options"), self.setup, symbol="people"),
            invite,
            *self.extra_sheets(),
            Sheet("rules", _("Rules"), self._rules, symbol="rules", in_bar="roomy"),
            Sheet(
                "log", _("What happened"), self._log, symbol="log", in_bar="roomy", label=_("Moves")
            ),
            self._chat,
            Sheet("settings", _("Display and saving"), self._about, symbol="settings"),
        ]

    def start_chosen_game(self, *, rotate: bool = False) -> None:
        seats = self.setup.seats
        names = [
            n if seat == HUMAN else "" for n, seat in zip(self.setup.names, seats, strict=True)
        ]
        self.start(self.new_match(self.setup.game, seats, names), rotate=rotate)

    def start(self, match: Match, *, rotate: bool = False) -> None:
        """Put a new game on the board. An unfinished one stays on the visitor's list.

        After a game on several devices they all come along; with `rotate`, one seat further on.
        """
        table = self.board.control
        if isinstance(table, Table) and table.is_group_between_games:
            table.move_on(match, rotate=rotate)
            self._follow_the_group(table)
        else:
            self._show(self._sit_down(match, push=True))

    def _follow_the_group(self, table: Table) -> None:
        if token := table.successor():
            self._changes_elsewhere += 1
            self.set_query(table=token)
            self._show(self._watching(Table(self.store, token, self.visitor.id)))

    def _show(self, control: MatchControl) -> None:
        self.prepare(control)
        self._was_over = control.match.state.is_over
        self.board.seat_at(control)
        self.setup.follow(control.match)
        self._board_changed()
        self.screen.close_sheet()

    def picture(self) -> str | None:
        return self.board.view._repr_svg_() if self.embedded else None

    def _first_control(self) -> MatchControl:
        if self._given_match is not None:
            return MatchControl(self._given_match)
        if "table" not in self.query:
            return self._sit_down(self.first_match(), push=False)
        table = Table(self.store, self.query["table"], self.visitor.id)
        if table.match.game.name != self.game_name:
            raise UnknownTable
        return self._watching(table)

    def _sit_down(self, match: Match, *, push: bool) -> MatchControl:
        if self.embedded:
            return MatchControl(match)
        table = Table.create(self.store, match, self.visitor.id)
        self.set_query(table=table.token, push=push)
        return self._watching(table)

    def _watching(self, table: Table) -> Table:
        self._watch.start(Topic("table", table.token))
        return table

    def _catch_up(self) -> None:
        table = self.board.control
        assert isinstance(table, Table)
        try:
            # Remembered, since a drawing that fails is still owed at the next attempt.
            self._is_behind |= table.refresh()
            if self._is_behind:
                self._changes_elsewhere += 1
                self.board.update()
                self._is_behind = False
            self._chat.follow(table)
            if table.match.state.is_over:
                self._follow_the_group(table)
        except UnknownTable:
            self._watch.stop()
            self.rebuild()

    def _board_changed(self) -> None:
        self._panel_update.start(_PANEL_DELAY)
        is_over, was_over = self.match.state.is_over, self._was_over
        self._was_over = is_over
        self.position_changed()
        if self.embedded and is_over != was_over:
            self._update_history()
        if is_over and not was_over:
            self.game_finished()

    def _update_history(self) -> None:
        """As at a stored table, an ending that was taken back does not count."""
        match = self.match
        if match in _in_history:
            withdraw_play(self.store, _in_history[match])
            del _in_history[match]
        if match.state.is_over and match.is_whole and add_play(self.store, match):
            _in_history[match] = match.record().to_json()

    def _update_panels(self) -> None:
        board = self.board
        is_over, game = self.match.state.is_over, self.match.game
        self.screen.notify(self.match.is_stalled and stalled_text(), stays=True)
        self._toolbar.show(
            self._button_bar(
                self._after_the_game()
                if is_over
                else self.presenter.hint_bot
                and html.button(_("Hint"), "hint", symbol="hint", disabled=not board.can_hint),
                html.button(_("Undo"), "undo", symbol="undo", disabled=not board.can_undo),
            )
        )
        self._log.show(html.move_log(board.log(LOG_LINES)))
        if game is not self._ruled:
            self._ruled = game
            self._rules.show(rule_view.all_rules(game, with_link=not self.embedded))
        self._about.show(self._display_choices())
        if isinstance(board.control, Table):
            self._invite.follow(board.control)
            self._chat.follow(board.control)

    def _button_bar(self, *buttons: object) -> object:
        seen = html.tag("input", type="hidden", name="seen", value=str(self._changes_elsewhere))
        return html.tag("form", buttons, seen, class_="sg-toolbar")

    def _if_seen(self, action: Callable[[], object]) -> Callable[[Event], None]:
        """A press that was held up on the way must not act on a position that came after it."""

        def handle(event: Event) -> None:
            now = str(self._changes_elsewhere)
            if event.values.get("seen", now) == now:
                action()
            else:
                self.session.tell(_("The board had just changed. Have a look, then try again."))

        return handle

    def _after_the_game(self) -> object:
        again = html.button(_("New game"), "new", style="primary", symbol="new")
        if self.embedded:
            return again
        table = self.query["table"]
        review = html.link_button(_("Look back"), address_of("stats", table=table), symbol="replay")
        return [again, review]

    def _display_choices(self) -> object:
        switches = [html.switch(_("Quick animations"), "quick", "quick" in self.query)]
        switches += [
            html.switch(label, f"aid-{name}", name in self.board.aids)
            for name, label in self.presenter.aids().items()
        ]
        keyboard = _("Keyboard: Tab to the board, arrow keys to choose, Enter to tap.")
        return html.stack(
            html.form(switches, on_change="display"),
            self._may_save() and html.button(_("Download this game"), "save", symbol="download"),
            html.muted(keyboard),
            html.muted(self.presenter.credit()),
        )

    def _change_display(self, event: Event) -> None:
        self.set_query(push=False, **{name: value and "1" for name, value in event.values.items()})
        self._apply_display_choices()
        self.board.redraw()

    def _apply_display_choices(self) -> None:
        self.board.stage.pace = QUICK_PACE if "quick" in self.query else 1
        aids = frozenset(name for name in self.presenter.aids() if f"aid-{name}" in self.query)
        if aids != self.board.aids:
            self.board.aids = aids
            self.board.redraw()

    def _may_save(self) -> bool:
        """A record holds the secrets, and the seed of the rolls to come."""
        match, control = self.match, self.board.control
        is_shared = isinstance(control, Table) and (bool(control.away) or not control.seats)
        return match.state.is_over or not (match.game.has_secrets or is_shared)

    def _save(self, _event: Event) -> None:
        if not self._may_save():
            raise RecordError(_("This game can be downloaded once it is over."))
        self.bridge.download(f"{self.game_name}.json", self.match.record().to_json().encode())

    def _hint(self, _event: Event) -> None:
        self.board.hint(self._show_hint)

    def _show_hint(self, words: str) -> None:
        self._panel_update.stop()
        self._update_panels()
        self.screen.notify(words)
