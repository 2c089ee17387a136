"""Count the taps that a game of the practice edition takes on a phone, now and in the release.

    python benchmarks/suna_valo_taps.py [GAMES]

Bots play, and a finger then makes each of their decisions on the real scene, by the fewest taps.
A shortcut counts only where it leads to the very position that the bot reached.
"""

import os
import subprocess
import sys
import tempfile
from collections import deque
from importlib import import_module
from itertools import accumulate
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASE = "46e14ed"
BOTS = ("strong", "greedy")


def count(bot: str, games: int) -> float:
    """Taps a round. It runs in either tree, so it uses only what both have."""
    from msgspec.structs import replace

    import spacegames as sg
    from spacegames.drawing import presenter

    game = sg.load("suna-valo")
    is_release = not hasattr(presenter, "UiState")
    board = "spacegames.games.suna_valo.board"
    taps_of = import_module(f"{board}.moves" if is_release else f"{board}.taps")
    ui = presenter.Look(narrow=True) if is_release else presenter.UiState(layout="short")

    def tidied(state):
        """The order of the goods on a card means nothing."""
        return replace(state, prices=tuple(tuple(sorted(price)) for price in state.prices))

    def next_move(states, actions, at, focus):
        """Of the ways on from `at`, the one with the fewest taps an action."""
        ahead = actions[at : at + 12]
        main = next((n for n, a in enumerate(ahead) if not a.startswith("convert")), 0)
        keys = {taps_of.key_of(ahead[0]), taps_of.key_of(ahead[main])} - {None}
        ways_there = {*keys, *(f"tab:{taps_of.tab_of(key)}" for key in keys)}
        for action in ahead[main : main + 2]:
            last = action.split()[-1]
            if action.startswith("place down"):
                ways_there |= {"flip", f"slot:{last}", "tab:farm"}
            elif action.startswith("price"):
                ways_there.add(f"good:{last}")
        queue, seen, ways = deque([(focus, 1)]), {focus}, []
        while queue:
            focus, taps = queue.popleft()
            scene = game.presenter.scene(states[at].view(0), replace(ui, active=True, focus=focus))
            for hit in scene.hits:
                intent, end = hit.intent, at + len(hit.intent.actions)
                if intent.actions:
                    if end < len(states) and leads(states[at], intent.actions, states[end]):
                        ways.append((taps / len(intent.actions), -end, taps, intent.focus))
                elif intent.focus not in seen and hit.key in ways_there:
                    seen.add(intent.focus)
                    queue.append((intent.focus, taps + 1))
        _rate, end, taps, focus = min(ways, key=lambda way: way[:3])
        return -end, taps, focus

    def leads(state, actions, goal):
        for action in actions:
            if action not in state.legal_actions():
                return False
            state = state.apply(action)
        return tidied(state) == tidied(goal)

    total = 0
    for seed in range(games):
        match = sg.Match(game, [bot], seed=seed)
        match.run()
        actions, at, focus = list(match.history), 0, None
        states = list(accumulate(actions, type(match.state).apply, initial=game.initial_state()))
        while at < len(actions):
            if states[at].to_move == 0:
                at, taps, focus = next_move(states, actions, at, focus)
                total += taps
            else:
                at += 1
    return total / games / sum(game.kit.rounds)


def measured(tree: Path, bot: str, games: str) -> str:
    command = [sys.executable, __file__, games, bot]
    return subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(tree)}, text=True)


def main(games: str = "10") -> None:
    print(f"| Taps a round | {RELEASE} | Now |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", RELEASE, "spacegames"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
        for bot in BOTS:
            old, new = (measured(tree, bot, games) for tree in (Path(release), ROOT))
            print(f"| `{bot}` | {old} | {new} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) > 2:
        print(f"{count(sys.argv[2], int(sys.argv[1])):.1f}", end="")
    else:
        main(*sys.argv[1:])
