"""A bot is any object with `choose(view)`."""

from __future__ import annotations

import random
from bisect import bisect_left
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, runtime_checkable

from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.i18n import _
from spacegames.core.registry import load
from spacegames.core.seeds import settle_seed
from spacegames.core.state import Action, View

if TYPE_CHECKING:
    from spacegames.core.game import Game

SKILL_PREFIX = "skill:"


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: Any) -> Action: ...


#: By name, what makes a bot from a seed.
BotMakers: TypeAlias = Mapping[str, Callable[[int], Bot]]


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Action:
        return self._random.choice(choices_of(view))


class SkilledBot:
    """Leaves each decision to the weaker or the stronger of the two named bots around `skill`."""

    def __init__(self, game: Game, skill: float, seed: int) -> None:
        names = game.bot_names
        skills = game.bot_skills or [rung / (len(names) - 1) for rung in range(len(names))]
        upper = max(1, bisect_left(skills, skill))
        self._random = random.Random(seed)
        self._weaker = game.make_bot(names[upper - 1], seed + upper)
        self._stronger = game.make_bot(names[upper], seed + upper + 1)
        self._share = (skill - skills[upper - 1]) / (skills[upper] - skills[upper - 1])

    def choose(self, view: View) -> Action:
        is_alert = self._random.random() < self._share
        return (self._stronger if is_alert else self._weaker).choose(view)


def choices_of(view: View) -> list[Action]:
    """The legal actions, or a clear error for a bot that is asked out of turn."""
    actions = list(view.legal_actions()) if isinstance(view, View) else []
    if not actions:
        raise OptionError(_("A bot needs the view of the seat that is to move."))
    return actions


def bot(
    game: Game | str,
    name: str | None = None,
    seed: int | None = None,
    *,
    skill: float | None = None,
) -> Bot:
    """One of `game.bot_names`, or a `skill` from 0 to 1 (as a name: "skill:0.4")."""
    game = load(game) if isinstance(game, str) else game
    seed = settle_seed(seed)
    if skill is not None:
        if name is not None:
            raise OptionError(_("Give a bot's name or a skill, not both."))
        name = f"{SKILL_PREFIX}{skill}"
    if not game.bot_names:
        raise OptionError(_("This game has no bots."))
    if game.has_skill_setting and isinstance(name, str) and name.startswith(SKILL_PREFIX):
        return game.make_skilled_bot(skill_of(name), seed)
    check_choice(_("bot"), name, game.bot_names)
    return game.make_bot(str(name), seed)


def skill_of(name: str) -> float:
    text = name.removeprefix(SKILL_PREFIX)
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise OptionError(_("A skill is a number from 0 to 1, not {value}.").format(value=quoted(text)))
