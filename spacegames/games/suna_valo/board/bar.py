"""The bar at the bottom: what to do now, or the chosen thing in words, and the buttons."""

from typing import Literal, NamedTuple

from spacegames.core.i18n import N_, _
from spacegames.core.state import Action
from spacegames.drawing.scene import Box, Intent
from spacegames.drawing.shapes import Group, Rect
from spacegames.drawing.text import paragraph
from spacegames.games.suna_valo import effects, tasks, words
from spacegames.games.suna_valo.board import cards, inspection, moves, narration, standings
from spacegames.games.suna_valo.board.inspection import sentences
from spacegames.games.suna_valo.board.layout import TRADE, band, grid
from spacegames.games.suna_valo.board.moves import Focus, Move
from spacegames.games.suna_valo.board.paints import CREAM, FOREST, SUN
from spacegames.games.suna_valo.board.sheet import Sheet
from spacegames.games.suna_valo.goods import GOODS, RESOURCES, SCARCITY, lacking
from spacegames.games.suna_valo.notation import CELEBRATE, PLACE_UP, SKIP
from spacegames.games.suna_valo.state import SunaValoState

_BUTTONS = 42
_VERBS = {
    "buy": N_("Buy"),
    "refill": N_("Move to your display"),
    "activate": N_("Activate"),
    "salvage": N_("Salvage"),
    "tile": N_("Take this tile"),
    "step": N_("Take a step"),
    "barter": N_("Barter"),
    **dict.fromkeys((effects.BARREL, effects.SHIP, effects.CRATE), N_("Fulfil this order")),
}


class Button(NamedTuple):
    key: str
    label: str
    intent: Intent
    style: Literal["primary", "plain", "off"] = "plain"
    hotkeys: tuple[str, ...] = ()
    #: In place of the label.
    picture: str = ""


def draw(sheet: Sheet) -> None:
    box, buttons = sheet.layout.bar, _buttons(sheet)
    sheet.draw(Rect(*box, 14, fill=FOREST))
    sheet.cover("bar", box)
    inside = box.inset(5)
    if sheet.look.refusal:
        text_box = band(inside, 0, inside.height - (_BUTTONS + 3) * bool(buttons))
        sheet.refusal(text_box, sheet.look.refusal, size=14)
    else:
        inside = _picture(sheet, inside)
        text_box = band(inside, 0, inside.height - _BUTTONS * bool(buttons))
        _text(sheet, text_box)
    row = band(inside, inside.height - _BUTTONS, _BUTTONS)
    for button, cell in zip(buttons, grid(row, len(buttons) or 1, gap=5), strict=False):
        sheet.press(cell, *button)


def _picture(sheet: Sheet, box: Box) -> Box:
    """The card in hand or Botbot's solo card, if there is one to show. Returns the room left."""
    state, frame = sheet.state, Box(box.x + 2, box.y + 3, 62, box.height - 8)
    if state.in_hand:
        sheet.draw(cards.upright(state.in_hand, frame))
    elif _reports_botbot(sheet):
        sheet.draw(Group((standings.solo_art(state),), *frame.centre, 0.68))
    else:
        return box
    return Box(box.x + 70, box.y, box.width - 70, box.height)


def _reports_botbot(sheet: Sheet) -> bool:
    state = sheet.state
    is_free = not (sheet.explanation or sheet.look.hint)
    is_news = state.task == tasks.BUY or (state.task == tasks.REFILL and tasks.BUY in state.pending)
    return sheet.layout.narrow and is_free and is_news and state.botbot_move is not None


def _text(sheet: Sheet, box: Box) -> None:
    lead, detail = message(sheet)
    x, width = box.centre[0], box.width - 10
    if not (lead and detail):
        colour, size = (SUN, 18) if lead else (CREAM, 15)
        sheet.draw(
            paragraph(
                *box.centre, lead or detail, width, box.height - 2, size, colour, bold=bool(lead)
            )
        )
        return
    top = 22 if box.height < 70 else 30
    sheet.draw(
        paragraph(x, box.y + top / 2, lead, width, top, top * 0.3 + 9, SUN, bold=True),
        paragraph(
            x, box.y + (top + box.height) / 2 - 2, detail, width, box.height - top, 14, CREAM
        ),
    )


def message(sheet: Sheet) -> tuple[str, str]:
    """A line in large type, and more in small. Either may be empty."""
    state, hint = sheet.state, sheet.look.hint
    if sheet.move:
        return "", _outcome(sheet, sheet.move)
    if sheet.explanation:
        return "", sheet.explanation
    if hint and hint in state.legal_actions() and state.to_move == 0:
        return narration.advice(state, hint), ""
    lead, detail = prompt(state)
    if _reports_botbot(sheet) and state.botbot_move:
        detail = narration.botbot_turn(state.botbot_move)
    return lead, detail


def prompt(state: SunaValoState) -> tuple[str, str]:
    task = state.task
    if task is None:
        return _("The game is over."), standings.result_words(state)
    if task == tasks.PRICE:
        card = state.display[state.slot_to_price() or 0]
        lead = _("Put a good on “{name}”.").format(name=words.title_of(card) if card else "")
        return lead, _("It is the card’s price. If Botbot buys the card, you get it back double.")
    if task == tasks.FESTIVAL and state.in_hand:
        effect = words.effect_words(state.in_hand.effect)
        return _("Botbot holds a festival."), _("Join in for: {effect}.").format(effect=effect)
    if task == tasks.BUY:
        detail = _("Tap a card to see what it gives. Cards in your display are already paid for.")
        return words.prompt(task), detail
    if task == tasks.REFILL:
        return _("Refill your display."), _("Choose a village card. It moves over for free.")
    waiting = tuple(word for word in state.pending if word in effects.CHOICES)
    if task in effects.DELIVERIES or (task in waiting and len(waiting) > 1):
        left = words.effect_words(effects.Effect(choices=waiting))
        return words.prompt(task), _("Still to use: {effect}.").format(effect=left)
    return words.prompt(task), ""


def _outcome(sheet: Sheet, move: Move) -> str:
    """The chosen thing, and what would come of playing it."""
    state, preview = sheet.state, sheet.preview
    if preview is None or move.action.startswith(("refill", "step", "tile", "barter")):
        return sentences(sheet.explanation, _shortfall(state, move))
    card = sheet.card_to_place
    subject = inspection.card_words(card) if card else sheet.explanation
    if sheet.placing and sheet.placing != PLACE_UP:
        column = words.column_name(effects.COLUMNS.index(sheet.placing.split()[-1]))
        subject = _("Face down in “{column}”.").format(column=column)
    uncovered = [e.subject for e in preview.events if e.kind == "perk"]
    return sentences(
        subject,
        move.conversions and _("Converting included:"),
        (card or move.conversions) and any(preview.paid) and _paid(preview),
        preview.gain and _("You get {goods}.").format(goods=words.effect_words(preview.gain)),
        *(_("Uncovers: {power}").format(power=words.perk_words(perk)) for perk in uncovered),
        *narration.warnings((*preview.events, *moves.losses(state, move))),
    )


def _paid(preview: moves.Preview) -> str:
    return _("You pay {goods}.").format(goods=words.goods_words(preview.paid))


def _shortfall(state: SunaValoState, move: Move) -> str:
    missing = lacking(state.goods, move.cost)
    if move.is_legal or not any(missing):
        return ""
    return _("You lack {goods}.").format(goods=words.goods_words(missing))


def _buttons(sheet: Sheet) -> list[Button]:
    state, move = sheet.state, sheet.move
    back = Button("back", _("Back"), sheet.looking_at(None))
    if move:
        style: Literal["primary", "off"] = "primary" if move.is_legal else "off"
        confirm = Button("confirm", _verb(sheet, move), Intent(move.actions), style, ("y", "j"))
        return [*([] if state.task == tasks.PLACE else [back]), *_flip(sheet), confirm]
    if state.is_over and sheet.look.names:
        return [Button("result", _("Show the result"), Intent(), "primary")]
    if sheet.explanation:
        return [back]
    if not sheet.is_active:
        return []
    if state.task == tasks.PRICE:
        return _tokens(state, "price", (*GOODS, SCARCITY))
    if state.task == effects.ANY:
        return _tokens(state, "gain", RESOURCES)
    if state.task == effects.GEAR:
        steps = enumerate(state.game.notation.steps)
        return [_playing(state, step, words.track_name(n), str(n + 1)) for n, step in steps]
    if state.task == tasks.FESTIVAL:
        skip = _playing(state, SKIP, _("Skip"), "s")
        return [skip, _playing(state, CELEBRATE, _("Join in"), "y", "j")._replace(style="primary")]
    if state.deliveries():
        is_there = sheet.tab == TRADE
        label, focus = (_("Back"), None) if is_there else (_("Trade"), Focus(TRADE))
        return [Button("trade", label, Intent(focus=focus)), _playing(state, SKIP, _("Skip"), "s")]
    return []


def _playing(state: SunaValoState, action: Action, label: str, *hotkeys: str) -> Button:
    style: Literal["plain", "off"] = "plain" if action in state.legal_actions() else "off"
    return Button(action.replace(" ", ":"), label, Intent((action,)), style, hotkeys)


def _tokens(state: SunaValoState, verb: str, names: tuple[str, ...]) -> list[Button]:
    return [
        _playing(state, action, narration.advice(state, action), str(number))._replace(picture=name)
        for number, name in enumerate(names, start=1)
        if (action := f"{verb} {name}")
    ]


def _verb(sheet: Sheet, move: Move) -> str:
    if sheet.placing and sheet.state.task == tasks.PLACE:
        return _("Place face up") if sheet.placing == PLACE_UP else _("Place face down")
    if sheet.placing:
        return _("Buy, face up") if sheet.placing == PLACE_UP else _("Buy, face down")
    return _(_VERBS[move.action.split()[0]])


def _flip(sheet: Sheet) -> list[Button]:
    card = sheet.card_to_place
    if card is None or card.column is None or PLACE_UP not in sheet.placings:
        return []
    is_up = sheet.placing == PLACE_UP
    other = sheet.state.game.notation.place_down[card.column] if is_up else PLACE_UP
    intent = sheet.looking_at(sheet.focus.picked, other)
    return [Button("flip", _("Turn over"), intent, hotkeys=("f",))]
