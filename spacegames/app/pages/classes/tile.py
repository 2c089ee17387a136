"""The way from the learn page to the classes."""

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.page import Page
from spacegames.app.pages.classes.entrance import carry_on
from spacegames.app.routes import address_of
from spacegames.core.i18n import _
from spacegames.store.classes import pupils_at


def tiles(page: Page) -> list[Markup]:
    if not page.session.host.has_devices:
        return []
    marks = "sssshssxssthssss"
    states = {"s": "solved", "x": "stuck", "t": "tried", "h": "open"}
    cells = [html.tag("i", data_state=states[mark]) for mark in marks + marks[3:11]]
    content = (
        html.tag("div", cells, class_="sg-rule-cover sg-class-cover", aria_hidden="true"),
        html.tag("h2", _("Teach a class")),
        html.muted(_("Pupils join by QR code. You see who is stuck, and on which rule.")),
        [carry_on(pupil) for pupil in pupils_at(page.store, page.visitor.id)],
        html.link_button(_("Open a class"), address_of("class")),
    )
    return [html.tag("section", content, class_="sg-card sg-course")]
