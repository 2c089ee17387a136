"""A course's steps as plain data. A teacher's own are written out; ours are only named."""

from functools import lru_cache
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta

from spacegames.core.errors import ContentError, check_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.positions import Start
from spacegames.core.registry import games_with, offered, restore
from spacegames.teaching.drills import drills_of, practice_exercise
from spacegames.teaching.exercise import Exercise, Forbidden
from spacegames.teaching.question import Question
from spacegames.teaching.task import Task, Verdict

MAX_TITLE, MAX_TEXT, MAX_CHOICES, MAX_MOVES = 100, 2000, 12, 100

Name: TypeAlias = Annotated[str, Meta(max_length=100)]
Title: TypeAlias = Annotated[str, Meta(max_length=MAX_TITLE)]
Text: TypeAlias = Annotated[str, Meta(max_length=MAX_TEXT)]
Actions: TypeAlias = Annotated[tuple[Name, ...], Meta(max_length=MAX_MOVES)]
Value: TypeAlias = Text | int | float | bool | None

_WORDS = ("title", "intro", "hint", "success", "rules", "seat", "script")


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt field is refused, since ignoring it would change the exercise."""


class GameData(Data, frozen=True):
    name: Name
    options: dict[str, Any] = {}
    content: dict[str, dict[str, Any]] = {}

    @classmethod
    def of(cls, game: Game) -> "GameData":
        return cls(game.name, game.options, game.content)

    def load(self) -> Game:
        return _restored(msgspec.json.encode([self.name, self.options, self.content]))


@lru_cache(maxsize=32)
def _restored(encoded: bytes) -> Game:
    return restore(*msgspec.json.decode(encoded))


class _Step(Data, frozen=True, kw_only=True, tag_field="type"):
    #: Progress is kept under it. A course makes one up if there is none.
    name: Name = ""
    #: The title of the lesson that begins with this step.
    lesson: Title = ""


class ShippedStep(_Step, frozen=True, tag="step"):
    course: Name
    step: Name

    @property
    def game_name(self) -> str:
        return self.course

    def check(self) -> None:
        check_choice("course", self.course, games_with("COURSE"))
        check_choice("step", self.step, offered(self.course, "COURSE").steps)

    def task(self) -> Task:
        found: Task = offered(self.course, "COURSE").step(self.step)
        return found


class DrillStep(_Step, frozen=True, tag="drill"):
    game: Name
    kind: Name | None = None
    seed: int = 0

    @property
    def game_name(self) -> str:
        return self.game

    def check(self) -> None:
        kinds = drills_of(self.game).kinds
        if self.kind is not None:
            check_choice("kind", self.kind, kinds)

    def task(self) -> Task:
        return practice_exercise(self.game, self.kind, self.seed)


class OwnStep(_Step, frozen=True, kw_only=True):
    game: GameData
    start: Start
    text: Text
    title: Title = ""
    intro: Text = ""
    hint: Text = ""
    success: Text = ""
    rules: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    seat: int | None = None
    script: Actions = ()

    @property
    def game_name(self) -> str:
        return self.game.name

    def check(self) -> None:
        task = self.task()
        if isinstance(task, Exercise) and task.solution:
            task._check_solution(with_partner=False)

    def task(self) -> Task:
        position = self.start.state_in(self.game.load())
        task = self._posed(position, {word: getattr(self, word) for word in _WORDS})
        return task._noting(_start_data=self.start)

    def _posed(self, position: object, words: dict[str, Any]) -> Task:
        raise NotImplementedError


class ExerciseStep(OwnStep, frozen=True, kw_only=True, tag="exercise"):
    goal: Name
    partner: Name | None = None
    solution: Actions = ()

    def _posed(self, position: object, words: dict[str, Any]) -> Task:
        kind = Forbidden if isinstance(self, ForbiddenStep) else Exercise
        return kind(
            position, self.goal, self.text, partner=self.partner, solution=self.solution, **words
        )


class ForbiddenStep(ExerciseStep, frozen=True, kw_only=True, tag="forbidden"):
    """Its goal is a rule's id."""


class Choice(Data, frozen=True):
    value: Value
    label: Text
    #: Why it is wrong, and by which rule.
    why: Text = ""
    rule: Name | None = None


class QuestionStep(OwnStep, frozen=True, kw_only=True, tag="question"):
    choices: Annotated[tuple[Choice, ...], Meta(max_length=MAX_CHOICES)]
    answer: Value

    def _posed(self, position: Any, words: dict[str, Any]) -> Task:
        for rule in filter(None, (choice.rule for choice in self.choices)):
            check_choice("rule", rule, position.game.rules)
        labels = {choice.value: choice.label for choice in self.choices}
        verdicts = {c.value: Verdict(False, c.why, c.rule) for c in self.choices if c.why or c.rule}
        return Question(position, self.text, labels, self.answer, mistake=verdicts.get, **words)


Step: TypeAlias = ShippedStep | DrillStep | ExerciseStep | ForbiddenStep | QuestionStep


def step_of(task: Task) -> Step:
    """Refuses what a file without code cannot hold."""
    match task._source:
        case ("step", course, name):
            return ShippedStep(course, name)
        case ("drill", game, kind, seed):
            return DrillStep(game, kind, seed)
    start = task._described()
    if start is None:
        raise ContentError(
            _("Its position cannot be written down. Give the exercise the match that led there.")
        )
    own: dict[str, Any] = {word: getattr(task, word) for word in (*_WORDS, "text")}
    own |= {"game": GameData.of(task.game), "start": start}
    if isinstance(task, Question):
        return _question_step(task, own)
    assert isinstance(task, Exercise)
    if callable(task.goal) or task.mistake:
        raise ContentError(
            _("A course file holds no code. Name the goal, and leave out “mistake”.")
        )
    kind = ForbiddenStep if isinstance(task, Forbidden) else ExerciseStep
    return kind(goal=task.goal, partner=task.partner, solution=tuple(task.solution), **own)


def _question_step(question: Question, own: dict[str, Any]) -> QuestionStep:
    if question.pictures:
        raise ContentError(_("A course file holds no pictures. Let the question show its board."))
    # Values that JSON cannot hold give way to their numbers.
    is_plain = all(type(value) in (str, int, float, bool) for value in question.labels)
    values = {v: v if is_plain else number for number, v in enumerate(question.labels, start=1)}
    choices = []
    for value, label in question.labels.items():
        verdict = question.check(value)
        choices.append(Choice(values[value], label, "" if verdict else verdict.text, verdict.rule))
    return QuestionStep(choices=tuple(choices), answer=values[question.answer], **own)


def with_solution(step: Step) -> Step:
    """Refuses an exercise that cannot be solved. A stored solution spares pupils the search."""
    if not isinstance(step, ExerciseStep):
        return step
    exercise = step.task()
    assert isinstance(exercise, Exercise)
    return msgspec.structs.replace(step, solution=tuple(exercise._proven_solution()))
