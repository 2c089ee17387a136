"""Actions as numbers and views as arrays, for libraries that learn and search."""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spacegames.core.errors import unknown_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import games_with, offered
from spacegames.core.state import Action, State, View, not_an_action, tidy

Array: TypeAlias = NDArray[np.float32]


class Numbering:
    """A fixed list of actions, in which an action's number is its place."""

    def __init__(self, actions: Iterable[Action]) -> None:
        self.actions = tuple(actions)
        self.number_of = {action: number for number, action in enumerate(self.actions)}

    def action(self, number: Any) -> Action:
        try:
            if operator.index(number) >= 0:
                return self.actions[operator.index(number)]
        except (TypeError, IndexError):
            pass
        raise not_an_action(number)

    def number(self, action: Action) -> int:
        if (text := tidy(action)) not in self.number_of:
            raise not_an_action(text)
        return self.number_of[text]


class Encoding(ABC):
    """It is given views only, so an observation cannot hold a secret."""

    #: No entry of an observation is below 0 or above this.
    highest: ClassVar[float] = 1

    def __init__(self, game: Any) -> None:
        self.game = game
        self.numbering = Numbering(self.player_actions())
        parts = self.parts(game.initial_state().view(0))
        #: The parts of an observation in their order, each with its shape.
        self.shapes = {name: np.shape(part) for name, part in parts.items()}
        self.size = sum(np.size(part) for part in parts.values())

    @abstractmethod
    def player_actions(self) -> Iterable[Action]:
        """Every action that `legal_actions` can ever list for a seat."""

    @abstractmethod
    def parts(self, view: Any) -> dict[str, ArrayLike]:
        """Named arrays whose shapes depend on the game alone."""

    def observation(self, view: View) -> Array:
        flat = np.concatenate([np.ravel(part) for part in self.parts(view).values()])
        return np.asarray(np.clip(flat, 0, self.highest), np.float32)

    def split(self, observation: Array) -> dict[str, Array]:
        """A flat observation as named parts, which share its memory."""
        ends = np.cumsum([int(np.prod(shape)) for shape in self.shapes.values()])
        pieces = zip(self.shapes.items(), np.split(observation, ends[:-1]), strict=True)
        return {name: piece.reshape(shape) for (name, shape), piece in pieces}


@lru_cache(maxsize=16)
def encoding_of(game: Game) -> Encoding:
    if (kind := offered(game, "ENCODING")) is None:
        raise unknown_choice(_("game"), game.name, games_with("ENCODING"))
    encoding: Encoding = kind(game)
    return encoding


def payoffs(state: State) -> list[float]:
    """1 for a win. The losers share −1; when all lose together, each gets −1."""
    seats, winners = range(state.game.seats), state.winners
    if not state.is_over:
        return [0.0 for _seat in seats]
    losers = len(seats) - len(winners) if winners else 1
    return [1.0 if seat in winners else -1 / losers for seat in seats]


def marks(chosen: Iterable[Hashable], among: Sequence[Hashable]) -> list[bool]:
    """For each of `among`, whether it is chosen."""
    found = set(chosen)
    return [option in found for option in among]


def one_hot(value: Hashable, among: Sequence[Hashable]) -> list[bool]:
    return marks([value], among)


def padded(items: Sequence[Any], length: int) -> list[Any]:
    return [*items, *[None] * (length - len(items))]
