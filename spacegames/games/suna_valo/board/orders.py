"""Public and ship orders, and your pieces with the upgrades beneath them."""

from functools import lru_cache

from spacegames.core.i18n import N_, _
from spacegames.drawing.kit import band, grid
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Group, Rect, Shape, Text, mix
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board.art import ORDER_COLOURS, Owner, piece_art
from spacegames.games.botbot.board.words import roman
from spacegames.games.botbot.rules.orders import ERAS, ORDERS_PER_ERA, PIECES, Order, Piece, era_of
from spacegames.games.suna_valo.board import cards, inspection
from spacegames.games.suna_valo.board.art import CREAM, FERN, MOSS, SOIL, WHITE, icon
from spacegames.games.suna_valo.board.layout import ORDERS, Layout
from spacegames.games.suna_valo.board.signs import (
    Sign,
    cost_signs,
    effect_signs,
    power_signs,
    row_of,
)
from spacegames.games.suna_valo.board.sketch import MOST_NEAREST, FarmSketch
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.card_effects import BARREL, CRATE, SHIP
from spacegames.games.suna_valo.rules.components import OrderCard, Perk
from spacegames.games.suna_valo.rules.goods import Goods, covers, lacking
from spacegames.games.suna_valo.rules.tableau import OpenOrder

_HEADINGS = {BARREL: N_("Public orders"), SHIP: N_("Ship orders"), CRATE: N_("Your crates")}
_SHELF = 35


def _section(layout: Layout, index: int) -> Box:
    page = layout.page
    height = (page.height - _SHELF) / len(PIECES)
    return band(page, index * height, height - 6)


def order_box(layout: Layout, piece: Piece, index: int, eras: int = ERAS) -> Box:
    section = _section(layout, PIECES.index(piece))
    below = band(section, _SHELF + 4, section.height - _SHELF - 4)
    return grid(below, ORDERS_PER_ERA, eras, gap=4)[index]


def draw(sketch: FarmSketch) -> None:
    state = sketch.state
    eras = max(2, state.era) if sketch.layout.is_cramped else ERAS
    for number, piece in enumerate(PIECES):
        _shelf(sketch, piece, band(_section(sketch.layout, number), 0, _SHELF))
        laid = state.public_orders if piece == BARREL else state.ship_orders
        shown = state.botbot.orders(piece)
        for index in range(eras * ORDERS_PER_ERA):
            box = order_box(sketch.layout, piece, index, eras)
            if index >= len(shown):
                sketch.draw(cards.gap(box, FERN, _("Era {era}").format(era=roman(era_of(index)))))
                continue
            card, order = laid[index], shown[index]
            have = state.goods if state.botbot.player_may_place(piece, index) else None
            sketch.draw(_order(piece, card, words.title_of(card), order, have, box))
            sketch.thing(f"{piece}:{index + 1}", box, inspection.order_words(card, order))
    _shelf(sketch, CRATE, band(_section(sketch.layout, len(PIECES)), 0, _SHELF))


def draw_nearest(sketch: FarmSketch) -> None:
    """Beside your goods: the orders that they pay for, and then those that lack least."""
    state, strip = sketch.state, sketch.layout.orders
    if strip is None or (not sketch.has_farm and sketch.layout.panel.contains(*strip.centre)):
        return

    def is_playable(order: OpenOrder) -> bool:
        move = sketch.moves.get(f"{order.piece}:{order.number}")
        return bool(move and move.is_legal)

    def lack(order: OpenOrder) -> int:
        return sum(lacking(state.goods, order.card.needs))

    orders = [order for piece in PIECES for order in state.open_orders(piece)]
    orders.sort(key=lambda order: (not is_playable(order), lack(order), -order.points))
    ready = sum(is_playable(order) or not lack(order) for order in orders)
    cells = grid(strip, MOST_NEAREST if ready >= MOST_NEAREST else MOST_NEAREST - 1, gap=4)
    for order, box in zip(orders, cells, strict=False):
        piece: Piece = BARREL if order.piece == BARREL else SHIP
        sketch.draw(_chip(piece, order, state.goods, box))
        if sketch.tab != ORDERS:
            laid = state.botbot.orders(piece)[order.number - 1]
            sketch.thing(f"{piece}:{order.number}", box, inspection.order_words(order.card, laid))


@lru_cache(maxsize=64)
def _chip(piece: Piece, order: OpenOrder, have: Goods, box: Box) -> Group:
    x, y, width, height = box
    needs = order.card.needs
    shapes: list[Shape] = [
        Rect(*box, 8, fill=ORDER_COLOURS[piece], stroke=MOSS),
        icon(piece, x + 12, y + height * 0.3, 17),
        row_of(
            (Sign("points", str(order.points)),), Box(x + 1, y + height / 2, 25, height / 2 - 1)
        ),
        row_of(cost_signs(needs, have), Box(x + 27, y + 1, width - 30, height - 2), 21),
    ]
    if covers(have, needs):
        shapes.append(icon("tick", x + width - 5, y + 5, 15))
    return Group(tuple(shapes))


@lru_cache(maxsize=128)
def _order(
    piece: Piece, card: OrderCard, title: str, order: Order, have: Goods | None, box: Box
) -> Group:
    """`have` is None once the order is closed to you."""
    paper, (x, y, width, height) = ORDER_COLOURS[piece], box
    reward = effect_signs(card.reward)
    room, low = width - 46, 18 if height > 40 else 14
    title_room = room - 6 - 26 * bool(reward)
    asked: list[Shape] = [
        fitted(x + 5, y + low / 2 + 1, title, title_room, 11, SOIL, bold=True, align="left"),
        row_of(cost_signs(card.needs, have), Box(x + 3, y + low, room - 2, height - low - 2), 21),
    ]
    if reward:
        asked.append(row_of((Sign("", "+"), *reward), Box(x + room - 26, y + 2, 27, low - 2)))
    shapes: list[Shape] = [
        Rect(*box, 7, fill=paper),
        Group(tuple(asked), opacity=1 if have else 0.4),
    ]
    slots = grid(Box(x + width - 43, y + 2, 41, height - 4), 1, len(order.values), gap=1.5)
    for slot, (value, cell) in enumerate(zip(order.values, slots, strict=True)):
        middle, is_taken = cell.centre[1], slot in (order.botbot, order.player)
        owner: Owner = "player" if slot == order.player else "botbot"
        shapes += [
            Rect(*cell, 5, fill=mix(paper, WHITE, 0.65)),
            Text(cell.x + 10, middle, str(value), 14, SOIL, bold=True),
            Group((piece_art(piece, owner),), cell.x + 30, middle, 0.7, opacity=is_taken or 0.12),
        ]
    return Group(tuple(shapes))


def _shelf(sketch: FarmSketch, piece: str, box: Box) -> None:
    upgrades, placed = sketch.kit.upgrades[piece], sketch.state.placed(piece)
    title = _(_HEADINGS[piece])
    sketch.write(Box(box.x + 1, box.centre[1] - 16, 70, 32), title, 12, CREAM, bold=True, left=True)
    cells = grid(Box(box.x + 73, box.y, box.width - 73, box.height), len(upgrades), gap=3)
    for index, (upgrade, cell) in enumerate(zip(upgrades, cells, strict=True)):
        sketch.draw(_upgrade(piece, upgrade, cell, index < placed))
        told = inspection.upgrade_words(sketch.state, piece, index)
        sketch.thing(f"upgrade:{piece}:{index + 1}", cell, told)


@lru_cache(maxsize=128)
def _upgrade(piece: str, upgrade: Perk, box: Box, is_yours: bool) -> Group:
    signs = power_signs(upgrade)
    if is_yours:
        return Group((Rect(*box, 6, fill=CREAM), row_of(signs, box.inset(2), 20)))
    beneath = Box(box.x + 2, box.y + 15, box.width - 4, box.height - 16)
    return Group((
        Rect(*box, 6, fill=MOSS),
        icon(piece, box.centre[0], box.y + 8, 17),
        Group((row_of(signs, beneath, 16, CREAM),), opacity=0.8),
    ))  # fmt: skip
