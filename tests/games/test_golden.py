"""Readable playthroughs that turn a change of rules into a diff.

After a deliberate change, run `pytest --update-golden` and read the diff.
"""

import itertools

import pytest

import spacegames as sg
from spacegames.drawing.presenter import Step, UiState
from tests.playouts import folder_of, random_playout, setups

SHOWN_ACTIONS = 250


def transcript(game):
    presenter, ui = game.presenter, UiState()
    steps = list(random_playout(game, seed=1))
    lines = [repr(game), ""]
    for number, (state, action, following) in enumerate(itertools.islice(steps, SHOWN_ACTIONS)):
        mover = "chance" if state.to_move == sg.CHANCE else f"seat {state.to_move}"
        told = presenter.narrate(Step(state.view(0), action, following.view(0)), ui)
        line = f"{mover:7} 1 of {len(state.legal_actions()):<5} {action:26} {told or ''}"
        lines.append(line.rstrip())
        if number % 50 == 49:
            lines += ["", presenter.describe(following.view(0), ui), ""]
    end = steps[-1][2]
    lines += ["", f"After {len(steps)} actions: scores {end.scores}, winners {end.winners}"]
    return "\n".join([*lines, presenter.describe(end.view(0), ui), ""])


@pytest.mark.parametrize("setup", setups(), ids=lambda setup: f"{setup[0]}:{setup[1]}")
def test_playthrough_is_unchanged(setup, request):
    name, label, options = setup
    path = folder_of(name) / "golden" / f"{label}.txt"
    text = transcript(sg.load(name, **options))
    if request.config.getoption("--update-golden"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
