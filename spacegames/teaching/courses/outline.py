"""A course is a few lessons, and a lesson is a few steps."""

from collections.abc import Callable
from typing import NamedTuple

from spacegames.core.errors import check_choice
from spacegames.core.i18n import _
from spacegames.teaching.task import Task


class Lesson:
    """Each step is a function, so that it speaks the language of the moment.

    Progress is kept under the functions' names, so do not rename them.
    """

    def __init__(self, english_title: str, *steps: Callable[[], Task]) -> None:
        self._title = english_title
        self.makers = {make.__name__.replace("_", "-"): make for make in steps}
        self.steps = tuple(self.makers)

    @property
    def title(self) -> str:
        return _(self._title)


class RealGame(NamedTuple):
    """What a course ends in. `label` and `text` are still to be translated."""

    game: str
    label: str
    text: str


class Course:
    def __init__(
        self, name: str, title: str, summary: str, lessons: list[Lesson], games: list[RealGame]
    ) -> None:
        self.name, self._title, self._summary = name, title, summary
        self.lessons, self.games = tuple(lessons), tuple(games)
        #: The names of all steps, in order.
        self.steps = tuple(name for lesson in lessons for name in lesson.steps)

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def summary(self) -> str:
        return _(self._summary)

    def lesson_of(self, step: str) -> Lesson:
        check_choice("step", step, self.steps)
        return next(lesson for lesson in self.lessons if step in lesson.steps)

    def step(self, name: str) -> Task:
        return self.lesson_of(name).makers[name]()

    def __repr__(self) -> str:
        lines = (f"{lesson.title}: {', '.join(lesson.steps)}" for lesson in self.lessons)
        return "\n".join((self.title, *lines))
