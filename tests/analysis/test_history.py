import csv
import io
from datetime import date, datetime, timedelta

import pandas as pd
import pytest

import spacegames as sg
from spacegames import analysis
from spacegames.analysis import style
from spacegames.analysis.history.spreadsheet import spreadsheet_csv
from spacegames.store.database import default_store
from tests.finished_games import finished, keep


@pytest.fixture
def matches():
    games = [
        finished("sos", ["anna", "$x$"], 1),
        finished("sos", ["$x$", "Anna"], 2),
        finished("sos", ["Anna", "", ""], 3, ["human", "greedy", "greedy"], players=3),
        finished("space-puzzle", ["Anna", "_Ben"], scenario=3),
        finished("suna-valo", difficulty="hard"),
        finished("botbot", ["_Ben"]),
    ]
    return [keep(match, at=datetime(2026, 3, day, 23, 30)) for day, match in enumerate(games, 1)]


def test_a_row_for_each_game_with_its_result(matches):
    table = analysis.game_history()
    assert list(table["game"]) == [match.game.name for match in matches]
    assert list(table["score_0"]) == [match.state.scores[0] for match in matches]
    assert list(table["player_0"]) == ["Anna", "$x$", "Anna", "Anna", "Solo player", "_Ben"]
    assert list(table["stand_ins"]) == [True] * 5 + [False]
    assert table["player_1"].iloc[2] == "Robot: eager"
    assert table["finished_at"].iloc[0] == pd.Timestamp("2026-03-01 23:30")
    assert analysis.past_match(table.index[3]).history == matches[3].history


@pytest.mark.usefixtures("matches")
def test_filters():
    assert list(analysis.game_history("sos").index) == [1, 2, 3]
    assert "difficulty" not in analysis.game_history("sos")
    assert list(analysis.game_history(player="ANNA").index) == [1, 2, 3, 4]
    assert list(analysis.game_history(since="2026-03-02", until=date(2026, 3, 3)).index) == [2, 3]
    assert analysis.game_history(player="Nobody", since="0001-01-01").empty
    for call in (
        lambda: analysis.game_history("chess"),
        lambda: analysis.game_history(since="1/2/2026"),
        lambda: analysis.past_match(99),
    ):
        with pytest.raises(sg.SpacegamesError):
            call()


def test_head_to_head_counts_rivals_but_not_partners(matches):
    duels = analysis.head_to_head(analysis.game_history()).set_index(["player", "rival"])
    wins = (matches[0].state.winners == (0,)) + (matches[1].state.winners == (1,))
    assert list(duels.loc["Anna", "$x$"]) == [2, wins, 2 - wins]
    assert list(duels.loc["$x$", "Anna"]) == [2, 2 - wins, wins]
    assert duels.loc["Anna", "Robot: eager"]["games"] == 1
    assert len(duels) == 4


def test_an_empty_history_gives_empty_tables_and_no_plot():
    table = analysis.game_history(player="Anna", until="2030-01-01")
    assert table.empty
    assert analysis.player_results(table).empty
    assert analysis.head_to_head(table).empty
    with pytest.raises(sg.SpacegamesError, match="no game"):
        analysis.plot_difficulties(table)


@pytest.mark.usefixtures("matches")
def test_a_game_that_can_no_longer_be_set_up_does_not_hide_the_rest():
    with default_store().writing() as database:
        database.execute("""UPDATE plays SET options = '{"gone": 1}' WHERE id = 3""")
    assert list(analysis.game_history("sos")["player_1"]) == ["$x$", "Anna", "Robot: greedy"]


def plot(name, game=None):
    return getattr(analysis, f"plot_{name}")(analysis.game_history(game), style.card_axes())


def words(ax):
    return [text.get_text() for text in ax.texts]


def test_plots_show_the_results_and_what_they_rest_on(matches):
    ax = plot("players", "sos")
    wins = sum(m.names[m.state.winners[0]].title() == "Anna" for m in matches[:3])
    assert words(ax)[0] == f"{wins} of 3"
    assert words(ax)[-1] == "with our stand-ins"
    assert r"\$x\$" in [label.get_text() for label in ax.get_yticklabels()]
    assert plot("results_over_time", "sos").lines[0].get_ydata()[-1] == wins
    assert " _Ben" in [
        text.get_text() for text in plot("results_over_time").figure.legends[0].texts
    ]
    assert words(plot("difficulties", "suna-valo")) == ["–", "–", "0 of 1", "–", "practice edition"]
    assert words(plot("difficulties", "botbot"))[-1] == "Botbot companion"
    assert [label.get_text() for label in plot("scenarios").get_yticklabels()] == ["3"]
    scores = plot("scores_over_time").lines[0].get_ydata()
    assert list(scores) == [match.state.scores[0] for match in matches[4:]]


@pytest.mark.parametrize(
    ("days", "unit"), [(0, "Day"), (90, "Week"), (600, "Month"), (4000, "Year")]
)
def test_games_over_time_picks_a_unit_that_fits(days, unit):
    for seed in (1, 2):
        keep(finished("sos", seed=seed), at=datetime(2026, 3, 1) + timedelta(days * seed))
    ax = plot("games_over_time")
    assert ax.get_xlabel() == unit
    assert sum(bar.get_height() for bar in ax.patches) == 2


def test_many_scenarios_stand_side_by_side():
    keep(finished("space-puzzle", scenario=3))
    table = analysis.game_history().iloc[[0] * 40].assign(scenario=range(1, 41))
    ax = analysis.plot_scenarios(table, style.card_axes(narrow=True))
    assert ax.get_xlabel() == "Scenario"
    assert sum(bar.get_height() for bar in ax.patches) == 40


@pytest.mark.parametrize(
    ("language", "separator", "half"), [("en", ",", "0.5"), ("de", ";", "0,5")]
)
def test_csv_holds_no_formula_under_either_separator(language, separator, half):
    sg.set_language(language)
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", "a,=1+1", " =1", "Jörg <b>", None]
    data = spreadsheet_csv(pd.DataFrame({"name": names, "score": -3, "share": 0.5}))
    assert data.startswith(b"\xef\xbb\xbf")
    text = data.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))
    assert rows[1][1:] == ["'=1+1", "-3", half]
    assert [row[1] for row in rows[-2:]] == ["Jörg <b>", ""]
    for other in ",;":
        cells = (cell for row in csv.reader(io.StringIO(text), delimiter=other) for cell in row)
        assert not [cell for cell in cells if cell.strip().startswith(("=", "+", "@", "-1"))]
