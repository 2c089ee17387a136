"""The dashboard: an overview of the history, or one of its games to watch again."""

import datetime
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.menu import can_chart
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.party_news import WayBack
from spacegames.app.pages.replay.viewer import ReplayViewer
from spacegames.app.pages.results.empty import empty_state
from spacegames.app.pages.results.overview import Overview
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.app.session import Session
from spacegames.app.timers import Timer
from spacegames.core.errors import RecordError, SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.record import MAX_RECORD_BYTES
from spacegames.drawing.lineup import check_installed
from spacegames.store.play_search import Selection
from spacegames.store.plays import EARLIEST, add_play, find_play, is_believable, redate_play
from spacegames.store.tables import Table

#: Browsers limit how often a page may rewrite its address.
_ADDRESS_DELAY = 0.5


class ResultsPage(Page):
    """`?play=` or `?table=` opens a replay, and `?robots=` the simulator. Other keys filter."""

    section = "stats"

    def __init__(self, session: Session) -> None:
        self._address_update = Timer(session, self, self._keep_position)
        self._undated: Match | None = None
        super().__init__(session)

    def title(self) -> str:
        return _("Results")

    def build(self) -> Sequence[Node]:
        self._address_update.stop()
        if "table" in self.query or "play" in self.query:
            return self._replay()
        if "robots" in self.query and can_chart():
            return self._simulator()
        self._head = Panel(
            upload=self._upload, date=self._date, export=lambda _event: self.overview.export()
        )
        latest = Selection().latest(self.store, 1)
        self._has_games = bool(latest) or latest.damaged
        self._show_head()
        robots = html.link_button(_("Let the robots play"), address_of("stats", robots="1"))
        foot = Panel(can_chart() and html.tag("div", robots, class_="sg-row sg-results-foot"))
        if not self._has_games:
            return [self._head, Panel(empty_state()), foot]
        self.overview = Overview(self)
        return [self._head, self.overview, foot]

    def watch(self, play: str | None) -> None:
        """Open a game of the history, or with None the overview."""
        self.set_query(play=play, table=None, move=None, seat=None, push=True)
        self.rebuild()
        self.bridge.scroll_to_top()

    def _simulator(self) -> Sequence[Node]:
        from spacegames.app.pages.results.simulator import Simulator

        back = html.link_button(_("All results"), address_of("stats"), symbol="previous")
        return [Panel(html.row(back)), Simulator(self)]

    def _show_head(self, *notes: Markup) -> None:
        self._head.show(
            _heading(
                html.tag("h1", _("Results")),
                html.upload(_("Open a saved game"), "upload", MAX_RECORD_BYTES),
                self._has_games
                and can_chart()
                and html.button(_("Export CSV"), "export", symbol="download"),
            ),
            [html.tag("div", note, role="alert") for note in notes],
        )

    def _upload(self, event: Event) -> None:
        try:
            match = Match.load(event.data)
        except RecordError as problem:
            # It stays on the page, since a place in a file is too much to read in a toast.
            refusal = _("{file} was not opened. {reason}")
            self._show_head(
                html.note(refusal.format(file=event.filename, reason=problem), kind="problem")
            )
            return
        if match.state.is_over:
            is_new = add_play(self.store, match, self.visitor.id)
            if is_new:
                # Without filters, which might hide it.
                self.set_query(push=False, **dict.fromkeys(self.query))
                self.rebuild()
            news = (
                _("{file} has joined the history.")
                if is_new
                else _("{file} is in the history already.")
            )
            notes = [html.note(news.format(file=event.filename), kind="good")]
            if is_new and not is_believable(match.finished_at):
                self._undated = match
                notes = [html.stack(notes, self._day_question())]
            self._show_head(*notes)
            return
        token = Table.create(self.store, match, self.visitor.id).token
        resume = html.link_button(
            _("Resume"), address_of(match.game.name, table=token), style="primary", symbol="play"
        )
        news = _("{file} holds a game that is not over yet.").format(file=event.filename)
        self._show_head(html.note(news, kind="good"), resume)

    def _day_question(self) -> Markup:
        today = self._today()
        days: dict[str, Any] = {"min": EARLIEST.date(), "max": today, "required": True}
        field = html.field(_("Played on"), "day", today, "date", **days)
        question = _("The file does not say when it was played, so it stands under today.")
        row = html.row(field, html.submit(_("Set the day"), style="plain"))
        form = html.form(html.muted(question), row, on_submit="date")
        return html.tag("div", form, class_="sg-card sg-dating")

    def _today(self) -> datetime.date:
        return datetime.datetime.now(self.visitor.zone).date()

    def _date(self, event: Event) -> None:
        try:
            day = datetime.date.fromisoformat(event.values.get("day", ""))
        except ValueError:
            day = None
        if day is None or not EARLIEST.date() <= day <= self._today():
            raise SpacegamesError(_("Choose a day from the year 2000 up to today."))
        if self._undated and day != self._today():
            noon = datetime.datetime.combine(day, datetime.time(12), self.visitor.zone)
            redate_play(self.store, self._undated, self.visitor.id, noon.astimezone())
        self.rebuild()

    def _replay(self) -> Sequence[Node]:
        match = self._match_to_watch()
        table = (
            Table(self.store, token, self.visitor.id, match)
            if (token := self.query.get("table"))
            else None
        )
        own_seat = next(iter(table.seats), None) if table else None
        viewer = self.viewer = ReplayViewer(self, match, seat=own_seat)
        seat, move = self.query.get("seat"), self.query.get("move", "")
        seats: dict[str | None, int | None] = {str(n): n for n in range(match.game.seats)}
        seats["none"] = None
        if seat in seats:
            viewer.watch_as(seats[seat])
        if move in [str(number) for number in range(viewer.tape.length + 1)]:
            viewer.go_to(int(move))
        viewer.listeners.append(lambda: self._address_update.start(_ADDRESS_DELAY))
        back = html.button(_("Results"), "back", symbol="close", aria_label=_("All results"))
        viewer.exits.children = [Panel(back, back=lambda _event: self.watch(None))]
        if table:
            viewer.exits.children = [WayBack(self.session, table)]
        return [viewer]

    def _match_to_watch(self) -> Match:
        if "table" in self.query:
            match = Table(self.store, self.query["table"], self.visitor.id).match
            if not match.state.is_over:
                raise SpacegamesError(_("You can look back on this game once it is over."))
            return match
        number = self.query["play"]
        if number.isdecimal() and len(number) < 19 and (play := find_play(self.store, int(number))):
            check_installed(play.game)
            return play.match(self.store)
        raise SpacegamesError(_("This game has been deleted."))

    def _keep_position(self) -> None:
        seat = str(self.viewer.tape.seat).lower() if self.viewer.match.game.has_secrets else None
        self.set_query(move=str(self.viewer.move), seat=seat)


def _heading(*children: object) -> Markup:
    return html.tag("div", children, class_="sg-stats-head")
