"""The rules by topic, in the order in which a player meets them."""

from spacegames.core.i18n import N_
from spacegames.teaching.reference.topics import PIECES, WINNING, Topic, ids

TOPICS = (
    Topic(PIECES, ids("ASP", 1, 2, 3, 4, 7, 8)),
    Topic(N_("Solution and scenario"), ids("ASP", 5, 6, 19, 20, 9, 21, 22)),
    Topic(N_("The AI sends a message"), ids("ASP", 10, 11, 38, 12, 26, 27)),
    Topic(N_("The astronauts act"), ids("ASP", 13, 14, 15)),
    Topic(WINNING, ids("ASP", 16, 17, 18, 25)),
    Topic(N_("Special rules"), ids("ASP", 23, 24, *range(28, 38))),
)
