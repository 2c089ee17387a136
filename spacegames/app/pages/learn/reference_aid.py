"""A game's one-page aid, to print or to download."""

from collections.abc import Sequence

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.pages.learn.reference import heading
from spacegames.app.panel import Panel
from spacegames.core.i18n import _
from spacegames.teaching.reference.aid import Printout, player_aid


def build(page: LearnPage) -> Sequence[Node]:
    rules = html.button(_("Rule reference"), "route", "rules", symbol="rules")
    name, head = heading(page, "aid", _("One page to print"), rules)
    return [head, printable(page, player_aid(name), html.muted(_("Fits A4 and Letter.")))]


def printable(page: LearnPage, printout: Printout, *beside: object) -> Panel:
    buttons = html.row(
        printout.print_button(**{"class": "sg-button", "data-style": "primary"}),
        html.button(_("Download"), "download", symbol="download"),
        beside,
    )
    return Panel(
        html.tag("div", buttons, printout.preview(), class_="sg-stack sg-printable"),
        download=lambda _event: page.bridge.download(printout.filename, printout.html.encode()),
    )
