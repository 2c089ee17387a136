"""Noticing that the computer AI has changed its way of speaking, from its tiles alone."""

from spacegames.drawing.presenter import UiState
from spacegames.games.space_puzzle.rules.components import AI, COLOURS, NUMBERS, SYMBOLS, Message
from spacegames.games.space_puzzle.rules.content import TUTORIALS
from spacegames.games.space_puzzle.rules.state import PuzzleView


def is_new_way(view: PuzzleView, ui: UiState) -> bool:
    """Whether this tutorial message is the game's first of a kind, other than rows of symbols."""
    number = view.game.number
    if not (number and number <= TUTORIALS and AI in ui.bots and view.phase == "crew"):
        return False
    *earlier, latest = (_ways(message, view.game.scenario.dice) for message in view.messages)
    return bool(latest.difference(*earlier))


def _ways(message: Message, has_dice: bool) -> set[str]:
    tiles = {laid.tile for laid in message}
    # In a row every colour has a neighbour that is level with it.
    is_map = any(
        laid.tile in COLOURS
        and not any(other.y == laid.y and 0 < abs(other.x - laid.x) < 1.3 for other in message)
        for laid in message
    )
    has_numbers = not has_dice and tiles.isdisjoint(SYMBOLS) and not tiles.isdisjoint(NUMBERS)
    found = {"map": is_map, "numbers": has_numbers, "arrows": "arrow" in tiles}
    return {way for way, is_used in found.items() if is_used}
