"""What can be practised, and one new exercise of it."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from spacegames.core.errors import check_choice
from spacegames.core.i18n import N_, _
from spacegames.core.seeds import derive_seed, settle_seed
from spacegames.games.botbot.lessons import drills
from spacegames.games.sos.lessons import drills as sos_puzzles
from spacegames.teaching.task import Task


class Kind(NamedTuple):
    title: str
    make: Callable[[random.Random], Task]


def _puzzle(title: str, level: str) -> Kind:
    return Kind(title, partial(sos_puzzles.exercise, sos_puzzles.LEVELS[level]))


#: By game, easiest first.
KINDS: Final = {
    "sos": {
        "mission": _puzzle(N_("Find the way"), "mission"),
        "obstacle": _puzzle(N_("Clear the way"), "obstacle"),
        "double": _puzzle(N_("Two in one turn"), "double"),
        "master": _puzzle(N_("Two, and a comet"), "master"),
    },
    "botbot": {
        "card": Kind(N_("Which card goes?"), drills.which_card),
        "slot": Kind(N_("Which order and slot?"), drills.which_slot),
        "fallback": Kind(N_("When no order fits"), drills.fallback),
        "festival": Kind(N_("Botbot and festivals"), drills.festival),
        "shuffle": Kind(N_("Time to shuffle?"), drills.shuffle),
        "income": Kind(N_("The income check"), drills.income),
        "score": Kind(N_("Botbot's score"), drills.final_score),
    },
}


def practice_exercise(name: str, kind: str | None = None, seed: int | None = None) -> Task:
    """A new "sos" puzzle or "botbot" drill, of any kind unless one is named.

    The same seed gives the same exercise.
    """
    check_choice(_("game"), name, KINDS)
    rng = random.Random(derive_seed(settle_seed(seed), "practice"))
    if kind is None:
        kind = rng.choice(list(KINDS[name]))
    check_choice("kind", kind, KINDS[name])
    title, make = KINDS[name][kind]
    return replace(make(rng), title=_(title))
