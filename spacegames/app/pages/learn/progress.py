"""Which steps a visitor has solved."""

from spacegames.store.notes import Note, Notes
from spacegames.teaching.courses.outline import Course

SOLVED = Note("lessons/*", 1, list[str], [], merge=lambda old, new: sorted({*old, *new}))


def solved_steps(notes: Notes, course: Course) -> set[str]:
    return set(notes.get(SOLVED, course.name)) & set(course.steps)


def note_solved(notes: Notes, course: Course, step: str) -> None:
    notes.set(SOLVED, sorted({*notes.get(SOLVED, course.name), step}), course.name)


def forget(notes: Notes, course: Course) -> None:
    notes.set(SOLVED, [], course.name)


def first_open(steps: tuple[str, ...], solved: set[str]) -> str | None:
    return next((step for step in steps if step not in solved), None)
