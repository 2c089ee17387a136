"""Any match, to watch again move by move, in a notebook and in the app."""

from collections.abc import Callable, Hashable, Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.board import RECENT_STEPS
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages import rule_view
from spacegames.app.pages.game import LOG_LINES
from spacegames.app.pages.replay.coach import CoachPanel
from spacegames.app.pages.replay.tape import Tape
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import PlayScreen, Sheet
from spacegames.app.routes import address_of, game_page
from spacegames.app.stage import Stage
from spacegames.app.timers import Timer
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.registry import offered
from spacegames.core.state import Action, View
from spacegames.drawing.kit import RULE_COMMAND
from spacegames.drawing.narration import display_names, log_lines
from spacegames.drawing.presenter import UiState, presenter_of
from spacegames.drawing.scene import Intent
from spacegames.store.plays import saved_game
from spacegames.store.tables import Table
from spacegames.teaching.coach.review import TurningPoint

STEP_SECONDS = 0.9
_ADVICE_SECONDS = 2.5
_TOLD_AT_ONCE = 4


class ReplayViewer(Node):
    """A board with a slider, inside `page`.

    `move` counts the actions of `match.history` that lie before the position shown.
    """

    def __init__(
        self,
        page: Page,
        match: Match,
        *,
        move: int | None = None,
        seat: int | None = None,
        inline: bool = False,
        show_live: Callable[[Match], object] | None = None,
    ) -> None:
        """`show_live` gets the match that is played on from here."""
        self._page, self._show_live = page, show_live
        self.presenter = presenter_of(match.game)
        self.tape = Tape(match, _usual_seat(match) if seat is None else seat)
        self.match = self.tape.match
        self.move = self.tape.stops[0] if move is None else self.tape.checked(move)
        #: Each is called after the move or the seat has changed.
        self.listeners: list[Callable[[], object]] = []
        #: A suggested turn, and how many of its actions have been shown already.
        self._line: tuple[Action, ...] = ()
        self._ahead = 0
        self._advisor = Timer(page.session, self, self._advise_on)
        self._focus: Hashable = None
        self._player = Timer(page.session, self, self._play_next)
        self.stage = Stage(page.session, self._take, self._draw, self.presenter.title())
        self.slider = Panel(slide=self._slide, go=self._go)
        self._controls = Panel(go=self._go, toggle=self._toggle)
        self._caption = Panel(advice=self._next_advice)
        self._choices = Panel(
            seat=self._change_seat, play_on=self._play_on, save=self._save, teach=self._teach
        )
        self._log, self._below = Panel(), Node("sg-stack")
        #: For panels with buttons that lead away, at the start of the bar.
        self.exits = Node("sg-tools")
        self.coach: CoachPanel | None = None
        if self.match.state.is_over and offered(match.game, "ADVISER"):
            self.coach = CoachPanel(page.session, self.match, self.tape.seat, self._show_advice)
            self.coach.on_review = self._update_panels
        self.screen = PlayScreen(
            page.session,
            _("Replay of {game}").format(game=self.presenter.title()),
            self.stage,
            Node("sg-tools", self.exits, self._controls),
            self._sheets(),
            dock=Node("sg-replay-controls", self._caption, self.slider),
            resting="coach" if self.coach else "log",
            inline=inline,
        )
        super().__init__("sg-replay", self.screen, self._below)
        self._draw(cut=True)
        self._update_panels()

    def _sheets(self) -> list[Sheet]:
        self._more = Sheet(
            "more",
            _("Play on or save"),
            self._choices,
            symbol="play",
            in_bar="roomy",
            label=_("Play on"),
        )
        log = Sheet(
            "log", _("What happened"), self._log, symbol="log", in_bar="roomy", label=_("Moves")
        )
        if self.coach is None:
            return [self._more, log]
        return [
            Sheet("coach", _("Coach"), self.coach, symbol="hint", in_bar="always"),
            self._more,
            log,
        ]

    @property
    def view(self) -> View:
        return self.tape.state_at(self.move).view(self.tape.seat)

    def go_to(self, move: int, *, hint: Action | None = None) -> None:
        """Show the position before `match.history[move]`, pointing out `hint` on the board."""
        self._player.stop()
        self._show(self.tape.checked(move), (hint,) if hint else ())

    def watch_as(self, seat: int | None) -> None:
        """Show what `seat` saw; None is a spectator."""
        self.tape.watch_as(seat)
        self._show(self.move)

    def add_panel(self, widget: Node, *, wide: bool = False) -> None:
        """Put a widget into the sheet for playing on, or with `wide` under the whole viewer."""
        if wide:
            self._below.children = [*self._below.children, widget]
        else:
            self._more.body.children = [*self._more.body.children, widget]

    def play_on(self, seat: int | None = None) -> Match:
        """A new match from the position shown, in which a person takes over `seat` as well."""
        if self.tape.state_at(self.move).is_over:
            raise SpacegamesError(_("The game is over here. Go back a few steps to play on."))
        return self.tape.branch(self.move, seat)

    def _show_advice(self, seat: int, move: int, line: tuple[Action, ...]) -> None:
        self.tape.watch_as(seat)
        self._player.stop()
        self._show(move, line)
        self.screen.close_sheet()

    def _advise_on(self) -> None:
        self._ahead += 1
        self._point_out()
        self._draw()

    def _point_out(self) -> None:
        hint, *then = self._line[self._ahead :] or (None,)
        self._focus = hint and self.presenter.hint_focus(self._shown_view(), hint, None)
        if then and not self.presenter.draws_whole_turns:
            self._advisor.start(_ADVICE_SECONDS)
        else:
            self._advisor.stop()

    def _shown_view(self) -> View:
        state = self.tape.state_at(self.move)
        for action in self._line[: self._ahead]:
            state = state.apply(action)
        return state.view(self.tape.seat)

    def _next_advice(self, _event: Event) -> None:
        assert self.coach is not None
        points = sorted(enumerate(self._points()), key=lambda entry: entry[1].move)
        is_shown = self._advice() is not None
        later = [entry for entry in points if entry[1].move >= self.move + is_shown]
        self.coach.handlers["show"](Event(str((later or points)[0][0])))

    def _points(self) -> Sequence[TurningPoint]:
        review = getattr(self.coach, "review", None)
        return review.turning_points if review else ()

    def _advice(self) -> TurningPoint | None:
        """What the coach says of the position shown."""
        return next((point for point in self._points() if point.move == self.move), None)

    def _ui(self) -> UiState:
        match = self.match
        return UiState(
            layout=self.stage.layout,
            narrow=self.stage.narrow,
            focus=self._focus,
            hint=self._line[self._ahead] if self._line else None,
            then=self._line[self._ahead + 1 :],
            recent=tuple(self.tape.steps(self.move, RECENT_STEPS)),
            names=display_names(match.game, match.seats, match.names),
            bots=tuple(seat for seat in range(match.game.seats) if not match.is_human(seat)),
        )

    def _show(self, move: int, line: tuple[Action, ...] = ()) -> None:
        is_next = move > self.move and move == self.tape.following(self.move)
        since, self.move, self._line, self._ahead = self.move, move, line, 0
        self._point_out()
        self._draw(since if is_next else None, cut=not is_next)
        self._update_panels()
        for listener in self.listeners:
            listener()

    def _draw(self, since: int | None = None, *, cut: bool = False) -> None:
        view, ui, presenter = self._shown_view(), self._ui(), self.presenter
        steps = [] if since is None else self.tape.steps(self.move, _TOLD_AT_ONCE, since)
        self.stage.show(
            presenter.scene(view, ui),
            presenter.describe(view, ui),
            news=self._told(ui),
            effects=[effect for step in steps if (effect := presenter.effect(step, ui))],
            cut=cut,
        )

    def _told(self, ui: UiState) -> str:
        """What led to this position, in words."""
        if self.move <= self.tape.stops[0] < self.tape.length:
            return _("The game begins.")
        steps = self.tape.steps(self.move, RECENT_STEPS, self.tape.preceding(self.move))
        lines = [line for step in steps if (line := self.presenter.narrate(step, ui))]
        latest = lines[-_TOLD_AT_ONCE:]
        return " ".join(latest or log_lines(self.tape.wound_to(self.move), self.tape.seat, ui, 1))

    def _update_panels(self) -> None:
        tape, ui = self.tape, self._ui()
        stop, last = tape.stop_of(self.move), len(tape.stops) - 1
        count = _("Step {number} of {last}").format(number=stop, last=last)
        self.slider.show(
            _control("first", _("To the start"), "go"),
            html.slider(_("Step"), "slide", stop, 0, last, is_labelled=False, aria_valuetext=count),
            _control("last", _("To the end"), "go"),
            html.tag("span", f"{stop} / {last}", class_="sg-muted", title=count),
        )
        playing = self._player.is_pending
        self._controls.show(
            _control("previous", _("One step back"), "go"),
            _control(
                "pause" if playing else "play", _("Pause") if playing else _("Watch"), "toggle"
            ),
            _control("next", _("One step on"), "go"),
        )
        advice = self._advice()
        words = [html.tag("b", _("Coach"), ": "), advice.text] if advice else self._told(ui)
        self._caption.show(
            html.tag("p", words, class_="sg-replay-told", data_advice=bool(advice)),
            bool(self._points()) and html.button(_("Next tip"), "advice"),
        )
        self._choices.show(self._seat_and_branch(ui))
        lines = log_lines(tape.wound_to(self.move), tape.seat, ui, LOG_LINES)
        self._log.show(html.move_log(lines))

    def _seat_and_branch(self, ui: UiState) -> Markup:
        match, is_over = self.match, self.view.is_over
        views: list[tuple[str, object]] = [(name, seat) for seat, name in enumerate(ui.names)]
        views.append((_("A spectator"), None))
        seen_by = html.select(_("As seen by"), "seat", views, self.tape.seat, data_action="seat")
        if len(ui.bots) < match.game.seats:
            offers: list[tuple[str, object]] = [(_("Play on from here"), "")]
        elif match.game.seats == 1:
            offers = [(_("Play on from here"), 0)]
        else:
            label = _("Play on from here as {name}")
            offers = [(label.format(name=name), seat) for seat, name in enumerate(ui.names)]
        return html.card(
            None,
            match.game.has_secrets and seen_by,
            [html.button(text, "play_on", seat, disabled=is_over) for text, seat in offers],
            bool(match.start)
            and html.button(_("Make this an exercise"), "teach", symbol="edit", disabled=is_over),
            bool(match.start) and html.button(_("Download this game"), "save", symbol="download"),
        )

    def _teach(self, _event: Event) -> None:
        from spacegames.app.pages.editor.routes import from_replay

        from_replay(self._page, self.match, self.move)

    def _take(self, intent: Intent) -> None:
        """Taps may look around, but change nothing."""
        if intent.command and intent.command.startswith(RULE_COMMAND):
            rule = intent.command.removeprefix(RULE_COMMAND)
            with_link = not self._page.embedded
            self._page.bridge.show_dialog(
                rule_view.one_rule(self.match.game, rule, with_link=with_link)
            )
        elif intent.command and not self._page.embedded:
            self._page.session.go(address_of(self.match.game.name))
        elif intent.command or intent.actions:
            self._page.session.tell(
                _("This is a replay. Choose a step, then play on from there."), "news"
            )
        else:
            self._focus = intent.focus
            self._draw()

    def _slide(self, event: Event) -> None:
        self.go_to(self.tape.stops[min(int(event.value), len(self.tape.stops) - 1)])

    def _go(self, event: Event) -> None:
        tape = self.tape
        targets = {
            "first": tape.stops[0],
            "previous": tape.preceding(self.move),
            "next": tape.following(self.move),
        }
        self.go_to(targets.get(event.value, tape.length))

    def _toggle(self, _event: Event) -> None:
        if self._player.is_pending:
            self._player.stop()
            self._update_panels()
        elif self.move == self.tape.length:
            self._player.start(STEP_SECONDS)
            self._show(self.tape.stops[0])
        else:
            self._play_next()

    def _play_next(self) -> None:
        move = self.tape.following(self.move)
        if move < self.tape.length:
            self._player.start(STEP_SECONDS)
        self._show(move)
        if self._player.is_pending:
            self._player.start(max(STEP_SECONDS, self.stage.seconds_left() + 0.3))

    def _change_seat(self, event: Event) -> None:
        self.watch_as(int(event.value) if event.value.isdecimal() else None)

    def _play_on(self, event: Event) -> None:
        match = self.play_on(int(event.value) if event.value else None)
        self.go_to(self.move)
        page = self._page
        if self._show_live:
            self._show_live(match)
        elif page.embedded:
            self.add_panel(live_page(page, match), wide=True)
        else:
            table = Table.create(page.store, match, page.visitor.id)
            page.session.go(address_of(match.game.name, table=table.token))

    def _save(self, _event: Event) -> None:
        record = saved_game(self._page.store, self.match)
        self._page.bridge.download(f"{self.match.game.name}.json", record)


def live_page(within: Page, match: Match) -> Page:
    page = game_page(within.session, match.game.name, match)
    page.rebuild()
    return page


def _usual_seat(match: Match) -> int:
    """The first person's."""
    return next((seat for seat in range(match.game.seats) if match.is_human(seat)), 0)


def _control(symbol: str, label: str, action: str) -> Markup:
    return html.button(
        html.icon(symbol),
        action,
        # Play and pause are one button, which keeps the keyboard's focus.
        symbol if action == "go" else "",
        style="plain" if action == "go" else "primary",
        aria_label=label,
        title=label,
    )
