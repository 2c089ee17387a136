"""Plots of `game_history` or `read_plays`. Each takes optional axes, and returns the axes."""

import textwrap
from collections.abc import Callable, Sequence
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.history.games import counted, player_results
from spacegames.analysis.history.rows import history_of
from spacegames.analysis.statistics.intervals import check_columns
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _, current_language
from spacegames.core.match import HUMAN
from spacegames.drawing.lineup import game_title, games_in_order

MOST_PLAYERS = 8
MOST_LINES = 5
_MOST_PERIODS = 31


def plot_games_over_time(history: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """Finished games by day, week, month or year: whichever fits."""
    history = rows_with(as_history(history), "finished_at")
    ax = axes_for(history, ax, "game", "finished_at")
    times = history["finished_at"]
    day = "%d.%m." if current_language() == "de" else "%b %d"
    units = (("D", _("Day"), day), ("W", _("Week"), day), ("M", _("Month"), "%Y-%m"))
    unit, name, pattern = next(
        (u for u in units if len(_periods(times, u[0])) <= _MOST_PERIODS), ("Y", _("Year"), "%Y")
    )
    periods = _periods(times, unit)
    places, floor = np.arange(len(periods)), np.zeros(len(periods))
    games = dict.fromkeys([*games_in_order(), *history["game"]])
    for game, colour in zip(games, cycle(style.COLOURS)):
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
    return style.label(ax, x=name, y=_("Finished games"), title=title or _("Games over time"))


def plot_results_over_time(
    history: pd.DataFrame, ax: Axes | None = None, *, title: str = ""
) -> Axes:
    """How the wins of the most frequent players add up, game by game."""
    history = as_history(history, "won")
    ax = axes_for(history, ax)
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
    return label(ax, history, title or _("Wins over time"), x=_("Games played"), y=_("Wins so far"))


def plot_players(history: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """Games won and not won by the most frequent players."""
    history = as_history(history, "won")
    ax = axes_for(history, ax)
    results = _one_row_a_player(history)
    players = _most_frequent(results, MOST_PLAYERS)
    tally(ax, results, "player", players, [_short(player, 26) for player in players])
    return label(ax, history, title or _("Wins by player"), y=_("Player"))


Plot = Callable[[pd.DataFrame, Axes], Axes]


class HistoryPlots(NamedTuple):
    """A game's "HISTORY_PLOTS": what the Results page draws of its rows."""

    own: tuple[Plot, ...] = ()
    #: For a history that holds this game alone.
    over_time: Plot = plot_results_over_time


def as_history(table: pd.DataFrame, needed: str | None = None) -> pd.DataFrame:
    """A log of solo plays in the columns of a history, less the plays that lack `needed`."""
    check_columns(table)
    if "game" in table or not {"date", "won", "score"} <= set(table):
        return counted(table)
    log = rows_with(table, needed) if needed else table
    log = log.sort_values("date", kind="stable", na_position="first", ignore_index=True)
    names = log.get("player", pd.Series("", log.index)).fillna("").replace("", _("You"))
    seat = {"player_0": names, "seat_0": HUMAN, "won_0": log["won"], "score_0": log["score"]}
    log = log.assign(game=_("Logged plays"), finished_at=log["date"], stand_ins=False, players=1)
    return log.assign(**seat, turns=None, undos=None, winner=None)


def axes_for(history: pd.DataFrame, ax: Axes | None, *columns: str) -> Axes:
    check_columns(history, "stand_ins", *columns)
    if history.empty:
        raise OptionError(_("This history holds no game for that plot."))
    return style.styled(ax)


def rows_with(history: pd.DataFrame, column: str) -> pd.DataFrame:
    check_columns(history)
    history = counted(history)
    return history[history[column].notna()] if column in history else history.iloc[:0]


def _periods(times: "pd.Series[Any]", unit: str) -> pd.PeriodIndex:
    """From the first game to the last, and at least a week, so that one bar is not a wall."""
    return pd.period_range(
        min(times.min(), times.max() - pd.Timedelta(days=6)), times.max(), freq=unit
    )


def label(ax: Axes, history: pd.DataFrame, title: str, *, y: str, x: str = "") -> Axes:
    """The title's second line says what the figures rest on."""
    style.label(ax, x=x or _("Finished games"), y=y, title=title)
    ours = set(history["game"][history["stand_ins"].to_numpy(bool)])
    edition = history_of(history["game"].iloc[0]).edition
    if edition and ours and history["game"].nunique() == 1:
        basis = _(edition)
    elif ours:
        basis = _("with our stand-ins")
    else:
        basis = ", ".join(map(game_title, history["game"].unique()))
    ax.set_title(style.plain(title), loc="left", color=style.TEXT, size=11, weight="bold", pad=19)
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


def win_counts(table: pd.DataFrame, column: str, keys: Sequence[Any]) -> tuple[Any, Any]:
    counts = table.groupby(column)["won"].agg(["sum", "size"]).reindex(list(keys), fill_value=0)
    return counts["sum"].to_numpy(int), counts["size"].to_numpy(int)


def tally(
    ax: Axes, table: pd.DataFrame, column: str, keys: Sequence[Any], names: Sequence[str]
) -> None:
    wins, games = win_counts(table, column, keys)
    rows = np.arange(len(keys))
    ax.barh(rows, wins, 0.66, color=style.GREEN, label=_("Won"))
    bars = ax.barh(rows, games - wins, 0.66, wins, color=style.LOST, label=_("Not won"))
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
