"""What every kind of exercise has in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from spacegames.core.errors import OptionError, check_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.positions import Start, start_of
from spacegames.core.state import CHANCE, State


@dataclass(frozen=True)
class Verdict:
    """How an answer was judged, and the id of the rule that explains it."""

    is_right: bool
    text: str = ""
    rule: str | None = None

    def __bool__(self) -> bool:
        return self.is_right


class _Posed:
    """Not yet fields, so that each kind of exercise can order its plain arguments."""

    position: Any
    #: What the learner is asked to do.
    text: str


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Task(_Posed):
    """The keywords that every kind of exercise takes."""

    #: Set by the package, since teaching knows no widgets.
    _display_hook: ClassVar[Callable[["Task"], None]]

    title: str = ""
    #: A few sentences to read first.
    intro: str = ""
    hint: str = ""
    #: Said after a right answer.
    success: str = ""
    #: The ids of the rules that it teaches. The first explains a wrong answer by default.
    rules: Sequence[str] = ()
    #: The learner's seat; by default whoever is to move.
    seat: int | None = None
    #: What a course keeps progress under; by default it makes one up.
    name: str = ""
    #: Which shipped step or drill this is. A changed copy is neither.
    _source: tuple[Any, ...] | None = field(default=None, init=False)
    _start_data: Start | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        if isinstance(match := self.position, Match):
            start = match.start and match.start.then(*match.history)
            self._noting(position=match.state, _start_data=start_of(match.state) or start)
        if not isinstance(self.position, State):
            raise OptionError(_("An exercise starts from a state, such as game.position(…)."))
        if not isinstance(self.text, str):
            raise OptionError(_("An exercise needs a text that says what to do."))
        self._keep_as_tuples("rules")
        for rule in self.rules:
            check_choice("rules", rule, self.game.rules)
        if self.seat is not None:
            check_choice(_("seat"), self.seat, range(self.game.seats))

    @property
    def game(self) -> Game:
        game: Game = self.position.game
        return game

    @property
    def learner(self) -> int:
        if self.seat is not None:
            return self.seat
        mover = self.position.to_move
        return (self.position.chance_seat if mover == CHANCE else mover) or 0

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.text}>"

    def _ipython_display_(self) -> None:
        type(self)._display_hook(self)

    def _keep_as_tuples(self, *names: str) -> None:
        self._noting(**{name: as_tuple(getattr(self, name)) for name in names})

    def _noting(self, **values: object) -> Self:
        """For whoever has just made it; afterwards it stays as it is."""
        for name, value in values.items():
            object.__setattr__(self, name, value)
        return self

    def _described(self) -> Start | None:
        return self._start_data or start_of(self.position)

    def _right(self) -> Verdict:
        return Verdict(True, self.success)

    def _wrong(self, text: str = "") -> Verdict:
        return Verdict(False, text, next(iter(self.rules), None))

    def _explained(self, mistake: Verdict | str) -> Verdict:
        return mistake if isinstance(mistake, Verdict) else self._wrong(mistake)


def as_tuple(given: Any) -> tuple[Any, ...]:
    """A lone string stands for a list of one."""
    return (given,) if isinstance(given, str) else tuple(given)


def wrong(text: str, rule: str) -> Verdict:
    return Verdict(False, text, rule)
