"""The rules by topic, in the order in which a player meets them."""

from spacegames.core.i18n import N_
from spacegames.teaching.reference.topics import PIECES, SET_UP, TURN, Topic, ids

TOPICS = (
    Topic(PIECES, ids("SOS", 1, 2, 3, 4, 5)),
    Topic(SET_UP, ids("SOS", 6)),
    Topic(TURN, ids("SOS", 7, 8, 9, 10, 23)),
    Topic(N_("Moving aliens"), ids("SOS", 11, 12, 13, 14)),
    Topic(N_("Black hole and comets"), ids("SOS", 15, 16, 17, 18)),
    Topic(N_("Missions, and who wins"), ids("SOS", 19, 20, 21, 22)),
)
