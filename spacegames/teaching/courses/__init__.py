"""The courses. The notebooks and the `learn` dashboard both take their lessons from here."""

import os

from spacegames.core.errors import check_choice
from spacegames.core.game import Game
from spacegames.core.registry import games_with, name_of, offered
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.task import Task


def course(name: str | Game) -> Course:
    """The course on the game called `name`."""
    check_choice("course", name_of(name), games_with("COURSE"))
    found: Course = offered(name, "COURSE")
    return found


def as_course(given: Course | Game | str | os.PathLike[str]) -> Course:
    """A course as it is, the one in a file, or a game's own."""
    if isinstance(given, os.PathLike) or (isinstance(given, str) and given.endswith(".json")):
        return Course.load(given)
    return given if isinstance(given, Course) else course(given)


def step(course_name: str | Game, name: str) -> Task:
    """One exercise of a course, in the present language; make it a cell's last line."""
    return course(course_name).step(name)


def step_of(task: Task) -> tuple[Course, str] | None:
    """Where an exercise from `step` belongs."""
    match task._source:
        case ("step", course_name, name):
            return course(course_name), name
    return None
