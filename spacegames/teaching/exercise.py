"""Exercises that are answered on the board, and judged by the game's own rules."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, Final, NamedTuple

from spacegames.core.bots import bot
from spacegames.core.control import LET_CHANCE
from spacegames.core.errors import IllegalAction, OptionError, check_choice, quoted
from spacegames.core.i18n import _
from spacegames.core.registry import offered
from spacegames.core.seeds import pick_outcome
from spacegames.core.state import CHANCE, Action, State
from spacegames.teaching.goals import Goal, goals_of
from spacegames.teaching.task import Task, Verdict, as_tuple

#: The solver gives up after trying this many actions.
SEARCH_LIMIT: Final = 20_000
#: Saving an exercise tries harder, so as to settle a turn of a comet and two steps.
PROOF_LIMIT: Final = 120_000


class Undecided(OptionError):
    """The search has found no solution, and could not rule one out either."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "It is undecided whether this can be solved: there are too many ways to try. "
                "Supply a solution."
            )
        )


class Progress(NamedTuple):
    """Where an attempt stands, and what is left of the script."""

    state: State
    script: tuple[Action, ...]


@dataclass(frozen=True, repr=False, eq=False)
class Exercise(Task):
    """Reach a state for which `goal` is true, in any way that the rules allow.

    `goal` is a function, or the name of one of the game's goals. Only a name can be saved.
    An attempt fails once the turn has passed on, or `mistake` returns a sentence.
    """

    position: Any
    goal: str | Callable[[Any], object]
    text: str
    #: What chance and the other seats do, in order. Other draws are the same in every attempt.
    script: Sequence[Action] = field(default=(), kw_only=True)
    #: The name of a bot that plays the other seats once the script is used up.
    partner: str | None = field(default=None, kw_only=True)
    mistake: Callable[[Any], Verdict | str | None] | None = field(default=None, kw_only=True)
    #: One way to the goal, for hints. Short ones are found without it.
    solution: Sequence[Action] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._keep_as_tuples("script", "solution")
        if self.partner is not None:
            bot(self.game, self.partner, seed=0)
        self._check_goal()

    def _check_goal(self) -> None:
        goals = goals_of(self.game)
        if not (callable(self.goal) or (isinstance(self.goal, str) and self.goal in goals)):
            message = _("A goal is a function that takes a state, or one of these names: {names}.")
            raise OptionError(message.format(names=", ".join(goals)))
        if named := self._named:
            if not named.suits(self.position):
                message = _("This goal does not suit the position: {goal}")
                raise OptionError(message.format(goal=_(named.title)))
            self._noting(rules=tuple(self.rules or named.rules))
            self._noting(partner=self.partner or named.partner)
        if self._by_goal(self.position):
            raise OptionError(_("The goal is reached before the exercise has begun."))

    def check(self, actions: Sequence[Action]) -> Verdict:
        """The verdict on a learner who takes these actions. "?" rolls or draws."""
        verdict = self._verdict_on(self._start, as_tuple(actions))
        return self._wrong(_("The goal is not reached yet.")) if verdict is None else verdict

    def solve(self) -> list[Action] | None:
        """`solution` if it works, or else a shortest one; None if none is found."""
        return self._way_from(self._start)

    # What follows serves the rest of the package, and is not part of the public API.

    @cached_property
    def _named(self) -> Goal | None:
        return goals_of(self.game).get(self.goal) if isinstance(self.goal, str) else None

    @property
    def _start(self) -> Progress:
        return Progress(self.position, tuple(self.script))

    def _judge(self, progress: Progress) -> Verdict | None:
        """None while the attempt goes on."""
        state = progress.state
        named = self._by_goal(state)
        if named:
            return self._right()
        mistake = self.mistake(state) if self.mistake else None
        if isinstance(mistake, Verdict | str) and mistake != "":
            return self._explained(mistake)
        if named is not None:
            return named if named.rule else self._wrong(named.text)
        if state.is_over or not (self._awaits_learner(progress) or self._goes_on(progress)):
            return self._wrong(self._turn_is_over())
        return None

    def _by_goal(self, state: State) -> Verdict | None:
        if self._named:
            return self._named.judge(self.position, state, self.learner)
        return Verdict(True) if callable(self.goal) and self.goal(state) else None

    def _turn_is_over(self) -> str:
        return _("Your turn is over, and the goal is not reached.")

    def _judge_refusal(self, refusal: IllegalAction) -> Verdict:
        return Verdict(False, refusal.explanation, refusal.rule)

    def _awaits_learner(self, progress: Progress) -> bool:
        state = progress.state
        if state.to_move != CHANCE:
            return state.to_move == self.learner
        # A roll by hand begins a new turn, which only a script or a partner leads up to.
        is_planned = state is self.position or bool(self.partner or _scripted(progress))
        return state.chance_seat == self.learner and is_planned

    def _goes_on(self, progress: Progress) -> bool:
        state = progress.state
        is_mere_draw = state.to_move == CHANCE and state.chance_seat is None
        return is_mere_draw or bool(self.partner or _scripted(progress))

    def _unprompted(self, progress: Progress, ask_partner: Callable[[], Action]) -> Action:
        """What chance or another seat does next."""
        if action := _scripted(progress):
            return action
        if progress.state.to_move == CHANCE:
            turns = self.game.turns_played(progress.state)
            return pick_outcome(progress.state.chance_outcomes(), 0, turns)
        return ask_partner()

    def _after(self, progress: Progress, action: Action) -> Progress:
        state, script = progress
        is_scripted = state.to_move != self.learner and script[:1] == (action,)
        return Progress(state.apply(action), script[is_scripted:])

    def _settled(self, progress: Progress) -> tuple[Progress, Verdict | None]:
        """Play on until the learner is asked, or the verdict is in."""
        while (verdict := self._judge(progress)) is None and not self._awaits_learner(progress):
            progress = self._after(progress, self._next_alone(progress))
        return progress, verdict

    def _next_alone(self, progress: Progress) -> Action:
        def ask_partner() -> Action:
            assert self.partner is not None
            state = progress.state
            return bot(self.game, self.partner, seed=0).choose(state.view(state.to_move))

        return self._unprompted(progress, ask_partner)

    def _taken(self, progress: Progress, action: Action) -> tuple[Progress, Verdict | None]:
        if action == LET_CHANCE and progress.state.to_move == CHANCE:
            action = self._next_alone(progress)
        return self._settled(self._after(progress, action))

    def _verdict_on(self, progress: Progress, actions: Sequence[Action]) -> Verdict | None:
        progress, verdict = self._settled(progress)
        for action in actions:
            if verdict is not None:
                break
            try:
                progress, verdict = self._taken(progress, action)
            except IllegalAction as refusal:
                return self._judge_refusal(refusal)
        return verdict

    def _way_from(self, progress: Progress) -> list[Action] | None:
        try:
            return self._known_way(progress) or self._search(progress, SEARCH_LIMIT)
        except Undecided:
            return None

    def _known_way(self, progress: Progress) -> list[Action] | None:
        suggested = self._named.ways(self.position, self.learner) if self._named else ()
        ways = chain([self.solution], suggested)
        endings = (way[start:] for way in ways for start in reversed(range(len(way))))
        return next((list(way) for way in endings if self._verdict_on(progress, way)), None)

    def _proven_solution(self, limit: int | None = None) -> Sequence[Action]:
        """The given solution or a new one. Otherwise an error says what is wrong."""
        if self.solution:
            self._check_solution()
            return self.solution
        way = self._known_way(self._start) or self._search(self._start, limit or PROOF_LIMIT)
        if way is None:
            raise OptionError(_("It cannot be solved: no way leads to the goal."))
        if not way:
            raise OptionError(_("The goal is reached before the exercise has begun."))
        return way

    def _check_solution(self, *, with_partner: bool = True) -> None:
        if self.partner and not with_partner:
            return
        progress, verdict = self._settled(self._start)
        for number, action in enumerate(self.solution, start=1):
            try:
                progress, later = self._taken(progress, action)
            except IllegalAction as refusal:
                if number == len(self.solution) and self._judge_refusal(refusal):
                    return
                message = _("Action {number} of its solution, {action}, is illegal. {reason}")
                raise OptionError(
                    message.format(number=number, action=quoted(action), reason=refusal)
                ) from None
            verdict = later if verdict is None else verdict
        if not verdict:
            message = _("Its solution does not reach the goal. {reason}")
            raise OptionError(message.format(reason=getattr(verdict, "text", "")).strip())

    def _search(self, progress: Progress, limit: int) -> list[Action] | None:
        """None if every way has been tried."""
        if self.partner:
            raise Undecided  # A partner thinks about every attempt, which is too slow.
        progress, verdict = self._settled(progress)
        if verdict is not None:
            return [] if verdict else None
        waiting: deque[tuple[Progress, list[Action]]] = deque([(progress, [])])
        seen, tried = {progress}, 0
        while waiting:
            if tried >= limit:
                raise Undecided
            progress, way = waiting.popleft()
            state = progress.state
            for action in (LET_CHANCE,) if state.to_move == CHANCE else state.legal_actions():
                tried += 1
                following, verdict = self._taken(progress, action)
                if verdict:
                    return [*way, action]
                if verdict is None and following not in seen:
                    seen.add(following)
                    waiting.append((following, [*way, action]))
        return None


@dataclass(frozen=True, repr=False, eq=False)
class Forbidden(Exercise):
    """Try something that the rule with the id `goal` refuses. `solution` ends in such a try."""

    goal: Any

    def _check_goal(self) -> None:
        check_choice("goal", self.goal, self.game.rules)

    def _turn_is_over(self) -> str:
        return _("That was allowed. This time, try what the rules forbid.")

    def _judge_refusal(self, refusal: IllegalAction) -> Verdict:
        if refusal.rule == self.goal:
            return Verdict(True, self.success or refusal.explanation, refusal.rule)
        text = _("That is forbidden too, but by another rule. {reason}")
        return Verdict(False, text.format(reason=refusal.explanation), refusal.rule)

    def _wrong(self, text: str = "") -> Verdict:
        return Verdict(False, text, self.goal)

    def _search(self, progress: Progress, limit: int) -> list[Action] | None:
        """Only tries that are refused at once are looked for."""
        tries = offered(self.game, "EVERY_TRY", lambda state: ())
        for action in tries(progress.state):
            if self._verdict_on(progress, [action]):
                return [action]
        raise Undecided


def _scripted(progress: Progress) -> Action | None:
    state, script = progress
    try:
        return script[0] if script and state.apply(script[0]) else None
    except IllegalAction:
        return None
