"""The page on which any game is played: its board, with log and options in sheets."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import ClassVar
from weakref import WeakKeyDictionary

from spacegames.app import html
from spacegames.app.board import Board
from spacegames.app.guide import Guide
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages import party_news, rule_view
from spacegames.app.pages.chat_sheet import ChatSheet
from spacegames.app.pages.display_choices import DisplayChoices
from spacegames.app.pages.known_players import LINEUP_NOTE
from spacegames.app.pages.option_fields import with_options
from spacegames.app.pages.party_sheet import PartySheet
from spacegames.app.pages.questions import Questions
from spacegames.app.pages.setup_form import SetupForm
from spacegames.app.pages.table_follower import TableFollower
from spacegames.app.pages.toolbar import Toolbar
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import PlayScreen, Sheet
from spacegames.app.session import Session
from spacegames.app.timers import Timer
from spacegames.core.control import MatchControl
from spacegames.core.errors import SpacegamesError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, Match, stalled_text
from spacegames.core.registry import game_class, load
from spacegames.drawing.guide import SKIP_COMMAND
from spacegames.drawing.kit import NEW_GAME_COMMAND, RULE_COMMAND
from spacegames.drawing.presenter import presenter_of
from spacegames.store.parties import Party, Seating, has_been_played
from spacegames.store.plays import add_play, withdraw_play
from spacegames.store.tables import CLASS, Table

LOG_LINES = 60
#: The panels wait this long for the board, which the player is watching.
_PANEL_DELAY = 0.03

#: The record under which a notebook's match stands in the history, whichever board put it there.
_in_history: WeakKeyDictionary[Match, str] = WeakKeyDictionary()


def default_seats(game: Game) -> list[str]:
    seats = presenter_of(game).default_seats
    return [*seats, *[seats[-1]] * game.seats][: game.seats]


class _StartScreen(Node):
    script = "start"


class GamePage(Page):
    """In the app every game is a stored table. A notebook's `match` is stored when it ends.

    A game with more to show overrides the hooks at the top.
    """

    opens_on_start_screen: ClassVar[bool] = True
    #: Options that the start screen has in sight, and those that `start_choices` sees to itself.
    main_options: ClassVar[tuple[str, ...]] = ("players",)
    own_options: ClassVar[tuple[str, ...]] = ()

    def __init__(self, session: Session, name: str, match: Match | None = None) -> None:
        self.game_name = name
        self.presenter = presenter_of(game_class(name))
        self._given_match = match
        self._follower = TableFollower(self, self._show, self._party_changed)
        self._kept_here: dict[str, str] = {}
        self._panel_update = Timer(session, self, self._update_panels, retries=True)
        super().__init__(session)

    @classmethod
    def notebook_game(cls, game: Game) -> Game:
        """The game that `sg.play` sets up, given the one that its arguments ask for."""
        return game

    def first_match(self) -> Match:
        """The game that a visitor finds on arriving."""
        game, last = load(self.game_name), self.notes.get(LINEUP_NOTE, self.game_name)
        if last.seats and self.opens_on_start_screen:
            with suppress(SpacegamesError):  # Its robots or options may be no more.
                return self.new_match(with_options(game, last.options), last.seats, last.names)
        return self.new_match(game, default_seats(game), [""] * game.seats)

    def new_match(self, game: Game, seats: Sequence[str], names: Sequence[str]) -> Match:
        return Match(game, seats, names=names)

    def prepare(self, control: MatchControl) -> None:
        """Called before a sitting is shown, whether new or resumed."""

    def start_choices(self) -> object:
        """The start screen's HTML, between its `main_options` and "More"."""
        return self.setup.players()

    def more_choices(self) -> object:
        """HTML under "More"."""
        return None

    def start_handlers(self) -> Mapping[str, Callable[[Event], object]]:
        """For buttons in that HTML. They call `setup.choose`."""
        return {}

    def party_changed(self) -> None:
        """Called when the party's people or what it has `kept` may have changed."""

    def extra_tools(self) -> object:
        """Buttons for the bar, after Undo."""
        return None

    def tool_handlers(self) -> Mapping[str, Callable[[], object]]:
        return {}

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
        elif command == SKIP_COMMAND:
            self.guide.finish()
        elif command.startswith(RULE_COMMAND):
            rule = command.removeprefix(RULE_COMMAND)
            self.bridge.show_dialog(
                rule_view.one_rule(self.match.game, rule, with_link=not self.embedded)
            )

    @property
    def match(self) -> Match:
        return self.board.match

    @cached_property
    def guide(self) -> Guide:
        """A game with a guided first round calls its `follow` in `position_changed`."""
        return Guide(self.notes, self.board)

    @property
    def table(self) -> Table | None:
        return self._follower.table

    @property
    def party(self) -> Party | None:
        return Party(self.table) if self.table else None

    @property
    def kept(self) -> Mapping[str, str]:
        """Settings that last from game to game, and hold on every device."""
        return self.party.settings if self.party else self._kept_here

    def keep(self, **changes: str) -> None:
        """An empty value removes a setting."""
        if self.party:
            self.party.keep(changes)
        else:
            self._kept_here = {k: v for k, v in {**self._kept_here, **changes}.items() if v}

    def title(self) -> str:
        return self.presenter.title()

    def build(self) -> Sequence[Node]:
        is_new = not (self.embedded or self._given_match or "table" in self.query)
        control = self._first_control()
        self.prepare(control)
        self._was_over = control.match.state.is_over
        self.board = Board(
            self.session, control, on_change=self._board_changed, on_command=self.command
        )
        self._about = DisplayChoices(self)
        self._toolbar = Toolbar(self, self._follower, self._hint, self._undo)
        self.board.on_tap = self._lift_start_screen
        self._log, self._rules = Panel(), Panel()
        self._ruled: Game | None = None
        self.setup = SetupForm(self, self._deal_anew, self._start_pressed)
        self._setup_sheet = Sheet("setup", _("Set up a new game"), self.setup, symbol="new")
        self._people, self._chat = PartySheet(self, self._seats_changed), ChatSheet()
        self.screen = PlayScreen(
            self.session, self.title(), self.board, self._toolbar, self._sheets(), resting="log"
        )
        self._questions = Questions(self.screen)
        if is_new and self.opens_on_start_screen:
            self.setup.is_live, self.board.autoplay = True, bool(control.seats)
            self._start_screen = _StartScreen("sg-start", self.setup)
            self.screen.cover(self._start_screen, inert=False)
            self._setup_sheet.body.children = []
        self.setup.render()
        self._update_panels()
        self.position_changed()
        return [self.screen]

    def _sheets(self) -> list[Sheet]:
        return [
            self._setup_sheet,
            self._people,
            *self.extra_sheets(),
            Sheet("rules", _("Rules"), self._rules, symbol="rules", in_bar="roomy"),
            Sheet(
                "log", _("What happened"), self._log, symbol="log", in_bar="roomy", label=_("Moves")
            ),
            self._chat,
            Sheet("settings", _("Display and saving"), self._about, symbol="settings"),
        ]

    def start_chosen_game(self, *, rotate: bool = False) -> None:
        """With `rotate`, every device goes one seat further on."""
        self._start(self._chosen_match(), self.setup.seating(rotate=rotate))

    def start(self, match: Match, *, rotate: bool = False) -> None:
        """Put a new game on the board. The party comes along, or is asked first."""
        self._start(match, self.party.same_seating(rotate=rotate) if self.party else Seating())

    def _start(self, match: Match, seating: Seating) -> None:
        self._lift_start_screen()
        self.screen.close_sheet()
        if self.party is None:
            self._show(MatchControl(match))
        elif self._follower.start(match, seating, push=True):
            self.setup.remember()
            if self.table and self.table.offered:
                self.screen.open_sheet("invite")

    def _chosen_match(self) -> Match:
        game, seats, names = self.setup.game, self.setup.seats, self.setup.names
        people = [name if seat == HUMAN else "" for name, seat in zip(names, seats, strict=True)]
        return self.new_match(game, seats, people)

    def _start_pressed(self) -> None:
        if self.setup.is_live:
            self._deal_anew()
            self._lift_start_screen()
        else:
            self.start_chosen_game()

    def _deal_anew(self) -> None:
        """The board behind the start screen is always the game that is chosen on it."""
        setup, party = self.setup, self.party
        if not (setup.is_live and party):
            return
        chosen = (setup.game, tuple(setup.seats), setup.seating())
        if chosen != (self.match.game, self.match.seats, party.same_seating()):
            # Robots among themselves would play to the end behind it.
            self.board.autoplay = HUMAN in setup.seats
            self._follower.start(self._chosen_match(), setup.seating(), push=False)
            return
        for seat, name in enumerate(list(setup.names)):
            if self.match.is_human(seat) and name != self.match.names[seat]:
                party.table.rename(seat, name)
                self.prepare(party.table)
                self.board.update()

    def _lift_start_screen(self) -> None:
        if self.setup.is_live:
            self.setup.is_live = False
            self.setup.expire()
            self._setup_sheet.body.children = [self.setup]
            self._start_screen.children = []
            self.screen.cover()
            self.setup.follow(self.match)
            self.setup.remember()
            self._panel_update.start(_PANEL_DELAY)
            if not self.board.autoplay:
                self.board.autoplay = True
                self.board.redraw()

    def _show(self, control: MatchControl) -> None:
        self.prepare(control)
        self._was_over = control.match.state.is_over
        self.board.seat_at(control)
        if not self.setup.is_live:
            self.setup.expire()
        self.setup.follow(control.match)
        self._board_changed()
        self._party_changed()

    def _seats_changed(self) -> None:
        self.board.update()
        self.setup.follow_people()
        self._party_changed()

    def _party_changed(self) -> None:
        self._people.follow()
        if party := self.party:
            table, proposal = party.table, party.proposal
            self._setup_sheet.offer(
                not (self.setup.is_live or table.is_watching or table.kind == CLASS)
            )
            self.screen.seat.show(party_news.own_seat(table))
            if self.session.host.has_devices:
                self._chat.follow(table)
            if proposal and not (table.is_watching or table.is_left):
                self._lift_start_screen()
                self._questions.ask_to_stop(table, proposal, self._follower.answer)
            else:
                self._questions.withdraw("stop")
        if not self._undoes_result():
            self._questions.withdraw("undo")
        self.party_changed()

    def _undoes_result(self) -> bool:
        return self.match.state.is_over and self.board.can_undo

    def _undo(self) -> None:
        if self._undoes_result():
            self._questions.ask_to_undo(self.board.undo)
        else:
            self.board.undo()

    def picture(self) -> str | None:
        return self.board.view._repr_svg_() if self.embedded else None

    def _first_control(self) -> MatchControl:
        if self._given_match is not None:
            return MatchControl(self._given_match)
        if self.embedded:
            return MatchControl(self.first_match())
        return self._follower.arrive()

    def _board_changed(self) -> None:
        self._panel_update.start(_PANEL_DELAY)
        is_over, was_over = self.match.state.is_over, self._was_over
        self._was_over = is_over
        if self.setup.is_live and has_been_played(self.match):
            self._lift_start_screen()
        self.position_changed()
        if self.embedded and is_over != was_over:
            self._update_history()
        if is_over and not was_over:
            self.game_finished()

    def rewrite(self, moves: Sequence[tuple[str, bool]]) -> None:
        """Change the past of a game for one. See `MatchControl.rewrite`."""
        control, was_over = self.board.control, self.match.state.is_over
        try:
            control.rewrite(moves)
        finally:
            control.refresh()
            self.board.update()
        if was_over and self.match.state.is_over:
            if self.embedded:
                self._update_history()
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
        game = self.match.game
        waiting = not self.setup.is_live and self.party and party_news.waiting_notice(self.party)
        self.screen.notify(stalled_text() if self.match.is_stalled else waiting, stays=True)
        self._toolbar.refresh()
        self._log.show(html.move_log(self.board.log(LOG_LINES)))
        if game is not self._ruled:
            self._ruled = game
            self._rules.show(rule_view.all_rules(game, with_link=not self.embedded))
        self._about.refresh()
        self._party_changed()

    def _hint(self) -> None:
        self.board.hint(self._show_hint)

    def _show_hint(self, words: str) -> None:
        self._panel_update.stop()
        self._update_panels()
        self.screen.notify(words)
