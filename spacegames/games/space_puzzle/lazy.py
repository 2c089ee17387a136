"""The computer partners, imported on first use: a game between people does without them."""

import importlib
from types import ModuleType

#: The partners' names, by seat.
PARTNERS = ("ai", "crew")


def partners() -> ModuleType:
    return importlib.import_module("spacegames.games.space_puzzle.bots.partners")
