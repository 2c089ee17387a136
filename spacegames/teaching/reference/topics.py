"""The rules by topic, in the order in which a player meets them."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from spacegames.core.game import Game
from spacegames.core.i18n import N_, _
from spacegames.core.registry import games_with, offered
from spacegames.core.rules import Rule


class Topic(NamedTuple):
    english: str
    ids: tuple[str, ...]

    @property
    def title(self) -> str:
        return _(self.english)


def ids(prefix: str, *numbers: int) -> tuple[str, ...]:
    return tuple(f"{prefix}-{number:02}" for number in numbers)


PIECES, SET_UP, TURN = N_("What is in the game"), N_("Setting up"), N_("Your turn")
WINNING = N_("The end, and who wins")
_OTHERS = N_("General")


def by_topic(game: Game | type[Game]) -> Iterator[tuple[Topic, list[Rule]]]:
    """Every rule once: under the game's own "TOPICS", those of games it borrows from, or last."""
    lenders = [offered(name, "TOPICS") for name in games_with("TOPICS")]
    left = dict(game.rules)
    for topic in chain(offered(game, "TOPICS", ()), *lenders, [Topic(_OTHERS, tuple(left))]):
        if listed := [left.pop(rule_id) for rule_id in topic.ids if rule_id in left]:
            yield topic, listed
