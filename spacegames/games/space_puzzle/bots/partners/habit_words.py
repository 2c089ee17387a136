"""A player's habits, told to that player."""

from spacegames.core.i18n import N_, _
from spacegames.games.space_puzzle.bots.partners.habits import Habits, Notes, style_of
from spacegames.games.space_puzzle.rules.words import tile_name

#: For each unusual convention: of a player who writes so, and of one who reads so.
_CONVENTIONS = {
    ("map", "mirrored"): (
        N_("Your maps swap left and right."),
        N_("You read maps with left and right swapped."),
    ),
    ("map", "flipped"): (
        N_("Your maps swap top and bottom."),
        N_("You read maps with top and bottom swapped."),
    ),
    ("map", "turned"): (N_("Your maps are turned round."), N_("You read maps turned round.")),
    ("symbols", "missing"): (
        N_("You lay the symbols that a room lacks."),
        N_("You take symbols for those that a room lacks."),
    ),
    ("arrows", "away"): (
        N_("Your arrows point away from the goal."),
        N_("You move against the arrows."),
    ),
    ("coordinates", "across-down"): (
        N_("You give the column, then the row from the top."),
        N_("You read two numbers as the column, then the row from the top."),
    ),
    ("coordinates", "down-across"): (
        N_("You give the row from the top, then the column."),
        N_("You read two numbers as the row from the top, then the column."),
    ),
    ("coordinates", "up-across"): (
        N_("You give the row from the bottom, then the column."),
        N_("You read two numbers as the row from the bottom, then the column."),
    ),
}
#: Of a player who writes so. The computer AI never does.
_WRITTEN = {
    ("arrow", "step"): N_("An arrow between your tiles is a step."),
    ("reach", "direction"): N_("Your arrows show the direction, not the distance."),
    ("listing", "part"): N_("You lay only some of a room’s symbols."),
    ("listing", "changes"): N_("You lay the symbols that must change."),
    ("binding", "previous"): N_("Your no is about the symbols before it."),
    ("order", "last"): N_("You name the figure last."),
}
_WORDS = (
    N_("When you lay “{tile}”, you mean “{meaning}”."),
    N_("You take “{tile}” to mean “{meaning}”."),
)
_AVOIDED = {
    "symbols": N_("Symbols often lead you to another room than I mean."),
    "map": N_("Maps often lead you to another room than I mean."),
    "numbers": N_("Numbers often lead you to another room than I mean."),
    "arrows": N_("Arrows often lead you to another room than I mean."),
}


def noticed(habits: Habits) -> list[str]:
    return [*_in_role(habits.writing, 0), *_in_role(habits.reading, 1)]


def _in_role(notes: Notes, role: int) -> list[str]:
    style = style_of(notes)
    told = [
        _(texts[role]) for (name, way), texts in _CONVENTIONS.items() if style.usual(name) == way
    ]
    if role == 0:
        told += [_(text) for (name, way), text in _WRITTEN.items() if style.priors[name][way] > 0.8]
    for tile, meaning in style.lexicon.items():
        told.append(_(_WORDS[role]).format(tile=tile_name(tile), meaning=tile_name(meaning)))
    for way, text in _AVOIDED.items():
        followed, missed = style.ways.get(way, (0, 0))
        told += [_(text)] if missed > 2 + 2 * followed else []
    return told
