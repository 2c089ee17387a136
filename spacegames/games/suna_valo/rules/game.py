"""The practice edition as a game: its options, its content and its result row."""

from collections import deque
from functools import cached_property
from typing import Any

import msgspec

from spacegames.core.i18n import pgettext
from spacegames.core.positions import Start
from spacegames.core.registry import Part
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import BARREL, COLUMNS, CRATE, SHIP
from spacegames.games.suna_valo.rules.draft import Draft
from spacegames.games.suna_valo.rules.moves import notation_of
from spacegames.games.suna_valo.rules.options import CONTENT as CONTENT  # released under this path
from spacegames.games.suna_valo.rules.options import SunaValoOptions
from spacegames.games.suna_valo.rules.positions import arrange
from spacegames.games.suna_valo.rules.rulebook import RULES
from spacegames.games.suna_valo.rules.scoring import measure
from spacegames.games.suna_valo.rules.state import SunaValoState, settled

#: The named bots, and the skills that play like them.
SKILLS = {"random": 0.0, "greedy": 0.25, "strong": 1.0}


class SunaValo(SunaValoOptions):
    """Suna Valo's practice edition: Botbot follows its printed rules; the farm and cards are ours.

    Without a `character`, chance deals one. `edition` is a content file of your own.
    """

    name = "suna-valo"
    rules = RULES
    _notation_of = staticmethod(notation_of)
    presenter, bots = Part(), Part()
    bot_names = tuple(SKILLS)
    has_skill_setting = True
    bot_skills = tuple(SKILLS.values())

    def initial_state(self) -> SunaValoState:
        return settled(self._bare_draft())

    def _bare_draft(self) -> Draft:
        deal = () if self.character else (tasks.DEAL_CHARACTER,)
        return Draft(
            self,
            self._botbot,
            self.kit.goods,
            self.kit.powers,
            columns=tuple((head,) for head in self.kit.heads),
            pending=(*tasks.LAY_TILES, *deal, tasks.MOVE_IN, tasks.START_ERA),
            festival_pile=self.notation.festivals,
            character=self.character,
        )

    def position(self, **setting: Any) -> SunaValoState:
        """A position in mid-game, for lessons and tests. `arrange.Setting` lists the keywords."""
        state = arrange(self._bare_draft(), setting)
        self._prepared.append((state, Start(msgspec.to_builtins(setting))))
        return state

    @cached_property
    def _prepared(self) -> deque[tuple[SunaValoState, Start]]:
        """A farm does not show which keywords made it, so the latest ones are remembered."""
        return deque(maxlen=1000)

    def describe(self, state: SunaValoState) -> Start | None:
        return next((start for known, start in self._prepared if known == state), None)

    def turns_played(self, state: SunaValoState) -> int:
        return state.turns_played

    def outcome(self, state: SunaValoState) -> dict[str, Any]:
        score = state.score
        return {
            **state.botbot.result_columns(score.total, finished=state.is_over),
            "botbot_very_hard_bonus": state.botbot.scoring("very-hard").bonus,
            "character": state.character or 0,
            "challenges": " ".join(state.challenges),
            **{f"{piece}s": state.placed(piece) for piece in (BARREL, SHIP, CRATE)},
            **{f"points_{item}": points for item, points in score._asdict().items()},
            **{f"cards_{column}": measure(state, column) for column in COLUMNS},
        }

    def seat_name(self, seat: int) -> str:
        return pgettext("seat", "You")
