"""A picture for each rule that has something to show, played out by the rules themselves."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from spacegames.core.i18n import current_language
from spacegames.core.registry import game_class, games_with, offered
from spacegames.teaching.reference.staging import Picture


class Aid(NamedTuple):
    """A game's "AID": how its rules are laid out. The texts are still to be translated."""

    #: The type size with which the German page still fits A4 and Letter.
    points: float = 8
    #: The rules that are shown with their pictures.
    pictured: tuple[str, ...] = ()
    #: Rules that concern only the screen, or that stand on another game's page.
    left_out: tuple[str, ...] = ()
    #: Printed at the foot, after the game's note on stand-ins.
    footnote: str = ""
    #: What is ours in the pictures, if the game's note on stand-ins does not say it.
    pictures_note: str = ""
    #: A rule whose picture is fit for a tile.
    showcase: str = ""


def aid_of(name: str) -> Aid:
    found: Aid = offered(name, "AID", Aid())
    return found


def picture_of(rule_id: str) -> Picture | None:
    """From the "PICTURES" of any game that has this rule."""
    for name in games_with("PICTURES"):
        if rule_id in game_class(name).rules and rule_id in offered(name, "PICTURES"):
            return _drawn(offered(name, "PICTURES")[rule_id], current_language())
    return None


@lru_cache(maxsize=64)
def _drawn(draw: Callable[[], Picture], _language: str) -> Picture:
    return draw()
