"""Why an action was refused. Legality decides what is legal; this finds the rule and the words."""

import re

from spacegames.core.errors import IllegalAction
from spacegames.core.i18n import _, join_words
from spacegames.core.rules import IMPOSSIBLE_OUTCOME, NOT_AN_ACTION, OUT_OF_TURN
from spacegames.core.state import Action, game_over, not_an_action
from spacegames.games.sos.rules.components import COMET, HOLE, NAMES
from spacegames.games.sos.rules.content import line_name
from spacegames.games.sos.rules.legality import Position

_FIELD = "[a-z][0-9]"
_COMET_MOVE = re.compile(rf"comet ({_FIELD})\|({_FIELD}) ({_FIELD})\|({_FIELD})")
_TO_FIELD = re.compile(rf"(?:step [A-G]|hole|place [A-G]|place hole) ({_FIELD})")


def explain(state: Position, action: Action) -> IllegalAction:
    """The lowest-numbered rule that the illegal `action` breaks."""
    move = state.game.masks.moves.get(action)
    if move is None and (mistake := _misspelt(state, action)):
        return mistake
    if state.is_over:
        return game_over()
    verb = move.verb if move else COMET
    if verb != state.due and (state.due or verb in ("place", "draw", "roll")):
        return IllegalAction(OUT_OF_TURN, _what_is_due(state))
    if move is None or verb == COMET:
        return _comet(state, *action.split()[1:])
    if verb == "step":
        return _step(state, move.what, move.where)
    if verb == HOLE:
        return _hole(state, move.where)
    if verb == "place":
        return _place(state, move.what, move.where)
    if verb == "draw":
        text = _("The card with {aliens} is no longer in the pile.")
        return IllegalAction(IMPOSSIBLE_OUTCOME, text.format(aliens=names_of(move.what)))
    text = _("This die has no face {face}.").format(face=move.what.name)
    return IllegalAction(IMPOSSIBLE_OUTCOME, text)


def names_of(aliens: tuple[int, ...] | list[int]) -> str:
    return join_words([NAMES[alien] for alien in aliens])


def _misspelt(state: Position, text: str) -> IllegalAction | None:
    """None for a comet move that is well written, but names no dotted line."""
    found = _COMET_MOVE.fullmatch(text) or _TO_FIELD.fullmatch(text)
    if not found:
        pair = re.fullmatch("draw ([A-G])([A-G])", text)
        if pair and pair[1] != pair[2]:
            return not_an_action(text, f"draw {pair[2]}{pair[1]}")
        return not_an_action(text, next(iter(state.legal_actions()), None))
    for field in found.groups():
        if field not in state.game.masks.field_at:
            explanation = _("This board has no field {field}.").format(field=field)
            return IllegalAction(NOT_AN_ACTION, explanation)
    in_order = f"comet {line_name(found[1], found[2])} {line_name(found[3], found[4])}"
    return None if in_order == text else not_an_action(text, in_order)


def _what_is_due(state: Position) -> str:
    if state.due == "place":
        return _("The aliens and the black hole are still being placed.")
    if state.due == "draw":
        return _("A mission card must be drawn first.")
    if state.due == "roll":
        return _("Roll the die first.")
    return _("The die is rolled already. Now do what it shows.")


def _place(state: Position, piece: int, field: int) -> IllegalAction:
    name = state.game.masks.fields[field]
    if piece != len(state.aliens):
        text = _("The pieces are placed in order, and {piece} is next.")
        text = text.format(piece=(*NAMES, _("the black hole"))[len(state.aliens)])
    elif field in state.aliens:
        text = _("{alien} is on {field} already. Every piece starts on a field of its own.")
        text = text.format(alien=names_of(state.aliens_on(field)), field=name)
    else:
        text = _("{field} is in the centre. Every piece starts at the edge.").format(field=name)
    return IllegalAction("SOS-06", text)


def _step(state: Position, alien: int, target: int) -> IllegalAction:
    origin = state.aliens[alien]
    if not state.steps:
        rule, text = "SOS-07", _("This roll has no step left for {alien}.")
    elif origin == target:
        rule, text = "SOS-11", _("{alien} is there already. A step goes to a field next door.")
    elif not (way := state.game.masks.way[origin][target]):
        rule = "SOS-11"
        text = _("That is too far for {alien}. A step goes next door, never diagonally.")
    elif not way & state.enterable and target != state.hole:
        rule, text = "SOS-12", _("No room for {alien}: {others} fill that field.")
    elif not way & state.enterable:
        rule, text = "SOS-13", _("{alien} cannot step into the black hole.")
    else:
        rule, text = "SOS-14", _("A comet is in the way. {alien} cannot cross it.")
    others = names_of(state.aliens_on(target))
    return IllegalAction(rule, text.format(alien=NAMES[alien], others=others))


def _hole(state: Position, target: int) -> IllegalAction:
    if state.obstacle != HOLE:
        if state.face and state.face.obstacle == HOLE:
            return IllegalAction("SOS-07", _("The black hole has moved already in this turn."))
        return IllegalAction("SOS-07", _("The black hole moves only when the die shows it."))
    if target == state.hole:
        return IllegalAction("SOS-15", _("The black hole must move to another field."))
    text = _("The black hole would swallow {aliens}! It needs an empty field.")
    return IllegalAction("SOS-15", text.format(aliens=names_of(state.aliens_on(target))))


def _comet(state: Position, source_name: str, target_name: str) -> IllegalAction:
    if state.obstacle != COMET:
        if state.face and state.face.obstacle == COMET:
            return IllegalAction("SOS-07", _("A comet has moved already in this turn."))
        return IllegalAction("SOS-07", _("A comet moves only when the die shows one."))
    source, target = map(state.game.masks.line_at.get, (source_name, target_name))
    if source is None or source not in state.comets:
        return IllegalAction("SOS-16", _("There is no comet on {line}.").format(line=source_name))
    if target is None:
        return IllegalAction("SOS-16", _("{line} is no dotted line.").format(line=target_name))
    if target == source:
        return IllegalAction("SOS-16", _("The comet must move to another line."))
    if target in state.comets:
        return IllegalAction("SOS-16", _("Another comet is on that line already."))
    text = _("That comet would leave {aliens} with no way out.")
    return IllegalAction("SOS-17", text.format(aliens=names_of(trapped(state, source, target))))


def trapped(state: Position, source: int, target: int) -> list[int]:
    """The aliens that forbid a comet move."""
    ways = state.game.masks.ways_across[source]
    exits = state.last_exits()
    return [alien for alien, line, sides in exits if line == target and not sides & ways]
