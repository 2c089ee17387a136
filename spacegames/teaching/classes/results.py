"""A class's answers as a table."""

import os
from collections import Counter
from datetime import tzinfo

import pandas as pd

from spacegames.analysis.history.spreadsheet import spreadsheet_csv
from spacegames.core import files
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import N_, _, current_language
from spacegames.store.answers import answers_in
from spacegames.store.classes import pupils_in
from spacegames.store.database import Store, default_store
from spacegames.teaching.classes.room import Classroom, class_at, course_of
from spacegames.teaching.question import Question

#: Each column's type, and its heading in a spreadsheet of another language than English.
_COLUMNS = {
    "pupil": ("str", N_("Name")),
    "number": ("int64", N_("Step")),
    "step": ("str", ""),
    "task": ("str", N_("Task")),
    "attempt": ("int64", N_("Attempt")),
    "solved": ("bool", N_("Solved")),
    "rule": ("object", N_("Rule")),
    "rule_text": ("object", N_("The rule's words")),
    "answer": ("str", N_("Answer")),
    "hints": ("int64", N_("Hints")),
    "seconds": ("float64", N_("Seconds")),
    "time": ("datetime64[us, UTC]", N_("Time")),
    "handed_in": ("bool", N_("Handed in")),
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


def as_csv(results: pd.DataFrame, zone: tzinfo | None = None) -> bytes:
    """With the times of `zone`, by default this computer's."""
    is_english = current_language() == "en"
    form = "%Y-%m-%d %H:%M:%S" if is_english else "%d.%m.%Y %H:%M:%S"
    times = [time.to_pydatetime().astimezone(zone).strftime(form) for time in results["time"]]
    table = results.assign(time=times)
    if not is_english:
        for column in table.select_dtypes(bool):
            table[column] = table[column].map({True: _("yes"), False: _("no")})
        headings = {column: _(heading) for column, (_type, heading) in _COLUMNS.items() if heading}
        table = table[list(headings)].rename(columns=headings)
    return spreadsheet_csv(table.set_index(table.columns[0]))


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
    types = {column: kind for column, (kind, _heading) in _COLUMNS.items()}
    table = pd.DataFrame(rows, columns=list(types)).astype(types)
    return table.assign(
        pupil=pd.Categorical(table["pupil"], names),
        step=pd.Categorical(table["step"], course.steps, ordered=True),
    )
