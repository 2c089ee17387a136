"""Random playouts in decisions a second, ours beside other engines'.

    uv run --group bench python benchmarks/playouts.py

One loop drives every engine through its public API. The engines take turns in short rounds that
are timed in CPU seconds, and the table gives medians, so a busy machine shifts all rows alike.
"""

import argparse
import platform
import random
import time
from collections.abc import Callable, Sequence
from importlib.metadata import version
from statistics import median
from typing import Any, NamedTuple

import catanatron
import chess
import pyspiel

import spacegames as sg

#: Random play need not end. No engine's usual game comes near this many actions.
LONGEST_GAME = 10_000
BACKGAMMON, QUORIDOR = "OpenSpiel backgammon (C++)", "OpenSpiel quoridor (C++)"
#: Ours, the peer, and the ratio that we aim for.
COMPARISONS = (
    ("sos", BACKGAMMON, 2),
    ("suna-valo", "python-chess", 2),
    ("suna-valo", "catanatron", 2),
    ("sos", QUORIDOR, None),
)


class Engine(NamedTuple):
    start: Callable[[], Any]
    is_over: Callable[[Any], bool]
    is_chance: Callable[[Any], bool]
    legal: Callable[[Any], Sequence[Any]]
    apply: Callable[[Any, Any], Any]


def ours(name: str) -> Engine:
    return Engine(
        sg.load(name).initial_state,
        lambda state: state.to_move is None,
        lambda state: state.to_move == sg.CHANCE,
        lambda state: state.legal_actions(),
        lambda state, action: state.apply(action),
    )


def open_spiel(name: str) -> Engine:
    return Engine(
        pyspiel.load_game(name).new_initial_state,
        lambda state: state.is_terminal(),
        lambda state: state.is_chance_node(),
        lambda state: state.legal_actions(),
        lambda state, action: state.apply_action(action) or state,
    )


def python_chess() -> Engine:
    return Engine(
        chess.Board,
        lambda board: board.is_game_over(),
        lambda _board: False,
        lambda board: list(board.legal_moves),
        lambda board, move: board.push(move) or board,
    )


def catan() -> Engine:
    """Its dice are rolled inside an action, so each roll counts as one of its decisions."""
    return Engine(
        lambda: catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color]),
        lambda game: game.winning_color() is not None,
        lambda _game: False,
        lambda game: game.state.playable_actions,
        lambda game, action: game.execute(action) and game,
    )


def decisions_a_second(engine: Engine, seconds: float, rng: random.Random) -> float:
    """Whole games, set-up included. Chance takes its time and counts for nothing."""
    start, is_over, is_chance, legal, apply = engine
    decisions, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        state = start()
        for _action in range(LONGEST_GAME):
            if is_over(state):
                break
            if is_chance(state):
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state = apply(state, rng.choices(outcomes, weights)[0])
            else:
                state = apply(state, rng.choice(legal(state)))
                decisions += 1
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each engine in a round")
    arguments = parser.parse_args()
    engines = {
        "sos": ours("sos"),
        BACKGAMMON: open_spiel("backgammon"),
        "suna-valo": ours("suna-valo"),
        "python-chess": python_chess(),
        "catanatron": catan(),
        QUORIDOR: open_spiel("quoridor"),
    }
    rng = random.Random(0)
    _warm_up, *rounds = (
        {name: decisions_a_second(e, arguments.seconds, rng) for name, e in engines.items()}
        for _round in range(arguments.rounds + 1)
    )
    print("| Ours | Decisions/s | Peer | Decisions/s | Ratio (range) | Target |")
    print("| --- | ---: | --- | ---: | --- | --- |")
    for name, peer, target in COMPARISONS:
        own, other = (round(median(r[engine] for r in rounds), -2) for engine in (name, peer))
        ratios = [speeds[name] / speeds[peer] for speeds in rounds]
        ratio = f"{median(ratios):.2f}× ({min(ratios):.2f}–{max(ratios):.2f})"
        verdict = "met" if median(ratios) >= (target or 0) else "missed"
        aim = f"{target}×: {verdict}" if target else "the next mark"
        print(f"| `{name}` | {own:,.0f} | {peer} | {other:,.0f} | {ratio} | {aim} |")
    peers = ", ".join(f"{name} {version(name)}" for name in ("open-spiel", "chess", "catanatron"))
    print(f"\nThese are different games. Python {platform.python_version()}, {peers}.")


if __name__ == "__main__":
    main()
