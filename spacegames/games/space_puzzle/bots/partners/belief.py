"""A belief over solutions, as one table: a row for each unknown, a column for each of its values.

The unknowns are the room and the die of each colour and of each key, the holder of each key, the
next relay, and the partner's conventions. Evidence multiplies into the table. `infer` ties the
rows of colours to those of keys exactly, by summing over every way to hand out the four keys.
"""

import math
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import permutations
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacegames.games.space_puzzle.rules.components import COLOURS, FACES, KEYS, ROOMS

Array: TypeAlias = NDArray[np.float64]
#: A set of a row's values, one bit for each.
Mask: TypeAlias = int

#: What a statement can be about.
SUBJECTS: Final = (*COLOURS, *KEYS)
ROOM_ROW: Final = {subject: at for at, subject in enumerate(SUBJECTS)}
DIE_ROW: Final = {subject: 10 + at for at, subject in enumerate(SUBJECTS)}
HOLDER_ROW: Final = {key: 20 + at for at, key in enumerate(KEYS)}
RELAY_ROW: Final = 24

#: The ways in which one and the same kind of message can be meant, and how common we take each.
CONVENTIONS: Final[dict[str, dict[str, float]]] = {
    "map": {"plain": 0.87, "mirrored": 0.06, "flipped": 0.02, "turned": 0.05},
    "symbols": {"shown": 0.955, "missing": 0.04, "unknown": 0.005},
    "arrows": {"towards": 0.97, "away": 0.03},
    "coordinates": {"across-up": 0.6, "across-down": 0.18, "down-across": 0.16, "up-across": 0.06},
    "number": dict.fromkeys(("die", "count", "key", "diagonal", "column", "row", "beside"), 1 / 7),
    # An arrow between two tiles, and how far one that is a step reaches.
    "arrow": {"link": 0.6, "step": 0.4},
    "reach": {"counted": 0.55, "direction": 0.45},
    # From which of two figures the arrows between them start.
    "landmark": {"first": 0.6, "last": 0.4},
    # What counts the steps, and whether a face comes with the die tile.
    "steps": {"arrows": 0.55, "number": 0.37, "from-wall": 0.08},
    "faces": {"bare": 0.65, "tile": 0.35},
    # Whether symbols are listed in full, and which of them a no is about.
    "listing": {"whole": 0.88, "part": 0.04, "changes": 0.03, "all-four": 0.05},
    "binding": {"next": 0.6, "previous": 0.4},
    "cross": {"symbols": 0.55, "figure": 0.45},
    # What a yes beside a colour and a key vouches for.
    "tick": {"room": 0.6, "pair": 0.4},
    # Where the subject stands in a line, and where its key does.
    "order": {"first": 0.7, "last": 0.3},
    "pairs": {"colour-key": 0.6, "key-colour": 0.4},
    # Four colours in a line may be in the order of the keys.
    "line": {"keys": 0.6, "any": 0.4},
    # Or each key has its own row or column of the mat.
    "slots": {"none": 0.85, "rows": 0.1, "columns": 0.05},
}
CONVENTION_ROW: Final = {name: 25 + at for at, name in enumerate(CONVENTIONS)}
#: How often a speaker departs from their own convention. Numbers serve several ends in one game.
_LAPSES: Final = {
    "number": 0.5,
    "arrow": 0.15,
    "order": 0.2,
    "pairs": 0.2,
    "reach": 0.08,
    "cross": 0.1,
    "faces": 0.15,
}

#: The column, after the 16 rooms, for "this colour is not in the solution".
ABSENT: Final = len(ROOMS)
SHAPE: Final = (25 + len(CONVENTIONS), ABSENT + 1)
ANY_ROOM: Final[Mask] = (1 << len(ROOMS)) - 1
#: Dice have as many faces as there are colours.
ANY_OF_SIX: Final[Mask] = (1 << len(FACES)) - 1
ROOM_INDEX: Final = {room: at for at, room in enumerate(ROOMS)}
COLOUR_INDEX: Final = {colour: at for at, colour in enumerate(COLOURS)}

#: What is left of a value that a claim rules out: speakers slip, and so do readers.
DOUBT: Final = 0.02
IMPOSSIBLE: Final = 1e-9


class Belief(NamedTuple):
    #: The probability of each value of each row.
    chances: Array
    #: By key and colour: the chances of rooms, and of die faces, if that colour holds that key.
    rooms: Array
    dice: Array
    #: The probability of each of `handouts(figures)`.
    handouts: Array


@cache
def handouts(figures: tuple[str, ...]) -> tuple[tuple[tuple[str, ...], ...], Array]:
    """Every way to give the keys to figures, as colours and as 0/1 over (key, colour)."""
    ways = tuple(permutations(figures, len(KEYS)))
    grid = np.zeros((len(ways), len(KEYS), len(COLOURS)))
    for at, way in enumerate(ways):
        grid[at, range(len(KEYS)), [COLOUR_INDEX[colour] for colour in way]] = 1
    return ways, grid.reshape(len(ways), -1)


def blank_table(conventions: Mapping[str, Mapping[str, float]] = CONVENTIONS) -> Array:
    table = np.ones(SHAPE)
    table[len(COLOURS) :, ABSENT] = 0
    table[DIE_ROW["red"] : RELAY_ROW, len(FACES) :] = 0
    for name, row in CONVENTION_ROW.items():
        table[row] = 0
        table[row, : len(CONVENTIONS[name])] = list(conventions[name].values())
    return table


def infer(table: Array, figures: tuple[str, ...]) -> Belief:
    rooms = table[6:10, None, :16] * table[:6, :16]
    dice = table[16:20, None, :6] * table[10:16, :6]
    room_sums, die_sums = rooms.sum(2), dice.sum(2)
    # A colour's die says nothing about whether that colour takes part.
    fit = table[20:24, :6] * room_sums * die_sums / (table[:6, ABSENT] * table[10:16].sum(1))
    grid = handouts(figures)[1]
    weights = grid @ np.log(fit).ravel()
    weights = np.exp(weights - weights.max())
    weights /= weights.sum()
    holds = (weights @ grid).reshape(4, 6) + IMPOSSIBLE
    rooms /= room_sums[..., None]
    dice /= die_sums[..., None]
    chances = table.copy()
    held_rooms, held_dice = rooms * holds[..., None], dice * holds[..., None]
    chances[:6, :16], chances[6:10, :16] = held_rooms.sum(0), held_rooms.sum(1)
    chances[:6, ABSENT] = np.maximum(1 - holds.sum(0), IMPOSSIBLE)
    chances[10:16, :6], chances[16:20, :6] = held_dice.sum(0), held_dice.sum(1)
    chances[20:24, :6] = holds
    chances /= chances.sum(1, keepdims=True)
    return Belief(chances, rooms, dice, weights)


def members(mask: Mask) -> list[int]:
    return [at for at in range(SHAPE[1]) if mask >> at & 1]


def convention(name: str, option: str) -> dict[int, Mask]:
    """The claim that the speaker follows this convention."""
    return {CONVENTION_ROW[name]: 1 << list(CONVENTIONS[name]).index(option)}


_USUAL = {
    (row, 1 << at): share
    for name, row in CONVENTION_ROW.items()
    for at, share in enumerate(CONVENTIONS[name].values())
}


def usualness(claims: Mapping[int, Mask]) -> float:
    """How common the conventions are that these claims rest on."""
    return math.prod(_USUAL[claim] for claim in claims.items() if claim[0] > RELAY_ROW)


@lru_cache(maxsize=8192)
def likelihood(row: int, mask: Mask) -> Array:
    """How much likelier each value makes the claim "one of `mask`" than an average value does."""
    chosen = members(mask)
    if row > RELAY_ROW:
        name = list(CONVENTIONS)[row - RELAY_ROW - 1]
        lapses = _LAPSES.get(name, 0.03)
        vector = np.full(SHAPE[1], lapses * list(CONVENTIONS[name].values())[chosen[0]])
        vector[chosen] += 1 - lapses
        return vector
    vector = np.full(SHAPE[1], DOUBT)
    values = len(ROOMS) if row < len(SUBJECTS) or row == RELAY_ROW else len(FACES)
    vector[chosen] = 2 if chosen == [ABSENT] else values / len(chosen)
    return vector
