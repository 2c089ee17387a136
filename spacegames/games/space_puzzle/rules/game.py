"""AI Space Puzzle under one choice of scenario and options."""

from collections.abc import Mapping, Sequence
from typing import Any

from spacegames.core.i18n import _
from spacegames.core.positions import Start
from spacegames.core.registry import Part
from spacegames.games.space_puzzle.rules.components import (
    AI,
    PARTNERS,
)
from spacegames.games.space_puzzle.rules.options import PuzzleOptions
from spacegames.games.space_puzzle.rules.positions import describe, prepare, with_ship
from spacegames.games.space_puzzle.rules.rulebook import RULES
from spacegames.games.space_puzzle.rules.state import PuzzleState


class SpacePuzzle(PuzzleOptions):
    """`scenario` is a number from 1 to 40, an id, or an owner's TOML file or data.

    `ship` keeps a ship instead of shuffling: `state.ship`, or 16 cards such as "antenna+battery".
    The remaining options override the scenario's.
    """

    name = "space-puzzle"
    rules = RULES
    bot_names = ("random", *PARTNERS)
    has_secrets = True
    silent_seats = (AI,)
    presenter, bots = Part(), Part()

    def initial_state(self) -> PuzzleState:
        return PuzzleState(game=self, ship=self.kept_ship)

    def position(
        self,
        solution: Mapping[str, str] | None = None,
        *,
        special: Sequence[str] | None = None,
        figures: Mapping[str, str] | None = None,
        dice: Mapping[str, int] | None = None,
        markers: Mapping[str, str] | None = None,
        message: Sequence[str] | None = None,
        round: int = 1,  # noqa: A002
        seed: int = 0,
        ship: Sequence[str] | None = None,
    ) -> PuzzleState:
        """A prepared position. `seed` deals the `ship`, and whatever else is not given.

        `solution={"round": "red c2", …}` takes a die value too: "red c2 5". `special` lists the
        relays, then the leaks. `figures={"red": "a1"}`, `markers={"red": "round sure"}`.
        With `message=["red 1.5 2.5", "antenna 2.5 2.5 90"]` the astronauts are to move.
        """
        start = with_ship(self.initial_state(), ship)
        return prepare(start, solution, special, figures, dice, markers, message, round, seed)

    def describe(self, state: PuzzleState) -> Start | None:
        return describe(state)

    def turns_played(self, state: PuzzleState) -> int:
        return len(state.rounds if state.is_over else state.past)

    def outcome(self, state: PuzzleState) -> dict[str, Any]:
        return {
            "won": bool(state.winners),
            "scenario": self.number,
            "scenario_id": self.scenario.id if self.number else None,
            "hard": self.hard,
            "mistakes": len(state.mistakes) if state.is_over else None,
            "tiles_sent": sum(map(len, state.messages)),
        }

    def seat_name(self, seat: int) -> str:
        return _("The AI") if seat == AI else _("The astronauts")

    def __repr__(self) -> str:
        scenario = self.number or self.scenario.title
        return super().__repr__().replace(", ", f", scenario={scenario!r}, ", 1)
