"""A course is a sequence of steps, in lessons of a few each."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from typing import Any, NamedTuple, overload

import msgspec
from msgspec.structs import replace

from spacegames.core import files
from spacegames.core.errors import ContentError, OptionError, check_choice, quoted
from spacegames.core.i18n import _
from spacegames.core.registry import game_names
from spacegames.teaching.courses.file import MAX_COURSE_BYTES, CourseFile, blaming, parse_course
from spacegames.teaching.courses.steps import Step, step_of, with_solution
from spacegames.teaching.task import Task

#: So many steps fit beside a lesson's title on a phone.
STEPS_A_LESSON = 4
#: In an address, in place of a step: the end of the course.
FINALE = "play"
_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,99}")

#: A function makes its step anew each time, so that it speaks the language of the moment.
Source = Task | Step | Callable[[], Task]


class Lesson:
    """Progress is kept under the names of functions among the steps, so do not rename them."""

    def __init__(self, english_title: str, *steps: Source) -> None:
        self._title, self._sources = english_title, steps
        self.steps = tuple(map(_name_of, steps))

    @property
    def title(self) -> str:
        return _(self._title)


class _Part(Lesson):
    """A lesson as its course holds it: the names are unique, and a teacher's title stays."""

    def __init__(self, course: Course, title: str, steps: Sequence[str]) -> None:
        self._course, self._title, self.steps = course, title, tuple(steps)
        self._sources = tuple(course._sources[name] for name in steps)

    @property
    def title(self) -> str:
        return self._course._said(self._title) or self._course.title


class RealGame(NamedTuple):
    """What a course ends in. `label` and `text` are still to be translated."""

    game: str
    label: str
    text: str


class Course(Sequence[Task]):
    """Exercises of your own, `teaching.step`s, `practice_exercise`s and whole courses, in order.

    `steps` has a name for each. Progress is kept under these and the course's `name`, and a file
    keeps both. Unless given, they follow from the title and from what each step asks.
    """

    def __init__(
        self,
        title: str,
        steps: Iterable[Source | Lesson | Sequence[Task]] = (),
        *,
        summary: str = "",
        name: str | None = None,
        games: Sequence[RealGame] = (),
    ) -> None:
        if not (isinstance(title, str) and title.strip()):
            raise OptionError(_("A course needs a title."))
        self.name = _checked(name or f"course-{_digest(title)}")
        self._title, self._summary, self.games = title, summary, tuple(games)
        self._sources: dict[str, Source] = {}
        self.lessons: tuple[Lesson, ...] = tuple(
            _Part(self, heading, [self._add(source) for source in sources])
            for heading, sources in _lessons(_flat(steps))
        )
        #: The names of all steps, in order.
        self.steps = tuple(self._sources)

    def _add(self, source: Source) -> str:
        name = wanted = _checked(_name_of(source))
        count = 1
        while name in self._sources or name == FINALE:
            count += 1
            name = f"{wanted[:90]}-{count}"
        self._sources[name] = source
        return name

    @property
    def is_shipped(self) -> bool:
        """Whether it is a game's own course, which bears the game's name."""
        return self.name in game_names()

    def _said(self, text: str) -> str:
        return _(text) if self.is_shipped else text

    @property
    def title(self) -> str:
        return self._said(self._title)

    @property
    def summary(self) -> str:
        return self._said(self._summary)

    def lesson_of(self, step: str) -> Lesson:
        check_choice("step", step, self.steps)
        return next(lesson for lesson in self.lessons if step in lesson.steps)

    def step(self, name: str) -> Task:
        check_choice("step", name, self.steps)
        source = self._sources[name]
        if isinstance(source, Task):
            return source
        if not callable(source):
            return source.task()._noting(name=name)
        return source()._noting(_source=("step", self.name, name) if self.is_shipped else None)

    def game_of(self, step: str) -> str:
        """The name of the game that a step is about."""
        source = self._sources[step]
        if self.is_shipped:
            return self.name
        return source.game_name if isinstance(source, Step) else self.step(step).game.name

    def __len__(self) -> int:
        return len(self.steps)

    @overload
    def __getitem__(self, index: int | str) -> Task: ...
    @overload
    def __getitem__(self, index: slice) -> list[Task]: ...
    def __getitem__(self, index: int | str | slice) -> Task | list[Task]:
        if isinstance(index, slice):
            return [self.step(name) for name in self.steps[index]]
        return self.step(index if isinstance(index, str) else self.steps[index])

    def __repr__(self) -> str:
        lines = (f"{lesson.title}: {', '.join(lesson.steps)}" for lesson in self.lessons)
        return "\n".join((self.title, *lines))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Refuses an exercise that holds code, cannot be solved, or has an illegal solution."""
        files.write_text(path, self.to_json(), ContentError)

    def to_json(self) -> str:
        """What `save` writes."""
        return self.to_file().to_json()

    def to_file(self) -> CourseFile:
        steps = []
        headings = {part.steps[0]: self._said(part._title) for part in self.lessons}
        for number, (name, source) in enumerate(self._sources.items(), start=1):
            with blaming(number, getattr(source, "text", "")):
                step = source if isinstance(source, Step) else step_of(self.step(name))
                steps.append(replace(with_solution(step), name=name, lesson=headings.get(name, "")))
        return CourseFile(self.title, tuple(steps), _own(self.name), self.summary)

    @classmethod
    def load(cls, source: str | os.PathLike[str] | bytes) -> Course:
        """Open a course from a path, or from the bytes of such a file."""
        if not isinstance(source, bytes):
            source = files.read_bytes(source, MAX_COURSE_BYTES, ContentError)
        return cls.from_file(parse_course(source))

    @classmethod
    def from_file(cls, file: CourseFile) -> Course:
        return cls(file.title, file.steps, summary=file.summary, name=_own(file.name))


def _flat(given: Any) -> list[Any]:
    """A slice of another course may stand among the steps."""
    if isinstance(given, Course | str) or not isinstance(given, Iterable):
        return [given]
    return [entry for part in given for entry in _flat(part)]


def _lessons(entries: Iterable[Source | Lesson | Course]) -> Iterator[tuple[str, list[Source]]]:
    """Steps that belong to no lesson make untitled ones."""
    title = ""
    sources: list[Source] = []
    for entry in entries:
        if isinstance(entry, Lesson | Course):
            whole = [(title, sources), *_lessons_in(entry)]
            yield from (lesson for lesson in whole if lesson[1])
            title, sources = "", []
            continue
        heading = entry.lesson if isinstance(entry, Step) else ""
        if heading or (not title and len(sources) == STEPS_A_LESSON):
            yield from [(title, sources)] if sources else []
            title, sources = heading, []
        sources.append(entry)
    yield from [(title, sources)] if sources else []


def _lessons_in(whole: Lesson | Course) -> list[tuple[str, list[Source]]]:
    if isinstance(whole, Lesson):
        return [(whole._title, list(whole._sources))]
    return [(part.title, [whole.step(name) for name in part.steps]) for part in whole.lessons]


def _name_of(source: Source) -> str:
    if isinstance(source, Task | Step):
        return source.name or _made_up_name(source)
    if not callable(source):
        message = _("{value} is no step. A course takes exercises, questions and other courses.")
        raise OptionError(message.format(value=quoted(source)))
    return re.sub(r"[^a-z0-9]+", "-", getattr(source, "__name__", "step").lower()).strip("-")


def _made_up_name(source: Task | Step) -> str:
    """An exercise keeps its name when it moves within the course, or its words are improved."""
    try:
        step = step_of(source) if isinstance(source, Task) else source
    except ContentError:
        assert isinstance(source, Task)
        return f"{source.game.name}-{_digest(source.text)}"
    fields = msgspec.to_builtins(step)
    if "course" in fields:
        return f"{fields['course']}-{fields['step']}"
    asked = [fields.get(key) for key in ("start", "goal", "answer", "kind", "seed")]
    return f"{step.game_name}-{_digest(asked)}"


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:8]


def _checked(name: str) -> str:
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        message = _("The name {name} is not made of small letters, digits and hyphens.")
        raise OptionError(message.format(name=quoted(name)))
    return name


def _own(name: str) -> str:
    """No file takes the place of a game's own course."""
    return f"{name}-copy" if name in game_names() else name
