"""The valley behind the board."""

from functools import cache

from spacegames.drawing.shapes import Circle, Ellipse, Gradient, Group, Path, Rect, Shape, star
from spacegames.games.suna_valo.board.art import CREAM, SOIL, WHITE, WOOD
from spacegames.games.suna_valo.board.layout import Layout

_BLADE = Path("M0 0Q5-12 0-34Q-3-12 0 0Z", fill=WHITE)
TURBINE: tuple[Shape, ...] = (
    Path("M-1.5 0H1.5L3 62H-3Z", fill="#fffaf0"),
    *(Group((_BLADE,), rotation=angle) for angle in (20, 140, 260)),
    Circle(0, 0, 3, fill="#f09a3e"),
)
TREE: tuple[Shape, ...] = (
    Rect(-2, -4, 4, 16, 2, fill=WOOD),
    Circle(0, -14, 13, fill="#3f9450"),
    Circle(-4, -18, 7, fill="#62b45e"),
)
SHEEP: tuple[Shape, ...] = (
    Path("M-7 6V14M6 6V14", stroke=SOIL, line_width=2.5),
    *(Circle(x, y, 7, fill=WHITE) for x, y in ((-9, 1), (-4, -4), (4, -4), (7, 2), (-1, 3))),
    Ellipse(14, -4, 5.5, 4.5, fill=SOIL),
    Circle(15.5, -5, 1, fill=WHITE),
)
_BOAT: tuple[Shape, ...] = (
    Path("M1-30Q15-20 14-6H1ZM-2-22Q-12-15-11-6H-2Z", fill=WHITE),
    Path("M-17-4H17Q14 4 8 4H-9Q-15 4-17-4Z", fill="#d9694a"),
)
SOLAR_HOUSE: tuple[Shape, ...] = (
    Rect(-26, -8, 52, 32, 3, fill=CREAM),
    Path("M-33-6L-22-30H22L33-6Z", fill="#d9694a"),
    Path("M-23-10L-17-26H17L23-10Z", fill="#2f6fb0"),
    Path("M-20-18H20M-8-10L-6-26M8-10L6-26", stroke="#a8d8ff"),
    Rect(-5, 6, 11, 18, 5, fill=WOOD),
    Path("M-16 6h.1M16 6h.1", stroke="#ffcb47", line_width=9),
)


def valley(width: float, height: float, horizon: float) -> list[Shape]:
    sky = Gradient((0, 0, 0, horizon), ((0, "#ffcf7d"), (1, "#fff1c4")))
    shapes: list[Shape] = [
        Rect(0, 0, width, height, fill=sky),
        Path(star(width * 0.3, horizon * 0.8, horizon, horizon * 0.4, 14), fill="#ffffff38"),
        Circle(width * 0.3, horizon * 0.8, horizon * 0.34, fill="#fffbe0"),
    ]
    for share, swell, colour in ((0, 26, "#b7d97c"), (0.16, -30, "#97c96a"), (0.5, 24, "#7bb85e")):
        y = horizon + (height - horizon) * share
        hill = f"M0 {y}q{width / 4} {-swell} {width / 2} 0t{width / 2} 0V{height}H0Z"
        shapes.append(Path(hill, fill=colour))
    return shapes


@cache
def backdrop(layout: Layout) -> Group:
    shapes = valley(layout.width, layout.height, layout.farm.y - 14)
    return Group(tuple(shapes), clip=Rect(0, 0, layout.width, layout.height, 18))


@cache
def homestead() -> Group:
    """What stands left and right of the result on a wide board."""
    return Group((
        Group(TURBINE, 52, 110, 1.5),
        Group(TURBINE, 118, 150, 1),
        Group(SOLAR_HOUSE, 800, 300, 1.7),
        *(Group(TREE, x, y, 1.9) for x, y in ((60, 330), (116, 400), (842, 430))),
        *(Group(SHEEP, x, y, 1.5) for x, y in ((62, 520), (790, 540))),
    ))  # fmt: skip


@cache
def vignette(column: int) -> Group:
    """What lives at the foot of a column until cards cover it. It stands on the origin."""
    stalks = "".join(f"M{x} 0V-16" for x in range(-36, 37, 9))
    ears = (Ellipse(x, -21 - x % 2 * 4, 3, 8, fill="#e9b53a") for x in range(-36, 37, 9))
    blooms = (
        Circle(
            x, -17 - x % 2 * 5, 5, fill=WHITE, stroke=("#e86aa6", "#f09a3e")[x % 2], line_width=4
        )
        for x in range(-30, 31, 15)
    )
    stems = "".join(f"M{x} 0V-14" for x in range(-30, 31, 15))
    lawn = Ellipse(0, 4, 60, 13, fill="#8cc56b")
    waves = "M-48-10" + "q6-5 12 0t12 0" * 4 + "V4H-48Z"
    scenes: tuple[tuple[Shape, ...], ...] = (
        (Path(stalks, stroke="#c98a12", line_width=1.6), *ears),
        (lawn, Path(stems, stroke="#3f9450", line_width=2), *blooms),
        (lawn, Group(SHEEP, -2, -18)),
        (lawn, Group(TURBINE, -10, -50, 0.75), Group(TURBINE, 17, -33, 0.48)),
        (Path(waves, fill="#6cc4e8"), Group(_BOAT, 0, -11)),
        (lawn, Group(SOLAR_HOUSE, 0, -21, 0.68)),
    )
    return Group(scenes[column])
