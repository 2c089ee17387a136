"""The rules by topic, in the order in which a player meets them."""

from spacegames.core.i18n import N_
from spacegames.teaching.reference.topics import Topic, ids

TOPICS = (
    Topic(N_("Botbot and its solo cards"), ids("BOT", 1, 2, 3, 13)),
    Topic(N_("Botbot buys"), ids("BOT", 4, 5, 6, 7, 8)),
    Topic(N_("Botbot delivers"), ids("BOT", 9, 10, 11, 12, 20)),
    Topic(N_("Botbot and festivals"), ids("BOT", 14, 15, 16, 17, 27)),
    Topic(N_("The end of an era"), ids("BOT", 25, 18, 19, 21, 26)),
    Topic(N_("Botbot's score"), ids("BOT", 22, 23, 24)),
)
