"""Saving what can be read of a version 1 database that is too damaged to migrate."""

import sqlite3
import warnings
from contextlib import closing, suppress
from pathlib import Path

from spacegames.core.i18n import _
from spacegames.store import schema

# SQLite's own complaint can quote the damaged bytes, which then are no text.
FAILURES = (sqlite3.Error, UnicodeDecodeError)
_LOOSE_ENDS = """
    DELETE FROM tables WHERE id NOT IN (SELECT table_id FROM links WHERE role = 'host');
    DELETE FROM actions WHERE table_id NOT IN (SELECT id FROM tables);
    DELETE FROM chat WHERE table_id NOT IN (SELECT id FROM tables);
    DELETE FROM links WHERE table_id NOT IN (SELECT id FROM tables);
    DELETE FROM visits WHERE token NOT IN (SELECT token FROM links);
    UPDATE links SET successor = NULL WHERE successor NOT IN (SELECT token FROM links);
    UPDATE plays SET table_id = NULL WHERE table_id NOT IN (SELECT id FROM tables);
"""


def kept_path(path: Path) -> Path:
    return path.with_suffix(".damaged.db")


def loss_note(path: Path) -> str:
    message = _("Part of the database {path} is damaged, so something may be missing here.")
    return message.format(path=path)


def rescue(damaged: sqlite3.Connection, path: Path) -> None:
    """Keep the file as it is under `kept_path`, and fill `path` with its sound rows, migrated."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as sound:
        sound.executescript(";".join(schema.MIGRATIONS[0]))
        for table in ("tables", "links", "visits", "chat", "plays", "logged_plays", "notes"):
            for rowid in _rowids(damaged, table):
                _copy(damaged, sound, table, "rowid", rowid)
        for (table_id,) in sound.execute("SELECT id FROM tables").fetchall():
            # Without its moves, a game would open at a position that it has long left.
            if not _copy(damaged, sound, "actions", "table_id", table_id):
                sound.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        sound.executescript(_LOOSE_ENDS)
        schema.migrate(sound, 1)
        with closing(sqlite3.connect(kept_path(path))) as kept:
            damaged.backup(kept)
        sound.backup(damaged)
    warnings.warn(loss_note(kept_path(path)), stacklevel=2)


def _rowids(damaged: sqlite3.Connection, table: str) -> list[int]:
    """From an index and from both ends of the table, since each way stops at the damage."""
    rowids: set[int] = set()
    for way in ("", "NOT INDEXED", "ORDER BY rowid DESC"):
        with suppress(*FAILURES):
            for (rowid,) in damaged.execute(f"SELECT rowid FROM {table} {way}"):
                # A cursor reads ahead, and so loses the last row before the damage.
                rowids.update((rowid - 1, rowid, rowid + 1) if isinstance(rowid, int) else ())
    return sorted(rowids)


def _copy(
    damaged: sqlite3.Connection, sound: sqlite3.Connection, table: str, column: str, key: int
) -> bool:
    try:
        for row in damaged.execute(f"SELECT * FROM {table} WHERE {column} = ?", (key,)):
            sound.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    except (*FAILURES, OverflowError):
        return False
    return True
