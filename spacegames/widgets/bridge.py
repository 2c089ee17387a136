"""A page's line to the browser around it. It also carries the look of every page."""

import re
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import traitlets
from markupsafe import Markup

from spacegames.core.i18n import LANGUAGES, _, current_language
from spacegames.drawing import palette
from spacegames.drawing.text import FONT_FAMILY, font_faces
from spacegames.store.database import LOCAL
from spacegames.widgets import clock
from spacegames.widgets.browser import Message, Scripted, asset


class Visitor(NamedTuple):
    #: Derived from a secret that the browser keeps; `LOCAL` in a notebook.
    id: str = LOCAL
    language: str = "en"
    #: The page's address without its query; empty in a notebook.
    address: str = ""
    query: Mapping[str, str] = {}


def stylesheet() -> str:
    colours = "".join(
        f"--sg-{name.lower()}:{value};"
        for name, value in vars(palette).items()
        if name.isupper() and isinstance(value, str)
    )
    return f"{font_faces()}:root{{{colours}--sg-font:{FONT_FAMILY}}}{asset('theme.css')}"


class Bridge(Scripted):
    """The address comes from the browser, since a kernel may start before its visitor comes."""

    _esm = asset("bridge.js")
    _css = stylesheet()
    lost_text = traitlets.Unicode().tag(sync=True)

    def __init__(self, on_visit: Callable[[Visitor], object]) -> None:
        super().__init__(self._receive)
        self._on_visit = on_visit
        clock.listeners.add(self)

    def _receive(self, message: Message, _buffers: list[bytes]) -> None:
        if message["type"] == "ping":
            self.send({"type": "pong"})
        elif message["type"] == "hello":
            self._on_visit(_visitor_from(message))

    def notify(self, text: str, kind: str) -> None:
        self.send({"type": "toast", "text": text, "kind": kind})

    def show_dialog(self, html: Markup) -> None:
        close = Markup('<form method="dialog"><button class="sg-button">{}</button></form>')
        body = Markup('<div class="sg-card">{}{}</div>').format(html, close.format(_("Close")))
        self.send({"type": "dialog", "html": body})

    def download(self, filename: str, data: bytes) -> None:
        self.send({"type": "download", "filename": filename}, [data])

    def set_query(self, query: Mapping[str, str], *, push: bool = False) -> None:
        self.send({"type": "query", "query": dict(query), "push": push})

    def go(self, address: str) -> None:
        self.send({"type": "go", "address": address})

    def scroll_to_top(self) -> None:
        self.send({"type": "scroll"})

    def set_title(self, title: str) -> None:
        self.lost_text = _("The connection is lost, but your game is saved. Tap to carry on.")
        self.send({"type": "title", "title": title, "language": current_language()})

    def switch_language(self, code: str) -> None:
        self.send({"type": "language", "code": code})


def _visitor_from(hello: Message) -> Visitor:
    address = urlsplit(str(hello["address"]))
    language = str(hello["language"])
    return Visitor(
        id=sha256(str(hello["secret"]).encode()).hexdigest()[:32],
        language=language if language in LANGUAGES else "en",
        address=re.split(r"[?#]", address.geturl())[0],
        query=dict(parse_qsl(address.query)),
    )
