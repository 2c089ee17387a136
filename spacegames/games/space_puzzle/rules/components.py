"""What is in the box, and the small values that describe a position."""

from collections.abc import Iterable
from itertools import combinations
from typing import Final, NamedTuple, TypeAlias

AI: Final = 0
CREW: Final = 1
#: The computer partners' names, by seat.
PARTNERS: Final = ("ai", "crew")

COLOURS: Final = ("red", "green", "yellow", "white", "blue", "purple")
KEYS: Final = ("round", "triangle", "square", "hexagon")
SYMBOLS: Final = ("antenna", "telescope", "battery", "reactor")
FACES: Final = (1, 2, 3, 4, 5, 6)
NUMBERS: Final = tuple(map(str, FACES))
CRISIS: Final = "crisis"
TILES: Final = (*COLOURS, *KEYS, *SYMBOLS, *NUMBERS, "yes", "no", "swap", "die", *["arrow"] * 3)
TILE_NAMES: Final = (*dict.fromkeys(TILES), CRISIS)

#: Each symbol's corner of a room as (right, down) from its centre, seen from the AI's seat.
SYMBOL_PLACES: Final = {
    "antenna": (-1, -1),
    "telescope": (1, -1),
    "battery": (-1, 1),
    "reactor": (1, 1),
}

#: In the order in which they are dealt: a1, a2, … d4.
ROOMS: Final = tuple(column + row for column in "abcd" for row in "1234")
MAT_WIDTH: Final = 8
MAT_HEIGHT: Final = 6

#: A room card: its symbols, in the order of `SYMBOLS`.
Card: TypeAlias = tuple[str, ...]
CARDS: Final[tuple[Card, ...]] = tuple(
    card for count in range(len(SYMBOLS) + 1) for card in combinations(SYMBOLS, count)
)


def card_of(symbols: Iterable[str]) -> Card:
    shown = set(symbols)
    return tuple(symbol for symbol in SYMBOLS if symbol in shown)


def card_text(card: Card) -> str:
    return "+".join(card) or "empty"


def grid_place(room: str) -> tuple[int, int]:
    """Column and row from the top left, as on the mat: a4 is (0, 0) and d1 is (3, 3)."""
    return "abcd".index(room[0]), 4 - int(room[1])


def are_neighbours(room: str, other: str) -> bool:
    (column, row), (other_column, other_row) = grid_place(room), grid_place(other)
    return abs(column - other_column) + abs(row - other_row) == 1


class Laid(NamedTuple):
    """A tile on the mat: its centre in tile widths from the top left, and degrees clockwise.

    An arrow at 0° points up.
    """

    tile: str
    x: float
    y: float
    angle: float = 0

    @property
    def action(self) -> str:
        return f"lay {self.tile} {self.x:g} {self.y:g} {self.angle:g}"


#: Tiles in the order in which they were laid, so a later one lies on top.
Message: TypeAlias = tuple[Laid, ...]


class Target(NamedTuple):
    """What the solution says about one key. `pips` is None in scenarios without dice."""

    key: str
    colour: str
    room: str
    pips: int | None = None


class Solution(NamedTuple):
    """One target for each key, in the order of `KEYS`, and the special rooms."""

    targets: tuple[Target, ...] = ()
    relays: tuple[str, ...] = ()
    hazards: tuple[str, ...] = ()


class Marker(NamedTuple):
    key: str
    sure: bool = False


class Layout(NamedTuple):
    """All that the astronauts can change. The first three are in the order of `COLOURS`."""

    #: None is the supply.
    rooms: tuple[str | None, ...] = (None,) * len(COLOURS)
    dice: tuple[int, ...] = (1,) * len(COLOURS)
    markers: tuple[Marker | None, ...] = (None,) * len(COLOURS)
    #: The flags that show "sure", as sorted (key, "room" or "die").
    flags: tuple[tuple[str, str], ...] = ()

    @property
    def figures(self) -> dict[str, str]:
        """The room of each figure aboard."""
        return {colour: room for colour, room in zip(COLOURS, self.rooms, strict=True) if room}

    def room_of(self, colour: str) -> str | None:
        return self.rooms[COLOURS.index(colour)]

    def die_of(self, colour: str) -> int:
        return self.dice[COLOURS.index(colour)]

    def marker_of(self, colour: str) -> Marker | None:
        return self.markers[COLOURS.index(colour)]

    def marked_at(self, key: str) -> tuple[str, ...]:
        pairs = zip(COLOURS, self.markers, strict=True)
        return tuple([colour for colour, marker in pairs if marker and marker.key == key])

    def with_figure(self, colour: str, room: str | None) -> "Layout":
        at = COLOURS.index(colour)
        return self._replace(rooms=(*self.rooms[:at], room, *self.rooms[at + 1 :]))

    def with_die(self, colour: str, pips: int) -> "Layout":
        at = COLOURS.index(colour)
        return self._replace(dice=(*self.dice[:at], pips, *self.dice[at + 1 :]))

    def with_marker(self, colour: str, marker: Marker | None) -> "Layout":
        at = COLOURS.index(colour)
        return self._replace(markers=(*self.markers[:at], marker, *self.markers[at + 1 :]))

    def with_flag_turned(self, key: str, about: str) -> "Layout":
        return self._replace(flags=tuple(sorted(set(self.flags) ^ {(key, about)})))


class Round(NamedTuple):
    """A round from the moment its message is sent. Everybody knows all of this."""

    #: As it arrived.
    message: Message
    #: The layout that the AI looked at, and the layout as the astronauts left it.
    before: Layout
    after: Layout
    #: What the astronauts did, notes included, in the notation.
    actions: tuple[str, ...] = ()
    #: The special rooms in which a figure stood when the round ended.
    relays: tuple[str, ...] = ()
    hazards: tuple[str, ...] = ()
    #: How many of `actions` counted towards the limit.
    spent: int = 0


class Mistake(NamedTuple):
    """`kind` is "room", "key", "die", "stray" (`colour` should not be aboard) or "relay"."""

    kind: str
    colour: str | None = None
    target: Target | None = None
    #: Where the figure is, or the relay that stayed off.
    room: str | None = None


def mistakes_in(layout: Layout, solution: Solution, relays_on: Iterable[str]) -> list[Mistake]:
    found = []
    for target in solution.targets:
        room = layout.room_of(target.colour)
        checks = {
            "room": room == target.room,
            "key": layout.marked_at(target.key) == (target.colour,),
            "die": target.pips in (None, layout.die_of(target.colour)),
        }
        found += [Mistake(kind, target.colour, target, room) for kind in checks if not checks[kind]]
    needed = {target.colour for target in solution.targets}
    for colour, room in layout.figures.items():
        if colour not in needed:
            found.append(Mistake("stray", colour, room=room))
    switched_on = set(relays_on)
    return found + [Mistake("relay", room=at) for at in solution.relays if at not in switched_on]
