"""`load("botbot")`: the companion for the physical game."""

from typing import Any

from spacegames.core.content import ContentSource
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import Part
from spacegames.core.rules import Rulebook
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.challenges import FARM_CHALLENGES, check_challenge_options
from spacegames.games.botbot.rules.content import table_model
from spacegames.games.botbot.rules.positions import arrange
from spacegames.games.botbot.rules.rulebook import BOTBOT_RULES, COMPANION_RULES, SOLO_RULES
from spacegames.games.botbot.rules.state import CompanionState


class Companion(Game):
    """`table` is a table model: its order cards are offered for entry, and it feeds the forecast.

    `difficulty` and `character` can still be changed on the set-up screen.
    """

    name = "botbot"
    rules = Rulebook(*BOTBOT_RULES, *COMPANION_RULES, *SOLO_RULES)
    bot_names = ()
    presenter = Part()

    def __init__(
        self,
        *,
        difficulty: str = "normal",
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
            "difficulty": self._botbot.difficulty,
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

    def initial_state(self) -> CompanionState:
        return CompanionState(self, self._botbot, character=self.character)

    def position(self, **setting: Any) -> CompanionState:
        """The moment before Botbot draws. `arrange.Setting` lists the keywords."""
        return arrange(self.initial_state(), setting)

    def turns_played(self, state: CompanionState) -> int:
        return state.turns

    def outcome(self, state: CompanionState) -> dict[str, Any]:
        return {
            **state.botbot.result_columns(state.scores[0], finished=state.is_over),
            "character": state.character,
            "challenges": " ".join(state.challenges),
        }

    def seat_name(self, seat: int) -> str:
        return _("You")
