"""Each difficulty looks the same in every plot."""

from spacegames.analysis.style import BLUE, GREEN, ORANGE, RED, pen
from spacegames.games.botbot.rules.scoring import DIFFICULTIES

DIFFICULTY_PENS = {
    DIFFICULTIES[index]: pen(index)._replace(color=colour)
    for index, colour in enumerate((GREEN, BLUE, ORANGE, RED))
}
