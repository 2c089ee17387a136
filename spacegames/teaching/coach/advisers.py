"""What the coach needs to know of each game, taken from that game's strong bot."""

import math
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import ClassVar, Generic

from spacegames.core.i18n import _, decimal
from spacegames.core.state import CHANCE, Action, StateT
from spacegames.games.sos.bots import evaluation as sos_evaluation
from spacegames.games.sos.bots import search
from spacegames.games.sos.rules.components import MISSIONS_TO_WIN
from spacegames.games.sos.rules.state import SosState
from spacegames.games.suna_valo.board.outlook import forecast_of
from spacegames.games.suna_valo.bots import search as planner
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.state import SunaValoState

WEIGHTS_FILE = Path(__file__).with_name("weights.toml")


class Adviser(ABC, Generic[StateT]):
    """Worth is in the unit of the game's own evaluation: turns of lead, or points."""

    game: ClassVar[str]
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

    def chance(self, state: StateT, seat: int, gain: float = 0) -> float:
        """A conditional logit, fitted by `benchmarks/coach_odds.py`."""
        if state.is_over:
            return float(seat in state.winners)
        weights = fitted_weights()[self.game]
        scores = [
            sum(weight * value for weight, value in zip(weights, row, strict=True))
            for row in self.features(state, seat, gain)
        ]
        odds = [math.exp(score - max(scores)) for score in scores]
        return odds[0] / sum(odds)


@cache
def fitted_weights() -> dict[str, list[float]]:
    return tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


class SosAdviser(Adviser[SosState]):
    game = "sos"
    least_gain = 0.4

    def begins_turn(self, state: SosState) -> bool:
        return state.due == "roll"

    def features(self, state: SosState, seat: int, gain: float) -> list[list[float]]:
        seats = state.game.seats
        # A lead counts for more, the less time is left to lose it.
        urgency = 1 / math.sqrt(MISSIONS_TO_WIN - max(state.scores))
        rows = []
        for player in ((seat + offset) % seats for offset in range(seats)):
            shift = gain if player == seat else -gain / (seats - 1)
            lead = sos_evaluation.evaluate(state, player) + shift
            wait = (player - state.seat) % seats / seats
            rows.append([lead, lead * urgency, wait * urgency, state.scores[player] * urgency])
        return rows

    def best_line(self, state: SosState) -> tuple[Sequence[Action], SosState]:
        plan = search.plans(state, width=search.WIDTH)[0]
        return plan.actions, plan.end

    def ends_decision(self, start: SosState, state: SosState) -> bool:
        return state.to_move in (CHANCE, None)

    def worth(self, state: SosState, seat: int) -> float:
        return search.value_of(state, seat)

    def gain_in_words(self, gain: float) -> str:
        if gain > sos_evaluation.WON / 2:
            return _("That would have won the game.")
        return _("That is about {number} turns better.").format(number=decimal(gain))


class SunaValoAdviser(Adviser[SunaValoState]):
    game = "suna-valo"
    least_gain = 1.5

    def begins_turn(self, state: SunaValoState) -> bool:
        return state.task == tasks.BUY

    def features(self, state: SunaValoState, seat: int, gain: float) -> list[list[float]]:
        left = state.turns_left / sum(state.game.kit.rounds)
        own, botbot = self.worth(state, seat) + gain, forecast_of(state).mean
        # The final margin spreads with the root of the time that is left.
        spread = 10 * math.sqrt(left + 0.05)
        row = [value / spread for value in (own - botbot, own * left, 10, 10 * left, 10 * left**2)]
        return [row, [0.0] * len(row)]

    def best_line(self, state: SunaValoState) -> tuple[Sequence[Action], SunaValoState]:
        plan = planner.plans(state)[0]
        return plan.actions, plan.state

    def ends_decision(self, start: SunaValoState, state: SunaValoState) -> bool:
        if state.to_move in (CHANCE, None):
            return True
        return state.task in planner.PLANNED_APART and not start.task == state.task == tasks.BUY

    def worth(self, state: SunaValoState, seat: int) -> float:
        return planner.far_sighted(state)

    def gain_in_words(self, gain: float) -> str:
        return _("That is about {number} points better.").format(number=round(gain))


ADVISERS: dict[str, SosAdviser | SunaValoAdviser] = {
    adviser.game: adviser for adviser in (SosAdviser(), SunaValoAdviser())
}
