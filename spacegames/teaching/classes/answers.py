"""Judged attempts: noting them, judging them again, and taking them from a pupil's backup."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from spacegames.core.errors import IllegalAction, SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.answers import MAX_ANSWERS_A_PUPIL, MAX_TAPS, Answer
from spacegames.store.backup_file import read_backup
from spacegames.store.notes import Note, Notes
from spacegames.teaching.attempt import Attempt, BoardAttempt, QuestionAttempt, attempt_at
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.task import Task, Verdict

#: Outside a class, a visitor's latest answers in each course are kept.
MAX_NOTED = 500


def _merged(old: Sequence[Answer], new: Sequence[Answer]) -> list[Answer]:
    unique = {answer.id: answer for answer in (*new, *old)}.values()
    return sorted(unique, key=lambda answer: (answer.time, answer.id))[-MAX_NOTED:]


ANSWERS = Note("answers/*", 1, list[Answer], [], merge=_merged)


def answer_of(attempt: Attempt, step: str, *, hints: int = 0, seconds: float = 0) -> Answer:
    """What has just been judged."""
    verdict = attempt.feedback
    assert verdict is not None
    taps, choice = [], None
    if isinstance(attempt, QuestionAttempt):
        choice = list(attempt.question.labels).index(attempt.tried[-1])
    elif isinstance(attempt, BoardAttempt):
        taps = [*attempt.taps, *filter(None, [attempt.refused])][:MAX_TAPS]
    blank = Answer(step=step, taps=taps, choice=choice, is_right=False)
    return _judged(replace(blank, hints=hints, seconds=round(max(seconds, 0), 1)), verdict)


def _judged(answer: Answer, verdict: Verdict) -> Answer:
    return replace(answer, is_right=verdict.is_right, rule=None if verdict else verdict.rule)


def note_answer(notes: Notes, course_name: str, answer: Answer) -> None:
    notes.merge(ANSWERS, [answer], course_name)


def judge_again(task: Task, answer: Answer) -> Answer | None:
    """With the verdict that the rules give it. None if it is no whole answer to this task."""
    attempt = attempt_at(task)
    if isinstance(attempt, QuestionAttempt):
        choices = list(attempt.question.labels)
        if answer.choice is not None and answer.choice < len(choices):
            attempt.choose(choices[answer.choice])
    elif answer.choice is None:
        attempt.advance(lambda _state: True)
        for count, tap in enumerate(answer.taps, start=1):
            with suppress(IllegalAction):
                attempt.play(tap)
            attempt.advance(lambda _state: True)
            if attempt.feedback is not None:
                return _judged(replace(answer, taps=answer.taps[:count]), attempt.feedback)
    return None if attempt.feedback is None else _judged(answer, attempt.feedback)


class HandedIn(NamedTuple):
    answers: list[Answer]
    #: How many do not fit their step, as when it has been changed since.
    misfits: int


def read_handed_in(data: bytes, course: Course) -> HandedIn:
    """A backup's answers to `course`. The file's own verdicts are not trusted."""
    found = [
        replace(answer, step=step)
        for name, answers in read_backup(data).notes_of(ANSWERS).items()
        for answer in answers
        # A course of one's own calls a game's step by both names.
        if (step := answer.step if name == course.name else f"{name}-{answer.step}") in course.steps
    ]
    if not found:
        message = _("This backup holds no answers to the course “{title}”.")
        raise SpacegamesError(message.format(title=course.title))
    if len(found) > MAX_ANSWERS_A_PUPIL:
        message = _("A class keeps {limit} answers of each pupil, so this was not saved.")
        raise SpacegamesError(message.format(limit=MAX_ANSWERS_A_PUPIL))
    tasks = {step: course.step(step) for step in {answer.step for answer in found}}
    judged = [judge_again(tasks[answer.step], answer) for answer in found if _is_dated(answer)]
    answers = [answer for answer in judged if answer]
    return HandedIn(answers, len(found) - len(answers))


def _is_dated(answer: Answer) -> bool:
    """Within what a DataFrame's column of times can hold."""
    return 1900 < answer.time.year < 2200
