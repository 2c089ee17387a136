"""Which level suits a player and whether they improve, going by their form and the curves."""

from collections import deque
from collections.abc import Hashable

import numpy as np
import pandas as pd

from spacegames.analysis.statistics.intervals import check_columns, numbers_of
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.corrected import (
    corrected,
    correction_for,
    correction_of,
    in_order,
    uncorrected,
)
from spacegames.games.botbot.analysis.difficulty import difficulty_curve
from spacegames.games.botbot.analysis.form import Form, forms
from spacegames.games.botbot.bots.correction import Floats, likely_shifts

_RANGE = (0.05, 0.95)
_DRAWS = 2000
#: A normal distribution on a grid of standard deviations.
_STEPS = np.linspace(-3.6, 3.6, 37)
_WEIGHTS = np.exp(-(_STEPS**2) / 2) / np.exp(-(_STEPS**2) / 2).sum()


def recommend_level(plays: pd.DataFrame, curve: pd.DataFrame | None = None) -> pd.DataFrame:
    """A row a level. The `recommended` one is that whose `chance` to win is nearest to even.

    The chance follows the player's present form. `low` and `high` bound it with 90% probability,
    and `best_fit` is the probability that the level is truly the nearest.
    """
    log, curve = scored(plays), curve_for(plays, curve)
    form, correction = present_form(log), correction_of(curve)
    assert correction
    means, spreads = form.draws(_DRAWS)
    scores = (means - likely_shifts(correction, _DRAWS))[:, None] + spreads[:, None] * _STEPS
    chances = np.array([uncorrected(curve, level, scores) @ _WEIGHTS for level in curve])
    mean = np.array(list(chances_with(form, curve).values()))
    # Where every level is all but certain, rounding must not decide.
    ease = np.array([curve[level].sum() for level in curve]) * 1e-9
    nearest = np.abs(chances - 0.5 + ease[:, None]).argmin(axis=0)
    low, high = np.quantile(chances, _RANGE, axis=1)
    every = in_order(plays)
    at_level = [every[every["difficulty"] == level] for level in curve]
    columns = {
        "plays": [len(own) for own in at_level],
        "wins": [int(np.nansum(numbers_of(own, "won"))) for own in at_level],
        "chance": mean,
        "low": np.minimum(low, mean),
        "high": np.maximum(high, mean),
        "best_fit": np.bincount(nearest, minlength=len(mean)) / _DRAWS,
        "recommended": np.arange(len(mean)) == np.abs(mean - 0.5 + ease).argmin(),
    }
    advice = pd.DataFrame(columns, pd.Index(curve.columns, name="difficulty"))
    advice.attrs = {
        "plays_used": len(log),
        "form": float(form.weights @ form.means),
        "correction": correction.to_data(),
        "stand_ins": curve.attrs.get("stand_ins"),
    }
    return advice


def progress(plays: pd.DataFrame, curve: pd.DataFrame | None = None) -> pd.DataFrame:
    """A row for each play with a score, oldest first, and how things stood after it.

    `form` is the score that the player then averaged, between `low` and `high` with 90%
    probability. A column for each level holds the chance to win there with that form.
    """
    log, curve = scored(plays), curve_for(plays, curve)
    rows, chances = [], []
    for form in forms(numbers_of(log, "score")):
        rows.append((form.weights @ form.means, *np.quantile(form.draws(_DRAWS)[0], _RANGE)))
        chances.append(list(chances_with(form, curve).values()))
    parts = (
        log[["date", "difficulty", "score", "botbot_score", "won"]].reset_index(drop=True),
        pd.DataFrame(rows, columns=["form", "low", "high"]),
    )
    table = pd.concat(parts, axis="columns").set_axis(pd.RangeIndex(1, len(log) + 1, name="play"))
    levels = [f"{level} (level)" if level in table else level for level in curve]
    table = table.join(pd.DataFrame(chances, table.index, levels))
    table.attrs = {"stand_ins": curve.attrs.get("stand_ins")}
    return table


def present_form(plays: pd.DataFrame) -> Form:
    return deque(forms(numbers_of(scored(plays), "score")), maxlen=1)[0]


def next_scores(form: Form) -> tuple[Floats, Floats]:
    """The scores that a player in this form may reach, and the chance of each."""
    deviations = np.sqrt(form.squares / (form.degrees - 1) * (1 + form.variances))
    scores = form.means[:, None] + deviations[:, None] * _STEPS
    return scores.ravel(), np.outer(form.weights, _WEIGHTS).ravel()


def chances_with(form: Form, curve: pd.DataFrame) -> dict[Hashable, float]:
    """Botbot's luck is taken not to move the player's score, so all scores speak for all levels."""
    scores, shares = next_scores(form)
    return {
        level: min(1, float(np.interp(scores, curve.index, chances) @ shares))
        for level, chances in zip(curve.columns, curve.to_numpy().T, strict=True)
    }


def curve_for(plays: pd.DataFrame, curve: pd.DataFrame | None) -> pd.DataFrame:
    """`curve`, or the usual one, corrected by `plays` unless it is corrected already."""
    curve = difficulty_curve() if curve is None else curve
    check_columns(curve)
    if set(curve.attrs.get("uncorrected", ())) >= set(curve):
        return curve
    return corrected(curve, correction_for(curve, plays))


def scored(plays: pd.DataFrame) -> pd.DataFrame:
    """The plays that have a score, oldest first."""
    log = in_order(plays)
    log = log[~np.isnan(numbers_of(log, "score"))]
    if log.empty:
        raise OptionError(_("This needs at least one play with your final score."))
    return log
