"""A tournament of pupils' bots, some of which do not work."""

import os
import sys
import time

import psutil
import pytest

import spacegames as sg
from spacegames import analysis


class Pupil:
    """Plays the first legal action, until its `trick` in the second turn."""

    def __init__(self, trick):
        self.trick = trick

    def choose(self, view):
        if view.position.turns >= 1:
            match self.trick:
                case "raises":
                    return {}["move"]
                case "exits":
                    sys.exit(1)
                case "nonsense":
                    return None
                case "hangs":
                    time.sleep(600)
                case "crashes":
                    os._exit(1)
                case "asks":
                    print("Your move?")
                    return input()
        return view.legal_actions()[0]


def meet(*tricks, **keywords):
    bots = ["greedy", *map(Pupil, tricks)]
    return analysis.round_robin(
        "sos", bots, 2, progress=False, **{"on_error": "forfeit", "workers": 1, **keywords}
    )


def test_a_faulty_bot_loses_that_game_and_the_table_says_why():
    games = meet("raises", "exits", "nonsense", "fair")
    lost = games[games["forfeited_by"] != ""]
    reasons = lost.groupby("forfeited_by")["forfeit_reason"].first().to_dict()
    assert reasons.pop("Pupil('nonsense')").endswith("(GEN-01)")
    assert reasons == {"Pupil('raises')": "KeyError: 'move'", "Pupil('exits')": "SystemExit: 1"}
    assert len(games) - len(lost) == 2
    for label, game in lost.iterrows():
        assert game[f"seat_{1 - game['winner']}"] == game["forfeited_by"]
        assert len(analysis.simulated_match(games, label).history) == game["forfeit_after"] > 0
    assert list(analysis.ratings(games)["bot"][:2]) == ["greedy", "Pupil('fair')"]


@pytest.mark.parametrize(
    ("trick", "reason", "workers"),
    [("hangs", "longer than 2 s", 2), ("crashes", "ended the process", 1), ("asks", "EOFError", 1)],
)
def test_a_time_limit_outlasts_hangs_and_crashes(trick, reason, workers):
    games = meet(trick, time_limit=2, workers=workers)
    assert games["forfeit_reason"].str.contains(reason).all()
    assert list(games["winner"]) == [0, 1]
    assert not analysis.simulated_match(games, 0).state.is_over
    assert not [child for child in psutil.Process().children() if "referee" in str(child.cmdline())]


def test_a_time_limit_leaves_honest_games_as_they_are():
    assert meet("fair", time_limit=60).equals(meet("fair"))


def test_without_forfeits_a_fault_ends_the_run():
    with pytest.raises(analysis.SimulationError, match="“Pupil” failed: It ended the process"):
        meet("crashes", on_error="raise", time_limit=60)
    for keywords in ({"on_error": "ignore"}, {"time_limit": 0}, {"time_limit": "1"}):
        with pytest.raises(sg.SpacegamesError, match=r"on_error|time limit"):
            meet("fair", **keywords)


def test_a_folder_that_numbers_its_bots_is_resumed(tmp_path):
    one, other = Pupil("fair"), Pupil("fine")
    options = {"folder": tmp_path, "turn_limit": 3, "progress": False}
    sg.simulate("sos", {"Pupil": one, "Pupil 2": other}, 1, **options)
    assert list(sg.simulate("sos", [one, other], 2, **options)["seat_1"]) == ["Pupil 2"] * 2
