"""What the coach needs to know of a game: its "ADVISER", which asks its strong bot."""

import math
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Generic

from spacegames.core.state import Action, StateT


class Adviser(ABC, Generic[StateT]):
    """Worth is in the unit of the game's own evaluation: turns of lead, or points."""

    #: Written by `benchmarks/coach_odds.py`.
    weights_file: ClassVar[Path]
    #: A smaller gain than this is within the evaluation's own error.
    least_gain: ClassVar[float]

    @abstractmethod
    def begins_turn(self, state: StateT) -> bool: ...

    @abstractmethod
    def features(self, state: StateT, seat: int, gain: float) -> list[list[float]]:
        """A row for each possible winner, `seat` first, as if it stood better by `gain`."""

    @abstractmethod
    def best_line(self, state: StateT) -> tuple[Sequence[Action], StateT]:
        """The strong bot's actions for one decision, and where they lead."""

    @abstractmethod
    def ends_decision(self, start: StateT, state: StateT) -> bool:
        """Whether a line from `start` is complete at `state`, as `best_line` would be."""

    @abstractmethod
    def worth(self, state: StateT, seat: int) -> float: ...

    @abstractmethod
    def gain_in_words(self, gain: float) -> str: ...

    @cached_property
    def weights(self) -> list[float]:
        return list(tomllib.loads(self.weights_file.read_text(encoding="utf-8"))["weights"])

    def chance(self, state: StateT, seat: int, gain: float = 0) -> float:
        """A conditional logit, fitted by `benchmarks/coach_odds.py`."""
        if state.is_over:
            return float(seat in state.winners)
        scores = [
            sum(weight * value for weight, value in zip(self.weights, row, strict=True))
            for row in self.features(state, seat, gain)
        ]
        odds = [math.exp(score - max(scores)) for score in scores]
        return odds[0] / sum(odds)
