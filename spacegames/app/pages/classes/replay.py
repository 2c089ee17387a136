"""Pupils' answers, played again on the board. Nothing that is done here is recorded."""

from collections.abc import Callable, Sequence

from spacegames.app import html
from spacegames.app.page import Page
from spacegames.app.pages.display_choices import QUICK_PACE
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.panel import Event, Panel
from spacegames.app.timers import Timer
from spacegames.core.i18n import _
from spacegames.drawing.scene import Intent
from spacegames.store.answers import Given
from spacegames.teaching.attempt import BoardAttempt
from spacegames.teaching.courses.outline import Course

_SECONDS_A_TAP = 1.2


class AnswerReplay(ExerciseView):
    """It opens on the latest of `given`. Afterwards the teacher can play on, to show the way."""

    def __init__(
        self, page: Page, course: Course, given: Sequence[Given], back: Callable[[], object]
    ) -> None:
        self._course, self._given, self._index = course, given, len(given) - 1
        self._caption = Panel()
        self._timer = Timer(page.session, self, self._tap)
        self._pause = _SECONDS_A_TAP * (QUICK_PACE if "quick" in page.query else 1)
        task = course.step(given[-1].answer.step)
        super().__init__(page, task, with_intro=False, head=self._caption)
        self.tools.handlers |= {
            "back": lambda _event: back(),
            "replay": lambda _event: self._play(self._index),
            "other": lambda _event: self._play((self._index - 1) % len(given)),
            "name": self._switch_name,
        }
        self._play(self._index)

    @property
    def _is_nameless(self) -> bool:
        return "nameless" in self._page.query

    def _buttons(self) -> list[object]:
        naming = _("Show name") if self._is_nameless else _("Hide name")
        return [
            html.button(_("Back"), "back", symbol="previous"),
            html.button(_("Once more"), "replay", symbol="replay"),
            len(self._given) > 1 and html.button(_("Another"), "other", symbol="next"),
            html.button(naming, "name", symbol="people"),
        ]

    def _play(self, index: int) -> None:
        self._index, self._played = index, 0
        self.show(self._course.step(self._given[index].answer.step))
        self._show_caption()
        self._timer.start(self._pause)

    def _show_caption(self) -> None:
        name, answer, _handed_in = self._given[self._index]
        who = _("Someone") if self._is_nameless else name
        step = _("Step {number}").format(number=self._course.steps.index(answer.step) + 1)
        place = f"{step} · {self._index + 1} / {len(self._given)}"
        self.seat.show(step, html.tag("b", who))
        heading = html.tag("h1", html.tag("small", place), who)
        self._caption.show(html.tag("div", heading, class_="sg-trail sg-class-caption"))

    def _switch_name(self, _event: Event) -> None:
        self._page.set_query(nameless=None if self._is_nameless else "1")
        self._show_caption()
        self.tools.show(self._buttons())

    def _tap(self) -> None:
        answer, attempt = self._given[self._index].answer, self.attempt
        if not isinstance(attempt, BoardAttempt):
            self._choose(Event(str(answer.choice)))
        elif attempt.can_advance:
            self._timer.start(self._pause)
        elif self.board and len(attempt.taps) == self._played < len(answer.taps):
            self._played += 1
            self.board.take(Intent(tuple(answer.taps[self._played - 1])))
            self._timer.start(self._pause)
