"""Positions and actions in words: for the message bar, the log, hints and screen readers."""

from spacegames.core.i18n import _, join_words, ngettext
from spacegames.core.state import Action
from spacegames.drawing.presenter import UiState
from spacegames.games.sos.rules.components import COMET, HOLE, MISSIONS_TO_WIN, NAMES, Obstacle
from spacegames.games.sos.rules.refusals import names_of
from spacegames.games.sos.rules.state import SosState


def roll_words(steps: int, obstacle: Obstacle | None) -> str:
    parts = [_("the black hole") if obstacle == HOLE else _("a comet")] if obstacle else []
    if steps:
        parts.append(ngettext("{count} step", "{count} steps", steps).format(count=steps))
    return join_words(parts)


def prompt(state: SosState, ui: UiState) -> str:
    """What is going on, or what to do next."""
    name = ui.name_of(state.seat, state.game)
    if state.is_over:
        return _("{name} wins!").format(name=name)
    if state.due == "place" or (state.due == "draw" and not any(state.scores)):
        return _("S.O.S.! The aliens are lost in space.")
    if state.due == "draw":
        return _("Mission complete, {name}!").format(name=name)
    if state.due == "roll":
        text = _("{name}, tap the die!") if ui.active else _("{name} is about to roll.")
        return text.format(name=name)
    if not ui.active:
        text = _("{name} still has {actions}.")
        return text.format(name=name, actions=roll_words(state.steps, state.obstacle))
    if not state.steps:
        return _("Now move the black hole.") if state.obstacle == HOLE else _("Now move a comet.")
    text = _("{name}, bring {aliens} together!")
    return text.format(name=name, aliens=names_of(state.cards[state.seat] or ()))


def describe(state: SosState, ui: UiState) -> str:
    masks = state.game.masks
    sentences = [prompt(state, ui)]
    if ui.active and state.to_move == state.seat:
        left = roll_words(state.steps, state.obstacle)
        sentences.append(_("Left of the roll: {actions}.").format(actions=left))
    for seat, card in enumerate(state.cards):
        text = _("{name} has {score} of {goal} missions and must unite {aliens}.")
        sentences.append(
            (text if card else _("{name} has {score} of {goal} missions.")).format(
                name=ui.name_of(seat, state.game),
                score=state.scores[seat],
                goal=MISSIONS_TO_WIN,
                aliens=names_of(card or ()),
            )
        )
    sentences += [alien_at(state, alien) + "." for alien in range(len(state.aliens))]
    if state.hole is not None:
        sentences.append(_("Black hole on {field}").format(field=masks.fields[state.hole]) + ".")
    lines = join_words([masks.lines[line] for line in state.comets])
    return " ".join([*sentences, _("Comets on {lines}.").format(lines=lines)])


def alien_at(state: SosState, alien: int) -> str:
    field = state.game.masks.fields[state.aliens[alien]]
    return _("{alien} on {field}").format(alien=NAMES[alien], field=field)


def narrate(before: SosState, action: Action, after: SosState, ui: UiState) -> str | None:
    game = before.game
    verb, what = game.masks.moves[action].verb, game.masks.moves[action].what
    if verb == "place":
        return None
    name = ui.name_of(before.cards.index(None) if verb == "draw" else before.seat, game)
    if verb == "draw":
        told = [_("{name} draws {aliens}.").format(name=name, aliens=names_of(what))]
    elif verb == "roll":
        rolled = roll_words(what.steps, what.obstacle)
        told = [_("{name} rolls {actions}.").format(name=name, actions=rolled)]
    elif verb == COMET and ui.names:
        # Players read this. A bare transcript, without names, keeps the actions' own notation.
        source, target = map(between, action.split()[1:])
        text = _("{name} moves the comet {source} to the line {target}.")
        told = [text.format(name=name, source=source, target=target)]
    else:
        text = {
            "step": _("{name} moves {alien} to {target}."),
            HOLE: _("{name} moves the black hole to {target}."),
            COMET: _("{name} moves a comet from {source} to {target}."),
        }[verb]
        told = [text.format(name=name, **_parts(before, action))]
    if after.scores != before.scores:
        text = _("{name} completes mission {score}!")
        if after.seat != before.seat:
            text = _("{name} gets mission {score} for free!")
        name = ui.name_of(after.seat, game)
        told.append(text.format(name=name, score=after.scores[after.seat]))
    if after.is_over:
        told.append(prompt(after, ui))
    return " ".join(told)


def phrase(state: SosState, action: Action) -> str:
    verb, *places = action.split()
    if verb == COMET:
        source, target = map(between, places)
        text = _("Move the comet {source} to the line {target}.")
        return text.format(source=source, target=target)
    texts = {"step": _("Move {alien} to {target}."), HOLE: _("Move the black hole to {target}.")}
    text = texts.get(verb, "")
    return text.format(**_parts(state, action)) if text else _("Roll the die.")


def between(line: str) -> str:
    """Where a dotted line lies, in words."""
    one, other = line.split("|")
    return _("between {one} and {other}").format(one=one, other=other)


def _parts(state: SosState, action: Action) -> dict[str, str]:
    move, words = state.game.masks.moves[action], action.split()
    alien = NAMES[move.what] if move.verb == "step" else ""
    return {"alien": alien, "source": words[1], "target": words[-1]}
