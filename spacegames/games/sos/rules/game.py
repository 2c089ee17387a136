"""The game under one choice of players, board and die."""

from collections.abc import Mapping, Sequence

from spacegames.core.positions import Start
from spacegames.core.registry import Part
from spacegames.core.state import CHANCE
from spacegames.games.sos.rules import positions
from spacegames.games.sos.rules.components import CARDS
from spacegames.games.sos.rules.options import SosOptions
from spacegames.games.sos.rules.rulebook import RULES
from spacegames.games.sos.rules.state import SosState


class Sos(SosOptions):
    name = "sos"
    rules = RULES
    bot_names = ("random", "greedy", "strong")
    has_skill_setting = True
    # Two random players need about 240 turns, and some of their games close to 1,000.
    turn_limit = 2000
    presenter, bots = Part(), Part()

    def initial_state(self) -> SosState:
        return SosState(
            game=self,
            to_move=CHANCE,
            seat=0,
            aliens=(),
            hole=None,
            comets=self.masks.red,
            cards=(None,) * self.seats,
            scores=(0,) * self.seats,
            pile=tuple(CARDS),
            turns=0,
            face=None,
            steps=0,
            obstacle=None,
            enterable=self.masks.all_ways,
            crossable=self.masks.crossable(self.masks.red),
        )

    def position(
        self,
        aliens: Mapping[str, str] | Sequence[str] | None = None,
        *,
        hole: str | None = None,
        comets: Sequence[str] | None = None,
        cards: Sequence[str] | None = None,
        scores: Sequence[int] | None = None,
        seat: int = 0,
        roll: str | None = None,
        steps_left: int | None = None,
        obstacle_moved: bool = False,
        pile: Sequence[str] | None = None,
        turns: int | None = None,
    ) -> SosState:
        """Any position: `position({"A": "b2", "C": "c3"}, cards="AC BD", roll="comet2")`.

        `aliens` maps letters or names to fields, or lists the fields of A to G. A list may be one
        string of words. What is left out is filled in: pieces go on free edge fields, comets on
        the red lines, and the `pile` holds all other cards.
        Without a `roll`, `seat` is about to roll. A mission that is due is fulfilled at once.
        """
        start = self.initial_state()
        state = positions.with_pieces(start, {} if aliens is None else aliens, hole, comets)
        state = positions.with_players(state, cards, scores, seat, pile)
        state = positions.with_roll(state, roll, steps_left, obstacle_moved)
        state = positions.with_turns(state, turns)
        return state if None in state.cards else state.settled()

    def describe(self, state: SosState) -> Start | None:
        return positions.describe(state)

    def turns_played(self, state: SosState) -> int:
        return state.turns
