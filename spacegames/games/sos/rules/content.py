"""The board and the die as an owner writes them down, and what makes them playable."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import force_setattr

from spacegames.core.content import Content, bad_field
from spacegames.core.errors import quoted
from spacegames.core.i18n import _
from spacegames.games.sos.rules.components import COMET, COMETS, FACES, HOLE, LETTERS

BOARDS = Path(__file__).parents[1] / "content" / "boards"
DICE = Path(__file__).parents[1] / "content" / "dice"

_VERSION = 1
_SIDES = 6
# Six by six is the most that stays large enough for a finger on a phone.
_FIELD = re.compile(r"[a-f][1-6]")
_PIECES = len(LETTERS) + 1

_Names = Annotated[tuple[str, ...], msgspec.Meta(max_length=100)]


def grid_place(field: str) -> tuple[int, int]:
    """Column and row, from 0."""
    return ord(field[0]) - ord("a"), int(field[1]) - 1


@cache
def blocks_apart(field: str, other: str) -> int:
    """The steps between two fields on a full and empty grid."""
    return sum(abs(a - b) for a, b in zip(grid_place(field), grid_place(other), strict=True))


def line_name(field: str, other: str) -> str:
    return "|".join(sorted((field, other)))


class _Component(Content, frozen=True, kw_only=True):
    version: Annotated[int, msgspec.Meta(ge=1)] = _VERSION
    #: Whether we designed it, so that the board must say so.
    stand_in: bool = False

    def __post_init__(self) -> None:
        if self.version > _VERSION:
            raise bad_field("version", _("This file is too new. Update spacegames to use it."))


class Board(_Component, frozen=True, kw_only=True):
    """Fields on a grid. Without `yellow`, every border that is not red is yellow."""

    edge: _Names
    centre: _Names = ()
    red: _Names
    yellow: _Names | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._tidy(("edge", "centre"), _field)
        self._check_fields()
        borders = self.borders
        self._tidy(("red", "yellow"), lambda key, text: _line(key, text, borders))
        if self.yellow is None:
            force_setattr(self, "yellow", tuple(line for line in borders if line not in self.red))
        if len(self.red) != COMETS:
            reason = _("List {needed} lines, one for each comet; there are {given}.")
            raise bad_field("red", reason.format(needed=COMETS, given=len(self.red)))
        if not self.yellow:
            raise bad_field("yellow", _("The comets need at least one free line to move to."))

    @property
    def fields(self) -> list[str]:
        return sorted(self.edge + self.centre)

    @property
    def borders(self) -> list[str]:
        return [
            line_name(field, other)
            for field, other in combinations(self.fields, 2)
            if blocks_apart(field, other) == 1
        ]

    def _tidy(self, keys: tuple[str, str], spell: Callable[[str, str], str]) -> None:
        """Put two lists into the notation's spelling and order; no name may stand twice."""
        seen = set()
        for key in keys:
            if getattr(self, key) is None:
                continue
            names = sorted(spell(key, text) for text in getattr(self, key))
            for name in names:
                if name in seen:
                    raise bad_field(key, _("{name} is listed twice.").format(name=name))
                seen.add(name)
            force_setattr(self, key, tuple(names))

    def _check_fields(self) -> None:
        if len(self.edge) < _PIECES:
            reason = _("The aliens and the black hole need {needed} fields; there are {given}.")
            raise bad_field("edge", reason.format(needed=_PIECES, given=len(self.edge)))
        if len(self.fields) == _PIECES:
            raise bad_field("centre", _("The black hole needs a free field to move to."))
        if lost := _cut_off(self.fields, self.borders):
            reason = _("No alien can get from {field} to the rest of the board.")
            raise bad_field("edge" if lost in self.edge else "centre", reason.format(field=lost))


class Die(_Component, frozen=True, kw_only=True):
    faces: _Names

    def __post_init__(self) -> None:
        super().__post_init__()
        force_setattr(self, "faces", tuple(map(_plain, self.faces)))
        for face in self.faces:
            if face not in FACES:
                reason = _("{name} is no face of a die. Choose from: {choices}.")
                raise bad_field("faces", reason.format(name=quoted(face), choices=", ".join(FACES)))
        if len(self.faces) != _SIDES:
            reason = _("A die has {needed} faces; there are {given}.")
            raise bad_field("faces", reason.format(needed=_SIDES, given=len(self.faces)))
        if not any(FACES[face].steps for face in self.faces):
            raise bad_field("faces", _("No face has a step, so no alien could ever move."))


def check_playable(board: Board, die: Die) -> None:
    """An obstacle that the die never moves must not be able to part the board for good."""
    movable = {FACES[face].obstacle for face in die.faces}
    borders = [line for line in board.borders if COMET in movable or line not in board.red]
    for hole in (None,) if HOLE in movable else (None, *board.edge):
        if lost := _cut_off([field for field in board.fields if field != hole], borders):
            reason = _("An obstacle that this die never moves can cut off {field} for good.")
            raise bad_field("faces", reason.format(field=lost))


def _plain(text: str) -> str:
    return "".join(text.lower().split())


def _field(key: str, text: str) -> str:
    if not _FIELD.fullmatch(_plain(text)):
        reason = _("{name} is no field: write a column a–f and a row 1–6, such as b2.")
        raise bad_field(key, reason.format(name=quoted(text)))
    return _plain(text)


def _line(key: str, text: str, borders: Collection[str]) -> str:
    field, _bar, other = _plain(text).partition("|")
    if line_name(field, other) not in borders:
        reason = _("{name} is no border: write two neighbouring fields of this board, as in b2|c2.")
        raise bad_field(key, reason.format(name=quoted(text)))
    return line_name(field, other)


def _cut_off(fields: list[str], borders: Iterable[str]) -> str | None:
    """A field of the smallest part, if `borders` do not join all `fields` into one."""
    part_of = {field: {field} for field in fields}
    for field, other in (border.split("|") for border in borders):
        if field in part_of and other in part_of:
            joined = part_of[field] | part_of[other]
            part_of.update(dict.fromkeys(joined, joined))
    smallest = min(part_of.values(), key=len)
    return None if len(smallest) == len(fields) else min(smallest)
