"""One small picture for each word of the game, 24 units across and drawn round the origin."""

import math
from functools import cache

from spacegames.drawing.shapes import (
    Circle,
    Ellipse,
    Group,
    Path,
    Rect,
    Shape,
    Text,
    polyline,
    star,
)
from spacegames.games.botbot.board import art
from spacegames.games.suna_valo.rules.card_effects import COLUMNS

SIZE = 24

CREAM, SOIL, SUN = art.CREAM, art.SOIL, art.SUN
FOREST = "#17423a"
MOSS = "#245a4d"
FERN = "#3c7f69"
SAGE = "#b9d8c6"
WOOD = "#8a6a43"
WHITE = "#ffffff"
SHADOW = "#00000033"
#: What can be done now, and what is lacking.
GO = "#12b877"
LACK = "#ffb4a6"
CHOSEN = "#ffe838"
HINT = "#d6338a"
FESTIVAL = "#d9527c"
#: By column. Each also has a sign of its own, so that no colour vision is needed.
COLUMN_COLOURS = ("#c98a12", "#c2549b", "#4c9a3d", "#7a62c9", "#2a8bb8", "#cf6238")


def _line(data: str, colour: str, width: float = 1.5) -> Path:
    return Path(data, stroke=colour, line_width=width)


def _solid(data: str, fill: str, outline: str) -> Path:
    return Path(data, fill=fill, stroke=outline, line_width=1.2)


def _petals(count: int, reach: float, radius: float) -> str:
    corners = [index * math.tau / count for index in range(count + 1)]
    first, *rest = (f"{reach * math.cos(a):.1f} {reach * math.sin(a):.1f}" for a in corners)
    return f"M{first}" + "".join(f"A{radius} {radius} 0 1 1 {point}" for point in rest) + "Z"


def _cog(teeth: int, outer: float, inner: float) -> str:
    profile = ((-0.3, inner), (-0.17, outer), (0.17, outer), (0.3, inner))
    corners = [((n + at) * math.tau / teeth, r) for n in range(teeth) for at, r in profile]
    return polyline(((r * math.sin(a), r * math.cos(a)) for a, r in corners), closed=True)


_EAR = "M0-13Q4-9 0-4Q-4-9 0-13Z" + "".join(
    f"M0 {y}q0-6 {side * 6}-7q1 6 {-side * 6} 7Z" for y in (-2, 3, 8) for side in (-1, 1)
)
_CARD = Rect(-8, -11, 16, 22, 3, fill=WHITE, stroke=WOOD, line_width=1.4)

_ICONS: dict[str, tuple[Shape, ...]] = {
    "grain": (
        Group((_line("M0 13V0", "#94620a", 1.8), _solid(_EAR, "#f7c23c", "#94620a")), rotation=28),
    ),
    "flower": (
        Group((_solid(_petals(5, 6.4, 4.5), "#f0505e", "#9c1f33"),), rotation=-54),
        Circle(0, 0, 3.6, fill="#ffe07a", stroke="#9c1f33"),
    ),
    "lily": (
        Ellipse(0, 5.5, 11.5, 5.5, fill="#2fa98c", stroke="#17695a", line_width=1.2),
        _solid("M0 6Q-10 6-11-4Q-3-4 0 6Q3-4 11-4Q10 6 0 6Z", "#d9c2ff", "#6b46b3"),
        _solid("M0 6Q-9-2 0-11Q9-2 0 6Z", "#f7f0ff", "#6b46b3"),
    ),
    "wool": (
        _line("M3 9Q8 13 12 9", "#2a5fa8", 1.6),
        Circle(-1, 0, 10, fill="#7db8f5", stroke="#2a5fa8", line_width=1.2),
        _line("M-8-7Q2-5 7 6M-3-9.5Q5-7 9 0", "#2a5fa8", 1.1),
        _line("M-11-1Q-6-1-2-4M-9 5Q-2 4 2-1M-3 9.5Q3 7 5 3", "#2a5fa8", 1.1),
    ),
    "egg": (
        _solid("M0-11C5-11 8.5-2 8.5 3A8.5 8 0 0 1-8.5 3C-8.5-2-5-11 0-11Z", "#f6dcb8", "#96642f"),
        _line("M-4.5 0Q-4-4-2-6.5", WHITE, 2),
    ),
    "energy": (
        Circle(0, 0, 10.5, fill="#ff9a1f", stroke="#a85400", line_width=1.2),
        Path("M2.5-8.5L-5.5 1.5H-1L-2.5 8.5L5.5-2H1Z", fill="#fffbd6"),
    ),
    "any": (
        _solid("M0 0V-11A11 11 0 0 1 11 0Z", "#f0505e", SOIL),
        _solid("M0 0H11A11 11 0 0 1 0 11Z", "#2fa98c", SOIL),
        _solid("M0 0V11A11 11 0 0 1-11 0Z", "#7db8f5", SOIL),
        _solid("M0 0H-11A11 11 0 0 1 0-11Z", "#f7c23c", SOIL),
        Circle(0, 0, 7, fill=WHITE),
        Text(0, 0, "?", 13, SOIL, bold=True),
    ),
    "gear": (
        _solid(_cog(8, 11.3, 8.2), "#9db0bd", "#3d4f5c"),
        Circle(0, 0, 3.6, fill=CREAM, stroke="#3d4f5c", line_width=1.2),
    ),
    "salvage": (_CARD, _line("M-3 6V0Q-3-3 0-3H4M1-6.5L4.5-3L1 .5", "#1f8a5a", 2.2)),
    "card": (_CARD, Path("M-3.5-5.5L5 0L-3.5 5.5Z", fill="#1f8a5a")),
    "column": (
        *(Rect(-11, y, 14, 6.5, 1.5, fill=WHITE, stroke=WOOD) for y in (-11, -3.3, 4.5)),
        _line("M8-9V10M4.5 6L8 10L11.5 6", "#1f8a5a", 2.2),
    ),
    "barrel": (Group((art.barrel("player"),), scale=0.88),),
    "ship": (Group((art.ship("player"),), scale=0.9),),
    "delivery": (
        Group((art.ship("player"),), 4.5, -2, 0.74),
        Group((art.barrel("player"),), -6, 3.5, 0.62),
    ),
    "crate": (
        Rect(-10, -9, 20, 18, 2, fill="#ffb92e", stroke="#6b4108", line_width=1.2),
        _line("M-10-5H10M-10 5H10M-7-5L7 5M7-5L-7 5", "#6b4108", 1.1),
    ),
    "scarcity": (
        _solid(star(0, 0, 12, 10.4, 3), "#a5302a", "#5c1511"),
        Text(0, 0, "−1", 12, WHITE, bold=True),
    ),
    "storage": (
        _solid("M-10 10V-2L-6-8L0-11L6-8L10-2V10Z", "#d9694a", "#7d2f1a"),
        _line("M-4.5 9V0H4.5V9ZL4.5 0M-4.5 0L4.5 9", CREAM, 1.2),
    ),
    "room": (
        Rect(-11, -8, 22, 16, 8, fill="#9db0bd", stroke="#3d4f5c", line_width=1.2),
        _line("M-5-4L-1 0L-5 4M1-4L5 0L1 4", WHITE, 2.2),
    ),
    "tile": (
        _line("M0-7V-11", "#3d4f5c", 1.6),
        Circle(0, -11, 2, fill="#f0505e"),
        Rect(-10, -7, 20, 17, 5, fill="#9fe3d0", stroke="#3d4f5c", line_width=1.2),
        _line("M-4 0h.1M4 0h.1", "#3d4f5c", 3.6),
        _line("M-3 5.5H3", "#3d4f5c"),
    ),
    "lock": (
        _line("M-4.5-1V-5A4.5 4.5 0 0 1 4.5-5V-1", "#b9d8c6", 2.4),
        Rect(-7.5, -2, 15, 12, 2.5, fill="#b9d8c6"),
    ),
    "income": (
        _solid("M-4-5L-6-11H6L4-5Q12 2 9 8Q8 11 0 11Q-8 11-9 8Q-12 2-4-5Z", "#e0b877", "#7a5420"),
        _line("M-4-5H4M0 0V7M-3.5 3.5H3.5", "#7a5420", 1.6),
    ),
    "era": (
        _solid("M-7-10H7Q7-3 1.5 0Q7 3 7 10H-7Q-7 3-1.5 0Q-7-3-7-10Z", "#ffe9a8", WOOD),
        _line("M-9-10H9M-9 10H9", WOOD, 2.4),
    ),
    "face-down": (
        Rect(-8, -11, 16, 22, 3, fill=FERN, stroke=CREAM, line_width=1.2),
        Path(star(0, 0, 6, 3.6, 8), fill=SUN),
    ),
    "row": (
        Rect(-12, -6.5, 24, 13, 6.5, fill=SUN, stroke="#94620a", line_width=1.2),
        Path("M-6 0h.1M0 0h.1M6 0h.1", stroke="#94620a", line_width=4),
    ),
    "figure": (
        _solid("M-8 11Q-7 1-3-2A5 5 0 1 1 3-2Q7 1 8 11Z", "#ffb92e", "#6b4108"),
    ),
    "points": (_solid(star(0, 0.5, 12, 6.2), SUN, "#94620a"),),
    "festival": (Group((art.bunting(),), scale=0.6),),
    "village": (Group((art.cottage(),), scale=0.92),),
    "farm": (art.seedling(),),
    "botbot": (Group((art.botbot_face(),), 0, 1, 0.43),),
    "trade": (
        _line("M-9-5H9M4-10L9-5L4 0", "#f0a22e", 2.8),
        _line("M9 5H-9M-4 0L-9 5L-4 10", "#2fa98c", 2.8),
    ),
    "pile": (Group((_CARD,), -3, 0, rotation=-14), Group((_CARD,), 3, 0, rotation=8)),
    "tick": (
        Circle(0, 0, 10.5, fill="#12965f", stroke=WHITE, line_width=1.5),
        _line("M-5 0L-1.5 4L5-4", WHITE, 2.8),
    ),
    "arrow": (_line("M-5 0H5M1-4L5 0L1 4", "#a08a63", 2.2),),
}  # fmt: skip
_ALIASES = {"resource": "any"}

# White on the column's colour, so that nobody takes one for a good.
_COLUMN_SIGNS: tuple[tuple[Shape, ...], ...] = (
    (
        Path("M-6-2A6 6 0 0 1 6-2Z", fill=WHITE),
        _line("M-11 1H11M-6 4L-10 10M-2 4L-3.5 10M2 4L3.5 10M6 4L10 10", WHITE, 2),
        _line("M0-12V-10.5M-8-8.5L-7-7.5M8-8.5L7-7.5", WHITE, 2),
    ),
    (
        Path("M-5-3H5L6 9H-6Z", fill=WHITE),
        _line("M-5 5L-11-3M-13-2L-9.5-5M5-1Q12-1 11 3Q10 6 6 6M-3-3Q0-11 3-3", WHITE, 2),
    ),
    (
        Group((Path(_petals(8, 6.2, 2.6), fill=WHITE),), -2, -1),
        Ellipse(8.5, -3, 4, 3.2, fill=WHITE),
        _line("M-6 5V10M2 5V10M6-6L4.5-8", WHITE, 2),
    ),
    (
        Path("M-3.5 5Q-4 2-6-1A7 7 0 1 1 6-1Q4 2 3.5 5Z", fill=WHITE),
        _line("M-3 8H3M-1.5 11H1.5", WHITE, 2),
    ),
    (
        Circle(0, -8.5, 2.6, stroke=WHITE, line_width=2),
        _line("M0-6V10M-5-2H5M-9 3Q-7 10 0 10Q7 10 9 3", WHITE, 2.2),
        _line("M-11 5L-9 2.5L-6 4.5M11 5L9 2.5L6 4.5", WHITE, 2.2),
    ),
    (Path("M0 10C-18-2-8-15 0-5C8-15 18-2 0 10Z", fill=WHITE),),
)  # fmt: skip


@cache
def column_sign(column: int) -> Group:
    return Group(_COLUMN_SIGNS[column])


@cache
def _art(word: str) -> tuple[Shape, ...]:
    if word in COLUMNS:
        column = COLUMNS.index(word)
        plate = Rect(-11, -11, 22, 22, 5, fill=COLUMN_COLOURS[column])
        return plate, Group((column_sign(column),), scale=0.72)
    return _ICONS[_ALIASES.get(word, word)]


def icon(word: str, x: float = 0, y: float = 0, size: float = SIZE, opacity: float = 1) -> Group:
    return Group(_art(word), x, y, size / SIZE, opacity=opacity)
