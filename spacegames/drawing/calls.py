"""Shapes as plain calls on an HTML canvas's 2D context."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from spacegames.drawing.extent import segments
from spacegames.drawing.shapes import Circle, Ellipse, Gradient, Group, Path, Rect, Shape, Text
from spacegames.drawing.text import BOLD, FONT_FAMILY, REGULAR

#: A method and its arguments, or "set", a property and its value. `fillStyle` may be a `Gradient`.
Call: TypeAlias = tuple[str, *tuple[float | str | tuple[float, ...] | Gradient, ...]]

ROUND_LINES: tuple[Call, ...] = (("set", "lineCap", "round"), ("set", "lineJoin", "round"))
_FULL_TURN = 7
_PATH_METHODS = {
    "moveTo": "moveTo",
    "lineTo": "lineTo",
    "curveTo": "bezierCurveTo",
    "qCurveTo": "quadraticCurveTo",
    "closePath": "closePath",
}


def calls(shape: Shape, opacity: float = 1) -> Iterator[Call]:
    if not isinstance(shape, Group):
        yield from _leaf(shape)
        return
    yield ("save",)
    if (shape.x, shape.y, shape.scale, shape.rotation) != (0, 0, 1, 0):
        angle = math.radians(shape.rotation)
        cos, sin = math.cos(angle) * shape.scale, math.sin(angle) * shape.scale
        yield ("transform", cos, sin, -sin, cos, shape.x, shape.y)
    inside = round(opacity * min(1, shape.opacity), 2)
    if inside != opacity:
        yield ("set", "globalAlpha", inside)
    if shape.clip is not None:
        yield from (("beginPath",), *_outline(shape.clip), ("clip",))
    for part in shape.shapes:
        yield from calls(part, inside)
    yield ("restore",)


def without_repeats(made: Iterable[Call]) -> Iterator[Call]:
    """Leaves out each "set" of a property that has that value already."""
    states: list[dict[object, Call]] = [{}]
    for call in made:
        if call[0] == "set":
            name = list(call)[1]
            if states[-1].get(name) == call:
                continue
            states[-1][name] = call
        elif call[0] == "save":
            states.append(dict(states[-1]))
        elif call[0] == "restore":
            states.pop()
        yield call


@lru_cache(maxsize=1024)
def _leaf(shape: Rect | Circle | Ellipse | Path | Text) -> tuple[Call, ...]:
    if isinstance(shape, Text):
        return (
            ("set", "font", f"{BOLD if shape.bold else REGULAR} {shape.size:.2f}px {FONT_FAMILY}"),
            ("set", "textAlign", shape.align),
            ("set", "fillStyle", shape.fill),
            ("fillText", shape.text, shape.x, shape.baseline),
        )
    made: list[Call] = [("beginPath",), *_outline(shape)]
    if shape.fill:
        made += [("set", "fillStyle", shape.fill), ("fill",)]
    if shape.stroke and shape.line_width > 0:
        made += [("set", "strokeStyle", shape.stroke), ("set", "lineWidth", shape.line_width)]
        if shape.dash:
            made += [("setLineDash", shape.dash), ("stroke",), ("setLineDash", ())]
        else:
            made.append(("stroke",))
    return tuple(made)


def _outline(figure: Rect | Circle | Ellipse | Path) -> list[Call]:
    match figure:
        case Rect(x, y, width, height, radius) if not radius:
            return [("rect", x, y, width, height)]
        case Rect(x, y, width, height, radius):
            radius = min(radius, width / 2, height / 2)
            corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
            arcs: list[Call] = [("arcTo", *corners[i], *corners[i - 3], radius) for i in range(4)]
            return [("moveTo", x + radius, y), *arcs, ("closePath",)]
        case Circle(x, y, radius):
            return [("arc", x, y, radius, 0, _FULL_TURN)]
        case Ellipse(x, y, across, down):
            return [("ellipse", x, y, across, down, 0, 0, _FULL_TURN)]
        case Path(data):
            return [
                (_PATH_METHODS[kind], *(value for point in points for value in point))
                for kind, points in segments(data)
                if kind in _PATH_METHODS
            ]
    raise TypeError(figure)
