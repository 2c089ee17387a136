"""What a kernel does before its visitor comes."""

import importlib
import os
import tempfile
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from unittest.mock import patch

from ipywidgets import Widget

from spacegames.app.nodes import Message
from spacegames.app.routes import address_of
from spacegames.core.i18n import LANGUAGES
from spacegames.core.registry import without_plugins
from spacegames.drawing.extent import segments
from spacegames.drawing.text import text_width
from spacegames.store.database import default_store
from spacegames.widgets.host import PageWidget

#: What the script of a board reports on a phone, and on a laptop.
_SIZES = [
    {"type": "size", "width": width, "room": width, "ratio": 2, "still": False, "fresh": True}
    for width in (380, 900)
]
_TAPS = 3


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
            for language, size in zip(LANGUAGES, _SIZES, strict=False):
                _open(route, language, size)
        default_store().close()
    Widget.close_all()


def _open(route: str, language: str, size: Message) -> None:
    widget = _Rehearsal()
    session = widget.session
    hello = {"type": "hello", "secret": "", "language": language, "address": address_of(route)}
    session.receive({})
    session.receive({"node": session.bridge.id, "message": hello})
    for node in list(session.root.walk()):
        if node.script == "surface":
            session.receive({"node": node.id, "message": size})
            for _ in range(_TAPS):
                offered = [
                    hit[0] for hit in node.properties.get("hits", ()) if "quiet" not in hit[-1]
                ]
                press = {"type": "press", "key": next(iter(offered), "")}
                session.receive({"node": node.id, "message": press})
    widget.close()
