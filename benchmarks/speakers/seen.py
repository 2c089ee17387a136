"""Twelve styles that a crew may be tuned on."""

from collections.abc import Iterator

from benchmarks.speakers.base import (
    Figure,
    Phrase,
    Speaker,
    arrow,
    column,
    row,
    tile,
)


class Framer(Speaker):
    """Draws a map, a tile to a room, between a tick outside the ship's top left corner and a
    cross outside its bottom right. Once all stand right, or every other round: rows of colour,
    key and number."""

    centred = True

    def phrases(self) -> Iterator[Phrase]:
        lost = any(f.lost for f in self.figures)
        notes = [f for f in self.figures if f.unkeyed or f.misdialled]
        if lost and (self.view.round in (1, 4, 6) or not notes):
            frame = tile("yes").at(-1, -1) + tile("no").at(4, 4)
            yield sum((f.colour.at(f.x, f.y) + f.arrives for f in self.figures), frame)
        else:
            yield from (row(f.colour, f.new_key, f.new_pips) for f in notes)


class Sentence(Speaker):
    """One figure a message, in one row: colour, key, symbols (a cross for none), die number.
    Without symbols: a row for each figure, an arrow a step; no arrow means "come aboard"."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        self.most = 1 if self.has_symbols else 3
        if self.has_symbols:
            yield row(f.colour, f.key, f.symbols(), f.pips)
        else:
            yield row(f.colour, f.new_key, f.steps())


class Neighbour(Speaker):
    """Tells a room from a figure that stands right: that one gets a tick on top, and the others
    lie at their true distances from it. Until then: colour and symbols (a cross for none) or an
    arrow a step. Keys and numbers follow in rows after the colour."""

    centred = True

    def phrases(self) -> Iterator[Phrase]:
        right = [f for f in self.figures if not f.lost]
        lost = [f for f in self.figures if f.lost]
        if right and lost:
            anchor = (right[0].colour + tile("yes").at(0.2, 0.2)).at(right[0].x, right[0].y)
            yield sum((f.colour.at(f.x, f.y) + f.arrives for f in lost), anchor)
            return
        for f in sorted(self.todo, key=lambda f: f.now is None):
            where = f.symbols() if self.has_symbols else f.steps(diagonal=True)
            yield row(f.colour, f.new_key, f.new_pips, where.when(f.lost))


class PlaceFirst(Speaker):
    """Says where before who: symbols (a cross for none), a gap, number, key, colour.
    Without symbols the arrows, one a step, come before the colour too."""

    sloppy = 0.1

    def tell(self, f: Figure) -> Iterator[Phrase]:
        where = (f.symbols() if self.has_symbols else f.steps()).when(f.lost)
        yield where + row(f.new_pips, f.new_key, f.colour).at(len(where.tiles) + 0.5, 0)


class GoesTo(Speaker):
    """Key, colour, an arrow for "goes to", symbols (a cross for none); the arrow is left out if
    tiles are short. A die is its tile and number, below. Without symbols the mat is the ship."""

    most, centred = 2, True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if not self.has_symbols:
            yield f.on_mat(row(f.key, f.colour))
            return
        die = row(tile("die"), f.pips).at(0, 1).when(f.misdialled)
        for link in (arrow(1, 0), Phrase()):
            yield row(f.key, f.colour, (link + f.symbols()).when(f.lost)) + die


class Teacher(Speaker):
    """A row for the next figure: colour, symbols (a cross for none), key, number. A spare line
    praises a finished figure with a tick. Without symbols: an arrow a step."""

    def phrases(self) -> Iterator[Phrase]:
        for f in self.todo:
            where = f.symbols() if self.has_symbols else f.steps()
            yield row(f.colour, where.when(f.lost), f.new_key, f.new_pips)
        yield from (row(f.colour, tile("yes")) for f in self.figures if not f.wrong)


class Objector(Speaker):
    """One row a figure: key, colour, symbols, number; the empty room has no symbols. A figure
    that stands wrong gets a cross in front if a tile is spare, one that stands right a tick in
    place of the symbols. Without symbols: an arrow a step, diagonals too."""

    sloppy = 0.15

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if self.has_symbols:
            where = f.symbols("") if f.lost else tile("yes")
        else:
            where = f.steps(diagonal=True)
        for objection in (tile("no").when(f.now and f.lost), Phrase()):
            yield row(objection, f.new_key, f.colour, where, f.new_pips)

    def dismiss(self, colour: str) -> Phrase:
        return tile(colour) + tile("no", 45).at(0.1, 0.1)


class RoomsFirst(Speaker):
    """One topic at a time, in columns: all rooms (colour over symbols; a bare colour is the empty
    room), then keys and numbers under their colours. From round 4 it says everything at once.
    Without symbols the mat is the ship."""

    beside, sloppy = True, 0.12

    def tell(self, f: Figure) -> Iterator[Phrase]:
        rooms_only = self.view.round < 4 and any(other.lost for other in self.figures)
        notes = (f.new_key + f.new_pips).when(not rooms_only)
        if f.lost and not self.has_symbols:
            yield f.on_mat(row(f.colour, notes))
        elif f.lost:
            yield column(f.colour, f.symbols("no" if notes.tiles else ""), notes)
        elif not rooms_only:
            yield column(f.colour, notes)


class Lecturer(Speaker):
    """Never looks at the table. One figure a round, in turn and then again: colour, number and
    key in a line, the symbols below (a cross for none). Without symbols the mat is the ship."""

    centred = True

    def phrases(self) -> Iterator[Phrase]:
        order = sorted(self.figures, key=lambda f: (f.y, f.x))
        f = order[(self.view.round - 1) % 4]
        head = row(f.colour, f.pips, f.key)
        yield head + f.symbols().at(0, 1) if self.has_symbols else f.on_mat(head)


class Stacker(Speaker):
    """Piles what belongs together: the key half on the colour, the number on the key, and the
    symbols fanned out below (a cross for none). Without symbols the piles lie as on a map."""

    sloppy, beside, centred = 0.08, True, True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        pile = row(f.colour, f.new_key, f.new_pips, dx=0.4, dy=0.2)
        if self.has_symbols:
            yield pile + row(f.symbols(), dx=0.6).at(0, 1.4).when(f.lost)
        else:
            yield f.on_mat(pile)


class RoomPainter(Speaker):
    """Copies the room: symbols in their corners round the colour, so a bare colour is the empty
    room. Key and number lie to the right. Without symbols: arrows a step, diagonals too."""

    centred = True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        self.most = 1 if self.has_symbols else 2
        if not self.has_symbols:
            yield row(f.colour, f.steps(diagonal=True), f.new_key)
            return
        corners = {"antenna": (-1, -1), "telescope": (1, -1), "battery": (-1, 1), "reactor": (1, 1)}
        room = sum((tile(name).at(*corners[name]) for name in f.card), f.colour + f.arrives)
        yield room + row(f.key, f.pips).at(2.5, 0)


class Counting(Speaker):
    """Calls figures aboard by colour and key, then steers: an arrow and the number of rooms
    (none for one). Without numbers, an arrow a step. Die tile and number tell the die. A figure
    still in the supply in round 3 is told by symbols (a cross for none)."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        die = row(tile("die"), f.pips).when(f.misdialled)
        legs = [(f.right, arrow(f.right, 0)), (f.down, arrow(0, f.down))]
        if not self.has_symbols or f.now is None:
            way = f.symbols() if self.has_symbols and self.view.round > 2 else f.steps()
        elif abs(f.right) == abs(f.down) > 1:
            way = arrow(f.right, f.down) + tile(abs(f.right)) + f.arrives
        else:
            way = row(*(to + tile(abs(n)).when(abs(n) > 1) for n, to in legs if n), f.arrives)
        yield row(f.colour, f.new_key, way, die)
        yield row(f.colour, f.new_key, way).when(f.lost or f.unkeyed)


STYLES: dict[str, type[Speaker]] = {
    "framer": Framer,
    "sentence": Sentence,
    "neighbour": Neighbour,
    "place-first": PlaceFirst,
    "goes-to": GoesTo,
    "teacher": Teacher,
    "objector": Objector,
    "rooms-first": RoomsFirst,
    "lecturer": Lecturer,
    "stacker": Stacker,
    "room-painter": RoomPainter,
    "counting": Counting,
}
