"""Botbot, its pieces and its cards. All art is drawn round the origin: place it with a group."""

from functools import cache, lru_cache
from typing import Literal, TypeAlias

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
    star,
)
from spacegames.drawing.text import paragraph
from spacegames.games.botbot.rules.cards import DISPLAY_CARDS, FESTIVAL_CARD, PIECE_CARDS, SLOTS
from spacegames.games.botbot.rules.orders import BARREL, SHIP, Order, Piece

Owner: TypeAlias = Literal["botbot", "player"]

SOIL = "#33281c"
CREAM = "#fff6df"
LEAF = "#5cb85a"
SUN = "#ffcb47"
BERRY = "#e2557b"
SLATE = "#26323f"
GLOW = "#7df0dc"
FOREST = "#0f332f"
MOSS = "#17463f"
FERN = "#27665a"
PALE = "#b9dccf"
ORDER_COLOURS = {BARREL: "#f6d9a4", SHIP: "#bfe6f2"}
#: Body and trim. One side is dark and one light, so that no colour vision is needed.
_PAINT = {"botbot": (SLATE, GLOW), "player": ("#ffb92e", "#6b4108")}

ORDER_SIZE = (56, 66)
SOLO_SIZE = (92, 128)


@cache
def barrel(owner: Owner) -> Group:
    """About 22 by 26."""
    body, trim = _PAINT[owner]
    return Group((
        Path("M-8-11Q-14 0-8 11Q0 14 8 11Q14 0 8-11Z", fill=body, stroke=trim, line_width=1.3),
        Path("M-10.4-4Q0-1 10.4-4M-10.4 4.5Q0 7.5 10.4 4.5", stroke=trim, line_width=1.5),
        Ellipse(0, -10.5, 8, 2.6, fill=mix(body, "#ffffff", 0.3), stroke=trim, line_width=1.3),
    ))  # fmt: skip


@cache
def ship(owner: Owner) -> Group:
    """About 26 by 26."""
    body, trim = _PAINT[owner]
    sail = mix(body, "#ffffff", 0.25)
    return Group((
        Path("M0-13Q11-7 10 2H0Z", fill=sail, stroke=trim, line_width=1.3),
        Path("M-3-8Q-9-3-9 2H-3Z", fill=sail, stroke=trim, line_width=1.3),
        Path("M-13 5H13Q11 12 6 12H-7Q-11 12-13 5Z", fill=body, stroke=trim, line_width=1.3),
    ))  # fmt: skip


def piece_art(piece: Piece, owner: Owner) -> Group:
    return barrel(owner) if piece == BARREL else ship(owner)


@cache
def botbot_face(mood: Literal["calm", "glad", "sad"] = "calm") -> Group:
    """A farm robot with a seedling for an aerial, about 60 by 60."""
    mouth = {"calm": "M-5 13Q0 16 5 13", "glad": "M-7 11Q0 20 7 11Z", "sad": "M-5 16Q0 12 5 16"}
    eyes: tuple[Shape, ...] = (Circle(-9, 4, 4, fill=GLOW), Circle(9, 4, 4, fill=GLOW))
    if mood == "glad":
        eyes = (Path("M-13 5Q-9-2-5 5M5 5Q9-2 13 5", stroke=GLOW, line_width=2.6),)
    return Group((
        Path("M0-14V-22", stroke="#3e8f45", line_width=2.4),
        Path("M0-21Q2-32 14-30Q13-19 0-21ZM0-20Q-11-18-11-27Q-2-29 0-20Z", fill=LEAF),
        Rect(-30, -1, 60, 15, 5, fill="#f09a3e"),
        Rect(-25, -15, 50, 43, 15, fill="#eef3ee", stroke="#9fb4ae", line_width=1.5),
        Rect(-19.5, -8, 39, 29, 10, fill=SLATE),
        *eyes,
        Path(mouth[mood], stroke=GLOW, line_width=2, fill=GLOW if mood == "glad" else None),
    ))  # fmt: skip


@cache
def bunting() -> Group:
    """The sign of a festival, about 44 by 20."""
    flags = (
        ("M-21-7L-8-3L-17 8Z", BERRY),
        ("M-6.5-2.7H6.5L0 11Z", "#f0a22e"),
        ("M8-3L21-7L17 8Z", "#2f9fc4"),
    )
    cord = Path("M-23-8Q0 3 23-8", stroke="#8a6a43", line_width=1.6)
    return Group((*(Path(data, fill=colour) for data, colour in flags), cord))


@cache
def cottage() -> Group:
    """The sign of the village, about 26 by 24."""
    return Group((
        Rect(-9, -2, 18, 13, 1.5, fill="#fffdf5", stroke="#8a6a43"),
        Path("M-13-1L0-12L13-1Z", fill="#d9694a"),
        Rect(-2.5, 3, 5, 8, 1.5, fill="#8a6a43"),
    ))  # fmt: skip


@cache
def seedling() -> Group:
    """The sign of the player's farm, about 24 by 24."""
    return Group((
        Path("M-11 11Q0 2 11 11Z", fill="#8a6a43"),
        Path("M0 7V-3", stroke="#3e8f45", line_width=2.2),
        Path("M0-2Q1-13 12-11Q12-1 0-2ZM0 1Q-11 2-11-7Q-1-9 0 1Z", fill=LEAF),
    ))  # fmt: skip


@cache
def points_sign(points: int) -> Group:
    """About 28 by 28."""
    rosette = Path(star(0, 0, 14, 11, 10), fill="#f0a22e")
    return Group((rosette, Text(0, 0, str(points), 16, SOIL, bold=True)))


def slot_offset(order: Order, slot: int) -> float:
    """How far below the middle of an order card a slot lies."""
    return (slot - (len(order.values) - 1) / 2) * 30


@lru_cache(maxsize=512)
def order_card(piece: Piece, order: Order, *, with_pieces: bool = True) -> Group:
    """Of `ORDER_SIZE`. A slot shows its value on the left and its piece at x = 12."""
    width, height = ORDER_SIZE
    paper = ORDER_COLOURS[piece]
    shapes: list[Shape] = [
        Rect(-width / 2, 2 - height / 2, width, height, 8, fill="#00000044"),
        Rect(-width / 2, -height / 2, width, height, 8, fill=paper),
    ]
    for slot, value in enumerate(order.values):
        y = slot_offset(order, slot)
        shapes.append(Rect(-25, y - 14, 50, 28, 6, fill=mix(paper, "#ffffff", 0.55)))
        shapes.append(Text(-13, y, str(value), 18 if value < 10 else 16, SOIL, bold=True))
        if slot not in (order.botbot, order.player):
            shapes.append(Group((piece_art(piece, "botbot"),), 12, y, 0.7, opacity=0.14))
        elif with_pieces:
            owner: Owner = "botbot" if slot == order.botbot else "player"
            shapes.append(Group((piece_art(piece, owner),), 12, y, 0.95))
    return Group(tuple(shapes))


@cache
def solo_sign(card: int) -> Group:
    """What a solo card does, without words, about 60 by 50."""
    if card in PIECE_CARDS:
        return Group((piece_art(PIECE_CARDS[card], "botbot"),), scale=1.8)
    if card == FESTIVAL_CARD:
        spark = Path(star(0, -15, 9, 4), fill="#f0a22e")
        return Group((spark, Group((bunting(),), 0, 9, 1.35)))
    marked = card - 1 if card in DISPLAY_CARDS else 1
    slots = (
        Rect(slot * 21 - 30, 2, 18, 23, 3, fill=BERRY if slot == marked else "#cfc6ac")
        for slot in range(SLOTS)
    )
    return Group((Group((seedling() if card in DISPLAY_CARDS else cottage(),), 0, -14), *slots))


@lru_cache(maxsize=32)
def solo_card(card: int, title: str) -> Group:
    """Of `SOLO_SIZE`, face up. `title` comes from `words.solo_title`."""
    width, height = SOLO_SIZE
    return Group((
        *_blank(CREAM),
        Circle(15 - width / 2, 15 - height / 2, 10, fill=SLATE),
        Text(15 - width / 2, 15 - height / 2, str(card), 13, GLOW, bold=True),
        Group((solo_sign(card),), 0, -14),
        paragraph(0, 39, title, width - 10, 42, 12, SOIL, bold=True),
    ))  # fmt: skip


@cache
def solo_back() -> Group:
    rays = Path(star(0, 0, 41, 33, 12), fill="#ffcb4733")
    return Group((*_blank("#2c7a6b"), rays, botbot_face()))


def _blank(paper: str) -> tuple[Shape, ...]:
    width, height = SOLO_SIZE
    return (
        Rect(-width / 2, 3 - height / 2, width, height, 10, fill="#00000055"),
        Rect(-width / 2, -height / 2, width, height, 10, fill=paper, stroke=GLOW, line_width=2),
    )


@cache
def meadow(width: int, height: int) -> Group:
    sky = Gradient((0, 0, 0, height), ((0, "#14504a"), (0.5, FOREST), (1, "#0b2624")))
    sun = Gradient((0, 0, 100), ((0, SUN + "44"), (1, SUN + "00")))
    hills = (
        f"M0 {height * rise}Q{width * peak} {height * (rise - 0.16)} {width} {height * fall}"
        f"V{height}H0Z"
        for rise, peak, fall in ((0.78, 0.25, 0.9), (0.97, 0.75, 0.84))
    )
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, width, height, fill=sky),
        Group((Circle(0, 0, 100, fill=sun),), width * 0.1, 0, 2.6),
        *(Path(hill, fill="#5cb85a14") for hill in hills),
    )
    return Group(shapes, clip=Rect(0, 0, width, height, 18))


@cache
def tick_box(ticked: bool) -> Group:
    if not ticked:
        return Group((Rect(-11, -11, 22, 22, 6, stroke=CREAM, line_width=2),))
    mark = Path("M-6 0L-2 5L6-5", stroke=FOREST, line_width=3)
    return Group((Rect(-12, -12, 24, 24, 7, fill=GLOW), mark))
