"""What the tests that serve every game share."""

import json
import random
from pathlib import Path

import spacegames as sg
from spacegames.core.registry import game_names, shipped_names


def folder_of(name):
    return Path(__file__).parent / "games" / name.replace("-", "_")


def setups():
    """(game name, label, options) from each game's `setups.json`; an added game as it loads."""
    found = []
    for name in game_names():
        path = folder_of(name) / "setups.json"
        chosen = json.loads(path.read_text()) if name in shipped_names() else {"default": {}}
        found += [(name, label, options) for label, options in chosen.items()]
    return found


def random_playout(game, seed, limit=4000):
    """Each (state, action, next state) of a game played at random."""
    rng = random.Random(seed)
    state = game.initial_state()
    for _ in range(limit):
        if state.is_over:
            return
        if state.to_move == sg.CHANCE:
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            action = rng.choices(actions, weights)[0]
        else:
            # Kind first, so that a kind with thousands of actions cannot crowd out the others.
            kinds = {}
            for legal in state.legal_actions():
                kinds.setdefault(legal.split()[0], []).append(legal)
            action = rng.choice(kinds[rng.choice(sorted(kinds))])
        following = state.apply(action)
        yield state, action, following
        state = following
