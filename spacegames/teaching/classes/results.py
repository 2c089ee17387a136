"""A class's answers as a table."""

import os
from collections import Counter

import pandas as pd

from spacegames.analysis.history.spreadsheet import spreadsheet_csv
from spacegames.core import files
from spacegames.core.errors import SpacegamesError
from spacegames.store.answers import answers_in
from spacegames.store.classes import pupils_in
from spacegames.store.database import Store, default_store
from spacegames.teaching.classes.room import Classroom, class_at, course_of
from spacegames.teaching.question import Question

_COLUMNS = {
    "pupil": "str",
    "number": "int64",
    "step": "str",
    "task": "str",
    "attempt": "int64",
    "solved": "bool",
    "rule": "object",
    "rule_text": "object",
    "answer": "str",
    "hints": "int64",
    "seconds": "float64",
    "time": "datetime64[us, UTC]",
    "handed_in": "bool",
}


def class_results(teacher_link: str | Classroom) -> pd.DataFrame:
    """A row for each judged attempt, oldest first. `rule` is the one that a wrong answer broke.

    The categories of `pupil` and `step` include those without an attempt.
    """
    store = default_store()
    return results_of(store, class_at(store, teacher_link).id)


def save_class_results(teacher_link: str | Classroom, path: str | os.PathLike[str]) -> None:
    """As CSV for a spreadsheet, in which no name is taken for a formula."""
    files.write_bytes(path, as_csv(class_results(teacher_link)), SpacegamesError)


def as_csv(results: pd.DataFrame) -> bytes:
    return spreadsheet_csv(results.set_index("pupil"))


def results_of(store: Store, class_id: int) -> pd.DataFrame:
    with store.reading():
        course, given = course_of(store, class_id), answers_in(store, class_id)
        names = [pupil.name for pupil in pupils_in(store, class_id)]
    tasks = {step: course.step(step) for step in {answer.step for _name, answer, _in in given}}
    rows = []
    tries: Counter[tuple[str, str]] = Counter()
    for name, answer, handed_in in given:
        task = tasks[answer.step]
        tries[name, answer.step] += 1
        said = "; ".join(action for tap in answer.taps for action in tap)
        if isinstance(task, Question) and answer.choice is not None:
            said = list(task.labels.values())[answer.choice]
        rule = task.game.rules.get(answer.rule or "")
        step = (course.steps.index(answer.step) + 1, answer.step, task.text)
        verdict = (tries[name, answer.step], answer.is_right, answer.rule, rule and rule.text)
        effort = (answer.hints, answer.seconds, answer.time)
        rows.append((name, *step, *verdict, said, *effort, handed_in))
    table = pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)
    return table.assign(
        pupil=pd.Categorical(table["pupil"], names),
        step=pd.Categorical(table["step"], course.steps, ordered=True),
    )
