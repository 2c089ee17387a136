"""The way to the difficulty page."""

from spacegames.app.menu import MenuEntry
from spacegames.core.i18n import N_

MENU_ENTRY = MenuEntry(
    "difficulty",
    N_("Difficulty"),
    N_("How hard is Botbot?"),
    N_("The score that you need at each level."),
    needs_charts=True,
)
