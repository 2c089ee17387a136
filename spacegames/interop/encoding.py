"""Actions as numbers and views as arrays, for libraries that learn and search."""

from __future__ import annotations

import math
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
#: Numbers in any shape, or as a row or rows of packed `float32`, which are quick to join.
Part: TypeAlias = ArrayLike | bytes | list[bytes]

_ZERO = np.float32(0)
_NO, _YES = _ZERO.tobytes(), np.float32(1).tobytes()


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
        self.shapes = {name: _shape(part) for name, part in parts.items()}
        self.size = sum(map(math.prod, self.shapes.values()))
        self._kept_mask = lru_cache(maxsize=256)(self._mask)
        self._highest = np.float32(self.highest)

    @abstractmethod
    def player_actions(self) -> Iterable[Action]:
        """Every action that `legal_actions` can ever list for a seat."""

    @abstractmethod
    def parts(self, view: Any) -> dict[str, Part]:
        """Named arrays whose shapes depend on the game alone."""

    def observation(self, view: View) -> Array:
        pieces: list[bytes] = []
        has_numbers = False
        for part in self.parts(view).values():
            if type(part) is bytes:
                pieces.append(part)
            elif type(part) is list and part and type(part[0]) is bytes:
                pieces += part
            else:
                has_numbers = True
                pieces.append(np.asarray(part, np.float32).tobytes())
        flat: Array = np.frombuffer(bytearray().join(pieces), np.float32)
        if has_numbers:
            np.minimum(np.maximum(flat, _ZERO, out=flat), self._highest, out=flat)
        return flat

    def mask_of(self, actions: Sequence[Action]) -> NDArray[np.int8]:
        """1 for the number of each action."""
        # A game that lists its actions as a tuple is taken to list the same ones often.
        return self._kept_mask(actions).copy() if type(actions) is tuple else self._mask(actions)

    def _mask(self, actions: Sequence[Action]) -> NDArray[np.int8]:
        mask, number_of = bytearray(len(self.numbering.actions)), self.numbering.number_of
        for action in actions:
            mask[number_of[action]] = 1
        return np.frombuffer(mask, np.int8)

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


@lru_cache(maxsize=4096)
def marks(chosen: tuple[Hashable, ...], among: Sequence[Hashable]) -> bytes:
    """For each of `among`, a tuple or a range, whether it is chosen."""
    found = set(chosen)
    return b"".join([_YES if option in found else _NO for option in among])


@lru_cache(maxsize=4096)
def one_hot(value: Hashable, among: Sequence[Hashable]) -> bytes:
    return marks((value,), among)


@lru_cache(maxsize=1024)
def one_hots(values: tuple[Hashable, ...], among: Sequence[Hashable]) -> list[bytes]:
    return [one_hot(value, among) for value in values]


def _shape(part: Any) -> tuple[int, ...]:
    if isinstance(part, bytes):
        return (len(part) // _ZERO.itemsize,)
    return (len(part), *_shape(part[0])) if isinstance(part, list) and part else np.shape(part)


def padded(items: Sequence[Any], length: int) -> list[Any]:
    return [*items, *[None] * (length - len(items))]
