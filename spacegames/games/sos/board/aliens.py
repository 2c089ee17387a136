"""The seven aliens, each in a box of 100 by 100 round the origin, and each a shape of its own."""

from functools import cache

from spacegames.drawing.shapes import Circle, Ellipse, Group, Path, Rect, Shape, mix, star

OUTLINE = "#1a1240"
_WHITE = "#ffffff"
_COLOURS = ("#ffd83d", "#3db4ff", "#7be04a", "#ff8f2e", "#b07bff", "#ff7ab8", "#e6fbff")


@cache
def alien_art(alien: int) -> Group:
    draw = (_astra, _blubb, _cosmo, _dongo, _echo, _fips, _gizmo)[alien]
    return Group(tuple(draw(_COLOURS[alien])))


def _body(data: str, colour: str) -> Path:
    return Path(data, fill=colour, stroke=OUTLINE, line_width=3)


def _limbs(data: str, colour: str, width: float) -> list[Shape]:
    return [
        Path(data, stroke=OUTLINE, line_width=width + 6),
        Path(data, stroke=colour, line_width=width),
    ]


def _ball(x: float, y: float, radius: float, colour: str) -> Circle:
    return Circle(x, y, radius, fill=colour, stroke=OUTLINE, line_width=2.5)


def _eye(x: float, y: float, radius: float, glance: float = 0) -> list[Shape]:
    pupil = x + glance * radius * 0.25
    return [
        _ball(x, y, radius, _WHITE),
        Circle(pupil, y + radius * 0.1, radius * 0.56, fill=OUTLINE),
        Circle(pupil + radius * 0.2, y - radius * 0.14, radius * 0.2, fill=_WHITE),
    ]


def _laugh(y: float, size: float) -> Group:
    mouth = Path("M-10 0Q0 2 10 0Q9 12 0 12Q-9 12 -10 0Z", fill=OUTLINE)
    return Group((mouth, Ellipse(0, 8.6, 4.6, 2.6, fill="#ff6b81")), 0, y, size / 10)


def _smile(y: float, size: float) -> Path:
    return Path(f"M{-size} {y}Q0 {y + size} {size} {y}", stroke=OUTLINE, line_width=3)


def _cheeks(x: float, y: float) -> Path:
    return Path(f"M{-x - 1.5} {y}h3M{x - 1.5} {y}h3", stroke="#ff4d7a77", line_width=6)


def _shine(data: str) -> Path:
    return Path(data, stroke="#ffffff99", line_width=3.5)


def _astra(colour: str) -> list[Shape]:
    points = star(0, 4, 44, 24)
    return [
        Path(points, stroke=OUTLINE, line_width=15),
        Path(points, fill=colour, stroke=colour, line_width=9),
        _shine("M-2 -33L-7 -22"),
        *_eye(-10.5, -2, 9, 1),
        *_eye(10.5, -2, 9, -1),
        _cheeks(20, 10),
        _laugh(11, 9),
    ]


def _blubb(colour: str) -> list[Shape]:
    arms = (
        "M-22 8Q-26 30 -36 28Q-44 26 -42 17M22 8Q26 30 36 28Q44 26 42 17"
        "M-9 12Q-7 42 -22 42M9 12Q7 42 22 42"
    )
    return [
        *_limbs(arms, mix(colour, "#2447d8", 0.3), 9),
        _body("M-33 -6C-35 -56 35 -56 33 -6Q32 19 0 19Q-32 19 -33 -6Z", colour),
        _shine("M-23 -25Q-19 -34 -10 -36"),
        Circle(14, -32, 3.5, fill="#1f7fe0"),
        Circle(22, -24, 2.2, fill="#1f7fe0"),
        *_eye(-12, -11, 9.5),
        *_eye(12, -11, 9.5),
        _cheeks(23, 2),
        _smile(4, 8),
    ]


def _cosmo(colour: str) -> list[Shape]:
    limbs = "M-9 30V44H-16M9 30V44H16M-18 10Q-28 12 -30 22M18 8Q30 4 31 -9"
    return [
        *_limbs("M0 -28Q-3 -38 4 -42", colour, 3),
        _ball(6, -43, 6, "#ff5d6c"),
        *_limbs(limbs, mix(colour, "#0b8f4a", 0.3), 6),
        _body("M-21 -10C-21 -38 21 -38 21 -10V18C21 42 -21 42 -21 18Z", colour),
        Ellipse(0, 27, 10, 5, fill="#d3f9a8"),
        *_eye(0, -9, 14.5),
        _laugh(9, 10),
    ]


def _dongo(colour: str) -> list[Shape]:
    dark = mix(colour, "#b02a00", 0.35)
    return [
        _body(
            "M-28 -24Q-40 -34 -33 -46Q-28 -34 -14 -28ZM28 -24Q40 -34 33 -46Q28 -34 14 -28Z",
            "#fff0c9",
        ),
        _body("M-29 30H-8V45H-32ZM29 30H8V45H32ZM-35 -5H-45V14H-35ZM35 -5H45V14H35Z", dark),
        Rect(-36, -29, 72, 63, 9, fill=colour, stroke=OUTLINE, line_width=3),
        _shine("M-29 -14V-19Q-29 -22 -25 -22"),
        *_eye(-13, -7, 11, 1),
        *_eye(14, -5, 8, 1),
        _body("M-20 11H20Q19 26 0 26Q-19 26 -20 11Z", _WHITE),
        Path("M-8 12V24M8 12V24", stroke=OUTLINE, line_width=2.2),
    ]


def _echo(colour: str) -> list[Shape]:
    wings = "".join(
        f"M{15 * s} 0Q{24 * s} -32 {49 * s} -33Q{44 * s} -18 {50 * s} -3Q{40 * s} -5 {41 * s} 12"
        f"Q{31 * s} 6 {22 * s} 20Z"
        for s in (-1, 1)
    )
    return [
        _body(wings, mix(colour, "#5a1fd0", 0.45)),
        Path("M-24 -4L-41 -24M24 -4L41 -24", stroke="#d9c2ff", line_width=2.2),
        *_limbs("M-9 32V40M9 32V40", colour, 5),
        _body(
            "M-20 -6L-16 -29L-4 -16H4L16 -29L20 -6C36 16 20 36 0 36C-20 36 -36 16 -20 -6Z", colour
        ),
        *_eye(-10, 4, 9, -1),
        *_eye(10, 4, 9, -1),
        Path("M-8 21L-5 28L-2 22ZM8 21L5 28L2 22Z", fill=_WHITE),
        _smile(18, 10),
    ]


def _fips(colour: str) -> list[Shape]:
    skirt = "M-38 36C-36 -10 36 -10 38 36Q38 47 25 42Q13 50 0 43Q-13 50 -25 42Q-38 47 -38 36Z"
    return [
        *_limbs("M-9 8Q-9 -14 -20 -26M9 8Q10 -18 19 -32", colour, 6),
        _body(skirt, colour),
        _shine("M-27 21Q-23 13 -17 10"),
        *_eye(-22, -29, 13, 1),
        *_eye(21, -34, 13, -1),
        _cheeks(23, 29),
        _laugh(19, 13),
    ]


def _gizmo(colour: str) -> list[Shape]:
    return [
        *_limbs("M-14 34V44H-21M14 34V44H21", "#ff5d6c", 6),
        _body("M-6 -43Q0 -53 6 -43L42 26Q47 37 34 37H-34Q-47 37 -42 26Z", colour),
        Path("M-4.8 -42.3Q0 -50 4.8 -42.3L13 -26Q0 -21 -13 -26Z", fill="#ff5d6c"),
        *_eye(0, -10, 8),
        *_eye(-11.5, 7, 8, 1),
        *_eye(11.5, 7, 8, -1),
        _cheeks(25, 22),
        _smile(22, 10),
    ]
