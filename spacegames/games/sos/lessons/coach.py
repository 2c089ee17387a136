"""What the coach knows of this game."""

import math
from collections.abc import Sequence
from pathlib import Path

from spacegames.core.i18n import _, decimal
from spacegames.core.state import CHANCE, Action
from spacegames.games.sos.bots import evaluation as sos_evaluation
from spacegames.games.sos.bots import search
from spacegames.games.sos.rules.components import MISSIONS_TO_WIN
from spacegames.games.sos.rules.state import SosState
from spacegames.teaching.coach.advisers import Adviser


class SosAdviser(Adviser[SosState]):
    weights_file = Path(__file__).with_name("coach.toml")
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


ADVISER = SosAdviser()
