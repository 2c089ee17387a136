"""The play area: solo card, village, display and orders."""

from functools import cache

from spacegames.core.i18n import _
from spacegames.drawing.kit import columns, rows
from spacegames.drawing.parts import badge
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Text, with_alpha
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board import art, narration, taps, words
from spacegames.games.botbot.board.art import (
    BERRY,
    CREAM,
    FERN,
    GLOW,
    ORDER_SIZE,
    PALE,
    SOLO_SIZE,
    SUN,
)
from spacegames.games.botbot.board.sketch import CompanionSketch
from spacegames.games.botbot.rules.automaton import Turn
from spacegames.games.botbot.rules.cards import (
    FESTIVAL_CARD,
    FESTIVAL_SEARCH,
    PLACES,
    SLOTS,
    VILLAGE,
    Spot,
)
from spacegames.games.botbot.rules.orders import (
    ERAS,
    ORDERS_PER_ERA,
    PIECES,
    Piece,
    Placement,
    era_of,
)

SOLO_KEY = "solo-card"


def draw_solo_card(sketch: CompanionSketch) -> None:
    latest = sketch.state.latest if sketch.state.phase != "draw" else None
    face = art.solo_card(latest.card, words.solo_title(latest.card)) if latest else art.solo_back()
    x, y, scale = sketch.layout.solo_card
    sketch.draw(Group((face,), x, y, scale, key=SOLO_KEY))
    # A tap on the big card is a natural way to draw, and harmless at other times.
    if (draw := next((hit for hit in sketch.hits if hit.key == "draw"), None)) is not None:
        box = Box.around(x, y, SOLO_SIZE[0] * scale, SOLO_SIZE[1] * scale)
        sketch.hits.append(Hit("deck", draw.label, box, draw.intent, quiet=True))


def draw_market(sketch: CompanionSketch) -> None:
    for place, box in zip(PLACES, rows(sketch.layout.market, 2, 3), strict=True):
        slots = sketch.caption(box, _("Village") if place == VILLAGE else _("Your display"))
        for slot, card in enumerate(columns(slots, SLOTS)):
            _draw_card(sketch, Spot(place, slot), card)


def _draw_card(sketch: CompanionSketch, spot: Spot, box: Box) -> None:
    state, scale = sketch.state, box.height / 44
    turn = state.latest if state.phase in ("question", "player") else None
    searching = state.phase == "question" and turn is not None and turn.card == FESTIVAL_CARD
    found = sketch.focus("festival") if searching else None
    marked = turn is not None and spot == (found or turn.spot)
    sign = art.cottage() if spot.place == VILLAGE else art.seedling()
    if turn and marked and state.phase == "player":
        sketch.draw(Rect(*box, 8, fill=BERRY, stroke=CREAM, line_width=2.5), _fate(turn, box))
        return
    if marked or searching:
        sketch.draw(Rect(*box, 8, fill=CREAM, stroke=SUN if marked else None, line_width=4))
        sketch.draw(Group((art.bunting() if spot == found else sign,), *box.centre, scale))
    else:
        sketch.draw(Rect(*box, 8, fill=FERN), Group((sign,), *box.centre, scale, opacity=0.4))
    if searching:
        number = str(FESTIVAL_SEARCH.index(spot) + 1)
        sketch.draw(badge(box.x + 13, box.y + 13, number, radius=10))
        label = _("The festival is {card}").format(card=narration.card_name(spot))
        key = f"{spot.place}-{spot.slot + 1}"
        sketch.hits.append(Hit(key, label, box, Intent(focus=("festival", spot))))
    elif marked:
        sketch.draw(badge(box.x + box.width - 14, box.y + 14, "?", radius=10))


def _fate(turn: Turn, box: Box) -> Group:
    """Where the card goes: to Botbot or to the box."""
    x, y = box.centre
    scale = box.height / 44
    sign = Group((art.botbot_face(),), scale=0.4) if turn.kept else _carton()
    text = _("to Botbot") if turn.kept else _("to the box")
    label = fitted(
        x, y + 13 * scale, text, box.width - 6, max(11, 11.5 * scale**0.6), "#ffffff", bold=True
    )
    return Group((Group((sign,), x, y - 7 * scale, scale), label))


@cache
def _carton() -> Group:
    return Group((
        Path("M-10-1V9H10V-1M-10-1L-15-5M10-1L15-5", stroke="#ffffff", line_width=2),
        Path("M0-10V3M-4-1L0 3L4-1", stroke="#ffffff", line_width=2.2),
    ))  # fmt: skip


def draw_orders(sketch: CompanionSketch) -> None:
    for era, box in enumerate(columns(sketch.layout.orders, ERAS, 8), start=1):
        present = era == sketch.state.botbot.era
        name = _("Era {era}").format(era=words.roman(era))
        ink = SUN if present else PALE
        sketch.draw(Text(box.centre[0], box.y + 7, name, sketch.type - 2.5, ink, bold=present))
        cards = Box(box.x, box.y + sketch.type + 1, box.width, box.height - sketch.type - 1)
        for piece, row in zip(PIECES, rows(cards, 2, 4), strict=True):
            for side, card in enumerate(columns(row, ORDERS_PER_ERA, 3)):
                _draw_order(sketch, piece, (era - 1) * ORDERS_PER_ERA + side, card)


def _draw_losses(sketch: CompanionSketch, piece: Piece, index: int, box: Box, scale: float) -> None:
    """The slot that moves the gap between the two scores most stands out."""
    losses = sketch.extras.losses_in(sketch.state) if sketch.extras else {}
    best = max(losses, key=lambda slot: slot.points + losses[slot], default=None)
    order, (x, y) = sketch.state.botbot.orders(piece)[index], box.centre
    for slot, loss in losses.items():
        if slot[:2] == (piece, index):
            paper, ink = (art.SLATE, GLOW) if slot == best else ("#ffffff", "#a8264e")
            text = fitted(0, 0, narration.signed(-loss), 23, 13, ink, bold=True)
            middle = y + art.slot_offset(order, slot.slot) * scale
            tag = (Rect(-13, -11, 26, 22, 7, fill=paper), text)
            sketch.draw(Group(tag, x + 11 * scale, middle, scale))


def _draw_order(sketch: CompanionSketch, piece: Piece, index: int, box: Box) -> None:
    state, botbot = sketch.state, sketch.state.botbot
    (x, y), scale = box.centre, min(box.width / ORDER_SIZE[0], (box.height + 2) / ORDER_SIZE[1])
    if era_of(index) > botbot.era:
        sketch.draw(
            Rect(*box.inset(1), 8, stroke=with_alpha(PALE, 0.35), dash=(4, 4)),
            Group((art.piece_art(piece, "botbot"),), x, y, scale, opacity=0.3),
        )
        return
    order = botbot.orders(piece)[index]
    card = art.order_card(piece, order, with_pieces=False)
    sketch.draw(Group((card,), x, y, scale, opacity=1 if index in botbot.open_range else 0.55))
    _draw_losses(sketch, piece, index, box, scale)
    fresh = any(new[:2] == (piece, index) for new in _fresh_placements(sketch))
    if fresh or sketch.focus("piece") == (piece, index):
        sketch.draw(Rect(*box.inset(-1), 9, stroke=BERRY if fresh else SUN, line_width=4))
    holders: tuple[tuple[art.Owner, int | None], ...] = (
        ("botbot", order.botbot),
        ("player", order.player),
    )
    for owner, slot in holders:
        key, figure = f"{owner}-{piece}-{index}", (art.piece_art(piece, owner),)
        if slot is not None:
            spot = (x + 12 * scale, y + art.slot_offset(order, slot) * scale)
            if fresh and owner == "botbot":
                sketch.draw(Circle(*spot, 16 * scale, fill=BERRY))
            sketch.pieces.append(Group(figure, *spot, 0.95 * scale, key=key))
        elif owner == "botbot":
            # An unplaced piece waits behind Botbot's face, so that it glides out from there.
            sketch.draw(Group(figure, *sketch.layout.face.centre, 0.5, key=key))
    if state.phase == "player":
        sketch.hits.append(taps.order_hit(state, piece, index, box))


def _fresh_placements(sketch: CompanionSketch) -> tuple[Placement, ...]:
    state = sketch.state
    if state.phase == "player" and state.latest and state.latest.placement:
        return (state.latest.placement,)
    return state.income if state.phase == "income" else ()
