"""Figures, keys, symbols and rooms. Each fits a square of 100 around the origin."""

import math
from functools import cache

from spacegames.drawing import palette
from spacegames.drawing.shapes import (
    Circle,
    Ellipse,
    Gradient,
    Group,
    Path,
    Rect,
    Shape,
    Text,
    mix,
    polyline,
    star,
)
from spacegames.games.space_puzzle.rules.components import SYMBOL_PLACES, Card

OUTLINE = "#12152f"
WHITE = "#ffffff"
BRASS = "#f2b84b"
GLOW = "#63f0ff"
PAINTS = {
    "red": "#f2504b",
    "green": "#35c36f",
    "yellow": "#ffd83d",
    "white": "#f4f6fb",
    "blue": "#3d94ff",
    "purple": "#b56bf5",
}
_SYMBOL_PAINTS = {
    "antenna": "#7fe3ff",
    "telescope": "#ffa9dc",
    "battery": "#c4f27a",
    "reactor": "#ffb066",
}
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
TICK = "M-26 2L-8 21L27 -20"
CROSS = "M-22 -22L22 22M22 -22L-22 22"
ARROW = "M0 -36L29 -3H11V35H-11V-3H-29Z"


def at(
    art: Shape,
    x: float,
    y: float,
    size: float,
    rotation: float = 0,
    *,
    opacity: float = 1,
    key: str | None = None,
) -> Group:
    """`art` with its square of 100 shrunk to `size` and centred on the point."""
    return Group((art,), x, y, size / 100, rotation, opacity, key)


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


@cache
def _pattern(colour: str) -> Path:
    ink = mix(PAINTS[colour], OUTLINE, 0.5)
    lines = (-39, -13, 13, 39)
    staggered = [(x + 15 * (row % 2), 26 * row) for row in range(-2, 3) for x in range(-60, 61, 30)]
    match colour:
        case "red":
            data = "".join(f"M{x - 55} 55L{x + 55} -55" for x in range(-96, 97, 32))
        case "green":
            return Path("".join(_disc(x, y, 7.5) for x, y in staggered), fill=ink)
        case "yellow":
            data = "".join(f"M-60 {y + 7}" + "l15 -14l15 14" * 4 for y in lines)
        case "white":
            data = "".join(f"M-55 {line}H55M{line} -55V55" for line in lines)
            return Path(data, stroke=ink, line_width=4.5)
        case "blue":
            data = "".join(f"M{x} -60" + "q12 15 0 30q-12 15 0 30" * 2 for x in lines)
        case _:
            return Path("".join(star(x, y, 12, 4.5, 4) for x, y in staggered), fill=ink)
    return Path(data, stroke=ink, line_width=7)


def patterned(colour: str, outline: Rect | Circle | Path, grain: float = 1) -> Group:
    """A colour never appears without its pattern (ASP-02)."""
    cloth = (Rect(-55, -55, 110, 110, fill=PAINTS[colour]), Group((_pattern(colour),), scale=grain))
    return Group(cloth, clip=outline)


_SUIT = (
    "M-20 -12H20Q38 -10 41 16Q41 24 33 24Q27 24 24 14V42Q24 48 17 48H9Q3 48 3 42V34H-3V42"
    "Q-3 48 -9 48H-17Q-24 48 -24 42V14Q-27 24 -33 24Q-41 24 -41 16Q-38 -10 -20 -12Z"
)


@cache
def helmet(colour: str) -> Group:
    return Group(
        (
            Rect(-50, -13, 100, 30, 10, fill=mix(PAINTS[colour], OUTLINE, 0.35)),
            Circle(0, 0, 43, fill=PAINTS[colour], stroke=OUTLINE, line_width=6),
            Rect(-31, -20, 62, 46, 22, fill="#1b2352", stroke=OUTLINE, line_width=4),
            Path("M-20 1Q-19 -9 -7 -10", stroke="#bfeaff", line_width=7),
        )
    )


@cache
def figure(colour: str) -> Group:
    return Group(
        (
            Ellipse(0, 47, 33, 7, fill="#00000055"),
            patterned(colour, Path(_SUIT), 0.75),
            Path(_SUIT, stroke=OUTLINE, line_width=3.5),
            at(helmet(colour), 0, -25, 58),
        )
    )


def _polygon(corners: int, radius: float, y: float = 0) -> str:
    angles = (math.tau * index / corners for index in range(corners))
    return polyline(((radius * math.sin(a), y - radius * math.cos(a)) for a in angles), closed=True)


def _bow(key: str, radius: float) -> str:
    side = 0.86 * radius
    return {
        "round": _disc(0, 0, radius),
        "triangle": _polygon(3, 1.25 * radius, 0.22 * radius),
        "square": f"M{-side} {-side}H{side}V{side}H{-side}Z",
        "hexagon": _polygon(6, 1.08 * radius),
    }[key]


@cache
def key_head(key: str) -> Group:
    """The part that tells the keys apart, for places too small for a whole key."""
    # A small hexagon passes for a circle, so its inside differs too.
    inside = (
        Path(_bow(key, 23), stroke=OUTLINE, line_width=4)
        if key == "hexagon"
        else Path(_bow(key, 21 if key == "round" else 14), fill=OUTLINE)
    )
    head = Path(_bow(key, 42), fill=BRASS, stroke=OUTLINE, line_width=6)
    return Group((head, Group((inside,), y=6 if key == "triangle" else 0)))


@cache
def key_art(key: str) -> Group:
    blade = Path("M-7 0H7V23H20V31H7V36H17V44H7V47H-7Z", fill=BRASS, stroke=OUTLINE, line_width=5)
    return Group((blade, at(key_head(key), 0, -18, 68)))


@cache
def symbol(name: str) -> Group:
    paint = _SYMBOL_PAINTS[name]
    shapes: tuple[Shape, ...]
    match name:
        case "antenna":
            waves = "M-20 -32Q-30 -17 -20 -2M20 -32Q30 -17 20 -2"
            waves += "M-36 -41Q-52 -17 -36 7M36 -41Q52 -17 36 7"
            shapes = (
                Path("M0 -14L19 44H-19Z", fill=paint, stroke=paint, line_width=4),
                Circle(0, -17, 11, fill=paint),
                Path(waves, stroke=paint, line_width=8),
            )
        case "telescope":
            tube = Path("M-48 -6H-34V6H-48ZM-30 -11H10V11H-30ZM15 -17H44V17H15Z", fill=paint)
            shapes = (
                Group((tube,), 0, -15, rotation=-26),
                Path("M0 0L-21 42M0 0L21 42", stroke=paint, line_width=9),
            )
        case "battery":
            shapes = (
                Rect(-12, -47, 24, 14, 4, fill=paint),
                Rect(-28, -37, 56, 83, 10, fill=paint),
                Path("M7 -25L-16 10H-2L-7 35L16 -1H2Z", fill=OUTLINE),
            )
        case _:
            blade = Path("M-7 -13L-18 -32A37 37 0 0 1 18 -32L7 -13Z", fill=OUTLINE)
            shapes = (
                Circle(0, 0, 45, fill=paint),
                *(Group((blade,), rotation=turn) for turn in (60, 180, 300)),
                Circle(0, 0, 8, fill=OUTLINE),
            )
    return Group(shapes)


@cache
def die(pips: int) -> Group:
    dots = "".join(_disc(23 * x, 23 * y, 9.5) for x, y in _PIPS[pips])
    face = Rect(-46, -46, 92, 92, 20, fill=WHITE, stroke=OUTLINE, line_width=7)
    return Group((face, Path(dots, fill=OUTLINE)))


@cache
def verdict(is_good: bool) -> Group:
    disc = Circle(0, 0, 46, fill="#17a572" if is_good else "#e03a32", stroke=WHITE, line_width=7)
    return Group(
        (disc, at(Path(TICK if is_good else CROSS, stroke=WHITE, line_width=16), 0, 0, 85))
    )


@cache
def certainty(sure: bool, ink: str) -> Shape:
    return Path(TICK, stroke=ink, line_width=17) if sure else Text(0, 0, "?", 88, ink, bold=True)


@cache
def chip(colour: str) -> Group:
    rim = Circle(0, 0, 47, stroke=OUTLINE, line_width=5)
    return Group((patterned(colour, Circle(0, 0, 47)), rim))


@cache
def marker(colour: str, sure: bool) -> Group:
    centre = Circle(0, 0, 24, fill=OUTLINE if sure else WHITE, stroke=OUTLINE, line_width=3)
    sign = at(certainty(sure, palette.MINT if sure else OUTLINE), 0, 0, 48)
    return Group((chip(colour), centre, sign))


_FLOOR = Gradient((0, -50, 0, 50), ((0, "#36437f"), (1, "#252e61")))


@cache
def room(card: Card | None) -> Group:
    """None is a card that is still face down."""
    if card is None:
        back = Rect(-48, -48, 96, 96, 11, fill=palette.PANEL, stroke=palette.LINE, line_width=2)
        return Group((back, Path(star(0, 0, 22, 7, 4), fill=palette.LINE)))
    doors = "M-8 -47H8M-8 47H8M-47 -8V8M47 -8V8"
    shapes: list[Shape] = [
        Rect(-47, -47, 94, 94, 11, fill=_FLOOR, stroke="#6675bd", line_width=1.6),
        Path("M0 -46V46M-46 0H46", stroke="#1b2250", line_width=1.2),
        Circle(0, 0, 17, fill="#283164", stroke="#4b599f", line_width=1.6),
        Path(doors, stroke="#a9b7f2", line_width=3.5),
    ]
    for name, (across, down) in SYMBOL_PLACES.items():
        if name in card:
            shapes.append(at(symbol(name), 28 * across, 28 * down, 29))
        else:
            shapes.append(Circle(36 * across, 36 * down, 1.8, fill="#56649f"))
    return Group(tuple(shapes))


@cache
def cleared_room(card: Card, is_crowded: bool) -> Group:
    """A room whose symbols make way: into its very corners, or for a crowd to its upper wall."""
    shapes: list[Shape] = [Rect(-47, -47, 94, 94, 11, fill=_FLOOR)]
    for index, name in enumerate(card):
        across, down = SYMBOL_PLACES[name]
        x, y = (23 * (index - (len(card) - 1) / 2), -34) if is_crowded else (33 * across, 33 * down)
        shapes.append(at(symbol(name), x, y, 22 if is_crowded else 26))
    return Group(tuple(shapes))


@cache
def relay(is_on: bool) -> Group:
    paint = palette.MINT if is_on else palette.SKY
    return Group(
        (
            Circle(0, 0, 45, fill=paint if is_on else OUTLINE, stroke=paint, line_width=8),
            Path(
                "M-15 -17A24 24 0 1 0 15 -17M0 -28V-1",
                stroke=OUTLINE if is_on else paint,
                line_width=9,
            ),
        )
    )


@cache
def warning() -> Group:
    return Group(
        (
            Path("M0 -42L46 38H-46Z", fill="#ff8a3d", stroke=OUTLINE, line_width=7),
            Path("M0 -14V9M0 25V25.5", stroke=OUTLINE, line_width=11),
        )
    )


@cache
def hourglass() -> Group:
    return Group(
        (
            Path("M-24 -38H24Q24 -12 4 0Q24 12 24 38H-24Q-24 12 -4 0Q-24 -12 -24 -38Z", fill=BRASS),
            Path("M-32 -42H32M-32 42H32", stroke=WHITE, line_width=9),
        )
    )


_IRIS = Gradient((0, 0, 30), ((0, "#ffffff"), (0.35, GLOW), (1, "#1767c9")))
_HALO = Gradient((0, 0, 70), ((0.5, GLOW + "66"), (1, GLOW + "00")))


@cache
def eye() -> Group:
    """The ship's AI."""
    return Group(
        (
            Circle(0, 0, 70, fill=_HALO),
            Circle(0, 0, 46, fill="#0b1030", stroke="#a9b7f2", line_width=4),
            Path("M-27 -26A37 37 0 0 1 27 -26M27 26A37 37 0 0 1 -27 26", stroke=GLOW, line_width=3),
            Circle(0, 0, 28, fill=_IRIS),
            Circle(0, 0, 10, fill="#0b1030"),
            Circle(-9, -10, 5, fill=WHITE),
        )
    )


@cache
def tile(name: str) -> Group:
    """The notch at the top shows how a tile is turned, even one that looks the same all round."""
    face, picture = _tile_picture(name)
    return Group(
        (
            Rect(-50, -50, 100, 100, 17, fill="#00000055"),
            Rect(-47, -47, 94, 94, 15, fill=face, stroke="#fffdf5", line_width=3),
            picture,
            Path("M-8 -48H8L0 -40Z", fill=OUTLINE if face == palette.PAPER else "#fffdf5"),
        )
    )


def _tile_picture(name: str) -> tuple[str, Shape]:
    if name in PAINTS:
        return palette.PAPER, patterned(name, Rect(-41, -41, 82, 82, 10))
    if name in SYMBOL_PLACES:
        return "#2c376f", at(symbol(name), 0, 2, 72)
    if name.isdigit():
        return palette.PAPER, Text(0, 2, name, 78, "#2c376f", bold=True)
    match name:
        case "yes":
            return "#d8f7e8", Path(TICK, stroke="#0e8f5f", line_width=16)
        case "no":
            return "#ffe0db", Path(CROSS, stroke="#d6362b", line_width=16)
        case "swap":
            data = "M-27 -15H27M13 -29L27 -15L13 -1M27 18H-27M-13 4L-27 18L-13 32"
            return palette.PAPER, Path(data, stroke="#2c376f", line_width=9)
        case "die":
            return palette.PAPER, at(die(5), 0, 2, 60, 14)
        case "arrow":
            return palette.PAPER, Path(ARROW, fill="#2c376f", stroke="#2c376f", line_width=3)
        case "crisis":
            return "#b3211b", Path("M11 -34L-24 8H-3L-11 38L24 -7H3Z", fill=palette.GOLD)
    return "#dfe6ff", at(key_art(name), 0, 3, 82)
