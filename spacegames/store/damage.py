"""Reading around damage, so that a bad row costs that row alone."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from spacegames.core.i18n import _
from spacegames.store.database import Damaged, Store
from spacegames.store.rescue import kept_path, loss_note

T = TypeVar("T")


class Rows(list[T]):
    #: Whether some may be missing.
    damaged = False


def damage_note(store: Store) -> str:
    return loss_note(store.path)


def rescue_note(store: Store) -> str:
    """Empty, unless the migration had to leave damaged rows behind."""
    return loss_note(kept) if (kept := kept_path(store.path)).exists() else ""


@contextmanager
def parsing(store: Store) -> Iterator[None]:
    """Inside the block, a stored value of the wrong form or type counts as damage."""
    try:
        yield
    except (ValueError, TypeError, AttributeError) as problem:
        message = _(
            "This game cannot be opened, because its part of the database {path} is damaged."
        )
        raise Damaged(message.format(path=store.path)) from problem


def sound_rows(
    store: Store,
    parse: Callable[..., T],
    columns: str,
    table: str,
    condition: str = "1",
    *parameters: object,
    joins: str = "",
) -> Rows[T]:
    """`parse(*row)` for each row that can be read, oldest first. Warns if some cannot."""
    select = f"SELECT {columns} FROM {table} {joins} WHERE ({condition})"

    def read(clause: str, *more: object) -> list[T]:
        with store.reading() as database, parsing(store):
            rows = database.execute(f"{select} {clause}", (*parameters, *more))
            return [parse(*row) for row in rows]

    with suppress(Damaged):
        return Rows(read(f"ORDER BY {table}.rowid"))
    store.query("SELECT 1")  # A file that does not even open is refused as a whole.
    found: Rows[T] = Rows()
    found.damaged = True
    for rowid in _rowids(store, table):
        with suppress(Damaged):
            found += read(f"AND {table}.rowid = ?", rowid)
    warnings.warn(damage_note(store), stacklevel=2)
    return found


def _rowids(store: Store, table: str) -> list[int]:
    """From an index and from the table, since either may be the damaged one."""
    rowids: set[int] = set()
    for way in ("", "NOT INDEXED"):
        with suppress(Damaged):
            rowids.update(rowid for (rowid,) in store.query(f"SELECT rowid FROM {table} {way}"))
    return sorted(rowid for rowid in rowids if isinstance(rowid, int))
