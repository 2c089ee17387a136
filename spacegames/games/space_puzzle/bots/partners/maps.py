"""Tiles spaced like a small map of the ship, at any scale and offset, perhaps mirrored."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from spacegames.games.space_puzzle.bots.partners.belief import (
    ANY_ROOM,
    CONVENTION_ROW,
    CONVENTIONS,
    ROOM_ROW,
    SHAPE,
    SUBJECTS,
    Array,
    likelihood,
)
from spacegames.games.space_puzzle.bots.partners.situation import PLACES, ROOM_AT, Situation
from spacegames.games.space_puzzle.bots.partners.statements import Reading, Statement, statement_of
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    MAT_HEIGHT,
    MAT_WIDTH,
    SYMBOLS,
    Laid,
    Message,
)

#: A room's width and height on the mat, when the whole mat stands for the ship.
WHOLE_MAT = (MAT_WIDTH / 4, MAT_HEIGHT / 4)
#: Sizes of a room, each with its share of maps and how many of those are centred on the mat.
_SCALES = np.array(
    [
        (*WHOLE_MAT, 0.26, 0.85),
        (1.5, 1.5, 0.15, 0.5),
        (1.25, 1.25, 0.16, 0.35),
        (1.0, 1.0, 0.27, 0.35),
        (0.75, 0.75, 0.04, 0.2),
        (1.8, 1.8, 0.07, 0.4),
        (2.3, 1.7, 0.05, 0.8),
    ]
)
_MOST_PATTERNS = 20

#: For each convention, the room that each place on the map stands for.
SEEN_AS = np.array(
    [
        [ROOM_AT[3 - x if across else x, 3 - y if down else y] for x, y in PLACES]
        for across, down in ((False, False), (True, False), (False, True), (True, True))
    ]
)
_ROOM_LIKES = np.array([likelihood(0, 1 << room) for room in range(len(PLACES))])
_WAY_LIKES = np.array([likelihood(CONVENTION_ROW["map"], 1 << at) for at in range(len(SEEN_AS))])
_CELLS = np.array(PLACES, dtype=float)


class Pin(NamedTuple):
    """A colour or key whose place on the mat may stand for its room."""

    subject: str
    x: float
    y: float
    #: The distance to the key tile that goes with this colour, if any.
    to_key: float | None = None
    #: Whether other tiles go with it, which may be the reason why it was laid.
    has_news: bool = False
    #: Whether it is part of a row across the middle of the mat.
    is_in_list: bool = False


class Frame(NamedTuple):
    """Where on the mat a map's ship lay: a row of `_SCALES`, and the shift of its middle."""

    chance: float
    scale: int
    right: float
    down: float


class _Patterns(NamedTuple):
    #: By pattern and tile.
    rooms: NDArray[np.intp]
    chances: Array
    frames: tuple[Frame, ...]


@lru_cache(maxsize=4096)
def _patterns(points: tuple[tuple[float, float], ...], known: tuple[Frame, ...]) -> _Patterns:
    """The likeliest rooms for tiles at these points, from one who has used the `known` frames."""
    spots = np.array(points) - (MAT_WIDTH / 2, MAT_HEIGHT / 2)
    pitch = _SCALES[:, None, None, :2]
    # By scale, room of the first tile, tile and axis.
    cells = np.rint(_CELLS[:, None] + (spots - spots[0]) / pitch).clip(0, 3)
    shifts = spots - (cells - 1.5) * pitch
    centre = shifts.mean(2)
    blur = 0.12 + 0.1 * _SCALES[:, 1:2]
    misfit = ((shifts - centre[:, :, None]) ** 2).sum((2, 3)) / (2 * blur**2)
    off_centre = (centre**2).sum(2)
    centred = _SCALES[:, 3:4]
    placing = centred / 0.15 * np.exp(-off_centre / 0.3) + (1 - centred) / 2 * np.exp(
        -off_centre / 4
    )
    # Others begin in the mat's top left corner.
    in_corner = centre - (2 * _SCALES[:, None, :2] - (MAT_WIDTH / 2, MAT_HEIGHT / 2))
    placing += (1 - centred) * 1.5 * np.exp(-(in_corner**2).sum(2) / 0.15)
    for chance, scale, *shift in known:
        placing[scale] += 12 * chance * np.exp(-((centre[scale] - shift) ** 2).sum(1) / 0.12)
    # Tails heavier than a bell curve's, for the one tile that was dropped carelessly.
    weights = _SCALES[:, 2:3] * placing * (1 + misfit / 8) ** -9 / blur ** (len(points) - 1)
    rooms = (cells[..., 0] * 4 + 3 - cells[..., 1]).astype(np.intp).reshape(-1, len(points))
    codes = rooms @ 16.0 ** np.arange(len(points))
    _codes, first, inverse = np.unique(codes, return_index=True, return_inverse=True)
    totals = np.bincount(inverse, weights.ravel())
    best = np.argsort(-totals, kind="stable")[:_MOST_PATTERNS]
    likeliest = (
        divmod(at, len(PLACES)) for at in np.argsort(-weights.ravel(), kind="stable")[:6].tolist()
    )
    frames = (Frame(weights[at] / weights.sum(), at[0], *centre[at].tolist()) for at in likeliest)
    return _Patterns(rooms[first[best]], totals[best] / totals[best].sum(), tuple(frames))


def _frames_used(situation: Situation) -> tuple[Frame, ...]:
    """People draw the next map where they drew the last."""
    frames: tuple[Frame, ...] = ()
    for played in situation.past:
        frames = _frames_of(played.message, frames)
    return frames


@lru_cache(maxsize=256)
def _frames_of(message: Message, known: tuple[Frame, ...]) -> tuple[Frame, ...]:
    pins = [laid for laid in message if laid.tile in COLOURS]
    pins = pins or [laid for laid in message if laid.tile in KEYS]
    is_drawing = not any(laid.tile in (*SYMBOLS, "arrow") for laid in message)
    points = tuple((laid.x, laid.y) for laid in pins)
    if is_drawing and len(pins) > 2 and np.ptp(points, axis=0).min() > 0.6:
        return _patterns(points, known).frames
    return known


def _lies_in(frame: Frame, pin: Pin) -> bool:
    shifts = (pin.x - MAT_WIDTH / 2 - frame.right, pin.y - MAT_HEIGHT / 2 - frame.down)
    cells = np.array(shifts) / _SCALES[frame.scale, :2] + 1.5
    return bool(np.abs(cells - np.rint(cells).clip(0, 3)).max() < 0.2)


def off_grid(point: tuple[float, float]) -> float:
    """How far a point is from the middle of a room, if the whole mat is the ship."""
    return math.hypot(*(at % size - size / 2 for at, size in zip(point, WHOLE_MAT, strict=True)))


def _odds_of_a_map(pins: Sequence[Pin], frames: Sequence[Frame], situation: Situation) -> float:
    """People also lay a colour somewhere just to name it, or list several."""
    xs, ys = [pin.x for pin in pins], [pin.y for pin in pins]
    width, length = sorted((max(xs) - min(xs), max(ys) - min(ys)))
    # A list may fall near the rooms' middles by chance.
    slack = 0.22 if width < 0.1 < length else 0.4
    is_on_grid = all(off_grid((pin.x, pin.y)) < slack for pin in pins)
    if len(pins) == 1:
        is_on_grid |= any(frame.chance > 0.2 and _lies_in(frame, pins[0]) for frame in frames)
        is_aside = math.hypot(xs[0] - MAT_WIDTH / 2, ys[0] - MAT_HEIGHT / 2) > 0.9
        odds = 1.5 if is_on_grid else 0.4 if is_aside else 0.08
    else:
        odds = 12 if width > 0.6 else 4 if length > 1.35 * (len(pins) - 1) else 0.7
    if all(pin.to_key and pin.to_key > 0.85 for pin in pins):
        odds *= 0.4 if is_on_grid else 0.12 if width > 0.6 else 0.01
    if width < 0.6 and min(xs) < 0.75 and min(ys) < 0.75 and not is_on_grid:
        # That is where lists begin.
        odds *= 0.15
    elif len(pins) > 1 and max(xs) - min(xs) < 0.6 and all(pin.is_in_list for pin in pins):
        odds *= 0.05
    return odds if situation.symbols else 3 * odds


def marks_on_map(message: Message) -> list[Laid]:
    """Signs that lie by themselves among subjects that are spread out as on a map."""
    subjects = [laid for laid in message if laid.tile in SUBJECTS]
    if not subjects or any(laid.tile in SYMBOLS for laid in message):
        return []
    marks = [
        laid
        for laid in message
        if laid.tile in ("yes", "no", "swap", "die", "crisis", "arrow")
        and all(other is laid or math.dist(laid[1:3], other[1:3]) > 0.9 for other in message)
    ]
    points = [laid[1:3] for laid in (*subjects, *marks)]
    is_spread = all(max(places) - min(places) > 0.7 for places in zip(*points, strict=True))
    # In a list, every sign has a subject beside it or above it.
    strays = [
        mark
        for mark in marks
        if not any(
            min(abs(mark.x - s.x), abs(mark.y - s.y)) < 0.4 and math.dist(mark[1:3], s[1:3]) < 1.3
            for s in message
            if s is not mark
        )
    ]
    is_lone_cross = [mark.tile for mark in marks] == ["no"] and len(subjects) > 2
    return marks if is_spread and (strays == marks or is_lone_cross) else []


def in_frame(drawing: Message, marks: Sequence[Laid]) -> Message | None:
    """The drawing in the middle of the mat, if the marks are corners of the ship around it."""
    xs, ys = [mark.x for mark in marks], [mark.y for mark in marks]
    is_inside = all(
        min(xs) - 0.3 < laid.x < max(xs) + 0.5 and min(ys) - 0.3 < laid.y < max(ys) + 0.5
        for laid in drawing
    )
    if not is_inside or min(max(xs) - min(xs), max(ys) - min(ys)) < 2.5:
        return None
    right, down = (MAT_WIDTH - min(xs) - max(xs)) / 2, (MAT_HEIGHT - min(ys) - max(ys)) / 2
    return tuple(laid._replace(x=laid.x + right, y=laid.y + down) for laid in drawing)


def leak_statement(cross: Laid, drawing: Message) -> Statement:
    """A no on a map marks a room to keep out of."""
    pins = [laid for laid in drawing if laid.tile in COLOURS] or drawing
    patterns, shares, _frames = _patterns(
        tuple((laid.x, laid.y) for laid in (cross, *pins[:6])), ()
    )
    chances = np.bincount(patterns[:, 0], shares)
    return statement_of(
        [
            Reading(chance, "verdict", {ROOM_ROW[key]: ANY_ROOM & ~(1 << room) for key in KEYS})
            for room, chance in enumerate(chances.tolist())
            if chance
        ]
    )


class _Readings(Sequence[Reading]):
    """Made on demand: a map has many readings, and few are ever put into words."""

    def __init__(self, rows: list[int], rooms: NDArray[np.intp]) -> None:
        self._rows, self._rooms = rows, rooms

    def __len__(self) -> int:
        return len(self._rooms)

    @overload
    def __getitem__(self, at: int) -> Reading: ...
    @overload
    def __getitem__(self, at: slice) -> list[Reading]: ...
    def __getitem__(self, at: int | slice) -> Reading | list[Reading]:
        if isinstance(at, slice):
            return [self[index] for index in range(len(self))[at]]
        values = (*self._rooms[at].tolist(), at * len(SEEN_AS) // len(self))
        return Reading(0, "map", {row: 1 << v for row, v in zip(self._rows, values, strict=True)})


def map_statement(pins: Sequence[Pin], situation: Situation, *, is_alone: bool) -> Statement:
    """`is_alone`: the message holds nothing but these pins."""
    pins = sorted({pin.subject: pin for pin in pins}.values())
    frames = _frames_used(situation)
    patterns, shares, _frames = _patterns(tuple((pin.x, pin.y) for pin in pins), frames)
    odds = _odds_of_a_map(pins, frames, situation) * (1 if is_alone else 0.08)
    # A clear map of the same figures replaces the one before, even if it looks different.
    is_clear = len(pins) > 1 and odds > 2
    signature = ("map", *(pin.subject for pin in pins), *(() if is_clear else patterns[0].tolist()))
    rooms = SEEN_AS[:, patterns].reshape(-1, len(pins))
    weights = np.tile(shares, len(CONVENTIONS["map"]))
    for layout in situation.tables_when_said(signature):
        places = [situation.room_of(pin.subject, layout) for pin in pins]
        if any(place is not None for place in places):
            standing = (rooms == [-1 if place is None else place for place in places]).sum(1)
            # Later maps lean on figures that stand right, but are seldom laid just to agree.
            leaning = 1.6**standing if layout is situation.layout else 1.0
            agreeing = 1.0 if any(pin.has_news for pin in pins) else 0.01 if is_clear else 0.04
            weights = weights * np.where(standing == len(pins), agreeing, leaning)
    likes = np.ones((len(rooms) + 1, len(pins) + 1, SHAPE[1]))
    likes[:-1, :-1] = _ROOM_LIKES[rooms]
    likes[:-1, -1] = _WAY_LIKES.repeat(len(patterns), axis=0)
    rows = [*(ROOM_ROW[pin.subject] for pin in pins), CONVENTION_ROW["map"]]
    weights = np.append(weights * odds, 1) / (1 + odds)
    drawn = frozenset(rows[:-1] if is_clear else ())
    spots = frozenset((ROOM_ROW[pin.subject], int(pin.x), int(pin.y)) for pin in pins)
    return Statement(_Readings(rows, rooms), rows, weights, likes, signature, drawn, spots)
