import pickle

import pandas as pd
import pytest

import spacegames as sg
from spacegames.analysis import SimulationError, round_robin, simulated_match, sweep
from tests.analysis.simulation_bots import run_cell

QUICK = {"workers": 1, "progress": False}


@pytest.fixture(scope="module")
def table():
    return sg.simulate("sos", ["greedy", "random"], 6, rotate=True, board="square", **QUICK)


def test_any_row_comes_back_as_a_match_that_can_be_saved(table, tmp_path):
    for label, row in table.iterrows():
        match = simulated_match(table, label)
        assert match.game == sg.load("sos", board="square")
        assert match.seats == (row["seat_0"], row["seat_1"])
        assert match.state.winners == (row["winner"],)
    match.save(tmp_path / "game.json")
    assert sg.Match.load(tmp_path / "game.json").history == match.history


def test_rows_can_be_picked_in_the_usual_ways(table):
    label = table["turns"].idxmax()
    history = simulated_match(table, label).history
    assert simulated_match(table.loc[label]).history == history
    assert simulated_match(table.nlargest(1, "turns")).history == history
    assert simulated_match(table.query("turns > 0").sort_values("seed"), label).history == history
    assert simulated_match(pickle.loads(pickle.dumps(table)), label).history == history


def test_rows_of_sweeps_and_round_robins_know_their_set_up():
    swept = sweep("sos", {"players": [2, 4]}, "random", 2, turn_limit=9, **QUICK)
    assert [simulated_match(swept, row).game.seats for row in swept.index] == [2, 4, 2, 4]
    met = round_robin("sos", ["random", "greedy", "skill:0.2"], 2, turn_limit=9, **QUICK)
    assert simulated_match(met, 5).seats == ("skill:0.2", "greedy")


def test_an_own_bot_is_remembered_in_the_session_and_asked_for_after_it(tmp_path):
    cell = run_cell()
    table = sg.simulate("sos", [cell["OwnDice"](), "greedy"], 2, **QUICK)
    match = simulated_match(table, 1)
    assert match.names == ("OwnDice", "")
    table.to_parquet(tmp_path / "table.parquet")
    stored = pd.read_parquet(tmp_path / "table.parquet")
    with pytest.raises(sg.SpacegamesError, match="“OwnDice” is your own"):
        simulated_match(stored, 1)
    assert simulated_match(stored, 1, bots={"OwnDice": cell["OwnDice"]()}).history == match.history


def test_a_game_that_does_not_repeat_is_never_passed_off_as_the_row(table):
    with pytest.raises(SimulationError, match="differs in “turns”"):
        simulated_match(table.assign(turns=table["turns"] + 1), 0)


def test_what_is_no_single_row_of_a_simulation_is_refused(table):
    for arguments, cause in [
        ((table,), "Give one game"),
        ((table, 99), "no row “99”"),
        ((table.drop(columns="seed"), 0), "needs the column “seed”"),
        ((pd.DataFrame(table.to_dict()), 0), "does not carry"),
        (("sos", 0), "Give one game"),
    ]:
        with pytest.raises(sg.SpacegamesError, match=cause):
            simulated_match(*arguments)
