"""Libraries that the browser fetches when they are first imported, wherever that happens.

The import simply waits, so no page has to declare what it needs and no turn is run twice.
"""

import json
import sys
from collections.abc import Callable
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _

_INSTALLED = Path(__file__).parents[2]


class Packs:
    """`fetch(name)` returns a pack's bytes, or none if it cannot be had."""

    def __init__(self, fetch: Callable[[str], bytes]) -> None:
        index = json.loads((_INSTALLED / "packs.json").read_bytes())
        self._pack_of = {module: pack for pack, modules in index.items() for module in modules}
        self._fetch, self._missing = fetch, set(index)
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if (pack := self._pack_of.get(name)) is None:
            return None
        if pack in self._missing:
            try:
                ZipFile(BytesIO(self._fetch(pack))).extractall(_INSTALLED)
            except BadZipFile:
                raise SpacegamesError(
                    _("A part of the games could not be fetched. Check your connection.")
                ) from None
            self._missing.remove(pack)
            invalidate_caches()
        # Its package may have come from another pack.
        return PathFinder.find_spec(name, [str(_INSTALLED.joinpath(*name.split(".")[:-1]))])
