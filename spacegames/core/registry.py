"""Knows the games, ours and others', and imports only the part of one that is asked for.

A folder under `games/` lists its parts in `__init__.pyi`. A plug-in is a `Game` subclass, whose
attributes are its parts: `presenter` for "PRESENTER", `course` for "COURSE", and so on.
"""

from __future__ import annotations

import importlib
import inspect
import pkgutil
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from spacegames.core.content import without_files
from spacegames.core.errors import OptionError, check_choice, plain_value, quoted
from spacegames.core.i18n import _

if TYPE_CHECKING:
    from spacegames.core.game import Game

GameClass = TypeVar("GameClass", bound="type[Game]")

ENTRY_POINTS = "spacegames.games"
_NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")


class _Plugins(NamedTuple):
    working: dict[str, type[Game]]
    #: Why each of the others could not be loaded.
    broken: dict[str, str]


_plugins = _Plugins({}, {})


@cache
def shipped_names() -> tuple[str, ...]:
    folders = pkgutil.iter_modules([str(Path(__file__).parents[1] / "games")])
    return tuple(folder.name.replace("_", "-") for folder in folders if folder.ispkg)


def game_names() -> tuple[str, ...]:
    _load_plugins()
    return (*shipped_names(), *_plugins.working)


def broken_plugins() -> list[str]:
    """A sentence for each installed game that cannot be used."""
    _load_plugins()
    return list(_plugins.broken.values())


def register(game: GameClass) -> GameClass:
    """Add a `Game` subclass under its `name`. Registering it again, as a cell does, replaces it."""
    from spacegames.core.game import Game

    if not (isinstance(game, type) and issubclass(game, Game)):
        raise OptionError(_("{value} is no subclass of Game.").format(value=quoted(game)))
    lacking = [name for name in ("name", "rules") if not hasattr(game, name)]
    if lacking := lacking + sorted(game.__abstractmethods__):
        message = _("The game {game} lacks: {names}.")
        raise OptionError(message.format(game=game.__name__, names=", ".join(lacking)))
    if not _NAME.fullmatch(str(game.name)) or game.name in shipped_names():
        message = _("{name} is taken, or is not made of small letters, digits and hyphens.")
        raise OptionError(message.format(name=quoted(game.name)))
    _plugins.working[game.name] = game
    _plugins.broken.pop(game.name, None)
    return game


_has_looked = False


@contextmanager
def without_plugins() -> Iterator[None]:
    """For a process that others are forked from, which would all share a plug-in's state."""
    global _has_looked
    _has_looked = True
    try:
        yield
    finally:
        _has_looked = not entry_points(group=ENTRY_POINTS)


def _load_plugins() -> None:
    global _has_looked
    if _has_looked:
        return
    _has_looked = True
    for entry in entry_points(group=ENTRY_POINTS):
        if entry.name in _plugins.working:
            continue
        try:
            game = entry.load()
            game().initial_state()
            register(game)
        except (Exception, SystemExit) as problem:  # noqa: BLE001
            message = _("The added game {name} cannot be used: {reason}")
            reason = f"{type(problem).__name__}: {problem}"
            _plugins.broken[entry.name] = message.format(name=quoted(entry.name), reason=reason)
            warnings.warn(_plugins.broken[entry.name], stacklevel=2)


def _source(game: str | Game | type[Game]) -> ModuleType | type[Game]:
    name = game if isinstance(game, str) else getattr(game, "name", game)
    if name in shipped_names():
        return importlib.import_module(f"spacegames.games.{str(name).replace('-', '_')}")
    if hasattr(game, "initial_state") and not isinstance(game, str):
        return game if isinstance(game, type) else type(game)
    names = game_names()
    if isinstance(name, str) and name in _plugins.broken and name not in names:
        raise OptionError(_plugins.broken[name])
    check_choice(_("game"), name, names)
    return _plugins.working[str(name)]


def offered(game: str | Game | type[Game], part: str, default: Any = None) -> Any:
    """A part of a game, such as its "COURSE", imported only now."""
    source = _source(game)
    if isinstance(source, ModuleType):
        return getattr(source, part) if part in dir(source) else default
    return source if part == "GAME" else getattr(source, part.lower(), default)


class Part:
    """A shipped game's part as an attribute of its class, which a variant of it then inherits."""

    def __set_name__(self, owner: type[Game], name: str) -> None:
        self._owner, self._part = owner, name.upper()

    def __get__(self, game: object, kind: object = None) -> Any:
        return offered(self._owner, self._part)


def games_with(part: str) -> list[str]:
    """The games that offer `part`. Asking imports none of a shipped game's code."""
    return [name for name in game_names() if {part, part.lower()} & set(dir(_source(name)))]


def game_class(name: str | Game | type[Game]) -> type[Game]:
    found: type[Game] = offered(name, "GAME")
    return found


def name_of(game: str | Game) -> str:
    """Whatever takes a game's name takes a loaded game too, which is known from then on."""
    if isinstance(game, str) or not hasattr(game, "initial_state"):
        return game  # type: ignore[return-value]
    if game.name not in shipped_names():
        register(type(game))
    return game.name


def load(name: str | Game | type[Game], /, **options: Any) -> Game:
    """The game called `name`: "sos", "space-puzzle", "suna-valo", "botbot" or an added one."""
    if not isinstance(name, str) and hasattr(name, "initial_state") and not isinstance(name, type):
        if options:
            raise OptionError(_("Options go with a game's name, not with a game that is loaded."))
        return name
    kind = game_class(name)
    accepted = inspect.signature(kind).parameters
    for option in options:
        check_choice(_("option"), option, accepted)
    return kind(**{option: plain_value(value) for option, value in options.items()})


def restore(name: str | type[Game], options: Mapping[str, Any], content: Mapping[str, Any]) -> Game:
    """Rebuild a stored game. What someone else wrote must not make us open a file."""
    with without_files():
        return load(name, **{**options, **content})
