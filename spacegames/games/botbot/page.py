"""The companion's page: the game page, with corrections, advice, challenges and a memory."""

from collections.abc import Callable, Mapping, Sequence

from spacegames.app import html
from spacegames.app.menu import can_chart
from spacegames.app.pages.game import GamePage
from spacegames.app.pages.option_fields import option_field
from spacegames.app.panel import Panel
from spacegames.app.play_screen import Sheet
from spacegames.app.routes import address_of
from spacegames.app.session import Session
from spacegames.app.timers import Timer
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.games.botbot.board import words
from spacegames.games.botbot.board.extras import LEVEL_COMMAND, SHEET_COMMAND, Extras
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.advice import Advice
from spacegames.games.botbot.panels.checklist import Checklist
from spacegames.games.botbot.panels.corrections import Corrections
from spacegames.games.botbot.panels.own_levels import level_setting, own_levels
from spacegames.games.botbot.panels.redo import Redo
from spacegames.games.botbot.panels.remembered import RememberedCards
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.challenges import challenge_label
from spacegames.games.botbot.rules.content import stand_in_model
from spacegames.games.botbot.rules.game import Companion
from spacegames.games.botbot.rules.levels import PRINTED_LEVELS, Level, level_of
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.games.botbot.rules.state import CompanionState
from spacegames.store.database import default_store
from spacegames.store.notes import Notes

#: The sheets wait this long for the board.
_SHEET_DELAY = 0.05


def _companion(game: Game) -> Companion:
    assert isinstance(game, Companion)
    return game


class CompanionPage(GamePage):
    opens_on_start_screen = False
    own_options = ("difficulty",)

    def __init__(self, session: Session, name: str, match: Match | None = None) -> None:
        self._level: Level | None = None
        #: The game whose order cards were last remembered: its seed, and its Botbot then.
        self._noted: dict[int, Botbot] = {}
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

    @property
    def _state(self) -> CompanionState:
        assert isinstance(self.match.state, CompanionState)
        return self.match.state

    def start_choices(self) -> object:
        return [option_field(self.setup.game, level_setting(self.notes)), self.setup.players()]

    def extra_sheets(self) -> Sequence[Sheet]:
        self.checklist, self._met = Checklist(self.notes, is_open=True), Panel()
        self.corrections, self.advice = Corrections(self), Advice(self, self._show_extras)
        self.remembered = RememberedCards(self.notes, self._show_extras)
        self._levels = Panel(level=lambda event: self._choose_level(event.value))
        self._level_sheet = Sheet("levels", _("Your own levels"), self._levels, symbol="settings")
        self._sheet_update = Timer(self.session, self, self._update_sheets)
        self._redo = Redo(None if self.embedded else self.notes)
        # A notebook's call may have brought cards that are not the visitor's.
        table = _companion(self.match.game).table
        self._given_cards = {
            key: tuple(
                card for card in table.own_cards(*key) if self.embedded and card not in cards
            )
            for key, cards in self.remembered.cards.items()
        }
        curves = html.link_button(_("How hard is Botbot?"), address_of("difficulty"))
        more = Panel(can_chart() and not self.embedded and curves)
        return [
            Sheet(
                "correct", _("Correct an entry"), self.corrections,
                symbol="edit", in_bar="always", label=_("Correct"),
            ),
            Sheet("advice", _("Advice"), self.advice, more, symbol="hint"),
            self._level_sheet,
            Sheet("challenges", _("Challenges"), self._met, self.checklist, symbol="star"),
            Sheet("cards", _("Remembered cards"), self.remembered),
        ]  # fmt: skip

    def extra_tools(self) -> object:
        redo = html.button(_("Redo"), "redo", symbol="redo", disabled=not self._redo.is_possible)
        return not self.match.state.is_over and redo

    def tool_handlers(self) -> Mapping[str, Callable[[], object]]:
        return {"redo": self.redo}

    def redo(self) -> None:
        if self._redo.is_possible:
            self.rewrite(self._redo.moves())

    def command(self, command: str) -> None:
        if command.startswith(SHEET_COMMAND):
            self.screen.open_sheet(command.removeprefix(SHEET_COMMAND))
        elif command.startswith(LEVEL_COMMAND):
            self._choose_level(command.removeprefix(LEVEL_COMMAND))
        else:
            super().command(command)

    def position_changed(self) -> None:
        state, seed = self._state, self.match.seed
        self._redo.follow(self.match)
        if state.is_over != self._showed_end:
            self._showed_end = state.is_over
            self.checklist.refresh()
        if state.botbot.level != self._level:
            self._level = state.botbot.level
            self._offer_level_again()
        before = self._noted.get(seed)
        is_news = not before or memory.cards_shown(before) != memory.cards_shown(state.botbot)
        if self.board.control.seats and is_news:
            self._noted = {seed: state.botbot}
            memory.note_orders(self.notes, seed, state, before or state.botbot)
            self.remembered.refresh()
        self.advice.follow()
        self._show_extras()
        self._sheet_update.start(_SHEET_DELAY)

    def game_finished(self) -> None:
        # A notebook's game enters the history only after `position_changed`.
        self.checklist.refresh()

    def _offer_level_again(self) -> None:
        """The level chosen on the board is also the next game's."""
        chosen = self.setup.game
        if level_of(chosen.options["difficulty"]) != self._level:
            game = Companion(**{**chosen.options, **chosen.content, "difficulty": self._level})
            self.setup.follow(Match(game, names=self.setup.names))

    def _show_extras(self) -> None:
        state, remembered = self._state, self.remembered.cards
        cards = {key: (*given, *remembered[key]) for key, given in self._given_cards.items()}
        extras = Extras(cards, self.advice.is_on, state.botbot, self.advice.losses)
        shown, self.board.extras = self.board.extras, extras
        if not isinstance(shown, Extras) or shown.seen_in(state) != extras.seen_in(state):
            self.board.redraw()

    def _update_sheets(self) -> None:
        self.corrections.follow()
        met = [html.tag("li", challenge_label(name)) for name in self._state.challenges]
        self._met.show(met and [html.tag("h3", _("Met in this game")), html.tag("ul", met)])
        self._level_sheet.offer(self._state.phase == "setup")
        if self._level_sheet.is_offered:
            buttons = [
                html.button(
                    html.join(
                        html.tag("span", difficulty_name(level.name)),
                        html.tag("small", words.level_summary(level)),
                    ),
                    "level", level.name, data_line=True,
                    style="primary" if level == self._level else "plain",
                )
                for level in own_levels(self.notes)
            ]  # fmt: skip
            none = html.muted(_("You have made no level of your own yet."))
            make = html.link_button(_("Make a level"), address_of("difficulty"), symbol="new")
            can_make = can_chart() and not self.embedded
            self._levels.show(html.stack(buttons or none, can_make and make))

    def _choose_level(self, name: str) -> None:
        """A house rule is part of a game's set-up, so it takes a new one."""
        state = self._state
        levels = {level.name: level for level in own_levels(self.notes)} | PRINTED_LEVELS
        if state.phase == "setup" and name in levels:
            game = Companion(
                **{**state.game.options, **state.game.content, "difficulty": levels[name]}
            )
            match = self.new_match(game, self.match.seats, self.match.names)
            if state.character:
                match.play(f"character {state.character}")
            self.start(match)
