"""Plots of a player's own games: on the curves, and over time."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.statistics.intervals import check_columns, numbers_of
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.advice import curve_for, progress, scored
from spacegames.games.botbot.analysis.pens import level_label, level_pens
from spacegames.games.botbot.analysis.plots import plot_curves, with_stand_ins
from spacegames.games.botbot.board.words import day_text

PROGRESS_HEIGHT = 5.2


def plot_own_results(
    plays: pd.DataFrame,
    curve: pd.DataFrame | None = None,
    ax: Axes | None = None,
    *,
    title: str = "",
) -> Axes:
    """Each play as a mark on its level's corrected curve, at the score that the player reached."""
    log, curve = scored(plays), curve_for(plays, curve)
    log = log[log["difficulty"].isin(curve.columns)]
    ax = style.styled(ax)
    scores, won = numbers_of(log, "score"), numbers_of(log, "won")
    heights = np.array(
        [
            np.interp(score, curve.index, curve[level])
            for score, level in zip(scores, log["difficulty"], strict=True)
        ]
    )
    pens = level_pens(curve.columns)
    colours = np.array([pens[level].color for level in log["difficulty"]])
    marks = (
        (won == 1, "*", 170, _("You won")),
        (won == 0, "X", 70, _("You lost")),
        (np.isnan(won), "s", 40, _("Winner not logged")),
    )
    for chosen, marker, size, name in marks:
        if chosen.any():
            ui: dict[str, Any] = {"marker": marker, "edgecolors": style.TEXT, "linewidths": 0.8}
            ax.scatter([], [], size * 0.7, style.CARD, label=name, **ui)
            place = (scores[chosen], heights[chosen])
            ax.scatter(*place, size, colours[chosen], zorder=4, clip_on=False, **ui)
    plot_curves(curve, ax, title=title or with_stand_ins(curve, _("Your plays on the curves")))
    for line in ax.lines:
        # The curves' own dots would be taken for plays.
        line.set_marker("")
    left, right = ax.get_xlim()
    ax.set_xlim(min([left, *(scores - 3)]), max([right, *(scores + 3)]))
    return ax


def plot_progress(table: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """`progress`, or plays: scores and form above, and below them the chance at each level."""
    check_columns(table)
    table = table if "form" in table else progress(table)
    ax = style.styled(ax, height=PROGRESS_HEIGHT)
    # One pair of axes holds both parts, so that the plot fits wherever the others do.
    scores, chances = (style.styled(ax.inset_axes((0, y, 1, 0.46))) for y in (0.54, 0))
    ax.set_axis_off()
    plays = table.index.to_numpy()
    scores.fill_between(plays, table["low"], table["high"], color=style.GREY, alpha=0.25, lw=0)
    scores.plot(plays, table["form"], color=style.TEXT, linewidth=2.2, label=_("Your form"))
    dots = numbers_of(table, "score")
    scores.plot(plays, dots, "o", color=style.FAINT, markersize=4, label=_("Your score"))
    levels = table.columns[list(table.columns).index("high") + 1 :]
    for level, pen in level_pens(levels).items():
        marker = "o" if len(table) == 1 else ""
        chances.plot(plays, table[level], label=level_label(level), marker=marker, **pen.line)
    chances.set_ylim(-0.03, 1.03)
    chances.set_yticks([0, 0.5, 1])
    style.percent_ticks(chances.yaxis)
    style.whole_ticks(scores.yaxis)
    for part in (scores, chances):
        part.set_xlim(plays[0] - 0.5, plays[-1] + 0.5)
        style.whole_ticks(part.xaxis)
    scores.tick_params(labelbottom=False)
    dates = pd.to_datetime(table["date"]).dropna()
    x = _("Games played")
    if len(dates):
        x += f" ({day_text(dates.min())} – {day_text(dates.max())})"
    ui: dict[str, Any] = {"color": style.TEXT, "fontsize": 10}
    scores.set_ylabel(_("Final score"), **ui)
    chances.set_ylabel(_("Chance to win"), **ui)
    chances.set_xlabel(x, **ui)
    if style.has_figure_to_itself(ax):
        for line in (*scores.lines, *chances.lines):
            ax.plot([], [])[0].update_from(line)
        style.legend_below(ax, 3)
    else:
        style.legend(scores, ncols=2)
        style.legend(chances, ncols=2)
    heading = title or with_stand_ins(table, _("Am I improving?"))
    return style.label(ax, x=x, y=_("Final score"), title=heading)
