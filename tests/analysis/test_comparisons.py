import itertools

import numpy as np
import pandas as pd
import pytest

import spacegames as sg
from spacegames.analysis import bootstrap, compare, ratings, win_rates


def games(*results):
    """Each result is (bots by seat, the winning seat or None)."""
    return pd.DataFrame(
        {"seed": seed}
        | {f"seat_{seat}": bot for seat, bot in enumerate(bots)}
        | {f"won_{seat}": seat == winner for seat in range(len(bots))}
        for seed, (bots, winner) in enumerate(results)
    )


def test_win_rates_follow_a_bot_through_its_seats():
    table = games(("ab", 0), ("ba", 1), ("ab", 1), ("ba", None))
    assert win_rates(table)[["bot", "games", "estimate"]].values.tolist() == [
        ["a", 4, 0.5],
        ["b", 4, 0.25],
    ]
    assert win_rates(table, "seat")["estimate"].tolist() == [0.25, 0.5]
    assert win_rates(table, ["bot", "seat"])["games"].tolist() == [2] * 4


def test_a_game_counts_once_for_a_bot_in_two_seats():
    rates = win_rates(games(("abb", 2), ("abb", 1), ("abb", 0))).set_index("bot")
    assert (rates.loc["b", "games"], rates.loc["b", "estimate"]) == (3, pytest.approx(2 / 3))


def test_pairing_by_seed_removes_shared_luck():
    rng = np.random.default_rng(0)
    luck = rng.normal(50, 10, 200)
    table = pd.concat(
        pd.DataFrame(
            {"seed": range(200), "rule": rule, "score": luck + gain + rng.normal(size=200)}
        )
        for rule, gain in [("old", 0), ("new", 1)]
    ).sample(frac=1, random_state=0)
    (paired,) = compare(table, "score", "rule", "old").itertuples()
    assert (paired.rule, paired.games) == ("new", 200)
    assert 0.6 < paired.low < 1 < paired.high < 1.4
    apart = bootstrap(table, "score", "rule")
    assert apart["low"].max() < apart["high"].min()


def test_ratings_recover_known_strengths():
    rng, truth = np.random.default_rng(1), {"a": 0, "b": 150, "c": 400}
    table = games(
        *(
            (pair, int(rng.random() > 1 / (1 + 10 ** ((truth[pair[1]] - truth[pair[0]]) / 400))))
            for pair in list(itertools.permutations(truth, 2)) * 300
        )
    )
    rated = ratings(table, anchor="a")
    assert rated["bot"].tolist() == ["c", "b", "a"]
    assert rated["games"].tolist() == [1200] * 3
    for row in rated.itertuples():
        assert row.low <= truth[row.bot] <= row.high < row.low + 80
    assert ratings(table)["estimate"].sum() == pytest.approx(0, abs=1e-6)


def test_a_clean_sweep_has_a_finite_rating_and_a_wide_interval():
    best = ratings(games(*[("ab", 0)] * 20), anchor="b").iloc[0]
    assert best["estimate"] == pytest.approx(400 * np.log10(20.5 / 0.5))
    assert best["low"] + 100 < best["estimate"] < best["high"] - 100


def test_unfinished_games_are_draws():
    table = games(("ab", 0), ("ab", None), ("ba", None))
    assert ratings(table, "b")["estimate"][0] == pytest.approx(400 * np.log10(2.5 / 1.5))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ratings(games(("aa", 0))), "one bot beat another"),
        (lambda: ratings(games(("a", 0))), "one bot beat another"),
        (lambda: ratings(games(("ab", 0), ("cd", 0))), "never met"),
        (lambda: ratings(games(("ab", 0)), "z"), "“z” is not on offer"),
        (lambda: win_rates(games(("ab", 0)), "board"), "“board” is not on offer"),
        (lambda: win_rates(games(("ab", 0)), []), "whose wins"),
        (lambda: win_rates([1, 2]), "a DataFrame"),
        (lambda: compare(games(("ab", 0)), "won_0", "seat_0"), "nothing to compare"),
        (lambda: compare(games(("ab", 0), ("ba", 0)), "won_0", "seat_0"), "share no seeds"),
    ],
)
def test_tables_that_cannot_answer_are_refused(call, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        call()
