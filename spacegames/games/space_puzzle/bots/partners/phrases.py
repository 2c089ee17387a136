"""What the AI can say about one figure, in forms that a person can guess the meaning of."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from spacegames.games.space_puzzle.bots.partners.belief import COLOUR_INDEX, ROOM_INDEX, Belief
from spacegames.games.space_puzzle.bots.partners.descriptions import room_of_coordinates
from spacegames.games.space_puzzle.bots.partners.habits import Style
from spacegames.games.space_puzzle.bots.partners.needs import Item
from spacegames.games.space_puzzle.bots.partners.situation import PLACES, Situation
from spacegames.games.space_puzzle.rules.components import KEYS, NUMBERS, Target

#: A doubt below this is not worth a tile.
SLIGHT = 0.07


class Part(NamedTuple):
    """Some tiles, the item that they are about, and roughly how much of its doubt they remove."""

    #: A way to name a room, or a name from `remarks.MEANT`.
    way: str
    item: Item
    tiles: tuple[str, ...]
    share: float
    #: Of its arrows.
    angles: tuple[int, ...] = ()


class Phrase(NamedTuple):
    """One statement: a row of tiles, or a little heap on a map."""

    tiles: tuple[str, ...]
    parts: tuple[Part, ...]
    #: The room that it marks, on a map.
    pin: int | None = None

    @property
    def colours(self) -> set[str]:
        return {part.item[0] for part in self.parts}


class Phrasebook:
    """Tiles are named by what they mean to this reader."""

    def __init__(
        self, situation: Situation, style: Style, belief: Belief, needs: Mapping[Item, float]
    ) -> None:
        self._situation, self._style, self._belief, self._needs = situation, style, belief, needs
        self._layout = situation.layout
        self.supply = Counter(situation.lexicon.get(tile, tile) for tile in situation.tiles)

    def phrases(self, aims: Sequence[Target]) -> Iterator[Phrase]:
        for aim in aims:
            yield from self._about(aim)
        yield from self._about_markers(aims)
        wanted = {aim.colour for aim in aims}
        for colour in self._layout.figures:
            if colour not in wanted and self._is_open(colour, "stray"):
                yield Phrase((colour, "no"), (Part("stray", (colour, "stray"), ("no",), 1),))

    def _is_open(self, colour: str, about: str) -> bool:
        return self._needs.get((colour, about), 0) > SLIGHT

    def _has(self, *tiles: str) -> bool:
        return all(self.supply[tile] for tile in tiles)

    def _subjects(self, aim: Target) -> Iterator[tuple[tuple[str, ...], tuple[Part, ...]]]:
        colour, key, item = aim.colour, aim.key, (aim.colour, "key")
        if self._has(colour):
            yield (colour,), ()
        if self._has(key) and (
            not self._has(colour) or self._situation.scenario.burnout != "never"
        ):
            yield (key,), ()
        if self._is_open(*item) and self._has(colour):
            number = NUMBERS[KEYS.index(key)]
            if self._has(key):
                yield (colour, key), (Part("pair", item, (), 0.95),)
            elif self._has(number) and not self._situation.has_keys:
                yield (colour, number), (Part("key-number", item, (), 0.8),)

    def _about(self, aim: Target) -> Iterator[Phrase]:
        room, colour = ROOM_INDEX[aim.room], aim.colour
        pin = Part("map", (colour, "room"), (), 0.75)
        dice = list(self._dice(aim)) if self._is_open(colour, "die") else []
        for subject, naming in self._subjects(aim):
            places = list(self._places(aim, subject)) if self._is_open(colour, "room") else []
            for place, die in product([None, *places], [None, *dice]):
                if place and die and (place.way != "symbols" or die.way != "die"):
                    continue
                parts = (*naming, *(part for part in (place, die) if part))
                numbers = [tile for tile in subject if tile in NUMBERS]
                if parts and not (numbers and (die or (place and place.way != "symbols"))):
                    yield Phrase((*subject, *(t for part in parts for t in part.tiles)), parts)
            if self._situation.scenario.ticker:
                continue
            if naming or self._is_open(colour, "room"):
                yield Phrase(subject, (*naming, pin), room)
            for die in dice:
                if die.way == "die" and len(die.tiles) == 1:
                    yield Phrase((*subject, *die.tiles), (*naming, pin, die), room)

    def _places(self, aim: Target, subject: tuple[str, ...]) -> Iterator[Part]:
        item, room = (aim.colour, "room"), ROOM_INDEX[aim.room]
        here = self._situation.room_of(subject[0])
        if here == room:
            yield Part("right", item, ("yes",), 0.8)
            if self._situation.figure_of(subject[0]) == aim.colour:
                return
        yield from self._symbols(aim, self._situation.limit - len(subject))
        option = self._style.usual("coordinates")
        for first, second in product(range(1, 5), repeat=2):
            # Where there are symbols or dice, a lone number is taken for a count or a face.
            is_clear = first != second or not (self._situation.symbols or aim.pips)
            if is_clear and room_of_coordinates(first, second, option) == room:
                share = 0.75 if first != second else 0.6
                yield Part("numbers", item, tuple(dict.fromkeys(map(str, (first, second)))), share)
        if here is not None and here != room:
            yield from self._arrows(item, here, room, len(subject))
            if len(subject) == 1:
                yield Part("wrong", item, ("no",), 0.1)

    def _symbols(self, aim: Target, space: int) -> Iterator[Part]:
        situation, item = self._situation, (aim.colour, "room")
        card = situation.ship[ROOM_INDEX[aim.room]]
        shown = [symbol for symbol in situation.symbols if symbol in card]
        missing = [symbol for symbol in situation.symbols if symbol not in card]
        is_complete = len(situation.symbols) == 4
        if self._style.usual("symbols") == "missing":
            if missing:
                yield Part("symbols", item, tuple(missing), 0.95 if is_complete else 0.4)
            return
        if 0 < len(shown) <= space:
            yield Part("symbols", item, tuple(shown), 0.95 if is_complete else 0.4)
            if is_complete:
                return
        chances = self._belief.rooms[KEYS.index(aim.key), COLOUR_INDEX[aim.colour]].tolist()

        def expected(symbol: str) -> float:
            return sum(p for p, card in zip(chances, situation.ship, strict=True) if symbol in card)

        # Short of tiles, the symbols that the reader least expects say most.
        if len(shown) > space > 0:
            yield Part("some-symbols", item, tuple(sorted(shown, key=expected)[:space]), 0.45)
        space -= "no" not in situation.game.free_tiles
        if missing and space > 0:
            denied = sorted(missing, key=expected, reverse=True)[:space]
            share = 0.8 if len(denied) == 4 else 0.25 + 0.3 * expected(denied[0])
            yield Part("no-symbols", item, ("no", *denied), share)

    def _arrows(self, item: Item, here: int, room: int, used: int) -> Iterator[Part]:
        right, down = (PLACES[room][axis] - PLACES[here][axis] for axis in (0, 1))
        turn = 180 if self._style.usual("arrows") == "away" else 0
        across = [(90 if right > 0 else 270) + turn] * abs(right)
        along = [(180 if down > 0 else 0) + turn] * abs(down)
        space = self.supply["arrow"]
        if "arrow" not in self._situation.game.free_tiles:
            space = min(space, self._situation.limit - used)
        steps, share = [*across, *along], 0.75
        if len(steps) > space:
            # One slanted arrow stands for a step across and a step along.
            slants = min(len(across), len(along))
            slant = {(1, 0): 45, (1, 1): 135, (0, 1): 225, (0, 0): 315}[right > 0, down > 0] + turn
            steps = [slant] * slants + across[slants:] + along[slants:]
            share = 0.7 if len(steps) <= space else 0.4
        if steps := steps[:space]:
            yield Part("arrows", item, ("arrow",) * len(steps), share, tuple(steps))

    def _dice(self, aim: Target) -> Iterator[Part]:
        assert aim.pips
        item, shown = (aim.colour, "die"), self._layout.die_of(aim.colour)
        if self._has(str(aim.pips)):
            yield Part("die", item, ("die", str(aim.pips)), 0.95)
            yield Part("die", item, (str(aim.pips),), 0.85)
            return
        numbers = [number for number in NUMBERS if self._has(number)]
        for terms in (*combinations(numbers, 2), *combinations(numbers, 3)):
            if sum(map(int, terms)) == aim.pips:
                yield Part("die-sum", item, ("die", *terms), 0.85)
                return
        if shown == aim.pips:
            yield Part("die-right", item, ("die", "yes"), 0.9)
        else:
            yield Part("die-arrow", item, ("die", "arrow"), 0.3, (0 if aim.pips > shown else 180,))
            yield Part("die-wrong", item, ("die", "no"), 0.2)

    def _about_markers(self, aims: Sequence[Target]) -> Iterator[Phrase]:
        """For when a colour cannot be laid beside its key."""
        situation = self._situation
        unpaired = [
            aim
            for aim in aims
            if self._is_open(aim.colour, "key") and not self._has(aim.colour, aim.key)
        ]
        right = [aim for aim in unpaired if situation.figure_of(aim.key) == aim.colour]
        wrong = [aim for aim in unpaired if aim not in right and situation.figure_of(aim.key)]
        for tile, way, share, some in (
            ("yes", "marker-right", 0.8, right),
            ("no", "marker-wrong", 0.3, wrong),
        ):
            for size in range(1, len(some) + 1):
                for chosen in combinations(some, size):
                    parts = tuple(Part(way, (aim.colour, "key"), (), share) for aim in chosen)
                    yield Phrase((*(aim.key for aim in chosen), tile), parts)
        for aim in right:
            yield Phrase((aim.colour, "yes"), (Part("marker-right", (aim.colour, "key"), (), 0.6),))
        for aim, other in combinations(wrong, 2):
            if (situation.figure_of(aim.key), situation.figure_of(other.key)) == (
                other.colour,
                aim.colour,
            ):
                parts = tuple(Part("marker-swap", (a.colour, "key"), (), 0.9) for a in (aim, other))
                yield Phrase((aim.key, "swap", other.key), parts)
                yield Phrase((aim.colour, "swap", other.colour), parts)
        for aim in unpaired:
            if not self._layout.marker_of(aim.colour):
                yield Phrase((aim.colour,), (Part("takes-part", (aim.colour, "key"), (), 0.2),))
