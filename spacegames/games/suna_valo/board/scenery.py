"""The valley behind the board, and the picture on the front page."""

from functools import cache

from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Circle, Ellipse, Gradient, Group, Path, Rect, Shape, star
from spacegames.games.botbot import art
from spacegames.games.suna_valo.board.icons import icon
from spacegames.games.suna_valo.board.layout import HEIGHT, Layout
from spacegames.games.suna_valo.board.paints import CREAM, WHITE, WOOD

_BLADE = Path("M0 0Q5-12 0-34Q-3-12 0 0Z", fill=WHITE)
_TURBINE = (
    Path("M-1.5 0H1.5L3 62H-3Z", fill="#fffaf0"),
    *(Group((_BLADE,), rotation=angle) for angle in (20, 140, 260)),
    Circle(0, 0, 3, fill="#f09a3e"),
)
_TREE = (
    Rect(-2, -4, 4, 16, 2, fill=WOOD),
    Circle(0, -14, 13, fill="#3f9450"),
    Circle(-4, -18, 7, fill="#62b45e"),
)
_SOLAR_HOUSE = (
    Rect(-26, -8, 52, 32, 3, fill=CREAM),
    Path("M-33-6L-22-30H22L33-6Z", fill="#d9694a"),
    Path("M-23-10L-17-26H17L23-10Z", fill="#2f6fb0"),
    Path("M-20-18H20M-8-10L-6-26M8-10L6-26", stroke="#a8d8ff"),
    Rect(-5, 6, 11, 18, 5, fill=WOOD),
    Path("M-16 6h.1M16 6h.1", stroke="#ffcb47", line_width=9),
)


def _valley(width: float, height: float, horizon: float) -> list[Shape]:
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
    width, floor = layout.width, layout.farm.y + layout.farm.height
    shapes = _valley(width, HEIGHT, layout.farm.y - 14)
    left, across = layout.farm.x, layout.farm.width
    for share, rise, scale in ((0.2, 120, 0.9), (0.34, 96, 0.62)):
        shapes.append(Group(_TURBINE, left + across * share, floor - rise, scale, opacity=0.55))
    shapes.append(Group(_SOLAR_HOUSE, left + across * 0.76, floor - 44, 1.1, opacity=0.55))
    for share, rise in ((0.1, 22), (0.58, 30), (0.92, 20)):
        shapes.append(Group(_TREE, left + across * share, floor - rise, 1.1, opacity=0.55))
    return Group(tuple(shapes), clip=Rect(0, 0, width, HEIGHT, 18))


def cover() -> Scene:
    shapes = _valley(400, 240, 128)
    shapes += [
        Group(_TURBINE, 40, 62),
        Group(_TURBINE, 372, 84, 0.8),
        Group(_SOLAR_HOUSE, 286, 112, 1.35),
        Group(_TREE, 222, 128, 1.1),
        Group(_TREE, 342, 142, 1.2),
        Path("M-10 240Q20 168 130 176L150 240Z", fill="#e3b74f"),
        Ellipse(350, 226, 92, 38, fill="#6cc4e8"),
        Group((art.ship("player"),), 352, 194, 1.9),
        Ellipse(196, 214, 50, 9, fill="#00000022"),
        Group((art.botbot_face("glad"),), 196, 166, 1.75, rotation=-5),
        icon("lily", 296, 218, 36),
        icon("flower", 256, 196, 28),
        icon("crate", 126, 214, 40),
        icon("egg", 120, 188, 20),
        icon("wool", 136, 189, 18),
        *(icon("grain", x, y, 44) for x, y in ((22, 206), (52, 190), (50, 222), (84, 204))),
    ]
    return Scene(400, 240, (Group(tuple(shapes), clip=Rect(0, 0, 400, 240, 18)),), ())
