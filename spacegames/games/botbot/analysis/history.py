"""How the history reads this game's result columns."""

from spacegames.analysis.history.rows import History, Row
from spacegames.games.botbot.rules.scoring import difficulty_name


def _details(row: Row) -> list[str]:
    scores = sorted((row["score"], row["botbot_score"]), reverse=True)
    return [difficulty_name(row["difficulty"]), "{} : {}".format(*scores)]


# The companion keeps score for the real box.
HISTORY = History(_details, ("Botbot", "botbot_score"), rests_on_stand_ins=False)
