"""One play, typed by hand."""

import datetime
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.errors import OptionError, check_choice
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.play_logs.cells import read_score
from spacegames.games.botbot.analysis.play_logs.outcomes import won_by_scores
from spacegames.games.botbot.board.words import day_text
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name

_OUTCOMES = {"True": True, "False": False}


def score_fields(play: Mapping[str, Any]) -> Markup:
    names = [(difficulty_name(level), level) for level in DIFFICULTIES]
    fields = [
        html.field(
            label,
            name,
            "" if play.get(name) is None else play[name],
            inputmode="numeric",
            maxlength=20,
            data_clear="id" not in play,
            required=name == "score" and "id" not in play,
        )
        for label, name in ((_("You"), "score"), ("Botbot", "botbot_score"))
    ]
    level = html.select(_("Difficulty"), "difficulty", names, play["difficulty"])
    return html.tag("div", level, fields, class_="sg-lab-scores")


def further_fields(play: Mapping[str, Any]) -> Markup:
    outcomes = ((_("Winner not logged"), None), (_("You won"), True), (_("You lost"), False))
    return html.row(
        html.field(_("Date"), "date", play["date"] or "", "date"),
        html.select(_("Without both scores"), "won", outcomes, play["won"]),
    )


def typed_play(values: Mapping[str, str]) -> dict[str, Any]:
    check_choice(_("difficulty"), values["difficulty"], DIFFICULTIES)
    score, botbot = read_score(values["score"]), read_score(values["botbot_score"])
    won = won_by_scores(score, botbot)
    won = _OUTCOMES.get(values.get("won", "")) if won is None else won
    if score is None and won is None:
        raise OptionError(_("Your score is missing. Fill it in, or say whether you won."))
    day = values.get("date", datetime.date.today().isoformat())
    if day and not (len(day) == len("2026-03-14") and "1900" < day < "2200"):
        raise OptionError(_("Check the year of that date."))
    date = datetime.date.fromisoformat(day) if day else None
    scores = {"score": score, "botbot_score": botbot, "won": won}
    return {"date": date, "difficulty": values["difficulty"], **scores}


def occasion(play: Mapping[str, Any]) -> str:
    day = play["date"] and day_text(datetime.date.fromisoformat(str(play["date"])))
    return " · ".join(filter(None, (day, difficulty_name(play["difficulty"]))))


def result(play: Mapping[str, Any]) -> str:
    scores = ["?" if play[name] is None else str(play[name]) for name in ("score", "botbot_score")]
    outcome = {True: _("won"), False: _("lost")}.get(play["won"])
    return " · ".join(filter(None, ("\xa0:\xa0".join(scores), outcome)))


def play_text(play: Mapping[str, Any]) -> str:
    """Such as "2026-03-14 · Hard · 91 : 84 · won"."""
    return f"{occasion(play)} · {result(play)}"
