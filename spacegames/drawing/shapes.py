"""The few shapes that both painters know. All are immutable and compare by value.

A shape checks itself when it is made: in the browser one bad radius would silently stop
all drawing in the kernel.
"""

import math
from collections.abc import Iterable
from typing import Literal, TypeAlias

import msgspec

Point: TypeAlias = tuple[float, float]
Align: TypeAlias = Literal["left", "center", "right"]


class Gradient(msgspec.Struct, frozen=True):
    """Linear over `(x0, y0, x1, y1)`, or radial over `(x, y, radius)`.

    Each distinct gradient costs the canvas a widget, so give it in a group's own coordinates
    and move the group.
    """

    span: tuple[float, ...]
    stops: tuple[tuple[float, str], ...]

    def __post_init__(self) -> None:
        if len(self.span) not in (3, 4) or not all(0 <= at <= 1 for at, _colour in self.stops):
            raise ValueError(f"bad gradient: {self}")
        _check(self, sum(self.span), self.span[2] if len(self.span) == 3 else 0)


#: Colours are "#rrggbb" or "#rrggbbaa".
Paint: TypeAlias = str | Gradient


class Figure(msgspec.Struct, frozen=True, kw_only=True):
    """An outline with a fill and a stroke. Line ends and corners are round."""

    fill: Paint | None = None
    stroke: str | None = None
    line_width: float = 1
    dash: tuple[float, ...] = ()


class Rect(Figure, frozen=True):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0

    def __post_init__(self) -> None:
        _check(self, self.x + self.y, min(self.width, self.height, self.radius))


class Circle(Figure, frozen=True):
    x: float
    y: float
    radius: float

    def __post_init__(self) -> None:
        _check(self, self.x + self.y, self.radius)


class Ellipse(Figure, frozen=True):
    x: float
    y: float
    radius_x: float
    radius_y: float

    def __post_init__(self) -> None:
        _check(self, self.x + self.y, min(self.radius_x, self.radius_y))


class Path(Figure, frozen=True):
    """Any SVG path data."""

    data: str


class Text(msgspec.Struct, frozen=True):
    """One line; `y` is the middle of its capitals."""

    x: float
    y: float
    text: str
    size: float = 16
    fill: str = "#ffffff"
    bold: bool = False
    align: Align = "center"

    def __post_init__(self) -> None:
        _check(self, self.x + self.y, self.size)

    @property
    def baseline(self) -> float:
        return self.y + 0.35 * self.size


class Group(msgspec.Struct, frozen=True, cache_hash=True):
    """Shapes that are scaled, turned clockwise by degrees, and then moved together.

    A group with a `key` at the top level of a scene is a piece: it glides when the next scene
    has it elsewhere, and it can be dragged. A top-level group's contents are painted once, so
    build art (with `functools.cache`) around the origin and place it with another group.
    """

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    rotation: float = 0
    opacity: float = 1
    key: str | None = None
    clip: Rect | Circle | Ellipse | Path | None = None

    def __post_init__(self) -> None:
        _check(self, self.x + self.y + self.rotation, min(self.scale, self.opacity))


Shape: TypeAlias = Rect | Circle | Ellipse | Path | Text | Group


def _check(shape: object, finite: float, size: float) -> None:
    if size < 0 or not math.isfinite(finite + size):
        raise ValueError(f"a negative size or a coordinate that is no number: {shape}")


def polyline(points: Iterable[Point], *, closed: bool = False) -> str:
    """Path data through `points`."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + ("Z" if closed else "")


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    """Path data of a star with one point up; a regular polygon if `inner` lies on its sides."""
    corners = (
        (index * math.pi / points, inner if index % 2 else outer) for index in range(2 * points)
    )
    return polyline(((x + r * math.sin(a), y - r * math.cos(a)) for a, r in corners), closed=True)


def with_alpha(colour: str, alpha: float) -> str:
    return f"{colour[:7]}{round(255 * alpha):02x}"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved towards `other` by `share`: mix with white to lighten, black to shade."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
