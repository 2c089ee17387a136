"""Plots of the difficulty tables. Each takes its table and optional axes, and returns the axes."""

import textwrap
from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.statistics.intervals import check_columns, numbers_of
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _, decimal
from spacegames.games.botbot.analysis.assumptions import assumption_name
from spacegames.games.botbot.analysis.corrected import correction_of, curve_bands
from spacegames.games.botbot.analysis.pens import level_label, level_pens
from spacegames.games.botbot.board import words
from spacegames.games.botbot.rules.scoring import Scoring, difficulty_name

SENSITIVITY_HEIGHT = 7.0


def with_stand_ins(table: pd.DataFrame, title: str) -> str:
    if table.attrs.get("stand_ins"):
        return _("{title} (with stand-in values)").format(title=title)
    return title


def _label_beside_names(ax: Axes, x: str, y: str, title: str) -> Axes:
    """Long names on the y axis take much of the width, so the other words need shorter lines."""
    narrow = style.is_narrow(ax)
    style.label(ax, x=x, y=y)
    heading = style.plain(textwrap.fill(title, 19 if narrow else 34, break_on_hyphens=False))
    ax.set_title(heading, loc="left", color=style.TEXT, fontsize=11 - narrow, fontweight="bold")
    ax.xaxis.label.set_text(textwrap.fill(x, 22 if narrow else 56))
    return ax


def plot_curves(
    curve: pd.DataFrame | Mapping[str, pd.DataFrame], ax: Axes | None = None, *, title: str = ""
) -> Axes:
    """A line for each column of `difficulty_curve`, with dots at 50% and 90%.

    Curves corrected by plays lie in 90% bands. A dict of curves compares them, by dashes.
    """
    named = curve if isinstance(curve, Mapping) else {"": curve}
    tables = {name: t.to_frame() if isinstance(t, pd.Series) else t for name, t in named.items()}
    for table in tables.values():
        check_columns(table)
    if not tables or any(table.empty for table in tables.values()):
        raise OptionError(_("There is no curve to plot."))
    ax = style.styled(ax)
    pens = level_pens(dict.fromkeys(level for table in tables.values() for level in table))
    shown: list[float] = []
    for index, (name, table) in enumerate(tables.items()):
        low, high = curve_bands(table)
        for level in table.columns:
            pen, label, chances = pens[level], level_label(level), numbers_of(table, level)
            if len(tables) > 1:
                pen = style.pen(index)._replace(**{"color": pen.color} if len(pens) > 1 else {})
            if name != "":
                label = f"{level_label(name)}: {label}"
            ax.plot(table.index, chances, label=label, **pen.line)
            if (correction := correction_of(table)) and correction.games:
                band = (table.index, low[level], high[level])
                ax.fill_between(*band, color=pen.color, alpha=0.14, linewidth=0)
            marks = [int((chances >= c).argmax()) for c in (0.5, 0.9) if (chances >= c).any()]
            dots = (table.index[marks], chances[marks], "o")
            ax.plot(*dots, color=pen.color, markeredgecolor=style.CARD)
            ends = np.searchsorted(chances, (0.002, 0.998)).clip(max=len(table) - 1)
            shown += list(table.index[ends])
    for chance in (0.5, 0.9):
        ax.axhline(chance, color=style.GREY, linewidth=0.7, zorder=1)
    ax.set_xlim(min(shown) - 2, max(shown) + 2)
    ax.set_ylim(-0.02, 1.02)
    ax.set_yticks([0, 0.25, 0.5, 0.75, 0.9, 1])
    style.percent_ticks(ax.yaxis)
    style.whole_ticks(ax.xaxis)
    if style.is_narrow(ax) or len(tables) > 1:
        style.legend_below(ax, len(tables) if 1 < len(tables) < 4 else 3)
    else:
        style.legend(ax, loc="lower right")
    marked = max(tables.values(), key=lambda table: bool(table.attrs.get("stand_ins")))
    title = title or with_stand_ins(marked, _("What each level asks of you"))
    return style.label(ax, x=_("Your final score"), y=_("Chance to win"), title=title)


def plot_point_sources(sources: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    ax = style.styled(ax)
    names = [difficulty_name(level) for level in sources.index]
    left = np.zeros(len(sources))
    colours = (style.GRID, style.ORANGE, style.SKY, style.GREEN, style.PURPLE)
    smallest = 7 if style.is_narrow(ax) else 3
    for column, name, colour in zip(Scoring._fields, words.item_names(), colours, strict=True):
        points = sources[column].to_numpy(float)
        bars = ax.barh(names, points, 0.66, left, color=colour, edgecolor=style.CARD, label=name)
        labels = [f"{value:.0f}" if value >= smallest else "" for value in points]
        ink = style.TEXT if colour == style.GRID else style.ON_COLOUR
        ax.bar_label(bars, labels, label_type="center", fontsize=9, color=ink)
        left += points
    totals = [f"{total:.0f}" for total in left]
    ax.bar_label(bars, totals, padding=3, fontsize=9.5, fontweight="bold", color=style.TEXT)
    ax.set_xlim(0, left.max() * 1.12)
    ax.invert_yaxis()
    ax.grid(False)
    style.legend_below(ax, 5)
    title = title or with_stand_ins(sources, _("Where Botbot's points come from"))
    return _label_beside_names(ax, _("Botbot's mean points"), _("Difficulty"), title)


def plot_growth(growth: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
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
    title = title or with_stand_ins(growth, _("Botbot's score, turn by turn"))
    return style.label(ax, x=_("Turn of the era"), y=_("Points above the base"), title=title)


def plot_very_hard(extra: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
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
    title = title or with_stand_ins(extra, _("What Very hard adds to Hard"))
    return style.label(ax, x=_("Botbot's bonus points"), y=_("Share of games"), title=title)


def _signed(points: float) -> str:
    return ("+" if points >= 0.05 else "−" if points <= -0.05 else "") + decimal(abs(points))


def plot_sensitivity(effects: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    ax = style.styled(ax, height=SENSITIVITY_HEIGHT)
    places, narrow = np.arange(len(effects)), style.is_narrow(ax)
    for end, colour, shift in (("low", style.BLUE, -0.18), ("high", style.ORANGE, 0.18)):
        bars = ax.barh(places + shift, effects[f"{end}_points"], 0.36, color=colour)
        changes = [_signed(points) for points in effects[f"{end}_points"]]
        ax.bar_label(bars, changes, padding=3, fontsize=8, color=style.TEXT)
        bars.set_label(_("Lower end") if end == "low" else _("Upper end"))
    style.legend_below(ax, 2)
    gap = "\n" if narrow else " "
    names = [
        textwrap.fill(assumption_name(str(name)), 22 if narrow else 60) + f"{gap}({low} … {high})"
        for name, low, high in zip(effects.index, effects["low"], effects["high"], strict=True)
    ]
    ax.set_yticks(places, names, fontsize=7.5 if narrow else 9)
    reach = max(1, effects[["low_points", "high_points"]].abs().to_numpy().max())
    ax.set_xlim(-reach * (1.6 if narrow else 1.25), reach * (1.6 if narrow else 1.25))
    ax.set_ylim(len(effects) - 0.4, -0.6)
    ax.axvline(0, color=style.FAINT, linewidth=0.8)
    ax.grid(False, axis="y")
    style.decimal_ticks(ax.xaxis)
    level = difficulty_name(effects.attrs["difficulty"])
    x = _("Change in Botbot's mean score on {level}").format(level=level)
    title = title or with_stand_ins(effects, _("Which assumption matters most"))
    return _label_beside_names(ax, x, _("Assumption"), title)


def plot_piece_cards(chances: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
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
    title = title or _("The solo deck, exactly (any box)")
    return style.label(ax, x=x, y=_("Chance"), title=title)
