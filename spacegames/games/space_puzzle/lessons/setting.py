"""The one ship on which the whole course is played, and what its steps ask of it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from spacegames.core.i18n import _
from spacegames.games.space_puzzle.rules.components import ROOMS, Card, card_of
from spacegames.games.space_puzzle.rules.game import SpacePuzzle
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.games.space_puzzle.rules.words import card_name, colour_name, key_name
from spacegames.teaching.task import Verdict, wrong

#: Who holds which key, in every step.
KEY_OF = {"red": "round", "green": "triangle", "yellow": "square", "white": "hexagon"}
MARKED = {colour: f"{key} sure" for colour, key in KEY_OF.items()}


@cache
def _ship() -> tuple[Card, ...]:
    return SpacePuzzle().position().ship


def room(*symbols: str) -> str:
    return ROOMS[_ship().index(card_of(symbols))]


def usual_rooms() -> dict[str, str]:
    return {
        "red": room("antenna", "battery"),
        "green": room("telescope"),
        "yellow": room("reactor"),
        "white": room("antenna", "telescope", "reactor"),
    }


def position(
    scenario: str = "wake-up", rooms: Mapping[str, str] | None = None, **more: Any
) -> PuzzleState:
    """`rooms` is the solution."""
    game = SpacePuzzle(scenario=scenario, ship=_ship())
    solution = {KEY_OF[colour]: f"{colour} {at}" for colour, at in (rooms or usual_rooms()).items()}
    return game.position(solution, **more)


def message(*lines: str) -> list[str]:
    """Each line of tiles lies in a row of its own, well apart from the next."""
    return [
        f"{tile} {4.5 - len(line.split()) / 2 + across} {3 + 3 * (down - (len(lines) - 1) / 2)}"
        for down, line in enumerate(lines)
        for across, tile in enumerate(line.split())
    ]


def lay(*lines: str) -> list[str]:
    return [*(f"lay {tile}" for tile in message(*lines)), "send"]


def follow(*colours: str, rooms: Mapping[str, str] | None = None) -> list[str]:
    """The actions that put these figures right, and note their keys."""
    rooms = rooms or usual_rooms()
    return [
        action
        for colour in colours
        for action in (f"put {colour} {rooms[colour]}", f"mark {colour} {KEY_OF[colour]}")
    ]


def misplaced(state: PuzzleState, colour: str) -> Verdict | None:
    """Says how the figure's room differs from the solution's, once it is aboard."""
    wanted = next(target.room for target in state.solution.targets if target.colour == colour)
    at = state.layout.room_of(colour)
    if at in (None, wanted):
        return None
    assert at is not None
    text = _("That room shows: {found}. The room for {colour} shows exactly this: {wanted}.")
    found, meant = (card_name(state.symbols_in(name)) for name in (at, wanted))
    return wrong(text.format(found=found, colour=colour_name(colour), wanted=meant), "ASP-01")


def amiss(state: PuzzleState, *colours: str) -> Verdict | None:
    """The first thing that is not yet right about these figures."""
    for colour in colours:
        names = {"colour": colour_name(colour), "key": key_name(KEY_OF[colour])}
        if state.layout.room_of(colour) is None:
            return wrong(
                _("The figure is still in the supply: {colour}.").format(**names), "ASP-13"
            )
        if (verdict := misplaced(state, colour)) is not None:
            return verdict
        if state.layout.marked_at(KEY_OF[colour]) != (colour,):
            text = _("The computer should show {colour}, and nobody else, at this key: {key}.")
            return wrong(text.format(**names), "ASP-15")
    return None
