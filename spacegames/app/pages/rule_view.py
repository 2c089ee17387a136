"""A game's rules as a page shows them beside its board."""

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.routes import address_of
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.rules import Rule
from spacegames.drawing.presenter import presenter_of


def reference_address(game: Game, rule_id: str = "") -> str:
    return address_of("learn", rules=game.name, **({"rule": rule_id} if rule_id else {}))


def one_rule(game: Game, rule_id: str, *, with_link: bool) -> Markup:
    # Imported here, so that a game's page does not pay for pictures until it shows one.
    from spacegames.teaching.reference import cards

    rule = game.rules[rule_id]
    link = html.tag("a", _("See it in the rule reference"), href=reference_address(game, rule_id))
    figure = cards.figure(rule)
    example = figure and html.join(cards.stylesheet(), html.tag("h3", _("Example")), figure)
    source = html.muted(rule.source.meaning)
    return html.stack(_entry(rule), source, example, with_link and link)


def all_rules(game: Game, *, with_link: bool) -> Markup:
    links = html.row(
        html.link_button(_("Learn it step by step"), address_of("learn")),
        html.link_button(_("Rules with pictures"), reference_address(game), symbol="rules"),
    )
    entries = [_entry(rule) for rule in game.rules.values()]
    stand_ins = presenter_of(game).stand_ins(game)
    return html.stack(with_link and links, stand_ins and html.note(stand_ins), entries)


def _entry(rule: Rule) -> Markup:
    return html.tag(
        "div", html.row(html.tag("b", rule.id), html.source_tag(rule)), html.tag("p", rule.text)
    )
