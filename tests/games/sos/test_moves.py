"""The fast move generator against a naive one."""

import itertools

import pytest

import spacegames as sg
from tests.games.sos.boards import LADDER, TINY
from tests.games.sos.naive import Naive
from tests.playouts import random_playout

START = {"aliens": "a2 a3 a4 b1 b4 c1 c4", "hole": "d3", "cards": "AG BD"}
CROWDED = {"aliens": "a2 b3 a4 c3 c3 c1 b4", "hole": "b2", "cards": "CG AB"}


def perft(state):
    if state.to_move != state.seat:
        return 1
    return sum(perft(state.apply(action)) for action in state.legal_actions())


@pytest.mark.parametrize(
    ("pieces", "roll", "count"),
    [
        (START, "steps2", 219),
        (START, "hole1", 185),
        (START, "hole2", 4058),
        (START, "comet1", 2177),
        (CROWDED, "steps2", 159),
        (CROWDED, "hole1", 180),
        (CROWDED, "hole2", 3194),
        (CROWDED, "comet1", 1818),
        (CROWDED, "comet2", 32195),
    ],
)
def test_the_number_of_ways_to_play_a_turn(pieces, roll, count):
    state = sg.load("sos").position(**pieces, roll=roll)
    assert perft(state) == Naive.of(state).perft() == count


@pytest.mark.parametrize("board", ["standard", "square", LADDER, TINY], ids=range(4))
def test_random_play_agrees_with_the_naive_rules(board):
    game = sg.load("sos", board=board)
    for state, action, following in itertools.islice(random_playout(game, 5), 500):
        if state.to_move == sg.CHANCE:
            continue
        moves = Naive.of(state).moves()
        assert sorted(state.legal_actions()) == sorted(moves)
        assert (following.to_move == state.seat) == bool(moves[action].moves())
        if following.to_move == state.seat:
            assert Naive.of(following) == moves[action]


@pytest.mark.parametrize("board", ["standard", TINY], ids=range(2))
def test_exactly_the_listed_actions_are_accepted(board):
    game = sg.load("sos", board=board)
    for state, _action, _following in itertools.islice(random_playout(game, 3), 0, 400, 7):
        accepted = set()
        for action in game.masks.moves:
            try:
                state.apply(action)
            except sg.IllegalAction:
                continue
            accepted.add(action)
        assert accepted == set(state.legal_actions())
