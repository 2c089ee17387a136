"""Plots of this game's rows in `game_history`."""

import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.history.plots import (
    HistoryPlots,
    axes_for,
    label,
    rows_with,
    tally,
    win_counts,
)
from spacegames.core.i18n import _

_MOST_BARS = 10


def plot_scenarios(history: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """Games of AI Space Puzzle won and not won in each scenario. Owners' scenarios count as one."""
    puzzles = rows_with(history, "tiles_sent")
    ax = axes_for(puzzles, ax)
    puzzles = puzzles.assign(
        scenario=puzzles.get("scenario", pd.Series(0, puzzles.index)).fillna(0)
    )
    numbers = sorted(puzzles["scenario"].unique())
    title = title or _("Wins by scenario")
    if len(numbers) <= _MOST_BARS:
        tally(ax, puzzles, "scenario", numbers, [str(n) if n else _("Own") for n in numbers])
        return label(ax, puzzles, title, y=_("Scenario"))
    wins, games = win_counts(puzzles, "scenario", numbers)
    ax.bar(numbers, wins, color=style.GREEN, label=_("Won"))
    ax.bar(numbers, games - wins, bottom=wins, color=style.LOST, label=_("Not won"))
    ax.grid(False, axis="x")
    style.whole_ticks(ax.xaxis)
    style.whole_ticks(ax.yaxis)
    style.legend_below(ax, 4)
    x = _("Scenario") if numbers[0] else _("Scenario (0: your own)")
    return label(ax, puzzles, title, x=x, y=_("Finished games"))


HISTORY_PLOTS = HistoryPlots((plot_scenarios,))
