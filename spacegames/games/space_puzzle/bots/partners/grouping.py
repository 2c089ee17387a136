"""Which tiles belong together? Gaps, rows, columns and word order each suggest an answer."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import TypeAlias

from spacegames.games.space_puzzle.rules.components import COLOURS, KEYS, NUMBERS, SYMBOLS, Message

#: A letter for each tile's part of speech.
KINDS = {
    **dict.fromkeys(COLOURS, "C"),
    **dict.fromkeys(KEYS, "K"),
    **dict.fromkeys(SYMBOLS, "S"),
    **dict.fromkeys(NUMBERS, "N"),
    **dict(zip(("yes", "no", "swap", "die", "arrow", "crisis"), "YXWDA!", strict=True)),
}
#: Tiles whose centres are closer than this overlap.
OVERLAP = 0.85

_Point: TypeAlias = tuple[float, float]
_Edge: TypeAlias = tuple[float, int, int]
#: Indices into the message; each group is in reading order.
Split: TypeAlias = tuple[tuple[int, ...], ...]

_MOST_SPLITS = 3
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
    if is_line := _is_line(points):
        offered += _by_order(kinds, _in_order(everything, points))
    scored = []
    for groups in dict.fromkeys(tuple(sorted(map(tuple, map(sorted, way)))) for way in offered):
        split = tuple(_in_order(group, points) for group in groups)
        score = 1.0
        for group in split:
            spelt = "".join(kinds[at] for at in group)
            score *= _grammar(spelt)
            if is_line:
                score *= _word_order(spelt, is_strict=ticker or len(split) > 1)
        scored.append((score * (0.5 ** len(split) if ticker else _spacing(split, edges)), split))
    scored.sort(reverse=True)
    kept = [entry for entry in scored[:_MOST_SPLITS] if entry[0] > 0.06 * scored[0][0]]
    total = sum(score for score, _split in kept)
    return tuple((score / total, split) for score, split in kept)


def _extent(points: Iterable[_Point]) -> tuple[float, float]:
    xs, ys = zip(*points, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def _is_line(points: Sequence[_Point]) -> bool:
    return len(points) > 2 and min(_extent(points)) < 0.7


def _in_order(group: Iterable[int], points: Sequence[_Point]) -> tuple[int, ...]:
    """From the left in a row, from the top in a column."""
    tiles = tuple(group)
    if len(tiles) == 1:
        return tiles
    width, height = _extent(points[at] for at in tiles)
    return tuple(sorted(tiles, key=lambda at: points[at][height > width]))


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


def _by_lines(points: Sequence[_Point]) -> Iterator[list[list[int]]]:
    for axis in (0, 1):
        labels, line, last = [0] * len(points), 0, -1.0
        for place, at in sorted((point[axis], at) for at, point in enumerate(points)):
            line += place - last > 0.55
            labels[at], last = line, place
        yield _gathered(labels)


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
    clash = 0.05 if {"X", "Y"} <= rest else 1.0
    if not colours and not keys:
        return clash * (0.12 if rest <= {"X", "Y", "D"} else 0.04)
    if colours <= 1 and keys <= 1:
        if not rest:
            return 0.9 if colours and keys else 0.45 if colours else 0.25
        return clash * (0.1 if "W" in rest else 0.5 if {"S", "N"} <= rest else 1.0)
    if colours and keys:
        return 0.003 if rest - {"Y"} else 0.08 if colours == keys else 0.02
    if "W" in rest:
        return 1.5 if colours + keys == 2 and rest <= {"W", "A", "D"} else 0.02
    if rest <= {"X", "Y", "D", "!"}:
        return clash * (0.6 if rest else 0.15)
    return 0.08 if rest == {"A"} else 0.01


def _word_order(spelt: str, *, is_strict: bool) -> float:
    """Subjects stand together, and mostly come first."""
    subjects = spelt.count("C") + spelt.count("K")
    if "W" in spelt or set(spelt[:subjects]) <= {"C", "K"}:
        return 1.0
    if set(spelt[-subjects:]) <= {"C", "K"}:
        return 0.4 if is_strict else 1.0
    return 0.1 if is_strict else 0.6


def _spacing(split: Split, edges: Sequence[_Edge]) -> float:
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
