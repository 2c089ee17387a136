"""What games against Botbot add to the Results page."""

from markupsafe import Markup

from spacegames.analysis.history.rows import Rows
from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.panel import Panel
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN
from spacegames.games.botbot.panels.checklist import Checklist
from spacegames.games.botbot.rules.challenges import CHALLENGES, challenge_label
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.store.notes import Notes


class ChallengeResults(Node):
    def __init__(self, notes: Notes) -> None:
        self.met, self.checklist = Panel(), Checklist(notes)
        super().__init__("sg-stack", self.met, self.checklist)

    def follow(self, rows: Rows) -> None:
        self.met.show(_challenges(rows))
        self.checklist.refresh()


def _challenges(rows: Rows) -> Markup | None:
    """Who has met which challenge, and at which levels."""
    met: dict[str, dict[str, None]] = {challenge: {} for challenge in CHALLENGES}
    for row in rows.values():
        for challenge in (row.get("challenges") or "").split() if row["seat_0"] == HUMAN else ():
            facts = [difficulty_name(row["difficulty"])]
            facts += [_("practice edition")] if row["stand_ins"] else []
            met.setdefault(challenge, {})[f"{row['player_0']} ({', '.join(facts)})"] = None
    lines = [(challenge_label(name), ", ".join(who)) for name, who in met.items() if who]
    if not lines:
        return None
    title = _("Challenges met in these games: {count}").format(count=len(lines))
    return html.fold("met", title, html.table((_("Challenge"), _("Met by")), lines))
