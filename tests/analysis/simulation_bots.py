"""Bots as users write them in a notebook cell, where no worker can import them."""

CELL = """
import os
import random
from random import choice

import numpy as np

rng = np.random.default_rng()
seen = []
FAVOURITE = 0


class Counting:
    def __init__(self, stride=7):
        self.stride, self.count = stride, 0

    def choose(self, view):
        self.count += self.stride
        return view.legal_actions()[self.count % len(view.legal_actions())]


class OwnDice:
    def __init__(self):
        self.dice = random.Random()

    def choose(self, view):
        return self.dice.choice(view.legal_actions())


class Seeded(OwnDice):
    def __init__(self, seed):
        self.dice = random.Random(seed)


class SharedDice:
    def choose(self, view):
        actions = view.legal_actions()
        return choice([random.choice(actions), actions[np.random.randint(len(actions))]])


class NotebookState:
    calls = 0

    def choose(self, view):
        NotebookState.calls += 1
        seen.append(view)
        actions = view.legal_actions()
        return actions[(len(seen) + NotebookState.calls + rng.integers(99)) % len(actions)]


class Favourite:
    def choose(self, view):
        return view.legal_actions()[FAVOURITE]


class Cheat:
    def choose(self, view):
        return "roll steps2"


class Unlucky(OwnDice):
    def choose(self, view):
        if view.position.turns == 1:
            1 / random.randrange(20)
        return super().choose(view)


class Fatal:
    def choose(self, view):
        os._exit(1)
"""


def run_cell():
    namespace = {"__name__": "__main__"}
    exec(CELL, namespace)
    return namespace
