import numpy as np
import pandas as pd
import pytest
from matplotlib.collections import PathCollection

import spacegames as sg
from benchmarks.advice_coverage import CASES, coverage
from spacegames import analysis
from spacegames.analysis import style
from spacegames.games.botbot.analysis.advice import curve_for
from spacegames.games.botbot.bots.forecast import corrected_model
from tests.finished_games import finished, keep

MEANS = {"normal": 70, "challenging": 75, "hard": 80, "very-hard": 85}


@pytest.fixture(scope="module")
def curve():
    """Botbot's score scatters by 6 points round each of `MEANS`."""
    points = np.arange(200)
    shares = {level: np.exp(-(((points - mean) / 6) ** 2) / 2) for level, mean in MEANS.items()}
    return pd.DataFrame({level: (s.cumsum() - s) / s.sum() for level, s in shares.items()})


def plays(scores, botbot=np.nan, level="normal"):
    return pd.DataFrame({"difficulty": level, "score": scores, "botbot_score": botbot, "won": None})


def recommended(log, curve):
    return analysis.recommend_level(log, curve)["recommended"].idxmax()


@pytest.mark.parametrize(
    ("score", "level"),
    [(0, "normal"), (70, "normal"), (75, "challenging"), (80, "hard"), (400, "very-hard")],
)
def test_the_level_nearest_to_an_even_match_is_recommended(curve, score, level):
    assert recommended(plays([score] * 8), curve) == level


def test_only_recent_plays_count_whatever_the_order_of_rows(curve):
    log = plays([40] * 30 + [80] * 20).assign(date=pd.date_range("2026-01-01", periods=50))
    assert recommended(log.iloc[::-1], curve) == "hard"


def test_botbots_logged_scores_correct_the_curves(curve):
    assert recommended(plays([85] * 15, botbot=70), curve) == "very-hard"
    assert recommended(plays([85] * 15, botbot=86), curve) == "normal"


def test_more_plays_narrow_the_range(curve):
    few, many = (analysis.recommend_level(plays([70, 90] * n, 70), curve) for n in (1, 10))
    assert ((many["high"] - many["low"]) < (few["high"] - few["low"])).all()
    assert many["best_fit"].sum() == pytest.approx(1)


@pytest.mark.parametrize("case", ["9 plays", "30 plays, learning"])
def test_the_ranges_hold_the_truth_about_nine_times_in_ten(case):
    shares = coverage(CASES[case], players=80)
    assert all(0.8 < share < 0.98 for share in shares.values()), shares


def test_curves_table_and_recommendation_give_one_answer():
    usual = analysis.scores_needed(sg.difficulty_curve())["50%"]
    luck = np.array([-9, 7, 0, -5, 5, 9, -7, 2, -2])
    log = plays(81 + luck[::-1], usual["hard"] - 21 + luck, "hard")
    curve = sg.difficulty_curve(plays=log)
    needed = analysis.scores_needed(curve)["50%"]
    assert (usual - needed).between(18, 21).all()
    advice = analysis.recommend_level(log)
    assert advice.equals(analysis.recommend_level(log, curve))
    assert ((advice["chance"] > 0.5) == (needed < 81)).all()
    low, high = analysis.curve_bands(curve)
    assert low["hard"][needed["hard"]] < 0.45 < 0.55 < high["hard"][needed["hard"]]
    table = corrected_model(analysis.table_model(), [("hard", s) for s in log["botbot_score"]])
    forecast = sg.load("botbot", difficulty="hard", table=table).initial_state().forecast()
    for score in range(40, 100, 5):
        assert forecast.chance_to_win(score) == pytest.approx(curve["hard"][score], abs=0.03)


@pytest.mark.parametrize("level", ["normal", "Normal", " NORMAL"])
def test_plays_at_any_printed_level_correct_a_curve_that_shows_only_others(level):
    log, own = (
        plays([70] * 6, botbot=58, level=level),
        {"name": "Mild", "base": 9, "deck": [1, 5, 6]},
    )
    whole = analysis.recommend_level(log)
    part = analysis.recommend_level(log, sg.difficulty_curve(levels=["hard", own]))
    assert whole["plays"]["normal"] == part.attrs["correction"]["games"] == 6
    assert part["chance"]["hard"] == pytest.approx(whole["chance"]["hard"])


def test_sensitivity_takes_a_level_of_ones_own():
    own = {"name": "Pieces only", "base": 0, "deck": [5, 6]}
    effects = analysis.sensitivity(difficulty=own, games=500)
    assert effects["swing"]["point_values"] == 0 < effects["swing"]["order_values"]


def test_a_log_without_botbots_scores_leaves_the_curves_alone():
    assert sg.difficulty_curve(plays=plays([80, 90])).equals(sg.difficulty_curve())


def test_the_advice_follows_a_player_who_improves(curve):
    log = plays(np.linspace(65, 100, 30).round() + np.resize([4, -4, 0], 30))
    progress, advice = analysis.progress(log, curve), analysis.recommend_level(log, curve)
    assert progress["form"].iloc[-1] == pytest.approx(100, abs=3)
    assert progress["hard"].iloc[2] < 0.25 < 0.9 < progress["hard"].iloc[-1]
    assert list(progress[list(MEANS)].iloc[-1]) == list(advice["chance"])
    assert advice["recommended"].idxmax() == "very-hard"


def test_one_good_evening_is_no_trend(curve):
    log = plays([*np.resize([70, 80, 60, 75, 65], 25), 90])
    assert analysis.progress(log, curve)["form"].iloc[-1] < 75


def test_progress_takes_the_history_of_companion_games():
    match = keep(finished("botbot"), "anna")
    keep(finished("sos"), "anna")
    progress = analysis.progress(analysis.game_history())
    assert list(progress["score"]) == list(progress["form"].round()) == [match.state.scores[0]]


def test_plays_are_marked_on_the_curve_of_their_level(curve):
    log = sg.read_plays(b"level,score,botbot\nhard,81,80\nnormal,20,70\nnormal,300,")
    ax = analysis.plot_own_results(log, curve, style.card_axes())
    dots = [dots for dots in ax.collections if isinstance(dots, PathCollection)]
    marks = [tuple(point) for marks in dots for point in marks.get_offsets()]
    curve = curve_for(log, curve)
    assert marks == [(81, curve["hard"][81]), (20, curve["normal"][20]), (300, pytest.approx(1))]
    assert ax.get_xlim()[0] < 20 < 300 < ax.get_xlim()[1]


def test_a_log_without_scores_is_refused(curve):
    with pytest.raises(sg.SpacegamesError, match="at least one play"):
        analysis.recommend_level(sg.read_plays(b"level,won\nhard,yes"), curve)
