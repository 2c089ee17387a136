import base64
import re

import matplotlib
import pandas as pd
import pytest

import spacegames as sg
from spacegames.analysis import (
    bootstrap,
    plot_distribution,
    plot_intervals,
    plot_sweep,
    style,
    win_rates,
)
from spacegames.games.botbot.analysis.pens import DIFFICULTY_PENS

TABLE = pd.DataFrame(
    {
        "players": [2, 2, 2, 3, 3, 3],
        "seat_0": r"$\cheap$",
        "seat_1": "a bot with a rather long name",
        "won_0": [True, True, False, True, True, False],
        "won_1": [False, False, True, False, False, False],
        "turns": [10, 12, 14, 20, 24, 40],
        "finished": [True] * 5 + [False],
    }
)
PLOTS = {
    "intervals": lambda ax: plot_intervals(win_rates(TABLE), ax, reference=0.5, title="Who? " * 12),
    "sweep": lambda ax: plot_sweep(win_rates(TABLE, ["players", "seat"]), ax),
    "distribution": lambda ax: plot_distribution(TABLE, ax=ax, by="seat_0"),
}


def texts(labels):
    return [label.get_text() for label in labels]


@pytest.mark.parametrize("plot", PLOTS)
def test_plots_are_labelled_fit_a_phone_in_german_and_leave_rcparams_alone(plot):
    sg.set_language("de")
    before = dict.copy(matplotlib.rcParams)
    ax = style.card_axes(narrow=True)
    assert PLOTS[plot](ax) is ax
    assert ax.get_xlabel()
    assert ax.get_ylabel()
    ax.figure.draw_without_rendering()
    drawn, page = ax.get_tightbbox(), ax.figure.bbox.padded(1)
    assert page.contains(*drawn.min)
    assert page.contains(*drawn.max)
    assert dict.copy(matplotlib.rcParams) == before


def test_dots_and_bars_stand_where_the_table_says():
    rates = win_rates(TABLE, "seat")
    ax = plot_intervals(rates, style.card_axes())
    assert list(ax.lines[0].get_xdata()) == list(rates["estimate"])
    assert [list(bar[:, 0]) for bar in ax.collections[0].get_segments()] == rates[
        ["low", "high"]
    ].values.tolist()
    assert texts(ax.get_yticklabels()) == ["Player 1", "Player 2"]
    assert texts(ax.texts) == ["66.7%", "16.7%"]
    assert ax.get_xlabel() == "Games won, with 95% interval"


def test_a_sweep_runs_along_numbers_or_names():
    means = bootstrap(TABLE, "turns", "players")
    assert plot_sweep(means, style.card_axes()).lines[0].get_xydata().tolist() == [[2, 12], [3, 28]]
    ax = plot_sweep(means.assign(players=["two", "three"]), style.card_axes())
    assert texts(ax.get_xticklabels()) == ["two", "three"]


def test_a_histogram_holds_every_game_and_names_the_stopped_ones():
    ax = plot_distribution(TABLE, ax=style.card_axes())
    assert ax.patches[0].get_data().values.sum() == pytest.approx(1)
    assert "1 game stopped at the limit" in ax.get_xlabel()


def test_without_axes_a_plot_opens_a_pyplot_figure():
    from matplotlib import pyplot

    figure = plot_distribution(TABLE).figure
    assert pyplot.gcf() is figure
    pyplot.close(figure)


def test_a_card_is_an_image_whose_description_stays_text():
    html = style.to_html(style.styled(style.card_axes()), '"><script>')
    assert "<script>" not in html
    assert b"<svg" in base64.b64decode(re.search(r'base64,([^"]*)', html)[1])


def test_ticks_keep_the_language_in_which_they_were_made():
    ax = style.card_axes()
    sg.set_language("de")
    style.percent_ticks(ax.xaxis)
    sg.set_language("en")
    assert ax.xaxis.get_major_formatter()(0.125, 0).split() == ["12,5", "%"]


def test_difficulties_differ_in_colour_and_in_line():
    for part in zip(*DIFFICULTY_PENS.values(), strict=True):
        assert len(set(part)) == 4


def test_a_table_of_games_is_not_taken_for_estimates():
    with pytest.raises(sg.SpacegamesError, match="“estimate” is not on offer"):
        plot_intervals(TABLE)
