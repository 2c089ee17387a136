"""Exercises that are answered by choosing."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from spacegames.core.errors import OptionError, check_choice
from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.drawing.scene import Scene
from spacegames.teaching.task import Task, Verdict, as_tuple


@dataclass(frozen=True, repr=False, eq=False)
class Question(Task):
    """Pick `answer` from `choices`: labels, or a dict from any values to their labels.

    With a dict, the rules themselves can supply the answer.
    """

    position: Any
    text: str
    choices: Sequence[Hashable] | Mapping[Any, str]
    answer: Hashable
    #: Why a choice is wrong.
    mistake: Callable[[Any], Verdict | str | None] | None = field(default=None, kw_only=True)
    #: Played on the board after the right answer.
    script: Sequence[Action] = field(default=(), kw_only=True)
    #: Shown in place of the board: before the right answer, and if given, after it.
    pictures: Sequence[Scene] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._keep_as_tuples("script")
        if len(self.labels) < 2:
            raise OptionError(_("A question needs at least two choices."))
        check_choice("answer", self.answer, self.labels)
        state = self.position
        for action in self.script:
            state = state.apply(action)

    @property
    def labels(self) -> dict[Any, str]:
        if isinstance(self.choices, Mapping):
            return dict(self.choices)
        return {choice: str(choice) for choice in as_tuple(self.choices)}

    def check(self, choice: Hashable) -> Verdict:
        check_choice("choice", choice, self.labels)
        if choice == self.answer:
            return self._right()
        mistake = self.mistake(choice) if self.mistake else None
        return self._explained("" if mistake is None else mistake)
