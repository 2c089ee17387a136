"""Chance's part: the rooms, then the solution's targets, its dice and its special rooms."""

from collections.abc import Iterator

from spacegames.core.errors import IllegalAction, quoted
from spacegames.core.i18n import _
from spacegames.core.rules import IMPOSSIBLE_OUTCOME, OUT_OF_TURN
from spacegames.core.state import Action
from spacegames.games.space_puzzle.rules.components import (
    CARDS,
    COLOURS,
    FACES,
    KEYS,
    ROOMS,
    Card,
    Solution,
    Target,
    card_text,
)
from spacegames.games.space_puzzle.rules.legality import Objection
from spacegames.games.space_puzzle.rules.notation import Command, parse
from spacegames.games.space_puzzle.rules.options import PuzzleOptions

Ship = tuple[Card, ...]


def next_draw(game: PuzzleOptions, ship: Ship, solution: Solution) -> str | None:
    """How the next outcome's text begins, or None when all is dealt."""
    scenario = game.scenario
    if len(ship) < len(ROOMS):
        return f"room {ROOMS[len(ship)]}"
    if len(solution.targets) < len(KEYS):
        return f"target {KEYS[len(solution.targets)]}"
    for target in solution.targets:
        if scenario.dice and target.pips is None:
            return f"pips {target.key}"
    if len(solution.relays + solution.hazards) < scenario.relays + scenario.hazards:
        return "special"
    return None


def outcomes(game: PuzzleOptions, ship: Ship, solution: Solution) -> list[Action]:
    """All are equally likely."""
    draw = next_draw(game, ship, solution) or ""
    offered = (f"{draw} {ending}" for ending in _endings(draw.partition(" ")[0]))
    return [action for action in offered if not _against(game, ship, solution, parse(action))]


def _endings(verb: str) -> Iterator[str]:
    match verb:
        case "room":
            yield from map(card_text, CARDS)
        case "target":
            yield from (f"{colour} {room}" for colour in COLOURS for room in ROOMS)
        case "pips":
            yield from map(str, FACES)
        case "special":
            yield from ROOMS


def _against(
    game: PuzzleOptions, ship: Ship, solution: Solution, command: Command
) -> Objection | None:
    verb, targets = command.verb, solution.targets
    if verb == "room" and command.card in ship:
        return "ASP-01", lambda: _("That room card is in the ship already.")
    if verb == "pips" and command.pips not in FACES:
        return IMPOSSIBLE_OUTCOME, lambda: _("A die has the faces 1 to 6.")
    is_taken = any(target.room == command.room for target in targets)
    if verb == "target":
        if command.colour not in game.scenario.colours:
            return game.crew_rule, lambda: _("That figure does not take part in this scenario.")
        if any(target.colour == command.colour for target in targets):
            return "ASP-03", lambda: _("A solution uses four different figures.")
        if is_taken and not game.hard:
            return "ASP-06", lambda: _("Only in a hard solution may figures share a room.")
    if verb == "special" and (is_taken or command.room in solution.relays + solution.hazards):
        return IMPOSSIBLE_OUTCOME, lambda: _("A special room is one that the solution leaves free.")
    return None


def deal(
    game: PuzzleOptions, ship: Ship, solution: Solution, command: Command
) -> tuple[Ship, Solution]:
    verb, expected = command.verb, next_draw(game, ship, solution)
    if f"{verb} {command.room if verb == 'room' else command.key}".strip() != expected:
        text = _("The next thing to be dealt begins with {start}.")
        raise IllegalAction(OUT_OF_TURN, text.format(start=quoted(expected)))
    if objection := _against(game, ship, solution, command):
        raise IllegalAction(objection[0], objection[1]())
    if verb == "room":
        return (*ship, command.card), solution
    if verb == "target":
        target = Target(command.key, command.colour, command.room)
        return ship, solution._replace(targets=(*solution.targets, target))
    if verb == "pips":
        targets = tuple(
            target._replace(pips=command.pips) if target.key == command.key else target
            for target in solution.targets
        )
        return ship, solution._replace(targets=targets)
    if len(solution.relays) < game.scenario.relays:
        return ship, solution._replace(relays=(*solution.relays, command.room))
    return ship, solution._replace(hazards=(*solution.hazards, command.room))
