"""What was meant and what was done in one round of a finished game."""

from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from spacegames.core.i18n import _, current_language
from spacegames.drawing.presenter import UiState
from spacegames.games.space_puzzle.board import narration
from spacegames.games.space_puzzle.rules.components import AI, CREW
from spacegames.games.space_puzzle.rules.state import PuzzleView

#: With the index of a round, it asks the page to hear what the player meant there.
MEANT_COMMAND = "meant:"


class Account(NamedTuple):
    heading: str
    text: str


def accounts(view: PuzzleView, ui: UiState, index: int, habits: Any) -> tuple[Account, Account]:
    """`habits` are those with which the computer partner played."""
    meant, understood = _readings(view, index, msgspec.json.encode(habits), current_language())
    heading = _("What the AI meant") if AI in ui.bots else _("What the AI seems to have meant")
    deeds = narration.deeds(view.rounds[index])
    if CREW in ui.bots:
        deeds = _("“{text}”").format(text=understood) + "\n" + deeds
    return Account(heading, meant), Account(_("What the astronauts did"), deeds)


def can_be_told(view: PuzzleView, ui: UiState, index: int) -> bool:
    """Whether a person laid this round's tiles for the computer crew."""
    return CREW in ui.bots and AI not in ui.bots and bool(view.rounds[index].message)


@lru_cache(maxsize=32)
def _readings(view: PuzzleView, index: int, habits: bytes, language: str) -> tuple[str, str]:
    """Reading a game anew takes a moment, and a board is drawn many times."""
    known = msgspec.json.decode(habits)
    from spacegames.games.space_puzzle.bots import partners

    return partners.explain(view, index, known), partners.understood(view, index, known)
