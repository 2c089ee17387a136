"""The history under the visitor's filters, which live in the page's address."""

from __future__ import annotations

import datetime
from collections import Counter
from typing import TYPE_CHECKING

from markupsafe import Markup

from spacegames.analysis.history.rows import (
    Rows,
    history_rows,
    matching,
    missing_games,
    players_of,
)
from spacegames.app import html
from spacegames.app.menu import can_chart
from spacegames.app.nodes import Node
from spacegames.app.pages.results import game_list
from spacegames.app.panel import Event, Panel
from spacegames.app.timers import Job, Timer
from spacegames.core.i18n import _, join_words, ngettext
from spacegames.core.match import HUMAN
from spacegames.core.registry import game_names, games_with, offered
from spacegames.drawing.lineup import game_title, games_in_order, missing_note
from spacegames.store.database import Store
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
        self.charts = Panel(can_chart() and html.muted(_("Drawing the charts …")))
        #: A game's "RESULTS" is a node, made of a visitor's notes, that `follow`s the game's rows.
        kinds = dict.fromkeys(offered(name, "RESULTS") for name in games_in_order("RESULTS"))
        self.added = {kind: kind(page.notes) for kind in kinds}
        panels = [self.chips, self.filters, self.figures, self.games, self.charts]
        super().__init__("sg-stack", *panels, *self.added.values())
        self._load()

    def export(self) -> None:
        from spacegames.analysis.history.games import only, table_of
        from spacegames.analysis.history.spreadsheet import spreadsheet_csv

        table = only(table_of(self._history), self.shown)
        self._page.bridge.download("spacegames-results.csv", spreadsheet_csv(table))

    def _load(self) -> None:
        plays, self._history = finished_plays(self._page.store), history_rows(self._page.store)
        self.left_out = {play.id for play in plays} - set(self._history)
        self._own = {play.id for play in plays if play.owner == self._page.visitor.id}
        self._show_filters()
        self._update()

    def _update(self) -> None:
        query, history = self._page.query, self._history
        if query.get("whose") == "mine":
            history = {play: row for play, row in history.items() if play in self._own}
        since, until = _day(query.get("since")), _day(query.get("until"))
        history = matching(history, player=query.get("player"), since=since, until=until)
        game = query["game"] if query.get("game") in game_names() else None
        self.shown = shown = matching(history, game=game)
        missing = [html.note(missing_note(name)) for name in missing_games(shown)]
        self.chips.show(html.stack(_chips(history, game), missing))
        self.figures.show(_figures(shown) if shown else _nothing_matches())
        for kind, node in self.added.items():
            names = [name for name in games_with("RESULTS") if offered(name, "RESULTS") is kind]
            own = {play: row for play, row in shown.items() if row["game"] in names}
            node.follow(own)
            node.set_class("sg-hidden", bool(game and not own))
        self._show_games()
        if can_chart():
            self._chart_update.start(_CHART_DELAY)

    def _show_filters(self) -> None:
        """Not rewritten as they change, which would interrupt someone typing a date."""
        query = self._page.query
        chosen = query.get("player", "")
        names = set(filter(None, [chosen])).union(*map(players_of, self._history.values()))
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
        self.games.show(bool(self.shown) and game_list.page_of(self.shown, number, self._own))

    def _show_charts(self) -> None:
        shown = self.shown
        self._drawing.start(
            lambda: bool(shown) and _charts(self._page.store, shown), self.charts.show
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
        else:
            self._page.rebuild()


def _day(text: str | None) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text or "")
    except ValueError:
        return None


def _charts(store: Store, rows: Rows) -> Markup:
    # Only now are pandas and matplotlib loaded.
    from spacegames.app.pages.results.charts import charts

    return charts(store, rows)


def _figures(rows: Rows) -> Markup:
    seats = [(row, seat) for row in rows.values() for seat in range(row["players"])]
    people = [(row, seat) for row, seat in seats if row[f"seat_{seat}"] == HUMAN]
    wins = Counter(row[f"player_{seat}"] for row, seat in people or seats if row[f"won_{seat}"])
    leaders = sorted(name for name in wins if wins[name] == max(wins.values()))
    count = len({row[f"player_{seat}"] for row, seat in people})
    tiles = [
        (len(rows), ngettext("finished game", "finished games", len(rows))),
        (count, ngettext("person playing", "people playing", count)),
        (
            join_words(leaders) if 0 < len(leaders) < 3 else "–",
            _("most wins among people") if people else _("most wins"),
        ),
    ]
    cards = [html.card(None, html.tag("b", value), html.muted(label)) for value, label in tiles]
    return html.tag("div", cards, class_="sg-figures")


def _chips(history: Rows, chosen: str | None) -> Markup:
    counts = Counter(row["game"] for row in history.values())
    choices = [("", _("All games"), len(history))]
    choices += [(name, game_title(name), counts[name]) for name in games_in_order()]
    chips = [
        html.button(
            html.join(title, " ", html.tag("span", count)),
            "game",
            name,
            aria_pressed=str(name == (chosen or "")).lower(),
        )
        for name, title, count in choices
    ]
    return html.tag("div", chips, class_="sg-row sg-chips")


def _nothing_matches() -> Markup:
    return html.tag(
        "section",
        html.tag("h2", _("No finished game fits these filters")),
        html.button(_("Show all games"), "clear", style="primary"),
        class_="sg-card sg-empty",
    )
