"""The choices made at `load`, and what follows from them. Every position carries this."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from spacegames.core.content import ContentSource, read_content
from spacegames.core.game import Game
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.challenges import check_challenge_options
from spacegames.games.botbot.rules.levels import LevelSource
from spacegames.games.suna_valo.rules.components import Kit, kit_of
from spacegames.games.suna_valo.rules.content import FEWER_TILES, Edition
from spacegames.games.suna_valo.rules.notation import Notation

CONTENT = Path(__file__).parents[1] / "content"


class SunaValoOptions(Game):
    _notation_of: Callable[[Kit, int], Notation]

    def __init__(
        self,
        *,
        difficulty: LevelSource = "normal",
        character: int | None = None,
        fewer_tiles: bool = False,
        no_gears: bool = False,
        open_orders: str = "all",
        final_income: bool = False,
        edition: ContentSource = "practice",
    ) -> None:
        self._botbot = Botbot.new(difficulty, open_orders, final_income)
        check_challenge_options(character, fewer_tiles, no_gears)
        self.character, self.fewer_tiles, self.no_gears = character, fewer_tiles, no_gears
        self.edition = read_content(edition, Edition, CONTENT)
        self.kit = kit_of(self.edition)
        self.tiles_laid_out = FEWER_TILES if fewer_tiles else self.kit.tiles_laid_out
        self.notation = self._notation_of(self.kit, self.tiles_laid_out)

    @property
    def seats(self) -> int:
        return 1

    @property
    def options(self) -> dict[str, Any]:
        return {
            "difficulty": self._botbot.level.option,
            "character": self.character,
            "fewer_tiles": self.fewer_tiles,
            "no_gears": self.no_gears,
            "open_orders": self._botbot.open_orders,
            "final_income": self._botbot.final_income,
        }

    @property
    def content(self) -> dict[str, dict[str, Any]]:
        return {"edition": self.edition.to_data()}
