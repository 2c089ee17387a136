"""What the bar says: the next thing to do, or what would come of the chosen move."""

from spacegames.core.i18n import N_, _
from spacegames.games.suna_valo.board import inspection, narration, standings, taps
from spacegames.games.suna_valo.board.inspection import sentences
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.board.taps import Move
from spacegames.games.suna_valo.rules import card_effects, tasks, words
from spacegames.games.suna_valo.rules.goods import lacking
from spacegames.games.suna_valo.rules.notation import PLACE_UP
from spacegames.games.suna_valo.rules.state import SunaValoState

_TIPS = {
    tasks.BUY: N_("Tap a card to see what it gives. Those in your display are already paid for."),
    tasks.REFILL: N_("For another price, tap one of your goods at the top."),
    card_effects.GEAR: N_("Steps score points, and some bring a bot tile."),
    **dict.fromkeys(tasks.TAKE_TILE, N_("Tap a tile to see what it does.")),
    **dict.fromkeys(card_effects.ACTIVATIONS, N_("Tap one to see what it would give.")),
}


def message(sketch: FarmSketch) -> tuple[str, str]:
    """A line in large type, and more in small. Either may be empty."""
    state, hint = sketch.state, sketch.ui.hint
    if sketch.move:
        return "", _outcome(sketch, sketch.move)
    if sketch.explanation:
        return prompt(state)[0] if sketch.paying_with else "", sketch.explanation
    if hint and hint in state.legal_actions() and state.to_move == 0:
        return narration.advice(state, hint), ""
    if state.task == tasks.PRICE:
        # Below it stands the button with a whole price.
        lead = _("Set a price for “{name}”.").format(name=_to_price(state))
        return lead, _("If Botbot buys it, you get double.")
    return prompt(state)


def prompt(state: SunaValoState) -> tuple[str, str]:
    task = state.task
    if task is None:
        return _("The game is over."), standings.result_words(state)
    if task == tasks.PRICE:
        lead = _("Put a good on “{name}”.").format(name=_to_price(state))
        return lead, _("That is its price. If Botbot buys it, you get double.")
    if task == tasks.FESTIVAL and state.in_hand:
        effect = words.effect_words(state.in_hand.effect)
        return _("Botbot holds a festival."), _("Join in for: {effect}.").format(effect=effect)
    if state.deliveries() and not _can_deliver(state):
        return _("You cannot pay for an order yet."), _("Trade for what you lack, or skip.")
    waiting = tuple(word for word in state.pending if word in card_effects.CHOICES)
    if task in card_effects.DELIVERIES or (task in waiting and len(waiting) > 1):
        left = words.effect_words(card_effects.Effect(choices=waiting))
        return words.prompt(task), _("To use: {effect}.").format(effect=left)
    return words.prompt(task), _(_TIPS.get(task, ""))


def _to_price(state: SunaValoState) -> str:
    card = state.display[state.slot_to_price() or 0]
    return words.title_of(card) if card else ""


def _can_deliver(state: SunaValoState) -> bool:
    offered = taps.moves_of(state).values()
    return any(move.is_legal and not move.action.startswith("barter") for move in offered)


def _outcome(sketch: FarmSketch, move: Move) -> str:
    """The chosen thing, and what would come of playing it."""
    state, preview = sketch.state, sketch.preview
    if preview is None or move.action.startswith(("refill", "step", "tile", "barter")):
        missing = lacking(state.goods, move.cost)
        shortfall = _("You lack {goods}.").format(goods=words.goods_words(missing))
        return sentences(sketch.explanation, any(missing) and shortfall)
    card = sketch.card_to_place or taps.card_bought(state, move.action)
    subject = inspection.card_words(card) if card else sketch.explanation
    if card and sketch.placing and sketch.placing != PLACE_UP:
        column = words.column_name(card_effects.COLUMNS.index(sketch.placing.split()[-1]))
        subject = _("“{name}”, face down in “{column}”.").format(
            name=words.title_of(card), column=column
        )
    payment = _("With converting, you pay {goods}.") if move.conversions else _("You pay {goods}.")
    shows_cost = (card or move.conversions) and any(preview.paid)
    is_new = sketch.placing == PLACE_UP and state.turns_played < 2
    uncovered = [event.subject for event in preview.events if event.kind == "perk"]
    return sentences(
        subject,
        shows_cost and payment.format(goods=words.goods_words(preview.paid)),
        preview.gain and _("You get {goods}.").format(goods=words.effect_words(preview.gain)),
        *(_("Uncovers: {power}").format(power=words.perk_words(perk)) for perk in uncovered),
        *narration.warnings((*preview.events, *taps.losses(state, move))),
        is_new and _("Or tap another column, to place it there face down."),
    )
