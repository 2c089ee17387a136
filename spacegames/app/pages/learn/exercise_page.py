"""Exercises in a notebook."""

from collections.abc import Sequence

from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.session import Session
from spacegames.teaching import on_paper
from spacegames.teaching.task import Task


class ExercisePage(Page):
    def __init__(self, session: Session, task: Task) -> None:
        self.task = task
        super().__init__(session)

    def title(self) -> str:
        return self.task.text

    def build(self) -> Sequence[Node]:
        self.view = ExerciseView(self, self.task, with_intro=False)
        return [self.view]

    def picture(self) -> str:
        return on_paper.picture(self.task)
