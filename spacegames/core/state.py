"""Positions, and what each seat may see of them."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, Generic, Self, TypeAlias, TypeVar

import msgspec

from spacegames.core.errors import IllegalAction, check_choice, plain_value, quoted
from spacegames.core.i18n import _
from spacegames.core.registry import offered
from spacegames.core.rules import GAME_OVER, NOT_AN_ACTION

if TYPE_CHECKING:
    from spacegames.core.game import Game

CHANCE: Final = -1
MAX_ACTION_LENGTH: Final = 400

# An action is its notation: it prints, compares, hashes and is stored as that text.
Action: TypeAlias = str


class _Position:
    """What a state and a view both answer.

    These bases have no metaclass and no slots of their own, so that a game can mix them
    into a frozen `msgspec.Struct` and get equality, hashing and fast copies for free.
    """

    __slots__ = ()

    @property
    @abstractmethod
    def game(self) -> Game: ...

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """A seat from 0, `CHANCE`, or None when the game is over."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]: ...

    @abstractmethod
    def legal_actions(self) -> Sequence[Action]: ...

    @property
    def is_over(self) -> bool:
        return self.to_move is None


class State(_Position):
    """An immutable position, secrets included."""

    __slots__ = ()

    @abstractmethod
    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        """Each outcome with its probability; empty unless chance is to move."""

    @abstractmethod
    def apply(self, action: Action) -> Self:
        """The state after `action`. Raises `IllegalAction`, which names the broken rule."""

    def view(self, seat: int | None) -> View:
        """What `seat` may see; None is a spectator. Games with secrets override this."""
        return OpenView(self, self._checked_seat(seat))

    def _checked_seat(self, seat: int | None) -> int | None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.game.seats):
            seat = plain_value(seat)
            check_choice(_("seat"), seat, range(self.game.seats))
        return seat

    @property
    def chance_seat(self) -> int | None:
        """The seat that rolls or draws by hand, if a board should wait for that tap."""
        return None

    def seen_as(self, action: Action, seat: int | None) -> Action | None:
        """`action` as `seat` witnesses it from this state, or None if it is a secret."""
        return action

    def is_binding(self, action: Action) -> bool:
        """Whether a board refuses to undo past `action`, because that would be peeking."""
        return False

    def _repr_svg_(self) -> str | None:
        return self.view(None)._repr_svg_()

    def _repr_png_(self) -> bytes | None:
        return self.view(None)._repr_png_()


class View(_Position):
    """All that one seat knows. Bots, scenes and logs get this, never the state."""

    __slots__ = ()

    @property
    @abstractmethod
    def seat(self) -> int | None: ...

    def _repr_svg_(self) -> str | None:
        return self.game.picture(self) or None

    def _repr_png_(self) -> bytes | None:
        """For notebooks that are not trusted, in which Jupyter hides SVG."""
        presenter = offered(self.game, "PRESENTER")
        return presenter.png(self) if presenter else None


StateT = TypeVar("StateT", bound=State)


class OpenView(msgspec.Struct, View, Generic[StateT], frozen=True):
    """The view of a game without secrets. Decks are drawn from lazily, so they hide no order."""

    position: StateT
    seat: int | None

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def to_move(self) -> int | None:
        return self.position.to_move

    @property
    def scores(self) -> tuple[int, ...]:
        return self.position.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.position.winners

    def legal_actions(self) -> Sequence[Action]:
        return self.position.legal_actions() if self.seat == self.to_move else ()


def tidy(action: Any) -> Action:
    """Typed text with single spaces; refuses what is too long to be an action."""
    text = str(action)
    if len(text) > MAX_ACTION_LENGTH:
        raise not_an_action(text)
    return " ".join(text.split())


def not_an_action(text: object, example: Action | None = None) -> IllegalAction:
    explanation = _("{text} is not an action of this game.").format(text=quoted(text))
    if example:
        explanation += " " + _("An action looks like {example}.").format(example=quoted(example))
    return IllegalAction(NOT_AN_ACTION, explanation)


def game_over() -> IllegalAction:
    return IllegalAction(GAME_OVER, _("The game is over."))
