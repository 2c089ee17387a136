"""The courses. The notebooks and the `learn` dashboard both take their lessons from here."""

import importlib

from spacegames.core.errors import check_choice
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.task import Task

COURSES = ("sos", "space-puzzle", "suna-valo")


def course(name: str) -> Course:
    """The course on "sos", "space-puzzle" or "suna-valo"."""
    check_choice("course", name, COURSES)
    found: Course = importlib.import_module(f"{__name__}.{name.replace('-', '_')}").COURSE
    return found


def step(course_name: str, name: str) -> Task:
    """One exercise of a course, in the present language; make it a cell's last line."""
    return course(course_name).step(name)
