"""Outlines as plain segments, and the rectangle that a shape can touch."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from spacegames.drawing.shapes import Circle, Ellipse, Group, Path, Point, Rect, Shape, Text
from spacegames.drawing.text import text_width

#: Left, top, right, bottom.
Extent: TypeAlias = tuple[float, float, float, float]
#: "moveTo", "lineTo", "curveTo", "qCurveTo", "closePath" or "endPath", with its points.
Segment: TypeAlias = tuple[str, tuple[Point, ...]]

_TEXT_OFFSET = {"left": 0.0, "center": 0.5, "right": 1.0}


@lru_cache(maxsize=2048)
def segments(data: str) -> tuple[Segment, ...]:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    parse_path(data, pen)
    return tuple(pen.value)


def extent(shape: Shape) -> Extent:
    """Never too small, and seldom much too large."""
    match shape:
        case Group():
            return _placed(shape)
        case Text(x, y, text, size):
            # With room for a fallback font that runs wider.
            width = text_width(text, size, shape.bold) * 1.2 + size / 2
            left = x - width * _TEXT_OFFSET[shape.align]
            return left - size / 4, y - size, left + width + size / 4, y + size
        case Rect(x, y, width, height):
            left, top, right, bottom = x, y, x + width, y + height
        case Circle(x, y, radius):
            left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
        case Ellipse(x, y, across, down):
            left, top, right, bottom = x - across, y - down, x + across, y + down
        case Path(data):
            left, top, right, bottom = _around(p for _kind, part in segments(data) for p in part)
    margin = shape.line_width / 2 if shape.stroke else 0
    return left - margin, top - margin, right + margin, bottom + margin


def union(extents: Iterable[Extent]) -> Extent:
    return _around(corner for box in extents for corner in (box[:2], box[2:]))


def overlap(a: Extent, b: Extent) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _around(points: Iterable[Point]) -> Extent:
    xs, ys = list(zip(*points, strict=True)) or ((0,), (0,))
    return min(xs), min(ys), max(xs), max(ys)


@lru_cache(maxsize=1024)
def _contents(shapes: tuple[Shape, ...]) -> Extent:
    return union(map(extent, shapes))


def _placed(group: Group) -> Extent:
    left, top, right, bottom = extent(group.clip) if group.clip else _contents(group.shapes)
    angle = math.radians(group.rotation)
    cos, sin = math.cos(angle) * group.scale, math.sin(angle) * group.scale
    return _around(
        (group.x + x * cos - y * sin, group.y + x * sin + y * cos)
        for x in (left, right)
        for y in (top, bottom)
    )
