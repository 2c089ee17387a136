"""The dashboard: an overview of the history, or one of its games to watch again."""

from collections.abc import Sequence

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
from spacegames.store.damage import damage_note
from spacegames.store.plays import add_play, finished_plays
from spacegames.store.tables import Table

#: Browsers limit how often a page may rewrite its address.
_ADDRESS_DELAY = 0.5
#: The simulator stands at the foot of the page, and must not hold up what is above it.
_LAB_DELAY = 0.4


class ResultsPage(Page):
    """`?play=` or `?table=` opens a replay; the other keys of the query are filters."""

    section = "stats"

    def __init__(self, session: Session) -> None:
        self._address_update = Timer(session, self, self._keep_position)
        self._lab_arrival = Timer(session, self, self._add_lab)
        super().__init__(session)

    def title(self) -> str:
        return _("Results")

    def build(self) -> Sequence[Node]:
        self._address_update.stop()
        self._lab_arrival.stop()
        if "table" in self.query or "play" in self.query:
            return self._replay()
        self._head = Panel(upload=self._upload, export=lambda _event: self.overview.export())
        plays = finished_plays(self.store)
        self._has_games, self._is_damaged = bool(plays), plays.damaged
        self._show_head()
        if can_chart():
            self._lab_arrival.start(_LAB_DELAY)
        if not self._has_games:
            return [self._head, Panel(empty_state())]
        self.overview = Overview(self)
        if self.overview.left_out:
            self._is_damaged = True
            self._show_head()
        return [self._head, self.overview]

    def watch(self, play: str | None) -> None:
        """Open a game of the history, or with None the overview."""
        self.set_query(play=play, table=None, move=None, seat=None, push=True)
        self.rebuild()
        self.bridge.scroll_to_top()

    def _add_lab(self) -> None:
        from spacegames.app.pages.results.simulator import Simulator

        self.children = [*self.children, Simulator(self)]

    def _show_head(self, *notes: Markup) -> None:
        if self._is_damaged:
            notes = (*notes, html.note(damage_note(self.store), kind="problem"))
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
            self._show_head(html.note(news.format(file=event.filename), kind="good"))
            return
        token = Table.create(self.store, match, self.visitor.id).token
        resume = html.link_button(
            _("Resume"), address_of(match.game.name, table=token), style="primary", symbol="play"
        )
        news = _("{file} holds a game that is not over yet.").format(file=event.filename)
        self._show_head(html.note(news, kind="good"), resume)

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
        for play in finished_plays(self.store):
            if str(play.id) == self.query["play"]:
                check_installed(play.game)
                return play.match(self.store)
        raise SpacegamesError(_("This game has been deleted."))

    def _keep_position(self) -> None:
        seat = str(self.viewer.tape.seat).lower() if self.viewer.match.game.has_secrets else None
        self.set_query(move=str(self.viewer.move), seat=seat)


def _heading(*children: object) -> Markup:
    return html.tag("div", children, class_="sg-stats-head")
