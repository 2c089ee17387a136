"""The finished games, latest first and a page at a time."""

import base64
import math
from collections.abc import Collection, Hashable, Mapping
from functools import cache
from typing import Any

import pandas as pd
from markupsafe import Markup

from spacegames.analysis.history.plots import game_title, games_in_order
from spacegames.app import html
from spacegames.core.i18n import _, join_words
from spacegames.core.registry import game_class
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.games.botbot.rules.scoring import difficulty_name

GAMES_A_PAGE = 6

Row = Mapping[Hashable, Any]


def page_of(history: pd.DataFrame, number: int, own: Collection[int]) -> Markup:
    """`own` holds the games that the visitor may delete."""
    pages = math.ceil(len(history) / GAMES_A_PAGE)
    number = min(max(number, 1), pages)
    shown = history.iloc[::-1].iloc[(number - 1) * GAMES_A_PAGE :][:GAMES_A_PAGE]
    rows = zip(shown.index, shown.to_dict("records"), strict=True)
    items = [_item(play, row, play in own) for play, row in rows]
    pager = html.tag(
        "div",
        html.button(_("Newer"), "turn", number - 1, symbol="previous", disabled=number == 1),
        html.muted(_("Page {number} of {pages}").format(number=number, pages=pages)),
        html.button(_("Older"), "turn", number + 1, symbol="next", disabled=number == pages),
        class_="sg-row sg-pager",
    )
    covers = [_cover(name) for name in games_in_order() if name in set(shown["game"])]
    return html.card(
        _("Finished games"),
        html.tag("style", covers),
        html.tag("ol", items, class_="sg-plays"),
        pages > 1 and pager,
    )


@cache
def _cover(name: str) -> Markup:
    """As a style, so that the picture is sent once however many rows show it."""
    picture = base64.b64encode(to_svg(presenter_of(game_class(name)).cover()).encode()).decode()
    rule = '.sg-play[data-game="{}"] > .sg-cover {{ background-image: url({}) }}'
    return Markup(rule).format(name, f"data:image/svg+xml;base64,{picture}")


def _item(play: int, row: Row, is_own: bool) -> Markup:
    when = row["finished_at"].to_pydatetime().astimezone()
    time = html.tag("time", f"{when:%Y-%m-%d %H:%M}", datetime=when.isoformat())
    facts = " · ".join([game_title(row["game"]), *_details(row)])
    return html.tag(
        "li",
        html.tag("div", class_="sg-cover"),
        html.tag("div", html.tag("b", _headline(row)), html.muted(facts), html.muted(time)),
        is_own
        and html.button(
            "",
            "delete",
            play,
            style="quiet",
            symbol="delete",
            aria_label=_("Delete"),
            data_confirm=_("Delete this game for everyone?"),
        ),
        html.button(
            "", "watch", play, symbol="play", aria_label=_("Watch again"), title=_("Watch again")
        ),
        class_="sg-play",
        data_game=row["game"],
        data_play=play,
    )


def _headline(row: Row) -> str:
    seats = range(row["players"])
    winners = [row[f"player_{seat}"] for seat in seats if row[f"won_{seat}"]]
    others = [row[f"player_{seat}"] for seat in seats if not row[f"won_{seat}"]]
    if row.get("botbot_score") is not None:
        winners, others = (winners, ["Botbot"]) if winners else (["Botbot"], others)
    if not winners:
        return _("{players} lost together").format(players=join_words(others))
    if not others:
        return _("{players} won together").format(players=join_words(winners))
    sentence = _("{winner} won against {rivals}")
    return sentence.format(winner=join_words(winners), rivals=join_words(others))


def _details(row: Row) -> list[str]:
    if row.get("botbot_score") is not None:
        scores = sorted((row["score"], row["botbot_score"]), reverse=True)
        return [difficulty_name(row["difficulty"]), "{} : {}".format(*scores)]
    if row.get("tiles_sent") is not None:
        number = row.get("scenario")
        scenario = _("Scenario {number}").format(number=number) if number else _("Own scenario")
        return [scenario, *([_("hard solution")] if row["hard"] else [])]
    scores = sorted((row[f"score_{seat}"] for seat in range(row["players"])), reverse=True)
    return [" : ".join(map(str, scores))]
