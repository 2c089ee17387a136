"""The 18 challenges of BOT-24. Their ids are stored with finished games, and never change."""

from collections.abc import Collection
from typing import Final

from spacegames.core.errors import check_choice
from spacegames.core.i18n import N_, _
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.orders import BARREL, PIECES_EACH, SHIP

CHARACTERS: Final = (1, 2, 3, 4, 5, 6, 7, 8)

_LABELS = {
    "fewer-tiles": N_("Play with only 2 progress and 2 game-end tiles"),
    "no-gears": N_("Take no gears from rows and single cards"),
    "row-bonuses": N_("Earn 3 row bonus markers"),
    "more-barrels": N_("Place more barrels than Botbot"),
    "as-many-ships": N_("Place at least as many ships as Botbot"),
    "all-ships": N_("Place all 6 ships"),
    "all-barrels": N_("Place all 6 barrels"),
    "all-crates": N_("Place all 6 crates"),
    "no-barter": N_("Place no figure from the barter market"),
    "bot-tracks": N_("Score all 15 points of the bot tracks"),
}

CHALLENGES: Final = (*(f"character-{number}" for number in CHARACTERS), *_LABELS)
#: Those that happen on the farm, where Botbot's side of the table cannot show them.
FARM_CHALLENGES: Final = (
    "fewer-tiles",
    "no-gears",
    "row-bonuses",
    "all-crates",
    "no-barter",
    "bot-tracks",
)


def challenge_label(challenge: str) -> str:
    if challenge in _LABELS:
        return _(_LABELS[challenge])
    return _("Win with character {number}").format(number=challenge.removeprefix("character-"))


def challenges_met(
    botbot: Botbot, score: int, character: int | None, on_the_farm: Collection[str] = ()
) -> tuple[str, ...]:
    """The ids met in a finished game. `on_the_farm` names the `FARM_CHALLENGES` that hold."""
    if botbot.house_rule or not botbot.loses_to(score):
        return ()
    barrels, ships = botbot.player_count(BARREL), botbot.player_count(SHIP)
    shown = {
        f"character-{character}": True,
        "more-barrels": barrels > botbot.barrels,
        "as-many-ships": ships >= botbot.ships,
        "all-ships": ships == PIECES_EACH,
        "all-barrels": barrels == PIECES_EACH,
    }
    return tuple(name for name in CHALLENGES if shown.get(name, name in on_the_farm))


def check_challenge_options(character: int | None, fewer_tiles: bool, no_gears: bool) -> None:
    """The options of `load` that decide which challenges a game can meet."""
    if character is not None:
        check_choice(_("character"), character, CHARACTERS)
    check_choice("fewer_tiles", fewer_tiles, (False, True))
    check_choice("no_gears", no_gears, (False, True))
