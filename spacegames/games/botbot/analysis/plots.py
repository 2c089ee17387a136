"""Plots of the difficulty tables. Each takes its table and optional axes, and returns the axes."""

import textwrap

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.core.i18n import _, decimal
from spacegames.games.botbot.analysis.assumptions import assumption_name
from spacegames.games.botbot.analysis.difficulty import scores_needed
from spacegames.games.botbot.analysis.pens import DIFFICULTY_PENS
from spacegames.games.botbot.board import words
from spacegames.games.botbot.rules.scoring import Scoring, difficulty_name

SENSITIVITY_HEIGHT = 5.6


def _title(table: pd.DataFrame, title: str) -> str:
    if table.attrs.get("stand_ins"):
        return _("{title} (with stand-in values)").format(title=title)
    return title


def _label_beside_names(ax: Axes, x: str, y: str, title: str) -> Axes:
    """Long names on the y axis take much of the width, so the other words need shorter lines."""
    narrow = style.is_narrow(ax)
    style.label(ax, x=x, y=y)
    heading = textwrap.fill(title, 19 if narrow else 34, break_on_hyphens=False)
    ax.set_title(heading, loc="left", color=style.TEXT, fontsize=11 - narrow, fontweight="bold")
    ax.xaxis.label.set_text(textwrap.fill(x, 22 if narrow else 56))
    return ax


def plot_curves(curve: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """The four curves of `difficulty_curve`, with dots at 50% and 90%."""
    ax = style.styled(ax)
    needed = scores_needed(curve, (0.002, 0.5, 0.9, 0.998))
    for level in curve.columns:
        pen, marks = (
            DIFFICULTY_PENS[level],
            [needed[chance][level] for chance in ("50%", "90%")],
        )
        ax.plot(curve.index, curve[level], label=difficulty_name(level), **pen.line)
        ax.plot(marks, curve[level].loc[marks], "o", color=pen.color, markeredgecolor=style.CARD)
    for chance in (0.5, 0.9):
        ax.axhline(chance, color=style.GREY, linewidth=0.7, zorder=1)
    ax.set_xlim(needed.to_numpy().min() - 2, needed.to_numpy().max() + 2)
    ax.set_ylim(-0.02, 1.02)
    ax.set_yticks([0, 0.25, 0.5, 0.75, 0.9, 1])
    style.percent_ticks(ax.yaxis)
    style.whole_ticks(ax.xaxis)
    if style.is_narrow(ax):
        style.legend_below(ax, 4)
    else:
        style.legend(ax, loc="lower right")
    title = _title(curve, _("What each level asks of you"))
    return style.label(ax, x=_("Your final score"), y=_("Chance to win"), title=title)


def plot_point_sources(sources: pd.DataFrame, ax: Axes | None = None) -> Axes:
    ax = style.styled(ax)
    names = [difficulty_name(level) for level in sources.index]
    left = np.zeros(len(sources))
    colours = (style.GRID, style.ORANGE, style.SKY, style.GREEN, style.PURPLE)
    smallest = 7 if style.is_narrow(ax) else 3
    for column, name, colour in zip(Scoring._fields, words.item_names(), colours, strict=True):
        points = sources[column].to_numpy(float)
        bars = ax.barh(names, points, 0.66, left, color=colour, edgecolor=style.CARD, label=name)
        labels = [f"{value:.0f}" if value >= smallest else "" for value in points]
        ax.bar_label(bars, labels, label_type="center", fontsize=9, color=style.TEXT)
        left += points
    totals = [f"{total:.0f}" for total in left]
    ax.bar_label(bars, totals, padding=3, fontsize=9.5, fontweight="bold", color=style.TEXT)
    ax.set_xlim(0, left.max() * 1.12)
    ax.invert_yaxis()
    ax.grid(False)
    style.legend_below(ax, 5)
    title = _title(sources, _("Where Botbot's points come from"))
    return _label_beside_names(ax, _("Botbot's mean points"), _("Difficulty"), title)


def plot_growth(growth: pd.DataFrame, ax: Axes | None = None) -> Axes:
    ax = style.styled(ax)
    steps = np.arange(len(growth) + 1)
    mean, low, high = ([0, *growth[column]] for column in ("mean", "low", "high"))
    ax.fill_between(steps, low, high, color=style.SKY, alpha=0.35, lw=0, label=_("8 games in 10"))
    ax.plot(steps, mean, label=_("Mean"), **style.pen(0).line)
    eras, turns = (growth.index.get_level_values(level) for level in ("era", "turn"))
    income = steps[1:][turns == "income"]
    ax.plot(income, np.take(mean, income), "D", color=style.RED, label=_("Income check"))
    for era in eras.unique():
        own = steps[1:][eras == era]
        ax.axvline(own[-1], color=style.GREY, linewidth=0.7, zorder=1)
        name = _("Era {era}").format(era=words.roman(era))
        place = ax.get_xaxis_transform()
        ax.text(own.mean() - 0.5, 0.96, name, transform=place, ha="center", color=style.FAINT)
    every = 2 if style.is_narrow(ax) else 1
    labelled = [turn != "income" and (int(turn) - 1) % every == 0 for turn in turns]
    ax.set_xticks(steps[1:][labelled], turns[labelled])
    ax.set_xlim(0, steps[-1] + 0.3)
    ax.set_ylim(0, max(1, *high) * 1.12)
    ax.grid(False, axis="x")
    style.legend_below(ax, 3)
    title = _title(growth, _("Botbot's score, turn by turn"))
    return style.label(ax, x=_("Turn of the era"), y=_("Points above the base"), title=title)


def plot_very_hard(extra: pd.DataFrame, ax: Axes | None = None) -> Axes:
    ax = style.styled(ax)
    names = (_("No era III ship"), _("One era III ship"), _("Two era III ships"))
    floor = np.zeros(len(extra))
    for column, name, colour in zip(extra, names, (style.GREY, style.SKY, style.RED), strict=True):
        label = f"{name}: {style.percent(extra[column].sum())}"
        ax.bar(extra.index, extra[column], bottom=floor, color=colour, label=label)
        floor += extra[column].to_numpy()
    ax.set_xticks(extra.index)
    ax.set_ylim(0, floor.max() * 1.08)
    ax.grid(False, axis="x")
    style.percent_ticks(ax.yaxis)
    style.legend_below(ax, 1 if style.is_narrow(ax) else 3)
    title = _title(extra, _("What Very hard adds to Hard"))
    return style.label(ax, x=_("Botbot's bonus points"), y=_("Share of games"), title=title)


def plot_sensitivity(effects: pd.DataFrame, ax: Axes | None = None) -> Axes:
    ax = style.styled(ax, height=SENSITIVITY_HEIGHT)
    places, narrow = np.arange(len(effects)), style.is_narrow(ax)
    for end, colour, shift in (("low", style.BLUE, -0.18), ("high", style.ORANGE, 0.18)):
        bars = ax.barh(places + shift, effects[f"{end}_points"], 0.36, color=colour)
        ax.bar_label(bars, list(effects[end]), padding=3, fontsize=8, color=style.TEXT)
    names = [textwrap.fill(assumption_name(name), 18 if narrow else 40) for name in effects.index]
    ax.set_yticks(places, names, fontsize=8 if narrow else 9.5)
    reach = max(1, effects[["low_points", "high_points"]].abs().to_numpy().max())
    ax.set_xlim(-reach * (1.6 if narrow else 1.25), reach * (1.6 if narrow else 1.25))
    ax.set_ylim(len(effects) - 0.4, -0.6)
    ax.axvline(0, color=style.FAINT, linewidth=0.8)
    ax.grid(False, axis="y")
    style.decimal_ticks(ax.xaxis)
    level = difficulty_name(effects.attrs["difficulty"])
    x = _("Change in Botbot's mean score on {level}").format(level=level)
    title = _title(effects, _("Which assumption matters most"))
    return _label_beside_names(ax, x, _("Assumption"), title)


def plot_piece_cards(chances: pd.DataFrame, ax: Axes | None = None) -> Axes:
    ax = style.styled(ax)
    likely = chances["chance"][chances["chance"] > 0.0005]
    ax.bar(likely.index, likely, color=style.BLUE)
    mean = float((chances["chance"] * chances.index).sum())
    label = _("Mean: {value}").format(value=decimal(mean, 4))
    ax.axvline(mean, color=style.RED, linewidth=2, linestyle="--", label=label)
    ax.set_xticks(likely.index)
    ax.grid(False, axis="x")
    style.percent_ticks(ax.yaxis)
    style.legend(ax, loc="upper right", handlelength=1.4)
    x = _("Barrel and ship cards in {draws} turns").format(draws=chances.attrs["draws"])
    return style.label(ax, x=x, y=_("Chance"), title=_("The solo deck, exactly (any box)"))
