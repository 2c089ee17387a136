"""The bots: the two partners, and a baseline for both roles that neither reads nor writes."""

import random
from functools import partial

from spacegames.core.bots import Bot, BotMakers, choices_of
from spacegames.core.state import Action
from spacegames.games.space_puzzle.rules.components import KEYS, PARTNERS
from spacegames.games.space_puzzle.rules.state import PuzzleView


class RandomPlayer:
    """Picks the kind of action first, or the thousands of ways to lay a tile would drown `send`."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: PuzzleView) -> Action:
        actions = choices_of(view)
        if view.phase == "ai":
            is_done = self._random.random() < 0.2 or not actions[0].startswith("lay")
            return "send" if is_done else self._random.choice(actions)
        if view.actions_left:
            return self._random.choice([action for action in actions if action != "solve"])
        if "end" in actions:
            return "end"
        return self._random.choice(_towards_one_marker_each(view))


def _towards_one_marker_each(view: PuzzleView) -> list[Action]:
    layout, colours = view.layout, view.game.scenario.figures
    at_key = {key: layout.marked_at(key) for key in KEYS}
    if crowded := [colour for marked in at_key.values() if len(marked) > 1 for colour in marked]:
        return [f"unmark {colour}" for colour in crowded]
    unused = [colour for colour in colours if not layout.marker_of(colour)]
    return [f"mark {colour} {key}" for colour in unused for key in KEYS if not at_key[key]]


def _partner(name: str, seed: int) -> Bot:
    # Imported here, because a game between people does without the partners.
    from spacegames.games.space_puzzle.bots import partners

    return partners.make_partner(None, name, seed)


BOTS: BotMakers = {"random": RandomPlayer, **{name: partial(_partner, name) for name in PARTNERS}}
