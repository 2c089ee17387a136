"""How `simulate` scales with workers, and with the number of games.

uv run python benchmarks/scaling.py cores     (wall time: needs an idle machine)
uv run python benchmarks/scaling.py length    (CPU time and peak memory; Linux and macOS)
"""

import argparse
import subprocess
import sys
import tempfile
import time
from statistics import median

import loky

import spacegames as sg

SECONDS_ALONE = 9
ROUNDS = 3
# Short games, so that rows and files weigh as much as they ever will.
STREAM = """
import resource, sys, time
from spacegames.analysis import simulate_to
began = time.process_time()
simulate_to(sys.argv[1], "sos", "random", int(sys.argv[2]), workers=1, turn_limit=1, progress=False)
print(time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def timed(games: int, workers: int | None) -> tuple[float, object]:
    began = time.perf_counter()
    table = sg.simulate("sos", "greedy", games, workers=workers, progress=False)
    return time.perf_counter() - began, table


def cores() -> None:
    """The default, with the start of its workers, against one worker."""
    timed(20, 1)
    games = round(100 * SECONDS_ALONE / timed(100, 1)[0])
    ratios = []
    for _round in range(ROUNDS):
        (alone, expected), (shared, table) = timed(games, 1), timed(games, None)
        assert table.equals(expected), "the number of workers changed a result"
        print(f"{games} games: {alone:.2f} s with one worker, {shared:.2f} s by default")
        ratios.append(alone / shared)
    print(f"Median speed-up on {loky.cpu_count()} cores: {median(ratios):.2f}×, with equal tables")


def length() -> None:
    measured = []
    for games in (30_000, 300_000):
        with tempfile.TemporaryDirectory() as folder:
            output = subprocess.check_output([sys.executable, "-c", STREAM, folder, str(games)])
        seconds, peak = map(float, output.split())
        megabytes = peak / 2 ** (20 if sys.platform == "darwin" else 10)
        print(f"{games:,} games: {seconds:.1f} s of CPU, {megabytes:.0f} MiB at the peak")
        measured.append((seconds, megabytes))
    time_ratio, memory_ratio = (long / short for short, long in zip(*measured, strict=True))
    print(f"Ten times the games: {time_ratio:.1f}× the time, {memory_ratio:.2f}× the memory")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("cores", "length"), nargs="?", default="cores")
    {"cores": cores, "length": length}[parser.parse_args().what]()
