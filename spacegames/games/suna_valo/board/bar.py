"""The bar at the bottom: what to do now, or the chosen thing in words, and the buttons."""

from collections import Counter
from typing import NamedTuple

from spacegames.core.i18n import N_, _, ngettext, pgettext
from spacegames.core.state import Action
from spacegames.drawing.guide import draw_prompt
from spacegames.drawing.kit import Style, band, grid
from spacegames.drawing.scene import Box, Intent
from spacegames.drawing.shapes import Rect
from spacegames.drawing.text import LINE_HEIGHT, paragraph, wrap
from spacegames.games.suna_valo.board import (
    cards,
    first_round,
    narration,
    pricing,
    prompts,
    standings,
)
from spacegames.games.suna_valo.board.art import CREAM, FOREST, SUN
from spacegames.games.suna_valo.board.inspection import price_words, sentences, unbroken
from spacegames.games.suna_valo.board.layout import TRADE
from spacegames.games.suna_valo.board.signs import Sign, Signs
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.board.taps import Focus, Move
from spacegames.games.suna_valo.rules import card_effects, tasks, words
from spacegames.games.suna_valo.rules.goods import GOODS, RESOURCES, SCARCITY
from spacegames.games.suna_valo.rules.notation import CELEBRATE, PLACE_UP, SKIP
from spacegames.games.suna_valo.rules.state import SunaValoState

_BUTTONS, _LEAD, _PICTURE, _NEWS = 44, 24, 70, 48
#: Room for the guide's arrow, between its words and the buttons.
_ARROW = 17
_SMALLEST_TYPE = 12.5
_VERBS = {
    "buy": N_("Buy"),
    "refill": N_("Move to your display"),
    "activate": N_("Activate"),
    "salvage": N_("Salvage"),
    "tile": N_("Take this tile"),
    "step": N_("Take a step"),
    "barter": N_("Barter"),
    **dict.fromkeys(
        (card_effects.BARREL, card_effects.SHIP, card_effects.CRATE), N_("Fulfil this order")
    ),
}


class Button(NamedTuple):
    key: str
    label: str
    intent: Intent
    style: Style = "plain"
    hotkeys: tuple[str, ...] = ()
    #: In place of the label.
    picture: str = ""
    caption: str = ""
    price: Signs = ()


def draw(sketch: FarmSketch) -> None:
    state, refusal, is_guided = sketch.state, sketch.ui.refusal, first_round.is_on(sketch)
    rows = [row for row in (_whole_price(sketch), _buttons(sketch)) if row]
    lead, detail = ("", refusal.explanation) if refusal else prompts.message(sketch)
    least = sketch.layout.bar
    if _has_news(sketch) and not sketch.layout.report:
        least = band(least, _NEWS + 2, least.height - _NEWS - 2)
        detail = "" if state.task == tasks.BUY else detail
    if is_guided:
        lead, detail = "", first_round.prompt(sketch).text
    shown = unbroken(detail)
    # Beside words about something else, the card in hand would pass for their subject.
    held = None if refusal or (sketch.explanation and not sketch.move) else state.in_hand
    indent = _PICTURE * bool(held)
    below = (_BUTTONS + 2) * len(rows) + _ARROW * bool(is_guided and rows)
    width = least.width - (_PICTURE if refusal else indent) - 20
    box = _grown(least, shown, width, below + _LEAD * bool(lead), is_guided)
    _make_room(sketch, box)
    sketch.draw(Rect(*box, 14, fill=FOREST))
    x, y, width, height = box.inset(5)
    inside = Box(x + indent, y, width - indent, height)
    above = band(inside, 0, height - below)
    if held:
        sketch.draw(cards.upright(held, Box.around(x + 33, y + height / 2, 60, 84)))
    for number, row in enumerate(reversed(rows), start=1):
        line = band(inside, height + 2 - number * (_BUTTONS + 2), _BUTTONS)
        for button, cell in zip(row, grid(line, len(row), gap=5), strict=True):
            sketch.press(cell, *button)
    sketch.read_out(prompts.message(sketch)[1] if is_guided else detail)
    if refusal:
        sketch.refusal(above, refusal, size=14)
    elif is_guided:
        if not state.round:
            first_round.draw_goal(sketch, box)
        prompt = first_round.prompt(sketch)._replace(text=shown)
        draw_prompt(sketch, prompt, above, skip=sketch.layout.clock, size=15)
    else:
        _text(sketch, above, lead, shown)


def _make_room(sketch: FarmSketch, bar: Box) -> None:
    """Botbot's turn has its own place, unless the bar needs that. Then news rides on the bar."""
    layout, riding = sketch.layout, band(bar, -_NEWS - 2, _NEWS)
    place = layout.report
    if place and (not layout.narrow or place.y + place.height <= bar.y):
        standings.report(sketch, place)
    elif _has_news(sketch) and bar.x < layout.farm.centre[0]:
        sketch.cover(bar, bar.y - riding.y)
        standings.report(sketch, riding)
        return
    sketch.cover(bar)


def _has_news(sketch: FarmSketch) -> bool:
    """Botbot's turn is news until you have bought, but never hides a farm card to be chosen."""
    state, ui = sketch.state, sketch.ui
    if not sketch.has_farm or sketch.explanation or ui.hint or ui.refusal:
        return False
    if not state.round:
        return bool(narration.income_news(ui))
    is_at_market = state.task in (tasks.BUY, tasks.REFILL, tasks.PRICE, tasks.FESTIVAL)
    return bool(state.botbot_move) and tasks.BUY in state.pending and is_at_market


def _grown(bar: Box, text: str, width: float, reserved: float, is_bold: bool) -> Box:
    """A long text makes the bar taller rather than its type smaller."""
    size = _SMALLEST_TYPE + is_bold
    lines = len(wrap(text, width - 6 * is_bold, size, is_bold)) * bool(text)
    height = max(bar.height, lines * size * LINE_HEIGHT + reserved + 11 + 6 * is_bold)
    return Box(bar.x, bar.y + bar.height - height, bar.width, height)


def _text(sketch: FarmSketch, box: Box, lead: str, detail: str) -> None:
    x, width = box.centre[0], box.width - 10
    top = box.height if not detail else _LEAD * bool(lead)
    rest = min(box.height - top, len(wrap(detail, width, 14)) * 14 * LINE_HEIGHT) * bool(detail)
    y = box.y + (box.height - top - rest) / 2
    if lead:
        sketch.draw(paragraph(x, y + top / 2, lead, width, top, 17, SUN, bold=True))
    if detail:
        sketch.draw(paragraph(x, y + top + rest / 2, detail, width, rest, 14, CREAM))


def _buttons(sketch: FarmSketch) -> list[Button]:
    state, move = sketch.state, sketch.move
    back = Button("back", _("Cancel") if move else _("Close"), sketch.choosing(None))
    if move:
        style: Style = "primary" if move.is_legal else "off"
        confirm = Button("confirm", _verb(sketch, move), Intent(move.actions), style, ("y", "j"))
        return [*([] if state.task == tasks.PLACE else [back]), *_flip(sketch), confirm]
    if state.is_over and sketch.ui.names:
        return [Button("result", _("Show the result"), Intent(), "primary")]
    if sketch.explanation and not sketch.paying_with:
        return [back]
    if not sketch.is_active:
        return []
    if state.task == tasks.PRICE:
        return _tokens(state, "price", (*GOODS, SCARCITY))
    if state.task == tasks.REFILL:
        return [_refill(state, action, sketch.paying_with) for action in state.legal_actions()]
    if state.task == card_effects.ANY:
        return _tokens(state, "gain", RESOURCES)
    if state.task == card_effects.GEAR:
        steps = enumerate(state.game.notation.steps)
        return [_playing(state, step, words.track_name(n), str(n + 1)) for n, step in steps]
    if state.task == tasks.FESTIVAL:
        skip = _playing(state, SKIP, pgettext("effect", "Skip"), "s")
        return [skip, _playing(state, CELEBRATE, _("Join in"), "y", "j")._replace(style="primary")]
    if state.deliveries():
        is_there = sketch.tab == TRADE
        label, focus = (_("Done"), None) if is_there else (_("Trade"), Focus(TRADE))
        return [
            Button("trade", label, Intent(focus=focus)),
            _playing(state, SKIP, pgettext("effect", "Skip"), "s"),
        ]
    return []


def _whole_price(sketch: FarmSketch) -> list[Button]:
    is_reading = sketch.explanation and not sketch.paying_with
    if not sketch.is_active or sketch.state.task != tasks.PRICE or is_reading:
        return []
    proposal = pricing.proposal(sketch.state, None, sketch.paying_with)
    count = sum(map(bool, proposal.added))
    caption = ngettext("Take this price", "Price all {n} cards", count).format(n=count)
    caption = _("Price both cards") if count == 2 else caption
    label = sentences(f"{caption}.", price_words(proposal.tokens))
    button = Button("price:all", label, Intent(proposal.actions), "primary", ("y", "j"))
    return [button._replace(caption=caption, price=_signs(proposal))]


def _refill(state: SunaValoState, action: Action, rather: str) -> Button:
    """Moves a card and pays its whole price."""
    number, proposal = int(action.split()[-1]), pricing.proposal(state, action, rather)
    card = state.village[number - 1]
    label = sentences(narration.advice(state, action), price_words(proposal.tokens))
    button = Button(f"move:{number}", label, Intent(proposal.actions), "primary")
    return button._replace(caption=words.title_of(card) if card else "", price=_signs(proposal))


def _signs(proposal: pricing.Proposal) -> Signs:
    return tuple(Sign(token, str(count)) for token, count in Counter(proposal.tokens).items())


def _playing(state: SunaValoState, action: Action, label: str, *hotkeys: str) -> Button:
    style: Style = "plain" if action in state.legal_actions() else "off"
    return Button(action.replace(" ", ":"), label, Intent((action,)), style, hotkeys)


def _tokens(state: SunaValoState, verb: str, names: tuple[str, ...]) -> list[Button]:
    return [
        _playing(state, action, narration.advice(state, action), str(number))._replace(picture=name)
        for number, name in enumerate(names, start=1)
        if (action := f"{verb} {name}")
    ]


def _verb(sketch: FarmSketch, move: Move) -> str:
    if sketch.placing and sketch.state.task == tasks.PLACE:
        return _("Place face up") if sketch.placing == PLACE_UP else _("Place face down")
    if sketch.placing:
        return (
            _("Buy and place face up")
            if sketch.placing == PLACE_UP
            else _("Buy and place face down")
        )
    return _(_VERBS[move.action.split()[0]])


def _flip(sketch: FarmSketch) -> list[Button]:
    card = sketch.card_to_place
    if card is None or card.column is None or PLACE_UP not in sketch.placings:
        return []
    is_up = sketch.placing == PLACE_UP
    other = sketch.state.game.notation.place_down[card.column] if is_up else PLACE_UP
    intent = sketch.choosing(sketch.focus.picked, other)
    return [Button("flip", _("Turn over"), intent, hotkeys=("f",))]
