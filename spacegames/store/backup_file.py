"""The file in which a visitor takes their games and notes to another browser or host."""

import json
from datetime import datetime
from typing import Annotated, Any, TypeVar

import msgspec

from spacegames.core import files
from spacegames.core.content import convert
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.record import Record, checksum_of
from spacegames.store.logged_plays import MAX_LOGGED_PLAYS
from spacegames.store.notes import Note

FORMAT = "spacegames-backup"
VERSION = 1
MAX_BACKUP_BYTES = 8_000_000
MAX_GAMES = MAX_NOTES = 2000

T = TypeVar("T")


class BackupError(SpacegamesError):
    """A backup cannot be read or written."""


class SavedGame(msgspec.Struct, frozen=True):
    #: Without its content, which many games share: `content` is its place in `Backup.contents`.
    record: Record
    content: Annotated[int, msgspec.Meta(ge=0)]
    #: When it ended, or was last played.
    time: Annotated[datetime, msgspec.Meta(tz=True)]
    undos: Annotated[int, msgspec.Meta(ge=0, le=10**9)]
    what_if: bool = False


class Backup(msgspec.Struct, frozen=True):
    contents: list[dict[str, dict[str, Any]]]
    games: Annotated[list[SavedGame], msgspec.Meta(max_length=MAX_GAMES)]
    logged_plays: Annotated[
        list[dict[str, str | int | float | bool | None]], msgspec.Meta(max_length=MAX_LOGGED_PLAYS)
    ]
    #: By their keys in the database.
    notes: Annotated[dict[str, Any], msgspec.Meta(max_length=MAX_NOTES)]

    def record_of(self, game: SavedGame) -> Record:
        return msgspec.structs.replace(game.record, content=self.contents[game.content])

    def notes_of(self, note: Note[T]) -> dict[str | None, T]:
        """Its notes of one kind, by part."""
        newest: dict[str | None, tuple[int, str]] = {}
        for key in self.notes:
            if found := note.parse_key(key):
                newest[found[0]] = max(newest.get(found[0], (-1, "")), (found[1], key))
        if any(version > note.version for version, _key in newest.values()):
            raise _too_new()
        try:
            return {
                part: note.decode(version, json.dumps(self.notes[key]))
                for part, (version, key) in newest.items()
            }
        except ValueError:
            raise damaged() from None

    def to_json(self) -> bytes:
        fields = json.loads(msgspec.json.encode(self))
        head = {"format": FORMAT, "version": VERSION, "checksum": checksum_of(fields)}
        data = msgspec.json.encode(head | fields)
        if len(data) > MAX_BACKUP_BYTES or max(len(self.games), len(self.notes)) > MAX_GAMES:
            message = _("A backup holds at most {games} games and {size} MB. Delete some games.")
            raise BackupError(message.format(games=MAX_GAMES, size=MAX_BACKUP_BYTES // 10**6))
        return data


def read_backup(data: bytes) -> Backup:
    """Its games are not yet known to be legal: `Match.from_record` finds that out."""
    files.check_size(data, MAX_BACKUP_BYTES, BackupError)
    cut_off = _("This is no backup, or it is cut off or damaged at line {line}, column {column}.")
    fields = files.parse_json(data, BackupError, cut_off)
    if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
        raise BackupError(_("This file is not a spacegames backup."))
    version, checksum = fields.pop("version", None), fields.pop("checksum", None)
    if isinstance(version, int) and version > VERSION:
        raise _too_new()
    if version != VERSION or checksum != checksum_of(fields):
        raise damaged()
    backup = convert(fields, Backup, BackupError)
    if any(game.content >= len(backup.contents) for game in backup.games):
        raise damaged()
    return backup


def damaged() -> BackupError:
    return BackupError(_("The backup is cut off, or was changed after it was saved."))


def _too_new() -> BackupError:
    return BackupError(_("The backup comes from a newer spacegames. Update this one to open it."))
