"""Exercises in a notebook."""

from collections.abc import Sequence

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.learn import progress
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.session import Session
from spacegames.core.i18n import _
from spacegames.teaching import on_paper
from spacegames.teaching.courses import step_of
from spacegames.teaching.task import Task, Verdict


class ExercisePage(Page):
    def __init__(self, session: Session, task: Task) -> None:
        self.task = task
        #: The shipped course and the step of it that this is, if any.
        self._step = step_of(task)
        super().__init__(session)

    def title(self) -> str:
        return self.task.text

    def build(self) -> Sequence[Node]:
        self.view = ExerciseView(self, self.task, on_verdict=self._judged, with_intro=False)
        self._show_progress()
        return [self.view]

    def _judged(self, verdict: Verdict) -> None:
        if verdict and self._step:
            progress.note_solved(self.notes, *self._step)
            self._show_progress()

    def _show_progress(self) -> None:
        if self._step:
            taught, step = self._step
            solved = progress.solved_steps(self.notes, taught)
            count = _("{solved} of {steps} steps solved").format(
                solved=len(solved), steps=len(taught.steps)
            )
            self.view.seat.show(step in solved and html.icon("tick"), count)

    def picture(self) -> str:
        return on_paper.picture(self.task)
