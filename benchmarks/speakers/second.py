"""Styles by a second model, written from the rulebook without sight of the reader or other styles.

They keep a base class of their own, so that they share no habit of layout with the others.
"""

import math
import random
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spacegames.games.space_puzzle.rules.components import (
    MAT_HEIGHT,
    MAT_WIDTH,
    ROOMS,
    SYMBOL_PLACES,
    SYMBOLS,
    Laid,
    Target,
    grid_place,
)
from spacegames.games.space_puzzle.rules.state import PuzzleView

ARROWS = {"^": 0, ">": 90, "v": 180, "<": 270}


class Phrase(NamedTuple):
    tiles: list[Laid]
    meant: list[str]
    #: Whether its place on the mat is part of what it says.
    fixed: bool = False


def line(
    words: Iterable[str], dx: float = 1, dy: float = 0, x: float = 0, y: float = 0
) -> list[Laid]:
    return [
        Laid("arrow" if word in ARROWS else word, x + at * dx, y + at * dy, ARROWS.get(word, 0))
        for at, word in enumerate(words)
    ]


def put(t: Target) -> str:
    return f"put {t.colour} {t.room}"


def mark(t: Target) -> str:
    return f"mark {t.colour} {t.key}"


def turn(t: Target) -> str:
    return f"die {t.colour} {t.pips}"


class Person:
    """Says what is still wrong, figure by figure, for as long as tiles and mat last."""

    #: From one tile of a phrase to the next. Phrases follow each other at right angles to it.
    pitch = (1.0, 0.0)
    gap = 2.0
    #: The centre of a4 on the mat, and the size of a room.
    frame = (1.0, 0.75, 2.0, 1.5)

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.meant: list[str] = []
        self.plan: list[Laid] = []

    def choose(self, view: PuzzleView) -> str:
        if not view.mat:
            self.view, self.layout = view, view.layout
            self.plan, self.meant = [], []
            self.compose()
        return self.plan[len(view.mat)].action if len(view.mat) < len(self.plan) else "send"

    def compose(self) -> None:
        view = self.view
        assert view.solution
        self.targets = view.solution.targets
        self.has_symbols = "antenna" in view.tiles
        self.lost = [t for t in self.targets if self.layout.room_of(t.colour) != t.room]
        self.keyless = [t for t in self.targets if self.layout.marked_at(t.key) != (t.colour,)]
        self.unturned = [
            t for t in self.targets if t.pips not in (None, self.layout.die_of(t.colour))
        ]
        strays = [c for c in self.layout.figures if c not in [t.colour for t in self.targets]]
        phrases = [*self.phrases(), *map(self.stray, strays)] or [self.row(["yes"])]
        edge = 0.5
        for tiles, meant, fixed in phrases:
            reach = edge
            if not fixed:
                left, top = min(t.x for t in tiles), min(t.y for t in tiles)
                x, y = (edge, 0.5) if self.pitch[1] else (1.0, edge)
                tiles = [t._replace(x=t.x - left + x, y=t.y - top + y) for t in tiles]
                reach = max(t.x if self.pitch[1] else t.y for t in tiles) + self.gap
            names = [t.tile for t in self.plan + tiles]
            if (
                all(names.count(name) <= view.tiles.count(name) for name in names)
                and sum(name not in view.game.free_tiles for name in names) <= view.tile_limit
                and all(0 < t.x < MAT_WIDTH and 0 < t.y < MAT_HEIGHT for t in tiles)
                and not (self.plan and fixed != self.is_map)
            ):
                self.plan += tiles
                self.meant += meant
                edge, self.is_map = reach, fixed

    def phrases(self) -> Iterator[Phrase]:
        yield from map(self.room, self.lost)
        yield from map(self.die, self.unturned)
        yield from map(self.key, self.keyless)

    def room(self, t: Target) -> Phrase:
        return self.spot(t, t.colour)

    def key(self, t: Target) -> Phrase:
        return self.row([t.colour, t.key], mark(t))

    def die(self, t: Target) -> Phrase:
        return self.row([t.colour, str(t.pips)], turn(t))

    def stray(self, colour: str) -> Phrase:
        return self.row([colour, "no"], f"remove {colour}")

    def row(self, words: Iterable[str], *meant: str) -> Phrase:
        return Phrase(line(words, *self.pitch), list(meant))

    def place(self, room: str) -> tuple[float, float]:
        (x, y, width, height), (column, row) = self.frame, grid_place(room)
        return x + column * width, y + row * height

    def spot(self, t: Target, tile: str) -> Phrase:
        return Phrase([Laid(tile, *self.place(t.room))], [put(t)], True)

    def symbols(self, t: Target) -> list[str]:
        return list(self.view.symbols_in(t.room)) if self.has_symbols else []

    def offset(self, t: Target) -> tuple[int, int] | None:
        """How far right and down the figure must go, if it is aboard."""
        if not (room := self.layout.room_of(t.colour)):
            return None
        (x, y), (to_x, to_y) = grid_place(room), grid_place(t.room)
        return to_x - x, to_y - y

    def steps(self, t: Target) -> tuple[list[str], str]:
        """Up to three arrows towards the room, and the move that they spell."""
        dx, dy = self.offset(t) or (0, 0)
        way = [*">" * dx, *"<" * -dx, *"v" * dy, *"^" * -dy][:3]
        x, y = grid_place(self.layout.room_of(t.colour) or t.room)
        end = x + way.count(">") - way.count("<"), y + way.count("v") - way.count("^")
        return way, f"put {t.colour} {next(room for room in ROOMS if grid_place(room) == end)}"

    def whole(self, t: Target) -> tuple[list[str], list[str]]:
        """The key and the number, if they are still wrong, and what they ask for."""
        facts = [(t.key, mark(t))] * (t in self.keyless) + [(str(t.pips), turn(t))] * (
            t in self.unturned
        )
        return [word for word, _ in facts], [meant for _, meant in facts]


class KeysAsNames(Person):
    """Hands out the keys first, then calls each figure by its key: "round → antenna"."""

    def phrases(self) -> Iterator[Phrase]:
        if len(self.keyless) > 1:
            yield from map(self.key, self.keyless)
            return
        for t in self.lost:
            name, meant = ([t.colour, t.key], [mark(t)]) if t in self.keyless else ([t.key], [])
            if self.symbols(t):
                words = [*name, *">" * (len(name) == 1), *self.symbols(t)]
                if t in self.unturned:
                    words, meant = [*words, str(t.pips)], [*meant, turn(t)]
                yield self.row(words, *meant, put(t))
            elif not meant:
                yield self.spot(t, t.key)
        yield from map(self.key, self.keyless)
        for t in self.unturned:
            if t not in self.keyless:
                yield self.row([t.key, str(t.pips)], turn(t))


class Fans(Person):
    """Fans everything about a figure out like a hand of cards, with the colour on top."""

    pitch, gap = (0.45, 0.3), 2.2

    def phrases(self) -> Iterator[Phrase]:
        for t in dict.fromkeys(self.lost + self.unturned + self.keyless):
            words, meant = self.whole(t)
            if t in self.lost and not self.symbols(t):
                x, y = self.place(t.room)
                tiles = line([*words, t.colour][::-1], -0.3, -0.2, x, y)[::-1]
                yield Phrase(tiles, [*meant, put(t)], True)
                continue
            if t in self.lost:
                words, meant = self.symbols(t) + words, [*meant, put(t)]
            tiles = line([*words, t.colour], *self.pitch)
            yield Phrase([p._replace(angle=15 * at) for at, p in enumerate(tiles)], meant)


class Flowers(Person):
    """Around the colour: symbols in their corners, key below, number above, and arrows."""

    pitch, gap = (0.0, 1.0), 2.0

    def phrases(self) -> Iterator[Phrase]:
        for t in dict.fromkeys(self.lost + self.unturned + self.keyless):
            words, meant = self.whole(t)
            tiles = [Laid(t.colour, 0, 0), *(Laid(w, 0, 1 if w == t.key else -1) for w in words)]
            if t in self.lost and self.symbols(t):
                tiles += [Laid(s, *SYMBOL_PLACES[s]) for s in self.symbols(t)]
                meant.append(put(t))
            elif t in self.lost and self.offset(t):
                way, move = self.steps(t)
                tiles, meant = tiles[:1], [move]
                for arrow, (x, y) in zip("^>v<", ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True):
                    tiles += line(arrow * way.count(arrow), x, y, x, y)
            elif t in self.lost:
                yield self.spot(t, t.colour)
                continue
            yield Phrase(tiles, meant)


class Battleships(Person):
    """Column and row from the top left, or one number for both. Arrows put a miss right."""

    def room(self, t: Target) -> Phrase:
        if self.offset(t) and (t.colour in self.called or "1" not in self.view.tiles):
            way, move = self.steps(t)
            return self.row([t.colour, *way], move)
        if "1" not in self.view.tiles:
            return self.spot(t, t.colour)
        numbers = dict.fromkeys(str(n + 1) for n in grid_place(t.room))
        return self.row([t.colour, *numbers], put(t))

    @property
    def called(self) -> set[str]:
        return {laid.tile for message in self.view.messages for laid in message}

    def die(self, t: Target) -> Phrase:
        return self.row(["die", str(t.pips), t.colour], turn(t))


class Paces(Person):
    """A small map in the top left corner, then counted steps with the count first: "red 2 →"."""

    frame = (0.5, 0.5, 1.0, 1.0)

    def room(self, t: Target) -> Phrase:
        if not (offset := self.offset(t)):
            return self.spot(t, t.colour)
        if "1" not in self.view.tiles or abs(offset[0]) == abs(offset[1]) > 1:
            way, move = self.steps(t)
            return self.row([t.colour, *way], move)
        words = [t.colour]
        for count, arrows in zip(offset, ("<>", "^v"), strict=True):
            words += [str(abs(count))] * (abs(count) > 1) + [arrows[count > 0]] * bool(count)
        return self.row(words, put(t))

    def key(self, t: Target) -> Phrase:
        return self.row([t.key, t.colour], mark(t))

    def die(self, t: Target) -> Phrase:
        return self.row([t.colour, "die", str(t.pips)], turn(t))


class Equations(Person):
    """Swap is an equals sign, and the colour comes last: "antenna round ⇄ red". ✗ is no symbol."""

    frame = (2.5, 1.5, 1.0, 1.0)

    def phrases(self) -> Iterator[Phrase]:
        for t in dict.fromkeys(self.lost + self.unturned + self.keyless):
            words, meant = self.whole(t)
            if t in self.lost and not self.has_symbols:
                yield self.spot(t, t.colour)
                continue
            if t in self.lost:
                words, meant = (self.symbols(t) or ["no"]) + words, [put(t), *meant]
            sign = ["swap"] * (len(words) + 2 <= self.view.tile_limit)
            yield self.row([*words, *sign, t.colour], *meant)
        yield from map(self.key, self.keyless)


class AllBut(Person):
    """Writes downwards, and names what a full room lacks: "red ✗ reactor"."""

    pitch, gap = (0.0, 1.0), 3.0

    def room(self, t: Target) -> Phrase:
        if not self.symbols(t):
            return self.spot(t, t.colour)
        lacks = [s for s in SYMBOLS if s not in self.symbols(t)]
        words = ["no", *lacks] if len(lacks) == 1 else self.symbols(t)
        return self.row([t.colour, *words, *[t.key] * (t in self.keyless)], put(t), mark(t))


class Compass(Person):
    """One arrow aims straight at the room, as many tiles from the colour as the way is long."""

    frame = (2.0, 1.0, 1.3, 1.3)

    def room(self, t: Target) -> Phrase:
        if not (offset := self.offset(t)):
            return self.spot(t, t.colour)
        angle = round(math.degrees(math.atan2(offset[0], -offset[1])) / 5) * 5 % 360
        return Phrase([Laid(t.colour, 0, 0), Laid("arrow", *offset, angle)], [put(t)])

    def phrases(self) -> Iterator[Phrase]:
        yield from map(self.room, self.lost)
        # A table: colours along the top, and under each its key and its number.
        for at, t in enumerate(dict.fromkeys(self.unturned + self.keyless)):
            words, meant = self.whole(t)
            if not self.lost:
                yield Phrase(line([t.colour, *words], 0, 1, 1.5 + at, 1.5), meant, True)


class Child(Person):
    """One figure a round, in a careless heap. Without symbols the heap lies where the room is."""

    def phrases(self) -> Iterator[Phrase]:
        for t in list(dict.fromkeys(self.lost + self.unturned + self.keyless))[:1]:
            words = [*self.symbols(t), t.key, *[str(t.pips)] * bool(t.pips)]
            x, y = (4, 3) if self.symbols(t) else self.place(t.room)
            reach, start = 1.1 if self.symbols(t) else 0.5, self.random.uniform(0, 7)
            self.random.shuffle(words)
            tiles = [
                Laid(
                    t.colour, x + self.random.uniform(-0.3, 0.3), y + self.random.uniform(-0.2, 0.2)
                )
            ]
            for at, word in enumerate(words):
                way = start + at * 1.1
                tiles.append(Laid(word, x + reach * math.cos(way), y + reach * math.sin(way)))
            tiles = [p._replace(angle=self.random.randrange(0, 360, 15)) for p in tiles]
            yield Phrase(tiles, [put(t), mark(t), *[turn(t)] * bool(t.pips)], True)


class Marking(Person):
    """Marks the table like homework: "✗ red" with the correction, and "✓" before who is right."""

    def phrases(self) -> Iterator[Phrase]:
        for t in sorted(self.lost, key=lambda t: bool(self.offset(t))):
            if self.symbols(t):
                words, meant = self.whole(t)
                verdict = ["no"] * bool(self.offset(t) and len(self.symbols(t) + words) < 5)
                yield self.row([*verdict, t.colour, *self.symbols(t), *words], put(t), *meant)
            elif self.offset(t):
                way, move = self.steps(t)
                yield self.row(["no", t.colour, *way], move)
            else:
                yield self.spot(t, t.colour)
        for t in self.keyless:
            if (holders := self.layout.marked_at(t.key)) and (
                own := self.layout.marker_of(t.colour)
            ):
                other = next(o for o in self.targets if o.key == own.key)
                if holders == (other.colour,):
                    yield self.row([t.key, "swap", other.key], mark(t), mark(other))
            yield self.key(t)
        yield from map(self.die, self.unturned)
        if right := [
            t.colour for t in self.targets if t not in self.lost + self.keyless + self.unturned
        ]:
            yield self.row(["yes", *right])


class Neighbours(Person):
    """Gives rooms from a figure that stands right: "green → → red" is two to the right of green."""

    def room(self, t: Target) -> Phrase:
        x, y = grid_place(t.room)
        for other in self.targets:
            dx, dy = x - grid_place(other.room)[0], y - grid_place(other.room)[1]
            if other not in self.lost and abs(dx) + abs(dy) <= 3:
                way = [*">" * dx, *"<" * -dx, *"v" * dy, *"^" * -dy]
                return self.row([other.colour, *way, t.colour], put(t))
        if self.symbols(t):
            return self.row([t.colour, *self.symbols(t), t.key], put(t), mark(t))
        return self.spot(t, t.colour)

    def phrases(self) -> Iterator[Phrase]:
        for t in self.lost:
            room = self.room(t)
            if t in self.keyless and not room.fixed and mark(t) not in room.meant:
                end = room.tiles[-1]
                room = Phrase([*room.tiles, Laid(t.key, end.x + 1, end.y)], [*room.meant, mark(t)])
            yield room
        yield from map(self.die, self.unturned)
        yield from map(self.key, self.keyless)


class Lists(Person):
    """Colours in one row and, well below, their keys or numbers in the same order."""

    frame = (3.5, 2.0, 1.2, 1.1)

    def phrases(self) -> Iterator[Phrase]:
        for t in self.lost:
            if self.symbols(t):
                tiles = line([t.colour, "v"], 0, 1.2, (len(self.symbols(t)) - 1) / 2)
                words = self.symbols(t) + [str(t.pips)] * bool(t.pips)
                yield Phrase(tiles + line(words, y=2.4), [put(t), *[turn(t)] * bool(t.pips)])
            else:
                yield self.spot(t, t.colour)
        facts = [(t, t.key, mark(t)) for t in self.keyless[:3]]
        if len(facts) < 2:
            facts = [*{t.pips: (t, str(t.pips), turn(t)) for t in self.unturned}.values()][
                :3
            ] or facts
        if facts:
            tiles = line([t.colour for t, _, _ in facts], 1.2) + line(
                [w for _, w, _ in facts], 1.2, y=2.5
            )
            yield Phrase(tiles, [meant for _, _, meant in facts])


STYLES = {
    "keys as names": KeysAsNames,
    "fans": Fans,
    "flowers": Flowers,
    "battleships": Battleships,
    "paces": Paces,
    "equations": Equations,
    "all but": AllBut,
    "compass": Compass,
    "child": Child,
    "marking": Marking,
    "neighbours": Neighbours,
    "lists": Lists,
}
