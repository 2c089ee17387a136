"""How hard the scenarios of AI Space Puzzle are, from the results that ship with the package."""

from pathlib import Path

import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.statistics.intervals import share_interval
from spacegames.core.errors import check_choice
from spacegames.core.i18n import _
from spacegames.games.space_puzzle.rules.content import TUTORIALS, campaign

RESULTS = Path(__file__).with_name("space_puzzle_results.csv")
_BY_SCENARIO = ("pair", "noisy", "shaken", "random")


def puzzle_results(experiment: str = "noisy") -> pd.DataFrame:
    """The measured share of games won, with its 95% interval, and the mean of rounds played.

    "pair", "noisy", "shaken" and "random" have a row for each scenario, "scripted" one for each
    speaker, and "learning" one for each code and game of the series.
    """
    check_choice("experiment", experiment, (*_BY_SCENARIO, "scripted", "learning"))
    table = pd.read_csv(RESULTS, comment="#")
    table = table[table["experiment"] == experiment].drop(columns="experiment")
    shares = map(share_interval, table["wins"], table["games"])
    table = table.join(pd.DataFrame(shares, index=table.index))
    if experiment == "learning":
        return table.astype({"game": int}).reset_index(drop=True)
    table = table.drop(columns="game").set_index("case")
    if experiment == "scripted":
        return table.rename_axis("speaker")
    table = table.loc[[scenario.id for scenario in campaign()]].reset_index(drop=True)
    table.insert(0, "title", [_(scenario.title) for scenario in campaign()])
    return table.set_axis(pd.RangeIndex(1, len(table) + 1, name="scenario"))


def plot_puzzle_difficulty(ax: Axes | None = None, *, title: str = "") -> Axes:
    """Games won in each scenario, by the computer pair and with the noisy partner."""
    ax = style.styled(ax)
    names = {"pair": _("The computer pair"), "noisy": _("With a noisy partner")}
    for index, (experiment, name) in enumerate(names.items()):
        table, pen = puzzle_results(experiment), style.pen(1 - index)
        ax.fill_between(table.index, table["low"], table["high"], color=pen.color, alpha=0.15, lw=0)
        ax.plot(table.index, table["estimate"], label=name, **pen.line)
    ax.axvspan(0.5, TUTORIALS + 0.5, color=style.GRID, zorder=0, label=_("Tutorial scenarios"))
    ax.set(xlim=(0.5, len(campaign()) + 0.5), ylim=(0, 1.03))
    style.percent_ticks(ax.yaxis)
    style.legend(ax, loc="lower left", bbox_to_anchor=(0.11, 0))
    title = title or _("How hard are our scenarios?")
    return style.label(ax, x=_("Number of the scenario"), y=_("Games won"), title=title)


def plot_puzzle_learning(ax: Axes | None = None, *, title: str = "") -> Axes:
    """Games won in a series with one scripted player, while a partner learns their code."""
    ax = style.styled(ax)
    names = {
        "crew: exchanged symbols": _("Reading exchanged symbols"),
        "crew: numbers for keys": _("Reading numbers for keys"),
        "crew: mirrored maps": _("Reading mirrored maps"),
        "ai: exchanged symbols": _("Writing exchanged symbols"),
        "ai: mirrored maps": _("Writing mirrored maps"),
    }
    table = puzzle_results("learning")
    for index, (case, name) in enumerate(names.items()):
        series = table[table["case"] == case]
        ax.plot(series["game"], series["estimate"], label=name, **style.pen(index).line)
    ax.set_ylim(-0.03, 1.03)
    style.percent_ticks(ax.yaxis)
    style.whole_ticks(ax.xaxis)
    style.legend(ax, loc="lower right")
    title = title or _("The partners learn an unusual code")
    return style.label(ax, x=_("Game with the same player"), y=_("Games won"), title=title)
