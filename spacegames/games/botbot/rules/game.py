"""`load("botbot")`: the companion for the physical game."""

from typing import Any

from spacegames.core.i18n import _
from spacegames.core.positions import Start
from spacegames.core.registry import Part
from spacegames.core.rules import Rulebook
from spacegames.games.botbot.rules.options import CompanionOptions
from spacegames.games.botbot.rules.positions import arrange, describe
from spacegames.games.botbot.rules.rulebook import BOTBOT_RULES, COMPANION_RULES, SOLO_RULES
from spacegames.games.botbot.rules.state import CompanionState


class Companion(CompanionOptions):
    """`table` is a table model: its order cards are offered for entry, and it feeds the forecast.

    `difficulty` and `character` can still be changed on the set-up screen.
    """

    name = "botbot"
    rules = Rulebook(*BOTBOT_RULES, *COMPANION_RULES, *SOLO_RULES)
    bot_names = ()
    presenter = Part()

    def initial_state(self) -> CompanionState:
        return CompanionState(self, self._botbot, character=self.character)

    def position(self, **setting: Any) -> CompanionState:
        """The moment before Botbot draws. `arrange.Setting` lists the keywords."""
        return arrange(self.initial_state(), setting)

    def describe(self, state: CompanionState) -> Start | None:
        return describe(state)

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
