"""How often the partners of AI Space Puzzle win, with each other and with scripted players.

    uv run python -m benchmarks.space_puzzle_partners [--only pair noisy] [--cases wake-up]

It rewrites the measured rows of the shipped space_puzzle_results.csv, and keeps the others.
An experiment that is run in full also gets a new `stamp`, which a test compares.
"""

import argparse
import csv
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from itertools import islice
from pathlib import Path

import spacegames as sg
from benchmarks import space_puzzle_scripted as scripted
from spacegames.core.seeds import derive_seed
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.rules.content import campaign

RESULTS = Path(sg.__file__).parent / "games/space_puzzle/analysis/space_puzzle_results.csv"
COLUMNS = ("experiment", "case", "game", "games", "wins", "rounds")

#: Games for each case; in "learning", players who play a series each.
GAMES = {"pair": 100, "noisy": 100, "shaken": 20, "random": 10, "scripted": 200, "learning": 20}
SERIES = 10
WORDING = ("title", "story", "text")
BLURS = {"noisy": scripted.glance, "shaken": scripted.shake}

#: The scenario, and the speaker.
SPEAKERS = {
    "symbols": ("all-hands", scripted.Lister),
    "symbols by key": ("all-hands", scripted.KeyLister),
    "symbols and dice": ("access-codes", scripted.Lister),
    "arrows": ("star-chart", scripted.Pointer),
    "maps": ("star-chart", partial(scripted.Mapmaker, steers=False)),
    "maps, then arrows": ("star-chart", scripted.Mapmaker),
    "mirrored maps": ("star-chart", partial(scripted.Mapmaker, mirrored=True, steers=False)),
    "mirrored maps, then arrows": ("star-chart", partial(scripted.Mapmaker, mirrored=True)),
}
#: The scenario, and the player whose code the partner named first has to learn.
CODES = {
    "crew: exchanged symbols": (
        "all-hands",
        partial(scripted.Lister, code=scripted.SYMBOLS_ONE_ON),
    ),
    "crew: numbers for keys": (
        "all-hands",
        partial(scripted.Lister, code=scripted.NUMBERS_FOR_KEYS),
    ),
    "crew: mirrored maps": SPEAKERS["mirrored maps"],
    "ai: exchanged symbols": (
        "all-hands",
        partial(scripted.Follower, code=scripted.SYMBOLS_ONE_ON),
    ),
    "ai: mirrored maps": ("star-chart", partial(scripted.Follower, mirrored=True)),
}


def played(game, seats, seed):
    match = sg.Match(game, seats, seed)
    match.run()
    return match.state


def game_for(case):
    return sg.load("space-puzzle", scenario=SPEAKERS[case][0] if case in SPEAKERS else case)


def seats_for(experiment, case, game, seed):
    """Game `seed` has the same ship and solution in every experiment."""
    if experiment == "scripted":
        return [SPEAKERS[case][1](seed), "crew"]
    if experiment in BLURS:
        crew = sg.bot(game, "crew", derive_seed(seed, "bot", 1))
        return ["ai", scripted.Blurred(crew, derive_seed(seed, "blur"), BLURS[experiment])]
    return ["ai", "random" if experiment == "random" else "crew"]


def series(case, player):
    """The ends of one player's games in a row, with a partner that keeps their habits."""
    name, (scenario, person) = case.partition(":")[0], CODES[case]
    game, habits = sg.load("space-puzzle", scenario=scenario), None
    for seed in range(player * SERIES, (player + 1) * SERIES):
        seats = [partners.make_partner(game, name, seed, habits), person(seed)]
        end = played(game, seats if name == "ai" else seats[::-1], seed)
        habits = partners.learn(end.view(0), name, habits)
        yield end


class Timed:
    """Notes the longest that a partner has thought about one action."""

    longest = 0.0

    def __init__(self, bot):
        self.bot = bot

    def choose(self, view):
        began = time.process_time()
        action = self.bot.choose(view)
        Timed.longest = max(Timed.longest, time.process_time() - began)
        return action


def slowest_reply():
    for scenario in campaign():
        game = sg.load("space-puzzle", scenario=scenario.id)
        for seed in range(3):
            played(game, [Timed(sg.bot(game, name, seed)) for name in ("ai", "crew")], seed)
    return Timed.longest


def row(experiment, case, number, ends):
    wins, rounds = sum(bool(end.winners) for end in ends), sum(len(end.rounds) for end in ends)
    return experiment, case, number, len(ends), wins, f"{rounds / len(ends):.2f}"


def measure(job):
    experiment, case, games = job
    began = time.process_time()
    if experiment == "learning":
        by_number = zip(*(series(case, player) for player in range(games)), strict=True)
        rows = [row(experiment, case, at, ends) for at, ends in enumerate(by_number, start=1)]
    else:
        game = game_for(case)
        ends = [played(game, seats_for(experiment, case, game, s), s) for s in range(games)]
        rows = [row(experiment, case, "", ends)]
    return rows, time.process_time() - began


def cases_of(experiment):
    named = {"scripted": SPEAKERS, "learning": CODES}
    return list(named.get(experiment, sorted(scenario.id for scenario in campaign())))


def stamp(experiment):
    """A comment line of digests: one of the scenarios, then one for each of a few games."""
    scenarios = sorted(campaign(), key=lambda scenario: scenario.id)
    content = [
        sorted(item for item in scenario.to_data().items() if item[0] not in WORDING)
        for scenario in scenarios
    ]
    facts = [content]
    for case in cases_of(experiment)[:: 3 if experiment in ("scripted", "learning") else 5]:
        if experiment == "learning":
            ends = islice(series(case, 0), 2)
        else:
            game = game_for(case)
            ends = [played(game, seats_for(experiment, case, game, 0), 0)]
        facts += [[(len(r.message), r.actions) for r in end.rounds] for end in ends]
    digests = (sha256(repr(fact).encode()).hexdigest()[:6] for fact in facts)
    return f"# {experiment}: {' '.join(digests)}"


def keep(rows, path, stamped=()):
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    stamps = [line for line in lines if line.startswith("#")]
    old = list(csv.reader(lines[len(stamps) + 1 :]))
    stamps = {line.partition(":")[0]: line for line in (*stamps, *map(stamp, stamped))}
    table = {tuple(map(str, entry[:3])): entry for entry in (*old, *rows)}
    order = sorted(table, key=lambda key: (list(GAMES).index(key[0]), key[1], int(key[2] or 0)))
    with path.open("w", newline="", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in stamps.values())
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *map(table.get, order)])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--cases", nargs="+", help="scenario ids, or names of scripted players")
    parser.add_argument("--games", type=int, help="instead of the usual number")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--out", type=Path, default=RESULTS)
    parser.add_argument("--slowest", action="store_true", help="only time the slowest reply")
    options = parser.parse_args()
    if options.slowest:
        print(f"The slowest reply took {1000 * slowest_reply():.0f} ms of CPU time.")
        return
    jobs = [
        (experiment, case, options.games or GAMES[experiment])
        for experiment in options.only
        for case in cases_of(experiment)
        if not options.cases or case in options.cases
    ]
    with ProcessPoolExecutor(options.workers) as pool:
        for (experiment, case, games), (rows, cpu) in zip(
            jobs, pool.map(measure, jobs), strict=True
        ):
            keep(rows, options.out)
            wins = " ".join(str(measured[4]) for measured in rows)
            each = 1000 * cpu / (games * len(rows))
            print(
                f"{experiment:9} {case:27} won {wins} of {games}, {each:.0f} ms a game", flush=True
            )
    if not options.cases and not options.games:
        keep([], options.out, options.only)


if __name__ == "__main__":
    main()
