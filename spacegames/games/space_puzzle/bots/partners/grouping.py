"""Which tiles belong together? Gaps, rows, columns and word order each suggest an answer."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import TypeAlias

from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    NUMBERS,
    SYMBOLS,
    Laid,
    Message,
)

#: A letter for each tile's part of speech.
KINDS = {
    **dict.fromkeys(COLOURS, "C"),
    **dict.fromkeys(KEYS, "K"),
    **dict.fromkeys(SYMBOLS, "S"),
    **dict.fromkeys(NUMBERS, "N"),
    **dict(zip(("yes", "no", "swap", "die", "arrow", "crisis"), "YXWDA!", strict=True)),
}
#: Two colours, or two keys, with arrows and their counts in between.
PATH = re.compile("(K?C|(?P<key>K))(?P<path>N?A[AN]*)(?(key)K|CK?N?)")
#: Tiles whose centres are closer than this overlap.
OVERLAP = 0.85

_Point: TypeAlias = tuple[float, float]
_Edge: TypeAlias = tuple[float, int, int]
#: Indices into the message; each group is in reading order.
Split: TypeAlias = tuple[tuple[int, ...], ...]

_MOST_SPLITS = 4
_MOST_FREE_CUTS = 7


def splits_of(message: Message, ticker: bool) -> tuple[tuple[float, Split], ...]:
    """The few likeliest ways to split a message into statements, with their chances."""
    kinds = "".join(KINDS[laid.tile] for laid in message)
    if ticker:
        return _splits(kinds, tuple((float(at), 0.0) for at in range(len(message))), True)
    return _splits(kinds, tuple((laid.x, laid.y) for laid in message), False)


@lru_cache(maxsize=4096)
def _splits(
    kinds: str, points: tuple[_Point, ...], ticker: bool
) -> tuple[tuple[float, Split], ...]:
    everything = range(len(kinds))
    edges = sorted((math.dist(points[a], points[b]), a, b) for a, b in combinations(everything, 2))
    offered = [*_by_gaps(edges, len(kinds)), *_by_lines(points), *_by_subjects(kinds, points)]
    if _is_line(points):
        offered += _by_order(kinds, _in_order(everything, points))
    else:
        offered += [finer for way in offered for finer in _refined(way, kinds, points)]
    scored = []
    for groups in dict.fromkeys(tuple(sorted(map(tuple, map(sorted, way)))) for way in offered):
        split = tuple(_in_order(group, points) for group in groups)
        spelt = ["".join(kinds[at] for at in group) for group in split]
        score = math.prod(map(_grammar, spelt))
        if _parts_a_pair(spelt, kinds, points):
            score *= 0.1
        if ticker or len(split) > 1:
            score *= _word_order(_spelt_lines(split, kinds, points))
        scored.append((score * (0.5 ** len(split) if ticker else _spacing(split, edges)), split))
    scored.sort(reverse=True)
    kept = [entry for entry in scored[:_MOST_SPLITS] if entry[0] > 0.04 * scored[0][0]]
    total = sum(score for score, _split in kept)
    return tuple((score / total, split) for score, split in kept)


def _parts_a_pair(spelt: Sequence[str], kinds: str, points: Sequence[_Point]) -> bool:
    """Whether the only colour and the only key lie close, and yet in different statements."""
    if kinds.count("C") != 1 or kinds.count("K") != 1 or any({*"CK"} <= {*s} for s in spelt):
        return False
    return math.dist(points[kinds.index("C")], points[kinds.index("K")]) < 2.6


def _extent(points: Iterable[_Point]) -> tuple[float, float]:
    xs, ys = zip(*points, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def _is_line(points: Sequence[_Point]) -> bool:
    return len(points) > 2 and min(_extent(points)) < 0.7


def _in_order(group: Iterable[int], points: Sequence[_Point]) -> tuple[int, ...]:
    """From the left in a row, from the top in a column, and line by line in a block."""
    tiles = tuple(group)
    if len(tiles) == 1:
        return tiles
    width, height = _extent(points[at] for at in tiles)
    if min(width, height) < 0.7:
        return tuple(sorted(tiles, key=lambda at: points[at][height > width]))
    lines = _line_numbers([points[at][1] for at in tiles])
    return tuple(
        at
        for _line, _x, at in sorted(zip(lines, (points[at][0] for at in tiles), tiles, strict=True))
    )


def phrases_of(tiles: Sequence[Laid]) -> list[list[int]]:
    """The parts of one statement: its rows or columns, or else its clumps."""
    points = [(laid.x, laid.y) for laid in tiles]
    edges = sorted(
        (math.dist(points[a], points[b]), a, b) for a, b in combinations(range(len(tiles)), 2)
    )
    ways = [*_by_gaps(edges, len(tiles)), *_by_lines(points)]
    ways = [way for way in ways if 1 < len(way) < len(tiles)] or [[list(range(len(tiles)))]]
    # Rows come before columns, where the gaps do not decide.
    return max(
        ways,
        key=lambda way: (
            _spacing(way, edges)
            * (1 + 0.5 * all(_extent(points[at] for at in part)[1] < 0.6 for part in way))
        ),
    )


def _gathered(labels: Sequence[object]) -> list[list[int]]:
    groups: dict[object, list[int]] = {}
    for at, label in enumerate(labels):
        groups.setdefault(label, []).append(at)
    return list(groups.values())


def _by_gaps(edges: Sequence[_Edge], count: int) -> Iterator[list[list[int]]]:
    """Clumps, for every width of gap that could count as a break."""
    labels, last = list(range(count)), 0.0
    for length, a, b in edges:
        if labels[a] != labels[b]:
            if length > max(OVERLAP, last + 0.1):
                yield _gathered(labels)
            old, new, last = labels[a], labels[b], length
            labels = [new if label == old else label for label in labels]
    yield _gathered(labels)


def _line_numbers(places: Sequence[float]) -> list[int]:
    labels, line, last = [0] * len(places), 0, -1.0
    for place, at in sorted((place, at) for at, place in enumerate(places)):
        line += place - last > 0.55
        labels[at], last = line, place
    return labels


def _by_lines(points: Sequence[_Point]) -> Iterator[list[list[int]]]:
    for axis in (0, 1):
        yield _gathered(_line_numbers([point[axis] for point in points]))


def _refined(
    way: list[list[int]], kinds: str, points: Sequence[_Point]
) -> Iterator[list[list[int]]]:
    """One line among several may hold more than one statement."""
    for group in way:
        spelt = [kinds[at] for at in group]
        is_crowded = max(spelt.count("C"), spelt.count("K")) > 1 and len(group) <= _MOST_FREE_CUTS
        if is_crowded and _is_line([points[at] for at in group]):
            others = [other for other in way if other is not group]
            yield from ([*others, *cut] for cut in _by_order(kinds, _in_order(group, points)))


def _by_subjects(kinds: str, points: Sequence[_Point]) -> Iterator[list[list[int]]]:
    """Every tile goes with the nearest colour, the nearest key, or the nearest of either."""
    colours, keys = ([at for at, kind in enumerate(kinds) if kind == wanted] for wanted in "CK")
    apart = [k for k in keys if all(math.dist(points[k], points[c]) > 1.25 for c in colours)]
    for anchors in dict.fromkeys(map(tuple, (colours, keys, colours + apart))):
        if len(anchors) > 1:
            nearest = [min((math.dist(p, points[a]), a) for a in anchors)[1] for p in points]
            yield _gathered(nearest)


def _by_order(kinds: str, line: Sequence[int]) -> Iterator[list[list[int]]]:
    """In an unbroken line, a new statement may begin at a subject, or after one."""
    for side in (0, 1):
        places = [at for at in range(1, len(line)) if kinds[line[at - side]] in "CK"]
        free, fixed = places[:_MOST_FREE_CUTS], places[_MOST_FREE_CUTS:]
        for chosen in product((False, True), repeat=len(free)):
            cuts = [0, *(at for at, is_cut in zip(free, chosen, strict=True) if is_cut), *fixed]
            yield [list(line[a:b]) for a, b in zip(cuts, [*cuts[1:], len(line)], strict=True)]


@lru_cache(maxsize=4096)
def _grammar(spelt: str) -> float:
    """How much these parts of speech look like one statement."""
    colours, keys = spelt.count("C"), spelt.count("K")
    rest = set(spelt) - {"C", "K"}
    # A yes and a no in one statement need a symbol or the like each.
    clash = 0.05 if {"X", "Y"} <= rest and rest.isdisjoint("SND") else 1.0
    if not colours and not keys:
        return clash * (0.12 if rest <= {"X", "Y", "D"} else 0.02)
    if colours <= 1 and keys <= 1:
        if not rest:
            return 0.9 if colours and keys else 0.45 if colours else 0.25
        return clash * (0.2 if "W" in rest else 0.7 if {"S", "N"} <= rest else 1.0)
    if PATH.fullmatch(spelt):
        return 0.08
    if "W" in rest and max(colours, keys) == 2 and rest <= {"W", "A", "D"}:
        return 1.5 if colours + keys == 2 else 0.05
    # Figures seldom share a room, so they seldom share a description.
    sharing = 0.03 ** (max(colours, keys) - 1)
    if colours and keys:
        return 0.1 * sharing if rest - {"Y"} else 0.08 if colours == keys else 0.02
    if rest <= {"X", "Y", "D", "!"}:
        return clash**2 * (0.6 if rest else 0.15)
    is_chorus = rest == {"A"} and "A" not in spelt.strip("A")
    return sharing if is_chorus else 0.15 * sharing


def _spelt_lines(split: Split, kinds: str, points: Sequence[_Point]) -> tuple[str, ...]:
    lines = (g for g in split if len(g) > 1 and min(_extent(points[at] for at in g)) < 0.7)
    return tuple("".join(kinds[at] for at in line) for line in lines)


@lru_cache(maxsize=4096)
def _orders(lines: tuple[str, ...]) -> tuple[frozenset[str], frozenset[str]]:
    """Where the subjects of these lines stand, and where their keys do."""
    subjects, pairs = set(), set()
    for spelt in lines:
        subject = "C" if "C" in spelt else "K"
        said = spelt.replace("K", "") if subject == "C" else spelt
        if (
            subject in said
            and said.strip(subject)
            and "W" not in said
            and not PATH.fullmatch(spelt)
        ):
            # A yes or no stands before or behind, whatever the order of the rest.
            said = said.strip("XY") if said.strip("XY" + subject) else said
            ends = said[0] == subject, said[-1] == subject
            subjects.add({(True, False): "first", (False, True): "last"}.get(ends, "amid"))
        if spelt.count("C") == spelt.count("K") == 1:
            pairs.add("colour-key" if spelt.index("C") < spelt.index("K") else "key-colour")
    return frozenset(subjects), frozenset(pairs)


def _word_order(lines: tuple[str, ...]) -> float:
    """The statements of one message are built alike, and mostly begin with their subject."""
    subjects, pairs = _orders(lines)
    odd = 0.15 ** (len(subjects) > 1) * 0.3 ** ("amid" in subjects) * 0.3 ** (len(pairs) > 1)
    return float(odd * (0.5 if "last" in subjects else 1))


def manner_of(message: Message, split: Split) -> dict[str, str]:
    """The conventions of word order that this split would show."""
    kinds = "".join(KINDS[laid.tile] for laid in message)
    found = _orders(_spelt_lines(split, kinds, [(laid.x, laid.y) for laid in message]))
    named = zip(("order", "pairs"), found, strict=True)
    return {name: min(seen) for name, seen in named if len(seen) == 1 and "amid" not in seen}


def _spacing(split: Sequence[Sequence[int]], edges: Sequence[_Edge]) -> float:
    """Tiles of one statement lie close together, and statements lie apart."""
    group_of = {at: number for number, group in enumerate(split) for at in group}
    labels, score = list(range(len(group_of))), 1.0
    # Someone who leaves space between all their tiles needs more of it for a break.
    gap = min(max(1.55, 1.35 * edges[0][0]), 2.4) if edges else 0
    for is_inside in (True, False):
        for length, a, b in edges:
            if labels[a] != labels[b] and (group_of[a] == group_of[b]) == is_inside:
                old, new = labels[a], labels[b]
                labels = [new if label == old else label for label in labels]
                apart = 1 / (1 + math.exp((gap - length) / 0.15))
                if is_inside:
                    score *= (1 - 0.8 * apart) * (0.3 if length > 2.6 else 1)
                else:
                    score *= 0.02 if length < OVERLAP else 0.12 + 0.88 * apart
    return score
