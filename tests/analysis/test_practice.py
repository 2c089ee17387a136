"""The shipped games of the practice edition, and the curves drawn from them."""

import pandas as pd
import pytest

import spacegames as sg
from spacegames import analysis
from spacegames.analysis import style
from spacegames.core.i18n import speaking
from spacegames.games.botbot.rules.orders import ERAS, PIECES
from spacegames.games.botbot.rules.scoring import DIFFICULTIES
from spacegames.games.suna_valo.analysis.results import RESULTS, results_heading

RENEW = "run `python benchmarks/suna_valo_balance.py`"


def simulated(bot, games, **options):
    return sg.simulate("suna-valo", bot, games, seed=0, workers=1, progress=False, **options)


def test_the_results_belong_to_the_shipped_content():
    heading = results_heading(sg.load("suna-valo"))
    assert RESULTS.read_text(encoding="utf-8").startswith(heading), RENEW


@pytest.mark.parametrize(("bot", "skill"), [("random", 0), ("skill:0.55", 0.55), ("strong", 1)])
def test_the_results_belong_to_the_shipped_rules_and_bots(bot, skill):
    shipped = analysis.practice_games().query("skill == @skill").head(2)
    again = analysis.practice_games(simulated(bot, 2))
    assert again.to_numpy().tolist() == shipped.to_numpy().tolist(), RENEW


def test_the_practice_edition_is_balanced():
    rates = analysis.practice_win_rates().set_index(["skill", "difficulty"])
    assert rates.games.min() >= 500
    assert rates.high[0, "normal"] < 0.05
    assert rates.low[1, "normal"] > 0.75
    assert 0.2 < rates.low[1, "very-hard"] < rates.high[1, "very-hard"] < 0.6
    assert rates.estimate.xs("normal", level="difficulty").is_monotonic_increasing
    for row in analysis.practice_win_rates("character").itertuples():
        assert abs(row.estimate - rates.estimate[1, row.difficulty]) < 0.15


def test_a_game_scored_at_another_level_is_that_levels_game():
    hard = simulated("greedy", 4, difficulty="very-hard")
    games = analysis.practice_games(simulated("greedy", 4))
    assert games.equals(analysis.practice_games(hard))
    shares = analysis.practice_prediction(games=games).loc["very-hard"].played
    assert shares[shares > 0].to_dict() == hard.botbot_score.value_counts(normalize=True).to_dict()


def test_a_tie_counts_as_a_loss():
    one = {"skill": 1, "character": 1, "botbot_points": 50, "botbot_very_hard_bonus": 1}
    games = pd.DataFrame([{**one, "score": score} for score in (75, 76, 85, 86)])
    rates = analysis.practice_win_rates(games=games)
    assert dict(zip(rates.difficulty, rates.estimate, strict=True)) == dict(
        zip(DIFFICULTIES, (0.75, 0.5, 0.25, 0), strict=True)
    )


def test_the_default_model_has_our_orders_and_predicts_these_games():
    model, kit = analysis.table_model(), sg.load("suna-valo").kit
    for piece in PIECES:
        for era in range(1, ERAS + 1):
            assert sorted(model.pool(piece, era)) == sorted(o.slots for o in kit.orders[piece, era])
    errors = analysis.prediction_errors(analysis.practice_prediction())
    assert (errors.mean_model - errors.mean_played).abs().max() < 1
    assert errors.largest_gap.max() < 0.05
    too_long = analysis.practice_prediction(model.changed(turns=[9, 9, 9]))
    assert analysis.prediction_errors(too_long).largest_gap.min() > 0.2


@pytest.mark.parametrize(
    "call",
    [
        lambda: analysis.practice_win_rates("colour"),
        lambda: analysis.practice_win_rates(games=analysis.practice_games().head(0)),
        lambda: analysis.practice_games(pd.DataFrame({"score": [1]})),
        lambda: analysis.plot_skill(analysis.practice_games()),
    ],
)
def test_wrong_tables_are_refused(call):
    with pytest.raises(sg.SpacegamesError):
        call()


def test_plots_draw_their_tables_and_name_the_practice_edition():
    rates = analysis.practice_win_rates()
    with speaking("de"):
        skill = analysis.plot_skill(rates, style.card_axes(narrow=True))
        others = [
            analysis.plot_characters(analysis.practice_win_rates("character"), style.card_axes()),
            analysis.plot_prediction(analysis.practice_prediction(), style.card_axes()),
        ]
    assert list(skill.lines[3].get_ydata()) == list(
        rates.query("difficulty == 'very-hard'").estimate
    )
    assert all(ax.get_title("left").startswith("Übungsausgabe") for ax in (skill, *others))
