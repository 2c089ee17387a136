"""The choices made at `load`, and what follows from them. Every position carries this."""

from typing import Any

from spacegames.core.content import ContentSource
from spacegames.core.game import Game
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.challenges import FARM_CHALLENGES, check_challenge_options
from spacegames.games.botbot.rules.content import table_model
from spacegames.games.botbot.rules.levels import LevelSource


class CompanionOptions(Game):
    def __init__(
        self,
        *,
        difficulty: LevelSource = "normal",
        character: int | None = None,
        open_orders: str = "all",
        final_income: bool = False,
        fewer_tiles: bool = False,
        no_gears: bool = False,
        table: ContentSource | None = None,
    ) -> None:
        self._botbot = Botbot.new(difficulty, open_orders, final_income)
        check_challenge_options(character, fewer_tiles, no_gears)
        self.character, self.fewer_tiles, self.no_gears = character, fewer_tiles, no_gears
        self.table = table_model(table)

    @property
    def seats(self) -> int:
        return 1

    @property
    def options(self) -> dict[str, Any]:
        return {
            "difficulty": self._botbot.level.option,
            "character": self.character,
            "open_orders": self._botbot.open_orders,
            "final_income": self._botbot.final_income,
            "fewer_tiles": self.fewer_tiles,
            "no_gears": self.no_gears,
        }

    @property
    def content(self) -> dict[str, dict[str, Any]]:
        return {"table": self.table.to_data()}

    @property
    def handicaps(self) -> tuple[str, ...]:
        """The challenges that the options settle."""
        return ("fewer-tiles",) * self.fewer_tiles + ("no-gears",) * self.no_gears

    @property
    def challenges_to_ask(self) -> tuple[str, ...]:
        return tuple(name for name in FARM_CHALLENGES if name not in self.handicaps)
