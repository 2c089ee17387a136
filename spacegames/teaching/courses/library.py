"""The courses that a visitor can open: the games', the host's, and their own."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from spacegames.core.errors import ContentError, SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.notes import Note, Notes
from spacegames.teaching.courses.file import CourseFile, parse_course
from spacegames.teaching.courses.outline import Course

#: The paths of the course files that the host offers everyone, as in PATH.
HOSTED_VARIABLE: Final = "SPACEGAMES_COURSES"

#: By the course's name, the text of its file; empty once deleted.
OWN = Note("courses/*", 1, str, "", merge=lambda old, new: old)


def host_courses(paths: Sequence[str]) -> None:
    """Offer these files in this process and those that it starts. A faulty one is refused now."""
    whole = [str(Path(path).expanduser().resolve()) for path in paths]
    names = [_hosted(path).name for path in whole]
    if len(set(names)) < len(names):
        raise ContentError(_("Two of these courses have the same name. Change it in one file."))
    os.environ[HOSTED_VARIABLE] = os.pathsep.join(whole)


def hosted_courses() -> list[Course]:
    paths = os.environ.get(HOSTED_VARIABLE, "").split(os.pathsep)
    return [_hosted(path) for path in paths if path]


@lru_cache(maxsize=32)
def _hosted(path: str) -> Course:
    return Course.load(path)


def own_courses(notes: Notes) -> list[Course]:
    """One that cannot be opened just now, as when its game is not installed, stays stored."""
    keys = (OWN.parse_key(key) for key, _text in notes.stored("courses/"))
    courses = []
    for name in sorted({found[0] for found in keys if found and found[0]}):
        try:
            course = own_course(notes, name)
        except SpacegamesError:
            continue
        courses += [] if course is None else [course]
    return sorted(courses, key=lambda course: course.title.casefold())


def own_course(notes: Notes, name: str) -> Course | None:
    file = own_file(notes, name)
    return None if file is None else Course.from_file(file)


def own_file(notes: Notes, name: str) -> CourseFile | None:
    text = notes.get(OWN, name)
    return _parsed(text) if text else None


@lru_cache(maxsize=32)
def _parsed(text: str) -> CourseFile:
    return parse_course(text.encode())


def keep(notes: Notes, course: Course) -> None:
    """It replaces the visitor's course of the same name."""
    keep_file(notes, course.to_file())


def keep_file(notes: Notes, file: CourseFile) -> None:
    """New steps get their names now, so that progress follows them when they move."""
    names = Course.from_file(file).steps
    steps = tuple(replace(step, name=name) for step, name in zip(file.steps, names, strict=True))
    notes.set(OWN, replace(file, steps=steps).to_json(), file.name)


def discard(notes: Notes, name: str) -> None:
    notes.set(OWN, "", name)


def find_course(notes: Notes, name: str) -> Course | None:
    """The visitor's own course of this name, or else the host's."""
    own = own_course(notes, name)
    return next((c for c in hosted_courses() if c.name == name), None) if own is None else own
