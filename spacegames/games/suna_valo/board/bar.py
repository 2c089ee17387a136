"""The bar at the bottom: what to do now, or the chosen thing in words, and the buttons."""

from typing import NamedTuple

from spacegames.core.i18n import N_, _, pgettext
from spacegames.core.state import Action
from spacegames.drawing.kit import Style, band, grid
from spacegames.drawing.scene import Box, Intent
from spacegames.drawing.shapes import Rect
from spacegames.drawing.text import LINE_HEIGHT, paragraph, wrap
from spacegames.games.suna_valo.board import cards, narration, prompts, standings
from spacegames.games.suna_valo.board.art import CREAM, FOREST, SUN
from spacegames.games.suna_valo.board.inspection import unbroken
from spacegames.games.suna_valo.board.layout import TRADE
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.board.taps import Focus, Move
from spacegames.games.suna_valo.rules import card_effects, tasks, words
from spacegames.games.suna_valo.rules.goods import GOODS, RESOURCES, SCARCITY
from spacegames.games.suna_valo.rules.notation import CELEBRATE, PLACE_UP, SKIP
from spacegames.games.suna_valo.rules.state import SunaValoState

_BUTTONS, _LEAD, _PICTURE = 42, 24, 70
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


def draw(sketch: FarmSketch) -> None:
    buttons, refusal = _buttons(sketch), sketch.ui.refusal
    lead, detail = ("", refusal.explanation) if refusal else prompts.message(sketch)
    shown = unbroken(detail)
    has_picture = not refusal and (sketch.state.in_hand or prompts.reports_botbot(sketch))
    indent = _PICTURE * bool(has_picture)
    reserved = _BUTTONS * bool(buttons) + _LEAD * bool(lead)
    box = _grown(sketch.layout.bar, shown, _PICTURE if refusal else indent, reserved)
    sketch.draw(Rect(*box, 14, fill=FOREST))
    sketch.cover(box)
    x, y, width, height = box.inset(5)
    inside = Box(x + indent, y, width - indent, height)
    above = band(inside, 0, height - (_BUTTONS + 2) * bool(buttons))
    if refusal:
        sketch.refusal(above, refusal, size=14)
    else:
        _text(sketch, above, lead, shown)
    if has_picture:
        frame = Box.around(x + 33, y + height / 2, 60, 84)
        held, move = sketch.state.in_hand, sketch.state.botbot_move
        sketch.draw(
            cards.upright(held, frame)
            if held
            else standings.solo_face(move.turn.card if move else None, frame)
        )
    row = band(inside, height - _BUTTONS, _BUTTONS)
    for button, cell in zip(buttons, grid(row, len(buttons) or 1, gap=5), strict=False):
        sketch.press(cell, *button)
    sketch.read_out(detail)


def _grown(bar: Box, text: str, indent: float, reserved: float) -> Box:
    """A long text makes the bar taller rather than its type smaller."""
    lines = wrap(text, bar.width - indent - 20, _SMALLEST_TYPE)
    height = max(bar.height, len(lines) * _SMALLEST_TYPE * LINE_HEIGHT + reserved + 13)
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
    if sketch.explanation:
        return [back]
    if not sketch.is_active:
        return []
    if state.task == tasks.PRICE:
        return _tokens(state, "price", (*GOODS, SCARCITY))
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
