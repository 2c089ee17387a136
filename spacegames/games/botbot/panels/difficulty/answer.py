"""The one answer of the difficulty page. Every figure about the visitor is read from it."""

from typing import Any, NamedTuple

import pandas as pd

from spacegames.games.botbot.analysis.advice import recommend_level
from spacegames.games.botbot.analysis.corrected import corrected, curve_bands
from spacegames.games.botbot.analysis.difficulty import difficulty_curve, scores_needed
from spacegames.games.botbot.analysis.play_logs.reading import LoggedPlay, table_of
from spacegames.games.botbot.bots.correction import UNCORRECTED
from spacegames.games.botbot.bots.forecast import corrected_model
from spacegames.games.botbot.rules.content import Correction, TableModel
from spacegames.games.botbot.rules.levels import Level
from spacegames.games.botbot.rules.scoring import DIFFICULTIES

#: Earlier plays say nothing more about present form, and would crowd the charts.
LATEST_PLAYS = 200


class Answer(NamedTuple):
    model: TableModel
    correction: Correction
    curve: pd.DataFrame
    #: The chosen player's latest plays.
    plays: pd.DataFrame
    #: None without a play that has the player's score.
    advice: pd.DataFrame | None
    #: By level: the scores for "50%" and "90%", and the `low` and `high` end of the first.
    needed: pd.DataFrame

    @property
    def level(self) -> str | None:
        return None if self.advice is None else str(self.advice["recommended"].idxmax())

    def chance_with(self, score: int, level: str) -> float:
        return float(self.curve[level].iloc[min(max(score, 0), len(self.curve) - 1)])


def plays_table(plays: list[dict[str, Any]]) -> pd.DataFrame:
    return table_of([[play[field] for field in LoggedPlay._fields] for play in plays])


def work_out(
    model: TableModel,
    levels: list[Level],
    botbots_scores: list[tuple[Any, int]],
    plays: list[dict[str, Any]],
) -> Answer:
    """The correction is the very one that the companion's next game gets."""
    correction = corrected_model(model, botbots_scores).correction or UNCORRECTED
    curve = corrected(difficulty_curve(model, levels=[*DIFFICULTIES, *levels]), correction)
    table = plays_table(plays[-LATEST_PLAYS:])
    advice = recommend_level(table, curve) if table["score"].notna().any() else None
    worst, best = (scores_needed(band)["50%"] for band in curve_bands(curve))
    needed = scores_needed(curve).assign(low=best, high=worst)
    return Answer(model, correction, curve, table, advice, needed)
