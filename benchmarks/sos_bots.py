"""How the S.O.S. bots fare against each other, how long their games are, and how long they think.

    python benchmarks/sos_bots.py [--games 1000]

Two players on our standard board and die, with seats alternated, in one process.
"""

import argparse
import statistics
import time
from collections import Counter

import spacegames as sg
from spacegames.analysis.statistics.intervals import share_interval

# A bot, its rival, and their share of `--games`: long games are played less often.
PAIRINGS = (
    ("strong", "greedy", 1),
    ("skill:0.7", "greedy", 0.3),
    ("greedy", "greedy", 1),
    ("skill:0.3", "greedy", 0.3),
    ("skill:0.15", "greedy", 0.3),
    ("random", "greedy", 0.3),
    ("random", "random", 1),
    ("strong", "strong", 0.03),
)


class Timed:
    """A bot that notes the CPU seconds of each of its turns."""

    def __init__(self, bot):
        self.bot, self.seconds = bot, Counter()

    def choose(self, view):
        start = time.process_time()
        action = self.bot.choose(view)
        self.seconds[view.position.turns] += time.process_time() - start
        return action


def measure(game, name, rival, games):
    wins, stopped, lengths, seconds = 0, 0, [], []
    for seed in range(games):
        timed, seat = Timed(sg.bot(game, name, seed=seed)), seed % 2
        match = sg.Match(game, [rival, timed] if seat else [timed, rival], seed=seed)
        match.run()
        wins += match.state.winners == (seat,)
        stopped += not match.state.is_over
        lengths.append(game.turns_played(match.state))
        seconds += timed.seconds.values()
    share, low, high = share_interval(wins, games)
    return (
        f"`{name}`",
        f"`{rival}`",
        f"{games:,}",
        f"{share:.1%} ({low:.1%}–{high:.1%})",
        f"{statistics.fmean(lengths):.0f} / {max(lengths)}",
        str(stopped),
        f"{1000 * statistics.fmean(seconds):.1f} / {1000 * max(seconds):.0f}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    games, game = parser.parse_args().games, sg.load("sos")
    head = (
        "Bot",
        "Rival",
        "Games",
        "Bot wins (95% interval)",
        "Turns: mean / most",
        f"Stopped at {game.turn_limit:,} turns",
        "Bot's ms a turn: mean / most",
    )
    print("|", " | ".join(head), "|\n|" + " --- |" * len(head))
    for name, rival, share in PAIRINGS:
        row = measure(game, name, rival, max(2, round(games * share)))
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
