import numpy as np
import pandas as pd
import pytest

import spacegames as sg
from spacegames.analysis import bootstrap, wilson
from spacegames.analysis.statistics.intervals import mean_interval, share_interval


@pytest.mark.parametrize(("wins", "games"), [(0, 20), (1, 29), (81, 263), (10, 10)])
def test_wilson_matches_its_formula(wins, games):
    z, share = 1.959964, wins / games
    centre = (share + z**2 / (2 * games)) / (1 + z**2 / games)
    half = z * np.sqrt(share * (1 - share) / games + z**2 / (4 * games**2)) / (1 + z**2 / games)
    expected = (share, centre - half, centre + half)
    assert share_interval(wins, games) == pytest.approx(expected, abs=1e-6)


def test_the_bootstrap_agrees_with_the_normal_interval_and_repeats():
    values = np.random.default_rng(0).normal(10, 3, 400)
    mean, low, high = mean_interval(values)
    assert (high - low) / 2 == pytest.approx(1.96 * values.std() / 20, rel=0.1)
    assert mean_interval(values) == (values.mean(), low, high)
    assert mean_interval(values, 0.5).low > low < mean


def test_groups_keep_their_order_and_empty_entries_do_not_count():
    table = pd.DataFrame({"level": list("zzzaa"), "won": pd.array([True, None, False, True, True])})
    for estimates in (wilson(table, "won", "level"), bootstrap(table, "won", ["level"])):
        assert list(estimates.columns) == ["level", "games", "estimate", "low", "high"]
        assert estimates.iloc[:, :3].values.tolist() == [["z", 2, 0.5], ["a", 2, 1.0]]


def test_too_few_games_give_no_interval():
    assert np.isnan([*share_interval(0, 0), *mean_interval([]), mean_interval([4]).low]).all()
    assert mean_interval([4]).estimate == 4


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"column": "score"}, "more than yes and no"),
        ({"column": "name"}, "does not hold numbers"),
        ({"column": "lost"}, "Choose from: won, score, name"),
        ({"column": "won", "confidence": 95}, "between 0 and 1"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(keywords, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        wilson(pd.DataFrame({"won": [True], "score": [7], "name": ["Ada"]}), **keywords)
