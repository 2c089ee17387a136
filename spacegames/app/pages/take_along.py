"""The front page's card that saves a visitor's backup, and takes one in."""

from collections.abc import Callable
from datetime import date

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.all_notes import declared_notes
from spacegames.app.page import Page
from spacegames.app.panel import Event, Panel
from spacegames.app.session import Session
from spacegames.app.timers import Job
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _, ngettext
from spacegames.store.backup import Taken, make_backup, take_in
from spacegames.store.backup_file import MAX_BACKUP_BYTES, read_backup


def save_backup(session: Session) -> None:
    data = make_backup(session.store, session.visitor.id).to_json()
    session.bridge.download(f"spacegames-{date.today()}.json", data)


class TakeAlong(Panel):
    def __init__(self, page: Page, on_import: Callable[[], object]) -> None:
        super().__init__(export=lambda _event: save_backup(page.session), upload=self._upload)
        self._page, self._on_import, self._filename = page, on_import, ""
        self._reading = Job(page.session, self)
        self._show()

    def _show(self, *news: Markup) -> None:
        about = _(
            "One file holds your games, lessons, order cards and challenges. Open it in another "
            "browser to carry on there, or keep it as a backup."
        )
        buttons = html.row(
            html.button(_("Save a backup"), "export", symbol="download"),
            html.upload(_("Open a backup"), "upload", MAX_BACKUP_BYTES),
        )
        status = bool(news) and html.tag("div", news, class_="sg-stack", role="status")
        self.show(html.card(_("Take it with you"), html.muted(about), buttons, status))

    def _upload(self, event: Event) -> None:
        if self._reading.is_pending:
            raise SpacegamesError(_("Reading {file} …").format(file=self._filename))
        store, owner = self._page.store, self._page.visitor.id
        self._filename = event.filename
        self._show(html.note(_("Reading {file} …").format(file=event.filename)))
        self._reading.start(
            lambda: take_in(store, owner, read_backup(event.data), declared_notes()),
            self._report,
            self._refuse,
        )

    def _report(self, taken: Taken) -> None:
        news = [html.note(_summary(taken), kind="good")]
        if unplayable := taken.left_out:
            left_out = ngettext(
                "{count} game was left out. {reason}",
                "{count} games were left out. The first: {reason}",
                len(unplayable),
            )
            text = left_out.format(count=len(unplayable), reason=unplayable[0])
            news.append(html.note(text, kind="problem"))
        self._show(*news)
        self._on_import()

    def _refuse(self, problem: Exception) -> None:
        refusal = _("{file} was not opened. {reason}")
        reason = self._page.session.explain(problem)
        self._show(html.note(refusal.format(file=self._filename, reason=reason), kind="problem"))


def _summary(taken: Taken) -> str:
    games = taken.games + taken.logged_plays
    added = ngettext("{count} game was added.", "{count} games were added.", games)
    sentences = [added.format(count=games)] * bool(games)
    sentences += [_("Your progress was brought up to date.")] * bool(taken.notes)
    return " ".join(sentences) or _("There is nothing new in this backup.")
