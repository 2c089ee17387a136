"""What an exercise on the farm can ask for by name. Each is to be done before Botbot moves."""

from collections.abc import Callable
from functools import partial

from spacegames.core.i18n import N_, _
from spacegames.games.botbot.rules.orders import BARREL, SHIP
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import CRATE
from spacegames.games.suna_valo.rules.state import SunaValoState
from spacegames.teaching.goals import WIN, Goal
from spacegames.teaching.task import Verdict


def _more(
    count: Callable[[SunaValoState], int], start: SunaValoState, state: SunaValoState, seat: int
) -> Verdict | None:
    if count(state) > count(start):
        return Verdict(True)
    if state is start or not (state.task == tasks.SOLO or state.is_over):
        return None
    return Verdict(False, _("Your turn is over before that has happened. Try another card."))


def _goal(title: str, count: Callable[[SunaValoState], int], *rules: str) -> Goal:
    return Goal(title, partial(_more, count), rules)


GOALS = {
    "points": _goal(N_("Raise your score in this turn."), lambda state: state.scores[0]),
    "barrel": _goal(N_("Place a barrel in this turn."), lambda s: s.placed(BARREL), "SUN-06"),
    "ship": _goal(N_("Place a ship in this turn."), lambda s: s.placed(SHIP), "SUN-06"),
    "crate": _goal(N_("Place a crate in this turn."), lambda s: s.placed(CRATE)),
    "win": WIN._replace(suits=lambda start: start.last_round),
}
