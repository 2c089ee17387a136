"""One try at an exercise, in the form that a live board plays."""

from collections.abc import Callable, Hashable, Sequence

from spacegames.core.bots import bot
from spacegames.core.control import LET_CHANCE, MatchControl
from spacegames.core.errors import IllegalAction, SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, Match
from spacegames.core.state import CHANCE, Action, State
from spacegames.teaching.exercise import Exercise
from spacegames.teaching.question import Question
from spacegames.teaching.task import Task, Verdict


class Attempt(MatchControl):
    """`verdict` ends it. `feedback` is the last word, which may be on a try that was refused."""

    def __init__(self, task: Task) -> None:
        seats = [HUMAN if seat == task.learner else "random" for seat in range(task.game.seats)]
        super().__init__(Match(task.position, seats, seed=0))
        self.verdict: Verdict | None = None
        self.feedback: Verdict | None = None

    @property
    def is_touched(self) -> bool:
        return bool(self.match.moves) or self.verdict is not None


class BoardAttempt(Attempt):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise)
        self.exercise, self._progress = exercise, exercise._start
        #: The learner's taps that were taken, and the latest one if it was refused.
        self.taps: list[list[Action]] = []
        self.refused: list[Action] = []
        for seat in range(exercise.game.seats):
            if exercise.partner and seat != exercise.learner:
                self.seat_bot(seat, bot(exercise.game, exercise.partner, seed=0))

    @property
    def awaited_seat(self) -> int | None:
        is_asked = self.verdict is None and self.exercise._awaits_learner(self._progress)
        return self.exercise.learner if is_asked else None

    @property
    def can_advance(self) -> bool:
        if self.verdict is not None or self.awaited_seat is not None:
            return False
        return self.exercise._goes_on(self._progress) and not self.match.state.is_over

    @property
    def asks_bot(self) -> bool:
        return self.can_advance and not self.exercise._unprompted(self._progress, lambda: "")

    def play(self, actions: Sequence[Action]) -> None:
        self._check_turn()
        before = self._progress
        try:
            with self._changing():
                for action in actions:
                    is_roll = action == LET_CHANCE and self.match.state.to_move == CHANCE
                    self._take(self._unprompted() if is_roll else action)
        except IllegalAction as refusal:
            self._progress, self.refused = before, list(actions)
            self.feedback = self.exercise._judge_refusal(refusal)
            self.verdict = self.feedback or None
            raise
        self.taps, self.refused = [*self.taps, list(actions)], []
        self._judge()

    def advance(self, while_: Callable[[State], bool] = lambda state: False) -> None:
        while self.can_advance:
            self._take(self._unprompted())
            self._judge()
            if not while_(self.match.state):
                break

    def way_on(self) -> list[Action] | None:
        """Actions that solve the exercise from here."""
        return self.exercise._way_from(self._progress)

    def _unprompted(self) -> Action:
        return self.exercise._unprompted(self._progress, self.match.automatic_action)

    def _take(self, action: Action) -> None:
        self._progress = self.exercise._after(self._progress, action)
        self.match.push(action)

    def _judge(self) -> None:
        self.feedback = self.verdict = self.exercise._judge(self._progress)


class QuestionAttempt(Attempt):
    """The board stands still until the right answer, and then plays the script."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question
        self.tried: list[Hashable] = []

    @property
    def awaited_seat(self) -> None:
        return None

    @property
    def can_advance(self) -> bool:
        return self.verdict is not None and len(self.match.moves) < len(self.question.script)

    @property
    def asks_bot(self) -> bool:
        return False

    def choose(self, choice: Hashable) -> None:
        if self.verdict is None:
            self.feedback = self.question.check(choice)
            self.verdict = self.feedback or None
            self.tried.append(choice)

    def play(self, actions: Sequence[Action]) -> None:
        raise SpacegamesError(_("Choose one of the answers."))

    def advance(self, while_: Callable[[State], bool] = lambda state: False) -> None:
        while self.can_advance:
            self.match.push(self.question.script[len(self.match.moves)])
            if not while_(self.match.state):
                break


def attempt_at(task: Task) -> Attempt:
    if isinstance(task, Question):
        return QuestionAttempt(task)
    assert isinstance(task, Exercise)
    return BoardAttempt(task)
