"""The practice edition's bots and the PettingZoo environments, beside the release.

    python benchmarks/bots.py

Each workload runs in a fresh process of either version, in turns, and counts CPU time. It also
returns a digest of every choice or observation, which must be the same in both.
"""

import hashlib
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RELEASE = "46e14ed"
ROOT = Path(__file__).parent.parent
REPEATS = 3
WORKLOADS = {
    "`strong`, games a second": ("bot", "strong", 30),
    "`greedy`, games a second": ("bot", "greedy", 80),
    "PettingZoo `sos`, steps a second": ("env", "sos", 10_000),
    "PettingZoo `suna-valo`, steps a second": ("env", "suna-valo", 5_000),
    "PettingZoo `space-puzzle`, steps a second": ("env", "space-puzzle", 1_500),
}


def bot(name: str, games: int) -> tuple[float, str]:
    import spacegames as sg

    game, histories, began = sg.load("suna-valo"), [], time.process_time()
    for seed in range(games):
        match = sg.Match(game, [name], seed)
        match.run()
        histories.append(match.history)
    return time.process_time() - began, hashlib.sha256(repr(histories).encode()).hexdigest()


def env(name: str, steps: int) -> tuple[float, str]:
    """Only `last`, `step` and `reset` are timed, and not the choice of an action."""
    from spacegames.interop import pettingzoo

    table, chance, digest, seconds = pettingzoo.env(name), random.Random(0), hashlib.sha256(), 0.0
    table.reset(seed=0)
    for _step in range(steps):
        began = time.process_time()
        seen, _reward, is_over, is_cut, _info = table.last()
        seconds += time.process_time() - began
        digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        action = None if is_over or is_cut else chance.choice(seen["action_mask"].nonzero()[0])
        began = time.process_time()
        table.reset() if action is None else table.step(action)
        seconds += time.process_time() - began
    return seconds, digest.hexdigest()


def measured(tree: Path, workload: tuple[str, str, int]) -> tuple[float, str]:
    environment = {**os.environ, "PYTHONPATH": str(tree)}
    command = [sys.executable, __file__, json.dumps(workload)]
    seconds, digest = json.loads(subprocess.check_output(command, env=environment))
    return workload[2] / seconds, digest


def main() -> None:
    print(f"| | {RELEASE} | Now | Ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", RELEASE, "spacegames"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
        for title, workload in WORKLOADS.items():
            trees = [Path(release), ROOT] * REPEATS
            rates, digests = zip(*(measured(tree, workload) for tree in trees), strict=True)
            assert len(set(digests)) == 1, f"{title}: the versions differ"
            old, new = statistics.median(rates[::2]), statistics.median(rates[1::2])
            print(f"| {title} | {old:,.1f} | {new:,.1f} | {new / old:.1f}× |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        kind, *arguments = json.loads(sys.argv[1])
        print(json.dumps({"bot": bot, "env": env}[kind](*arguments)))
    else:
        main()
