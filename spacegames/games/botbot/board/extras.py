"""What the companion's own page adds to its board, and the commands that lead back to it."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.orders import Piece, Placement
from spacegames.games.botbot.rules.state import CompanionState

SHEET_COMMAND: Final = "sheet:"
LEVEL_COMMAND: Final = "level:"


class Extras(NamedTuple):
    #: The order cards to offer, by kind and era.
    cards: Mapping[tuple[Piece, int], tuple[tuple[int, ...], ...]]
    advises: bool = False
    #: What each open slot takes from this `botbot`, once that is worked out.
    botbot: Botbot | None = None
    losses: Mapping[Placement, float] = {}

    def losses_in(self, state: CompanionState) -> Mapping[Placement, float]:
        return self.losses if (state.phase, state.botbot) == ("player", self.botbot) else {}

    def seen_in(self, state: CompanionState) -> object:
        """All that this position's picture shows of it."""
        return state.phase == "orders" and self.cards, self.advises, self.losses_in(state)
