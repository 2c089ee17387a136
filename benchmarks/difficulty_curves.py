"""All four difficulty curves to ±0.5 percentage points: on arrays, and one game at a time.

Run `python -m benchmarks.difficulty_curves`. It fails if the arrays are not 50 times faster.
"""

import argparse
import random
import statistics
import sys
import time

import numpy as np

from spacegames.analysis import style
from spacegames.games.botbot.analysis.difficulty import GAMES, difficulty_curve, table_model
from spacegames.games.botbot.analysis.plots import plot_curves
from spacegames.games.botbot.bots.forecast import forecast
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.scoring import DIFFICULTIES
from tests.games.botbot.single import play_single

TARGET = 50
RUNS = 7


def median_seconds(job) -> float:
    """CPU time. Each run has its own number, so that no cache answers."""
    seconds = []
    for run in range(RUNS):
        start = time.process_time()
        job(run)
        seconds.append(time.process_time() - start)
    return statistics.median(seconds)


def one_at_a_time(games: int) -> np.ndarray:
    """Botbot's final scores, a row a game and a column a level. One game serves all four."""
    model, chance = table_model(), random.Random(0)
    ends = (play_single(model, chance) for _game in range(games))
    return np.array([[end.scoring(level).total for level in DIFFICULTIES] for end in ends])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="play a twentieth singly, and scale")
    played = GAMES // 20 if parser.parse_args().quick else GAMES

    start = time.process_time()
    finals = one_at_a_time(played)
    slow = (time.process_time() - start) * GAMES / played
    fast = median_seconds(lambda run: difficulty_curve(seed=run + 2))

    curve = difficulty_curve()
    single = np.array([(finals < score).mean(axis=0) for score in curve.index])
    to_single = 100 * abs(curve - single).max().max()
    to_long_run = 100 * abs(curve - difficulty_curve(games=20 * GAMES, seed=1)).max().max()
    drawing = median_seconds(lambda _run: style.to_svg(plot_curves(curve, style.card_axes())))
    era_one = Botbot().start_era([(4, 2), (3, 1)], [(5, 3), (4, 2)])
    forecasting = median_seconds(lambda _run: forecast.__wrapped__(era_one))

    print(f"one game at a time  {slow:7.2f} s   ({played:,} games played, {GAMES:,} counted)")
    print(f"arrays              {fast:7.2f} s   {slow / fast:.0f} times faster (target {TARGET})")
    print(f"drawing the curves  {drawing:7.2f} s")
    print(f"a forecast in era I {forecasting:7.3f} s")
    print(f"largest gap to the single games:         {to_single:.2f} percentage points")
    print(f"largest gap to a run 20 times as long:   {to_long_run:.2f} percentage points")
    return int(slow / fast < TARGET)


if __name__ == "__main__":
    sys.exit(main())
