"""How the history reads this game's result columns."""

from spacegames.analysis.history.rows import History, Row
from spacegames.core.i18n import N_
from spacegames.games.botbot.rules.challenges import challenge_label
from spacegames.games.botbot.rules.scoring import difficulty_name


def _details(row: Row) -> list[str]:
    scores = sorted((row["score"], row["botbot_score"]), reverse=True)
    return [difficulty_name(row["difficulty"]), "{} : {}".format(*scores)]


def _challenges(names: str) -> str:
    return " / ".join(map(challenge_label, names.split()))


_HEADINGS = {
    "difficulty": N_("Difficulty"),
    "house_rule": N_("House rule"),
    "score": N_("Final score"),
    "character": N_("Character"),
    "challenges": N_("Challenges met"),
    "botbot_score": N_("Botbot: final score"),
    "botbot_base": N_("Botbot: starting points"),
    "botbot_barrels": N_("Botbot: barrels"),
    "botbot_ships": N_("Botbot: ships"),
    "botbot_era3_ships": N_("Botbot: ships in era III"),
    "botbot_barrel_points": N_("Botbot: points for barrels"),
    "botbot_ship_points": N_("Botbot: points for ships"),
    "botbot_card_points": N_("Botbot: points for cards"),
    "botbot_bonus": N_("Botbot: bonus"),
}

# The companion keeps score for the real box.
HISTORY = History(
    _details,
    ("Botbot", "botbot_score"),
    rests_on_stand_ins=False,
    headings=_HEADINGS,
    wording={"difficulty": difficulty_name, "challenges": _challenges},
)
