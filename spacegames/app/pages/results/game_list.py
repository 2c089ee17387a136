"""The finished games, latest first and a page at a time."""

import base64
from collections.abc import Collection
from datetime import tzinfo
from functools import cache

from markupsafe import Markup

from spacegames.analysis.history.rows import (
    Row,
    Rows,
    history_of,
    matching,
)
from spacegames.app import html
from spacegames.core.game import Game
from spacegames.core.i18n import _, join_words
from spacegames.core.registry import game_class, game_names
from spacegames.drawing.lineup import game_title, games_in_order
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg

GAMES_A_PAGE = 6


def page_of(
    shown: Rows, number: int, pages: int, own: Collection[int], zone: tzinfo | None
) -> Markup:
    """`own` holds the games that the visitor may delete."""
    items = [_item(play, shown[play], play in own, zone) for play in list(shown)[::-1]]
    pager = html.tag(
        "div",
        html.button(_("Newer"), "turn", number - 1, symbol="previous", disabled=number == 1),
        html.muted(_("Page {number} of {pages}").format(number=number, pages=pages)),
        html.button(_("Older"), "turn", number + 1, symbol="next", disabled=number == pages),
        class_="sg-row sg-pager",
    )
    covers = [_cover(game_class(name)) for name in games_in_order() if matching(shown, game=name)]
    return html.card(
        _("Finished games"),
        html.tag("style", covers),
        html.tag("ol", items, class_="sg-plays"),
        any(row["what_if"] for row in shown.values())
        and html.muted(_("A what-if began in the middle of a game. It counts in no figure.")),
        pages > 1 and pager,
    )


@cache
def _cover(game: type[Game]) -> Markup:
    """As a style, so that the picture is sent once however many rows show it."""
    picture = base64.b64encode(to_svg(presenter_of(game).cover()).encode()).decode()
    rule = '.sg-play[data-game="{}"] > .sg-cover {{ background-image: url({}) }}'
    return Markup(rule).format(game.name, f"data:image/svg+xml;base64,{picture}")


def _item(play: int, row: Row, is_own: bool, zone: tzinfo | None) -> Markup:
    when = row["finished_at"].replace(tzinfo=zone).astimezone(zone)
    time = html.tag("time", f"{when:%Y-%m-%d %H:%M}", datetime=when.isoformat())
    facts = " · ".join([game_title(row["game"]), *history_of(row["game"]).details(row)])
    mark = row["what_if"] and [html.tag("span", _("What if?"), class_="sg-tag"), " "]
    return html.tag(
        "li",
        html.tag("div", class_="sg-cover"),
        html.tag("div", mark, html.tag("b", _headline(row)), html.muted(facts), html.muted(time)),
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
        row["game"] in game_names()
        and html.button(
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
    if rival := history_of(row["game"]).rival:
        winners, others = (winners, [rival[0]]) if winners else ([rival[0]], others)
    if len(winners + others) == 1:
        sentence = _("{player} won") if winners else _("{player} lost")
        return sentence.format(player=row["player_0"])
    if not winners and "won" not in row:
        return _("A draw between {players}").format(players=join_words(others))
    if not winners:
        return _("{players} lost together").format(players=join_words(others))
    if not others:
        return _("{players} won together").format(players=join_words(winners))
    sentence = _("{winner} won against {rivals}")
    return sentence.format(winner=join_words(winners), rivals=join_words(others))
