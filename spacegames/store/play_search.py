"""Finding and counting finished games in SQL, without reading them."""

import json
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from spacegames.store.damage import Rows, parsing
from spacegames.store.database import Damaged, Store
from spacegames.store.plays import Play, plays_where


class Sitter(NamedTuple):
    """What a game tells of who sat in a seat: a name and its origin, or else a role."""

    #: "human" or a bot's name.
    player: str
    name: str = ""
    host: str = ""
    #: `plays.player_id`, where it is known.
    id: str = ""
    namesakes_before: int = 0
    game: str = ""
    seat: int = 0
    seats: int = 0


class Tally(NamedTuple):
    sitter: Sitter
    #: How the database writes the sitter, for `Selection.sitters`.
    key: str
    games: int
    wins: int


def sitters_of(play: Play) -> list[Sitter]:
    """As the view `seats_in_plays` has them, whose `lower` knows only ASCII."""
    ids = play.players or [""] * len(play.seats)
    names = [name.encode().lower() for name in play.names]
    return [
        Sitter(player, name, play.owner, ids[seat], names[:seat].count(names[seat]))
        if name
        else Sitter(player, game=play.game, seat=seat, seats=len(names))
        for seat, (player, name) in enumerate(zip(play.seats, play.names, strict=False))
    ]


class Selection(NamedTuple):
    """Some of the history. None does not narrow it."""

    #: The games that this visitor hosted, uploaded, or played in as a guest.
    visitor: str | None = None
    game: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    sitters: tuple[str, ...] | None = None

    def counts(self, store: Store) -> list[tuple[str, int, int]]:
        """For each game: its name, how many there are, and how many of them are what-ifs."""
        condition, values = self._where()
        sql = f"SELECT game, count(*), sum(what_if) FROM plays WHERE {condition} GROUP BY game"
        return store.query(sql, *values)

    def tallies(self, store: Store) -> list[Tally]:
        """In the order of their first games. What-ifs add to no figure."""
        condition, values = self._where()
        among = f"WHERE play_id IN (SELECT id FROM plays WHERE {condition})" if values else ""
        rows = store.query(
            f"SELECT sitter, sum(counts), total(counts AND won) FROM play_seats {among}"
            " GROUP BY sitter ORDER BY min(play_id * 100 + seat)",
            *values,
        )
        with parsing(store):
            return [
                Tally(msgspec.json.decode(key, type=Sitter), key, games, int(wins))
                for key, games, wins in rows
            ]

    def plays(self, store: Store) -> Rows[Play]:
        """Oldest first."""
        condition, values = self._where()
        return plays_where(store, condition, *values)

    def latest(self, store: Store, count: int, skip: int = 0) -> Rows[Play]:
        """A page of them, oldest first."""
        condition, values = self._where()
        sql = f"SELECT id FROM plays WHERE {condition} ORDER BY finished_at DESC, id DESC"
        try:
            ids = [row[0] for row in store.query(f"{sql} LIMIT ? OFFSET ?", *values, count, skip)]
        except Damaged:
            ids = [play.id for play in self.plays(store)][::-1][skip:][:count]
        return plays_where(store, "id IN (SELECT value FROM json_each(?))", json.dumps(ids))

    def _where(self) -> tuple[str, list[object]]:
        parts: list[tuple[str, object]] = [
            (_OF_VISITOR, self.visitor),
            ("game = ?", self.game),
            ("finished_at >= ?", self.since and _text(self.since)),
            ("finished_at < ?", self.before and _text(self.before)),
            (_OF_SITTERS, None if self.sitters is None else json.dumps(self.sitters)),
        ]
        parts = [(sql, value) for sql, value in parts if value is not None]
        values = [value for sql, value in parts for _mark in range(sql.count("?"))]
        return " AND ".join(sql for sql, _value in parts) or "1", values


_OF_VISITOR = """id IN (SELECT id FROM plays WHERE owner = ? UNION ALL
    SELECT id FROM visits JOIN links USING (token) JOIN plays USING (table_id)
    WHERE visitor = ? AND away)"""
_OF_SITTERS = """id IN (SELECT play_id FROM play_seats
    WHERE sitter IN (SELECT value FROM json_each(?)))"""


def _text(time: datetime) -> str:
    return time.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds")
