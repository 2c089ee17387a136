"""The rules by topic, in the order in which a player meets them."""

from typing import NamedTuple

from spacegames.core.i18n import N_, _
from spacegames.core.rules import Rule, Rulebook


class Topic(NamedTuple):
    english: str
    ids: tuple[str, ...]

    @property
    def title(self) -> str:
        return _(self.english)


def ids(prefix: str, *numbers: int) -> tuple[str, ...]:
    return tuple(f"{prefix}-{number:02}" for number in numbers)


_PIECES, _SET_UP, _TURN = N_("What is in the game"), N_("Setting up"), N_("Your turn")
_WINNING = N_("The end, and who wins")

_TOPICS = (
    Topic(_PIECES, ids("SOS", 1, 2, 3, 4, 5)),
    Topic(_SET_UP, ids("SOS", 6)),
    Topic(_TURN, ids("SOS", 7, 8, 9, 10, 23)),
    Topic(N_("Moving aliens"), ids("SOS", 11, 12, 13, 14)),
    Topic(N_("Black hole and comets"), ids("SOS", 15, 16, 17, 18)),
    Topic(N_("Missions, and who wins"), ids("SOS", 19, 20, 21, 22)),
    Topic(_PIECES, ids("ASP", 1, 2, 3, 4, 7, 8)),
    Topic(N_("Solution and scenario"), ids("ASP", 5, 6, 19, 20, 9, 21, 22)),
    Topic(N_("The AI sends a message"), ids("ASP", 10, 11, 38, 12, 26, 27)),
    Topic(N_("The astronauts act"), ids("ASP", 13, 14, 15)),
    Topic(_WINNING, ids("ASP", 16, 17, 18, 25)),
    Topic(N_("Special rules"), ids("ASP", 23, 24, *range(28, 38))),
    Topic(N_("Your farm and set-up"), ids("SUN", 6, 7, 8, 14, 27, 2, 30)),
    Topic(N_("Buying a card"), ids("SUN", 11, 1, 9, 12, 15, 16, 25)),
    Topic(N_("Placing and activating"), ids("SUN", 13, 3, 4, 24, 26, 31)),
    Topic(N_("Trading and delivering"), ids("SUN", 17, 18, 19, 20, 10, 21)),
    Topic(N_("Gears and bot tracks"), ids("SUN", 22, 23)),
    Topic(N_("Eras and your score"), ids("SUN", 28, 5, 29)),
    Topic(N_("Botbot and its solo cards"), ids("BOT", 1, 2, 3, 13)),
    Topic(N_("Botbot buys"), ids("BOT", 4, 5, 6, 7, 8)),
    Topic(N_("Botbot delivers"), ids("BOT", 9, 10, 11, 12, 20)),
    Topic(N_("Botbot and festivals"), ids("BOT", 14, 15, 16, 17, 27)),
    Topic(N_("The end of an era"), ids("BOT", 25, 18, 19, 21, 26)),
    Topic(N_("Botbot's score"), ids("BOT", 22, 23, 24)),
)
_OTHERS = N_("General")


def by_topic(rules: Rulebook) -> list[tuple[Topic, list[Rule]]]:
    """Every rule once. Those that no topic names come last."""
    named = {rule_id for topic in _TOPICS for rule_id in topic.ids}
    topics = list(_TOPICS)
    if "SUN-11" not in rules:
        # Without the practice edition's farm, Botbot is the subject and comes first.
        topics.sort(key=lambda topic: topic.ids[0].startswith("SUN"))
    topics.append(Topic(_OTHERS, tuple(rule_id for rule_id in rules if rule_id not in named)))
    found = [(topic, [rules[i] for i in topic.ids if i in rules]) for topic in topics]
    return [(topic, listed) for topic, listed in found if listed]
