"""CPU to open Results and the front page, by games stored: `python -m benchmarks.long_history`.

A history is of all four games in turn, among 300 people on 100 devices. As many games are left
open. A visitor with 25 games of each kind opens the pages, without a browser.
"""

import os
import random
import statistics
import tempfile
import time

import spacegames as sg
from spacegames.app.session import Session
from spacegames.core.match import Match
from spacegames.core.registry import game_names
from spacegames.store.database import Store, default_store
from spacegames.store.plays import add_play
from spacegames.store.tables import Table
from tests.app import driving
from tests.finished_games import finished

SIZES, OWN_GAMES, RUNS = (100, 10_000), 25, 7
PAGES = {
    "Results, our games": ("stats", {}),
    "Results, everyone's": ("stats", {"whose": "all"}),
    "Results, everyone's S.O.S., last page": (
        "stats",
        {"whose": "all", "game": "sos", "list": "9999"},
    ),
    "Front page": ("index", {}),
}


def visit(route: str, query: dict[str, str]) -> Session:
    session = Session(driving.PlainHost(driving.ManualClock()))
    driving.arrive_at(session, route, **query)
    return session


def fill(store: Store, size: int, visitor: str) -> None:
    matches, rng = [finished(name) for name in game_names()], random.Random(0)
    going_on = Match(sg.load("sos"))
    going_on.run()
    with store.writing() as database:
        for number in range(size):
            match, device = matches[number % len(matches)], rng.randrange(100)
            owner = visitor if number < OWN_GAMES else f"device {device}"
            family = [f"Player {device}{letter}" for letter in "abc"]
            match.seed, match.names = number, tuple(rng.sample(family, match.game.seats))
            add_play(store, match, owner)
            Table.create(store, going_on, owner)
        database.execute("UPDATE tables SET touched = 1")


def cpu_seconds(route: str, query: dict[str, str]) -> float:
    start = time.process_time()
    visit(route, query)
    return time.process_time() - start


def main() -> None:
    times: dict[str, list[float]] = {name: [] for name in PAGES}
    for size in SIZES:
        with tempfile.TemporaryDirectory() as home:
            os.environ["SPACEGAMES_HOME"] = home
            store = default_store()
            fill(store, size, visit("index", {}).visitor.id)
            for name, page in PAGES.items():
                times[name].append(statistics.median(cpu_seconds(*page) for _ in range(RUNS)))
            store.close()
    print("| |", " | ".join(f"{size:,} games" for size in SIZES), "| Ratio |")
    for name, (few, many) in times.items():
        print(f"| {name} | {few * 1000:.0f} ms | {many * 1000:.0f} ms | {many / few:.1f} |")


if __name__ == "__main__":
    main()
