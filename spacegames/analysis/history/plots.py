"""Plots of `game_history`. Each takes that table and optional axes, and returns the axes."""

import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.history.games import player_results
from spacegames.analysis.statistics.intervals import check_columns
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _, current_language
from spacegames.core.registry import game_class, game_names
from spacegames.drawing.presenter import presenter_of
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name

MOST_PLAYERS = 8
MOST_LINES = 5
_MOST_PERIODS = 31
_MOST_BARS = 10
_PRACTICE = "suna-valo"
_LOST = "#c9cde0"


def games_in_order() -> list[str]:
    return sorted(game_names(), key=lambda name: presenter_of(game_class(name)).order)


def game_title(name: str) -> str:
    return presenter_of(game_class(name)).title() if name in game_names() else name


def plot_games_over_time(history: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Finished games by day, week, month or year: whichever fits."""
    ax = _start(history, ax, "game", "finished_at")
    times = history["finished_at"]
    day = "%d.%m." if current_language() == "de" else "%b %d"
    units = (("D", _("Day"), day), ("W", _("Week"), day), ("M", _("Month"), "%Y-%m"))
    unit, name, pattern = next(
        (u for u in units if len(_periods(times, u[0])) <= _MOST_PERIODS), ("Y", _("Year"), "%Y")
    )
    periods = _periods(times, unit)
    places, floor = np.arange(len(periods)), np.zeros(len(periods))
    for game, colour in zip(games_in_order(), style.COLOURS, strict=False):
        own = times[history["game"] == game].dt.to_period(unit)
        if len(own):
            counts = own.value_counts().reindex(periods, fill_value=0).to_numpy(float)
            ui: dict[str, Any] = {"color": colour, "edgecolor": style.CARD, "linewidth": 0.6}
            ax.bar(places, counts, 0.8, floor, label=game_title(game), **ui)
            floor += counts
    ticks = places[:: -int(np.ceil(len(places) / (4 if style.is_narrow(ax) else 8)))]
    ax.set_xticks(ticks, [periods[tick].start_time.strftime(pattern) for tick in ticks])
    ax.set_ylim(0, max(floor.max(), 1) * 1.08)
    ax.grid(False, axis="x")
    style.whole_ticks(ax.yaxis)
    style.legend_below(ax, 4)
    return style.label(ax, x=name, y=_("Finished games"), title=_("Games over time"))


def plot_results_over_time(history: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """How the wins of the most frequent players add up, game by game."""
    ax = _start(history, ax)
    results = _one_row_a_player(history)
    for index, player in enumerate(_most_frequent(results, MOST_LINES)):
        won = results[results["player"] == player].set_index("play")["won"]
        wins = [0, *won.reindex(history.index, fill_value=False).cumsum()]
        marker = "o" if len(history) <= 15 else None
        # The space keeps matplotlib from dropping a name that starts with an underscore.
        name = f" {style.plain(_short(player, 22))}"
        ax.plot(wins, label=name, marker=marker, markersize=4, **style.pen(index).line)
    ax.set_ylim(-0.04 * max(1, ax.get_ylim()[1]), max(1.05, ax.get_ylim()[1]))
    style.whole_ticks(ax.xaxis)
    style.whole_ticks(ax.yaxis)
    style.legend_below(ax, 4)
    return _label(ax, history, _("Wins over time"), x=_("Games played"), y=_("Wins so far"))


def plot_scores_over_time(history: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """The player's and Botbot's final scores, game by game."""
    solo = _with(history, "botbot_score")
    ax = _start(solo, ax)
    games = np.arange(1, len(solo) + 1)
    size = 5 if len(solo) <= 40 else 0
    series = (("score", _("Player"), "o"), ("botbot_score", "Botbot", "s"))
    for index, (column, name, marker) in enumerate(series):
        scores = solo[column].to_numpy(float)
        ax.plot(games, scores, label=name, marker=marker, markersize=size, **style.pen(index).line)
    ax.set_xlim(0.5, len(solo) + 0.5)
    style.whole_ticks(ax.xaxis)
    style.whole_ticks(ax.yaxis)
    style.legend_below(ax, 4)
    return _label(ax, solo, _("Scores over time"), x=_("Games played"), y=_("Final score"))


def plot_players(history: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Games won and not won by the most frequent players."""
    ax = _start(history, ax)
    results = _one_row_a_player(history)
    players = _most_frequent(results, MOST_PLAYERS)
    _tally(ax, results, "player", players, [_short(player, 26) for player in players])
    return _label(ax, history, _("Wins by player"), y=_("Player"))


def plot_difficulties(history: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Games won and not won against Botbot at each level."""
    solo = _with(history, "difficulty")
    ax = _start(solo, ax)
    _tally(ax, solo, "difficulty", DIFFICULTIES, [difficulty_name(d) for d in DIFFICULTIES])
    return _label(ax, solo, _("Wins by difficulty"), y=_("Difficulty"))


def plot_scenarios(history: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Games of AI Space Puzzle won and not won in each scenario. Owners' scenarios count as one."""
    puzzles = _with(history, "tiles_sent")
    ax = _start(puzzles, ax)
    puzzles = puzzles.assign(
        scenario=puzzles.get("scenario", pd.Series(0, puzzles.index)).fillna(0)
    )
    numbers = sorted(puzzles["scenario"].unique())
    title = _("Wins by scenario")
    if len(numbers) <= _MOST_BARS:
        _tally(ax, puzzles, "scenario", numbers, [str(n) if n else _("Own") for n in numbers])
        return _label(ax, puzzles, title, y=_("Scenario"))
    wins, games = _counts(puzzles, "scenario", numbers)
    ax.bar(numbers, wins, color=style.GREEN, label=_("Won"))
    ax.bar(numbers, games - wins, bottom=wins, color=_LOST, label=_("Not won"))
    ax.grid(False, axis="x")
    style.whole_ticks(ax.xaxis)
    style.whole_ticks(ax.yaxis)
    style.legend_below(ax, 4)
    x = _("Scenario") if numbers[0] else _("Scenario (0: your own)")
    return _label(ax, puzzles, title, x=x, y=_("Finished games"))


def _start(history: pd.DataFrame, ax: Axes | None, *columns: str) -> Axes:
    check_columns(history, "stand_ins", *columns)
    if history.empty:
        raise OptionError(_("This history holds no game for that plot."))
    return style.styled(ax)


def _with(history: pd.DataFrame, column: str) -> pd.DataFrame:
    check_columns(history)
    return history[history[column].notna()] if column in history else history.iloc[:0]


def _periods(times: "pd.Series[Any]", unit: str) -> pd.PeriodIndex:
    """From the first game to the last, and at least a week, so that one bar is not a wall."""
    return pd.period_range(
        min(times.min(), times.max() - pd.Timedelta(days=6)), times.max(), freq=unit
    )


def _label(ax: Axes, history: pd.DataFrame, title: str, *, y: str, x: str = "") -> Axes:
    """The title's second line says what the figures rest on."""
    style.label(ax, x=x or _("Finished games"), y=y, title=title)
    ours = set(history["game"][history["stand_ins"].to_numpy(bool)])
    if set(history["game"]) == ours == {_PRACTICE}:
        basis = _("practice edition")
    elif ours:
        basis = _("with our stand-ins")
    else:
        basis = ", ".join(map(game_title, history["game"].unique()))
    ax.set_title(title, loc="left", color=style.TEXT, size=11, weight="bold", pad=19)
    ax.annotate(basis, (0, 1), (0, 5), "axes fraction", "offset points", color=style.FAINT, size=9)
    return ax


def _one_row_a_player(history: pd.DataFrame) -> pd.DataFrame:
    """Two robots of one kind at a table are one player, who played one game."""
    seats = player_results(history).groupby(["play", "player"], as_index=False, sort=False)
    return seats[["won"]].any()


def _most_frequent(results: pd.DataFrame, limit: int) -> list[str]:
    counts = results.groupby("player")["won"].agg(["size", "sum"])
    return list(counts.sort_values(["size", "sum"], ascending=False, kind="stable").index[:limit])


def _short(name: str, limit: int) -> str:
    return name if len(name) <= limit else name[: limit - 1] + "…"


def _counts(table: pd.DataFrame, column: str, keys: Sequence[Any]) -> tuple[Any, Any]:
    counts = table.groupby(column)["won"].agg(["sum", "size"]).reindex(list(keys), fill_value=0)
    return counts["sum"].to_numpy(int), counts["size"].to_numpy(int)


def _tally(
    ax: Axes, table: pd.DataFrame, column: str, keys: Sequence[Any], names: Sequence[str]
) -> None:
    wins, games = _counts(table, column, keys)
    rows = np.arange(len(keys))
    ax.barh(rows, wins, 0.66, color=style.GREEN, label=_("Won"))
    bars = ax.barh(rows, games - wins, 0.66, wins, color=_LOST, label=_("Not won"))
    for bar, won, played in zip(bars, wins, games, strict=True):
        text = _("{wins} of {games}").format(wins=won, games=played) if played else "–"
        place = (played, bar.get_y() + bar.get_height() / 2)
        ui: dict[str, Any] = {"va": "center", "fontsize": 9, "color": style.TEXT}
        ax.annotate(text, place, (4, 0), textcoords="offset points", **ui)
    width = 15 if style.is_narrow(ax) else 30
    ax.set_yticks(rows, [style.plain(textwrap.fill(name, width)) for name in names], fontsize=9)
    spare = max(0, 3 - len(rows)) / 2
    ax.set_ylim(len(rows) - 0.5 + spare, -0.5 - spare)
    ax.set_xlim(0, games.max() * (1.5 if style.is_narrow(ax) else 1.2))
    ax.grid(False, axis="y")
    style.whole_ticks(ax.xaxis)
    style.legend_below(ax, 4)
