"""Obstacles, the die and signs. Pieces fill a box of 100 by 100 round the origin."""

import math
from functools import cache

from spacegames.drawing import palette
from spacegames.drawing.shapes import (
    Circle,
    Ellipse,
    Gradient,
    Group,
    Path,
    Point,
    Rect,
    Shape,
    polyline,
    star,
    with_alpha,
)
from spacegames.games.sos.board.aliens import OUTLINE
from spacegames.games.sos.rules.components import HOLE, Face, Obstacle

RED = "#ff4d4d"


def placed(art: Shape, x: float, y: float, size: float, **more: float) -> Group:
    """`art` at `size` units across. `more` is its rotation or opacity."""
    return Group((art,), x, y, size / 100, more.get("rotation", 0), more.get("opacity", 1))


@cache
def black_hole() -> Group:
    glow = Gradient(
        (0, 0, 50), ((0.3, "#000000"), (0.62, "#4a1291"), (0.86, "#b33de0aa"), (1, "#b33de000"))
    )
    arm = Path("M0 -19C20 -24 38 -10 39 14C44 -16 22 -35 0 -19Z", fill="#e58bff")
    return Group(
        (
            Circle(0, 0, 50, fill=glow),
            *(Group((arm,), rotation=turn) for turn in range(0, 360, 72)),
            Circle(0, 0, 21, fill="#000000", stroke="#ffb45e", line_width=2.5),
        )
    )


@cache
def comet() -> Group:
    """Flying to the right, long and slim, so that it reads as a barrier."""
    flame = "M26 -18Q-6 -20 -36 -14L-20 -7L-52 0L-20 7L-36 14Q-6 20 26 18Z"
    return Group(
        (
            Path(flame, fill="#ff6a3d", stroke=OUTLINE, line_width=2.5),
            Path("M24 -13Q4 -14 -14 -9L-4 -4L-28 0L-4 4L-14 9Q4 14 24 13Z", fill="#ffd24d"),
            Circle(28, 0, 18, fill="#c9d3e8", stroke=OUTLINE, line_width=2.5),
            Circle(23, -6, 4.5, fill="#8b97b8"),
            Circle(35, 3, 3.5, fill="#8b97b8"),
            Circle(25, 9, 2.5, fill="#8b97b8"),
        )
    )


@cache
def footprint() -> Group:
    sole = "M0 -14C30 -14 32 12 20 26C14 34 16 48 0 48C-16 48 -14 34 -20 26C-32 12 -30 -14 0 -14Z"
    toes = (Circle(x, y, 11, fill="#14966b") for x, y in ((-27, -27), (0, -37), (27, -27)))
    return Group((Path(sole, fill="#14966b"), *toes))


@cache
def action_icon(obstacle: Obstacle | None) -> Group:
    """A footprint for a step, or the obstacle."""
    if obstacle is None:
        return placed(footprint(), 0, 0, 84)
    return black_hole() if obstacle == HOLE else placed(comet(), 0, 0, 112, rotation=-30)


@cache
def die_art(face: Face) -> Group:
    shapes: list[Shape] = [
        Rect(-48, -44, 96, 96, 20, fill="#b9b2d9"),
        Rect(-48, -50, 96, 94, 20, fill="#ffffff"),
    ]
    shared = face.obstacle is not None and face.steps > 0
    if face.obstacle:
        shapes.append(
            placed(action_icon(face.obstacle), 0, -21 if shared else -3, 54 if shared else 76)
        )
    size = 33 if shared else 46 if face.steps < 3 else 34
    for step in range(face.steps):
        side = step - (face.steps - 1) / 2
        y = 23 if shared else -3 - side * 18
        shapes.append(placed(footprint(), side * size * 0.85, y, size, rotation=side * 16))
    return Group(tuple(shapes))


@cache
def medal(colour: str | None) -> Path:
    """A fulfilled mission, or with None the empty place for one."""
    outline = star(0, 4, 48, 24)
    if colour is None:
        return Path(outline, fill="#0c0f2688", stroke="#6873bd", line_width=6)
    return Path(outline, fill=colour, stroke="#ffffff", line_width=6)


@cache
def avatar(colour: str, *, robot: bool) -> Group:
    if robot:
        return Group(
            (
                Path("M0 -26V-42M-46 -2V18M46 -2V18", stroke=colour, line_width=10),
                Rect(-38, -26, 76, 68, 16, fill=colour),
                Path("M-16 -4V4M16 -4V4M-14 25H14", stroke=OUTLINE, line_width=11),
            )
        )
    return Group(
        (
            Circle(0, 0, 46, fill=colour),
            Rect(-33, -22, 66, 48, 24, fill=OUTLINE),
            Path("M-20 -1Q-18 -10 -8 -11", stroke="#ffffff", line_width=7),
        )
    )


@cache
def hand() -> Path:
    """Its fingertip is at the origin."""
    outline = (
        "M-9 50V8Q-9 -2 0 -2Q9 -2 9 8V32Q22 24 26 36Q38 30 42 42Q56 38 56 54V72Q56 96 28 96H18"
        "Q2 96 -8 82L-28 56Q-22 42 -9 56Z"
    )
    return Path(outline, fill="#ffffff", stroke=OUTLINE, line_width=5)


@cache
def no_sign() -> Group:
    disc = Circle(0, 0, 46, fill="#e02d2d", stroke="#ffffff", line_width=8)
    return Group((disc, Path("M-18 -18L18 18M18 -18L-18 18", stroke="#ffffff", line_width=13)))


@cache
def again_sign() -> Group:
    return Group(
        (
            Path("M34 8A35 35 0 1 1 18 -30", stroke=palette.NIGHT, line_width=15),
            Path("M44 -12L8 -10L30 -46Z", fill=palette.NIGHT),
        )
    )


@cache
def saucer() -> Group:
    """The ship that broke down, and that takes everyone home."""
    lamps = (Circle(x, 9 - abs(x) / 8, 2.6, fill=palette.GOLD) for x in range(-32, 33, 16))
    return Group(
        (
            Path("M-22 -4C-22 -38 22 -38 22 -4Z", fill="#a8e6ff", stroke=OUTLINE, line_width=2),
            Path("M-14 -14Q-12 -22 -4 -24", stroke="#ffffff", line_width=2.5),
            Ellipse(0, 14, 20, 7, fill="#7b84c4", stroke=OUTLINE, line_width=2),
            Ellipse(0, 3, 48, 13, fill="#ff7d73", stroke=OUTLINE, line_width=2),
            Path("M-34 -2Q0 -10 34 -2", stroke="#ffffff88", line_width=2.5),
            *lamps,
        )
    )


@cache
def halo(colour: str) -> Circle:
    glow = Gradient((0, 0, 54), ((0.55, with_alpha(colour, 0)), (1, with_alpha(colour, 0.6))))
    return Circle(0, 0, 54, fill=glow, stroke=colour, line_width=5)


@cache
def planet() -> Group:
    shapes = (
        Ellipse(0, 0, 48, 12, stroke="#ffd9a0", line_width=5),
        Circle(0, 0, 28, fill="#3fb8b0"),
        Path("M-20 -14Q0 -8 20 -14M-25 -2Q0 5 25 -2", stroke="#8fe8d8", line_width=4),
        Path("M-48 0A48 12 0 0 0 48 0", stroke="#ffd9a0", line_width=5),
    )
    return Group(shapes, rotation=-18)


def arrow(start: Point, end: Point, colour: str, width: float, margin: float = 0) -> Group:
    """A fat arrow that stays `margin` clear of both points."""
    length = math.dist(start, end)
    margin = min(margin, length * 0.3)
    tip, head = length - margin, width * 1.7
    side = [(margin, width / 2), (tip - head, width / 2), (tip - head, width * 1.25)]
    outline = polyline([*side, (tip, 0), *((x, -y) for x, y in reversed(side))], closed=True)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    shape = Path(outline, fill=colour, stroke=OUTLINE, line_width=width / 5)
    return Group((shape,), *start, rotation=angle)
