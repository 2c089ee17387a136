import pytest

import spacegames as sg

SOLUTION = {"round": "red c2", "triangle": "green a1", "square": "yellow d4", "hexagon": "white b3"}
OTHER_SOLUTION = {
    "round": "white a4",
    "triangle": "red d1",
    "square": "green b2",
    "hexagon": "yellow c3",
}
FIGURES = dict(text.split() for text in SOLUTION.values())
MARKERS = {text.split()[0]: key for key, text in SOLUTION.items()}


def own(hard=False, face_to_face=False, **fields):
    """A game of a scenario that no retuning of ours can change."""
    scenario = {"rounds": 5, "actions_per_round": 3, "tiles_per_round": 6, **fields}
    return sg.load("space-puzzle", scenario=scenario, hard=hard, face_to_face=face_to_face)


def play(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def lay(state, *tiles):
    return play(state, *(f"lay {tile} {at % 8}.5 {at // 8}.5 0" for at, tile in enumerate(tiles)))


def refusal(state, action):
    assert action not in state.legal_actions()
    with pytest.raises(sg.IllegalAction) as refused:
        state.apply(action)
    return refused.value


def solved(game, solution=SOLUTION, **changes):
    """The astronauts are to move, with every figure and marker right."""
    return game.position(
        solution, **{"figures": FIGURES, "markers": MARKERS, "message": [], **changes}
    )
