"""What a game brings to the position editor."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeAlias

from spacegames.core.game import Game
from spacegames.core.positions import Start
from spacegames.core.state import Action
from spacegames.drawing.layouts import LayoutName
from spacegames.drawing.scene import Box, Hit, Intent, Scene
from spacegames.teaching.question import Question

#: A position as its editor keeps it: JSON data, which is replaced and never changed in place.
Setup: TypeAlias = dict[str, Any]


class Field(NamedTuple):
    """Something that is chosen from a list, beside the board. `choices` are (label, value)."""

    name: str
    label: str
    choices: Sequence[tuple[str, Any]]
    chosen: Any
    #: Whether it has a row to itself. The others stand in pairs.
    is_wide: bool = False


class Ask(NamedTuple):
    """A question that the rules answer for any position. `title` is still to be translated."""

    title: str
    make: Callable[[Any], Question]


class Editor(ABC):
    """A game's "EDITOR". A first tap picks a piece up, a second says where to; a drag is both."""

    #: By the id of a rule that a pupil can run into, the task; still to be translated.
    forbidden: ClassVar[Mapping[str, str]] = {}
    asks: ClassVar[Mapping[str, Ask]] = {}

    @abstractmethod
    def example(self, game: Any) -> Setup:
        """Something to begin with, which has a solution."""

    @abstractmethod
    def setup_of(self, state: Any) -> Setup | None:
        """As near as the editor comes to `state`."""

    @abstractmethod
    def start(self, game: Any, setup: Setup) -> Start: ...

    def script(self, setup: Setup) -> Sequence[Action]:
        return ()

    def for_goal(self, setup: Setup, is_question: bool) -> Setup:
        """A question may need another moment of the turn than a goal does."""
        return setup

    @abstractmethod
    def scene(self, game: Any, setup: Setup, held: str, layout: LayoutName, note: str) -> Scene:
        """`held` is the key of the piece in hand, if any. `note` is to be shown somewhere."""

    @abstractmethod
    def moved(self, game: Any, setup: Setup, piece: str, target: str) -> Setup:
        """After a `target` hit. Whatever the rules then refuse is taken back."""

    @abstractmethod
    def fields(self, game: Any, setup: Setup) -> list[Field]: ...

    @abstractmethod
    def chosen(self, game: Any, setup: Setup, name: str, value: Any) -> tuple[Game, Setup]:
        """After a choice in one of the `fields`."""


def piece_hit(key: str, label: str, box: Box, *hotkeys: str) -> Hit:
    return Hit(key, label, box, Intent(focus=key), drags=key, hotkeys=hotkeys)


def move(piece: str, target: str, *, keep_held: bool = False) -> Intent:
    return Intent(command=f"{piece} {target}", focus=piece if keep_held else None)


def target_hit(piece: str, target: str, label: str, box: Box) -> Hit:
    return Hit(target, label, box, move(piece, target))
