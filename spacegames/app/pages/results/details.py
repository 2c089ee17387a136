"""What needs every chosen game to be read: charts, and the games' own additions."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from markupsafe import Markup

from spacegames.analysis.history.rows import Rows
from spacegames.app import html
from spacegames.app.menu import can_chart
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.panel import Panel
from spacegames.app.timers import Job, Timer
from spacegames.core.i18n import _
from spacegames.core.registry import games_with, offered

#: More games than this are read only when somebody asks.
MOST_GAMES_UNASKED = 200
#: Plots take a moment, so the list goes out first, and typing a date does not queue them up.
_DELAY = 0.25


class Details(Node):
    def __init__(self, page: Page) -> None:
        self._page = page
        self._read: Callable[[], Rows] = dict
        self._wait = Timer(page.session, self, self._start)
        self._reading = Job(page.session, self)
        self.charts = Panel(draw=lambda _event: self._start())
        #: A game's "RESULTS" is a node, made of a visitor's notes, that `follow`s the game's rows.
        self.added: Any = None
        super().__init__("sg-stack", self.charts)

    def follow(self, read: Callable[[], Rows], count: int, games: Collection[str]) -> None:
        """`read` gives the `count` rows that are to be shown, of these `games`."""
        self._read = read
        self._wait.stop()
        self._reading.stop()
        self._add_for(games)
        if not count or not (can_chart() or self.added):
            self.charts.show()
        elif count > MOST_GAMES_UNASKED:
            label = _("Charts and standings") if can_chart() else _("Show more")
            reason = _("With {count} games, this takes a moment.").format(count=count)
            self.charts.show(
                html.card(None, html.row(html.button(label, "draw"), html.muted(reason)))
            )
        else:
            if "sg-charts" not in self.charts.html:
                self._show_waiting()
            self._wait.start(_DELAY)

    def _add_for(self, games: Collection[str]) -> None:
        """Only where all the games shown share it: a checklist is nothing to those of another."""
        offering = games_with("RESULTS")
        kinds = {offered(name, "RESULTS") if name in offering else None for name in games}
        kind = kinds.pop() if len(kinds) == 1 else None
        if kind is not type(self.added):
            self.added = kind and kind(self._page.notes)
            self.children = [self.charts, *filter(None, [self.added])]
        if self.added:
            self.added.follow({})

    def _show_waiting(self) -> None:
        self.charts.show(can_chart() and html.muted(_("Drawing the charts …")))

    def _start(self) -> None:
        read, store = self._read, self._page.store

        def work() -> tuple[Rows, Markup | None]:
            rows = {play: row for play, row in read().items() if not row["what_if"]}
            if not (rows and can_chart()):
                return rows, None
            # Only now are pandas and matplotlib loaded.
            from spacegames.app.pages.results.charts import charts

            return rows, charts(store, rows)

        if "sg-charts" not in self.charts.html:
            self._show_waiting()
        self._reading.start(work, lambda result: self._finish(*result))

    def _finish(self, rows: Rows, charts: Markup | None) -> None:
        self.charts.show(charts)
        if self.added:
            self.added.follow(rows)
