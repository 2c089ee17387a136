"""How much more Botbot scores at one table than its model says, going by the games logged there.

The curves, the recommended level and the companion's forecast all use this one correction.
"""

from collections.abc import Sequence
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacegames.games.botbot.rules.content import MAX_SHIFT, Correction

Floats: TypeAlias = NDArray[np.float64]

#: Botbot's scores also follow how you block it, so very old ones are left out.
LATEST_SCORES: Final = 60
# Our assumptions. Before any game, a model is taken to be off by a Student's t of this scale in
# points. Its heavy tails let a few games overrule a model that is far out.
_PRIOR_SCALE, _PRIOR_DEGREES = 7, 3
#: The model's own scatter counts for this many games beside the scatter of the log.
_SPREAD_WEIGHT = 8
#: A score counts as at most this many standard deviations from the others: it may be a typo.
_FARTHEST = 4

#: Without a score of Botbot's nothing is shifted, but the model is still in doubt.
UNCORRECTED: Final = Correction(shift=0, error=10, games=0)


def fit_correction(games: Sequence[tuple[float, float, float]]) -> Correction:
    """Each game, oldest first, is Botbot's score with the model's mean and deviation for it."""
    if not games:
        return UNCORRECTED
    scores, means, deviations = np.array(games[-LATEST_SCORES:], float).T
    deviations = np.maximum(deviations, 1)
    gaps = scores - means
    middle = np.sort(gaps)[len(gaps) // 2] if len(gaps) > 2 else gaps[np.abs(gaps).argmin()]
    gaps = np.clip(gaps, middle - _FARTHEST * deviations, middle + _FARTHEST * deviations)
    shifts = np.arange(-MAX_SHIFT, MAX_SHIFT, 0.1)
    squares = (((gaps - shifts[:, None]) / deviations) ** 2).sum(axis=1)
    # The true scatter is unknown too; averaging over it leaves this power law.
    belief = -(_SPREAD_WEIGHT + len(gaps)) / 2 * np.log(_SPREAD_WEIGHT + squares)
    belief -= (_PRIOR_DEGREES + 1) / 2 * np.log(_PRIOR_DEGREES + (shifts / _PRIOR_SCALE) ** 2)
    weights = np.exp(belief - belief.max())
    shift = float(np.average(shifts, weights=weights))
    error = float(np.average((shifts - shift) ** 2, weights=weights)) ** 0.5
    return Correction(shift=round(shift, 2), error=round(error, 2), games=len(gaps))


def moments(scores: Floats, shares: Floats) -> tuple[float, float]:
    """The mean and the standard deviation."""
    mean = float(np.average(scores, weights=shares))
    return mean, float(np.average((scores - mean) ** 2, weights=shares)) ** 0.5


def likely_shifts(correction: Correction, count: int) -> Floats:
    """`count` draws of what the true shift may be, the same at every call."""
    luck = np.random.default_rng(0).standard_normal((count + 1) // 2)
    return correction.shift + correction.error * np.concatenate([luck, -luck])[:count]


def corrected_scores(
    finals: NDArray[np.int16], correction: Correction, now: int, to_come: float
) -> NDArray[np.int16]:
    """Simulated final scores, with the share `to_come` of a game still to play from `now` points.

    Points that Botbot already has are facts, so only that share of the shift applies.
    """
    shifts = np.rint(to_come * likely_shifts(correction, len(finals))).astype(np.int16)
    return np.asarray(np.maximum(finals + shifts, now))
