"""Goals with a name. Unlike a function, a name can be chosen from a list and saved in a file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from spacegames.core.game import Game
from spacegames.core.i18n import N_, _
from spacegames.core.registry import offered
from spacegames.core.state import Action
from spacegames.teaching.task import Verdict


class Goal(NamedTuple):
    """One of a game's "GOALS". `start` is the exercise's position, and `seat` the learner's."""

    #: Still to be translated. It also serves as the task until a teacher words a better one.
    title: str
    #: `judge(start, state, seat)` is a right or a wrong `Verdict`, or None while all is open.
    judge: Callable[[Any, Any, int], Verdict | None]
    rules: Sequence[str] = ()
    #: The bot that plays the other seats.
    partner: str | None = None
    #: `ways(start, seat)` suggests solutions, where a search would take too long.
    ways: Callable[[Any, int], Iterable[Sequence[Action]]] = lambda start, seat: ()
    #: Whether the goal makes sense from this position.
    suits: Callable[[Any], bool] = lambda start: True


def _win(start: Any, state: Any, seat: int) -> Verdict | None:
    if not state.is_over:
        return None
    if seat in state.winners:
        return Verdict(True)
    return Verdict(False, _("The game is over, and you have not won it."))


WIN = Goal(N_("Win the game."), _win)


def goals_of(game: Game) -> Mapping[str, Goal]:
    """By name, the usual one first. Every game can at least be won."""
    found: Mapping[str, Goal] = offered(game, "GOALS", {"win": WIN})
    return found
