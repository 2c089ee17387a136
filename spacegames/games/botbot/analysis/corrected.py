"""Difficulty curves that Botbot's logged scores have corrected, and the bands around them."""

from collections.abc import Hashable

import numpy as np
import pandas as pd

from spacegames.analysis.statistics.intervals import check_columns, numbers_of
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.games.botbot.bots.correction import Floats, fit_correction, likely_shifts, moments
from spacegames.games.botbot.rules.content import Correction
from spacegames.games.botbot.rules.levels import printed_names

#: Nine times in ten, a normal value lies within this many standard deviations of its mean.
NINE_IN_TEN = 1.645
_SHIFTS = 4000


def in_order(plays: pd.DataFrame) -> pd.DataFrame:
    """A table of `read_plays` or `game_history`, oldest first, and with all of a log's columns."""
    if not isinstance(plays, pd.DataFrame):
        raise OptionError(
            _("Give a table of plays, such as read_plays() or game_history() returns.")
        )
    check_columns(plays, "difficulty", "score")
    log, printed = plays[plays["difficulty"].notna()], printed_names()
    levels = [printed.get(str(level).strip().casefold(), level) for level in log["difficulty"]]
    log = log.assign(difficulty=levels)
    if "date" not in log:
        log = log.assign(date=log.get("finished_at"))
    log = log.assign(**{name: np.nan for name in ("botbot_score", "won") if name not in log})
    return log.sort_values("date", kind="stable", na_position="first")


def expected_scores(curve: pd.DataFrame) -> dict[Hashable, tuple[float, float]]:
    """Botbot's mean and standard deviation at each level."""
    # A curve at a score is the chance that Botbot stays below it.
    points = curve.index.to_numpy(float)[:-1]
    return {level: moments(points, np.diff(curve[level])) for level in curve}


def correction_for(curve: pd.DataFrame, plays: pd.DataFrame) -> Correction:
    """By Botbot's scores at the levels that `curve` has, and at the printed ones."""
    log, expected = in_order(plays), curve.attrs.get("printed", {}) | expected_scores(curve)
    games = zip(log["difficulty"], numbers_of(log, "botbot_score"), strict=True)
    return fit_correction(
        [
            (score, *expected[level])
            for level, score in games
            if level in expected and score == score
        ]
    )


def corrected(curve: pd.DataFrame, correction: Correction) -> pd.DataFrame:
    """Each chance is averaged over the shifts that fit the log, as in the companion's forecast."""
    shifts = likely_shifts(correction, _SHIFTS) if correction.games else np.zeros(1)
    steps, counts = np.unique(np.rint(shifts).astype(int), return_counts=True)
    scores = np.arange(curve.index[-1] + 1 + max(0, steps[-1]))
    chances = {
        level: np.interp(scores[:, None] - steps, curve.index, curve[level]) @ counts / len(shifts)
        for level in curve
    }
    result = pd.DataFrame(chances, pd.RangeIndex(len(scores), name="score"))
    plain = {level: tuple(np.interp(scores, curve.index, curve[level]).tolist()) for level in curve}
    result.attrs = {**curve.attrs, "correction": correction.to_data(), "uncorrected": plain}
    return result


def correction_of(curve: pd.DataFrame) -> Correction | None:
    data = curve.attrs.get("correction")
    return Correction(**data) if data else None


def uncorrected(curve: pd.DataFrame, level: Hashable, scores: Floats) -> Floats:
    plain = curve.attrs["uncorrected"][level]
    return np.asarray(np.interp(scores, np.arange(len(plain)), plain))


def curve_bands(curve: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The lowest and the highest chances, with 90% probability, for a curve made with `plays`.

    Any other curve is its own band.
    """
    low, high = curve.copy(), curve.copy()
    if correction := correction_of(curve):
        scores = curve.index.to_numpy(float) - correction.shift
        for level in curve.columns.intersection(list(curve.attrs["uncorrected"])):
            low[level] = uncorrected(curve, level, scores - NINE_IN_TEN * correction.error)
            high[level] = uncorrected(curve, level, scores + NINE_IN_TEN * correction.error)
    low.attrs = high.attrs = {}
    return low, high
