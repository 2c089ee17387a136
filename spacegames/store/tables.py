"""Games in progress. Every action is on disk before anyone sees it."""

import secrets
import sqlite3
from contextlib import closing
from typing import Final, NamedTuple

import msgspec

from spacegames.core.control import MatchControl
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.store.damage import parsing
from spacegames.store.database import LOCAL, Store, now
from spacegames.store.plays import add_play, player_id, rename_players

#: Kinds of table. A what-if's result is marked as one; a class's stays out of the history.
WHAT_IF: Final = "what-if"
CLASS: Final = "class"


class Overtaken(SpacegamesError):
    """Another device changed the game first."""

    def __init__(self) -> None:
        super().__init__(_("Someone else was quicker. Have a look, then try again."))


class UnknownTable(SpacegamesError):
    def __init__(self) -> None:
        super().__init__(_("This link leads to no game. It may have been deleted or withdrawn."))


class _Status(NamedTuple):
    revision: int = -1
    away: frozenset[int] = frozenset()
    offered: frozenset[int] = frozenset()
    #: A guest's own seat.
    seat: int | None = None
    #: Ended or given up, and the party has gone on to another game.
    is_left: bool = False


class Table(MatchControl):
    """A stored match, reached through a member's link. The link decides what a device may do.

    The host plays every human seat that is neither `away` with a guest nor `offered` to one.
    """

    def __init__(
        self, store: Store, token: str, visitor: str = LOCAL, match: Match | None = None
    ) -> None:
        self.store, self.visitor = store, visitor
        with store.writing() as database, parsing(store):
            self.token = _arrive(database, token, visitor)
            row = database.execute(
                "SELECT tables.id, tables.party_id, member_id, is_host = 1, setup, owner, kind"
                " FROM links JOIN tables ON tables.id = table_id"
                " JOIN members ON members.id = member_id WHERE token = ?",
                (self.token,),
            ).fetchone()
            self.id, self.party_id, self.member_id, is_host, setup, self.owner, self.kind = (
                msgspec.convert(row, tuple[int, int, int, int, str, str, str])
            )
        self.is_host = bool(is_host)
        with parsing(store):
            super().__init__(match or Match.load(setup.encode()))
        self._known = _Status()
        self._hands: list[str | None] = []
        self.refresh()

    @classmethod
    def create(cls, store: Store, match: Match, owner: str = LOCAL, *, kind: str = "") -> "Table":
        """Store `match` with all that has happened in it, and be the host of a new party."""
        with store.writing() as database:
            party_id = database.execute("INSERT INTO parties DEFAULT VALUES").lastrowid
            member_id = database.execute(
                "INSERT INTO members (party_id, is_host, visitor) VALUES (?, 1, ?)",
                (party_id, owner),
            ).lastrowid
            kind = kind or (WHAT_IF if match.what_if else "")
            table_id = add_table(store, party_id, match, owner, kind)
            return cls(store, add_link(database, table_id, member_id), owner, match)

    @property
    def away(self) -> frozenset[int]:
        return self._known.away

    @property
    def offered(self) -> frozenset[int]:
        return self._known.offered

    @property
    def is_left(self) -> bool:
        return self._known.is_left

    @property
    def seats(self) -> tuple[int, ...]:
        return self._seats_in(self._known)

    @property
    def is_watching(self) -> bool:
        return not (self.is_host or self.seats)

    @property
    def can_advance(self) -> bool:
        return not (self.is_watching or self.is_left) and super().can_advance

    def rename(self, seat: int, name: str) -> None:
        """A guest names their own seat, and the host any person's."""
        with self.store.writing() as database:
            self.refresh()
            if seat not in (super().seats if self.is_host else self.seats):
                raise SpacegamesError(_("You can name only your own seat."))
            former = self.match.names
            self.match.rename(seat, name)
            try:
                database.execute(
                    "UPDATE tables SET setup = ?, revision = revision + 1 WHERE id = ?",
                    (setup_of(self.match), self.id),
                )
                if self.match.state.is_over:
                    players = _players(database, self.id, self.match, self.owner)
                    rename_players(self.store, self.id, self.match, players)
            except BaseException:
                self.match.names = former
                raise
        self._known = self._known._replace(revision=self._known.revision + 1)

    def refresh(self) -> bool:
        with parsing(self.store):
            return self._catch_up()

    def _seats_in(self, status: _Status) -> tuple[int, ...]:
        if self.is_host:
            return tuple(s for s in super().seats if s not in status.away | status.offered)
        return () if status.seat is None else (status.seat,)

    def _catch_up(self) -> bool:
        with self.store.reading() as database:
            status = self._status(database)
            if status == self._known:
                return False
            (names,) = database.execute(
                "SELECT json_extract(setup, '$.names') FROM tables WHERE id = ?", (self.id,)
            ).fetchone()
            stored = _read_moves(database, self.id, is_new=status.revision == 0)
        moves = self.match.moves
        pairs = enumerate(zip(moves, stored, strict=False))
        shared = min(len(moves), len(stored))
        shared = next((index for index, (move, row) in pairs if move.action != row[0]), shared)
        self.match.rewind(shared)
        for action, hand in stored[shared:]:
            self.match.push(action, by_hand=hand is not None)
        self.match.names = tuple(msgspec.json.decode(names))
        self._hands = [hand for _action, hand in stored]
        self._known = status
        return True

    def undo(self) -> None:
        point = self._undo_point()
        taken_back = self.match.moves[point:]
        self.match.rewind(point)
        try:
            with self.store.writing() as database:
                database.execute("UPDATE tables SET undos = undos + 1 WHERE id = ?", (self.id,))
                self._commit(point)
        except BaseException:
            self._known = self._known._replace(revision=-1)
            for move in taken_back:
                self.match.push(move.action, by_hand=move.by_hand)
            raise

    def _undo_point(self) -> int:
        if self.is_left:
            raise SpacegamesError(_("The next game has begun, so this one stays as it is."))
        return super()._undo_point()

    def _made_here(self, index: int) -> bool:
        # Several people can share one seat, each on a device of their own.
        return super()._made_here(index) and (not self.away or self._hands[index] == self.visitor)

    def _keep(self, start: int) -> None:
        self._commit(start)

    def _status(self, database: sqlite3.Connection) -> _Status:
        row = database.execute(
            "SELECT tables.revision, offered, CASE WHEN away THEN seat END,"
            " (SELECT group_concat(seat) FROM links WHERE table_id = tables.id AND away),"
            " finished AND parties.table_id != tables.id"
            " FROM links JOIN tables ON tables.id = links.table_id"
            " JOIN parties ON parties.id = party_id WHERE token = ?",
            (self.token,),
        ).fetchone()
        if row is None:
            raise UnknownTable
        revision, offered, seat, away, is_left = row
        with parsing(self.store):
            away = frozenset(map(int, away.split(",") if away else ()))
            return _Status(int(revision), away, seats_of(offered), seat, bool(is_left))

    def _commit(self, start: int) -> None:
        """Replace the stored actions from `start` on with those in memory."""
        with self.store.writing() as database:
            status = self._status(database)
            has_lost_a_seat = not set(self.seats) <= set(self._seats_in(status))
            if status.revision != self._known.revision or status.is_left or has_lost_a_seat:
                raise Overtaken
            database.execute("UPDATE tables SET revision = revision + 1 WHERE id = ?", (self.id,))
            hands = _write_moves(self.store, database, self.id, self.match, start, self.visitor)
        self._hands[start:] = hands
        self._known = self._known._replace(revision=status.revision + 1)


def seats_of(bits: int) -> frozenset[int]:
    return frozenset(seat for seat in range(bits.bit_length()) if bits >> seat & 1)


def setup_of(match: Match) -> str:
    return msgspec.structs.replace(match.record(), actions=[]).to_json()


def new_token() -> str:
    return secrets.token_urlsafe(16)


def add_table(store: Store, party_id: int | None, match: Match, owner: str, kind: str = "") -> int:
    """It becomes the game that the party plays now."""
    with store.writing() as database:
        table_id = database.execute(
            "INSERT INTO tables (game, setup, owner, updated, party_id, kind)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (match.game.name, setup_of(match), owner, now(), party_id, kind),
        ).lastrowid
        assert table_id is not None
        database.execute("UPDATE parties SET table_id = ? WHERE id = ?", (table_id, party_id))
        _write_moves(store, database, table_id, match, 0, owner)
    return table_id


def add_link(
    database: sqlite3.Connection, table_id: int, member_id: int | None, seat: int | None = None
) -> str:
    token = new_token()
    database.execute(
        "INSERT INTO links VALUES (?, ?, ?, ?, ?)",
        (token, table_id, member_id, seat, seat is not None),
    )
    return token


def add_visit(database: sqlite3.Connection, token: str, visitor: str) -> None:
    database.execute(
        "INSERT OR IGNORE INTO visits"
        " SELECT ?, token, CASE WHEN touched AND NOT finished THEN updated END"
        " FROM links JOIN tables ON id = table_id WHERE token = ?",
        (visitor, token),
    )


def read_match(store: Store, table_id: int) -> Match:
    """A table's game as it stands, without sitting down at it."""
    with store.reading() as database, parsing(store):
        setup, revision = database.execute(
            "SELECT setup, revision FROM tables WHERE id = ?", (table_id,)
        ).fetchone()
        match = Match.load(setup.encode())
        for action, hand in _read_moves(database, table_id, is_new=revision == 0):
            match.push(action, by_hand=hand is not None)
    return match


def _arrive(database: sqlite3.Connection, token: str, visitor: str) -> str:
    """The link to go on with. One from version 1 gives its seat to the first guest to open it."""
    row = database.execute(
        "SELECT table_id, member_id, seat, visitor IS NULL, owner FROM links"
        " JOIN members ON members.id = member_id JOIN tables ON tables.id = table_id"
        " WHERE token = ?",
        (token,),
    ).fetchone()
    if row is None:
        raise UnknownTable
    table_id, member_id, seat, is_unused, owner = row
    if is_unused and seat is not None and visitor == owner:
        # The host is only checking it.
        (token,) = database.execute(
            "SELECT token FROM links JOIN members ON id = member_id WHERE table_id = ? AND is_host",
            (table_id,),
        ).fetchone()
    elif is_unused:
        database.execute("UPDATE members SET visitor = ? WHERE id = ?", (visitor, member_id))
        if seat is not None:
            database.execute("UPDATE links SET away = 1 WHERE token = ?", (token,))
            database.execute(
                "UPDATE tables SET touched = 1, offered = offered & ~(1 << ?) WHERE id = ?",
                (seat, table_id),
            )
    add_visit(database, token, visitor)
    return token


def _players(database: sqlite3.Connection, table_id: int, match: Match, owner: str) -> list[str]:
    """By seat. A person is a name on a device, in every party; a robot is nobody."""
    devices = dict(
        database.execute(
            "SELECT seat, visitor FROM links JOIN members ON id = member_id"
            " WHERE table_id = ? AND away",
            (table_id,),
        )
    )
    people = [(devices.get(seat, owner), name.casefold()) for seat, name in enumerate(match.names)]
    return [
        player_id(*person, people[:seat].count(person)) if match.is_human(seat) else ""
        for seat, person in enumerate(people)
    ]


def _read_moves(
    database: sqlite3.Connection, table_id: int, *, is_new: bool
) -> list[tuple[str, str | None]]:
    """Backwards: wiped rows sort first, so a search forwards would skip them without a word."""
    search = "SELECT * FROM actions WHERE table_id <= ? ORDER BY table_id DESC, number DESC"
    found = []
    with closing(database.execute(search, (table_id,))) as rows:
        for row in rows:
            if (row[0] is None and is_new) or row[0] < table_id:
                break
            found.append(row)
            if row[:2] == (table_id, 0):
                break
    found.reverse()
    if [row[:2] for row in found] != [(table_id, number) for number in range(len(found))]:
        raise ValueError("actions are missing")
    return [row[2:] for row in found]


def _write_moves(
    store: Store,
    database: sqlite3.Connection,
    table_id: int,
    match: Match,
    start: int,
    visitor: str,
) -> list[str | None]:
    moves = match.moves[start:]
    hands = [visitor if move.by_hand else None for move in moves]
    database.execute("DELETE FROM actions WHERE table_id = ? AND number >= ?", (table_id, start))
    database.executemany(
        "INSERT INTO actions VALUES (?, ?, ?, ?)",
        [(table_id, start + i, move.action, hands[i]) for i, move in enumerate(moves)],
    )
    [(owner, undos, kind)] = database.execute(
        "UPDATE tables SET updated = ?, finished = ?, touched = touched OR ? WHERE id = ?"
        " RETURNING owner, undos, kind",
        (now(), match.state.is_over, any(hands), table_id),
    ).fetchall()
    # In the same transaction, so that the history never disagrees with the table.
    sql = "DELETE FROM plays WHERE table_id = ? RETURNING finished_at, table_id"
    corrected = database.execute(sql, (table_id,)).fetchall()
    if match.state.is_over and kind != CLASS:
        players, what_if = _players(database, table_id, match, owner), kind == WHAT_IF
        add_play(
            store, match, owner, table_id=table_id, undos=undos, players=players, what_if=what_if
        )
        # A game that is corrected after its end keeps its day.
        database.executemany("UPDATE plays SET finished_at = ? WHERE table_id = ?", corrected)
    return hands
