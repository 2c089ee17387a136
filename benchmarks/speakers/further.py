"""Further styles, written with sight of the crew to try combinations that `seen` lacks."""

from collections.abc import Iterator

from benchmarks.speakers.base import Figure, Phrase, Speaker, arrow, column, row, sign, tile
from spacegames.games.space_puzzle.rules.components import KEYS, SYMBOLS


class Unbroken(Speaker):
    """One row without gaps, each colour last. Without symbols: an arrow a step."""

    beside, gap = True, 0.0

    def tell(self, f: Figure) -> Iterator[Phrase]:
        where = f.symbols() if self.has_symbols else f.steps()
        yield row(where.when(f.lost), f.new_pips, f.new_key, f.colour)


class Packed(Speaker):
    """Rows that touch: colour, an arrow for "gets", key. Then the key speaks for the figure."""

    gap, sloppy = 0.0, 0.1

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if not self.has_symbols:
            yield f.on_mat(row(f.colour, f.new_key, dx=0.7))
        elif f.unkeyed:
            yield row(f.colour, arrow(1, 0), f.key, f.symbols().when(f.lost), f.new_pips)
            yield row(f.colour, arrow(1, 0), f.key)
        else:
            yield row(f.key, f.symbols().when(f.lost), f.new_pips)


class Surveyor(Speaker):
    """Colour, key, column and row from the top left; a swap tile repeats a number. The die has a
    row of its own. Without numbers: a small map in the top left corner, keys on top."""

    def place(self, f: Figure) -> tuple[int, int]:
        return f.x + 1, f.y + 1

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if not self.has_symbols:
            spot = row(f.colour, f.new_key, dx=0.3, dy=0.3).at(f.x + 0.5, f.y + 0.5)
            yield spot + f.arrives + Phrase(fixed=True)
            return
        first, second = self.place(f)
        where = row(tile(first), tile("swap" if first == second else second), f.arrives)
        head = row(f.colour, f.new_key, where.when(f.lost))
        yield head + row(tile("die"), f.pips).at(0, 1).when(f.misdialled)
        yield head.when(f.lost or f.unkeyed)


class ChessPlayer(Surveyor):
    """The same, but rows count from the bottom."""

    def place(self, f: Figure) -> tuple[int, int]:
        return f.x + 1, 4 - f.y


class Denier(Speaker):
    """Lays the shorter list: the symbols that are there, or those that are not, with a cross
    behind them. Without symbols: one arrow for the way that is longer."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        lacking = [tile(symbol) for symbol in SYMBOLS if symbol not in f.card]
        if not self.has_symbols:
            way = (sign(f.right), 0) if abs(f.right) >= abs(f.down) else (0, sign(f.down))
            where = arrow(*way).when(f.now) + f.moves(*way)
        elif len(f.card) == 3:
            where = row(*lacking, tile("no"), f.arrives)
        else:
            where = f.symbols()
        yield row(f.colour, f.new_key, where.when(f.lost), f.new_pips)


class Checklist(Speaker):
    """Colour and key, the room's symbols with a tick, and below them one that it lacks with a
    cross. Without symbols: a map of all four, and keys beside the colours."""

    most, centred = 1, True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        head = row(f.colour, f.new_key, f.new_pips)
        if not self.has_symbols:
            self.most = 4
            yield f.on_mat(column(f.colour, f.new_key).at(0, -0.4))
            return
        self.most = 2
        lacking = [tile(symbol) for symbol in SYMBOLS if symbol not in f.card]
        has = row(f.symbols(""), tile("yes").when(f.card)).at(0, 1)
        yield head + (has + row(*lacking[:1], tile("no")).at(0, 2).when(lacking)).when(f.lost)
        yield head + f.symbols().at(0, 1).when(f.lost)


class Corrector(Speaker):
    """Says how the room differs from the one that the figure is in: a tick before the symbols to
    gain, a cross before those to lose. Without symbols: one arrow, slanted if need be."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if not self.has_symbols:
            way = sign(f.right), sign(f.down)
            where = arrow(*way).when(f.now) + f.moves(*way)
        elif f.now:
            card = self.view.symbols_in(f.now)
            gain = [tile(symbol) for symbol in f.card if symbol not in card]
            lose = [tile(symbol) for symbol in card if symbol not in f.card]
            where = row(tile("yes").when(gain), *gain, tile("no").when(lose), *lose, f.arrives)
        else:
            where = f.symbols()
        yield row(f.colour, where.when(f.lost), f.new_key, f.new_pips)
        yield row(f.colour, f.symbols(), f.new_key).when(f.lost and self.has_symbols)


class RollCall(Speaker):
    """Begins with the four colours in the order of the keys, and never lays a key. Then colour,
    symbols and number, or an arrow a step."""

    def phrases(self) -> Iterator[Phrase]:
        if self.view.round == 1 or all(not f.lost and not f.misdialled for f in self.figures):
            marks = tuple(action for f in self.figures for action in f.key.meant)
            yield (row(*(f.colour for f in self.figures)) + Phrase(meant=marks)).when(self.todo)
            return
        for f in self.todo:
            where = f.symbols() if self.has_symbols else f.steps(diagonal=True)
            yield row(f.colour, where.when(f.lost), f.new_pips).when(f.lost or f.misdialled)


class Opposite(Speaker):
    """Sits across the table: rows run from right to left, and the map is turned round."""

    centred = True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if self.has_symbols:
            yield row(f.colour, f.new_key, f.symbols().when(f.lost), f.new_pips, dx=-1)
        else:
            spot = row(f.colour, f.new_key, dx=0.4).at(7 - 2 * f.x, 5.25 - 1.5 * f.y)
            yield spot + f.arrives + Phrase(fixed=True)


class Cartographer(Speaker):
    """Always a map on the whole mat, with key and number to the right of each colour."""

    sloppy = 0.2

    def tell(self, f: Figure) -> Iterator[Phrase]:
        yield f.on_mat(row(f.colour, f.new_key, f.new_pips, dx=0.9))


class KeyMapper(Speaker):
    """Colours over their keys first. Then a map of the keys, with numbers on top."""

    centred, beside, gap = True, True, 0.0

    def phrases(self) -> Iterator[Phrase]:
        if self.view.round < 3 and any(f.unkeyed for f in self.figures):
            yield from (column(f.colour, f.key) for f in self.figures if f.unkeyed)
            return
        for f in self.todo:
            pile = row(f.key, f.colour.when(f.unkeyed), f.new_pips, dx=0.3, dy=0.3)
            yield pile.at(2.2 + 1.2 * f.x, 1.2 + 1.2 * f.y) + f.arrives + Phrase(fixed=True)


class Numberer(Speaker):
    """A number for the key's place on the computer, where dice leave numbers free; the swap tile
    for "is". Without symbols: arrows on their own sides of the colour."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if not self.has_symbols:
            ways = [(sign(f.right), 0), (0, sign(f.down))]
            around = sum((arrow(*way).at(*way) for way in ways if any(way)), f.colour)
            yield around + f.new_key.at(0.3, 0.3) + f.moves(sign(f.right), sign(f.down))
            return
        key = (
            f.key
            if f.target.pips
            else tile(KEYS.index(f.target.key) + 1) + Phrase(meant=f.key.meant)
        )
        for link in (tile("swap"), Phrase()):
            yield row(f.colour, key.when(f.unkeyed), (link + f.symbols()).when(f.lost), f.new_pips)


class Walker(Speaker):
    """Arrows only, one a step. Figures come aboard by colour and key."""

    sloppy = 0.15

    def tell(self, f: Figure) -> Iterator[Phrase]:
        yield row(f.new_key, f.colour, f.steps(diagonal=True), f.new_pips)


class Reporter(Speaker):
    """First a row of the figures that stand right, behind a tick, then one wrong figure in a
    column, its key on top."""

    gap = 0.3

    def phrases(self) -> Iterator[Phrase]:
        for f in self.todo:
            where = f.symbols("swap") if self.has_symbols else f.steps()
            yield row(f.new_pips, f.new_key, f.colour, where.when(f.lost))
        done = [f.colour for f in self.figures if not f.wrong]
        yield from (row(tile("yes"), *done[:count]) for count in range(len(done), 0, -1))


class Inventory(Speaker):
    """Colour, the symbols that are there, a cross, and those that are not. Keys come afterwards,
    by colour, tick and key. Without symbols: a map of all four."""

    centred = True

    def phrases(self) -> Iterator[Phrase]:
        lost = [f for f in self.figures if f.lost]
        if lost and not self.has_symbols:
            yield sum(
                (f.colour.at(1.3 * f.x, 1.3 * f.y) + f.arrives for f in self.figures), Phrase()
            )
        for f in lost if self.has_symbols else ():
            lacking = [tile(symbol) for symbol in SYMBOLS if symbol not in f.card]
            yield row(f.colour, f.symbols(""), tile("no").when(lacking), *lacking, f.new_pips)
        for f in () if lost else self.todo:
            yield row(f.colour, f.new_key, f.new_pips)


class Pointer(Speaker):
    """Columns: colour, an arrow down for "is", and all the rest. Without symbols: the key, then
    the colour between its arrows."""

    beside, sloppy = True, 0.1

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if not self.has_symbols:
            yield column(f.new_key, f.colour, f.steps())
            return
        for link in (arrow(0, 1), Phrase()):
            yield column(f.colour, link, f.new_key, f.symbols().when(f.lost), f.new_pips)


class Heaper(Speaker):
    """Throws each figure's tiles into a loose ring, in any order. Without symbols: a loose map."""

    beside, sloppy, centred = True, 0.25, True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if not self.has_symbols:
            yield f.on_mat(row(f.colour, f.new_key, dx=0.5, dy=0.3))
            return
        heap = f.colour + f.new_key + f.symbols().when(f.lost) + f.new_pips
        spots = [(1, 1), (0, 1), (1, 0), (2, 1), (1, 2), (0, 0), (2, 2)][: len(heap.tiles)]
        self.rng.shuffle(spots)
        tiles = (laid._replace(x=x, y=y) for laid, (x, y) in zip(heap.tiles, spots, strict=True))
        yield Phrase(tuple(tiles), heap.meant)


class Approver(Speaker):
    """Ends each row with a tick if a tile is spare, and objects to a wrong figure with a cross
    behind its colour."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        where = (f.symbols("") if self.has_symbols else f.steps()).when(f.lost)
        objection = tile("no").when(f.now and f.lost)
        yield row(f.colour, objection, where, f.new_key, f.new_pips, tile("yes"))
        yield row(f.colour, where, f.new_key, f.new_pips)


class KeyCaller(Speaker):
    """Pairs keys with colours first. Then the key stands for the figure, behind its room."""

    centred = True

    def phrases(self) -> Iterator[Phrase]:
        if self.view.round == 1 or not any(f.lost or f.misdialled for f in self.figures):
            yield from (row(f.key, f.colour) for f in self.figures if f.unkeyed)
            return
        for f in self.todo:
            where = (f.symbols() if self.has_symbols else f.steps(diagonal=True)).when(f.lost)
            yield row(where, f.key, f.colour.when(f.unkeyed), f.new_pips)


class Slotter(Speaker):
    """The mat's four rows stand for the four keys, so no key is ever laid."""

    def tell(self, f: Figure) -> Iterator[Phrase]:
        where = (f.symbols() if self.has_symbols else f.steps(diagonal=True)).when(f.lost)
        line = row(f.colour, where, f.new_pips) + Phrase(meant=f.key.meant, fixed=True)
        yield line.at(0.7, 0.75 + 1.5 * KEYS.index(f.target.key))


class Negative(Speaker):
    """Lays the symbols that the room lacks, behind a cross; a tick if it lacks none. Without
    symbols: a map of the wrong figures, small and in the middle."""

    cross = True

    def tell(self, f: Figure) -> Iterator[Phrase]:
        if not self.has_symbols:
            pile = row(f.colour, f.new_key, dx=0.3, dy=0.3).at(2.5 + f.x, 1.5 + f.y)
            yield pile + f.arrives + Phrase(fixed=True)
            return
        lacking = [tile(symbol) for symbol in SYMBOLS if symbol not in f.card]
        where = row(tile("no").when(self.cross), *lacking) if lacking else tile("yes")
        yield row(f.colour, f.new_key, (where + f.arrives).when(f.lost), f.new_pips)
        yield row(f.colour, (where + f.arrives).when(f.lost))


class SilentNegative(Negative):
    """The same without the cross."""

    cross = False


class Swapper(Speaker):
    """Key, colour and number, and the symbols or arrows below. Opposite arrows exchange two
    figures."""

    centred, sloppy = True, 0.1

    def tell(self, f: Figure) -> Iterator[Phrase]:
        for other in self.figures:
            if f.lost and (f.now, other.now) == (other.target.room, f.target.room):
                yield row(
                    f.colour, arrow(1, 0), arrow(-1, 0), other.colour, f.arrives, other.arrives
                )
        where = f.symbols("swap") if self.has_symbols else f.steps(diagonal=True)
        yield row(f.new_key, f.colour, f.new_pips) + where.at(0, 1).when(f.lost)


STYLES: dict[str, type[Speaker]] = {
    "unbroken": Unbroken,
    "packed": Packed,
    "surveyor": Surveyor,
    "chess-player": ChessPlayer,
    "denier": Denier,
    "checklist": Checklist,
    "corrector": Corrector,
    "roll-call": RollCall,
    "opposite": Opposite,
    "cartographer": Cartographer,
    "key-mapper": KeyMapper,
    "numberer": Numberer,
    "walker": Walker,
    "reporter": Reporter,
    "inventory": Inventory,
    "pointer": Pointer,
    "heaper": Heaper,
    "approver": Approver,
    "key-caller": KeyCaller,
    "slotter": Slotter,
    "negative": Negative,
    "silent-negative": SilentNegative,
    "swapper": Swapper,
}
