"""Figures, plots and duels for the games that the filters leave."""

import warnings
from collections.abc import Callable

import matplotlib
import pandas as pd
from markupsafe import Markup
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.analysis.history import plots
from spacegames.analysis.history.games import filtered, head_to_head, player_results, stand_in_notes
from spacegames.app import html
from spacegames.core.i18n import _, join_words, ngettext
from spacegames.core.match import HUMAN
from spacegames.drawing import palette
from spacegames.games.botbot.rules.challenges import CHALLENGES, challenge_label
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.store.database import Store

_DUELS_IN_SIGHT = 6
_MOST_DUELS = 60
_MOST_ROWS = 100

Plot = Callable[[pd.DataFrame, Axes], Axes]


def figures(history: pd.DataFrame) -> Markup:
    results = player_results(history)
    people = results[~results["bot"]]
    wins = (people if len(people) else results).groupby("player")["won"].sum()
    leaders = list(wins.index[(wins == wins.max()) & (wins > 0)])
    count = people["player"].nunique()
    tiles = [
        (len(history), ngettext("finished game", "finished games", len(history))),
        (count, ngettext("person playing", "people playing", count)),
        (
            join_words(leaders) if 0 < len(leaders) < 3 else "–",
            _("most wins among people") if len(people) else _("most wins"),
        ),
    ]
    cards = [html.card(None, html.tag("b", value), html.muted(label)) for value, label in tiles]
    return html.tag("div", cards, class_="sg-figures")


def charts(store: Store, history: pd.DataFrame) -> Markup:
    games = {
        name: filtered(history, game=name)
        for name in plots.games_in_order()
        if name in set(history["game"])
    }
    wanted: list[tuple[Plot, pd.DataFrame]] = [(plots.plot_players, history)]
    if len(games) == 1 and "botbot_score" in history:
        wanted.append((plots.plot_scores_over_time, history))
    else:
        wanted.append((plots.plot_results_over_time, history))
    wanted.append((plots.plot_games_over_time, history))
    for own in games.values():
        if "tiles_sent" in own:
            wanted.append((plots.plot_scenarios, own))
        if "difficulty" in own:
            wanted.append((plots.plot_difficulties, own))
    pictures = [_picture(plot, table) for plot, table in wanted]
    notes = [
        (html.tag("br"), html.tag("b", plots.game_title(name)), " · ", " ".join(sentences))
        for name, sentences in stand_in_notes(store, history).items()
    ]
    return html.stack(
        html.tag("div", pictures, class_="sg-charts"),
        bool(notes)
        and html.note(_("Some of what these results rest on is ours, not the publishers’:"), notes),
        _duels(history),
        _standings(history),
        _challenges(history),
    )


def _picture(plot: Plot, history: pd.DataFrame) -> Markup:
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


def _challenges(history: pd.DataFrame) -> Markup | None:
    """Who has met which challenge, and at which levels."""
    met: dict[str, dict[str, None]] = {challenge: {} for challenge in CHALLENGES}
    for row in history.to_dict("records"):
        for challenge in (row.get("challenges") or "").split() if row["seat_0"] == HUMAN else ():
            facts = [difficulty_name(row["difficulty"])]
            facts += [_("practice edition")] if row["stand_ins"] else []
            met.setdefault(challenge, {})[f"{row['player_0']} ({', '.join(facts)})"] = None
    rows = [(challenge_label(name), ", ".join(who)) for name, who in met.items() if who]
    if not rows:
        return None
    title = _("Challenges met in these games: {count}").format(count=len(rows))
    return html.fold("met", title, html.table((_("Challenge"), _("Met by")), rows))
