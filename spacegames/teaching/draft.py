"""An exercise in the making, as plain data, so that it can be kept at every change."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from spacegames.core.errors import ContentError, OptionError, SpacegamesError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.positions import Start, start_of
from spacegames.core.registry import offered
from spacegames.core.state import CHANCE, Action, State
from spacegames.teaching.courses.steps import (
    Choice,
    ExerciseStep,
    ForbiddenStep,
    GameData,
    OwnStep,
    QuestionStep,
    step_of,
)
from spacegames.teaching.editing import Editor, Setup
from spacegames.teaching.goals import goals_of
from spacegames.teaching.task import Task

#: In place of a goal: a question whose answers the teacher writes.
OWN_QUESTION: Final = "question"
WORDS: Final = ("text", "title", "intro", "hint", "success")


class Draft(msgspec.Struct, frozen=True):
    game: GameData
    start: Start
    #: None if the pieces cannot be moved.
    setup: Setup | None
    #: A named goal, the id of a rule to run into, one of the editor's `asks`, or `OWN_QUESTION`.
    goal: str = ""
    #: By the names in `WORDS`.
    words: dict[str, str] = {}
    answer: str = ""
    #: Each wrong answer, and why it is wrong.
    wrong: tuple[tuple[str, str], ...] = ()
    script: tuple[Action, ...] = ()
    solution: tuple[Action, ...] = ()
    #: What a step from a file says beyond what the editor shows.
    extras: dict[str, Any] = {}
    #: The names of the course and of the step that it replaces there.
    course: str = ""
    name: str = ""

    @classmethod
    def new(cls, game: Game) -> "Draft":
        editor: Editor = offered(game, "EDITOR")
        return cls(GameData.of(game), Start(), None).with_setup(game, editor.example(game))

    @classmethod
    def at(cls, state: State, start: Start | None = None) -> "Draft":
        start = start or start_of(state)
        if start is None or state.is_over:
            raise OptionError(_("No exercise can begin here. Choose an earlier position."))
        editor = offered(state.game, "EDITOR")
        return cls(GameData.of(state.game), start, editor and editor.setup_of(state))._suited()

    @classmethod
    def of_match(cls, match: Match, move: int) -> "Draft":
        """At the first decision from `move` on: a roll that is due is the one that was made."""
        states = [*(made.before for made in match.moves), match.state]
        goals = goals_of(match.game).values()
        deciding = (
            index
            for index, state in enumerate(states[move : move + 100], start=move)
            if state.to_move not in (CHANCE, None) and any(goal.suits(state) for goal in goals)
        )
        move = next(deciding, move)
        played = match.start and match.start.then(*match.history[:move])
        return cls.at(states[move], start_of(states[move]) or played)

    @classmethod
    def of_task(cls, task: Task) -> "Draft":
        """Of one that holds code, or is one of ours, only the position is taken."""
        with suppress(ContentError):
            if isinstance(step := step_of(task), OwnStep):
                return cls.of_step(step, "")
        return cls.at(task.position, task._described())

    @classmethod
    def of_step(cls, step: OwnStep, course: str) -> "Draft":
        draft = replace(
            cls.at(step.task().position, step.start),
            words={word: getattr(step, word) for word in WORDS},
            script=step.script,
            extras={"rules": step.rules, "seat": step.seat},
            course=course,
            name=step.name,
        )
        if isinstance(step, ExerciseStep):
            extras = draft.extras | {"partner": step.partner}
            return replace(draft, goal=step.goal, solution=step.solution, extras=extras)
        assert isinstance(step, QuestionStep)
        for name in draft.goals():
            asked = replace(draft, goal=name)
            if name in draft._asks and getattr(asked.step(), "choices", ()) == step.choices:
                return asked
        right = next(choice.label for choice in step.choices if choice.value == step.answer)
        others = tuple((c.label, c.why) for c in step.choices if c.value != step.answer)
        return replace(draft, goal=OWN_QUESTION, answer=right, wrong=others)

    @property
    def editor(self) -> Editor | None:
        return None if self.setup is None else offered(self.game.load(), "EDITOR")

    @property
    def _asks(self) -> Any:
        return self.editor.asks if self.editor else {}

    @property
    def position(self) -> State:
        return self.start.state_in(self.game.load())

    def with_setup(self, game: Game, setup: Setup) -> "Draft":
        """Refuses what is no position. A change that leaves the position alone keeps the rest."""
        editor: Editor = offered(game, "EDITOR")
        made = editor.start(game, setup), tuple(editor.script(setup))
        made[0].state_in(game)
        old = self.setup if game == self.game.load() else None
        if old and made == (editor.start(game, old), tuple(editor.script(old))):
            return replace(self, setup=setup)
        extras = {key: value for key, value in self.extras.items() if key != "seat"}
        changed = replace(self, game=GameData.of(game), setup=setup, solution=(), extras=extras)
        return replace(changed, start=made[0], script=made[1])._suited()

    def with_goal(self, goal: str) -> "Draft":
        if goal == self.goal:
            return self
        draft = replace(self, goal=goal, solution=(), extras={})
        if self.editor is None or self.setup is None or goal == OWN_QUESTION:
            return draft
        setup = self.editor.for_goal(self.setup, goal in self._asks)
        return draft.with_setup(self.game.load(), setup)

    def _suited(self) -> "Draft":
        goals = self.goals()
        return self if self.goal in goals else replace(self, goal=next(iter(goals)), extras={})

    def goals(self) -> dict[str, str]:
        """What can be asked of this position, in words."""
        game, editor, state = self.game.load(), self.editor, self.position
        if editor and self.setup and (setup := editor.for_goal(self.setup, False)) != self.setup:
            state = editor.start(game, setup).state_in(game)
        goals = {name: _(goal.title) for name, goal in goals_of(game).items() if goal.suits(state)}
        if editor:
            goals |= {rule: _(text) for rule, text in editor.forbidden.items()}
            for name, ask in editor.asks.items():
                with suppress(SpacegamesError):
                    ask.make(state)
                    goals[name] = _(ask.title)
        if self.goal in game.rules:
            goals.setdefault(self.goal, _("Try what rule {rule} forbids.").format(rule=self.goal))
        return goals | {OWN_QUESTION: _("A question of my own")}

    def usual_text(self) -> str:
        """What the pupil reads unless the teacher writes something."""
        if self.goal in self._asks:
            return str(self._asks[self.goal].make(self.position).text)
        return "" if self.goal == OWN_QUESTION else self.goals().get(self.goal, "")

    def step(self) -> ExerciseStep | QuestionStep:
        words = {word: text.strip() for word, text in self.words.items() if text.strip()}
        own: dict[str, Any] = {"game": self.game, "start": self.start, "name": self.name}
        if self.goal in self._asks:
            asked = step_of(self._asks[self.goal].make(self.position))
            assert isinstance(asked, QuestionStep)
            return replace(asked, **own, **words)
        own |= {"text": self.usual_text(), "script": self.script, **self.extras, **words}
        own["rules"] = tuple(own.get("rules", ()))
        if self.goal == OWN_QUESTION:
            return QuestionStep(choices=self._choices(own["text"]), answer=self.answer, **own)
        kind = ExerciseStep
        if self.goal in self.game.load().rules:
            kind, own["rules"] = ForbiddenStep, own["rules"] or (self.goal,)
        return kind(goal=self.goal, solution=self.solution, **own)

    def _choices(self, text: str) -> tuple[Choice, ...]:
        """Sorted, so that their order gives nothing away."""
        answers: Sequence[tuple[str, str]] = [(self.answer, ""), *(w for w in self.wrong if w[0])]
        if not (text and self.answer and len(answers) > 1):
            raise OptionError(_("Write the question, its answer and at least one wrong answer."))
        if len(dict(answers)) < len(answers):
            raise OptionError(_("Two of the answers are the same."))
        in_order = sorted(answers, key=lambda a: (a[0].isdigit() * len(a[0]), a[0].casefold()))
        return tuple(Choice(label, label, why) for label, why in in_order)
