import pytest

import spacegames as sg
from tests.playouts import random_playout

pyspiel = pytest.importorskip("pyspiel", reason="open-spiel has no wheel for this platform")
openspiel = pytest.importorskip("spacegames.games.sos.analysis.openspiel")


def test_openspiels_random_sim_test():
    pyspiel.random_sim_test(pyspiel.load_game("python_sos"), 1, serialize=False, verbose=False)


@pytest.mark.parametrize("name", ["python_sos", "python_sos(players=4,board=square)"])
def test_openspiels_random_sim_test_with_serialising_up_to_a_short_turn_limit(name, monkeypatch):
    monkeypatch.setattr(type(sg.load("sos")), "turn_limit", 12)
    pyspiel.random_sim_test(pyspiel.load_game(name), 2, serialize=True, verbose=False)


def test_a_game_runs_in_step_with_ours():
    theirs = pyspiel.load_game("python_sos(players=3)").new_initial_state()
    for state, action, _following in random_playout(sg.load("sos", players=3), 0):
        assert theirs.current_player() == state.to_move
        numbers = {theirs.action_to_string(n): n for n in theirs.legal_actions()}
        assert set(numbers) == set(state.legal_actions())
        theirs.apply_action(numbers[action])
    assert theirs.is_terminal()
    assert sorted(theirs.returns()) == [-0.5, -0.5, 1]
    assert theirs.returns().index(1) == theirs.position.winners[0]


def test_openspiels_mcts_finds_the_winning_step_from_a_prepared_position():
    game = sg.load("sos", die={"faces": ["steps1"] * 6})
    state = game.position({"A": "b2", "C": "b3"}, cards="AC BD", scores=(4, 4), roll="steps1")
    evaluator = pyspiel.RandomRolloutEvaluator(1, 0)
    mcts = pyspiel.MCTSBot(openspiel.game_of(game), evaluator, 2, 40, 100, True, 0, False)
    match = sg.Match(state, [openspiel.from_openspiel(mcts), "human"], seed=0)
    match.run()
    assert match.state.winners == (0,)


def test_our_bots_play_in_openspiels_own_loop():
    game = sg.load("sos")
    bots = [
        pyspiel.make_uniform_random_bot(0, 0),
        openspiel.to_openspiel(sg.bot(game, "greedy", 0)),
    ]
    assert pyspiel.evaluate_bots(openspiel.game_of(game).new_initial_state(), bots, 0) == [-1, 1]


def test_other_games_are_refused():
    with pytest.raises(sg.SpacegamesError, match="registered with OpenSpiel"):
        openspiel.game_of(sg.load("space-puzzle"))
