"""What symbols, numbers and arrows can say about a figure."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from spacegames.games.space_puzzle.bots.partners.belief import (
    ANY_OF_SIX,
    ANY_ROOM,
    CONVENTIONS,
    ROOM_INDEX,
    Mask,
    convention,
)
from spacegames.games.space_puzzle.bots.partners.situation import PLACES, ROOM_AT, Situation
from spacegames.games.space_puzzle.bots.partners.statements import Claims
from spacegames.games.space_puzzle.rules.components import FACES, KEYS, NUMBERS, SYMBOLS, Laid

_SIDE = 4


class Description(NamedTuple):
    """One reading, whoever it is about."""

    weight: float
    way: str
    rooms: Mask = ANY_ROOM
    faces: Mask = ANY_OF_SIX
    key: str | None = None
    conventions: Claims = {}  # noqa: RUF012

    def also(self, other: "Description") -> "Description":
        return Description(
            self.weight * other.weight,
            self.way,
            self.rooms & other.rooms,
            self.faces & other.faces,
            self.key or other.key,
            self.conventions | other.conventions,
        )


def describe(
    tiles: Sequence[Laid], subject: str | None, situation: Situation, *, is_full: bool
) -> list[Description]:
    """Every reading of the describing tiles among `tiles`; none if there are no such tiles.

    `is_full`: the message uses every tile allowed, so it may have been cut short.
    """
    names = [laid.tile for laid in tiles]
    numbers = [int(name) for name in names if name in NUMBERS]
    angles = tuple(round(laid.angle / 45) % 8 for laid in tiles if laid.tile == "arrow")
    has_symbols = any(name in SYMBOLS for name in names)
    here = situation.room_of(subject) if subject else None
    parts = []
    if has_symbols:
        parts.append(list(_symbols(names, situation, is_full)))
    if numbers:
        parts.append(list(_numbers(numbers, names, subject, situation)))
    if angles and "die" in names and not numbers:
        parts.append(list(_higher_or_lower(angles[0], subject, situation)))
    elif angles and not parts:
        parts.append(list(_arrows(angles, here)))
    found = parts[0] if parts else []
    for part in parts[1:]:
        # Numbers that make no sense must not spoil the symbols beside them.
        found = [a.also(b) for a in found for b in (*part, Description(0.15, "numbers"))]
    if len(angles) == len(numbers) == 1 and not has_symbols and "die" not in names:
        # Beside other descriptions an arrow only joins words, but a number may count its steps.
        found += [way._replace(weight=3 * way.weight) for way in _arrows(angles * numbers[0], here)]
    if "no" in names and not has_symbols:
        found = [*(way._replace(weight=0.5 * way.weight) for way in found), *map(_denied, found)]
    return [way for way in found if way.rooms and way.faces]


def _denied(way: Description) -> Description:
    if way.rooms != ANY_ROOM:
        return way._replace(rooms=ANY_ROOM & ~way.rooms)
    return way._replace(faces=ANY_OF_SIX & ~way.faces)


def _symbols(names: list[str], situation: Situation, is_full: bool) -> Iterator[Description]:
    shown = [name for name in names if name in SYMBOLS]
    others = [symbol for symbol in situation.symbols if symbol not in shown]
    exactly, at_least = situation.rooms_with(shown, others), situation.rooms_with(shown)
    usual = convention("symbols", "shown")

    def reading(weight: float, rooms: Mask, conventions: Claims = usual) -> Description:
        return Description(weight, "symbols", rooms, conventions=conventions)

    if "no" in names:
        before = [name for name in names[: names.index("no")] if name in SYMBOLS]
        after = [symbol for symbol in shown if symbol not in before]
        if before and after:
            yield reading(1, situation.rooms_with(before, after))
        # Denying all four is how people name the empty room.
        yield reading(0.7 if others else 6, situation.rooms_with((), shown))
        yield reading(0.2, ANY_ROOM & ~exactly)
        yield reading(0.2, exactly)
        return
    cut_short = 0.2 if is_full else 0.03
    yield reading(1, exactly)
    yield reading(cut_short, at_least & situation.rooms_counting(len(shown) + 1))
    yield reading(0.06 + cut_short / 2, at_least)
    if len(situation.symbols) < len(SYMBOLS):
        yield reading(0.25, at_least & situation.rooms_counting(len(shown)))
    yield reading(1, situation.rooms_with(others, shown), convention("symbols", "missing"))
    yield reading(1, ANY_ROOM, convention("symbols", "unknown"))


def room_of_coordinates(first: int, second: int, option: str) -> int:
    across, other = (first, second) if option.startswith("across") else (second, first)
    return ROOM_AT[across - 1, _SIDE - other if "up" in option else other - 1]


def _coordinates(first: int, second: int, weight: float) -> Iterator[Description]:
    if max(first, second) <= _SIDE:
        for option in CONVENTIONS["coordinates"]:
            room = 1 << room_of_coordinates(first, second, option)
            yield Description(
                weight, "numbers", room, conventions=convention("coordinates", option)
            )


def _numbers(
    numbers: list[int], names: list[str], subject: str | None, situation: Situation
) -> Iterator[Description]:
    dice = situation.scenario.dice
    # With the die tile, or with symbols that name the room already, a number is hardly a place.
    as_place = 0.03 if dice and not {"die", *SYMBOLS}.isdisjoint(names) else 1.0
    if len(numbers) == 1:
        yield from _one_number(numbers[0], as_place, names, subject, situation)
        return
    if dice and sum(numbers) in FACES:
        # A sum is hardly needed while there is a tile for it.
        weight = 0.1 if str(sum(numbers)) in situation.meanings else 3 if "die" in names else 0.3
        yield Description(weight, "numbers", faces=1 << sum(numbers) - 1)
    if len(numbers) == 2:
        yield from _coordinates(numbers[0], numbers[1], as_place)
    if dice:
        # One of them is the die: the one beside the die tile, or else the last.
        at = len(numbers) - 1
        if "die" in names and names.index("die") < names.index(str(numbers[1])):
            at = 0
        die = Description(1, "numbers", faces=1 << numbers[at] - 1)
        rest = numbers[:at] + numbers[at + 1 :]
        weight = 1 if len(rest) > 1 else 0.02
        yield from (place.also(die) for place in _coordinates(rest[0], rest[-1], weight))


def _one_number(
    number: int, as_place: float, names: list[str], subject: str | None, situation: Situation
) -> Iterator[Description]:
    def reading(use: str, weight: float, rooms: Mask = ANY_ROOM) -> Description:
        share = weight / CONVENTIONS["number"][use]
        return Description(share, "numbers", rooms, conventions=convention("number", use))

    layout = situation.layout
    if situation.scenario.dice:
        yield reading("die", 4)._replace(faces=1 << number - 1)
        beside = {
            ROOM_INDEX[room]
            for colour, room in layout.figures.items()
            if layout.die_of(colour) == number and colour != subject
        }
        yield reading("beside", 0.15, sum(1 << room for room in beside))
    if number > _SIDE:
        return
    if not set(names) & set(KEYS):
        yield reading("key", 0.03 if situation.has_keys else 12)._replace(key=KEYS[number - 1])
    yield reading("count", 0.6 * as_place, situation.rooms_counting(number))
    as_place *= 0.07 if situation.symbols else 1
    yield reading("column", 0.15 * as_place, 0xF << _SIDE * (number - 1))
    yield reading("row", 0.15 * as_place, 0x1111 << number - 1)
    # Each number is in the box once, so the room 2, 2 has to make do with one 2.
    for place in _coordinates(number, number, 1):
        yield reading("diagonal", 1.5 * as_place).also(place)


def _higher_or_lower(
    eighths: int, subject: str | None, situation: Situation
) -> Iterator[Description]:
    colour = situation.figure_of(subject) if subject else None
    if colour and situation.scenario.dice:
        pips = situation.layout.die_of(colour)
        higher, lower = ANY_OF_SIX >> pips << pips, (1 << pips - 1) - 1
        yield Description(1, "arrows", faces=higher if eighths in (7, 0, 1, 2) else lower)


def _arrows(eighths: tuple[int, ...], here: int | None) -> Iterator[Description]:
    for option, turn in (("towards", 0), ("away", 4)):
        exact, that_way = _pointed_at(tuple((eighth + turn) % 8 for eighth in eighths), here)
        counted = 0.55 if len(eighths) == 1 else 0.8
        for weight, rooms in ((counted, exact), (1 - counted, that_way)):
            yield Description(weight, "arrows", rooms, conventions=convention("arrows", option))


@lru_cache(maxsize=2048)
def _pointed_at(eighths: tuple[int, ...], here: int | None) -> tuple[Mask, Mask]:
    """The room that one step for each arrow leads to, and all rooms that lie that way.

    For a figure in the supply, arrows point from the middle of the ship.
    """
    right = sum(round(math.sin(eighth * math.pi / 4)) for eighth in eighths)
    down = sum(-round(math.cos(eighth * math.pi / 4)) for eighth in eighths)
    x, y = (1.5, 1.5) if here is None else PLACES[here]
    exact = that_way = 0
    for at, (column, row) in enumerate(PLACES):
        pairs = ((column - x, right), (row - y, down))
        if (right or down) and all(gone * asked > 0 for gone, asked in pairs if asked):
            that_way |= 1 << at
            if here is None:
                is_exact = all(math.ceil(abs(gone)) == abs(asked) for gone, asked in pairs if asked)
            else:
                is_exact = all(gone == asked for gone, asked in pairs)
            exact |= is_exact << at
    return exact, that_way
