"""Plots of `class_results`."""

import textwrap

import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.core.errors import check_choice
from spacegames.core.i18n import _

_RULES_SHOWN = 8


def plot_class_progress(
    results: pd.DataFrame, ax: Axes | None = None, *, by: str = "step", title: str = ""
) -> Axes:
    """A bar for each "step" or "pupil": solved at once, solved later, and tried in vain."""
    check_choice("by", by, ("step", "pupil"))
    groups = results[by].astype("category").cat.categories
    solved = results.groupby(["pupil", "step"], observed=True)["solved"]
    at_once, ever = solved.first().astype(bool), solved.any()
    parts = (
        (_("Solved at once"), at_once, style.GREEN, ""),
        (_("Solved later"), ever & ~at_once, style.SKY, ".."),
        (_("Not solved yet"), ~ever, style.RED, "//"),
    )
    ax = style.styled(ax, height=1.6 + 0.26 * len(groups))
    left = pd.Series(0, index=groups)
    for label, marks, colour, hatch in parts:
        counts = marks.groupby(level=by, observed=True).sum().reindex(groups, fill_value=0)
        rows, edge = range(len(groups)), style.CARD
        ax.barh(rows, counts, left=left, label=label, color=colour, hatch=hatch, edgecolor=edge)
        left += counts.to_numpy()
    numbered = [_("Step {number}").format(number=number + 1) for number in range(len(groups))]
    _name_bars(ax, numbered if by == "step" else list(groups))
    style.legend_below(ax, 3)
    return style.label(ax, x=_("Pupils") if by == "step" else _("Steps"), y="", title=title)


def plot_broken_rules(results: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """The rules that wrong answers broke most often."""
    counts = results.value_counts(["rule", "rule_text"]).head(_RULES_SHOWN)
    ax = style.styled(ax, height=1.3 + 0.6 * len(counts))
    ax.barh(range(len(counts)), counts, 0.55, color=style.RED)
    width = 24 if style.is_narrow(ax) else 48
    texts = [f"{rule}: {text}" for rule, text in counts.index]
    _name_bars(ax, [textwrap.fill(text, width, max_lines=3, placeholder=" …") for text in texts])
    return style.label(ax, x=_("Wrong answers"), y="", title=title)


def _name_bars(ax: Axes, names: list[str]) -> None:
    ax.set_yticks(range(len(names)), [style.plain(name) for name in names])
    ax.set_ylim(max(len(names), 1) - 0.5, -0.5)
    ax.set_xlim(0, max(ax.get_xlim()[1], 1))
    ax.grid(axis="y", visible=False)
    style.whole_ticks(ax.xaxis)
