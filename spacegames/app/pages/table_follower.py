"""Keeps a game's page at its party's table, through moves made elsewhere and from game to game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from spacegames.app.pages.party_news import arrivals
from spacegames.app.timers import Watch
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.store.parties import Party, Seating, has_been_played
from spacegames.store.tables import Table, UnknownTable
from spacegames.store.topics import Topic

if TYPE_CHECKING:
    from spacegames.app.pages.game import GamePage


class TableFollower:
    """`show` puts another table on the board; `on_change` hears of any change to the party."""

    def __init__(
        self, page: GamePage, show: Callable[[Table], object], on_change: Callable[[], object]
    ) -> None:
        self._page, self._show, self._on_change = page, show, on_change
        self.table: Table | None = None
        #: How often another device has changed the game. A button's press says how many it saw.
        self.changes = 0
        self._watch: Watch | None = None
        self._was_asked = False

    def arrive(self) -> Table:
        """At the address's table, or wherever its party is by now; else at a new one."""
        page = self._page
        if "table" not in page.query:
            return self._sit_at(Table.create(page.store, page.first_match(), page.visitor.id))
        table = self._open(page.query["table"])
        if table.match.game.name != page.game_name:
            raise UnknownTable
        token = Party(table).successor() if table.is_left else None
        return self._sit_at(self._open(token) if token else table)

    def start(self, match: Match, seating: Seating, *, push: bool) -> bool:
        """False if the others have to be asked first."""
        former = self._party.table
        token = self._party.start(match, seating)
        if token is None:
            self._catch_up()
            return False
        table = self._open(token)
        self.changes += bool(table.away)
        # Back leads to a game that is still there to be played or looked at.
        self._show(self._sit_at(table, push=push and table.party_id != former.party_id))
        return True

    def follow(self) -> None:
        if token := self._party.successor():
            self.changes += 1
            self._show(self._sit_at(self._open(token)))

    def answer(self, *, agrees: bool, insists: bool = False) -> None:
        self._party.answer(agrees=agrees, insists=insists)
        self._catch_up()

    @property
    def _party(self) -> Party:
        assert self.table
        return Party(self.table)

    def _open(self, token: str) -> Table:
        return Table(self._page.store, token, self._page.visitor.id)

    def _sit_at(self, table: Table, *, push: bool = False) -> Table:
        page = self._page
        self.table, self._was_asked = table, False
        self._people = _people_at(table)
        self._is_behind = False
        page.set_query(table=table.token, push=push)
        self._watch = self._watch or Watch(page.session, page, self._catch_up)
        self._watch.start(Topic("table", table.token))
        return table

    def _catch_up(self) -> None:
        try:
            self._look()
        except UnknownTable:
            assert self._watch
            self._watch.stop()
            self._page.rebuild()

    def _look(self) -> None:
        page, party = self._page, self._party
        table, match = party.table, party.table.match
        # Remembered, since a drawing that fails is still owed at the next attempt.
        self._is_behind |= table.refresh()
        # A game with secrets ends by showing them, and everyone may take their time over that.
        lingers = match.state.is_over and match.game.has_secrets and not table.is_watching
        if table.is_left and not lingers and party.successor():
            self.follow()
            if has_been_played(match):
                page.session.tell(_("A new game has begun."), "news")
            return
        people = _people_at(table)
        if self._is_behind or people != self._people:
            self.changes += 1
            page.board.update()
            self._is_behind = False
        if people != self._people:
            (away, own, *_rest), self._people = self._people, people
            page.setup.follow_people()
            if news := arrivals(table, away, own):
                page.session.tell(news, "news")
        was_asked, self._was_asked = self._was_asked, party.proposal is not None
        if was_asked and not (self._was_asked or table.is_watching):
            page.session.tell(_("This game goes on."), "news")
        self._on_change()


def _people_at(table: Table) -> tuple[frozenset[int], tuple[int, ...], object]:
    return table.away, table.seats, (table.offered, table.match.names, table.is_left)
