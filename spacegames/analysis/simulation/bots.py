"""Users' own bots in a simulation: each game gets a fresh copy, with dice of its own.

What a bot remembers therefore never depends on which games its process played before.
"""

import inspect
import io
import pickle
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

import numpy as np

from spacegames.analysis.simulation.packing import Packer
from spacegames.core.bots import Bot
from spacegames.core.errors import OptionError, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.seeds import derive_seed

# The functions of `random` and `numpy.random` are methods of these hidden generators.
_SHARED = random.random.__self__  # type: ignore[attr-defined]
_SHARED_BY_NUMPY = np.random.rand.__self__  # type: ignore[attr-defined]
_DRAWS = [name for name, item in vars(random).items() if getattr(item, "__self__", 0) is _SHARED]
_SEEDED: dict[type, Any] = {
    random.Random: random.Random,
    np.random.Generator: np.random.default_rng,
    np.random.RandomState: lambda seed: np.random.RandomState(seed % 2**32),
}
_shared_generators_in_use = threading.RLock()


class OwnBot:
    """A bot or a bot class as it is now, with the notebook variables that it uses.

    The pickle only travels between processes of one run. It is never stored.
    """

    def __init__(self, bot: Any) -> None:
        self.games: list[Game] = []
        file = io.BytesIO()
        try:
            _Freezer(file, self.games).dump(bot)
        except Exception as problem:  # a user's own __reduce__ may raise anything
            message = _(
                "The bot {name} cannot be copied for each game: {reason}. "
                "Give its class instead, and open files and the like in __init__."
            )
            raise OptionError(
                message.format(name=quoted(name_of(bot)), reason=problem)
            ) from problem
        self._frozen = file.getvalue()
        #: Tells two settings of one class apart when a folder is resumed.
        self.parameters = _parameters(bot)

    def fresh(self, seed: int) -> Bot:
        bot = _Thawer(io.BytesIO(self._frozen), self.games, seed).load()
        return _built(bot, seed) if isinstance(bot, type) else bot  # type: ignore[no-any-return]


def _built(kind: type, seed: int) -> Any:
    if "seed" in inspect.signature(kind).parameters:
        return kind(seed=seed)
    bot = kind()
    attributes = getattr(bot, "__dict__", {})
    for name, value in attributes.items():
        if type(value) in _SEEDED:
            attributes[name] = _SEEDED[type(value)](derive_seed(seed, name))
    return bot


def name_of(bot: Any) -> str:
    name = getattr(bot, "name", None)
    if isinstance(name, str) and name.strip():
        return name
    return bot.__name__ if isinstance(bot, type) else type(bot).__name__


def described(bot: Any) -> str:
    """Its repr; for a class without one, its name with the arguments that it has kept."""
    if isinstance(bot, type):
        return name_of(bot)
    if any("__repr__" in vars(kind) for kind in type(bot).__mro__[:-1]):
        return repr(bot)
    kept = _parameters(bot)
    given = [kept[name] for name in inspect.signature(type(bot)).parameters if name in kept]
    return f"{name_of(bot)}({', '.join(given or kept.values())})" if kept else name_of(bot)


def _parameters(bot: Any) -> dict[str, str]:
    return {
        key: repr(value)
        for key, value in getattr(bot, "__dict__", {}).items()
        if isinstance(value, str | int | float) and not key.startswith("_")
    }


class _Freezer(Packer):
    """Leaves out games, which are costly to rebuild, and generators, which get new seeds."""

    def __init__(self, file: io.BytesIO, games: list[Game]) -> None:
        super().__init__(file)
        self._games = games
        self._generators: list[Any] = []

    def persistent_id(self, item: Any) -> tuple[str, int] | None:
        if item is random:
            return "module", _place_of(_SHARED, self._generators)
        if item is _SHARED_BY_NUMPY:
            return "numpy", 0
        if type(item) in _SEEDED:
            return type(item).__name__, _place_of(item, self._generators)
        return ("game", _place_of(item, self._games)) if isinstance(item, Game) else None


def _place_of(item: Any, known: list[Any]) -> int:
    if item not in known:
        known.append(item)
    return known.index(item)


class _Thawer(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, games: list[Game], seed: int) -> None:
        super().__init__(file)
        self._games = games
        self._seed = seed
        self._generators: dict[int, Any] = {}

    def persistent_load(self, key: tuple[str, int]) -> Any:
        kind, place = key
        if kind == "game":
            return self._games[place]
        if kind == "numpy":
            return _SHARED_BY_NUMPY
        if kind == "module":
            return _private_module(self.persistent_load(("Random", place)))
        if place not in self._generators:
            make = next(make for known, make in _SEEDED.items() if known.__name__ == kind)
            self._generators[place] = make(derive_seed(self._seed, "generator", place))
        return self._generators[place]

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        if module.startswith("cloudpickle") and name.startswith("_make_skeleton_"):
            # Given its tracking id, cloudpickle would overwrite the class in the user's notebook.
            return lambda *parts: found(*parts[:-2], None, parts[-1])
        return found


def _private_module(generator: random.Random) -> ModuleType:
    """`random` for a notebook's bot alone: Dask's threads draw from the real one at any time."""
    module = ModuleType("random")
    vars(module).update(vars(random), **{name: getattr(generator, name) for name in _DRAWS})
    return module


@contextmanager
def shared_generators_seeded(seed: int) -> Iterator[None]:
    """Seed `random` and `numpy.random` inside the block, and put their states back after it."""
    with _shared_generators_in_use:
        before = random.getstate(), np.random.get_state()
        random.seed(derive_seed(seed, "random"))
        np.random.seed(derive_seed(seed, "numpy") % 2**32)
        try:
            yield
        finally:
            random.setstate(before[0])
            np.random.set_state(before[1])
