"""An uploaded log: the questions that it raises, and an account of what was imported."""

import json
from functools import partial
from typing import TYPE_CHECKING, Any

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.app.timers import Job
from spacegames.core.errors import quoted
from spacegames.core.i18n import _, ngettext
from spacegames.games.botbot.analysis.play_logs.headers import FIELD_NAMES
from spacegames.games.botbot.analysis.play_logs.problems import PlayLogError, first_few
from spacegames.games.botbot.analysis.play_logs.reading import Reading, read_log
from spacegames.games.botbot.panels.difficulty.play_form import play_text
from spacegames.store.logged_plays import add_logged_plays, likely_corrections

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage


class LogImport(Panel):
    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(answer=self._answer, replace=self._replace, close=self._dismiss)
        self.page, self._job = page, Job(page.session, self)
        #: The latest upload, and the answers given about it so far.
        self._file = Event()
        self._answers: dict[str, Any] = {}
        self._offered: dict[str, tuple[str, Any]] = {}
        #: What was read, while the visitor decides whether it corrects older plays.
        self._waiting: Reading | None = None

    def upload(self, event: Event) -> None:
        self._file, self._answers = event, {}
        self._read()

    def _answer(self, event: Event) -> None:
        # A second tap may bring the answer to a question that is settled.
        if event.value in self._offered:
            question, answer = self._offered[event.value]
            is_part = isinstance(answer, dict)
            self._answers[question] = (
                self._answers.get(question, {}) | answer if is_part else answer
            )
            self._read()

    def _read(self) -> None:
        self._offered, self._waiting = {}, None
        self.show(html.card(None, html.muted(_("Working it out …"))))
        self._job.start(partial(_read, self._file.data, self._answers), self._compare, self._ask)

    def _ask(self, problem: Exception) -> None:
        if not isinstance(problem, PlayLogError):
            problem = PlayLogError(self.page.session.explain(problem))
        buttons = []
        for label, answer in problem.answers.items():
            key = json.dumps([problem.question, answer])
            self._offered[key] = (str(problem.question), answer)
            buttons.append(html.button(label, "answer", key))
        self._say(self._question(problem.lines, bool(buttons)), buttons=buttons)

    def _question(self, lines: Any, has_answers: bool = True) -> object:
        heading = (
            _("{file} is not imported yet.")
            if has_answers
            else _("Nothing was imported from {file}.")
        )
        title = html.tag("b", heading.format(file=self._file.filename))
        body = [(html.tag("br"), line) for line in lines]
        return html.note(title, body, kind="info" if has_answers else "problem")

    def _compare(self, reading: Reading) -> None:
        plays = [play._asdict() for play in reading.plays]
        pairs = likely_corrections(self.page.store, self.page.visitor.id, plays)
        if not pairs:
            self._import(reading, replace=False)
            return
        self._waiting = reading
        asked = ngettext(
            "Does this file correct an earlier play?",
            "Does this file correct {count} earlier plays?",
            len(pairs),
        )
        changes = first_few([f"{play_text(old)} → {play_text(new)}" for old, new in pairs])
        buttons = [
            html.button(_("Yes, replace"), "replace", "yes", style="primary"),
            html.button(_("No, keep both"), "replace", ""),
        ]
        self._say(self._question([asked.format(count=len(pairs)), *changes]), buttons=buttons)

    def _replace(self, event: Event) -> None:
        if self._waiting:
            self._import(self._waiting, replace=bool(event.value))

    def _import(self, reading: Reading, *, replace: bool) -> None:
        name, plays = self._file.filename, [play._asdict() for play in reading.plays]
        store, owner = self.page.store, self.page.visitor.id
        replaced = len(likely_corrections(store, owner, plays)) if replace else 0
        self._dismiss()
        new = add_logged_plays(store, owner, plays, replace=replace)
        counts = [
            _("Plays in {file}: {read}. New: {new}.").format(file=name, read=len(plays), new=new)
        ]
        counts += [_("Replaced: {count}.").format(count=replaced)] * bool(replaced)
        told = html.note(" ".join(counts), kind="good")
        remarks = [html.tag("li", line) for line in (*reading.remarks, *_columns(reading))]
        self._say(told, bool(remarks) and html.tag("ul", remarks, class_="sg-changes"))
        self.page.reload()

    def _say(self, *notes: object, buttons: list[Any] | None = None) -> None:
        close = html.button(_("Cancel") if buttons else _("OK"), "close")
        news = html.tag("div", notes, class_="sg-stack", role="alert")
        self.show(html.card(None, news, html.row(buttons, close)))

    def _dismiss(self, _event: Event | None = None) -> None:
        self._file, self._offered, self._waiting = Event(), {}, None
        self.show()


def _read(data: bytes, answers: dict[str, Any]) -> Reading:
    reading = read_log(data, **answers)
    if reading.doubts and "trust" not in answers:
        choices = {_("Go by the scores"): "scores", _("Keep it as written"): "outcome"}
        raise PlayLogError(*reading.doubts, *_columns(reading), question="trust", answers=choices)
    return reading


def _columns(reading: Reading) -> list[str]:
    """A sentence on which column was taken for what. An export has none."""
    taken = [
        _("{name} for {field}").format(name=quoted(title), field=_(FIELD_NAMES[field]))
        for title, field in reading.columns.items()
    ]
    return [_("Columns read: {columns}.").format(columns=", ".join(taken))] if taken else []
