"""The saved form of a course: versioned JSON with no code in it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import msgspec

from spacegames.core import files
from spacegames.core.content import convert
from spacegames.core.errors import ContentError, SpacegamesError, quoted
from spacegames.core.i18n import _
from spacegames.core.record import as_meant
from spacegames.teaching.courses.steps import Data, Name, OwnStep, Step, Text, Title

FORMAT = "spacegames-course"
VERSION = 1
MAX_COURSE_BYTES = 2_000_000
MAX_STEPS = 200
#: Opening a file plays through all the actions that lead to its positions.
MAX_ACTIONS = 20_000


class CourseFile(Data, frozen=True):
    title: Title
    steps: Annotated[tuple[Step, ...], msgspec.Meta(max_length=MAX_STEPS)]
    name: Name = ""
    summary: Text = ""

    def to_json(self) -> str:
        """Refuses what could not be opened again."""
        fields = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(self)}
        text = json.dumps(as_meant(fields), indent=1, ensure_ascii=False) + "\n"
        _checked_fields(text.encode(errors="surrogatepass"))
        return text


def parse_course(data: bytes) -> CourseFile:
    course = _checked_fields(data)
    for number, step in enumerate(course.steps, start=1):
        with blaming(number, getattr(step, "text", "")):
            step.check()
    return course


def _checked_fields(data: bytes) -> CourseFile:
    files.check_size(data, MAX_COURSE_BYTES, ContentError)
    damaged = _("The course file is cut off or damaged at line {line}, column {column}.")
    fields: Any = as_meant(files.parse_json(data, ContentError, damaged))
    if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
        raise ContentError(_("This file is not a spacegames course."))
    version = fields.pop("version", None)
    if type(version) is not int or version < 1:
        raise ContentError(_("The course's field “version” must be a whole number from 1."))
    if version > VERSION:
        message = _("This course is of version {version}. Update spacegames to open it.")
        raise ContentError(message.format(version=version))
    course = convert(fields, CourseFile, ContentError)
    if sum(len(s.start.actions) for s in course.steps if isinstance(s, OwnStep)) > MAX_ACTIONS:
        message = _("More than {limit} moves lead up to this course's positions. Split it in two.")
        raise ContentError(message.format(limit=MAX_ACTIONS))
    return course


@contextmanager
def blaming(number: int, text: str) -> Iterator[None]:
    """Says which step a problem belongs to."""
    try:
        yield
    except SpacegamesError as problem:
        step = f"{number}, {quoted(text, 40)}" if text else number
        message = _("Step {step}: {reason}").format(step=step, reason=problem)
        raise ContentError(message) from None
