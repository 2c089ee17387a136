"""The rules by topic, in the order in which a player meets them."""

from spacegames.core.i18n import N_
from spacegames.teaching.reference.topics import Topic, ids

TOPICS = (
    Topic(N_("Your farm and set-up"), ids("SUN", 6, 7, 8, 14, 27, 2, 30)),
    Topic(N_("Buying a card"), ids("SUN", 11, 1, 9, 12, 15, 16, 25)),
    Topic(N_("Placing and activating"), ids("SUN", 13, 3, 4, 24, 26, 31)),
    Topic(N_("Trading and delivering"), ids("SUN", 17, 18, 19, 20, 10, 21)),
    Topic(N_("Gears and bot tracks"), ids("SUN", 22, 23)),
    Topic(N_("Eras and your score"), ids("SUN", 28, 5, 29)),
)
