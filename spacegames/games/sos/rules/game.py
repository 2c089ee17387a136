"""The game under one choice of players, board and die."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from spacegames.core.content import ContentSource, read_content
from spacegames.core.errors import check_choice
from spacegames.core.game import Game
from spacegames.core.registry import Part
from spacegames.core.state import CHANCE
from spacegames.games.sos.rules import positions
from spacegames.games.sos.rules.components import CARDS
from spacegames.games.sos.rules.content import BOARDS, DICE, Board, Die, check_playable
from spacegames.games.sos.rules.masks import masks_of
from spacegames.games.sos.rules.rulebook import RULES
from spacegames.games.sos.rules.state import SosState


class Sos(Game):
    name = "sos"
    rules = RULES
    bot_names = ("random", "greedy", "strong")
    has_skill_setting = True
    # Two random players need about 240 turns, and some of their games close to 1,000.
    turn_limit = 2000
    presenter, bots = Part(), Part()

    def __init__(
        self,
        *,
        players: int = 2,
        board: ContentSource = "standard",
        die: ContentSource = "standard",
    ) -> None:
        check_choice("players", players, (2, 3, 4))
        self._players = players
        self.board = read_content(board, Board, BOARDS)
        self.die = read_content(die, Die, DICE)
        check_playable(self.board, self.die)
        self.masks = masks_of(self.board)
        self.rolls = tuple(
            (f"roll {face}", count / len(self.die.faces))
            for face, count in Counter(self.die.faces).items()
        )
        self.roll_actions = frozenset(action for action, _probability in self.rolls)

    @property
    def seats(self) -> int:
        return self._players

    @property
    def options(self) -> dict[str, Any]:
        return {"players": self._players}

    @property
    def content(self) -> dict[str, dict[str, Any]]:
        return {"board": self.board.to_data(), "die": self.die.to_data()}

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
    ) -> SosState:
        """Any position: `position({"A": "b2", "C": "c3"}, cards="AC BD", roll="comet2")`.

        `aliens` maps letters to fields, or lists the fields of A to G. A list may be one string
        of words. Pieces that are not named go on free edge fields, and comets on the red lines.
        Without a `roll`, `seat` is about to roll. A mission that is due is fulfilled at once.
        """
        start = self.initial_state()
        state = positions.with_pieces(start, {} if aliens is None else aliens, hole, comets)
        state = positions.with_players(state, cards, scores, seat)
        return positions.with_roll(state, roll, steps_left, obstacle_moved).settled()

    def position_call(self, state: SosState) -> str:
        return positions.position_call(state)

    def turns_played(self, state: SosState) -> int:
        return state.turns
