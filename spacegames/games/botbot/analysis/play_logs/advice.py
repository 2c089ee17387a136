"""Which level suits a player, going by their own scores and the difficulty curves."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import NDArray

from spacegames.analysis import style
from spacegames.analysis.statistics.intervals import check_columns, numbers_of
from spacegames.core.errors import OptionError, check_choice
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.difficulty import difficulty_curve
from spacegames.games.botbot.analysis.pens import DIFFICULTY_PENS
from spacegames.games.botbot.analysis.plots import plot_curves
from spacegames.games.botbot.rules.scoring import DIFFICULTIES

#: People get better, so only their latest plays speak for them.
RECENT_PLAYS = 20
CONFIDENCE = 0.9
# Our assumptions, in points. Before any play, a player's scores are taken to scatter by
# _USUAL_SPREAD (which counts for _SPREAD_WEIGHT plays), and the curves to be off by _CURVE_ERROR.
_USUAL_SPREAD, _SPREAD_WEIGHT = 10, 3
_CURVE_ERROR = 5
_DRAWS = 2000


def recommend_level(plays: pd.DataFrame, curve: pd.DataFrame | None = None) -> pd.DataFrame:
    """A row a level. The `recommended` one is that whose `chance` to win is nearest to even.

    `low` and `high` bound that chance with 90% probability, and `best_fit` is the probability
    that the level is truly the nearest. `plays` and `wins` count the whole log.
    """
    curve = difficulty_curve() if curve is None else curve
    recent = _scored(plays, curve).tail(RECENT_PLAYS)
    chances = _chances(recent, curve)
    nearest = np.abs(chances - 0.5).argmin(axis=0)
    # Where every level is all but certain, rounding must not pick the easiest.
    nearest[chances[-1] > 0.5] = len(DIFFICULTIES) - 1
    low, high = np.quantile(chances, (0.5 - CONFIDENCE / 2, 0.5 + CONFIDENCE / 2), axis=1)
    mean = chances.mean(axis=1)
    choice = len(DIFFICULTIES) - 1 if mean[-1] > 0.5 else np.abs(mean - 0.5).argmin()
    at_level = [plays[plays["difficulty"] == level] for level in DIFFICULTIES]
    columns = {
        "plays": [len(own) for own in at_level],
        "wins": [int(np.nansum(numbers_of(own, "won"))) for own in at_level],
        "chance": mean,
        "low": low,
        "high": high,
        "best_fit": np.bincount(nearest, minlength=len(DIFFICULTIES)) / _DRAWS,
        "recommended": np.arange(len(DIFFICULTIES)) == choice,
    }
    advice = pd.DataFrame(columns, pd.Index(DIFFICULTIES, name="difficulty"))
    advice.attrs = {"plays_used": len(recent), "stand_ins": curve.attrs.get("stand_ins")}
    return advice


def plot_own_results(
    plays: pd.DataFrame, curve: pd.DataFrame | None = None, ax: Axes | None = None
) -> Axes:
    """Each play as a mark on its level's curve, at the score that the player reached."""
    curve = difficulty_curve() if curve is None else curve
    scored = _scored(plays, curve)
    ax = style.styled(ax)
    scores, won = numbers_of(scored, "score"), numbers_of(scored, "won")
    heights = np.array(
        [
            np.interp(score, curve.index, curve[level])
            for score, level in zip(scores, scored["difficulty"], strict=True)
        ]
    )
    colours = np.array([DIFFICULTY_PENS[level].color for level in scored["difficulty"]])
    marks = (
        (won == 1, "*", 170, _("You won")),
        (won == 0, "X", 70, _("You lost")),
        (np.isnan(won), "s", 40, _("Winner not logged")),
    )
    for chosen, marker, size, name in marks:
        if chosen.any():
            ui = {"marker": marker, "edgecolors": style.TEXT, "linewidths": 0.8}
            ax.scatter([], [], size * 0.7, style.CARD, label=name, **ui)  # type: ignore[arg-type]
            place = (scores[chosen], heights[chosen])
            ax.scatter(*place, size, colours[chosen], zorder=4, clip_on=False, **ui)  # type: ignore[arg-type]
    plot_curves(curve, ax)
    for line in ax.lines:
        # The curves' own dots would be taken for plays.
        line.set_marker("")
    left, right = ax.get_xlim()
    ax.set_xlim(min(left, scores.min() - 3), max(right, scores.max() + 3))
    title = _("Your plays on the curves")
    if curve.attrs.get("stand_ins"):
        title = _("{title} (with stand-in values)").format(title=title)
    return style.label(ax, x=_("Your final score"), y=_("Chance to win"), title=title)


def _scored(plays: pd.DataFrame, curve: pd.DataFrame) -> pd.DataFrame:
    """The plays that have a score, oldest first."""
    check_columns(plays, "difficulty", "score", "botbot_score", "won")
    check_columns(curve, *DIFFICULTIES)
    scored = plays[~np.isnan(numbers_of(plays, "score"))]
    if scored.empty:
        raise OptionError(_("This needs at least one play with your final score."))
    for level in scored["difficulty"].unique():
        check_choice("difficulty", level, DIFFICULTIES)
    if "date" in scored:
        return scored.sort_values("date", kind="stable", na_position="first")
    return scored


def _chances(plays: pd.DataFrame, curve: pd.DataFrame) -> NDArray[np.float64]:
    """By level, the chance to win under each of many players and tables that fit `plays`.

    Botbot plays alike at every level, so all of a player's scores speak for all levels.
    """
    random = np.random.default_rng(0)
    scores = numbers_of(plays, "score")
    squares = _SPREAD_WEIGHT * _USUAL_SPREAD**2 + ((scores - scores.mean()) ** 2).sum()
    spread = np.sqrt(squares / random.chisquare(_SPREAD_WEIGHT + len(scores) - 1, _DRAWS))
    mean = random.normal(scores.mean(), spread / np.sqrt(len(scores)))
    mean -= random.normal(*_curve_error(plays, curve), _DRAWS)
    steps = np.linspace(-4, 4, 65)
    weights = np.exp(-(steps**2) / 2)
    grid = mean[:, None] + spread[:, None] * steps
    by_level = [np.interp(grid, curve.index, curve[level]) for level in DIFFICULTIES]
    return np.asarray(np.average(by_level, axis=2, weights=weights))


def _curve_error(plays: pd.DataFrame, curve: pd.DataFrame) -> tuple[float, float]:
    """How much more Botbot scores at this table than on the curves, and how sure that is."""
    precision, pull = 1 / _CURVE_ERROR**2, 0.0
    # A curve at a score is the chance that Botbot stays below it.
    points = curve.index.to_numpy(float)[:-1]
    for level, score in zip(plays["difficulty"], numbers_of(plays, "botbot_score"), strict=True):
        if not np.isnan(score):
            shares = np.diff(curve[level])
            expected = np.average(points, weights=shares)
            variance = max(1.0, float(np.average((points - expected) ** 2, weights=shares)))
            precision += 1 / variance
            pull += (score - expected) / variance
    return pull / precision, precision**-0.5
