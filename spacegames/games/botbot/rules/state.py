"""Where a companion game stands. It knows Botbot and the orders, and nothing of the farm."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from spacegames.core.registry import offered
from spacegames.core.state import CHANCE, Action, State
from spacegames.games.botbot.rules import legality
from spacegames.games.botbot.rules.challenges import challenges_met
from spacegames.games.botbot.rules.scoring import Forecast


class CompanionState(legality.Position, State, frozen=True):
    @property
    def to_move(self) -> int | None:
        return {"draw": CHANCE, "over": None}.get(self.phase, 0)

    @property
    def chance_seat(self) -> int | None:
        return 0 if self.phase == "draw" else None

    @property
    def scores(self) -> tuple[int, ...]:
        """The score that you entered; until then, the points of your barrels and ships."""
        if self.your_score is not None:
            return (self.your_score,)
        return (self.botbot.player_points("barrel") + self.botbot.player_points("ship"),)

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.is_over and self.botbot.loses_to(self.scores[0]) else ()

    @property
    def challenges(self) -> tuple[str, ...]:
        """The ids of the challenges that this game met."""
        if not self.is_over:
            return ()
        on_the_farm = (*self.game.handicaps, *self.ticked)
        return challenges_met(self.botbot, self.scores[0], self.character, on_the_farm)

    @property
    def turns_left(self) -> int | None:
        """Botbot's, in this era. None while the table does not show it."""
        if self.phase in ("orders", "income", "score", "challenges", "over"):
            return 0
        return int(self.phase == "draw") if self.last_round else None

    def forecast(self) -> Forecast:
        """Botbot's final score as seen from here."""
        forecast: Callable[..., Forecast] = offered("botbot", "FORECAST")
        return forecast(self.botbot, self.turns_left, self.game.table, turns_taken=self.turn)

    def legal_actions(self) -> Sequence[Action]:
        return legality.legal_actions(self)

    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        return self.botbot.draw_outcomes() if self.phase == "draw" else ()

    def apply(self, action: Action) -> CompanionState:
        return cast("CompanionState", legality.apply(self, action))

    def __repr__(self) -> str:
        botbot = self.botbot
        return (
            f"<Position: era {botbot.era}, turn {self.turn}, {self.phase}, Botbot {botbot.score}>"
        )
