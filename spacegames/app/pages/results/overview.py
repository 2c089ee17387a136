"""The history under the visitor's filters, which live in the page's address."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

import pandas as pd
from markupsafe import Markup

from spacegames.analysis.history.games import filtered, history_of, player_results
from spacegames.analysis.history.plots import game_title, games_in_order
from spacegames.analysis.history.spreadsheet import spreadsheet_csv
from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.results import charts, game_list
from spacegames.app.panel import Event, Panel
from spacegames.app.timers import Job, Timer
from spacegames.core.i18n import _
from spacegames.games.botbot.panels.checklist import Checklist
from spacegames.store.plays import delete_play, finished_plays

if TYPE_CHECKING:
    from spacegames.app.pages.results.page import ResultsPage

_FILTERS = ("player", "since", "until", "whose")
#: Plots take a moment, so the list goes out first, and typing a date does not queue them up.
_CHART_DELAY = 0.25


class Overview(Node):
    def __init__(self, page: ResultsPage) -> None:
        self._page = page
        self._chart_update = Timer(page.session, self, self._show_charts)
        self._drawing = Job(page.session, self)
        self.chips = Panel(game=lambda event: self._change(game=event.value))
        self.filters = Panel(filter=self._filter)
        self.figures = Panel(clear=self._clear)
        self.games = Panel(
            watch=lambda event: page.watch(event.value), delete=self._delete, turn=self._turn
        )
        self.charts = Panel(html.muted(_("Drawing the charts …")))
        self.checklist = Checklist(page.notes)
        panels = [self.chips, self.filters, self.figures, self.games, self.charts, self.checklist]
        super().__init__("sg-stack", *panels)
        self._load()

    def export(self) -> None:
        self._page.bridge.download("spacegames-results.csv", spreadsheet_csv(self.shown))

    def _load(self) -> None:
        plays, self._history = finished_plays(self._page.store), history_of(self._page.store)
        self.left_out = {play.id for play in plays} - set(self._history.index)
        self._own = {play.id for play in plays if play.owner == self._page.visitor.id}
        self._show_filters()
        self._update()

    def _update(self) -> None:
        query, history = self._page.query, self._history
        if query.get("whose") == "mine":
            history = history[history.index.isin(self._own)]
        since, until = _day(query.get("since")), _day(query.get("until"))
        history = filtered(history, player=query.get("player"), since=since, until=until)
        game = query["game"] if query.get("game") in games_in_order() else None
        self.shown = filtered(history, game=game)
        self.chips.show(_chips(history, game))
        self.figures.show(_nothing_matches() if self.shown.empty else charts.figures(self.shown))
        has_challenges = game is None or "challenges" in self.shown
        self.checklist.set_class("sg-hidden", not has_challenges)
        self._show_games()
        self._chart_update.start(_CHART_DELAY)

    def _show_filters(self) -> None:
        """Not rewritten as they change, which would interrupt someone typing a date."""
        query = self._page.query
        chosen = query.get("player", "")
        names = {*player_results(self._history)["player"], *filter(None, [chosen])}
        players = [(_("Everyone"), ""), *((name, name) for name in sorted(names, key=str.casefold))]
        whose = [(_("Everyone’s"), ""), (_("Only mine"), "mine")]
        fields = html.row(
            html.select(_("Player"), "player", players, chosen),
            html.select(_("Whose games"), "whose", whose, query.get("whose", "")),
            html.field(_("First day"), "since", _day(query.get("since")) or "", "date"),
            html.field(_("Last day"), "until", _day(query.get("until")) or "", "date"),
        )
        is_open = any(name in query for name in _FILTERS)
        form = html.form(fields, on_change="filter")
        self.filters.show(html.fold("filters", _("Filters"), form, is_open=is_open))

    def _show_games(self) -> None:
        page = self._page.query.get("list", "")
        number = int(page) if page.isdecimal() and len(page) < 9 else 1
        self.games.show(not self.shown.empty and game_list.page_of(self.shown, number, self._own))

    def _show_charts(self) -> None:
        shown = self.shown
        self._drawing.start(
            lambda: not shown.empty and charts.charts(self._page.store, shown), self.charts.show
        )

    def _change(self, **changes: str | None) -> None:
        self._page.set_query(push=False, list=None, **changes)
        self._update()

    def _filter(self, event: Event) -> None:
        self._change(**{name: event.values.get(name) for name in _FILTERS})

    def _clear(self, _event: Event) -> None:
        self._change(game=None, **dict.fromkeys(_FILTERS))
        # The panel may hold this very HTML already, while the browser shows what was typed.
        self.filters.show()
        self._show_filters()

    def _turn(self, event: Event) -> None:
        self._page.set_query(list=event.value)
        self._show_games()

    def _delete(self, event: Event) -> None:
        delete_play(self._page.store, int(event.value), self._page.visitor.id)
        if finished_plays(self._page.store):
            self._load()
            self.checklist.refresh()
        else:
            self._page.rebuild()


def _day(text: str | None) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text or "")
    except ValueError:
        return None


def _chips(history: pd.DataFrame, chosen: str | None) -> Markup:
    counts = history["game"].value_counts()
    offered = [("", _("All games"), len(history))]
    offered += [(name, game_title(name), counts.get(name, 0)) for name in games_in_order()]
    chips = [
        html.button(
            html.join(title, " ", html.tag("span", count)),
            "game",
            name,
            aria_pressed=str(name == (chosen or "")).lower(),
        )
        for name, title, count in offered
    ]
    return html.tag("div", chips, class_="sg-row sg-chips")


def _nothing_matches() -> Markup:
    return html.tag(
        "section",
        html.tag("h2", _("No finished game fits these filters")),
        html.button(_("Show all games"), "clear", style="primary"),
        class_="sg-card sg-empty",
    )
