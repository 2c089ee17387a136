"""How actions are spelt. `moves.py` fills these tables for an edition."""

from collections.abc import Callable
from typing import Any, Final

from spacegames.core.state import Action

PLACE_UP: Final = "place up"
CELEBRATE: Final = "celebrate"
SKIP: Final = "skip"


class Notation:
    #: Each action's function and arguments.
    moves: dict[Action, tuple[Callable[..., None], tuple[Any, ...]]]
    your_actions: tuple[Action, ...]
    buy_display: list[Action]
    buy_village: list[Action]
    place_down: list[Action]
    refills: tuple[Action, ...]
    gains: tuple[Action, ...]
    gain_energy: Action
    #: By the good paid, then by the resource got.
    conversions: list[dict[int, Action]]
    barters: list[Action]
    steps: list[Action]
    columns: tuple[Action, ...]
    tiles: list[tuple[Action, ...]]
    characters: tuple[Action, ...]
    orders: dict[tuple[str, int], tuple[Action, ...]]
    piles: list[tuple[Action, ...]]
    festivals: tuple[Action, ...]
