"""Finds games by their folders, and imports only the one that is asked for."""

from __future__ import annotations

import importlib
import inspect
import pkgutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacegames.core.content import without_files
from spacegames.core.errors import check_choice, plain_value
from spacegames.core.i18n import _

if TYPE_CHECKING:
    from spacegames.core.game import Game


@cache
def game_names() -> tuple[str, ...]:
    folders = pkgutil.iter_modules([str(Path(__file__).parent.parent / "games")])
    return tuple(folder.name.replace("_", "-") for folder in folders if folder.ispkg)


def offered(name: str, part: str, default: Any = None) -> Any:
    """A part of the game `name`, such as its "COURSE", imported only now."""
    check_choice(_("game"), name, game_names())
    folder = importlib.import_module(f"spacegames.games.{name.replace('-', '_')}")
    return getattr(folder, part) if part in dir(folder) else default


def games_with(part: str) -> list[str]:
    """The games that offer `part`. Asking imports none of their code."""
    folders = {name: f"spacegames.games.{name.replace('-', '_')}" for name in game_names()}
    return [name for name in folders if part in dir(importlib.import_module(folders[name]))]


def game_class(name: str) -> type[Game]:
    found: type[Game] = offered(name, "GAME")
    return found


def load(name: str, /, **options: Any) -> Game:
    """The game called `name`: "sos", "space-puzzle", "suna-valo" or "botbot"."""
    kind = game_class(name)
    offered = inspect.signature(kind).parameters
    for option in options:
        check_choice(_("option"), option, offered)
    return kind(**{option: plain_value(value) for option, value in options.items()})


def restore(name: str, options: Mapping[str, Any], content: Mapping[str, Any]) -> Game:
    """Rebuild a stored game. What someone else wrote must not make us open a file."""
    with without_files():
        return load(name, **{**options, **content})
