"""The one SQLite file, which several kernels may share. Its failures become clear messages."""

import os
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import N_, _
from spacegames.store import rescue, schema

#: The owner of whatever is played in a notebook.
LOCAL = "local"
_PATIENCE_SECONDS = 20

_DAMAGED = N_(
    "The database {path} is damaged, and has been left as it is. "
    "Put a backup in its place, or move it away to start afresh."
)
_UNWRITABLE = N_("Nothing can be saved, because the folder {folder} cannot be written to.")
_SUSPECT = N_("The database {path} gave an unexpected answer, and may be damaged.")
_CAUSES = {
    sqlite3.SQLITE_FULL: N_("The disk is full, so this was not saved. Free some space and retry."),
    sqlite3.SQLITE_IOERR: N_(
        "The disk holding {folder} is full or failing, so this was not saved."
    ),
    sqlite3.SQLITE_BUSY: N_("Another program keeps the database {path} busy. Try again."),
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class StoreError(SpacegamesError):
    """The database cannot be read or written."""


class Damaged(StoreError):
    """What was read is not what was written."""


def data_folder() -> Path:
    chosen = os.environ.get("SPACEGAMES_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("spacegames", appauthor=False)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Store:
    """The database at `path`. Each process opens it on first use, so a fork shares nothing.

    `on_commit` is called after each transaction that changed something, once it is in the file.
    `alone` says that no other process uses the file, as in a browser: no WAL and no lock file.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        on_commit: Callable[[], object] = lambda: None,
        alone: bool = sys.platform == "emscripten",
    ) -> None:
        self._lock = threading.RLock()
        self._connections: dict[int, sqlite3.Connection] = {}
        self.path, self.on_commit, self._alone = Path(path), on_commit, alone
        self.folder = self.path.parent

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """A consistent snapshot."""
        return self._transaction(writes=False)

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """One transaction, on disk when the block ends. A block inside another joins it."""
        return self._transaction(writes=True)

    def query(self, sql: str, *parameters: object) -> list[Any]:
        with self.reading() as connection:
            return connection.execute(sql, parameters).fetchall()

    def wipe_deleted(self) -> None:
        """Empty the write-ahead log, which still holds what has been deleted."""
        with self._lock, nullcontext() if self._alone else _sole_writer(self.path):
            self._connection().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """The next use opens the file again."""
        with self._lock:
            if connection := self._connections.pop(os.getpid(), None):
                connection.close()

    __del__ = close

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                connection = self._connection()
                if connection.in_transaction:
                    yield connection
                    return
                changes, takes_turns = connection.total_changes, writes and not self._alone
                with _sole_writer(self.path) if takes_turns else nullcontext(), connection:
                    connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    yield connection
            except (sqlite3.ProgrammingError, sqlite3.InterfaceError):
                raise
            except rescue.FAILURES as problem:
                raise _error(_cause(problem), self.path) from problem
            if connection.total_changes != changes:
                self.on_commit()

    def _connection(self) -> sqlite3.Connection:
        if os.getpid() not in self._connections:
            try:
                # The file holds the tokens of every seat.
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            except OSError as problem:
                raise _error(_UNWRITABLE, self.path) from problem
            connection = _connect(self.path)
            try:
                _prepare(connection, self.path, alone=self._alone)
            except BaseException:
                connection.close()
                raise
            self._connections[os.getpid()] = connection
        return self._connections[os.getpid()]


_in_use: WeakValueDictionary[Path, Store] = WeakValueDictionary()


def default_store() -> Store:
    """The data folder's. Whoever asks shares it, and it closes when the last one lets go."""
    path = data_folder() / "spacegames.db"
    return _in_use.setdefault(path, Store(path))


@contextmanager
def _sole_writer(path: Path) -> Iterator[None]:
    """Keep other processes from writing until a commit and its checkpoint are both over.

    SQLite drops its own lock between the two, and up to 3.51.2 a write in that gap can corrupt
    the file: https://sqlite.org/wal.html#walresetbug. An empty database serves as a lock that
    works on every system, and ends with its process.
    """
    with closing(_connect(path.with_suffix(".lock"))) as lock:
        lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE")
        yield


def _cause(problem: Exception) -> str:
    return _CAUSES.get(getattr(problem, "sqlite_errorcode", 0) & 0xFF, _SUSPECT)


def _error(cause: str, path: Path) -> StoreError:
    kind = Damaged if cause in (_DAMAGED, _SUSPECT) else StoreError
    return kind(_(cause).format(path=path, folder=path.parent))


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
    )


def _prepare(connection: sqlite3.Connection, path: Path, *, alone: bool) -> None:
    # Look before writing anything: even switching to WAL changes the file.
    version = _checked_version(connection, path)
    if alone:
        connection.execute("PRAGMA journal_mode = DELETE")
    else:
        _switch_to_wal(connection)
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA cell_size_check = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    # A kernel touches few pages twice; the default cache would only fill with finished games.
    connection.execute("PRAGMA cache_size = -256")
    if version < schema.VERSION:
        with nullcontext() if alone else _sole_writer(path):
            try:
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    schema.migrate(connection, _checked_version(connection, path))
            except rescue.FAILURES as problem:
                is_damage = _cause(problem) in (_DAMAGED, _SUSPECT)
                if version != 1 or not is_damage or rescue.kept_path(path).exists():
                    raise
                rescue.rescue(connection, path)


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for its lock here, and several kernels may start at once.
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as problem:
            if (
                problem.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY
                or time.monotonic() > deadline
            ):
                raise
            time.sleep(0.02)


def _checked_version(connection: sqlite3.Connection, path: Path) -> int:
    application, version, objects = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if objects and application != schema.APPLICATION_ID:
        raise _error(N_("{path} is another program's database, and has been left as it is."), path)
    if version > schema.VERSION:
        raise _error(
            N_(
                "The database {path} comes from a newer spacegames, and has been left as it is. "
                "Update spacegames to open it."
            ),
            path,
        )
    return int(version)
