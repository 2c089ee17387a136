"""A session's line to the browser around its page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import tzinfo
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple
from zoneinfo import ZoneInfo

from markupsafe import Markup

from spacegames.app.nodes import Message, Node
from spacegames.app.routes import address_of
from spacegames.core.i18n import LANGUAGES, _, current_language
from spacegames.store.database import LOCAL

if TYPE_CHECKING:
    from spacegames.app.session import Session


class Visitor(NamedTuple):
    #: Derived from a secret that the browser keeps; `LOCAL` in a notebook.
    id: str = LOCAL
    #: Empty in a notebook, which follows `set_language`.
    language: str = ""
    #: The address at which they arrived, without its query; empty in a notebook.
    address: str = ""
    #: The browser's time zone; None is this computer's.
    zone: tzinfo | None = None


class Bridge(Node):
    """The address comes from the browser, since a kernel may start before its visitor comes."""

    script = "bridge"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._inputs_heard = 0
        #: Of a notebook's several views, the one that was used last.
        self._view: str | None = None
        self.route = ""
        self.set(address="", pushes=0)

    @property
    def address(self) -> str:
        return str(self.properties["address"])

    def receive(self, message: Message, buffers: Sequence[bytes]) -> None:
        match message["type"]:
            case "hello":
                self._view = None
                self._session.welcome(_visitor_from(message), str(message["address"]))
            case "open":
                self._session.go(str(message["address"]), push=bool(message["push"]))
            case "use":
                self._view = str(message["view"])
            case "ping":
                self._inputs_heard += "inputs" in message
                self.send({"type": "pong", "number": message.get("number")})
            case "resync":
                self._resync(message)

    def toast(self, text: str, kind: str) -> None:
        self._answer({"type": "toast", "text": text, "kind": kind})

    def show_dialog(self, html: Markup) -> None:
        close = Markup('<form method="dialog"><button class="sg-button">{}</button></form>')
        body = Markup('<div class="sg-card">{}{}</div>').format(html, close.format(_("Close")))
        self._answer({"type": "dialog", "html": str(body)})

    def download(self, filename: str, data: bytes) -> None:
        self._answer({"type": "download", "filename": filename}, data)

    def scroll_to_top(self) -> None:
        self._answer({"type": "scroll"})

    def leave_for(self, address: str) -> None:
        self.send({"type": "leave", "address": address})

    def set_address(self, route: str, query: Mapping[str, str], *, push: bool) -> None:
        self.route = route
        self.set(address=address_of(route, **query), pushes=self.properties["pushes"] + push)

    def set_title(self, title: str) -> None:
        lost = _("The connection is lost, but your game is saved. Tap to carry on.")
        self.set(title=title, language=current_language(), lost_text=lost)

    def keep_language(self, code: str) -> None:
        self.send({"type": "language", "code": code})

    def _answer(self, message: Message, *buffers: bytes) -> None:
        """Send to the view that asked, so that one click has one effect."""
        self.send({**message, "view": self._view}, buffers)

    def _resync(self, request: Message) -> None:
        self._session.root.start_over()
        inputs_made = int(request.get("inputs", 0))
        if inputs_made > self._inputs_heard:
            self.toast(_("Your last tap may not have arrived. Please look again."), "problem")
        self._inputs_heard = inputs_made
        self.send({"type": "synced", "number": request.get("number")})


def _visitor_from(hello: Message) -> Visitor:
    language = str(hello["language"])
    return Visitor(
        id=sha256(str(hello["secret"]).encode()).hexdigest()[:32],
        language=language if language in LANGUAGES else "en",
        address=str(hello["address"]).partition("#")[0].partition("?")[0],
        zone=_zone(str(hello.get("zone", ""))),
    )


def _zone(name: str) -> tzinfo | None:
    try:
        return ZoneInfo(name)
    # Python in a browser knows no zones by name, but its own is the visitor's.
    except (KeyError, ValueError, OSError, ImportError):
        return None
