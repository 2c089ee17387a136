"""What a device remembers of those who play on it."""

from collections.abc import Iterable
from typing import Any

import msgspec

from spacegames.store.notes import Note, Notes

KEPT_NAMES = 8


class Lineup(msgspec.Struct):
    seats: list[str] = []
    names: list[str] = []
    options: dict[str, Any] = {}


def _joined(first: Iterable[str], then: Iterable[str]) -> list[str]:
    names: dict[str, str] = {}
    for name in filter(None, (*first, *then)):
        names.setdefault(name.casefold(), name)
    return list(names.values())[:KEPT_NAMES]


#: The name under which this visitor last joined a party.
NAME_NOTE = Note("name", 1, str, "")
#: Latest first.
NAMES_NOTE = Note("players", 1, list[str], [], merge=_joined)
#: Who played last, by game.
LINEUP_NOTE = Note("lineup", 1, Lineup, Lineup(), merge=lambda old, _new: old)


def remember_names(notes: Notes, names: Iterable[str], *, instead_of: str = "") -> None:
    known = notes.get(NAMES_NOTE)
    if (latest := _joined(names, (name for name in known if name != instead_of))) != known:
        notes.set(NAMES_NOTE, latest)
