"""Import paths that a release showed its users, and where each now leads. None is ever removed."""

import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_HOMES = {
    "games.sos.evaluation": "games.sos.bots.evaluation",
    "games.sos.search": "games.sos.bots.search",
    "games.space_puzzle.partners": "games.space_puzzle.bots.partners",
    "games.suna_valo.game": "games.suna_valo.rules.game",
    "interop.openspiel": "games.sos.analysis.openspiel",
    "widgets.botbot": "widgets.released",
    "widgets.botbot.difficulty_page": "widgets.released",
    "widgets.front_page": "widgets.released",
    "widgets.game_page": "widgets.released",
    "widgets.learn": "widgets.released",
    "widgets.space_puzzle": "widgets.released",
    "widgets.stats": "widgets.released",
    "widgets.suna_valo": "widgets.released",
}


class _Aliases(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _dot, rest = name.partition(".")
        return ModuleSpec(name, self) if package == "spacegames" and rest in _HOMES else None

    def exec_module(self, module: ModuleType) -> None:
        home = _HOMES[module.__name__.partition(".")[2]]
        sys.modules[module.__name__] = importlib.import_module(f"spacegames.{home}")


def install() -> None:
    sys.meta_path.append(_Aliases())
