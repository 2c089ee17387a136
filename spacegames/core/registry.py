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


def game_class(name: str) -> type[Game]:
    check_choice(_("game"), name, game_names())
    found: type[Game] = importlib.import_module(f"spacegames.games.{name.replace('-', '_')}").GAME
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
