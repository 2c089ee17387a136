"""`strong` against OpenSpiel's MCTS in two-player S.O.S., at equal time and beyond.

    uv run --group bench python benchmarks/mcts.py

MCTS is the C++ `MCTSBot` (UCT, one random rollout a leaf) on our Python game. Before each game it
is given as many simulations as its time buys, by the CPU time that both bots have used so far.
"""

import argparse
import math
import time

import pyspiel

import spacegames as sg
from spacegames.analysis.statistics.intervals import share_interval
from spacegames.games.sos.analysis.openspiel import from_openspiel, game_of

#: MCTS's time as a multiple of strong's, and the games to play with it.
HANDICAPS = ((1, 150), (10, 40), (100, 10))
UCT_C = 1.4
MEMORY_MB = 1000
#: The first simulation only visits the root.
FEWEST_SIMULATIONS = 2


class Clock:
    """Lends a bot its seat, and adds up its thinking time over all games."""

    def __init__(self) -> None:
        self.seconds, self.decisions, self.bot = 0.0, 0, None

    def choose(self, view):
        began = time.process_time()
        action = self.bot.choose(view)
        self.seconds += time.process_time() - began
        self.decisions += 1
        return action

    @property
    def each(self) -> float:
        return self.seconds / self.decisions


def contest(multiple: int, games: int) -> str:
    game, strong, mcts = sg.load("sos"), Clock(), Clock()
    simulations, simulated, wins = FEWEST_SIMULATIONS, 0, 0
    # Game −1 only sets the clocks.
    for index in range(-1, games):
        seed = index + 1
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        search = pyspiel.MCTSBot(
            game_of(game), rollouts, UCT_C, simulations, MEMORY_MB, True, seed, False
        )
        strong.bot, mcts.bot = sg.bot(game, "strong", seed), from_openspiel(search)
        decisions_before, seat = mcts.decisions, index % 2
        match = sg.Match(game, [mcts, strong] if seat else [strong, mcts], seed)
        match.run()
        wins += index >= 0 and match.state.winners == (seat,)
        simulated += simulations * (mcts.decisions - decisions_before)
        affordable = multiple * strong.each / (mcts.seconds / simulated)
        simulations = max(FEWEST_SIMULATIONS, math.ceil(affordable))
    share, low, high = share_interval(wins, games)
    return (
        f"| {multiple}× | {1000 * strong.each:.1f} ms | {1000 * mcts.each:.1f} ms "
        f"| {simulated / mcts.decisions:.0f} | {wins} of {games} "
        f"| {share:.1%} ({low:.1%} to {high:.1%}) |"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of games")
    scale = parser.parse_args().scale
    print("| MCTS's budget | `strong` a decision | MCTS a decision | Simulations ", end="")
    print("| `strong` wins | Share (95% interval) |\n" + "| --- " * 6 + "|")
    for multiple, games in HANDICAPS:
        print(contest(multiple, math.ceil(games * scale)), flush=True)
