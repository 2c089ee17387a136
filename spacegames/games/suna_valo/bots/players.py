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

    def __init__(
        self,
        judge: Judge = far_sighted,
        widths: tuple[int, ...] = WIDTHS,
        is_coarse: bool = False,
    ) -> None:
        self._search = judge, widths, is_coarse
        self._steps: list[tuple[SunaValoState, Action]] = []

    def choose(self, view: FarmView) -> Action:
        choices_of(view)
        if not self._steps or view.position != self._steps[0][0]:
            self._steps = plans(view.position, *self._search)[0].steps()
        return self._steps.pop(0)[1]


BOTS: BotMakers = {
    "greedy": lambda _seed: PlanningBot(short_sighted, widths=(3,), is_coarse=True),
    "strong": lambda _seed: PlanningBot(),
}
