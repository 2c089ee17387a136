"""The bots. They see the open table and nothing else: no pile has an order."""

from spacegames.core.bots import BotMakers, choices_of
from spacegames.core.state import Action, OpenView
from spacegames.games.suna_valo.bots.search import WIDTHS, Judge, far_sighted, plans
from spacegames.games.suna_valo.rules import card_effects
from spacegames.games.suna_valo.rules.goods import SCARCITY
from spacegames.games.suna_valo.rules.scoring import total_of
from spacegames.games.suna_valo.rules.state import SunaValoState

FarmView = OpenView[SunaValoState]
_CHOICES = frozenset(card_effects.CHOICES)


def short_sighted(state: SunaValoState) -> float:
    """Points, and half a point for each good in stock, with no thought for the turns to come."""
    markers = (state.prices[0] + state.prices[1] + state.prices[2]).count(SCARCITY)
    earned = sum(map(_CHOICES.__contains__, state.pending))
    return total_of(state) - markers + 0.5 * (sum(state.goods) + earned) * bool(state.turns_left)


class PlanningBot:
    """Plays the plan that `judge` likes best."""

    def __init__(self, judge: Judge = far_sighted, widths: tuple[int, ...] = WIDTHS) -> None:
        self._judge, self._widths = judge, widths
        self._expected: SunaValoState | None = None
        self._rest: tuple[Action, ...] = ()

    def choose(self, view: FarmView) -> Action:
        choices_of(view)
        state = view.position
        if not self._rest or state != self._expected:
            self._rest = plans(state, self._judge, self._widths)[0].actions
        action, self._rest = self._rest[0], self._rest[1:]
        self._expected = state.apply(action) if self._rest else None
        return action


BOTS: BotMakers = {
    "greedy": lambda _seed: PlanningBot(short_sighted, widths=(3,)),
    "strong": lambda _seed: PlanningBot(),
}
