"""A card in which bots play many games, with a progress bar, a stop button and plots."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from markupsafe import Markup

from spacegames.analysis.simulation.seats import default_seats, whole
from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.option_fields import changed_options, option_field, with_options
from spacegames.app.pages.replay.viewer import ReplayViewer
from spacegames.app.panel import Event, Panel
from spacegames.app.session import Session
from spacegames.app.timers import Job, Timer
from spacegames.core.errors import check_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.registry import game_class, load
from spacegames.drawing.lineup import game_title, games_in_order
from spacegames.drawing.presenter import presenter_of

# pandas and matplotlib are imported where they are needed: when a run has been asked for.
if TYPE_CHECKING:
    import pandas as pd

GAME_COUNTS = (20, 100, 500, 2000)
#: A run also ends by the clock, so that a closed tab leaves no kernel busy.
TIME_LIMIT_SECONDS = 60
_REPAINT_SECONDS = 0.25
_NUMBER = re.compile(r"[0-9]{1,9}")


class _Form(Panel):
    """Chooses a game, its options, a bot for each seat, and a number of games."""

    def __init__(self, session: Session, name: str, on_start: Callable[[], object]) -> None:
        super().__init__(change=self._change, start=self._start, upload=self._upload)
        self._session, self._on_start, self.games = session, on_start, GAME_COUNTS[1]
        self._begin_with(name)

    def _begin_with(self, name: str) -> None:
        match = _between_bots(name)
        self.seats = list(match.seats)
        self._show_game(match.game)

    def _show_game(self, game: Game) -> None:
        newcomers = [presenter_of(game).default_seats[-1]] * game.seats
        self.game, self.seats = game, (self.seats + newcomers)[: game.seats]
        self._render()

    def _change(self, event: Event) -> None:
        values, game = event.values, self.game
        games = values.get("games", str(self.games))
        check_choice(_("games"), games, map(str, GAME_COUNTS))
        self.games = int(games)
        if (name := values.get("game", game.name)) != game.name:
            self._begin_with(name)
            return
        self.seats = [values.get(f"seat-{seat}", was) for seat, was in enumerate(self.seats)]
        try:
            game = with_options(game, changed_options(game, values))
        finally:
            self._show_game(game)

    def _upload(self, event: Event) -> None:
        self._show_game(with_options(self.game, {event.value: event.data}))
        self._session.tell(_("{filename} is in order.").format(filename=event.filename), "news")

    def _start(self, event: Event) -> None:
        self._change(event)
        self._on_start()

    def _render(self) -> None:
        presenter = presenter_of(self.game)
        titles = [(game_title(name), name) for name in _games_with_bots()]
        settings = {
            kind: [
                option_field(self.game, s) for s in presenter.settings(self.game) if s.kind == kind
            ]
            for kind in ("choice", "switch", "file")
        }
        counts = [(str(count), count) for count in GAME_COUNTS]
        fields = html.grid(
            html.select(_("Game"), "game", titles, self.game.name),
            settings["choice"],
            [self._seat(seat) for seat in range(self.game.seats)],
            html.select(_("Number of games"), "games", counts, self.games),
            cell=220,
        )
        more = settings["switch"] + settings["file"]
        self.show(
            html.form(
                fields,
                bool(more) and html.row(more),
                html.row(html.submit(_("Start the simulation"))),
                on_submit="start",
                on_change="change",
            )
        )

    def _seat(self, seat: int) -> Markup:
        choices = presenter_of(self.game).bot_choices(self.game, seat)
        if self.seats[seat] not in [name for _label, name in choices]:
            self.seats[seat] = choices[0][1]
        label = self.game.seat_name(seat) if self.game.seats > 1 else _("Bot")
        return html.select(label, f"seat-{seat}", choices, self.seats[seat])


def _games_with_bots() -> list[str]:
    return [name for name in games_in_order() if game_class(name).bot_names]


def _between_bots(name: str) -> Match:
    game = load(name)
    # In a solo game, only the strongest bot has a chance worth plotting.
    return Match(game, game.bot_names[-1:] if game.seats == 1 else default_seats(game))


@dataclass
class _Run:
    game: Game
    seats: tuple[str, ...]
    games: int
    seed: int
    done: int = 0
    is_stopped: bool = False

    def is_set(self) -> bool:
        """What `simulate` asks of its `stop`."""
        return self.is_stopped

    @property
    def rotates(self) -> bool:
        """Rivals change seats; partners keep their roles."""
        offers = [presenter_of(self.game).bot_choices(self.game, s) for s in range(self.game.seats)]
        return len(set(self.seats)) > 1 and all(offer == offers[0] for offer in offers)


class Simulator(Node):
    """It stands in `page`, and opens on `game`. `table` holds the rows of its last run."""

    def __init__(self, page: Page, game: str | None = None) -> None:
        self.table: pd.DataFrame | None = None
        self._page = page
        self._run: _Run | None = None
        self._runs = 0
        self._job = Job(page.session, self)
        self._progress = Timer(page.session, self, self._paint_progress)
        self.form = _Form(page.session, game or _games_with_bots()[0], self._start)
        # Apart from the bar, or a tap could fall between two of its repaints.
        self.controls = Panel(stop=lambda _event: self._stop())
        self.status = Panel()
        self.results = Panel(download=self._send_rows, watch=self._watch)
        self.screen = Node("sg-stack sg-hidden")
        intro = html.stack(
            html.tag("h2", _("Let the robots play")),
            html.muted(_("Choose who plays, and see how often each of them wins.")),
        )
        parts = [Panel(intro), self.form, self.status, self.controls, self.results, self.screen]
        super().__init__("sg-card sg-simulation", *parts)

    def close(self) -> None:
        self._stop()
        super().close()

    def _start(self) -> None:
        self._stop()
        form, session = self.form, self._page.session
        self._run = run = _Run(form.game, tuple(form.seats), form.games, self._runs)
        self._runs, self._game = self._runs + 1, form.game
        self.table = None
        self.results.show()
        self._put_on_screen()
        self.controls.show(html.button(_("Stop"), "stop"))
        self._paint_progress()
        self._job.start(
            lambda: self._play(run),
            lambda result: self._finish(*result),
            lambda problem: self._finish(None, html.note(session.explain(problem), kind="problem")),
        )

    def _stop(self) -> None:
        if self._run:
            self._run.is_stopped = True

    def _play(self, run: _Run) -> tuple[pd.DataFrame, Markup]:
        from spacegames.analysis.simulation.running import simulate

        now = self._page.session.now
        deadline = now() + TIME_LIMIT_SECONDS

        def note_progress(done: int, _total: int) -> None:
            run.done = done
            if now() > deadline:
                run.is_stopped = True

        # One core, so that the server keeps the others for people who are playing.
        table = simulate(
            *(run.game, run.seats, run.games, run.seed),
            workers=1,
            rotate=run.rotates,
            progress=note_progress,
            stop=run,
        )
        return table, self._report(run, table, now() > deadline)

    def _paint_progress(self) -> None:
        if run := self._run:
            words = _("{done} of {total} games played").format(done=run.done, total=run.games)
            bar = html.tag("progress", value=run.done, max=run.games, aria_label=words)
            self.status.show(bar, html.muted(words))
            self._progress.start(_REPAINT_SECONDS)

    def _finish(self, table: pd.DataFrame | None, report: Markup) -> None:
        self._run, self.table = None, table
        self.status.show()
        self.controls.show()
        self.results.show(report)

    def _report(self, run: _Run, table: pd.DataFrame, is_late: bool) -> Markup:
        from spacegames.analysis.simulation.summary import summarise
        from spacegames.app.pages.results.simulation_charts import charts

        summary = summarise([table])
        if summary is None:
            return html.note(_("Stopped before the first game was over."))
        early = _("Stopped after {done} of {total} games.").format(done=len(table), total=run.games)
        if is_late:
            early += " " + _("A simulation here runs for one minute at most.")
        stand_ins = presenter_of(run.game).stand_ins(run.game)
        return html.stack(
            len(table) < run.games and html.note(early),
            html.tag("p", html.tag("b", summary.sentence()), role="status"),
            html.grid(charts(run.game, table, summary), cell=320),
            html.muted(
                _("The pale blue bars show how far luck alone could have moved a result."),
                run.rotates and " " + _("The robots took turns in every seat."),
                " " + _("Seed: {seed}.").format(seed=run.seed),
            ),
            bool(stand_ins) and html.note(stand_ins),
            html.form(
                html.row(
                    html.field(_("Game number"), "number", 1, "number", min=1, max=len(table)),
                    html.submit(_("Watch this game"), style="plain"),
                    html.button(_("Download as CSV"), "download", symbol="download"),
                ),
                on_submit="watch",
            ),
        )

    def _send_rows(self, _event: Event) -> None:
        from spacegames.analysis.history.export import simulation_csv

        if self.table is not None:
            self._page.bridge.download("simulation.csv", simulation_csv(self.table, self._game))

    def _watch(self, event: Event) -> None:
        from spacegames.analysis.simulation.replays import simulated_match

        if self.table is not None:
            text = event.values["number"]
            number = whole(
                _("Game number"), int(text) if _NUMBER.fullmatch(text) else text, len(self.table)
            )
            self._put_on_screen(
                ReplayViewer(self._page, simulated_match(self.table, number - 1), inline=True)
            )

    def _put_on_screen(self, *viewer: ReplayViewer) -> None:
        self.screen.children = viewer
        self.screen.set_class("sg-hidden", not viewer)
