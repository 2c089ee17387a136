import itertools
import subprocess
import sys
from fractions import Fraction

import pytest
from matplotlib.axes import Axes

import spacegames as sg
from spacegames import analysis
from spacegames.analysis import style
from spacegames.core.i18n import speaking
from spacegames.games.botbot.analysis.assumptions import DIALS
from spacegames.games.botbot.analysis.deck import mean_piece_cards, true_of_any_box
from spacegames.games.botbot.analysis.fit import with_cards_seen
from spacegames.games.botbot.rules.content import POOL_FIELDS
from tests.games.botbot.tables import entering, in_era
from tests.playouts import random_playout

NO_CARDS = {"festival_cards": 0, "festival_out": 0, "point_cards": 0}


def test_the_curves_have_the_promised_form():
    curve = sg.difficulty_curve()
    assert list(curve.columns) == ["normal", "challenging", "hard", "very-hard"]
    assert (curve.diff().dropna() >= 0).all().all()
    assert (curve.loc[25].max(), curve.iloc[-1].min()) == (0, 1)
    assert (curve["normal"].shift(5).dropna() == curve["challenging"][5:]).all()
    assert (curve["very-hard"] <= curve["hard"]).all()
    assert (curve - sg.difficulty_curve(seed=1)).abs().max().max() < 0.01


def test_a_tie_is_no_win_on_the_curve():
    worthless = dict.fromkeys(POOL_FIELDS, ((0,), (0,)))
    curve = sg.difficulty_curve(games=100, **worthless, **NO_CARDS)
    assert list(curve["normal"].loc[25:26]) == [0, 1]
    assert analysis.scores_needed(curve).loc["hard"].to_dict() == {"50%": 36, "90%": 36}


def test_a_curve_agrees_with_a_case_worked_out_on_paper():
    # One turn an era, and every slot is worth 1. Income brings eras I and II up to 4 pieces,
    # so Botbot has a fifth exactly if the third card of the game places one.
    ones = dict.fromkeys(POOL_FIELDS, ((1, 1), (1, 1)))
    curve = sg.difficulty_curve(turns=[1, 1, 1], open_orders="current", **ones, **NO_CARDS)
    fifth = Fraction(2, 7) + Fraction(2, 42) * Fraction(2, 7)
    assert list(curve["normal"].loc[29:31]) == pytest.approx([0, 1 - fifth, 1], abs=0.005)


def test_the_deck_figures_are_exact():
    assert analysis.cycle_length() == Fraction(16, 3)
    assert round(mean_piece_cards(18), 4) == 6.5132
    assert analysis.piece_cards(1)["chance"].to_dict() == {0: 5 / 7, 1: 2 / 7}
    assert "6.51" in true_of_any_box()[-1]


def test_the_tables_add_up():
    sources, growth = analysis.point_sources(), analysis.score_growth()
    extra, curve = analysis.very_hard_extra(), sg.difficulty_curve()
    assert list(sources["total"]) == pytest.approx(list((1 - curve).sum() - 1))
    assert growth["mean"].iloc[-1] == pytest.approx(sources["total"]["normal"] - 25)
    assert growth["mean"].is_monotonic_increasing
    assert (extra.sum(axis=1) * extra.index).sum() == pytest.approx(sources["bonus"]["very-hard"])
    assert extra["no_ship"][1:].sum() == 0
    assert analysis.very_hard_extra(final_income=True, games=2000)["no_ship"].sum() == 0


def test_sensitivity_finds_what_must_be_so():
    effects = analysis.sensitivity(games=2000, point_cards=0)
    assert effects["swing"].is_monotonic_decreasing
    assert effects["swing"]["point_values"] == 0
    raised = effects["high_points"]["order_values"]
    assert -effects["low_points"]["order_values"] == pytest.approx(raised)
    assert raised > 5
    assert effects["high_points"]["your_ships"] < 0 < effects["high_points"]["turns"]
    assert effects["high_chance"]["turns"] < 0.5 < effects["low_chance"]["turns"]


@pytest.mark.parametrize("dial", DIALS, ids=lambda dial: dial.field)
def test_a_dial_reads_what_it_was_turned_to(dial):
    model = analysis.table_model()
    for position in (dial.lowest, dial.highest, (dial.lowest + dial.highest) / 2):
        model = dial.turned(model, position)
        assert dial.read(model) == pytest.approx(position, abs=0.01)
    assert dial.field not in model.stand_ins


@pytest.mark.parametrize(
    "call",
    [
        lambda: sg.difficulty_curve(games=0),
        lambda: sg.difficulty_curve(games=10**9),
        lambda: sg.difficulty_curve(games=2.5),
        lambda: sg.difficulty_curve(seed="x"),
        lambda: sg.difficulty_curve(turn=6),
        lambda: sg.difficulty_curve("missing.toml"),
        lambda: analysis.sensitivity(difficulty="easy"),
        lambda: analysis.scores_needed(sg.difficulty_curve(), [90]),
        lambda: analysis.piece_cards(1000),
        lambda: analysis.fit_table_model([]),
        lambda: analysis.fit_table_model(["game.json"]),
        lambda: analysis.fit_table_model([sg.Match(sg.load("botbot"))]),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(sg.SpacegamesError):
        call()


def played(reports):
    match = sg.Match(sg.load("botbot"))
    for report in reports.split(", "):
        match.play(report)
    return match


def test_the_fit_counts_what_a_companion_game_shows():
    match = played(
        f"character 1, start, {entering(1)}, solo 1, festival ship, barrel 1, ship 1, next, "
        f"solo 5, remove ship 1, end, next, {entering(2)}, solo 7, farm, end, next, {entering(3)}, "
        "solo 2, farm 3, next, solo 3, farm, next, solo 4, gap, end, solo 6, ship 5, end, score 9"
    )
    one, five = analysis.fit_table_model(match), analysis.fit_table_model([match] * 5)
    assert (one.turns, one.your_barrels, one.your_ships) == ((2, 1, 4), (1, 0, 0), (0, 0, 1))
    assert one.pool("ship", 2) == five.pool("ship", 2) == ((6, 3), (7, 4))
    assert "festival_cards" in one.stand_ins
    assert five.stand_ins == ()
    assert (five.festival_cards, five.festival_out, five.festival_ships) == (0.25, 0, 1)
    assert (five.point_cards, set(five.point_values)) == (0.333, {3})
    assert five.your_timing == pytest.approx((0.5 / 2 + 3.5 / 4) / 2, abs=0.001)


def test_the_fit_serves_the_practice_edition():
    game, matches = sg.load("suna-valo"), []
    for seed in range(40):
        matches.append(sg.Match(game))
        for _state, action, _following in random_playout(game, seed):
            matches[-1].play(action)
    model = analysis.fit_table_model(matches)
    actual = sum(match.state.botbot.score for match in matches) / len(matches)
    assert analysis.point_sources(model, games=5000)["total"]["normal"] == pytest.approx(
        actual, abs=4
    )


def test_cards_seen_join_the_owners_but_replace_stand_ins():
    base = analysis.table_model(era1_ship_orders=[[9, 9], [5, 3]])
    model = with_cards_seen(base, [in_era(1), in_era(1)])
    assert model.pool("ship", 1) == ((9, 9), (5, 3), (5, 2))
    assert model.pool("barrel", 1) == ((4, 2), (3, 1))
    assert "era2_ship_orders" in model.stand_ins


PLOTS = {
    "plot_curves": sg.difficulty_curve,
    "plot_point_sources": analysis.point_sources,
    "plot_growth": analysis.score_growth,
    "plot_very_hard": analysis.very_hard_extra,
    "plot_sensitivity": analysis.sensitivity,
    "plot_piece_cards": lambda games: analysis.piece_cards(),
}


@pytest.mark.parametrize(("name", "narrow"), list(zip(PLOTS, itertools.cycle([True, False]))))
def test_plots_take_and_return_labelled_axes(name, narrow):
    ax = style.card_axes(narrow=narrow)
    with speaking("de" if narrow else "en"):
        assert getattr(analysis, name)(PLOTS[name](games=300), ax) is ax
    assert isinstance(ax, Axes)
    assert ax.get_xlabel()
    assert ax.get_ylabel()
    assert "<svg" in style.to_svg(ax)


def test_plots_own_up_to_stand_ins():
    def title(model):
        curve = sg.difficulty_curve(model, games=100)
        return analysis.plot_curves(curve, style.card_axes()).get_title("left")

    assert "stand-in" in title(None)
    assert "stand-in" not in title({**analysis.table_model().to_data(), "stand_ins": []})


def test_a_forecast_needs_neither_pandas_nor_matplotlib():
    script = (
        "import sys, spacegames as sg; sg.load('botbot').initial_state().forecast();"
        "assert not {'pandas', 'matplotlib', 'scipy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
