"""AI Space Puzzle as a series: scenario after scenario, with a partner who gets to know you."""

from collections.abc import Sequence
from typing import Any

from spacegames.app.nodes import Node
from spacegames.app.pages.game import GamePage, default_seats
from spacegames.app.panel import Event, Panel
from spacegames.app.session import Session
from spacegames.core.content import read_content
from spacegames.core.control import MatchControl
from spacegames.core.errors import ContentError
from spacegames.core.game import Game
from spacegames.core.match import Match
from spacegames.core.seeds import derive_seed
from spacegames.games.space_puzzle.board.ending import AGAIN_COMMAND, NEXT_COMMAND
from spacegames.games.space_puzzle.board.presenter import PuzzlePresenter
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.panels import cards as panels
from spacegames.games.space_puzzle.panels import memory, own_scenario
from spacegames.games.space_puzzle.rules.components import AI, CREW, PARTNERS, ROOMS
from spacegames.games.space_puzzle.rules.content import Scenario
from spacegames.games.space_puzzle.rules.game import SpacePuzzle
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.store.notes import Note

_OWN_SCENARIO = Note("space-puzzle/own-scenario", 1, dict[str, Any], {})
_OTHER_ROLE = dict(zip(PARTNERS, reversed(PARTNERS), strict=True))


class PuzzlePage(GamePage):
    def __init__(self, session: Session, name: str, match: Match | None = None) -> None:
        self._acquaintance: memory.Acquaintance | None = None
        self._panels_show: tuple[Match, bool] | None = None
        #: The seats that have yet to be shown a new scenario's mission.
        self._unbriefed: set[int | None] = set()
        super().__init__(session, name, match)

    def first_match(self) -> Match:
        game = SpacePuzzle(scenario=memory.first_unsolved(self.notes))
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

    def extra_panels(self) -> Sequence[Node]:
        self._panels_show = None
        self._scenarios = Panel(
            scenario=lambda event: self._begin(event.value),
            role=self._take_role,
            choose=self._choose,
        )
        self._partner = Panel(forget=self._forget)
        form = own_scenario.form(self._last_own_scenario())
        own = Panel(form, play=self._play_own, download=self._download_own)
        return [self._scenarios, self._partner, own]

    def party_changed(self) -> None:
        # Released addresses held these settings.
        carried = {name: self.query[name] for name in ("swap", "keep-ship") if name in self.query}
        if carried and self.board.control.seats:
            self.set_query(push=False, **dict.fromkeys(carried))
            self.keep(**carried)
        if self._panels_show:
            self._show_panels()

    def position_changed(self) -> None:
        if self.board.viewer in self._unbriefed:
            self._unbriefed.remove(self.board.viewer)
            self.board.point_at(None, Focus(panel="mission"))
        # Also for a game that ended while this tab was closed, so `game_finished` would not do.
        match, is_over = self.match, self._view.is_over
        if self._panels_show == (match, is_over):
            return
        self._panels_show = match, is_over
        self.session.guarded(self._keep_what_was_learnt)()
        self._show_panels()

    def command(self, command: str) -> None:
        game = self._view.game
        if command == NEXT_COMMAND and game.number:
            self._begin(game.number + 1)
        elif command == AGAIN_COMMAND:
            self._begin()
        else:
            super().command(command)

    @property
    def _view(self) -> PuzzleView:
        view = self.board.view
        assert isinstance(view, PuzzleView)
        return view

    def _keep_what_was_learnt(self) -> None:
        if not self._view.is_over or not self.board.control.seats:
            return
        memory.note_progress(self.notes, self.match)
        if self._acquaintance:
            self.board.presenter = PuzzlePresenter(self._acquaintance.habits_in_this_game)
            self._acquaintance.learn()

    def _show_panels(self) -> None:
        won, known = memory.progress(self.notes), self._acquaintance
        self._scenarios.show(panels.scenarios(self._view.game, self.setup.seats, won, self.kept))
        habits = known and known.habits
        self._partner.show(panels.partner(partners.describe_habits(habits)) if habits else None)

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
        self._start_with(SpacePuzzle(**options), seats, names, rotate=swaps)

    def _start_with(
        self, game: Game, seats: Sequence[str], names: Sequence[str], *, rotate: bool = False
    ) -> None:
        self.setup.game, self.setup.seats, self.setup.names = game, list(seats), list(names)
        self.start_chosen_game(rotate=rotate)

    def _take_role(self, event: Event) -> None:
        seats, names = panels.ROLES[event.value], self.setup.names
        if event.value != "people":
            # One person: the name goes with them, and so do their habits.
            names = [names[1] or names[0]] * 2
        self._start_with(self.setup.game, seats, names)

    def _choose(self, event: Event) -> None:
        self.keep(**event.values)
        self._show_panels()

    def _forget(self, _event: Event) -> None:
        if self._acquaintance:
            self._acquaintance.forget()
        self._show_panels()

    def _last_own_scenario(self) -> Scenario:
        try:
            return read_content(memory.recall(self.notes, _OWN_SCENARIO), Scenario)
        except ContentError:
            return own_scenario.BLANK

    def _play_own(self, event: Event) -> None:
        scenario = own_scenario.read(event.values)
        self._begin(scenario)
        self.notes.set(_OWN_SCENARIO, scenario.to_data())

    def _download_own(self, event: Event) -> None:
        text = own_scenario.to_toml(own_scenario.read(event.values))
        self.bridge.download("scenario.toml", text.encode())
