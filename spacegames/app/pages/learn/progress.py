"""Which steps a visitor has solved."""

from spacegames.core.registry import games_with
from spacegames.drawing.qr import is_loopback
from spacegames.store.database import LOCAL
from spacegames.store.notes import Note, Notes
from spacegames.teaching.courses.outline import Course

SOLVED = Note("lessons/*", 1, list[str], [], merge=lambda old, new: sorted({*old, *new}))
_TAKEN_OVER: Note[list[str]] = Note("lessons-from-notebooks/*", 1, list[str], [])


def solved_steps(notes: Notes, course: Course) -> set[str]:
    return set(notes.get(SOLVED, course.name)) & set(course.steps)


def note_solved(notes: Notes, course: Course, step: str) -> None:
    notes.set(SOLVED, sorted({*notes.get(SOLVED, course.name), step}), course.name)


def forget(notes: Notes, course: Course) -> None:
    notes.set(SOLVED, [], course.name)


def take_over_notebooks(notes: Notes, address: str) -> None:
    """Whoever opens the app on the machine that runs it also has its notebooks' progress."""
    if notes.owner == LOCAL or not is_loopback(address):
        return
    notebooks = Notes(notes.store, LOCAL)
    for name in games_with("COURSE"):
        solved, taken = notebooks.get(SOLVED, name), notes.get(_TAKEN_OVER, name)
        # Each step only once, or "start over" would never work.
        if fresh := sorted(set(solved) - set(taken)):
            notes.merge(SOLVED, fresh, name)
            notes.set(_TAKEN_OVER, solved, name)


def first_open(steps: tuple[str, ...], solved: set[str]) -> str | None:
    return next((step for step in steps if step not in solved), None)
