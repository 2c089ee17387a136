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


def twin_matches(seats=("human", "human")):
    """Dealt on the same ship, with solutions, dice and special rooms that all differ."""
    ship = own().position().ship
    game = sg.load("space-puzzle", **own(dice=True, relays=1, hazards=1).content, ship=ship)
    twins = []
    for solution, pips, special in ((SOLUTION, 5, "b1 b4"), (OTHER_SOLUTION, 2, "c1 d2")):
        twins.append(sg.Match(game, seats, seed=1))
        for action in (
            *(f"target {key} {text}" for key, text in solution.items()),
            *(f"pips {key} {pips}" for key in solution),
            *(f"special {room}" for room in special.split()),
        ):
            twins[-1].play(action)
    return twins


#: Step by step, what happens in each twin. Only the tiles that are never sent differ.
PUBLIC_ROUNDS = [
    ([], []),
    (["lay red 1 1 0"], ["lay 4 6 2 45"]),
    (["lift red"], ["lift 4"]),
    *(([action], [action]) for action in ("lay green 2 2 10", "send", "put red c2")),
    *(([action], [action]) for action in ("die red 5", "mark red round", "end")),
    (["lay no 3 3 0"], ["lay yes 3 3 0"]),
    (["lift no"], ["lift yes"]),
    (["send"], ["send"]),
]
