"""Games in progress. Every action is on disk before anyone sees it."""

import secrets
import sqlite3
from contextlib import closing
from typing import Final

import msgspec

from spacegames.core.control import MatchControl
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.store.damage import parsing
from spacegames.store.database import LOCAL, Store, now
from spacegames.store.plays import add_play

HOST: Final = "host"
SPECTATOR: Final = "spectator"
_ADD_LINK = "INSERT INTO links (token, table_id, role) VALUES (?, ?, ?)"


class Overtaken(SpacegamesError):
    """Another device changed the game first."""


class UnknownTable(SpacegamesError):
    def __init__(self) -> None:
        super().__init__(_("This link leads to no game. It may have been deleted or withdrawn."))


def _new_token() -> str:
    return secrets.token_urlsafe(16)


class Table(MatchControl):
    """A stored match, reached through a link's token. The token decides what a device may do.

    The host plays every human seat whose own link nobody has opened.
    """

    def __init__(
        self, store: Store, token: str, visitor: str = LOCAL, match: Match | None = None
    ) -> None:
        self.store, self.token, self.visitor = store, token, visitor
        rows = self.store.query(
            "SELECT id, role, setup, owner FROM links JOIN tables ON id = table_id WHERE token = ?",
            token,
        )
        if not rows:
            raise UnknownTable
        with parsing(self.store):
            self.id, self.role, setup, self.owner = msgspec.convert(
                rows[0], tuple[int, str, str, str]
            )
            super().__init__(match or Match.load(setup.encode()))
        self._revision = -1
        self._hands: list[str | None] = []
        self.away: frozenset[int] = frozenset()
        with self.store.writing() as database:
            database.execute("INSERT OR IGNORE INTO visits VALUES (?, ?)", (visitor, token))
            if self.role.isdigit():
                database.execute("UPDATE links SET away = 1 WHERE token = ?", (token,))
                database.execute("UPDATE tables SET touched = 1 WHERE id = ?", (self.id,))
        self.refresh()

    @classmethod
    def create(cls, store: Store, match: Match, owner: str = LOCAL) -> "Table":
        """Store `match` with all that has happened in it, and take the host's place."""
        setup = msgspec.structs.replace(match.record(), actions=[]).to_json()
        humans = [str(seat) for seat in range(match.game.seats) if match.is_human(seat)]
        tokens = {role: _new_token() for role in (HOST, SPECTATOR, *humans)}
        with store.writing() as database:
            table_id = database.execute(
                "INSERT INTO tables (game, setup, owner, updated) VALUES (?, ?, ?, ?)",
                (match.game.name, setup, owner, now()),
            ).lastrowid
            assert table_id is not None
            database.executemany(
                _ADD_LINK,
                [(token, table_id, role) for role, token in tokens.items()],
            )
            _write_moves(store, database, table_id, match, 0, owner)
            return cls(store, tokens[HOST], owner, match)

    @property
    def seats(self) -> tuple[int, ...]:
        if self.role == HOST:
            return tuple(seat for seat in super().seats if seat not in self.away)
        return (int(self.role),) if self.role.isdigit() else ()

    @property
    def can_advance(self) -> bool:
        return self.role != SPECTATOR and super().can_advance

    def links(self) -> dict[str, str]:
        """The tokens that this device may pass on, by role: its own seats', and the public one."""
        offered = {SPECTATOR, *map(str, self.seats)}
        rows = self.store.query(
            "SELECT role, token FROM links WHERE table_id = ? ORDER BY role", self.id
        )
        return {role: token for role, token in rows if role in offered}

    @property
    def is_group_between_games(self) -> bool:
        return bool(self.away) and self.role != SPECTATOR and self.match.state.is_over

    def move_on(self, match: Match, *, rotate: bool = False) -> None:
        """Set up the group's next game, unless someone has. Each link then has a `successor`.

        With `rotate`, everyone moves one seat on. Whoever is left without a seat watches.
        """
        if not self.is_group_between_games:
            raise SpacegamesError(_("The group can move on once this game is over."))
        with self.store.writing() as database:
            if self.successor():
                return
            following = Table.create(self.store, match, self.owner)
            tokens = {HOST: following.token, **following.links()}
            for role in (HOST, SPECTATOR, *map(str, self.away)):
                taken = (
                    str((int(role) + rotate) % self.match.game.seats) if role.isdigit() else role
                )
                token = tokens.get(taken, tokens[SPECTATOR])
                database.execute(
                    "UPDATE links SET successor = ? WHERE table_id = ? AND role = ?",
                    (token, self.id, role),
                )
                # Away from the start, so that the host never sees that seat's secrets.
                if role.isdigit() and taken in tokens:
                    database.execute("UPDATE links SET away = 1 WHERE token = ?", (token,))

    def successor(self) -> str | None:
        rows = self.store.query("SELECT successor FROM links WHERE token = ?", self.token)
        return rows[0][0] if rows else None

    def take_back(self, seat: int) -> None:
        """Withdraw a seat's link, and play that seat on the host's device again."""
        if self.role != HOST or seat not in self.away:
            raise SpacegamesError(_("Only the host can take back a seat that was given away."))
        with self.store.writing() as database:
            place = (self.id, str(seat))
            database.execute("DELETE FROM links WHERE table_id = ? AND role = ?", place)
            database.execute(_ADD_LINK, (_new_token(), *place))
        self.refresh()

    def rename(self, seat: int, name: str) -> None:
        if seat not in self.seats:
            raise SpacegamesError(_("You can name only your own seat."))
        with self.store.writing() as database:
            self.refresh()
            former = self.match.names
            self.match.rename(seat, name)
            try:
                setup = msgspec.structs.replace(self.match.record(), actions=[]).to_json()
                database.execute("UPDATE tables SET setup = ? WHERE id = ?", (setup, self.id))
                self._commit(len(self.match.moves))
            except BaseException:
                self.match.names = former
                raise

    def refresh(self) -> bool:
        with parsing(self.store):
            return self._catch_up()

    def _catch_up(self) -> bool:
        with self.store.reading() as database:
            revision, away = self._status(database)
            if (revision, away) == (self._revision, self.away):
                return False
            (names,) = database.execute(
                "SELECT json_extract(setup, '$.names') FROM tables WHERE id = ?", (self.id,)
            ).fetchone()
            stored = _read_moves(database, self.id, is_new=revision == 0)
        moves = self.match.moves
        pairs = enumerate(zip(moves, stored, strict=False))
        shared = min(len(moves), len(stored))
        shared = next((index for index, (move, row) in pairs if move.action != row[0]), shared)
        self.match.rewind(shared)
        for action, hand in stored[shared:]:
            self.match.push(action, by_hand=hand is not None)
        self.match.names = tuple(msgspec.json.decode(names))
        self._hands = [hand for _action, hand in stored]
        self._revision, self.away = revision, away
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
            self._revision = -1
            for move in taken_back:
                self.match.push(move.action, by_hand=move.by_hand)
            raise

    def _made_here(self, index: int) -> bool:
        # Several people can share one seat, each on a device of their own.
        return super()._made_here(index) and (not self.away or self._hands[index] == self.visitor)

    def _keep(self, start: int) -> None:
        if start < len(self.match.moves):
            self._commit(start)

    def _status(self, database: sqlite3.Connection) -> tuple[int, frozenset[int]]:
        row = database.execute(
            "SELECT revision, (SELECT group_concat(role) FROM links WHERE table_id = id AND away)"
            " FROM links JOIN tables ON id = table_id WHERE token = ?",
            (self.token,),
        ).fetchone()
        if row is None:
            raise UnknownTable
        with parsing(self.store):
            return int(row[0]), frozenset(map(int, row[1].split(",") if row[1] else ()))

    def _commit(self, start: int) -> None:
        """Replace the stored actions from `start` on with those in memory."""
        with self.store.writing() as database:
            revision, away = self._status(database)
            if revision != self._revision or not away.isdisjoint(set(self.seats) - self.away):
                raise Overtaken(_("Someone else was quicker. Have a look, then try again."))
            database.execute("UPDATE tables SET revision = ? WHERE id = ?", (revision + 1, self.id))
            hands = _write_moves(self.store, database, self.id, self.match, start, self.visitor)
        self._hands[start:] = hands
        self._revision = revision + 1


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
    [(owner, undos)] = database.execute(
        "UPDATE tables SET updated = ?, finished = ?, touched = touched OR ? WHERE id = ?"
        " RETURNING owner, undos",
        (now(), match.state.is_over, any(hands), table_id),
    ).fetchall()
    # In the same transaction, so that the history never disagrees with the table.
    database.execute("DELETE FROM plays WHERE table_id = ?", (table_id,))
    if match.state.is_over:
        add_play(store, match, owner, table_id=table_id, undos=undos)
    return hands
