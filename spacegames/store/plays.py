"""Finished games: the history that everyone on this server shares."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.record import Record
from spacegames.core.results import result_row
from spacegames.store.damage import Rows, parsing, sound_rows
from spacegames.store.database import LOCAL, Store, now

_COLUMNS = "id, game, owner, finished_at, seats, names, options, result, players, what_if"
EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)


class Play(NamedTuple):
    id: int
    game: str
    owner: str
    finished_at: datetime
    #: "human" or a bot's name, by seat.
    seats: list[str]
    #: Empty where nobody gave one.
    names: list[str]
    options: dict[str, Any]
    #: `core.results.result_row`, and `undos`: how often a move was taken back.
    result: dict[str, Any]
    #: By seat, what tells people of one name apart. Empty where that is not known.
    players: list[str]
    #: Played on from the middle of another game.
    what_if: bool

    def match(self, store: Store) -> Match:
        rows = store.query("SELECT record FROM plays WHERE id = ?", self.id)
        if not rows:
            raise SpacegamesError(_("This game has been deleted."))
        with parsing(store):
            match = Match.load(rows[0][0].encode())
        match.finished_at = self.finished_at
        return match


def player_id(device: str, name: str, namesakes_before: int) -> str:
    """A name on a device. Namesakes who share the device at one table count up by seat."""
    person = [device, name.casefold(), namesakes_before]
    return sha256(msgspec.json.encode(person)).hexdigest()[:16]


def is_believable(time: datetime | None) -> bool:
    """Whether a game can have ended then. Another computer's clock may be a little ahead."""
    return time is not None and EARLIEST <= time <= datetime.now(UTC) + timedelta(days=1)


def _stamp(time: datetime | None) -> str:
    if time is None or not is_believable(time):
        return now()
    return time.astimezone(UTC).isoformat(timespec="milliseconds")


def _undated(record: Record) -> str:
    """A game is the same game, whatever day its file names."""
    return msgspec.structs.replace(record, finished_at=None).to_json()


def _fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def saved_game(store: Store, match: Match) -> bytes:
    """The file to download. That of a finished game says when it ended."""
    record = match.record()
    if match.state.is_over and record.finished_at is None:
        sql = "SELECT finished_at FROM plays WHERE fingerprint = ?"
        [(time,)] = store.query(sql, _fingerprint(record.to_json())) or [(now(),)]
        with parsing(store):
            record = msgspec.structs.replace(record, finished_at=datetime.fromisoformat(time))
    return record.to_json().encode()


def add_play(
    store: Store,
    match: Match,
    owner: str = LOCAL,
    *,
    table_id: int | None = None,
    undos: int = 0,
    players: Sequence[str] = (),
    what_if: bool = False,
) -> bool:
    """Keep a finished match. False if that very game is there already."""
    if not match.state.is_over:
        raise SpacegamesError(_("Only a finished game goes into the history."))
    # A game from a prepared position says nothing about how well anyone plays.
    what_if = what_if or match.what_if or not match.is_whole
    record = match.record()
    text = _undated(record)
    columns = (record.seats, record.names, record.options)
    result = {**result_row(match.state), "undos": undos}
    with store.writing() as database:
        added = database.execute(
            "INSERT OR IGNORE INTO plays (fingerprint, table_id, game, owner, finished_at,"
            " seats, names, options, result, players, what_if, record)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(_fingerprint(text), table_id, record.game, owner, _stamp(match.finished_at)),
                *map(json.dumps, (*columns, result, players)),
                what_if,
                text,
            ),
        )
        return added.rowcount == 1


def rename_players(store: Store, table_id: int, match: Match, players: Sequence[str]) -> None:
    """Correct the names in a table's result, if it has one."""
    text = _undated(match.record())
    with store.writing() as database:
        database.execute(
            "UPDATE OR IGNORE plays SET fingerprint = ?, record = ?, names = ?, players = ?"
            " WHERE table_id = ?",
            (
                *(_fingerprint(text), text),
                *map(json.dumps, (match.names, players)),
                table_id,
            ),
        )


def redate_play(store: Store, match: Match, owner: str, time: datetime) -> None:
    """Say when an uploaded game was played."""
    with store.writing() as database:
        database.execute(
            "UPDATE plays SET finished_at = ? WHERE fingerprint = ? AND owner = ?",
            (_stamp(time), _fingerprint(_undated(match.record())), owner),
        )


def finished_plays(store: Store, game: str | None = None, owner: str | None = None) -> Rows[Play]:
    """Oldest first."""
    # A row that was wiped has no game, and must not slip through unnoticed.
    condition = "(game = coalesce(?, game)) IS NOT 0"
    if owner is None:
        return plays_where(store, condition, game)
    return plays_where(store, f"{condition} AND owner = ?", game, owner)


def counted_plays(store: Store, game: str, owner: str | None = None) -> list[Play]:
    """Without the what-ifs: those that challenges and advice may rest on."""
    return [play for play in finished_plays(store, game, owner) if not play.what_if]


def find_play(store: Store, play_id: int) -> Play | None:
    return next(iter(plays_where(store, "id = ?", play_id)), None) if abs(play_id) < 2**63 else None


def plays_where(store: Store, condition: str, *parameters: object) -> Rows[Play]:
    plays = sound_rows(store, _play, _COLUMNS, "plays", condition, *parameters)
    plays.sort(key=lambda play: play.finished_at)
    return plays


def _play(*row: Any) -> Play:
    return msgspec.convert([*row[:4], *map(json.loads, row[4:-1]), row[-1] == 1], Play)


def delete_play(store: Store, play_id: int, owner: str) -> None:
    with store.writing() as database:
        found = database.execute(
            "DELETE FROM plays WHERE id = ? AND owner = ? RETURNING id", (play_id, owner)
        ).fetchall()
        if not found:
            raise SpacegamesError(_("Only whoever started a game can delete it."))


def withdraw_play(store: Store, record: str) -> None:
    """Forget a notebook's game whose ending was taken back."""
    with store.writing() as database:
        database.execute("DELETE FROM plays WHERE fingerprint = ?", (_fingerprint(record),))
