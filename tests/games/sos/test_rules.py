from collections import Counter

import pytest

import spacegames as sg
from tests.games.sos.boards import TINY
from tests.playouts import random_playout

GAME = sg.load("sos")

#   4  C  .  G        comets: a3|b3, b2|c2, b3|b4, b3|c3, c2|d2
#   3  .  .  DE .
#   2  A  () .  .
#   1     B  F  .
PIECES = {"aliens": "a2 b1 a4 c3 c3 c1 c4", "hole": "b2", "cards": "AC BG"}


def at(roll=None, **changes):
    return GAME.position(**{**PIECES, **changes}, roll=roll)


def after(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def refusal(state, action):
    assert action not in state.legal_actions()
    with pytest.raises(sg.IllegalAction) as refused:
        state.apply(action)
    return refused.value


def targets(state, start):
    return {action.split()[-1] for action in state.legal_actions() if action.startswith(start)}


def test_sos_01_the_components():
    state = at()
    assert (len(state.aliens), len(state.comets)) == (7, 5)
    assert (len(GAME.board.edge), len(GAME.board.centre)) == (10, 4)


def test_sos_02_our_two_boards():
    grid = {column + row for column in "abcd" for row in "1234"}
    square = sg.load("sos", board="square").board
    assert (set(GAME.board.fields), set(square.fields)) == (grid - {"a1", "d4"}, grid)
    assert GAME.board.centre == square.centre == ("b2", "b3", "c2", "c3")
    assert GAME.board.red == square.red == ("a3|b3", "b2|c2", "b3|b4", "b3|c3", "c2|d2")
    assert len(GAME.masks.lines) == 20
    assert GAME.rules["SOS-02"].source == "ours"


def test_sos_03_every_pair_is_one_card_and_is_drawn_once():
    steps = list(random_playout(sg.load("sos", players=4), 0))
    draws = [(state, action) for state, action, _after in steps if action.startswith("draw")]
    assert [len(state.legal_actions()) for state, _action in draws] == [
        21 - drawn for drawn in range(len(draws))
    ]
    assert refusal(draws[1][0], draws[0][1]).rule == "GEN-04"


def test_sos_04_sos_05_the_die():
    chances = dict.fromkeys(["roll hole1", "roll comet1", "roll hole2", "roll comet2"], 1 / 6)
    assert dict(at().chance_outcomes()) == {**chances, "roll steps2": 1 / 3}
    assert refusal(at(), "roll steps3").rule == "GEN-04"


def test_sos_06_set_up_and_order_of_play():
    steps = list(random_playout(sg.load("sos", players=3), 0))
    words = [action.split() for _state, action, _after in steps]
    assert [word[1] for word in words[:8]] == [*"ABCDEFG", "hole"]
    assert len({word[2] for word in words[:8]} & set(GAME.board.edge)) == 8
    assert [word[0] for word in words[8:12]] == ["draw", "draw", "draw", "roll"]
    assert [GAME.masks.lines[line] for line in steps[11][0].comets] == list(GAME.board.red)
    rollers = [state.chance_seat for state, action, _after in steps if action.startswith("roll")]
    assert rollers[:7] == [0, 1, 2, 0, 1, 2, 0]


@pytest.mark.parametrize(
    ("action", "cause"),
    [("place B b2", "centre"), ("place B a2", "Astra"), ("place C a3", "Blubb is next")],
)
def test_sos_06_pieces_start_in_order_on_free_edge_fields(action, cause):
    refused = refusal(GAME.initial_state().apply("place A a2"), action)
    assert refused.rule == "SOS-06"
    assert cause in refused.explanation


def test_sos_07_two_steps_go_to_one_alien_or_to_two():
    assert after(at("steps2"), "step F d1", "step F d2").chance_seat == 1
    assert after(at("steps2"), "step F d1", "step G b4").chance_seat == 1


@pytest.mark.parametrize(
    ("roll", "played", "action"),
    [
        ("steps2", [], "hole d1"),
        ("hole1", [], "comet a3|b3 c1|d1"),
        ("hole1", ["step F d1"], "step F d2"),
        ("hole2", ["hole d1"], "hole d2"),
        ("comet2", ["comet a3|b3 c1|d1"], "comet c1|d1 a3|b3"),
        ("hole1", ["step F d1"], "step A b2"),
    ],
)
def test_sos_07_only_what_is_left_of_the_roll(roll, played, action):
    assert refusal(after(at(roll), *played), action).rule == "SOS-07"


def test_sos_08_obstacle_and_step_in_either_order():
    assert after(at("hole1"), "hole d3", "step F d1") == after(at("hole1"), "step F d1", "hole d3")


def test_sos_09_obstacle_between_the_steps_and_there_and_back():
    end = after(at("hole2"), "step F d1", "hole d3", "step F c1")
    assert (end.aliens, end.chance_seat) == (at().aliens, 1)


def test_sos_10_a_step_left_after_a_mission_must_be_taken():
    state = after(at("steps2", cards="BF AC"), "step B c1", "draw AG")
    assert state.to_move == 0
    assert {action.split()[0] for action in state.legal_actions()} == {"step"}
    assert refusal(state, "roll steps2").rule == "GEN-02"


@pytest.mark.parametrize("field", ["d2", "c1", "b4", "b2"])
def test_sos_11_a_step_goes_next_door(field):
    assert targets(at("steps2"), "step F") == {"b1", "c2", "d1"}
    assert refusal(at("steps2"), f"step F {field}").rule == "SOS-11"


def test_sos_12_a_full_field_is_closed_until_one_leaves():
    refused = refusal(at("steps2"), "step G c3")
    assert refused.rule == "SOS-12"
    assert refused.explanation == "No room for Gizmo: Dongo and Echo fill that field."
    assert "step G c3" in at("steps2").apply("step D d3").legal_actions()


def test_sos_13_the_black_hole_closes_its_field():
    assert refusal(at("hole1"), "step A b2").rule == "SOS-13"
    moved = at("hole1").apply("hole a3")
    assert targets(moved, "step A") == {"b2"}


def test_sos_14_a_comet_closes_its_line_both_ways():
    state = at("comet1", aliens="a3 b3 a4 c3 d3 c1 c4")
    assert refusal(state, "step A b3").rule == refusal(state, "step B a3").rule == "SOS-14"
    assert "step A b3" in state.apply("comet a3|b3 c1|d1").legal_actions()


def test_the_lowest_broken_rule_is_named():
    assert refusal(at("steps2", aliens="a2 b3 a4 c3 c3 c1 c4"), "step B c3").rule == "SOS-12"
    assert refusal(at("steps2", aliens="a2 c2 a4 c3 c3 c1 c4"), "step B b2").rule == "SOS-13"


def test_sos_15_the_black_hole_goes_to_any_other_empty_field():
    assert targets(at("hole1"), "hole") == {"a3", "b3", "b4", "c2", "d1", "d2", "d3"}
    assert refusal(at("hole1"), "hole b2").rule == "SOS-15"
    assert "Dongo and Echo" in refusal(at("hole1"), "hole c3").explanation


@pytest.mark.parametrize(
    "move", ["a3|b3 a3|b3", "a3|b3 b2|c2", "c1|d1 d1|d2", "a3|b3 a2|c3", "a2|c3 d1|d2"]
)
def test_sos_16_a_comet_goes_to_another_free_line(move):
    assert refusal(at("comet1"), f"comet {move}").rule == "SOS-16"


def test_sos_16_red_lines_are_lines_like_any_other():
    state = after(at("comet1"), "comet a3|b3 d1|d2", "step F d1", "roll comet1")
    assert "comet b2|c2 a3|b3" in state.legal_actions()


def test_sos_17_a_comet_shuts_nobody_in():
    refused = refusal(at("comet1"), "comet c2|d2 a2|a3")
    assert refused.rule == "SOS-17"
    assert "Astra" in refused.explanation


def test_sos_18_a_comet_may_close_the_last_way_if_it_opens_another():
    state = at("comet1", aliens={"A": "b3"}, hole="d1")
    assert targets(state, "step A") == {"b2"}
    assert targets(state.apply("comet b3|c3 b2|b3"), "step A") == {"c3"}
    assert refusal(state, "comet c2|d2 b2|b3").rule == "SOS-17"


def test_sos_18_the_stuck_forbid_nothing_and_the_hole_may_shut_in():
    stuck = at("comet1", aliens={"A": "b3"})
    assert targets(stuck, "step A") == set()
    assert "comet c2|d2 b2|b3" in stuck.legal_actions()
    shut = at("hole1", aliens={"A": "b3"}, hole="d1").apply("hole b2")
    assert targets(shut, "step A") == set()


def test_sos_19_a_mission_counts_at_once_and_the_turn_goes_on():
    met = at("steps2", cards="BF AC").apply("step B c1")
    assert (met.scores, met.to_move, met.chance_seat) == ((1, 0), sg.CHANCE, None)
    assert after(met, "draw DG", "step D c4").scores == (2, 0)


def test_sos_19_after_the_last_action_the_card_is_drawn_before_the_turn_passes():
    met = after(at("steps2"), "step A a3", "step C a3")
    assert (met.scores, met.due) == ((1, 0), "draw")
    assert met.apply("draw AB").chance_seat == 1


def test_sos_20_a_new_card_may_be_fulfilled_already():
    state = after(at("steps2", cards="BF AC"), "step B c1", "draw DE")
    assert (state.scores, state.due) == ((2, 0), "draw")
    assert state.apply("draw AB").to_move == 0


def test_sos_21_a_mission_waits_for_its_owners_turn():
    helped = at("steps2", cards="AC BF").apply("step B c1")
    assert helped.scores == helped.apply("step B b1").scores == (0, 0)
    free = helped.apply("step A a3")
    assert (free.scores, free.due) == ((0, 1), "draw")
    assert free.apply("draw AB").chance_seat == 1


def test_sos_22_the_fifth_mission_wins_at_once():
    end = at("hole2", cards="BF AC", scores=(4, 4)).apply("step B c1")
    assert (end.to_move, end.winners, end.scores) == (None, (0,), (5, 4))
    assert not end.legal_actions()
    assert not end.chance_outcomes()


def test_sos_22_a_free_mission_can_win_too():
    end = after(at("steps2", cards="AC BF", scores=(0, 4)), "step B c1", "step A a3")
    assert end.winners == (1,)


# Three full fields, the black hole and the comets leave no alien a step.
JAMMED = {"aliens": "d1 a3 a3 a4 a4 b4 b4", "hole": "b3", "cards": "AB CD"}
JAM = "a2|a3 b4|c4 c1|d1 d1|d2 b1|b2"


def test_sos_23_a_turn_without_a_possible_action_passes():
    state = GAME.position(**JAMMED, comets=JAM).apply("roll steps2")
    assert (state.chance_seat, state.turns) == (1, 1)


def test_sos_23_steps_wait_for_the_obstacle_that_may_free_them():
    state = GAME.position(**JAMMED, comets=JAM, roll="comet2")
    assert Counter(action.split()[0] for action in state.legal_actions()) == {"comet": 75}
    assert state.apply("comet b4|c4 c2|c3").to_move == 0
    assert state.apply("comet b1|b2 c2|c3").chance_seat == 1


def test_sos_23_a_comet_that_has_nowhere_to_go_stays():
    game = sg.load("sos", board=TINY)
    pieces = {"aliens": "b2 b4 c4 d4 d3 d2 c3", "hole": "c2", "cards": "AG BD"}
    state = game.position(**pieces, roll="comet1")
    assert targets(state, "comet") == set()
    assert state.apply("step B c4").chance_seat == 1


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("step A a1", "no field a1"),
        ("comet b3|a3 c1|d1", "comet a3|b3 c1|d1"),
        ("draw CA", "draw AC"),
        ("step H a3", "step A a3"),
    ],
)
def test_near_misses_of_the_notation_get_advice(text, advice):
    refused = refusal(at("comet2"), text)
    assert refused.rule == "GEN-01"
    assert advice in refused.explanation


def test_spaces_do_not_matter():
    assert at("steps2").apply("  step  A a3\n") == at("steps2").apply("step A a3")


def test_refusals_speak_german():
    sg.set_language("de")
    assert refusal(at("steps2"), "step A b2").explanation == "Astra darf nicht ins Schwarze Loch."
