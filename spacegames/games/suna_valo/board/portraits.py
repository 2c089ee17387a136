"""A face for each of the eight characters."""

from functools import cache

from spacegames.drawing.shapes import Circle, Group, Path, Shape
from spacegames.games.suna_valo.board.art import SOIL

_STRAW_HAT = "M-19-5Q0-12 19-5Q0 0-19-5ZM-9-6Q-9-19 0-19Q9-19 9-6Z"
_CAP = "M-11-4Q-12-17 0-17Q11-17 11-7L18-4Z"
_CURLS = "M-11 3A6 6 0 0 1-12-8A7 7 0 0 1-4-15A7 7 0 0 1 7-14A7 7 0 0 1 13-5A5 5 0 0 1 11 3Q9-7 0-7Q-9-7-11 3Z"  # noqa: E501
_BUN = "M-12 4Q-14-14 0-14Q14-14 12 4Q8-4 3-8Q-6-4-12 4ZM-5-16A5 5 0 1 1 5-16L0-12Z"
# Ground, skin, what is on the head, and its colour.
_LOOKS = (
    ("#f6d58a", "#f2c29b", _CAP, "#fffaf0"),
    ("#f3bfdc", "#a86a42", _STRAW_HAT, "#e8b93f"),
    ("#bfe3a6", "#f6cfae", _CURLS, "#c9622f"),
    ("#cfc4f2", "#7d4a2b", _CURLS, "#2c2220"),
    ("#ffc9a8", "#dba273", _BUN, "#3a2a24"),
    ("#b3e0f2", "#c98d5e", _CAP, "#27508f"),
    ("#ffe680", "#f2c29b", _STRAW_HAT, "#fffaf0"),
    ("#b9e2d6", "#e8b58a", _BUN, "#9aa3ab"),
)


@cache
def portrait(character: int) -> Group:
    """48 across."""
    ground, skin, top, colour = _LOOKS[character - 1]
    shapes: tuple[Shape, ...] = (
        Circle(0, 0, 24, fill=ground),
        Circle(0, 29, 17, fill="#3c7f69"),
        Circle(0, 1, 11.5, fill=skin),
        Path(top, fill=colour, stroke="#00000040"),
        Path("M-4 2h.1M4 2h.1", stroke=SOIL, line_width=2.8),
        Path("M-3.5 6.5Q0 9.5 3.5 6.5", stroke=SOIL, line_width=1.3),
    )
    return Group(shapes, clip=Circle(0, 0, 24))
