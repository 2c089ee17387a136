import numpy as np
import pytest

import spacegames as sg
from spacegames.games.botbot.bots.correction import fit_correction
from spacegames.games.botbot.bots.forecast import corrected_model
from spacegames.games.botbot.rules.content import stand_in_model
from tests.games.botbot.tables import TO_THE_END, companion, opening


def fit(*scores):
    return fit_correction([(score, 80, 7) for score in scores])


def test_nine_scores_overrule_a_model_that_is_far_out():
    correction = fit(53, 67, 60, 55, 65, 70, 50, 61, 59)
    assert correction.shift == pytest.approx(-20, abs=1.5)
    assert correction.disagrees
    assert not fit(73, 87, 80, 75, 85, 90).disagrees


def test_one_typo_does_not_carry_the_correction_away():
    assert abs(fit(*[78, 82] * 5, 810).shift) < 3
    assert abs(fit(80, 810).shift) < 10


def test_the_forecast_is_corrected_only_for_what_is_to_come():
    usual = sg.load("botbot").initial_state().forecast().mean
    table = corrected_model(stand_in_model(), [("hard", round(usual) - 10)] * 9)
    states = [
        lambda **options: sg.load("botbot", **options).initial_state(),
        lambda **options: companion(3, **options),
        lambda **options: companion(3, TO_THE_END, **options),
    ]
    start, late, end = (at(table=table).forecast().mean - at().forecast().mean for at in states)
    assert start == pytest.approx(-20, abs=1)
    assert start + 5 < late < -5
    assert end == 0


def test_a_record_keeps_its_correction_and_holds_none_otherwise():
    table = corrected_model(stand_in_model(), [("hard", 60)])
    match = sg.Match(sg.load("botbot", table=table))
    for action in opening().split(", "):
        match.play(action)
    again = sg.Match.load(match.record().to_json().encode())
    assert again.state.forecast() == match.state.forecast() != companion().forecast()
    assert "correction" not in sg.Match(sg.load("botbot")).record().to_json() + table.to_toml()


def test_a_forecast_prints_briefly():
    forecast = companion().forecast()
    assert repr(forecast).endswith(f"8 games in 10 from {forecast.low} to {forecast.high}>")
    assert len(repr(forecast)) < 60
    assert np.isclose(forecast.chance_to_win(999), 1)
