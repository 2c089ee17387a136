"""Twelve styles for measuring a crew, never for tuning it."""

from collections.abc import Iterator

from benchmarks.speakers.base import (
    ROOM_AT,
    Figure,
    Phrase,
    Speaker,
    arrow,
    column,
    means,
    row,
    sign,
    tile,
)


class Cartographer(Speaker):
    """Never uses symbols: the mat is the ship. All rooms first, then a map of colours with
    their keys, then one of colours with their die numbers."""

    def phrases(self) -> Iterator[Phrase]:
        if any(f.lost for f in self.figures) and self.view.round % 2:
            yield from (f.on_mat(f.colour) for f in self.figures)
        elif any(f.unkeyed for f in self.figures):
            yield from (f.on_mat(row(f.colour, f.new_key)) for f in self.todo)
        else:
            yield from (f.on_mat(row(f.colour, f.new_pips)) for f in self.todo)


class Denier(Speaker):
    """Rows of colour, key, number and room. Three symbols are told by the missing one under a
    cross, all four by a tick, none by a cross alone. Without symbols the mat is the ship."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        who = row(f.colour, f.new_key, f.new_pips)
        if not self.has_symbols:
            yield f.on_mat(who)
            return
        missing = {"antenna", "telescope", "battery", "reactor"} - set(f.card)
        where = f.symbols()
        if len(missing) == 1:
            where = tile(*missing) + tile("no").at(0.3, 0.3) + f.arrives
        elif not missing:
            where = tile("yes") + f.arrives
        yield who + where.at(len(who.tiles), 0).when(f.lost)


class Driver(Speaker):
    """Never uses symbols. Calls figures aboard by colour and key, then steers them with an
    arrow a step, diagonals too. A number after the colour is its die."""

    gap = 0.5

    def tell(self, f: Figure) -> Iterator[Phrase]:
        yield row(f.colour, f.new_key, f.new_pips, f.steps(diagonal=True))

    def dismiss(self, colour: str) -> Phrase:
        return row(tile(colour), tile("no"))


class RunOn(Speaker):
    """Everything in one line without gaps: each colour starts a new statement, followed by
    symbols (a cross for none) or an arrow a step, then number and key."""

    beside, gap, centred = True, 0.0, True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        where = f.symbols() if self.has_symbols else f.steps()
        yield row(f.colour, where.when(f.lost), f.new_pips, f.new_key)
        yield row(f.colour, where).when(f.lost)


class KeysFirst(Speaker):
    """First pairs of key and colour. After that a figure is called by its key alone, with
    symbols (a cross for none) and die number. Without symbols the keys lie as on a map."""

    def phrases(self) -> Iterator[Phrase]:
        for f in self.todo:
            if f.unkeyed and self.view.round == 1:
                yield row(f.key, f.colour)
        for f in sorted(self.todo, key=lambda f: f.unkeyed):
            name = row(tile(f.target.key), (f.colour + means(*f.key.meant)).when(f.unkeyed))
            if self.has_symbols:
                yield row(name, f.symbols().when(f.lost), f.new_pips)
            else:
                yield f.on_mat(name)


class Mirror(Speaker):
    """Lays tiles to be read from the other side of the table: upside down, from right to left,
    colour, key, symbols (a cross for none), number. Without symbols: an arrow a step,
    diagonals too, pointing the true way."""

    centred, sloppy = True, 0.05

    def tell(self, f: Figure) -> Iterator[Phrase]:
        where = f.symbols() if self.has_symbols else f.steps(diagonal=True)
        said = row(f.colour, f.new_key, where.when(f.lost), f.new_pips, dx=-1.1)
        turned = (t if t.tile == "arrow" else t._replace(angle=180) for t in said.tiles)
        yield Phrase(tuple(turned), said.meant)


class Swapper(Speaker):
    """Rows of colour, key, number, symbols (a cross for none), with air between the tiles. Two
    colours round the swap tile trade rooms, two keys trade colours. Without symbols the mat is
    the ship."""

    def phrases(self) -> Iterator[Phrase]:
        marked = self.view.layout.marked_at
        for f in self.todo:
            for g in self.todo:
                if f is not g and (f.now, g.now) == (g.target.room, f.target.room):
                    yield row(f.colour, tile("swap"), g.colour, f.arrives, g.arrives)
                crossed = (g.target.colour,), (f.target.colour,)
                if f is not g and (marked(f.target.key), marked(g.target.key)) == crossed:
                    yield row(f.key, tile("swap"), g.key)
        for f in self.todo:
            if self.has_symbols:
                yield row(f.colour, f.new_key, f.new_pips, f.symbols().when(f.lost), dx=1.3)
            else:
                yield f.on_mat(row(f.colour, f.new_key))


class Compass(Speaker):
    """Colour above key above number, symbols in a column beside them (a cross for none). A figure
    next to its room, or any without symbols, gets one arrow on the side where it is to go one
    room further; a colour without one comes aboard."""

    beside, centred = True, True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        who = column(f.colour, f.new_key, f.new_pips)
        is_near = f.now and max(abs(f.right), abs(f.down)) == 1
        if self.has_symbols and not is_near:
            yield who + column(f.symbols()).at(1, 0).when(f.lost)
            return
        x, y = sign(f.right), sign(f.down)
        who = row(f.colour, f.new_key, f.new_pips, dx=0, dy=-1 if y > 0 else 1)
        yield who + arrow(x, y).at(x, y).when(x or y) + f.moves(x, y)


class Coordinates(Speaker):
    """A room is its column from the left and its row from the top, as two numbers after the
    colour; one number stands for both. The die's number follows the die tile, in a line below.
    Without numbers: an arrow a step."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if "1" not in self.view.tiles:
            yield row(f.colour, f.new_key, f.steps())
            return
        where = row(*map(tile, dict.fromkeys((f.x + 1, f.y + 1)))) + f.arrives
        line = row(f.colour, where.when(f.lost), f.new_key)
        yield line + row(tile("die"), f.pips).at(0, 1).when(f.misdialled)
        yield line.when(f.lost or f.unkeyed)


class Lists(Speaker):
    """A column for each figure: key on top, colour, then only what is wrong. The empty room is
    a cross. Without symbols the mat is the ship, with the key left of the colour."""

    beside = True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if self.has_symbols:
            yield column(f.new_key, f.colour, f.symbols().when(f.lost), f.new_pips)
        else:
            yield f.on_mat(row(f.new_key, f.colour))


class Sketcher(Speaker):
    """Opens with the four colours spaced like a small map, with nothing to say where on the
    ship. Then corrects by colour and symbols (a cross for none), or else by an arrow a step,
    diagonals too, and adds key and number."""

    centred = True

    def phrases(self) -> Iterator[Phrase]:
        if self.view.round == 1:
            shifts = [
                (x, y)
                for x in range(-3, 4)
                for y in range(-3, 4)
                if all((f.x + x, f.y + y) in ROOM_AT for f in self.figures)
            ]
            x, y = self.rng.choice(shifts)
            guess = means(
                *(f"try {f.target.colour} {ROOM_AT[f.x + x, f.y + y]}" for f in self.figures)
            )
            yield sum((f.colour.at(f.x, f.y) for f in self.figures), guess)
            return
        for f in self.todo:
            where = f.symbols() if self.has_symbols else f.steps(diagonal=True)
            yield row(f.colour, where.when(f.lost), f.new_key, f.new_pips)


class Heaps(Speaker):
    """A loose heap for each figure, in no order: colour, key, number and symbols (a cross for
    none). Without symbols the heap holds an arrow for each step, diagonals too."""

    sloppy, beside, centred, gap = 0.2, True, True, 1.5

    def tell(self, f: Figure) -> Iterator[Phrase]:
        where = f.symbols() if self.has_symbols else f.steps(diagonal=True)
        said = f.colour + f.new_key + f.new_pips + where.when(f.lost)
        tiles = self.rng.sample(said.tiles, len(said.tiles))
        places = [(0, 0), (1, 0), (0.5, 0.9), (1.5, 0.9), (-0.5, 0.9), (0, 1.8), (1, 1.8)]
        heap = (t._replace(x=x, y=y) for t, (x, y) in zip(tiles, places, strict=False))
        yield Phrase(tuple(heap), said.meant)


STYLES: dict[str, type[Speaker]] = {
    "cartographer": Cartographer,
    "denier": Denier,
    "driver": Driver,
    "run-on": RunOn,
    "keys-first": KeysFirst,
    "mirror": Mirror,
    "swapper": Swapper,
    "compass": Compass,
    "coordinates": Coordinates,
    "lists": Lists,
    "sketcher": Sketcher,
    "heaps": Heaps,
}
