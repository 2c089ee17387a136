"""Asking before a move that cannot be taken back and is most likely a slip."""

from typing import NamedTuple

from spacegames.core.i18n import _, join_words, ngettext
from spacegames.core.state import Action
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Intent
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.rules.components import KEYS, Marker
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.games.space_puzzle.rules.words import colour_name


class Question(NamedTuple):
    action: Action
    title: str
    text: str
    #: The label of the button that plays the action after all.
    anyway: str


def is_marked(view: PuzzleView) -> bool:
    """Whether the rules let the game end (ASP-16)."""
    return all(len(view.layout.marked_at(key)) == 1 for key in KEYS)


def gaps(view: PuzzleView) -> list[str]:
    """Why this table cannot win, whatever the solution is."""
    aboard = view.layout.figures
    holders = [colour for key in KEYS for colour in view.layout.marked_at(key)]
    found = []
    if missing := [colour for colour in holders if colour not in aboard]:
        found.append(_("Marked at a key, but not aboard: {colours}.").format(**_named(missing)))
    if strays := [colour for colour in aboard if colour not in holders]:
        found.append(_("Aboard, but without a key: {colours}.").format(**_named(strays)))
    if (off := _relays_off(view)) > 0:
        text = ngettext("{count} relay is still off.", "{count} relays are still off.", off)
        found.append(text.format(count=off))
    return found


def doubts(view: PuzzleView) -> list[str]:
    layout = view.layout
    unsure = [
        c for key in KEYS for c in layout.marked_at(key) if layout.marker_of(c) == Marker(key)
    ]
    return [_("Still marked as unsure: {colours}.").format(**_named(unsure))] if unsure else []


def _relays_off(view: PuzzleView) -> int:
    return view.game.scenario.relays - len(view.relays_on)


def _named(colours: list[str]) -> dict[str, str]:
    return {"colours": join_words([colour_name(colour) for colour in colours])}


def about(view: PuzzleView, action: Action | None) -> Question | None:
    if view.to_move is None or view.to_move != view.seat:
        return None
    if action == "send" and view.phase == "ai" and not view.mat:
        text = _("There is no tile on the mat. The astronauts would learn nothing new this round.")
        return Question(action, _("Send an empty message?"), text, _("Send it empty"))
    if view.phase != "crew" or not is_marked(view):
        return None
    warning = _("This ends the game, and one mistake loses it.")
    if action == "solve" and (reasons := gaps(view) + doubts(view)):
        return Question(action, _("Solve now?"), "\n".join([*reasons, warning]), _("Solve anyway"))
    if action == "end" and view.rounds_left == 1 and view.actions_left and (reasons := gaps(view)):
        text = "\n".join([*reasons, warning])
        return Question(action, _("End the game now?"), text, _("End it anyway"))
    return None


def play_or_ask(view: PuzzleView, ui: UiState, focus: Focus, action: Action) -> Intent:
    """Whoever follows a hint has made no slip."""
    if action != ui.hint and about(view, action):
        return focus.calm(asked=action).shown
    return Focus().play(action)
