"""What the results page shows before the first game has ended."""

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.pages.front import game_tiles
from spacegames.core.i18n import _
from spacegames.drawing import palette

_PODIUM = Markup(
    '<svg viewBox="0 0 220 130" aria-hidden="true">'
    '<rect x="20" y="88" width="56" height="42" rx="8" fill="{p.SKY}"/>'
    '<rect x="82" y="66" width="56" height="64" rx="8" fill="{p.GOLD}"/>'
    '<rect x="144" y="100" width="56" height="30" rx="8" fill="{p.CORAL}"/>'
    '<path d="M110 8l7 15l17 2l-12 12l3 17l-15-8l-15 8l3-17l-12-12l17-2z" fill="none" '
    'stroke="{p.GOLD}" stroke-width="3" stroke-dasharray="1 6" stroke-linecap="round"/>'
    '<g fill="{p.MUTED}"><circle cx="40" cy="40" r="2"/><circle cx="62" cy="16" r="1.5"/>'
    '<circle cx="166" cy="30" r="2.5"/><circle cx="192" cy="66" r="1.5"/></g></svg>'
).format(p=palette)


def empty_state() -> Markup:
    promise = _(
        "Play any game to its end and it appears here, with who won and a replay. "
        "Type the players’ names when you set up a game, to see who beats whom."
    )
    welcome = html.tag(
        "section",
        _PODIUM,
        html.tag("h2", _("No finished games yet")),
        html.tag("p", promise),
        class_="sg-card sg-empty",
    )
    return html.stack(welcome, game_tiles())
