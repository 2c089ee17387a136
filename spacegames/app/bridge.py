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

    def __init__(
        self, on_visit: Callable[[Visitor], object], on_resync: Callable[[], object]
    ) -> None:
        super().__init__(self._receive)
        self._on_visit, self._on_resync = on_visit, on_resync
        #: What a browser that has missed messages must be told again, by type.
        self._standing: dict[str, Message] = {}
        self._inputs_heard = 0
        #: Of a notebook's several views, the one that was used last.
        self._view: str | None = None
        clock.listeners.add(self)

    def _receive(self, message: Message, _buffers: list[bytes]) -> None:
        match message["type"]:
            case "hello":
                self._view = None
                self._on_visit(_visitor_from(message))
            case "use":
                self._view = str(message["view"])
            case "ping":
                self._inputs_heard += "inputs" in message
                self.send({"type": "pong", "number": message.get("number")})
            case "resync":
                self._resync(message)

    def _resync(self, request: Message) -> None:
        self._on_resync()
        for message in self._standing.values():
            self.send(message)
        inputs_made = int(request.get("inputs", 0))
        if inputs_made > self._inputs_heard:
            self.notify(_("Your last tap may not have arrived. Please look again."), "problem")
        self._inputs_heard = inputs_made
        self.send({"type": "synced", "number": request.get("number")})

    def _answer(self, message: Message, *buffers: bytes) -> None:
        """Send to the view that asked, so that one click has one effect."""
        self.send({**message, "view": self._view}, list(buffers))

    def notify(self, text: str, kind: str) -> None:
        self.send({"type": "toast", "text": text, "kind": kind})

    def show_dialog(self, html: Markup) -> None:
        close = Markup('<form method="dialog"><button class="sg-button">{}</button></form>')
        body = Markup('<div class="sg-card">{}{}</div>').format(html, close.format(_("Close")))
        self._answer({"type": "dialog", "html": body})

    def download(self, filename: str, data: bytes) -> None:
        self._answer({"type": "download", "filename": filename}, data)

    def set_query(self, query: Mapping[str, str], *, push: bool = False) -> None:
        self._standing["query"] = {"type": "query", "query": dict(query)}
        self.send({**self._standing["query"], "push": push})

    def go(self, address: str) -> None:
        self.send({"type": "go", "address": address})

    def scroll_to_top(self) -> None:
        self._answer({"type": "scroll"})

    def set_title(self, title: str) -> None:
        self.lost_text = _("The connection is lost, but your game is saved. Tap to carry on.")
        self._standing["title"] = {"type": "title", "title": title, "language": current_language()}
        self.send(self._standing["title"])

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
