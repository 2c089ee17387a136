"""One sense of some tiles, which combines with the senses of others; and what numbers say."""

from collections.abc import Iterator
from typing import NamedTuple

from spacegames.games.space_puzzle.bots.partners.belief import (
    ANY_OF_SIX,
    ANY_ROOM,
    CONVENTIONS,
    ROOM_INDEX,
    Mask,
    convention,
)
from spacegames.games.space_puzzle.bots.partners.situation import ROOM_AT, Situation
from spacegames.games.space_puzzle.bots.partners.statements import Claims
from spacegames.games.space_puzzle.rules.components import FACES, KEYS, SYMBOLS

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
            self.way if self.rooms != ANY_ROOM or other.rooms == ANY_ROOM else other.way,
            self.rooms & other.rooms,
            self.faces & other.faces,
            self.key or other.key,
            self.conventions | other.conventions,
        )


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


def number_senses(
    numbers: list[int], names: list[str], subject: str | None, situation: Situation, *, dice: bool
) -> Iterator[Description]:
    """`dice`: one of these numbers may be a face."""
    # With the die tile, or with symbols that name the room already, a number is hardly a place.
    as_place = 0.03 if dice and not {"die", *SYMBOLS}.isdisjoint(names) else 1.0
    if len(numbers) == 1:
        if dice:
            face = Description(28, "numbers", faces=1 << numbers[0] - 1)
            conventions = convention("number", "die")
            if "die" not in names:
                conventions |= convention("faces", "bare")
            yield face._replace(conventions=conventions)
        yield from _one_number(numbers[0], as_place, names, subject, situation)
        return
    if dice and sum(numbers) in FACES:
        # A sum is hardly needed while there is a tile for it.
        weight = 0.01 if str(sum(numbers)) in situation.meanings else 3 if "die" in names else 0.3
        yield Description(weight, "numbers", faces=1 << sum(numbers) - 1)
    if len(numbers) == 2:
        # One who gives rooms by two numbers means the same by one.
        habit = Description(7, "numbers", conventions=convention("number", "diagonal"))
        yield from (way.also(habit) for way in _coordinates(numbers[0], numbers[1], as_place))
    if dice:
        # One of them is the die, most likely the last.
        for at, weight in ((len(numbers) - 1, 1), (0, 0.2)):
            die = Description(1, "numbers", faces=1 << numbers[at] - 1)
            rest = numbers[:at] + numbers[at + 1 :]
            share = weight if len(rest) > 1 else 0.3 * weight if "swap" in names else 0.02 * weight
            yield from (place.also(die) for place in _coordinates(rest[0], rest[-1], share))


def _one_number(
    number: int, as_place: float, names: list[str], subject: str | None, situation: Situation
) -> Iterator[Description]:
    def reading(use: str, weight: float, rooms: Mask = ANY_ROOM) -> Description:
        share = weight / CONVENTIONS["number"][use]
        return Description(share, "numbers", rooms, conventions=convention("number", use))

    layout = situation.layout
    if situation.scenario.dice:
        beside = {
            ROOM_INDEX[room]
            for colour, room in layout.figures.items()
            if layout.die_of(colour) == number and colour != subject
        }
        yield reading("beside", 0.15, sum(1 << room for room in beside))
    if number > _SIDE:
        return
    if not set(names) & set(KEYS):
        is_spare = not situation.scenario.dice and not set(names).isdisjoint(SYMBOLS)
        weight = 12 if not situation.has_keys else 0.8 if is_spare else 0.03
        yield reading("key", weight)._replace(key=KEYS[number - 1])
    yield reading("count", 0.6 * as_place, situation.rooms_counting(number))
    as_place *= 0.09 if situation.symbols else 1
    yield reading("column", 0.15 * as_place, 0xF << _SIDE * (number - 1))
    yield reading("row", 0.15 * as_place, 0x1111 << number - 1)
    # Each number is in the box once, so the room 2, 2 has to make do with one 2.
    # A tile that has no other business here may stand for the second.
    has_ditto = "swap" in names or ("die" in names and not situation.scenario.dice)
    for place in _coordinates(number, number, 1):
        if has_ditto:
            yield reading("diagonal", 6).also(place)
        yield reading("diagonal", 1.5 * as_place).also(place)
