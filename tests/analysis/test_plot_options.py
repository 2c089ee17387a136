import inspect

import pytest

import spacegames as sg
from spacegames import analysis
from spacegames.analysis import style

LOG = b"""date,level,score,botbot,won
2026-03-02,hard,81,80,yes
,normal,60,,
2026-03-01,hard,,,no
2026-03-09,very hard,70,90,no"""


def log():
    return sg.read_plays(LOG)


OF_LOGS = ("players", "results_over_time", "scores_over_time", "games_over_time", "difficulties")
TABLES = {
    **dict.fromkeys((*OF_LOGS, "own_results", "progress"), log),
    "curves": lambda: sg.difficulty_curve(games=200),
    "point_sources": lambda: analysis.point_sources(games=200),
    "growth": lambda: analysis.score_growth(games=200),
    "very_hard": lambda: analysis.very_hard_extra(games=200),
    "sensitivity": lambda: analysis.sensitivity(games=200),
    "piece_cards": analysis.piece_cards,
    "skill": analysis.practice_win_rates,
    "characters": lambda: analysis.practice_win_rates("character"),
    "prediction": analysis.practice_prediction,
    "puzzle_difficulty": None,
    "puzzle_learning": None,
}


def drawn(name, **keywords):
    tables = [TABLES[name]()] if TABLES[name] else []
    return getattr(analysis, f"plot_{name}")(*tables, ax=style.card_axes(), **keywords)


def texts(labels):
    return [label.get_text() for label in labels]


def test_every_plot_takes_a_title():
    plots = [getattr(analysis, name) for name in dir(analysis) if name.startswith("plot_")]
    assert len(plots) > len(TABLES)
    assert all("title" in inspect.signature(plot).parameters for plot in plots)


@pytest.mark.parametrize("name", TABLES)
def test_a_title_stays_text(name):
    assert drawn(name, title="$5 or $6").get_title("left") == r"\$5 or \$6"


def test_a_play_without_an_outcome_is_not_drawn_as_lost():
    assert texts(drawn("difficulties").texts)[:4] == ["–", "–", "1 of 2", "0 of 1"]


def test_any_columns_and_several_curves_are_plotted():
    def legend(curves):
        return analysis.plot_curves(curves, style.card_axes()).get_legend_handles_labels()[1]

    short, long = (sg.difficulty_curve(games=200, turns=turns)[["hard"]] for turns in (5, 7))
    assert legend(short.assign(mine=short["hard"] / 3)) == ["Hard", "mine"]
    assert legend({"short": short, "long": long}) == ["short: Hard", "long: Hard"]
    with pytest.raises(sg.SpacegamesError, match="no curve"):
        legend({})


def test_one_number_of_turns_means_every_era():
    assert analysis.table_model(turns=7) == analysis.table_model(b"turns = 7")
    assert analysis.table_model(turns=6.5).turns == (6.5, 6.5, 6.5)
    with pytest.raises(sg.SpacegamesError, match="turns"):
        analysis.table_model(turns=70)


def test_characters_have_names_and_sensitivity_bars_their_effects():
    assert "Skipper" in texts(drawn("characters").get_xticklabels())[5]
    effects, ax = TABLES["sensitivity"](), drawn("sensitivity")
    assert ax.texts[0].get_text() == f"−{-effects['low_points'].iloc[0]:.1f}"
    assert "(−1 … +1)" in ax.get_yticklabels()[0].get_text()
