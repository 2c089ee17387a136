"""Each difficulty looks the same in every plot."""

from collections.abc import Hashable, Iterable
from itertools import count

from spacegames.analysis.style import BLUE, GREEN, ORANGE, RED, Pen, pen, plain
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name

DIFFICULTY_PENS = {
    DIFFICULTIES[index]: pen(index)._replace(color=colour)
    for index, colour in enumerate((GREEN, BLUE, ORANGE, RED))
}


def level_pens(levels: Iterable[Hashable]) -> dict[Hashable, Pen]:
    """Printed levels keep their pens, and any other column gets the next free one."""
    spare = (pen(index) for index in count(len(DIFFICULTIES)))
    return {level: DIFFICULTY_PENS.get(str(level)) or next(spare) for level in levels}


def level_label(level: Hashable) -> str:
    # The space keeps matplotlib from dropping a name that starts with an underscore.
    name = difficulty_name(str(level)) if level in DIFFICULTIES else plain(level)
    return f" {name}" if name.startswith("_") else name
