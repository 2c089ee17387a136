import pytest

import spacegames as sg
from benchmarks.space_puzzle_partners import GAMES, RESULTS, measure, stamp
from spacegames import analysis
from spacegames.analysis import style
from spacegames.core.i18n import speaking
from spacegames.games.space_puzzle.rules.content import TUTORIALS


def test_after_the_tutorial_the_scenarios_are_in_order_of_measured_difficulty():
    noisy = analysis.puzzle_results("noisy")
    assert list(noisy.index) == list(range(1, 41))
    # Programs and links name scenarios by number, so a new measurement cannot sort them again.
    ranks = noisy["estimate"].loc[TUTORIALS + 1 :].rank()
    assert ranks.corr(ranks.index.to_series()) < -0.75


def test_the_shipped_results_meet_the_targets():
    pair = analysis.puzzle_results("pair")
    assert (pair["games"] == GAMES["pair"]).all()
    assert pair["estimate"].loc[:TUTORIALS].min() >= 0.95
    assert pair["estimate"].min() >= 0.3


def test_the_benchmark_reproduces_a_shipped_row():
    """If this fails, the crew has changed: run the benchmark again."""
    shipped = analysis.puzzle_results("scripted").loc["mirrored maps, then arrows"]
    [row], _seconds = measure(("scripted", shipped.name, int(shipped["games"])))
    assert row[4] == pytest.approx(shipped["wins"], abs=2)
    assert float(row[5]) == pytest.approx(shipped["rounds"], abs=0.03)


@pytest.mark.parametrize("experiment", GAMES)
def test_the_results_belong_to_the_shipped_scenarios_rules_and_partners(experiment):
    renew = f"Run: python -m benchmarks.space_puzzle_partners --only {experiment}"
    lines = RESULTS.read_text(encoding="utf-8").splitlines()
    [shipped] = [line.split()[2:] for line in lines if line.startswith(f"# {experiment}:")]
    content, *games = (a == b for a, b in zip(shipped, stamp(experiment).split()[2:], strict=True))
    assert content, renew
    # Now and then the partners choose differently under another version of Python.
    assert games.count(False) <= len(games) // 4, renew


def test_an_unknown_experiment_is_refused():
    with pytest.raises(sg.SpacegamesError, match="noisy"):
        analysis.puzzle_results("loud")


def test_the_plots_show_the_results():
    with speaking("de"):
        curve = analysis.plot_puzzle_difficulty(style.card_axes())
    assert list(curve.lines[1].get_ydata()) == list(analysis.puzzle_results()["estimate"])
    assert curve.get_xlabel() == "Nummer des Szenarios"
    learning = analysis.plot_puzzle_learning(style.card_axes())
    assert [len(line.get_ydata()) for line in learning.lines] == [10] * 5
