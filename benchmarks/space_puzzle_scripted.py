"""Scripted stand-ins for people at AI Space Puzzle. They share no code with the partners.

Each follows a few fixed rules, lays its tiles untidily, and never models its partner.
"""

import math
import random

from msgspec.structs import replace

from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    MAT_HEIGHT,
    MAT_WIDTH,
    ROOMS,
    SYMBOLS,
    Laid,
    grid_place,
)

#: Unusual but consistent codes: what is meant, and the tile that stands for it.
SYMBOLS_ONE_ON = dict(zip(SYMBOLS, (*SYMBOLS[1:], SYMBOLS[0]), strict=True))
NUMBERS_FOR_KEYS = dict(zip(KEYS, "6543", strict=True))


def on_mat(tile, x, y, angle):
    x, y = min(max(x, 0), MAT_WIDTH), min(max(y, 0), MAT_HEIGHT)
    return Laid(tile, round(x, 2), round(y, 2), round(angle) % 360)


class Writer:
    """Plays the AI. `sentences` offers lists of tiles; an arrow is ("arrow", angle)."""

    def __init__(self, seed, code=None):
        self.random, self.code, self.pending = random.Random(seed), code or {}, None

    def choose(self, view):
        if self.pending is None:
            is_solved = not view.mistakes
            tiles = [("yes", 4, 3, 0)] if is_solved else self.message(view)
            self.pending = [self.untidy(*tile) for tile in tiles]
            self.random.shuffle(self.pending)
        if self.pending:
            return self.pending.pop().action
        self.pending = None
        return "send"

    def untidy(self, tile, x, y, angle):
        slip = self.random.gauss
        tile = self.code.get(tile, tile)
        return on_mat(tile, x + slip(0, 0.1), y + slip(0, 0.1), angle + slip(0, 7))

    def message(self, view):
        """As many sentences as the tiles allow, but at most two, in one random arrangement."""
        chosen, used = [], []
        for sentence in self.sentences(view):
            words = [(word, 0) if isinstance(word, str) else word for word in sentence]
            tiles = used + [self.code.get(tile, tile) for tile, _angle in words]
            paid = sum(tile not in view.game.free_tiles for tile in tiles)
            in_box = all(tiles.count(tile) <= view.tiles.count(tile) for tile in tiles)
            if len(chosen) < 2 and paid <= view.tile_limit and in_box:
                chosen.append(self.random.sample(words, len(words)))
                used = tiles
        shape = self.random.choice(("row", "column", "clump"))
        return [tile for at, words in enumerate(chosen) for tile in self.arrange(words, at, shape)]

    def arrange(self, words, slot, shape):
        pitch, along = self.random.uniform(0.85, 1.2), self.random.uniform(0.5, 1.2)
        across = 1.5 + 3 * slot + self.random.uniform(-0.4, 0.4)
        for at, (tile, angle) in enumerate(words):
            if shape == "row":
                yield tile, along + at * min(pitch, 7 / len(words)), across, angle
            elif shape == "column":
                yield tile, 1 + across, along / 2 + at * min(pitch, 5.5 / len(words)), angle
            else:
                yield tile, 1.3 + 4 * slot + at % 2 * pitch, along + at // 2 * pitch, angle

    def faults(self, view):
        """The targets that are not right yet, each with what is wrong; the worst first."""
        kinds = {}
        for mistake in view.mistakes:
            if mistake.target:
                kinds.setdefault(mistake.target, set()).add(mistake.kind)
        shuffled = self.random.sample(list(kinds.items()), len(kinds))
        return sorted(shuffled, key=lambda fault: -len(fault[1]) - ("room" in fault[1]))

    def sentences(self, view):
        for target, kinds in self.faults(view):
            subject = self.subject(target, kinds)
            place = self.place(view, target) if "room" in kinds else []
            die = [str(target.pips)] if "die" in kinds else []
            if die and self.random.random() < 0.5:
                die.append("die")
            yield [*subject, *place, *die]

    def subject(self, target, kinds):
        return [target.colour, target.key] if "key" in kinds else [target.colour]

    def place(self, view, target):
        raise NotImplementedError


def arrows(view, target):
    """One arrow a step, sideways first, as far as three arrows go."""
    room = view.layout.room_of(target.colour)
    if room is None:
        return []
    (x, y), (goal_x, goal_y) = grid_place(room), grid_place(target.room)
    angles = [90 if goal_x > x else 270] * abs(goal_x - x)
    angles += [180 if goal_y > y else 0] * abs(goal_y - y)
    return [("arrow", angle) for angle in angles[:3]]


class Lister(Writer):
    """A colour with the symbols of its room. For the empty room, a no with all four."""

    def place(self, view, target):
        return list(view.symbols_in(target.room)) or ["no", *SYMBOLS]

    def sentences(self, view):
        for sentence in super().sentences(view):
            yield sentence
            if "no" in sentence:
                yield [word for word in sentence if word not in KEYS]


class KeyLister(Lister):
    """Speaks of a figure by its key, once that is marked."""

    def subject(self, target, kinds):
        return [target.key, target.colour] if "key" in kinds else [target.key]


class Pointer(Writer):
    """Names colour and key, and then steers with arrows."""

    place = staticmethod(arrows)


class Mapmaker(Writer):
    """Lays all four colours as a map, at its own scale and offset, with keys on top.

    With `steers`, it turns to arrows from the third round on.
    """

    place = staticmethod(arrows)

    def __init__(self, seed, *, mirrored=False, steers=True):
        super().__init__(seed)
        self.mirrored, self.steers = mirrored, steers
        self.scale = self.random.uniform(1.0, 1.6)

    def message(self, view):
        if self.steers and view.round > 2:
            return super().message(view)
        left, top = (self.random.uniform(-0.5, 0.5) for _axis in "xy")
        keyless = [target for target, kinds in self.faults(view) if "key" in kinds]
        tiles = []
        for target in view.solution.targets:
            column, row = grid_place(target.room)
            x = 4 + left + (1.5 - column if self.mirrored else column - 1.5) * self.scale
            y = 3 + top + (row - 1.5) * self.scale
            tiles.append((target.colour, x, y, 0))
            if target in keyless[: view.tile_limit - len(KEYS)]:
                tiles.append((target.key, x + 0.3, y + 0.3, 0))
        return tiles


class Follower:
    """Plays the astronauts. It takes each heap of tiles literally, by its own code, and never
    guesses. Without `mirrored` it reads symbols; with it, only maps, left for right.
    """

    def __init__(self, seed, code=None, *, mirrored=False):
        self.meaning = {tile: meant for meant, tile in (code or {}).items()}
        self.mirrored, self.rooms, self.keys = mirrored, {}, {}

    def read(self, view):
        heaps = []
        for laid in view.rounds[-1].message:
            if laid.tile in COLOURS:
                heaps.append([laid])
            elif heaps:
                heaps[-1].append(laid)
        for first, *others in heaps:
            words = [self.meaning.get(laid.tile, laid.tile) for laid in others]
            symbols = [word for word in words if word in SYMBOLS]
            self.keys |= {word: first.tile for word in words if word in KEYS}
            if self.mirrored:
                if all(math.dist(first[1:3], laid[1:3]) < 1 for laid in others):
                    place = 3 - min(int(first.x / 2), 3), min(int(first.y / 1.5), 3)
                    self.rooms[first.tile] = next(r for r in ROOMS if grid_place(r) == place)
            elif "no" in words and symbols:
                self.rooms[first.tile] = view.room_with(*set(SYMBOLS) - set(symbols))
            elif symbols:
                self.rooms[first.tile] = view.room_with(*symbols)

    def choose(self, view):
        self.read(view)
        for colour, room in self.rooms.items():
            if view.actions_left and view.layout.room_of(colour) != room:
                return f"put {colour} {room}"
        keys = dict(self.keys)
        if view.rounds_left == 1 or len(keys) == len(KEYS) - 1:
            spare = [
                c for c in (*self.rooms, *view.game.scenario.figures) if c not in keys.values()
            ]
            open_keys = [key for key in KEYS if key not in keys]
            keys |= dict(zip(open_keys, dict.fromkeys(spare), strict=False))
        wanted = {colour: key for key, colour in keys.items()}
        for colour in view.game.scenario.figures:
            marker = view.layout.marker_of(colour)
            if wanted.get(colour) != (marker and marker.key):
                return f"mark {colour} {wanted[colour]}" if colour in wanted else f"unmark {colour}"
        return "end"


class Blurred:
    """Lets a crew see each message through `blur`, which may move tiles or lose them."""

    def __init__(self, crew, seed, blur):
        self.crew, self.random, self.blur, self.seen = crew, random.Random(seed), blur, []

    def choose(self, view):
        for message in view.messages[len(self.seen) :]:
            self.seen.append(tuple(self.blur(message, self.random)))
        rounds = zip(view.rounds, self.seen, strict=True)
        rounds = tuple(played._replace(message=seen) for played, seen in rounds)
        return self.crew.choose(replace(view, rounds=rounds))


def shake(message, chance):
    """Every tile moves by a tenth of its width in some direction, and turns by 8°."""
    for laid in message:
        way = chance.uniform(0, math.tau)
        x, y = laid.x + 0.1 * math.cos(way), laid.y + 0.1 * math.sin(way)
        yield on_mat(laid.tile, x, y, laid.angle + chance.choice((-8, 8)))


def glance(message, chance):
    """The noisy partner overlooks one tile in six, and misjudges where the others lie."""
    right, down = chance.gauss(0, 0.7), chance.gauss(0, 0.7)
    for laid in message:
        if chance.random() > 1 / 6:
            x, y = laid.x + right + chance.gauss(0, 0.15), laid.y + down + chance.gauss(0, 0.15)
            yield Laid(laid.tile, x, y, (laid.angle + chance.gauss(0, 10)) % 360)
