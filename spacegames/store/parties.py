"""A party: the people who play game after game, with their seats, invitation and settings.

A guest's link never gains a seat later. Whoever takes one gets a new link, so an address that was
passed on to a spectator shows no secrets.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import msgspec

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match, clean_name
from spacegames.store.damage import parsing
from spacegames.store.database import Store
from spacegames.store.tables import (
    CLASS,
    Overtaken,
    Table,
    UnknownTable,
    add_link,
    add_table,
    add_visit,
    new_token,
    read_match,
    seats_of,
    setup_of,
)


class Seating(msgspec.Struct, frozen=True):
    """Where the guests sit in the next game. Those whom it leaves out watch."""

    #: From a guest's present seat to their next.
    moves: dict[int, int] = {}
    offered: frozenset[int] = frozenset()


class Proposal(msgspec.Struct):
    """A new game in place of one that is not over. It starts once all who play have agreed."""

    setup: str
    seating: Seating
    name: str
    #: Members, beginning with the one who asks.
    agreed: list[int]


class Invitation(NamedTuple):
    """What someone who is about to join may know."""

    table_id: int
    match: Match
    free: frozenset[int]
    #: The link that this visitor has already, and whether it is the host's or a seat's.
    token: str | None
    is_host: bool
    is_seated: bool


class Party:
    """The party as the device at `table` takes part in it."""

    def __init__(self, table: Table) -> None:
        self.table, self._store, self._id = table, table.store, table.party_id

    @property
    def settings(self) -> dict[str, str]:
        with parsing(self._store):
            return msgspec.json.decode(self._column("settings"), type=dict[str, str])

    def keep(self, changes: Mapping[str, str]) -> None:
        """Change settings for everyone. An empty value removes one."""
        with self._changing():
            self._check_plays()
            kept = {key: value for key, value in {**self.settings, **changes}.items() if value}
            self._set("settings", json.dumps(kept))

    def invitation(self) -> str:
        """The token with which anyone may watch, or take a seat that is on offer."""
        if not self._column("invitation"):
            with self._changing():
                self._set("invitation", self._column("invitation") or new_token())
        return self._column("invitation")

    def spectators(self) -> list[str]:
        """Their names, which may be empty."""
        rows = self._store.query(
            "SELECT max(name) FROM links JOIN members ON id = member_id"
            " WHERE table_id = ? AND visitor IS NOT NULL"
            " GROUP BY visitor HAVING NOT max(is_host OR away) ORDER BY min(id)",
            self.table.id,
        )
        return [name for (name,) in rows]

    @property
    def has_guests(self) -> bool:
        return bool(self.table.away or self.spectators())

    def seat_here(self, seat: int, *, offer: bool = False) -> None:
        """Bring a seat to the host's device, or `offer` it to a guest. Its former guest watches."""
        table = self.table
        with self._changing() as database:
            if not (table.is_host or seat in table.seats) or seat not in _people(table.match):
                raise SpacegamesError(_("Only the host can take back a seat that was given away."))
            _vacate(database, table.id, seat)
            database.execute(
                "UPDATE tables SET offered = offered & ~(1 << ?1) | (?2 << ?1) WHERE id = ?3",
                (seat, offer, table.id),
            )
        table.refresh()

    def successor(self) -> str | None:
        """This member's link to the game that the party has gone on to."""
        rows = self._store.query(
            "SELECT token FROM links JOIN parties USING (table_id)"
            " WHERE id = ? AND member_id = ? AND table_id != ?",
            *(self._id, self.table.member_id, self.table.id),
        )
        return rows[0][0] if rows else None

    def same_seating(self, *, rotate: bool = False) -> Seating:
        """With `rotate`, everyone is one seat further on."""
        table, count = self.table, self.table.match.game.seats
        moves = {seat: (seat + rotate) % count for seat in table.away}
        return Seating(moves, frozenset((seat + rotate) % count for seat in table.offered))

    def start(self, match: Match, seating: Seating) -> str | None:
        """Go on to `match`, and return this device's link to it; None if the others are asked.

        If somebody was quicker, it is the link to their game.
        """
        table = self.table
        with self._changing():
            self._check_plays()
            if table.kind == CLASS:
                raise SpacegamesError(_("Your teacher starts the next game."))
            if table.is_left:
                if token := self.successor():
                    return token
                raise UnknownTable
            is_over, has_begun = table.match.state.is_over, has_been_played(table.match)
            is_expected = self._column("invitation") and (is_over or not has_begun)
            if not (self.has_guests or is_expected):
                return self._start_afresh(match, seating)
            if is_over or not table.away or (table.is_host and not has_begun):
                self._move_on(match, seating)
            else:
                name = next((table.match.names[seat] for seat in table.seats), "")
                self._count(Proposal(setup_of(match), seating, name, [table.member_id]))
            return self.successor()

    @property
    def proposal(self) -> Proposal | None:
        text = self._column("proposal")
        with parsing(self._store):
            return msgspec.json.decode(text, type=Proposal) if text else None

    def answer(self, *, agrees: bool, insists: bool = False) -> None:
        """The host can insist, since a guest may have gone home."""
        with self._changing():
            self._check_plays()
            proposal = self.proposal
            if proposal and agrees:
                proposal.agreed.append(self.table.member_id)
                self._count(proposal, insists=insists and self.table.is_host)
            else:
                self._set("proposal", None)

    def _count(self, proposal: Proposal, *, insists: bool = False) -> None:
        table = self.table
        host_plays = bool(_people(table.match) - table.away - table.offered)
        players = self._store.query(
            "SELECT id FROM links JOIN members ON id = member_id"
            " WHERE table_id = ? AND (away OR is_host AND ?)",
            *(table.id, host_plays),
        )
        if insists or {member for (member,) in players} <= set(proposal.agreed):
            self._move_on(Match.load(proposal.setup.encode()), proposal.seating)
        else:
            self._set("proposal", msgspec.json.encode(proposal).decode())

    def _start_afresh(self, match: Match, seating: Seating) -> str:
        """Nobody else is affected, so the present game stays to be carried on."""
        following = Party(Table.create(self._store, match, self.table.owner))
        following.keep(self.settings)
        for seat in seating.offered & _people(match):
            following.seat_here(seat, offer=True)
        return following.table.token

    def _move_on(self, match: Match, seating: Seating) -> None:
        table, people = self.table, _people(match)
        moves = {
            old: new for old, new in seating.moves.items() if old in table.away and new in people
        }
        for old, new in moves.items():
            match.rename(new, table.match.names[old])
        offered = (seating.offered & people) - set(moves.values())
        with self._store.writing() as database:
            following = add_table(self._store, self._id, match, table.owner)
            members = database.execute(
                "SELECT member_id, max(CASE WHEN away THEN seat END), json_group_array(token)"
                " FROM links JOIN members ON id = member_id"
                " WHERE table_id = ? AND (visitor IS NOT NULL OR seat IS NULL) GROUP BY member_id",
                (table.id,),
            )
            for member_id, seat, tokens in members.fetchall():
                token = add_link(database, following, member_id, moves.get(seat))
                database.execute(
                    "INSERT OR IGNORE INTO visits SELECT visitor, ?, NULL FROM visits"
                    " WHERE token IN (SELECT value FROM json_each(?))",
                    (token, tokens),
                )
            database.execute(
                "UPDATE tables SET offered = ?, touched = touched OR ? WHERE id = ?",
                (sum(1 << seat for seat in offered), bool(moves), following),
            )
            database.execute("UPDATE tables SET finished = 1 WHERE id = ?", (table.id,))
            self._set("proposal", None)

    def _check_plays(self) -> None:
        if self.table.is_watching:
            raise SpacegamesError(_("You are watching. When the players go on, you come along."))

    def _column(self, name: str) -> str:
        rows = self._store.query(f"SELECT {name} FROM parties WHERE id = ?", self._id)
        if not rows:
            raise UnknownTable
        return str(rows[0][0] or "")

    def _set(self, name: str, value: str | None) -> None:
        with self._store.writing() as database:
            database.execute(f"UPDATE parties SET {name} = ? WHERE id = ?", (value, self._id))

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with self._store.writing() as database:
            self.table.refresh()
            yield database
            database.execute("UPDATE parties SET revision = revision + 1 WHERE id = ?", (self._id,))


def has_been_played(match: Match) -> bool:
    return any(move.by_hand for move in match.moves)


def read_invitation(store: Store, invitation: str, visitor: str) -> Invitation:
    with store.reading() as database:
        found = database.execute(
            "SELECT table_id, offered FROM parties JOIN tables ON tables.id = table_id"
            " WHERE invitation = ?",
            (invitation,),
        ).fetchone()
        if found is None:
            raise UnknownTable
        table_id, offered = found
        links = database.execute(
            "SELECT token, is_host, away, seat FROM links JOIN members ON id = member_id"
            " WHERE table_id = ? AND visitor = ? ORDER BY is_host DESC, away DESC",
            (table_id, visitor),
        ).fetchall()
        match = read_match(store, table_id)
    token, is_host, is_seated, _seat = links[0] if links else (None, False, False, None)
    free, known = seats_of(offered), {seat for *_link, seat in links if seat is not None}
    if known and match.game.has_secrets and not match.state.is_over:
        free &= known  # Whoever has seen one seat's secrets gets no other in this game.
    return Invitation(table_id, match, free, token, bool(is_host), bool(is_seated))


def join(store: Store, invitation: str, visitor: str, name: str, seat: int | None) -> str:
    """Take a seat that is on offer, or with None watch. Returns the guest's own link."""
    with store.writing():
        found = read_invitation(store, invitation, visitor)
        if found.token and (found.is_seated or seat is None):
            return found.token
        if seat is not None and seat not in found.free:
            raise Overtaken
        return add_guest(store, found.table_id, visitor, name, seat)


def add_guest(store: Store, table_id: int, visitor: str, name: str, seat: int | None) -> str:
    """Seat someone, whether or not the seat is on offer. Returns their link."""
    name = clean_name(name)
    with store.writing() as database:
        [(party_id,)] = database.execute(
            "UPDATE parties SET revision = revision + 1"
            " WHERE id = (SELECT party_id FROM tables WHERE id = ?) RETURNING id",
            (table_id,),
        ).fetchall()
        member_id = database.execute(
            "INSERT INTO members (party_id, visitor, name) VALUES (?, ?, ?)",
            (party_id, visitor, name),
        ).lastrowid
        if seat is not None:
            _vacate(database, table_id, seat)
            database.execute(
                "UPDATE tables SET touched = 1, offered = offered & ~(1 << ?) WHERE id = ?",
                (seat, table_id),
            )
        token = add_link(database, table_id, member_id, seat)
        add_visit(database, token, visitor)
        if seat is not None and name:
            Table(store, token, visitor).rename(seat, name)
    return token


def _people(match: Match) -> set[int]:
    return {seat for seat in range(match.game.seats) if match.is_human(seat)}


def _vacate(database: sqlite3.Connection, table_id: int, seat: int) -> None:
    """The seat's guest watches from now on, and a link to it that was never opened ends."""
    members = database.execute(
        "UPDATE links SET away = 0 WHERE table_id = ? AND seat = ? RETURNING member_id",
        (table_id, seat),
    )
    database.executemany("DELETE FROM members WHERE id = ? AND visitor IS NULL", members.fetchall())
