"""The free actions: conversions, and the barter market."""

from functools import lru_cache

from spacegames.core.i18n import _
from spacegames.drawing.kit import band, grid
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Group, Rect, Shape
from spacegames.games.suna_valo.board import inspection, taps
from spacegames.games.suna_valo.board.art import CREAM, GO, WHITE, icon
from spacegames.games.suna_valo.board.signs import ARROW, Sign, cost_signs, effect_signs, row_of
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.components import NO_RATE, Stall
from spacegames.games.suna_valo.rules.goods import GOODS, RESOURCES, Goods

_AWNINGS = ("#d9694a", "#2f9fc4", "#e0a020", "#4c9a3d", "#c2549b", "#7a62c9")


def draw(sketch: FarmSketch) -> None:
    page, state = sketch.layout.page, sketch.state
    sketch.heading(band(page, 0, 22), _("Convert: pay …"))
    for index, box in enumerate(grid(band(page, 25, 50), len(GOODS), gap=7)):
        _payment(sketch, index, box)
    sketch.heading(band(page, 81, 22), _("… and get 1 resource"))
    for resource, box in zip(RESOURCES, grid(band(page, 106, 50), len(GOODS), gap=7), strict=False):
        _product(sketch, resource, box)
    heading = band(page, 170, 24)
    sketch.heading(heading, _("Barter market"))
    for number in range(state.figures_left):
        sketch.draw(icon("figure", page.x + page.width - 12 - number * 19, heading.centre[1]))
    stalls = sketch.kit.stalls
    cells = grid(band(page, 199, page.height - 199), 2, max(2, (len(stalls) + 1) // 2), gap=8)
    for index, (stall, box) in enumerate(zip(stalls, cells, strict=False)):
        have = None if index in state.figures else state.goods
        sketch.draw(_stall(stall, _AWNINGS[index], have, box))
        sketch.thing(f"stall:{index + 1}", box, inspection.stall_words(state, index))


def _payment(sketch: FarmSketch, index: int, box: Box) -> None:
    state, good = sketch.state, GOODS[index]
    rate = state.powers.rates[index]
    if rate == NO_RATE:
        return
    key, is_short = f"pay:{good}", state.goods[index] < rate
    art = (Rect(*box, 8, fill=CREAM), row_of((Sign(good, str(rate)),), box.inset(4), 28))
    sketch.draw(Group(art, opacity=0.45 if is_short else 1))
    if sketch.is_active and key in map(taps.key_of, state.legal_actions()):
        sketch.ring(box, GO)
    told = _("Pay {goods}, then choose the resource that you get.")
    sketch.thing(key, box, told.format(goods=words.amount(good, rate)))


def _product(sketch: FarmSketch, resource: str, box: Box) -> None:
    kind, _colon, paid = (sketch.focus.picked or "").partition(":")
    action = f"convert {paid} {resource}"
    is_offered = sketch.is_active and kind == "pay" and paid != resource
    is_legal = is_offered and action in sketch.state.legal_actions()
    art = (Rect(*box, 8, fill=CREAM), icon(resource, *box.centre, 30))
    sketch.draw(Group(art, opacity=1 if is_legal else 0.45))
    if is_legal:
        sketch.ring(box, GO)
    if is_offered:
        if action == sketch.ui.hint:
            sketch.point_at(box)
        label = _("Take {name}.").format(name=words.amount(resource, 1))
        sketch.offer(Hit(f"get:{resource}", label, box, Intent((action,)), quiet=not is_legal))


@lru_cache(maxsize=64)
def _stall(stall: Stall, colour: str, have: Goods | None, box: Box) -> Group:
    """`have` is None once your figure stands there."""
    stripes = grid(band(box, -8, 26), 9, gap=0)
    shapes: list[Shape] = [Rect(*box, fill=CREAM)]
    shapes += [Rect(*s, 8, fill=WHITE if n % 2 else colour) for n, s in enumerate(stripes)]
    signs = (*cost_signs(stall.pay, have), ARROW, *effect_signs(stall.get))
    deal = row_of(signs, band(box, 18, box.height - 18).inset(5), 30)
    shapes.append(Group((deal,), opacity=1 if have else 0.3))
    if have is None:
        shapes.append(icon("figure", box.centre[0], box.centre[1] + 8, 42))
    return Group(tuple(shapes), clip=Rect(*box, 8))
