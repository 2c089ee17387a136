import numpy as np
import pytest
from pandas.testing import assert_frame_equal

import spacegames as sg
from spacegames.analysis import ratings, round_robin, sweep, win_rates

QUICK = {"workers": 1, "progress": False, "turn_limit": 30}


def test_a_sweep_is_a_simulation_for_each_combination_on_common_seeds():
    over = {"players": np.arange(2, 4), "board": ["standard", "square"]}
    table = sweep("sos", over, "random", 3, seed=4, **QUICK)
    assert table.groupby(["players", "board"]).size().tolist() == [3] * 4
    alone = sg.simulate("sos", "random", 3, seed=4, players=3, board="square", **QUICK)
    part = table.query("players == 3 and board == 'square'").reset_index(drop=True)
    assert_frame_equal(part[alone.columns], alone, check_dtype=False)
    assert table.query("players == 2")["score_2"].isna().all()
    assert win_rates(table, ["players", "seat"])["games"].tolist() == [6] * 5


def test_values_and_line_ups_can_be_named():
    dice = {"quick": {"faces": ["steps2"] * 6}, "ours": "standard"}
    over = {"die": dice, "seats": [["greedy", "random"], "random"]}
    table = sweep("sos", over, games=1, **QUICK)
    assert table[["die", "seats", "seat_0"]].values.tolist() == [
        ["quick", "greedy / random", "greedy"],
        ["quick", "random", "random"],
        ["ours", "greedy / random", "greedy"],
        ["ours", "random", "random"],
    ]


def test_a_sweep_resumes_from_its_folder(tmp_path):
    def run(games, **more):
        return sweep("sos", {"players": [2, 3]}, "random", games, **QUICK, **more)

    run(2, folder=tmp_path)
    assert_frame_equal(run(3, folder=tmp_path), run(3))


def test_a_round_robin_seats_every_pair_both_ways_and_finds_the_order():
    bots = {"clumsy": "random", "keen": "greedy", "dreamy": "skill:0.15"}
    table = round_robin("sos", bots, 8, workers=1, progress=False)
    assert table.groupby(["seat_0", "seat_1"]).size().tolist() == [4] * 6
    assert ratings(table)["bot"].tolist() == ["keen", "dreamy", "clumsy"]


@pytest.mark.parametrize(
    ("over", "more", "cause"),
    [
        ({}, {}, "Say what to vary"),
        ({"players": 3}, {}, "list of values for “players”"),
        ({"board": "square"}, {}, "list of values"),
        ({"players": [2, 2]}, {}, "need different names"),
        ({"players": [2, 5]}, {}, "“5” is not on offer"),
        ({"players": [2]}, {"players": 3}, "both fixed and varied"),
        ({"players": range(10**12)}, {}, "the limit is 1000"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_game(over, more, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        sweep("sos", over, **more, progress=pytest.fail)


def test_a_round_robin_needs_enough_different_bots():
    with pytest.raises(sg.SpacegamesError, match="at least 2 different bots"):
        round_robin("sos", ["random", "random"])
