"""Gathering all that a visitor has stored, and taking it in elsewhere. Twice adds nothing."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec

from spacegames.core.errors import RecordError
from spacegames.core.match import Match
from spacegames.core.record import Record
from spacegames.store.backup_file import Backup, SavedGame, damaged
from spacegames.store.damage import sound_rows
from spacegames.store.database import Store
from spacegames.store.logged_plays import add_logged_plays, logged_plays
from spacegames.store.notes import Note, Notes
from spacegames.store.tables import CLASS, WHAT_IF, Table

_ADD_NOTE = "INSERT OR IGNORE INTO notes VALUES (?, ?, ?)"


class Taken(NamedTuple):
    """How much was new, or further on."""

    games: int
    logged_plays: int
    notes: int
    #: The reason for each game that does not replay here, as when its plug-in is missing.
    left_out: list[str]


class _Stored(NamedTuple):
    record: Record
    time: datetime
    undos: int
    what_if: bool
    #: The host's link, while the game goes on.
    token: str | None


def make_backup(store: Store, owner: str) -> Backup:
    contents: list[Any] = []
    games, notes = [], {}
    for record, time, undos, what_if, _token in _stored_games(store, owner):
        if record.content not in contents:
            contents.append(record.content)
        bare = msgspec.structs.replace(record, content={})
        games.append(SavedGame(bare, contents.index(record.content), time, undos, what_if))
    for key, text in Notes(store, owner).stored():
        with suppress(ValueError):
            notes[key] = json.loads(text)
    return Backup(contents, games, list(logged_plays(store, owner)), notes)


def take_in(store: Store, owner: str, backup: Backup, kinds: Sequence[Note[Any]]) -> Taken:
    """A damaged backup adds nothing. Games are stored one by one, so that others can play on."""
    found = [(kind, *entry) for kind in kinds for entry in backup.notes_of(kind).items()]
    notes = Notes(store, owner)
    # Such as an added game's that is not installed here: kept, so that they can travel on.
    unknown = [
        (owner, key, json.dumps(value))
        for key, value in backup.notes.items()
        if not any(kind.parse_key(key) for kind in kinds)
    ]
    with store.writing() as database:
        changed = database.executemany(_ADD_NOTE, unknown).rowcount
        for kind, part, value in found:
            before = notes.get(kind, part)
            notes.merge(kind, value, part)
            changed += notes.get(kind, part) != before
        try:
            logged = add_logged_plays(store, owner, backup.logged_plays)
        except KeyError:
            raise damaged() from None
    known, games, left_out = _stored_games(store, owner), 0, []
    for game in backup.games:
        try:
            games += _take_game(store, owner, backup.record_of(game), game, known)
        except RecordError as problem:
            left_out.append(str(problem))
    return Taken(games, logged, changed, left_out)


def _take_game(
    store: Store, owner: str, record: Record, saved: SavedGame, known: list[_Stored]
) -> bool:
    """A game that went on elsewhere goes on here. One that took another turn is a second game."""
    same = [other for other in known if _same_deal(record, other.record)]
    if any(_begins_with(other.record, record) for other in same):
        return False
    behind = next((o for o in same if o.token and _begins_with(record, o.record)), None)
    match, time = Match.from_record(record), saved.time.astimezone(UTC)
    stamp = time.isoformat(timespec="milliseconds")
    with store.writing() as database:
        table = Table.create(store, match, owner, kind=WHAT_IF if saved.what_if else "")
        database.execute(
            "UPDATE tables SET touched = 1, updated = ?, undos = ? WHERE id = ?",
            (stamp, saved.undos, table.id),
        )
        listed = database.execute(
            "UPDATE plays SET finished_at = ?, result = json_set(result, '$.undos', ?)"
            " WHERE table_id = ?",
            (stamp, saved.undos, table.id),
        ).rowcount
        # A server's history is shared, and holds a game once, whoever brought it.
        is_new = bool(listed) or not match.state.is_over
        if not is_new:
            database.execute("DELETE FROM tables WHERE id = ?", (table.id,))
        elif behind:
            known.remove(behind)
            database.execute(
                "DELETE FROM tables WHERE id = (SELECT table_id FROM links WHERE token = ?)",
                (behind.token,),
            )
            # So that the address under which it was played still leads to it.
            database.execute("DELETE FROM visits WHERE token = ?", (table.token,))
            link = "UPDATE links SET token = ? WHERE token = ?"
            database.execute(link, (behind.token, table.token))
            table = Table(store, str(behind.token), owner, match)
    token = None if match.state.is_over else table.token
    known.append(_Stored(record, time, saved.undos, saved.what_if, token))
    return is_new


def _same_deal(one: Record, other: Record) -> bool:
    fields = ("seed", "game", "seats", "options", "content", "start")
    return all(getattr(one, field) == getattr(other, field) for field in fields)


def _begins_with(longer: Record, shorter: Record) -> bool:
    return longer.actions[: len(shorter.actions)] == shorter.actions


def _stored_games(store: Store, owner: str) -> list[_Stored]:
    """A game that is going on across devices stays behind: its record holds everyone's secrets."""

    def stored(text: str, time: str, undos: int, what_if: int, token: str | None) -> _Stored:
        record = msgspec.json.decode(text, type=Record)
        if token:
            moves = "SELECT action FROM actions JOIN links USING (table_id) WHERE token = ?"
            record.actions.extend(row[0] for row in store.query(f"{moves} ORDER BY number", token))
        return _Stored(record, datetime.fromisoformat(time), undos, bool(what_if), token)

    finished = sound_rows(
        store,
        stored,
        "record, finished_at, coalesce(json_extract(result, '$.undos'), 0), what_if, NULL",
        "plays",
        "owner = ?1 OR table_id IN (SELECT table_id FROM links JOIN visits USING (token)"
        " WHERE visitor = ?1 AND away)",
        owner,
    )
    going_on = sound_rows(
        store,
        stored,
        f"setup, updated, undos, kind = '{WHAT_IF}', token",
        "tables",
        "owner = ? AND kind != ? AND is_host AND touched AND NOT finished"
        " AND NOT EXISTS (SELECT 1 FROM links WHERE table_id = tables.id AND away)",
        owner,
        CLASS,
        joins="JOIN links ON table_id = tables.id JOIN members ON members.id = member_id",
    )
    return [*finished, *going_on]
