"""Botbot's side of the table in strips, for the rules' pictures and for the drills."""

from collections.abc import Sequence
from typing import NamedTuple

from spacegames.core.i18n import _
from spacegames.drawing.presenter import NARROW_WIDTH
from spacegames.drawing.scene import Box, Scene
from spacegames.drawing.shapes import Group, Rect, Shape, Text
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board import art, words
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import DISPLAY, SOLO_CARDS, VILLAGE, Face, Row, Spot
from spacegames.games.botbot.rules.orders import BARREL, PIECES, SHIP, Placement, orders_of_era

_CLOTH = "#17453b"
_LABEL = "#cfe8d5"
_MIDDLE = NARROW_WIDTH / 2
_PAD = 8


class Strip(NamedTuple):
    height: int
    shapes: Sequence[Shape]


def table(*strips: Strip) -> Scene:
    shapes, top = [], _PAD
    for strip in strips:
        shapes.append(Group(tuple(strip.shapes), 0, top))
        top += strip.height
    cloth = Rect(0, 0, NARROW_WIDTH, top + _PAD, 14, fill=_CLOTH)
    return Scene(NARROW_WIDTH, top + _PAD, (cloth,), tuple(shapes))


def market(card: int, display: Row, village: Row, taken: Spot | None = None) -> Strip:
    """The solo card, and beside it the cards that it chooses from."""
    shapes: list[Shape] = [Group((art.solo_card(card, words.solo_title(card)),), 68, 88, 1.1)]
    rows = ((VILLAGE, _("Village"), village), (DISPLAY, _("Your display"), display))
    for line, (place, name, row) in enumerate(rows):
        top = 86 * line
        shapes.append(Text(142, top + 9, name, 13, _LABEL, bold=True, align="left"))
        for slot, face in enumerate(row):
            box = Box(140 + 76 * slot, top + 21, 70, 60)
            shapes += _card(face, box)
            if taken == (place, slot):
                shapes += [_ring(box), Group((art.botbot_face(),), box.x + 62, box.y + 9, 0.45)]
    return Strip(174, shapes)


def drawn(card: int) -> Strip:
    face = Group((art.solo_card(card, words.solo_title(card)),), _MIDDLE + 52, 60, 0.88)
    return Strip(122, [Group((art.solo_back(),), _MIDDLE - 52, 60, 0.88), face])


def _card(face: Face | None, box: Box) -> list[Shape]:
    if face is None:
        return [Rect(*box, 8, stroke=_LABEL + "88", line_width=1.5, dash=(4, 5))]
    x, y = box.centre
    signs = [art.piece_art(SHIP, "player")] if face.ships else []
    signs += [art.points_sign(face.points)] if face.points else []
    sign = art.bunting() if face.festival else art.seedling()
    return [
        Rect(*box, 8, fill="#ffdfe8" if face.festival else art.CREAM),
        Group((sign,), x, y - 14 if signs else y, 1 if signs else 1.3),
        *(
            Group((small,), x + 30 * index - 15 * (len(signs) - 1), y + 14, 0.9)
            for index, small in enumerate(signs)
        ),
    ]


def orders(botbot: Botbot, placed: Sequence[Placement | None] = ()) -> Strip:
    """Both rows of orders, era by era, with a ring round each piece just `placed`."""
    left = _MIDDLE - 61 * botbot.era

    def centre(order: int) -> float:
        return left + 122 * (order // 2) + 32 + 58 * (order % 2)

    shapes: list[Shape] = [
        _label(centre(orders_of_era(era)[0]) + 29, 9, _("Era {era}").format(era=words.roman(era)))
        for era in range(1, botbot.era + 1)
    ]
    for line, piece in enumerate(PIECES):
        y = 54.0 + 72 * line
        for index, order in enumerate(botbot.orders(piece)):
            shapes.append(Group((art.order_card(piece, order),), centre(index), y))
    for placement in filter(None, placed):
        order = botbot.orders(placement.piece)[placement.order]
        y = (54 if placement.piece == BARREL else 126) + art.slot_offset(order, placement.slot)
        shapes.append(_ring(Box.around(centre(placement.order), y, 52, 28)))
    return Strip(164, shapes)


def solo_cards(face_up: Sequence[int], label: str = "") -> Strip:
    """The cards that lie face up, in the order drawn, and backs for the others."""
    arts = [_small_solo_card(card) for card in face_up]
    arts += [Group((art.solo_back(),), scale=0.5)] * (len(SOLO_CARDS) - len(face_up))
    top = 20 if label else 0
    shapes: list[Shape] = [_label(_MIDDLE, 9, label, 340)] if label else []
    shapes += [Group((card,), 34 + 52 * index, top + 36) for index, card in enumerate(arts)]
    return Strip(top + 72, shapes)


def _small_solo_card(card: int) -> Group:
    paper = Rect(-23, -32, 46, 64, 6, fill=art.CREAM, stroke=art.GLOW)
    number = Text(0, -19, str(card), 16, art.SOIL, bold=True)
    return Group((paper, number, Group((art.solo_sign(card),), 0, 10, 0.62)))


def figures(items: Sequence[tuple[str, object]]) -> Strip:
    """Labelled figures side by side."""
    width = (NARROW_WIDTH - 2 * _PAD) / len(items)
    shapes: list[Shape] = []
    for index, (name, figure) in enumerate(items):
        x = _PAD + (index + 0.5) * width
        shapes += [
            Rect(x - width / 2 + 2, 3, width - 4, 52, 8, fill="#0f332b"),
            fitted(x, 21, str(figure), width - 12, 20, art.SUN, bold=True),
            _label(x, 43, name, width - 8),
        ]
    return Strip(58, shapes)


def _label(x: float, y: float, text: str, width: float = 116) -> Text:
    return fitted(x, y, text, width, 13, _LABEL, bold=True)


def _ring(box: Box) -> Rect:
    return Rect(*box.inset(-1.5), 9, stroke=art.BERRY, line_width=4)
