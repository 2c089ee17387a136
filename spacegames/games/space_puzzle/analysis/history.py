"""How the history reads this game's result columns."""

from spacegames.analysis.history.rows import History, Row
from spacegames.core.i18n import N_, _


def _details(row: Row) -> list[str]:
    number = row.get("scenario")
    scenario = _("Scenario {number}").format(number=number) if number else _("Own scenario")
    return [scenario, *([_("hard solution")] if row["hard"] else [])]


_HEADINGS = {
    "scenario": N_("Scenario"),
    "scenario_id": "",
    "hard": N_("Hard solution"),
    "mistakes": N_("Mistakes"),
    "tiles_sent": N_("Tiles sent"),
}

HISTORY = History(_details, headings=_HEADINGS)
