"""What the coach knows of this game."""

import math
from collections.abc import Sequence
from pathlib import Path

from spacegames.core.i18n import _
from spacegames.core.state import CHANCE, Action
from spacegames.games.suna_valo.board.outlook import forecast_of
from spacegames.games.suna_valo.bots import search as planner
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.state import SunaValoState
from spacegames.teaching.coach.advisers import Adviser


class SunaValoAdviser(Adviser[SunaValoState]):
    weights_file = Path(__file__).with_name("coach.toml")
    least_gain = 1.5

    def begins_turn(self, state: SunaValoState) -> bool:
        return state.task == tasks.BUY

    def features(self, state: SunaValoState, seat: int, gain: float) -> list[list[float]]:
        left = state.turns_left / state.game.kit.turns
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


ADVISER = SunaValoAdviser()
