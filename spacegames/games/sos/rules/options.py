"""The choices made at `load`, and what follows from them. Every position carries this."""

from collections import Counter
from typing import Any

from spacegames.core.content import ContentSource, read_content
from spacegames.core.errors import check_choice
from spacegames.core.game import Game
from spacegames.games.sos.rules.content import BOARDS, DICE, Board, Die, check_playable
from spacegames.games.sos.rules.masks import masks_of


class SosOptions(Game):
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
