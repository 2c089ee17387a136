"""What can be practised, and one new exercise of it."""

import random
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from spacegames.core.errors import check_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import games_with, name_of, offered
from spacegames.core.seeds import derive_seed, settle_seed
from spacegames.teaching.task import Task


class Kind(NamedTuple):
    title: str
    make: Callable[[random.Random], Task]


class Drills(NamedTuple):
    """A game's "DRILLS". `title` and `text` are still to be translated."""

    title: str
    text: str
    #: Easiest first.
    kinds: Mapping[str, Kind]
    #: The rule whose picture stands on the tile.
    rule_id: str = ""
    #: The kind with which the tile begins, or else a bit of everything.
    first_kind: str = ""


def drills_of(name: str) -> Drills:
    check_choice(_("game"), name, games_with("DRILLS"))
    found: Drills = offered(name, "DRILLS")
    return found


def practice_exercise(name: str | Game, kind: str | None = None, seed: int | None = None) -> Task:
    """A new drill of the game called `name`, of any kind unless one is named.

    The same seed gives the same exercise.
    """
    kinds = drills_of(name_of(name)).kinds
    seed = settle_seed(seed)
    rng, source = random.Random(derive_seed(seed, "practice")), ("drill", name_of(name), kind, seed)
    if kind is None:
        kind = rng.choice(list(kinds))
    check_choice("kind", kind, kinds)
    title, make = kinds[kind]
    return replace(make(rng), title=_(title))._noting(_source=source)
