"""AI Space Puzzle as a series: scenario after scenario, with a partner who gets to know you."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from spacegames.app import html
from spacegames.app.pages.game import GamePage, default_seats
from spacegames.app.pages.known_players import LINEUP_NOTE
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import Sheet, sheet_button
from spacegames.app.session import Session
from spacegames.core.content import read_content
from spacegames.core.control import MatchControl
from spacegames.core.errors import ContentError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, Match
from spacegames.core.seeds import derive_seed
from spacegames.games.space_puzzle.board.debrief import MEANT_COMMAND
from spacegames.games.space_puzzle.board.ending import AGAIN_COMMAND, NEXT_COMMAND
from spacegames.games.space_puzzle.board.presenter import PuzzlePresenter
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.panels import cards as panels
from spacegames.games.space_puzzle.panels import memory
from spacegames.games.space_puzzle.panels.book import OWN_PREFIX, Book
from spacegames.games.space_puzzle.panels.book_sheet import BookSheet
from spacegames.games.space_puzzle.panels.meaning import MeaningSheet
from spacegames.games.space_puzzle.rules.components import AI, CREW, PARTNERS, ROOMS
from spacegames.games.space_puzzle.rules.content import Scenario, number_of
from spacegames.games.space_puzzle.rules.game import SpacePuzzle
from spacegames.games.space_puzzle.rules.state import PuzzleView

_OTHER_ROLE = dict(zip(PARTNERS, reversed(PARTNERS), strict=True))


class PuzzlePage(GamePage):
    own_options = ("scenario",)

    def __init__(self, session: Session, name: str, match: Match | None = None) -> None:
        self._acquaintance: memory.Acquaintance | None = None
        self._panels_show: tuple[Match, bool] | None = None
        #: The seats that have yet to be shown a new scenario's mission.
        self._unbriefed: set[int | None] = set()
        self._lists_campaign = False
        self._series_shown: dict[str, str] = {}
        super().__init__(session, name, match)

    def first_match(self) -> Match:
        game = SpacePuzzle(scenario=memory.first_unsolved(self.notes))
        last = memory.recall(self.notes, LINEUP_NOTE, self.game_name)
        if tuple(last.seats) in panels.ROLES.values():
            return Match(game, last.seats, names=last.names)
        return Match(game, default_seats(game))

    def new_match(self, game: Game, seats: Sequence[str], names: Sequence[str]) -> Match:
        ship = self._view.ship
        kept = ship if "keep-ship" in self.kept and len(ship) == len(ROOMS) else None
        options: dict[str, Any] = {**game.options, **game.content, "ship": kept}
        return Match(SpacePuzzle(**options), seats, names=names)

    def prepare(self, control: MatchControl) -> None:
        match, seat = control.match, memory.partner_seat(control.match)
        former = self._panels_show and self._panels_show[0].game
        self._unbriefed = {AI, CREW} if former and former.content != match.game.content else set()
        self._acquaintance = None
        if seat is None or 1 - seat not in control.seats:
            return
        self._acquaintance = memory.Acquaintance(self.notes, match, seat)
        if habits := self._acquaintance.habits:
            seed = derive_seed(match.seed, "bot", seat)
            try:
                control.seat_bot(
                    seat, partners.make_partner(match.game, PARTNERS[seat], seed, habits)
                )
            except ContentError as problem:
                # The game goes on with a partner who starts afresh; the note stays as it is.
                self._acquaintance = None
                self.session.tell(str(problem), "problem")

    def start_choices(self) -> object:
        game, table = self.setup.game, self.table
        assert isinstance(game, SpacePuzzle)
        own = self._book.entries() if self._lists_campaign else []
        return html.join(
            panels.scenarios(game, memory.progress(self.notes), own, is_open=self._lists_campaign),
            panels.roles(self.setup.seats, is_fixed=bool(table and not table.is_host)),
            self.setup.players(robots=False),
        )

    def more_choices(self) -> object:
        self._series_shown = dict(self.kept)
        return html.join(
            panels.series(self.kept), sheet_button(_("Your own scenarios"), "book", "edit")
        )

    def start_handlers(self) -> Mapping[str, Callable[[Event], object]]:
        return {
            "role": self._choose_role,
            "campaign": self._fold_campaign,
            "scenario": self._choose_scenario,
            "upload": self._choose_file,
            "change": self._choose_series,
        }

    def party_changed(self) -> None:
        # Released addresses held these settings.
        carried = {name: self.query[name] for name in ("swap", "keep-ship") if name in self.query}
        if carried and self.board.control.seats:
            self.set_query(push=False, **dict.fromkeys(carried))
            self.keep(**carried)
        if self._panels_show and self.kept != self._series_shown:
            self.setup.render()

    def extra_sheets(self) -> Sequence[Sheet]:
        self._panels_show = None
        self._partner = Panel(forget=self._forget)
        title = _("What your partner has learnt")
        self._partner_sheet = Sheet("partner", title, self._partner, symbol="hint")
        self._book_sheet = BookSheet(self, self._book, self._begin, self.setup.render)
        self._meaning = MeaningSheet(self._show_panels)
        return [self._book_sheet, self._partner_sheet, self._meaning]

    def position_changed(self) -> None:
        self._follow_with_guide()
        if self.board.viewer in self._unbriefed:
            self._unbriefed.remove(self.board.viewer)
            self.board.point_at(None, Focus(panel="mission"))
        # Also for a game that ended while this tab was closed, so `game_finished` would not do.
        match, is_over = self.match, self._view.is_over
        if self._panels_show == (match, is_over):
            return
        self._panels_show = match, is_over
        self._meaning.clear()
        self.session.guarded(self._keep_what_was_learnt)()
        self._show_panels()

    def command(self, command: str) -> None:
        game = self._view.game
        if command == NEXT_COMMAND and game.number:
            self._begin(game.number + 1)
        elif command == AGAIN_COMMAND:
            self._begin()
        elif command.startswith(MEANT_COMMAND):
            self._ask_for_meaning(int(command.removeprefix(MEANT_COMMAND)))
        else:
            super().command(command)

    def _ask_for_meaning(self, index: int) -> None:
        if self._acquaintance is None:
            self.session.tell(_("Only the player who laid these tiles can say that."))
            return
        self._meaning.ask(self._acquaintance, self._view, index)
        self.screen.open_sheet(self._meaning.name)

    @property
    def _view(self) -> PuzzleView:
        view = self.board.view
        assert isinstance(view, PuzzleView)
        return view

    @cached_property
    def _book(self) -> Book:
        return Book(self.notes)

    def _follow_with_guide(self) -> None:
        if not self.embedded:
            view = self._view
            role = None if view.seat is None else f"{self.game_name}/{PARTNERS[view.seat]}"
            self.guide.follow(role, is_past=bool(view.past) or view.is_over)

    def _keep_what_was_learnt(self) -> None:
        if not self._view.is_over or not self.board.control.seats:
            return
        memory.note_progress(self.notes, self.match)
        self._book.note_progress(self.match)
        self._book_sheet.show_list()
        self.setup.render()
        if self._acquaintance:
            self.board.presenter = PuzzlePresenter(self._acquaintance.habits_in_this_game)
            self._acquaintance.learn()

    def _show_panels(self) -> None:
        habits = self._acquaintance and self._acquaintance.habits
        self._partner.show(panels.partner(partners.describe_habits(habits)) if habits else None)
        self._partner_sheet.offer(bool(habits))

    def _begin(self, scenario: int | str | Scenario | None = None) -> None:
        """Another game with the form's players and options; without `scenario`, the same one."""
        chosen, seats, names = self.setup.game, self.setup.seats, self.setup.names
        assert isinstance(chosen, SpacePuzzle)
        game = self._view.game
        same = {**game.overrides, **game.content} if scenario is None else {"scenario": scenario}
        options: dict[str, Any] = {"hard": chosen.hard, "face_to_face": chosen.face_to_face, **same}
        swaps = "swap" in self.kept and self._view.is_over
        if swaps:
            seats, names = [_OTHER_ROLE.get(seat, seat) for seat in reversed(seats)], names[::-1]
        self.setup.game, self.setup.seats, self.setup.names = SpacePuzzle(**options), seats, names
        self.start_chosen_game(rotate=swaps)

    def _choose_role(self, event: Event) -> None:
        if self.table and not self.table.is_host:
            return
        seats, names = panels.ROLES[event.value], self.setup.names
        if event.value != "people":
            # One person: the name goes with them, and so do their habits.
            name = names[CREW] or names[AI]
            names = [name if seat == HUMAN else "" for seat in seats]
        self.setup.choose(seats=seats, names=names)

    def _fold_campaign(self, _event: Event) -> None:
        self._lists_campaign = not self._lists_campaign

    def _choose_scenario(self, event: Event) -> None:
        is_own = event.value.startswith(OWN_PREFIX)
        self._choose(self._book.find(event.value).scenario if is_own else event.value)

    def _choose_file(self, event: Event) -> None:
        scenario = read_content(event.data, Scenario)
        self._choose(scenario if number_of(scenario) else self._book.keep(scenario))
        self._book_sheet.show_list()
        self.session.tell(_("{filename} is in order.").format(filename=event.filename), "news")

    def _choose(self, scenario: str | Scenario) -> None:
        chosen = self.setup.game
        assert isinstance(chosen, SpacePuzzle)
        self._lists_campaign = False
        self.setup.choose(
            SpacePuzzle(scenario=scenario, hard=chosen.hard, face_to_face=chosen.face_to_face)
        )

    def _choose_series(self, event: Event) -> None:
        """Only what was switched here, lest it undo what another device has just switched."""
        values, shown = event.values, self._series_shown
        names = [n for n in panels.SERIES if n in values and bool(values[n]) != (n in shown)]
        if names:
            self.keep(**{name: values[name] for name in names})

    def _forget(self, _event: Event) -> None:
        if self._acquaintance:
            self._acquaintance.forget()
        self.screen.close_sheet()
        self._show_panels()
