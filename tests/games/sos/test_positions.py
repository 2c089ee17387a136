import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import spacegames as sg
from tests.playouts import random_playout

GAME = sg.load("sos")


def test_what_is_not_named_gets_a_sensible_place():
    state = GAME.position({"A": "b2", "G": "a2"})
    names = [GAME.masks.fields[field] for field in (*state.aliens, state.hole)]
    assert (names[0], names[6]) == ("b2", "a2")
    assert len(set(names)) == 8
    assert (state.chance_seat, state.scores) == (0, (0, 0))


def test_default_cards_are_never_fulfilled_already():
    assert GAME.position({"A": "b2", "B": "b2"}).scores == (0, 0)


def test_a_mission_that_is_due_is_fulfilled():
    assert GAME.position({"A": "b2", "B": "b2"}, cards="CD AB", seat=1).scores == (0, 1)


def test_a_state_prints_the_call_that_sets_it_up():
    states = [
        state for state, _action, _after in random_playout(GAME, 0) if None not in state.cards
    ]
    for state in states[::5]:
        rebuilt = eval(repr(state), {"position": GAME.position})
        assert replace(rebuilt, pile=state.pile, turns=state.turns) == state


def test_a_match_plays_on_from_a_position():
    state = GAME.position({"A": "b2", "C": "b3"}, cards="AC BD", scores=(4, 4), roll="hole1")
    match = sg.Match(state, seats=["greedy", "human"], seed=0)
    match.run()
    assert match.state.winners == (0,)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"aliens": {"H": "a2"}}, "“H”"),
        ({"aliens": {"A": "a1"}}, "“a1”"),
        ({"aliens": "a2 a3"}, "takes 7 entries"),
        ({"aliens": dict.fromkeys("ABC", "b2")}, "more than two"),
        ({"aliens": {"A": "b2"}, "hole": "b2"}, "alien and the black hole"),
        ({"comets": ["a2|a3"] * 5}, "twice"),
        ({"comets": "a2|a3 " * 6}, "takes 5 entries"),
        ({"cards": "AB AB"}, "twice"),
        ({"cards": "AB AA"}, "“AA”"),
        ({"scores": (5, 0)}, "“5”"),
        ({"seat": 2}, "“2”"),
        ({"roll": "steps3"}, "“steps3”"),
        ({"roll": "hole1", "steps_left": 2}, "steps_left"),
        ({"steps_left": 1}, "Name the roll"),
    ],
)
def test_an_impossible_position_is_refused(arguments, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        GAME.position(**arguments)


WORDS = st.sampled_from(["A", "a2", "b2", "AB", "CD", "a3|b3", "hole1", "", 0, 1, -1, 1.0, None])
OPTIONS = st.sampled_from(["aliens", "hole", "comets", "cards", "scores", "seat", "roll"])


@given(
    st.dictionaries(OPTIONS, WORDS | st.lists(WORDS) | st.dictionaries(WORDS, WORDS), max_size=2)
)
def test_any_arguments_give_a_playable_position_or_a_clear_error(arguments):
    try:
        state = GAME.position(**arguments)
    except sg.SpacegamesError:
        return
    assert state.apply(state.legal_actions()[0]) != state


@pytest.mark.parametrize("players", [1, 5, "2", 2.0, True, None])
def test_two_to_four_play(players):
    with pytest.raises(sg.SpacegamesError, match="players"):
        sg.load("sos", players=players)
