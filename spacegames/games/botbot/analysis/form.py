"""A player's form: the score that they average at present, going by their scores so far.

Form may hold, drift or follow a trend. A Kalman filter runs for each of these, and each counts as
far as it predicted the scores. So a steady player is judged by many games, and a learner by few.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spacegames.games.botbot.bots.correction import Floats

# Our assumptions. Before any play, scores are taken to scatter by _USUAL_SPREAD points, which
# counts for _SPREAD_WEIGHT plays.
_USUAL_SPREAD, _SPREAD_WEIGHT = 10, 4
#: Kinds of player: how likely each is, and as shares of their scatter, the drift of their form
#: in a game, its trend, and the drift of that trend.
_KINDS = np.array(
    [
        (0.45, 0, 0, 0),
        (0.12, 0.1, 0, 0),
        (0.08, 0.3, 0, 0),
        (0.02, 1, 0, 0),
        (0.15, 0, 0.08, 0.004),
        (0.13, 0.1, 0.2, 0.02),
        (0.05, 0.1, 0.6, 0.08),
    ]
).T


class Form(NamedTuple):
    """For each kind of player: its weight, and the form with its variance in squared scatters."""

    weights: Floats
    means: Floats
    variances: Floats
    #: The squared surprises, and how many there are. Together they tell the scatter.
    squares: Floats
    degrees: int

    def draws(self, count: int) -> tuple[Floats, Floats]:
        """The mean scores and the scatters of `count` players who fit, the same at every call."""
        random = np.random.default_rng(1)
        kind = np.searchsorted(self.weights.cumsum(), (np.arange(count) + 0.5) / count)
        spreads = np.sqrt(self.squares[kind] / random.chisquare(self.degrees, count))
        luck = np.repeat(random.standard_normal(count), 2)[:count] * np.resize([1, -1], count)
        return self.means[kind] + spreads * np.sqrt(self.variances[kind]) * luck, spreads


def forms(scores: Floats) -> Iterator[Form]:
    """The form after each score, going by that score and the earlier ones."""
    prior, drift, trend, bend = _KINDS
    belief, squares = np.log(prior), np.full(len(prior), float(_SPREAD_WEIGHT * _USUAL_SPREAD**2))
    mean, slope = np.full(len(prior), scores[0]), np.zeros(len(prior))
    variance, covariance, slope_variance = np.ones(len(prior)), np.zeros(len(prior)), trend**2
    for seen, score in enumerate(scores):
        if seen:
            variance = variance + 2 * covariance + slope_variance + drift**2
            covariance, slope_variance = covariance + slope_variance, slope_variance + bend**2
            surprise, total = score - mean - slope, variance + 1
            mean = mean + slope + surprise * variance / total
            slope = slope + surprise * covariance / total
            slope_variance = slope_variance - covariance**2 / total
            variance, covariance = variance / total, covariance / total
            belief, squares = belief - np.log(total) / 2, squares + surprise**2 / total
        degrees = _SPREAD_WEIGHT + seen
        evidence = belief - degrees / 2 * np.log(squares)
        weights = np.exp(evidence - evidence.max())
        yield Form(weights / weights.sum(), mean, variance, squares, degrees)
