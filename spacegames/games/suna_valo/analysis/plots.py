"""Plots of the practice edition's games. Each takes its table and optional axes."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.statistics.intervals import Interval, check_columns
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.pens import DIFFICULTY_PENS
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, VERY_HARD, difficulty_name
from spacegames.games.suna_valo.rules.game import SunaValo
from spacegames.games.suna_valo.rules.words import title_of

_MARKERS = dict(zip(DIFFICULTIES, "os^D", strict=True))
_DOTS: dict[str, Any] = {"color": style.TEXT, "markersize": 3, "markerfacecolor": style.CARD}


def plot_skill(rates: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """`practice_win_rates("skill")`: a line for each difficulty, in its 95% band."""
    check_columns(rates, "skill", "difficulty", *Interval._fields)
    ax = style.styled(ax)
    for level, rows in _by_level(rates):
        pen = DIFFICULTY_PENS[level]
        ax.fill_between(rows.skill, rows.low, rows.high, color=pen.color, alpha=0.16, linewidth=0)
        ui = {"marker": _MARKERS[level], "markersize": 4.5, **pen.line}
        ax.plot(rows.skill, rows.estimate, label=difficulty_name(level), **ui)
    ax.set_xticks([0, 0.25, 0.5, 0.75, 1])
    style.decimal_ticks(ax.xaxis)
    _finish_shares(ax, legend_across=4)
    x = _("The bot's skill: 0 is random, 1 is strong")
    return style.label(
        ax, x=x, y=_("Games won"), title=title or _("Practice edition: wins by skill")
    )


def plot_characters(rates: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """`practice_win_rates("character")`: dots with 95% intervals, and each difficulty's mean."""
    check_columns(rates, "character", "difficulty", "games", *Interval._fields)
    ax = style.styled(ax)
    for level, rows in _by_level(rates):
        colour = DIFFICULTY_PENS[level].color
        places = rows.character + 0.17 * (DIFFICULTIES.index(level) - 1.5)
        mean = float(np.average(rows.estimate, weights=rows.games))
        ax.axhline(mean, color=colour, linewidth=0.9, alpha=0.6, zorder=1)
        ax.vlines(places, rows.low, rows.high, color=colour, linewidth=2, alpha=0.55)
        ui: dict[str, Any] = {"color": colour, "markersize": 5, "label": difficulty_name(level)}
        ax.plot(places, rows.estimate, _MARKERS[level], **ui)
    numbers = sorted(set(rates.character))
    names = dict(enumerate(map(title_of, SunaValo().kit.characters), start=1))
    labels = [names.get(number, str(number)) for number in numbers]
    ax.set_xticks(numbers, labels, rotation=35, ha="right", rotation_mode="anchor")
    ax.grid(axis="x", visible=False)
    _finish_shares(ax, legend_across=4)
    title = title or _("Practice edition: wins by character")
    return style.label(ax, x=_("Character"), y=_("Games won"), title=title)


def plot_prediction(prediction: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """`practice_prediction()`: the model's curves, and as dots those of the games played."""
    check_columns(prediction, "played", "model")
    ax = style.styled(ax)
    shown: list[int] = []
    for level in (DIFFICULTIES[0], VERY_HARD):
        pen, name = DIFFICULTY_PENS[level], difficulty_name(level)
        chances = pd.DataFrame(prediction.xs(level)).cumsum()
        # You need more points than Botbot.
        scores = chances.index + 1
        ax.plot(scores, chances.model, label=_("{level}: model").format(level=name), **pen.line)
        played = _("{level}: played").format(level=name)
        ax.plot(scores[::2], chances.played[::2], _MARKERS[level], label=played, **_DOTS)
        shown += list(scores[np.searchsorted(chances.played, (0.002, 0.998))])
    ax.set_xlim(min(shown) - 3, max(shown) + 3)
    style.whole_ticks(ax.xaxis)
    _finish_shares(ax, legend_across=2)
    title = title or _("Practice edition: the model against real play")
    return style.label(ax, x=_("Your final score"), y=_("Chance to win"), title=title)


def _by_level(rates: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    levels = ((level, rates[rates.difficulty == level]) for level in DIFFICULTIES)
    return [(level, rows) for level, rows in levels if len(rows)]


def _finish_shares(ax: Axes, legend_across: int) -> None:
    ax.set_ylim(-0.03, 1.03)
    style.percent_ticks(ax.yaxis)
    style.legend_below(ax, legend_across)
