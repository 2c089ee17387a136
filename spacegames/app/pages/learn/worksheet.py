"""A course as a worksheet, to print or to download."""

from collections.abc import Sequence

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.pages.learn.reference_aid import printable
from spacegames.app.panel import Event, Panel
from spacegames.app.timers import Job
from spacegames.core.i18n import _
from spacegames.teaching.courses import course
from spacegames.teaching.courses.library import find_course
from spacegames.teaching.worksheets import worksheet


def build(page: LearnPage) -> Sequence[Node]:
    own = find_course(page.notes, name := page.query["print"])
    taught = course(name) if own is None else own
    page.heading = _("Worksheet: {course}").format(course=taught.title)
    answers = "bare" not in page.query

    def switch(event: Event) -> None:
        page.set_query(bare=None if event.value else "1")
        page.rebuild()

    head = html.row(
        html.button(_("All courses"), "back", style="quiet", symbol="previous"),
        html.tag("h2", page.heading),
        html.switch(_("With answer key"), "answers", answers, data_action="answers"),
    )
    place = Node("sg-stack", Panel(html.muted(_("Working it out …"))))
    Job(page.session, place).start(
        lambda: worksheet(taught, answers=answers),
        lambda printout: setattr(place, "children", [printable(page, printout)]),
    )
    return [Panel(head, back=lambda _event: page.go(), answers=switch), place]
