import numpy as np
import pandas as pd
import pytest

import spacegames as sg
from spacegames import analysis
from spacegames.analysis import style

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


def test_the_range_holds_the_true_chance_about_nine_times_in_ten(curve):
    random = np.random.default_rng(0)
    truth = np.mean(random.normal(78, 11, 200_000).round() > random.normal(83, 6, 200_000).round())
    hits = 0
    for _ in range(40):
        log = plays(random.normal(78, 11, 8).round(), random.normal(73, 6, 8).round())
        hard = analysis.recommend_level(log, curve).loc["hard"]
        hits += hard["low"] <= truth <= hard["high"]
    assert 32 <= hits <= 39


def test_plays_are_marked_on_the_curve_of_their_level(curve):
    log = sg.read_plays(b"level,score,botbot\nhard,81,80\nnormal,20,70\nnormal,300,")
    ax = analysis.plot_own_results(log, curve, style.card_axes())
    marks = [tuple(point) for marks in ax.collections for point in marks.get_offsets()]
    assert marks == [(81, curve["hard"][81]), (20, curve["normal"][20]), (300, pytest.approx(1))]
    assert ax.get_xlim()[0] < 20 < 300 < ax.get_xlim()[1]


def test_a_log_without_scores_is_refused(curve):
    with pytest.raises(sg.SpacegamesError, match="at least one play"):
        analysis.recommend_level(sg.read_plays(b"level,won\nhard,yes"), curve)
