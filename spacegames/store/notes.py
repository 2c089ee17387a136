"""Small things that pages remember for a visitor: typed values, progress, learnt habits."""

import copy
import json
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from spacegames.core.i18n import _
from spacegames.store.damage import Rows, sound_rows
from spacegames.store.database import LOCAL, Store

T = TypeVar("T")

#: By name, the notes of every module that has been imported.
DECLARED: dict[str, "Note[Any]"] = {}


@dataclass
class Note(Generic[T]):
    """A kind of note, declared beside its use. It is stored as JSON under "name/version".

    A visitor may have several of a kind, told apart by a `part` such as a course's name. In the
    key, that takes the place of a "*" in the name, or else comes last.
    """

    name: str
    version: int
    type: type[T]
    default: T
    #: `migrations[n]` turns the JSON data of version n into that of n + 1.
    migrations: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    #: `merge(old, new)` joins a note with one from elsewhere. Without it, the old one stays.
    merge: Callable[[T, T], T] | None = None

    def __post_init__(self) -> None:
        DECLARED[self.name] = self

    def key(self, part: str | None = None) -> str:
        key = f"{self.name}/{self.version}"
        if part is None:
            return key
        return key.replace("*", part) if "*" in key else f"{key}/{part}"

    def parse_key(self, key: str) -> tuple[str | None, int] | None:
        """The part and the version, if the key is of this kind."""
        name = re.escape(self.name).replace(r"\*", "(?P<part>.*)")
        last = "" if "*" in self.name else "(?:/(?P<part>.*))?"
        found = re.fullmatch(f"{name}/(?P<version>[0-9]{{1,9}}){last}", key)
        return (found["part"], int(found["version"])) if found else None

    def decode(self, version: int, text: str) -> T:
        """Raises ValueError for what is damaged or newer."""
        if version > self.version:
            raise ValueError(self.name, version)
        try:
            data = json.loads(text)
            for step in range(version, self.version):
                data = self.migrations[step](data)
            return msgspec.convert(data, self.type)
        except (LookupError, TypeError, AttributeError, RecursionError) as problem:
            raise ValueError(self.name, version) from problem


class Notes:
    """One visitor's. A damaged or newer note is reported once, reads as its default, and stays."""

    def __init__(
        self, store: Store, owner: str = LOCAL, report: Callable[[str], object] = warnings.warn
    ) -> None:
        self.store, self.owner, self._report = store, owner, report
        self._reported: set[str] = set()

    def get(self, note: Note[T], part: str | None = None) -> T:
        return self._read(note, part)[0]

    def set(self, note: Note[T], value: T, part: str | None = None) -> None:
        text = json.dumps(msgspec.to_builtins(value))
        note.decode(note.version, text)  # What could not be read again must not be written.
        with self.store.writing() as database:
            if self._read(note, part)[1]:
                row = (self.owner, note.key(part), text)
                database.execute("REPLACE INTO notes VALUES (?, ?, ?)", row)

    def merge(self, note: Note[T], new: T, part: str | None = None) -> None:
        """Take in a note from elsewhere."""
        with self.store.writing():
            old = self.get(note, part)
            if old == note.default:
                self.set(note, new, part)
            elif note.merge:
                self.set(note, note.merge(old, new), part)

    def stored(self, prefix: str = "") -> Rows[tuple[str, str]]:
        """Each key with its JSON, whether declared or not."""
        mine = "owner = ?1 AND substr(key, 1, length(?2)) = ?2"
        return sound_rows(self.store, _row, "key, value", "notes", mine, self.owner, prefix)

    def _read(self, note: Note[T], part: str | None) -> tuple[T, bool]:
        """The value, and whether it may be replaced."""
        rows = self.stored(note.name.partition("*")[0])
        keys = ((note.parse_key(key), text) for key, text in rows)
        versions = {found[1]: text for found, text in keys if found and found[0] == part}
        if rows.damaged and not versions:
            versions[note.version] = ""  # It may be the row that could not be read.
        try:
            value = note.decode(*max(versions.items())) if versions else copy.deepcopy(note.default)
        except ValueError:
            if note.key(part) not in self._reported:
                self._reported.add(note.key(part))
                self._report(_unreadable_text())
            return copy.deepcopy(note.default), False
        return value, True


def _row(key: str, value: str) -> tuple[str, str]:
    return str(key), str(value)


def _unreadable_text() -> str:
    return _(
        "Something remembered for this page is damaged, or comes from a newer spacegames. "
        "It has been left as it is, so changes to it are not saved."
    )
