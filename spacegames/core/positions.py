"""Positions as plain data, for records and courses. The rules rebuild them, and so check them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import msgspec

from spacegames.core.errors import OptionError, SpacegamesError
from spacegames.core.i18n import _

if TYPE_CHECKING:
    from spacegames.core.game import Game
    from spacegames.core.state import State

MAX_START_ACTIONS = 5000


class Start(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`game.position(**position)`, or else the game's beginning, and then `actions`."""

    position: dict[str, Any] | None = None
    actions: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_START_ACTIONS)] = ()

    def then(self, *actions: str) -> Start:
        return Start(self.position, (*self.actions, *actions))

    def state_in(self, game: Game) -> State:
        state = game.initial_state() if self.position is None else self._prepared(game)
        for action in self.actions:
            state = state.apply(action)
        return state

    def _prepared(self, game: Game) -> State:
        try:
            state: State = game.position(**(self.position or {}))  # type: ignore[attr-defined]
        except SpacegamesError:
            raise
        except (TypeError, ValueError, LookupError, AttributeError) as problem:
            message = _("This is no position of this game: {reason}.")
            raise OptionError(message.format(reason=problem)) from None
        return state


def start_of(state: State) -> Start | None:
    """The data that rebuilds `state`, if its game can tell."""
    return Start() if state == state.game.initial_state() else state.game.describe(state)
