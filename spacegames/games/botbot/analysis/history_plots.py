"""Plots of this game's rows in `game_history`."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.history.plots import (
    HistoryPlots,
    as_history,
    axes_for,
    label,
    rows_with,
    tally,
)
from spacegames.analysis.statistics.intervals import numbers_of
from spacegames.core.i18n import _
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name


def plot_scores_over_time(
    history: pd.DataFrame, ax: Axes | None = None, *, title: str = ""
) -> Axes:
    """The player's and Botbot's final scores, game by game."""
    solo = rows_with(as_history(history, "score"), "difficulty")
    ax = axes_for(solo, ax)
    games = np.arange(1, len(solo) + 1)
    size = 5 if len(solo) <= 40 else 0
    series = (("score", _("Player"), "o"), ("botbot_score", "Botbot", "s"))
    for index, (column, name, marker) in enumerate(series):
        scores = numbers_of(solo, column)
        ax.plot(games, scores, label=name, marker=marker, markersize=size, **style.pen(index).line)
    ax.set_xlim(0.5, len(solo) + 0.5)
    style.whole_ticks(ax.xaxis)
    style.whole_ticks(ax.yaxis)
    style.legend_below(ax, 4)
    return label(ax, solo, title or _("Scores over time"), x=_("Games played"), y=_("Final score"))


def plot_difficulties(history: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """Games won and not won against Botbot at each level."""
    solo = rows_with(as_history(history, "won"), "difficulty")
    ax = axes_for(solo, ax)
    levels = list(dict.fromkeys([*DIFFICULTIES, *solo["difficulty"]]))
    tally(ax, solo, "difficulty", levels, [difficulty_name(level) for level in levels])
    return label(ax, solo, title or _("Wins by difficulty"), y=_("Difficulty"))


HISTORY_PLOTS = HistoryPlots((plot_difficulties,), plot_scores_over_time)
