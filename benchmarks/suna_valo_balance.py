"""Measure the balance of Suna Valo's practice edition, and renew what rests on its content.

    python benchmarks/suna_valo_balance.py                 # every part, 20 minutes of CPU
    python benchmarks/suna_valo_balance.py columns --edition mine.toml

`games` rewrites the results behind the curves, and `challenges` the winning records that the
tests replay; with `--edition` neither writes. `model` prints the table model's fitted values.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean

import pandas as pd

import spacegames as sg
from spacegames import analysis
from spacegames.analysis.statistics.intervals import mean_interval
from spacegames.games.botbot.rules.challenges import CHALLENGES
from spacegames.games.botbot.rules.scoring import DIFFICULTIES
from spacegames.games.suna_valo.analysis import results as practice
from spacegames.games.suna_valo.bots.players import PlanningBot
from spacegames.games.suna_valo.bots.search import far_sighted
from spacegames.games.suna_valo.rules.card_effects import COLUMNS
from spacegames.games.suna_valo.rules.scoring import measure

RECORDS = Path(__file__).parent.parent / "tests/games/suna_valo/challenge_records.json"
SHIPPED = "practice"
#: `strong` plays more, so that each of the eight characters gets about 250 games.
GAMES = {
    "random": 500,
    "greedy": 500,
    "skill:0.4": 500,
    "skill:0.55": 500,
    "skill:0.7": 500,
    "skill:0.85": 500,
    "strong": 2000,
}
COLUMN_GAMES = 100
FITTED_GAMES = 400
CHALLENGE_TRIES = 400

#: The options that a challenge needs, and what its bot wants beyond points.
OPTIONS = {"fewer-tiles": {"fewer_tiles": True}, "no-gears": {"no_gears": True}}
WISHES: dict[str, Callable] = {
    "row-bonuses": lambda state: 3 * state.row_markers,
    "all-ships": lambda state: 2 * state.placed("ship"),
    "all-barrels": lambda state: 2 * state.placed("barrel"),
    "all-crates": lambda state: (
        3 * len(state.crates)
        + sum(4 if card.order else -9 * (card.column is None) for card in state.columns[-1])
    ),
    "no-barter": lambda state: -99 * len(state.figures),
    "bot-tracks": lambda state: sum(state.tracks) + state.powers.room,
}


def wishing(wish: Callable) -> PlanningBot:
    return PlanningBot(lambda state: far_sighted(state) + wish(state))


def show(title: str, table: pd.DataFrame) -> None:
    print(f"\n{title}\n{table.round(3).to_string()}", flush=True)


def per_cent(rates: pd.DataFrame, by: str) -> pd.DataFrame:
    cells = [f"{r.estimate:.1%} ({r.low:.1%} to {r.high:.1%})" for r in rates.itertuples()]
    table = rates.assign(cell=cells).pivot(index=[by, "games"], columns="difficulty", values="cell")
    return table[list(DIFFICULTIES)]


def games(edition: str, workers: int | None) -> None:
    game = sg.load("suna-valo", edition=edition)
    tables = [sg.simulate(game, bot, count, 0, workers) for bot, count in GAMES.items()]
    played = pd.concat(map(practice.practice_games, tables), ignore_index=True)
    if edition == SHIPPED:
        rows = played.to_csv(index=False, lineterminator="\n", float_format="%g")
        practice.RESULTS.write_text(practice.results_heading(game) + rows, encoding="utf-8")
    for by in ("skill", "character"):
        show(f"Wins by {by}", per_cent(practice.practice_win_rates(by, played), by))
    means = pd.concat(tables).groupby("seat_0", sort=False).mean(numeric_only=True)
    show("Means", means.filter(regex="^(score$|botbot_score|barrels|ships|crates|points|cards)").T)


def _cards_in(column: str, worth: float, state) -> float:
    return worth * measure(state, column)


def columns(edition: str, workers: int | None) -> None:
    """What `strong` loses, on the same seeds, if it shuns a column or favours it."""
    game = sg.load("suna-valo", edition=edition)
    free = sg.simulate(game, "strong", COLUMN_GAMES, 0, workers)
    rows = {}
    for column in COLUMNS:
        row = rows[column] = {"cards": f"{free[f'cards_{column}'].mean():.1f}"}
        for habit, worth in (("never", -99), ("favoured", 4)):
            bot = wishing(partial(_cards_in, column, worth))
            table = sg.simulate(game, {habit: bot}, COLUMN_GAMES, 0, workers)
            change = mean_interval(table.score - free.score)
            row[habit] = "{:+.1f} ({:+.1f} to {:+.1f})".format(*change)
            row[f"cards if {habit}"] = f"{table[f'cards_{column}'].mean():.1f}"
    show("Change in the score of strong", pd.DataFrame(rows).T)


def _played(game, bot, seed: int) -> sg.Match:
    match = sg.Match(game, [bot], seed)
    match.run()
    return match


def model(edition: str, _workers: int | None) -> None:
    """Fit on games of its own, then judge the fit and the defaults on the shipped results."""
    game = sg.load("suna-valo", edition=edition)
    matches = [_played(game, "strong", seed) for seed in range(FITTED_GAMES)]
    counted = analysis.fit_table_model(matches)
    target = fmean(match.state.botbot.score for match in matches)

    def error(timing: float) -> float:
        sources = analysis.point_sources(counted, your_timing=timing, games=20_000)
        return abs(sources.total["normal"] - target)

    # The model's player always takes the best slot, and a real one takes what is affordable.
    # Placing later makes up for that.
    fitted = counted.changed(your_timing=min((step / 50 for step in range(51)), key=error))
    print(f"{fitted.to_toml()}\n# As counted, your_timing is {counted.your_timing}.", flush=True)
    if edition == SHIPPED:
        for name, table in (("counted", counted), ("fitted", fitted), ("default", None)):
            errors = practice.prediction_errors(practice.practice_prediction(table))
            show(f"Botbot's score against strong, and the {name} model", errors)


def challenges(edition: str, _workers: int | None) -> None:
    """Win every challenge on very hard. One game may serve several."""
    records, missing = [], list(CHALLENGES)
    while missing:
        challenge = missing[-1]
        unused = [int(name[-1]) for name in missing if name.startswith("character-")]
        options = {"difficulty": "very-hard", "character": (unused or [None])[-1]}
        options |= OPTIONS.get(challenge, {})
        game = sg.load("suna-valo", edition=edition, **options)
        bot = wishing(WISHES.get(challenge, lambda state: 0))
        tries = (_played(game, bot, seed) for seed in range(CHALLENGE_TRIES))
        match = next((match for match in tries if challenge in match.state.challenges), None)
        if match is None:
            raise SystemExit(f"{challenge}: not won in {CHALLENGE_TRIES} games")
        met = [name for name in missing if name in match.state.challenges]
        print(f"{', '.join(met)}: won in game {match.seed + 1}", flush=True)
        records.append({"challenges": met, "options": options, "actions": ",".join(match.history)})
        missing = [name for name in missing if name not in met]
    if edition == SHIPPED:
        RECORDS.write_text("[\n" + ",\n".join(map(json.dumps, records)) + "\n]\n", encoding="utf-8")


PARTS = {part.__name__: part for part in (games, columns, model, challenges)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--edition", default=SHIPPED, help="a content file of your own")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    try:
        for name in arguments.parts or PARTS:
            PARTS[name](arguments.edition, arguments.workers)
    except sg.SpacegamesError as problem:
        raise SystemExit(str(problem)) from None


if __name__ == "__main__":
    main()
