"""Farm cards and festivals: upright in the market, and tucked in on the farm."""

from functools import lru_cache

from spacegames.core.i18n import pgettext
from spacegames.drawing.kit import grid
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Shape, Text, mix, star
from spacegames.drawing.text import fitted, text_width
from spacegames.games.botbot.board.art import bunting, points_sign
from spacegames.games.suna_valo.board.art import (
    COLUMN_COLOURS,
    CREAM,
    FERN,
    FESTIVAL,
    SHADOW,
    SOIL,
    SUN,
    WHITE,
    column_sign,
    icon,
)
from spacegames.games.suna_valo.board.signs import ARROW, Sign, cost_signs, effect_signs, row_of
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.card_effects import GEAR
from spacegames.games.suna_valo.rules.components import Card
from spacegames.games.suna_valo.rules.goods import Goods

_ROOM_FOR_TITLE, _ROOMY, _TITLE_SIZE = 70, 100, 12


def piece_key(card: Card) -> str:
    """By this a card glides from place to place."""
    return f"piece:{card.id}"


def colour_of(card: Card) -> str:
    return FESTIVAL if card.column is None else COLUMN_COLOURS[card.column]


def upright(card: Card, box: Box, *, glides: bool = True) -> Group:
    title = words.title_of(card) if box.height >= _ROOM_FOR_TITLE else ""
    art = _upright(card, _title(title, box.width - 3) if title else None, box.width, box.height)
    return Group((art,), *box.centre, key=piece_key(card) if glides else None)


def _title(title: str, width: float) -> Group:
    """One or two close lines. A long word breaks before a last part that its language lists."""

    def widest(lines: list[str]) -> float:
        return max(text_width(line, _TITLE_SIZE, bold=True) for line in lines)

    lines = [title]
    if widest(lines) > width - 3:
        parts = pgettext("last parts of long card names", "house mill vatory").split()
        breaks = [[title[:at], title[at + 1 :]] for at, sign in enumerate(title) if sign == " "]
        breaks += [[title.removesuffix(p) + "-", p] for p in parts if title.endswith(p)]
        lines = min([lines, *breaks], key=widest)
    size = max(8, _TITLE_SIZE * min(1, 0.99 * width / widest(lines)))
    tops = (-size / 2, size / 2) if len(lines) > 1 else (0,)
    rows = zip(tops, lines, strict=True)
    return Group(tuple(fitted(0, y, line, width, size, SOIL, bold=True) for y, line in rows))


@lru_cache(maxsize=256)
def _upright(card: Card, title: Group | None, width: float, height: float) -> Group:
    colour, frame = colour_of(card), Box.around(0, 0, width, height)
    is_tight = bool(title) and height < _ROOMY
    tall = height * 0.5 - 23 if is_tight else min(36, height * 0.36)
    picture = Box(frame.x + 3, frame.y + 3, width - 6, tall)
    top = picture.y + picture.height
    shapes: list[Shape] = [
        Rect(frame.x, frame.y + 2.5, width, height, 8, fill=SHADOW),
        Rect(*frame, 8, fill=CREAM, stroke=mix(colour, SOIL, 0.2)),
        _picture(card, picture),
    ]
    if title:
        room = 26 if is_tight else 28
        shapes.append(Group((title,), 0, top + room / 2 + 0.5))
        top += room - 1
    body = Box(frame.x + 3, top + 2, width - 6, height / 2 - top - 5)
    effect = effect_signs(card.effect)
    extra = cost_signs(card.order.needs) if card.order else effect_signs(card.bonus)
    if extra:
        upper, lower = grid(body, 1, 2, gap=0)
        lead = (Sign("", "+"),) if card.festival else ()
        shapes += [Rect(*lower, 5, fill=mix(colour, WHITE, 0.78)), row_of(lead + extra, lower)]
        if card.order:
            effect += (ARROW, Sign("points", str(card.order.slots[0])))
        body = upper
    shapes.append(row_of(effect, body, 30))
    if card.points:
        shapes.append(Group((points_sign(card.points),), width / 2 - 11, frame.y + 11, 0.8))
    return Group(tuple(shapes))


def _picture(card: Card, box: Box) -> Group:
    colour, (x, y, width, height) = colour_of(card), box
    sky = mix(colour, WHITE, 0.8) if card.festival else colour
    # No two neighbours have quite the same hills.
    rise = height * (0.45 + sum(card.id.encode()) % 4 * 0.12)
    hills = f"M{x} {y + rise}q{width / 4} -9 {width / 2} 2t{width / 2} -3V{y + height}H{x}Z"
    sign = bunting() if card.column is None else column_sign(card.column)
    shapes = (
        Rect(*box, fill=mix(sky, WHITE, 0.14)),
        Circle(x + 7, y + 5, 10, fill="#ffffff40"),
        Path(hills, fill=mix(sky, SOIL, 0.1)),
        Group((sign,), *box.centre, height / 30),
    )
    return Group(shapes, clip=Rect(*box, 6))


@lru_cache(maxsize=256)
def tucked(
    card: Card, width: float, height: float, have: Goods | None, *, gears: bool, crated: bool
) -> Group:
    """Without `gears` they are faint: SUN-03. `have` marks what an open order still lacks."""
    frame = Box.around(0, 0, width, height)
    shadow = Rect(frame.x, frame.y + 2, width, height, 6, fill=SHADOW)
    effect = effect_signs(card.effect, faint="" if gears else GEAR)
    if card.column is None:
        middle = row_of(effect, frame.inset(4), ink=CREAM) if effect else None
        return Group((shadow, back(frame), middle) if middle else (shadow, back(frame)))
    colour = colour_of(card)
    shapes: list[Shape] = [shadow, Rect(*frame, 6, fill=CREAM, stroke=colour, line_width=1.5)]
    if card.order:
        upper, lower = grid(frame.inset(2), 1, 2, gap=0)
        worth = Sign("points", str(card.order.slots[0]))
        shapes += [row_of((*effect, ARROW, worth), upper)]
        shapes += [Rect(*lower, 4, fill=mix(colour, WHITE, 0.78))]
        needs = row_of(cost_signs(card.order.needs, have), lower.inset(0.5))
        shapes.append(icon("tick", *lower.centre, lower.height) if crated else needs)
    else:
        shapes.append(row_of(effect, frame.inset(3), 27))
    if card.points:
        shapes.append(Group((points_sign(card.points),), width / 2 - 7, frame.y + 7, 0.68))
    return Group(tuple(shapes))


def back(box: Box) -> Group:
    x, y = box.centre
    reach = min(box.width, box.height) * 0.3
    return Group((
        Rect(*box, 6, fill=FERN, stroke=CREAM, line_width=1.5),
        Path(star(x, y, reach, reach * 0.68, 10), fill=mix(FERN, SUN, 0.45)),
        Circle(x, y, reach * 0.48, fill=FERN),
    ))  # fmt: skip


def gap(box: Box, ink: str, text: str = "") -> Group:
    """Where a card could lie."""
    outline = Rect(*box, 7, stroke=ink, line_width=1.3, dash=(4, 4))
    return Group((outline, Text(*box.centre, text, 13, ink, bold=True)) if text else (outline,))
