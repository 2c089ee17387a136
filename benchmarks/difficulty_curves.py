"""All four difficulty curves to ±0.5 percentage points: on arrays, and one game at a time.

Run `python benchmarks/difficulty_curves.py`. It fails if the arrays are not 50 times faster.
"""

import argparse
import random
import statistics
import sys
import time

import numpy as np

from spacegames.analysis.difficulty import GAMES, difficulty_curve, table_model
from spacegames.games.botbot.automaton import Botbot
from spacegames.games.botbot.forecast import forecast
from spacegames.games.botbot.scoring import DIFFICULTIES
from spacegames.games.botbot.table.single import play_single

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
    long_run = difficulty_curve(games=20 * GAMES, seed=1)
    start_of_game = Botbot().start_era([(4, 2), (3, 1)], [(5, 3), (4, 2)])
    one_forecast = median_seconds(
        lambda run: forecast(start_of_game, turns_taken=run % 2, turns_left=6 - run // 2)
    )

    print(f"one game at a time  {slow:7.2f} s   ({played:,} games played, {GAMES:,} counted)")
    print(f"arrays              {fast:7.2f} s   {slow / fast:.0f} times faster (target {TARGET})")
    print(f"largest gap to the single games    {100 * abs(curve - single).max().max():.2f} points")
    print(
        f"largest gap to a run 20 times long {100 * abs(curve - long_run).max().max():.2f} points"
    )
    print(f"one forecast in era I              {1000 * one_forecast:.1f} ms")
    return int(slow / fast < TARGET)


if __name__ == "__main__":
    sys.exit(main())
