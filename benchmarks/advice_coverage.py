"""How often the 90% ranges of the Botbot advice hold the truth, for simulated players.

python benchmarks/advice_coverage.py [PLAYERS]
"""

import sys
from typing import NamedTuple

import numpy as np
import pandas as pd

from spacegames import analysis
from spacegames.games.botbot.analysis.advice import curve_for


class Case(NamedTuple):
    plays: int
    #: Points that the player gains with each game, at most.
    learning: float = 0
    #: The true table's order values lie this much above the model's, at most, or as far below.
    box: int = 2


CASES = {
    "3 plays": Case(3),
    "9 plays": Case(9),
    "30 plays": Case(30),
    "9 plays, learning": Case(9, 2),
    "30 plays, learning": Case(30, 1.5),
    "9 plays, the model is right": Case(9, box=0),
}


def true_curve(step: int) -> pd.DataFrame:
    """Of a box whose order values all lie `step` above our stand-ins."""
    pools = analysis.table_model().to_data().items()
    box = {name: (np.array(cards) + step).tolist() for name, cards in pools if "era" in name}
    return analysis.difficulty_curve(games=20_000, seed=1, **box)


def coverage(case: Case, players: int) -> dict[str, float]:
    """The share of ranges that hold: for the chance on Hard, and for the curve at its middle."""
    random = np.random.default_rng(0)
    model = analysis.difficulty_curve(games=20_000)[["hard"]]
    boxes = [true_curve(step)["hard"] for step in range(-case.box, case.box + 1)]
    hits = []
    for _player in range(players):
        truth = boxes[random.integers(len(boxes))]
        middle = int(truth.searchsorted(0.5))
        now, spread = middle + random.normal(0, 8), random.uniform(6, 14)
        form = now - random.uniform(0, case.learning) * np.arange(case.plays)[::-1]
        log = pd.DataFrame(
            {
                "difficulty": "hard",
                "score": random.normal(form, spread).round(),
                "botbot_score": truth.searchsorted(random.random(case.plays)) - 1,
            }
        )
        chance = np.interp(random.normal(now, spread, 20_000).round(), truth.index, truth).mean()
        curve = curve_for(log, model)
        said = analysis.recommend_level(log, curve).iloc[0]
        low, high = (band["hard"][middle] for band in analysis.curve_bands(curve))
        hits.append((said["low"] <= chance <= said["high"], low <= truth[middle] <= high))
    return dict(zip(("chance", "curve"), np.mean(hits, axis=0), strict=True))


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    print(pd.DataFrame({name: coverage(case, count) for name, case in CASES.items()}).T.round(3))
