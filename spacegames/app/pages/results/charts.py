"""Plots and duels for the games that the filters leave."""

import warnings

import matplotlib
import pandas as pd
from markupsafe import Markup

from spacegames.analysis import style
from spacegames.analysis.history import plots
from spacegames.analysis.history.games import head_to_head, only, player_results, table_of
from spacegames.analysis.history.rows import (
    Rows,
    matching,
    stand_in_notes,
)
from spacegames.app import html
from spacegames.core.i18n import _
from spacegames.core.registry import offered
from spacegames.drawing import palette
from spacegames.drawing.lineup import game_title, games_in_order
from spacegames.store.database import Store

_DUELS_IN_SIGHT = 6
_MOST_DUELS = 60
_MOST_ROWS = 100


def charts(store: Store, rows: Rows) -> Markup:
    history = only(table_of(rows), rows)
    played = history["game"].unique()
    wanted: list[tuple[plots.Plot, pd.DataFrame]] = []
    over_time: plots.Plot = plots.plot_results_over_time
    for name in games_in_order("HISTORY_PLOTS"):
        if name in played:
            own = offered(name, "HISTORY_PLOTS")
            wanted += [(plot, only(history, matching(rows, game=name))) for plot in own.own]
            over_time = own.over_time if len(played) == 1 else over_time
    wanted[:0] = [
        (plot, history) for plot in (plots.plot_players, over_time, plots.plot_games_over_time)
    ]
    pictures = [_picture(plot, table) for plot, table in wanted]
    notes = [
        (html.tag("br"), html.tag("b", game_title(name)), " · ", " ".join(sentences))
        for name, sentences in stand_in_notes(store, rows).items()
    ]
    return html.stack(
        html.tag("div", pictures, class_="sg-charts"),
        bool(notes)
        and html.note(_("Some of what these results rest on is ours, not the publishers’:"), notes),
        _duels(history),
        _standings(history),
    )


def _picture(plot: plots.Plot, history: pd.DataFrame) -> Markup:
    ax = plot(history, style.card_axes(narrow=True, height=3.6))
    description = " ".join(ax.get_title("left").split())
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        picture = style.to_html(ax, description)
        if any("Glyph" in str(warning.message) for warning in heard):
            # A name with letters or emoji that matplotlib's font lacks: the browser has them.
            with matplotlib.rc_context({"svg.fonttype": "none"}):
                picture = style.to_html(ax, description)
    return Markup(picture)


def _duels(history: pd.DataFrame) -> Markup | None:
    duels: dict[frozenset[str], Markup] = {}
    for row in head_to_head(history).head(2 * _MOST_DUELS).to_dict("records"):
        shares = (
            (row["wins"], palette.GOLD),
            (row["games"] - row["wins"] - row["losses"], palette.LINE),
            (row["losses"], palette.SKY),
        )
        bar = [html.tag("span", style=f"flex:{n};background:{c}") for n, c in shares if n > 0]
        duel = html.tag(
            "div",
            html.tag("span", row["player"]),
            html.tag("b", f"{row['wins']} : {row['losses']}"),
            html.tag("span", row["rival"]),
            html.tag("div", bar),
            class_="sg-duel",
        )
        duels.setdefault(frozenset((row["player"], row["rival"])), duel)
    if not duels:
        return None
    rows = list(duels.values())
    rest = rows[_DUELS_IN_SIGHT:]
    more = html.tag(
        "details", html.tag("summary", _("More pairs")), html.tag("div", rest, class_="sg-duels")
    )
    first = html.tag("div", rows[:_DUELS_IN_SIGHT], class_="sg-duels")
    return html.card(_("Head to head"), first, bool(rest) and more)


def _standings(history: pd.DataFrame) -> Markup:
    """The plots' numbers as text, and for more players than a plot holds."""
    seats = player_results(history).groupby(["player", "play"])["won"].any()
    counts = seats.groupby("player").agg(["size", "sum"])
    best = counts.sort_values(["sum", "size"], ascending=[False, True], kind="stable")
    rows = [
        (player, games, wins, style.percent(wins / games))
        for player, games, wins in best.head(_MOST_ROWS).itertuples()
    ]
    header = (_("Player"), _("Played"), _("Won"), _("Share won"))
    return html.fold("standings", _("All players"), html.table(header, rows))
