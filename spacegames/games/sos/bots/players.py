"""The bots. None remembers anything between two choices."""

from __future__ import annotations

import random

from spacegames.core.bots import BotMakers, choices_of
from spacegames.core.state import Action, OpenView
from spacegames.games.sos.bots.evaluation import distance, evaluate
from spacegames.games.sos.bots.search import WIDTH, plans
from spacegames.games.sos.rules.state import SosState

# Blocking pays so well that two players who never tire of it go on for hundreds of turns.
_PATIENT_TURNS = 40
_TURNS_TO_TIRE = 40
_LEAST_CAUTION = 0.25


def _caution(turns: int) -> float:
    return max(_LEAST_CAUTION, min(1.0, 1 - (turns - _PATIENT_TURNS) / _TURNS_TO_TIRE))


class GreedyBot:
    """Looks one action ahead, and only at its own card."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: OpenView[SosState]) -> Action:
        actions, state = choices_of(view), view.position
        card = state.cards[state.seat]
        assert card is not None, "the mover holds a card"
        gaps = [distance(state.apply(action), card) for action in actions]
        least = min(gaps)
        return self._random.choice(
            [action for action, gap in zip(actions, gaps, strict=True) if gap == least]
        )


class StrongBot:
    """Searches its whole turn, and weighs what everyone's next rolls can do with the result."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: OpenView[SosState]) -> Action:
        choices_of(view)
        caution = _caution(view.position.turns)
        found = plans(
            view.position, width=WIDTH, judge=lambda end, seat: evaluate(end, seat, caution)
        )
        top = found[0].value, len(found[0].actions)
        best = [plan for plan in found if (plan.value, len(plan.actions)) == top]
        return self._random.choice(best).actions[0]


BOTS: BotMakers = {"greedy": GreedyBot, "strong": StrongBot}
#: Plays the odd pupil in a class's tournament.
TOURNAMENT_BOT = "skill:0.3"
