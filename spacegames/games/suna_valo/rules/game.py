"""The practice edition as a game: its options, its content and its result row."""

from pathlib import Path
from typing import Any

from spacegames.core.content import ContentSource, read_content
from spacegames.core.game import Game
from spacegames.core.i18n import pgettext
from spacegames.core.registry import Part
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.challenges import check_challenge_options
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import BARREL, COLUMNS, CRATE, SHIP
from spacegames.games.suna_valo.rules.components import Kit, kit_of
from spacegames.games.suna_valo.rules.content import FEWER_TILES, Edition
from spacegames.games.suna_valo.rules.draft import Draft
from spacegames.games.suna_valo.rules.notation import Notation, notation_of
from spacegames.games.suna_valo.rules.positions import arrange
from spacegames.games.suna_valo.rules.rulebook import RULES
from spacegames.games.suna_valo.rules.scoring import measure
from spacegames.games.suna_valo.rules.state import SunaValoState, settled

CONTENT = Path(__file__).parents[1] / "content"
#: The named bots, and the skills that play like them.
SKILLS = {"random": 0.0, "greedy": 0.25, "strong": 1.0}


class SunaValo(Game):
    """Suna Valo's practice edition: Botbot follows its printed rules; the farm and cards are ours.

    Without a `character`, chance deals one. `edition` is a content file of your own.
    """

    name = "suna-valo"
    rules = RULES
    presenter, bots = Part(), Part()
    bot_names = tuple(SKILLS)
    has_skill_setting = True
    bot_skills = tuple(SKILLS.values())

    def __init__(
        self,
        *,
        difficulty: str = "normal",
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
        self.kit: Kit = kit_of(self.edition)
        self.tiles_laid_out = FEWER_TILES if fewer_tiles else self.kit.tiles_laid_out
        self.notation: Notation = notation_of(self.kit, self.tiles_laid_out)

    @property
    def seats(self) -> int:
        return 1

    @property
    def options(self) -> dict[str, Any]:
        return {
            "difficulty": self._botbot.difficulty,
            "character": self.character,
            "fewer_tiles": self.fewer_tiles,
            "no_gears": self.no_gears,
            "open_orders": self._botbot.open_orders,
            "final_income": self._botbot.final_income,
        }

    @property
    def content(self) -> dict[str, dict[str, Any]]:
        return {"edition": self.edition.to_data()}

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
        return arrange(self._bare_draft(), setting)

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
