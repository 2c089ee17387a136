"""What a kernel does before its visitor comes."""

import importlib
import os
import tempfile
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from unittest.mock import patch

from ipywidgets import Widget

from spacegames.app.rehearsal import rehearse_page
from spacegames.core.i18n import LANGUAGES
from spacegames.core.registry import without_plugins
from spacegames.drawing.extent import segments
from spacegames.drawing.text import text_width
from spacegames.store.database import default_store
from spacegames.widgets.host import PageWidget

#: Of a phone, and of a laptop.
_WIDTHS = (380, 900)


class _Standstill:
    """A scheduler that starts no thread."""

    lock: AbstractContextManager[object] = nullcontext()

    def now(self) -> float:
        return 0

    def call_later(self, seconds: float, callback: Callable[[], object]) -> None:
        pass

    def start_job(self, work: Callable[[], object]) -> None:
        pass


class _Rehearsal(PageWidget):
    scheduler = _Standstill()

    def watch(self, topic: object, callback: object) -> None:
        return None


def warm_up() -> None:
    """What every page needs."""
    importlib.import_module("spacegames.widgets.notebook")
    segments("M0 0")
    for bold in (False, True):
        text_width("a", 1, bold)
    Widget.close_all()  # ipycanvas makes one on import


def rehearse(routes: Iterable[str]) -> None:
    """Open every page once, so that forks share its code, words and art.

    It leaves no widget, thread or connection behind, and never sees the real data folder.
    """
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, SPACEGAMES_HOME=folder),
        without_plugins(),
    ):
        for route in routes:
            for language, width in zip(LANGUAGES, _WIDTHS, strict=False):
                widget = _Rehearsal()
                rehearse_page(widget.session, route, language, width)
                widget.close()
        default_store().close()
    Widget.close_all()
