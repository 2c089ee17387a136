"""What an exercise on the ship can ask for by name."""

from collections.abc import Iterator

from spacegames.core.i18n import N_, _
from spacegames.core.state import Action
from spacegames.games.space_puzzle.lessons.setting import lay, misplaced
from spacegames.games.space_puzzle.rules.components import Mistake, Target
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.games.space_puzzle.rules.words import colour_name, key_name
from spacegames.teaching.goals import Goal
from spacegames.teaching.task import Verdict, wrong


def _astray(state: PuzzleState) -> list[Target]:
    return [t for t in state.solution.targets if state.layout.room_of(t.colour) != t.room]


def _meant(start: PuzzleState) -> list[Target]:
    """The figures not yet in their rooms that the message names, or all if it names none."""
    tiles = {laid.tile for laid in start.messages[-1]} if start.messages else set()
    astray = _astray(start)
    return [target for target in astray if target.colour in tiles] or astray


def _read(start: PuzzleState, state: PuzzleState, seat: int) -> Verdict | None:
    waiting = [target for target in _meant(start) if target in _astray(state)]
    if not waiting:
        return Verdict(True)
    for target in waiting:
        has_moved = state.layout.room_of(target.colour) != start.layout.room_of(target.colour)
        if has_moved and (verdict := misplaced(state, target.colour)) is not None:
            return verdict
    if state.phase == "crew" and state.actions_left:
        return None
    text = _("This round is used up, and a figure is not in its room yet: {colour}.")
    return wrong(text.format(colour=colour_name(waiting[0].colour)), "ASP-13")


def _ways_to_read(start: PuzzleState, seat: int) -> Iterator[list[Action]]:
    yield [f"put {target.colour} {target.room}" for target in _meant(start)]


def _tell(start: PuzzleState, state: PuzzleState, seat: int) -> Verdict | None:
    if len(state.rounds) == len(start.rounds) or state.phase == "crew":
        return None
    if len(_astray(state)) < len(_astray(start)):
        return Verdict(True)
    return wrong(_("No further figure has found its room. The crew has only your tiles."), "ASP-11")


def _ways_to_tell(start: PuzzleState, seat: int) -> Iterator[list[Action]]:
    for target in _astray(start):
        yield lay(" ".join((target.colour, *start.symbols_in(target.room))))
    state, actions, partner = start, [], start.game.make_bot("ai", 0)
    while state.phase == "ai":
        actions.append(partner.choose(state.view(seat)))
        state = state.apply(actions[-1])
    yield actions


def _win(start: PuzzleState, state: PuzzleState, seat: int) -> Verdict | None:
    if state.winners:
        return Verdict(True)
    if state.is_over:
        return wrong(_in_words(state.mistakes[0]), "ASP-03")
    if state.phase == "ai":
        return wrong(_("You ended the round. This time, announce the solution."), "ASP-03")
    return None


def _in_words(mistake: Mistake) -> str:
    if mistake.colour is None:
        return _("A relay has not been switched on.")
    text = {
        "room": _("A figure is not in its room: {colour}."),
        "key": _("The computer should show {colour}, and nobody else, at this key: {key}."),
        "die": _("A die shows the wrong number: {colour}."),
        "stray": _("A figure is aboard that the solution does not need: {colour}."),
    }[mistake.kind]
    key = key_name(mistake.target.key) if mistake.target else ""
    return text.format(colour=colour_name(mistake.colour), key=key)


def _ways_to_win(start: PuzzleState, seat: int) -> Iterator[list[Action]]:
    layout, targets = start.layout, start.solution.targets
    needed = {target.colour for target in targets}
    actions = [f"remove {colour}" for colour in layout.figures if colour not in needed]
    actions += [f"put {target.colour} {target.room}" for target in _astray(start)]
    for key, colour, _room, pips in targets:
        actions += [f"unmark {other}" for other in layout.marked_at(key) if other not in needed]
        actions += [f"mark {colour} {key}"] * (colour not in layout.marked_at(key))
        actions += [f"die {colour} {pips}"] * (pips not in (None, layout.die_of(colour)))
    yield [*actions, "solve"]


GOALS = {
    "read": Goal(
        N_("Put each figure that the message names into its room."),
        _read,
        ["ASP-01", "ASP-13"],
        ways=_ways_to_read,
        suits=lambda start: start.phase == "crew",
    ),
    "tell": Goal(
        N_("Send a message that brings one more figure to its room."),
        _tell,
        ["ASP-11"],
        partner="crew",
        ways=_ways_to_tell,
        suits=lambda start: start.phase == "ai",
    ),
    "win": Goal(
        N_("Put everything right, and announce the solution."),
        _win,
        ["ASP-03"],
        ways=_ways_to_win,
        suits=lambda start: start.phase == "crew",
    ),
}
