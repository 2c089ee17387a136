"""Which steps a visitor has solved."""

from spacegames.store import notes
from spacegames.teaching.courses.outline import Course


def solved_steps(visitor: str, course: Course) -> set[str]:
    return set(notes.recall(visitor, _key(course), [])) & set(course.steps)


def note_solved(visitor: str, course: Course, step: str) -> None:
    notes.remember(visitor, _key(course), sorted({*notes.recall(visitor, _key(course), []), step}))


def forget(visitor: str, course: Course) -> None:
    notes.remember(visitor, _key(course), [])


def first_open(steps: tuple[str, ...], solved: set[str]) -> str | None:
    return next((step for step in steps if step not in solved), None)


def _key(course: Course) -> str:
    return f"lessons/{course.name}/1"
