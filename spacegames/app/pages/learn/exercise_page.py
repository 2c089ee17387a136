"""Exercises in a notebook."""

from collections.abc import Sequence
from typing import Any

import ipywidgets
from IPython.display import display

from spacegames.app.page import Page
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.teaching import on_paper
from spacegames.teaching.task import Task


class ExercisePage(Page):
    def __init__(self, task: Task) -> None:
        self.task = task
        super().__init__(embedded=True)

    def title(self) -> str:
        return self.task.text

    def build(self) -> Sequence[ipywidgets.Widget]:
        self.view = ExerciseView(self, self.task, with_intro=False)
        return [self.view]

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        # Static exports and GitHub show no canvas.
        return {**super()._repr_mimebundle_(**kwargs), "image/svg+xml": on_paper.picture(self.task)}


def display_task(task: Task) -> None:
    """The words are an output of their own, so that they stay when the widget is gone."""
    display({"text/markdown": on_paper.words(task)}, raw=True)  # type: ignore[no-untyped-call]
    display(ExercisePage(task))  # type: ignore[no-untyped-call]
