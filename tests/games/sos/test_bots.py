import pytest

import spacegames as sg
from spacegames.games.sos.bots.evaluation import WON, distance, evaluate, turns_needed
from spacegames.games.sos.bots.search import action_values, plans

GAME = sg.load("sos")
A_AND_B = (0, 1)


def play_turn(state, name, seed=0):
    bot, seat = sg.bot(GAME, name, seed=seed), state.seat
    while state.to_move == seat:
        state = state.apply(bot.choose(state.view(seat)))
    return state


def wins(name, rival, games):
    won = 0
    for index in range(games):
        seat = index % 2
        match = sg.Match(GAME, [rival, name] if seat else [name, rival], seed=index)
        match.run()
        won += match.state.winners == (seat,)
    return won


def test_distance_goes_round_obstacles():
    assert distance(GAME.position({"A": "b2", "B": "c2"}, hole="d3"), A_AND_B) == 3
    assert distance(GAME.position({"A": "b3", "B": "c2"}, hole="b2"), A_AND_B) == 14


def test_near_aliens_need_fewer_turns_than_far_or_parted_ones():
    def needed(a, b):
        return turns_needed(GAME.position({"A": a, "B": b}, hole="d3", cards="AB CD"), 0)

    assert needed("c2", "c3") < needed("b2", "c2") < needed("a4", "d1")


def test_a_lead_counts_for_its_owner_and_against_the_rival():
    level, ahead = GAME.position(), GAME.position(scores=(2, 0))
    assert evaluate(ahead, 0) > evaluate(level, 0)
    assert evaluate(ahead, 1) < evaluate(level, 1)


def test_the_complete_search_reaches_every_end_of_the_turn():
    def ends(state):
        if state.to_move != 0:
            return {state}
        return set().union(*(ends(state.apply(action)) for action in state.legal_actions()))

    state = GAME.position(roll="hole2")
    found = plans(state)
    assert {plan.end for plan in found} == ends(state)
    assert [plan.value for plan in found] == sorted((plan.value for plan in found), reverse=True)
    for action in found[0].actions:
        state = state.apply(action)
    assert state == found[0].end


def test_nothing_is_planned_before_the_roll():
    assert (plans(GAME.position()), action_values(GAME.position())) == ([], {})


def test_action_values_tell_winning_actions_from_the_others():
    state = GAME.position({"A": "b2", "B": "c2"}, cards="AB CD", scores=(4, 0), roll="comet1")
    values = action_values(state)
    assert list(values) == list(state.legal_actions())
    assert {action[:11] for action in values if values[action] == WON} == {"comet b2|c2"}


def test_greedy_steps_towards_its_partner():
    state = GAME.position({"A": "b2", "B": "b3"}, cards="AB CD", roll="hole2")
    assert sg.bot(GAME, "greedy", seed=0).choose(state.view(0)) in ("step A b3", "step B b2")


@pytest.mark.parametrize("seed", range(3))
def test_strong_clears_the_way_and_wins(seed):
    pieces = {"A": "b3", "B": "d3"}
    state = GAME.position(pieces, cards="AB CD", scores=(4, 4), roll="comet2")
    assert play_turn(state, "strong", seed).winners == (0,)


@pytest.mark.parametrize("score", [0, 4])
@pytest.mark.parametrize("roll", ["comet1", "hole2"])
def test_strong_takes_a_mission_before_it_blocks(roll, score):
    pieces = {"A": "b1", "B": "c1", "C": "d2", "D": "d3"}
    state = GAME.position(pieces, cards="AB CD", scores=(score, 0), roll=roll)
    for seed in range(4):
        action = sg.bot(GAME, "strong", seed=seed).choose(state.view(0))
        assert action in ("step A c1", "step B b1")


@pytest.mark.parametrize("players", [2, 4])
def test_strong_blocks_a_rival_who_is_about_to_win(players):
    state = sg.load("sos", players=players).position(
        {"A": "a4", "B": "d1", "C": "c2", "D": "c3"},
        cards=["AB", "CD", "EF", "FG"][:players],
        scores=(0, 4, 0, 0)[:players],
        roll="comet1",
    )
    assert distance(play_turn(state, "strong"), (2, 3)) > 2


def test_each_bot_beats_the_one_below():
    assert wins("strong", "greedy", 12) >= 11
    assert wins("greedy", "skill:0.15", 30) >= 23
    assert wins("skill:0.15", "random", 20) >= 17


@pytest.mark.parametrize("name", ["random", "greedy", "strong", "skill:0.7"])
def test_a_bot_repeats_itself_under_one_seed_and_refuses_a_foreign_turn(name):
    state = GAME.position(roll="comet2")
    assert play_turn(state, name, 4) == play_turn(state, name, 4)
    with pytest.raises(sg.SpacegamesError, match="to move"):
        sg.bot(GAME, name).choose(state.view(1))
