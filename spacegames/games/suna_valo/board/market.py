"""The six cards for sale: the village's three, and the three in your display."""

from functools import lru_cache

from spacegames.core.i18n import _
from spacegames.drawing.kit import grid
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Shape
from spacegames.drawing.text import fitted
from spacegames.games.botbot.rules.cards import DISPLAY, PLACES, SLOTS, VILLAGE, Place
from spacegames.games.suna_valo.board import cards, inspection, pricing
from spacegames.games.suna_valo.board.art import (
    CHOSEN,
    CREAM,
    MOSS,
    SHADOW,
    SOIL,
    WHITE,
    WOOD,
    icon,
)
from spacegames.games.suna_valo.board.signs import Sign, cost_signs, row_of
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.tableau import NO_PRICES, Price

_AWNINGS = {VILLAGE: "#c4573a", DISPLAY: MOSS}


def draw(sketch: FarmSketch) -> None:
    layout = sketch.layout
    sketch.draw(
        _stand(VILLAGE, layout.stand(VILLAGE), _("Village")),
        _stand(DISPLAY, layout.stand(DISPLAY), _("Your display")),
    )
    is_pricing = sketch.is_active and sketch.state.task == tasks.PRICE
    rather = sketch.paying_with
    proposed = pricing.proposal(sketch.state, None, rather).added if is_pricing else NO_PRICES
    for place in PLACES:
        for slot in range(SLOTS):
            _slot(sketch, place, slot, proposed[slot])


@lru_cache(maxsize=16)
def _stand(place: Place, box: Box, title: str) -> Group:
    x, y, width, _height = box
    fringe = f"M{x} {y + 15}" + f"a{width / 28} 5 0 0 0 {width / 14} 0" * 14 + "Z"
    return Group((
        Rect(*box, 10, fill="#ffffff66"),
        Path(f"M{x} {y + 15.5}v-6.5q0-9 9-9h{width - 18}q9 0 9 9v6.5Z", fill=_AWNINGS[place]),
        Path(fringe, fill=_AWNINGS[place]),
        icon("village" if place == VILLAGE else "farm", x + 16, y + 8, 16),
        fitted(x + width / 2, y + 9, title, width - 60, 13, CREAM, bold=True),
    ))  # fmt: skip


def _slot(sketch: FarmSketch, place: Place, slot: int, proposed: Price) -> None:
    state, layout = sketch.state, sketch.layout
    card = (state.village if place == VILLAGE else state.display)[slot]
    box, tag = layout.card(place, slot), layout.price(place, slot)
    if card is None:
        sketch.draw(cards.gap(box, WOOD))
        return
    key = f"{place}:{slot + 1}"
    sketch.draw(cards.upright(card, box))
    if place == VILLAGE:
        # Prices do not matter while a card is chosen for free.
        have = None if state.task == tasks.REFILL else state.goods
        signs = cost_signs(state.village_price(slot), have) or (Sign("", "0"),)
        plate = Rect(*tag, 7, fill=WHITE, stroke=SHADOW)
        faded = 0.45 if have is None else 1
        sketch.draw(Group((plate, row_of(signs, tag.inset(1.5), 21)), opacity=faded))
    else:
        is_due = state.task == tasks.PRICE and state.slot_to_price() == slot
        sketch.draw(_basket(state.prices[slot], proposed, state.era, tag, is_due))
        if is_due:
            sketch.ring(box, CHOSEN)
    sketch.thing(
        key,
        Box(box.x, box.y, box.width, tag.y + tag.height - box.y),
        inspection.market_words(state, place, slot),
        hotkeys=(str(PLACES.index(place) * SLOTS + slot + 1),) * (key in sketch.moves),
        drags=cards.piece_key(card) if state.task == tasks.BUY and key in sketch.moves else None,
        ring=box,
    )


@lru_cache(maxsize=64)
def _basket(price: Price, proposed: Price, size: int, box: Box, is_due: bool) -> Group:
    """The goods on a display card, and the places that still lack one, with a pale proposal."""
    shapes: list[Shape] = [Rect(*box, 7, fill="#f1d9a6", stroke=WOOD)]
    row = Box.around(*box.centre, min(box.width - 2, size * 23), box.height)
    for index, cell in enumerate(grid(row, size, gap=0)):
        if index < len(price):
            shapes.append(icon(price[index], *cell.centre, min(21, cell.width)))
        else:
            is_next = is_due and index == len(price)
            fill, edge = (CHOSEN, SOIL) if is_next else (None, WOOD)
            shapes.append(Circle(*cell.centre, 7.5, fill=fill, stroke=edge, line_width=1 + is_next))
            if proposed:
                shapes.append(icon(proposed[index - len(price)], *cell.centre, 15, 0.55))
    return Group(tuple(shapes))
