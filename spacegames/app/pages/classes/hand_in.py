"""Taking a pupil's backup into the class, whether they hand it in or the teacher does."""

from collections.abc import Callable

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.page import Page
from spacegames.app.panel import Event, Panel
from spacegames.app.timers import Job
from spacegames.core.i18n import _, ngettext
from spacegames.store.answers import add_answers
from spacegames.store.backup_file import MAX_BACKUP_BYTES
from spacegames.store.classes import Pupil
from spacegames.teaching.classes.answers import HandedIn, read_handed_in
from spacegames.teaching.classes.room import course_of


class HandIn(Panel):
    def __init__(self, page: Page, pupil: Pupil, on_added: Callable[[], object]) -> None:
        super().__init__(upload=self._upload)
        self._page, self._pupil, self._on_added = page, pupil, on_added
        self._reading = Job(page.session, self)
        self._show()

    def _show(self, *news: Markup) -> None:
        about = _("For work done elsewhere: the file from “Save a backup” on the front page.")
        button = html.upload(_("Hand in a backup"), "upload", MAX_BACKUP_BYTES)
        status = bool(news) and html.tag("div", news, class_="sg-stack", role="status")
        self.show(html.stack(html.muted(about), button, status))

    def _upload(self, event: Event) -> None:
        course = course_of(self._page.store, self._pupil.class_id)
        self._show(html.note(_("Reading {file} …").format(file=event.filename)))
        self._reading.start(lambda: read_handed_in(event.data, course), self._add, self._refuse)

    def _add(self, found: HandedIn) -> None:
        self._show()
        count = add_answers(self._page.store, self._pupil, found.answers, handed_in=True)
        added = ngettext("{count} answer was added.", "{count} answers were added.", count)
        text = added.format(count=count) if count else _("There is nothing new in this backup.")
        news = [html.note(text, kind="good")]
        if found.misfits:
            left_out = ngettext(
                "{count} answer does not fit its step, and was left out.",
                "{count} answers do not fit their steps, and were left out.",
                found.misfits,
            )
            news.append(html.note(left_out.format(count=found.misfits), kind="problem"))
        self._show(*news)
        self._on_added()

    def _refuse(self, problem: Exception) -> None:
        self._show(html.note(self._page.session.explain(problem), kind="problem"))
