"""The games on offer, as people see them listed."""

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.registry import game_class, game_names, games_with
from spacegames.drawing.presenter import presenter_of


def games_in_order(part: str | None = None) -> list[str]:
    """All games, or those that offer `part`, in the order of the front page."""
    names = games_with(part) if part else game_names()
    return sorted(names, key=lambda name: presenter_of(game_class(name)).order)


def game_title(name: str) -> str:
    return presenter_of(game_class(name)).title() if name in game_names() else name


def missing_note(name: str) -> str:
    message = _("The game “{name}” is not installed here. What was saved of it is kept.")
    return message.format(name=name)


def check_installed(name: str) -> None:
    if name not in game_names():
        raise SpacegamesError(missing_note(name))
