"""The practice edition's bots and the PettingZoo environments, beside the release.

    python benchmarks/bots.py

A fresh process of either version works off the same batches in turns, so that both meet the same
load, and counts CPU time. Each batch also gives a digest of every choice or observation, which
must be the same in both.
"""

import hashlib
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

RELEASE = "46e14ed"
ROOT = Path(__file__).parent.parent
REPEATS = 3
#: The kind, the name, the games or steps in a batch, and the batches.
WORKLOADS = {
    "`strong`, games a second": ("bot", "strong", 1, 40),
    "`greedy`, games a second": ("bot", "greedy", 3, 40),
    "PettingZoo `sos`, steps a second": ("env", "sos", 500, 30),
    "PettingZoo `suna-valo`, steps a second": ("env", "suna-valo", 250, 30),
    "PettingZoo `space-puzzle`, steps a second": ("env", "space-puzzle", 100, 30),
}
Batches = Iterator[tuple[float, str]]


def bot(name: str, games: int) -> Batches:
    import spacegames as sg

    game = sg.load("suna-valo")
    for first in itertools.count(0, games):
        histories, began = [], time.process_time()
        for seed in range(first, first + games):
            match = sg.Match(game, [name], seed)
            match.run()
            histories.append(match.history)
        yield time.process_time() - began, hashlib.sha256(repr(histories).encode()).hexdigest()


def env(name: str, steps: int) -> Batches:
    """Only `last`, `step` and `reset` are timed, and not the choice of an action."""
    from spacegames.interop import pettingzoo

    table, chance = pettingzoo.env(name), random.Random(0)
    table.reset(seed=0)
    while True:
        digest, seconds = hashlib.sha256(), 0.0
        for _step in range(steps):
            began = time.process_time()
            seen, _reward, is_over, is_cut, _info = table.last()
            seconds += time.process_time() - began
            digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
            action = None if is_over or is_cut else chance.choice(seen["action_mask"].nonzero()[0])
            began = time.process_time()
            table.reset() if action is None else table.step(action)
            seconds += time.process_time() - began
        yield seconds, digest.hexdigest()


def rates(trees: list[Path], kind: str, name: str, size: int, batches: int) -> list[float]:
    command, pipe = [sys.executable, __file__, kind, name, str(size)], subprocess.PIPE
    seconds = [0.0] * len(trees)
    with ExitStack() as stack:
        workers = [
            stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, env=paths))
            for paths in ({**os.environ, "PYTHONPATH": str(tree)} for tree in trees)
        ]
        for _batch in range(batches):
            digests = set()
            for index, worker in enumerate(workers):
                worker.stdin.write(b"\n")
                worker.stdin.flush()
                spent, digest = worker.stdout.readline().split()
                seconds[index] += float(spent)
                digests.add(digest)
            assert len(digests) == 1, f"{name}: the versions differ"
    return [size * batches / spent for spent in seconds]


def main() -> None:
    print(f"| | {RELEASE} | Now | Ratio (range) |\n| --- | ---: | ---: | --- |")
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", RELEASE, "spacegames"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
        for title, workload in WORKLOADS.items():
            runs = [rates([Path(release), ROOT], *workload) for _repeat in range(REPEATS)]
            runs.sort(key=lambda run: run[1] / run[0])
            ratios, (old, new) = [run[1] / run[0] for run in runs], runs[REPEATS // 2]
            spread = f"{new / old:.2f}× ({ratios[0]:.2f}–{ratios[-1]:.2f})"
            print(f"| {title} | {old:,.1f} | {new:,.1f} | {spread} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        kind, name, size = sys.argv[1:]
        results = {"bot": bot, "env": env}[kind](name, int(size))
        for _request in sys.stdin:
            print(*next(results), flush=True)
    else:
        main()
