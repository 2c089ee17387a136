"""What all styles share: phrases, what is still wrong on the table, and laying tiles legally."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from spacegames.games.space_puzzle.rules.components import (
    MAT_HEIGHT,
    MAT_WIDTH,
    ROOMS,
    Laid,
    Target,
    grid_place,
)
from spacegames.games.space_puzzle.rules.state import PuzzleView

ROOM_AT = {grid_place(room): room for room in ROOMS}


@dataclass(frozen=True)
class Phrase:
    """Tiles, and the crew's actions that they ask for.

    "try red c2" is a `put` that the speaker knows to be only a first guess or a step on the way.
    """

    tiles: tuple[Laid, ...] = ()
    meant: tuple[str, ...] = ()
    #: Whether its place on the mat is part of what it says.
    fixed: bool = False

    def __add__(self, other: Phrase) -> Phrase:
        return Phrase(self.tiles + other.tiles, self.meant + other.meant, self.fixed or other.fixed)

    def at(self, x: float, y: float) -> Phrase:
        tiles = tuple(laid._replace(x=laid.x + x, y=laid.y + y) for laid in self.tiles)
        return Phrase(tiles, self.meant, self.fixed)

    def when(self, condition: object) -> Phrase:
        return self if condition else Phrase()


def tile(name: object, angle: float = 0) -> Phrase:
    return Phrase((Laid(str(name), 0, 0, angle),))


def means(*actions: str) -> Phrase:
    return Phrase(meant=actions)


def arrow(right: float, down: float) -> Phrase:
    return tile("arrow", round(math.degrees(math.atan2(right, -down))))


def row(*parts: Phrase, dx: float = 1, dy: float = 0) -> Phrase:
    whole = sum(parts, Phrase())
    tiles = tuple(laid._replace(x=i * dx, y=i * dy) for i, laid in enumerate(whole.tiles))
    return Phrase(tiles, whole.meant)


def column(*parts: Phrase) -> Phrase:
    return row(*parts, dx=0, dy=1)


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


class Figure:
    """One figure of the solution: what is wrong with it, and the words for it."""

    def __init__(self, view: PuzzleView, target: Target, rng: random.Random) -> None:
        self.target, self.rng = target, rng
        self.now = view.layout.room_of(target.colour)
        self.x, self.y = grid_place(target.room)
        self.card = view.symbols_in(target.room)
        self.lost = self.now != target.room
        self.unkeyed = view.layout.marked_at(target.key) != (target.colour,)
        self.misdialled = target.pips not in (None, view.layout.die_of(target.colour))
        self.wrong = self.lost or self.unkeyed or self.misdialled
        self.colour = tile(target.colour)
        self.key = tile(target.key) + means(f"mark {target.colour} {target.key}")
        self.pips = (tile(target.pips) + means(f"die {target.colour} {target.pips}")).when(
            target.pips
        )
        self.new_key = self.key.when(self.unkeyed)
        self.new_pips = self.pips.when(self.misdialled)
        self.arrives = means(f"put {target.colour} {target.room}")
        x, y = grid_place(self.now or target.room)
        #: The way still to go, in rooms.
        self.right, self.down = self.x - x, self.y - y

    def symbols(self, empty: str = "no") -> Phrase:
        names = self.card or empty.split()
        return row(*map(tile, names)) + self.arrives

    def moves(self, right: int, down: int) -> Phrase:
        """The meaning "go so far"; for a figure in the supply, "board anywhere"."""
        if self.now is None:
            return means(f"try {self.target.colour} {self.rng.choice(ROOMS)}")
        x, y = grid_place(self.now)
        return means(f"try {self.target.colour} {ROOM_AT[x + right, y + down]}").when(self.lost)

    def steps(self, diagonal: bool = False) -> Phrase:
        """One arrow for each step, as far as three arrows reach."""
        arrows, x, y = [], 0, 0
        while (x, y) != (self.right, self.down) and len(arrows) < 3:
            dx = sign(self.right - x)
            dy = sign(self.down - y) if diagonal or not dx else 0
            arrows.append(arrow(dx, dy))
            x, y = x + dx, y + dy
        return row(*arrows) + self.moves(x, y)

    def on_mat(self, phrase: Phrase) -> Phrase:
        """`phrase` where the room would be if the whole mat were the ship."""
        middle = sum(laid.x for laid in phrase.tiles) / len(phrase.tiles)
        placed = phrase.at((self.x + 0.5) * MAT_WIDTH / 4 - middle, (self.y + 0.5) * MAT_HEIGHT / 4)
        return placed + self.arrives + Phrase(fixed=True)


class Speaker:
    """The AI's seat. A style offers phrases, best first; those that the tiles allow are laid."""

    #: Phrases in one message, the room between them, and whether they stand side by side.
    most = 4
    gap = 1.0
    beside = False
    #: Whether the message lies in the middle of the mat, or starts at its top left.
    centred = False
    #: How far a tile may slip, in tile widths; it is also turned a little.
    sloppy = 0.0

    def __init__(self, seed: int = 0) -> None:
        self.rng = random.Random(seed)
        self.meant: tuple[str, ...] = ()
        self._plan: list[Laid] = []

    def tell(self, f: Figure) -> Iterable[Phrase]:
        """Ways to say what is wrong with one figure. There is one colour tile, so one is laid."""
        raise NotImplementedError

    def dismiss(self, colour: str) -> Phrase:
        return tile(colour) + tile("no").at(0.3, 0.3)

    def phrases(self) -> Iterator[Phrase]:
        for f in self.todo:
            yield from self.tell(f)

    def choose(self, view: PuzzleView) -> str:
        if not view.mat:
            self._compose(view)
        return self._plan[len(view.mat)].action if len(view.mat) < len(self._plan) else "send"

    def _compose(self, view: PuzzleView) -> None:
        assert view.solution is not None
        self.view = view
        self.has_symbols = "antenna" in view.tiles
        self.figures = [Figure(view, target, self.rng) for target in view.solution.targets]
        # Figures in the supply first, so that there is something to correct.
        self.todo = sorted((f for f in self.figures if f.wrong), key=lambda f: f.now is not None)
        strays = [str(wrong.colour) for wrong in view.mistakes if wrong.kind == "stray"]
        offers = [*self.phrases(), *(self.dismiss(c) + means(f"remove {c}") for c in strays)]
        chosen: list[Phrase] = []
        for phrase in offers or [tile("yes")]:
            if len(chosen) < self.most and phrase.tiles and self._fits([*chosen, phrase]):
                chosen.append(phrase)
        self.meant = sum(chosen, Phrase()).meant
        self._plan = [self._slip(laid) for laid in self._arrange(chosen)]

    def _fits(self, phrases: list[Phrase]) -> bool:
        names = [laid.tile for phrase in phrases for laid in phrase.tiles]
        counted = sum(name not in self.view.game.free_tiles for name in names)
        return (
            counted <= self.view.tile_limit
            and Counter(names) <= Counter(self.view.tiles)
            and len({phrase.fixed for phrase in phrases}) == 1
        )

    def _arrange(self, phrases: list[Phrase]) -> Iterable[Laid]:
        if all(phrase.fixed for phrase in phrases):
            return sum(phrases, Phrase()).tiles
        whole, start = Phrase(), 0.0
        for phrase in phrases:
            xs, ys = [t.x for t in phrase.tiles], [t.y for t in phrase.tiles]
            x, y = (start, 0.0) if self.beside else (0.0, start)
            whole += phrase.at(x - min(xs), y - min(ys))
            along = xs if self.beside else ys
            start += max(along) - min(along) + 1 + self.gap
        xs = self._onto([laid.x for laid in whole.tiles], MAT_WIDTH)
        ys = self._onto([laid.y for laid in whole.tiles], MAT_HEIGHT)
        return [t._replace(x=x, y=y) for t, x, y in zip(whole.tiles, xs, ys, strict=True)]

    def _onto(self, places: list[float], size: int) -> list[float]:
        """Pushed together if they are too long for the mat."""
        length = min(max(places), size - 1)
        margin = (size - length) / 2 if self.centred else 0.5
        return [margin + place * length / (max(places) or 1) for place in places]

    def _slip(self, laid: Laid) -> Laid:
        dx, dy, turn = (self.rng.uniform(-self.sloppy, self.sloppy) for _ in range(3))
        x, y = min(max(laid.x + dx, 0), MAT_WIDTH), min(max(laid.y + dy, 0), MAT_HEIGHT)
        return Laid(laid.tile, round(x, 2), round(y, 2), round(laid.angle + 50 * turn) % 360)
