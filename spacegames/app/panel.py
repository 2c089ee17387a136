"""A piece of a page: HTML from `html.py`, with handlers for its buttons and forms.

However often it is rewritten, a panel stays one widget.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import ipywidgets
import traitlets

from spacegames.app import html
from spacegames.widgets.browser import Message, Scripted, asset


class Event(NamedTuple):
    #: The button's or field's own value.
    value: str = ""
    #: Every named field of the surrounding form.
    values: Mapping[str, str] = {}
    #: An upload's bytes and name.
    data: bytes = b""
    filename: str = ""


class Panel(Scripted):
    """`Panel(hint=handler)` calls `handler(event)` for `html.button(…, "hint")`, guarded."""

    _esm = asset("panel.js")
    html = traitlets.Unicode().tag(sync=True)
    #: The number of the browser's latest message. HTML from before it must not undo that edit.
    heard = traitlets.Int().tag(sync=True)

    def __init__(self, *content: object, **handlers: Callable[[Event], object]) -> None:
        super().__init__(self._receive)
        self.handlers = handlers
        self.show(*content)

    def show(self, *content: object) -> None:
        """An empty panel takes no room."""
        self.html = str(html.join(*content))

    def _receive(self, message: Message, buffers: list[bytes]) -> None:
        self.heard = max(self.heard, int(message.get("number", 0)))
        event = Event(
            str(message.get("value", "")),
            {name: str(value) for name, value in message.get("values", {}).items()},
            bytes(buffers[0]) if buffers else b"",
            str(message.get("filename", "")),
        )
        self.handlers[message["action"]](event)


def box(css_class: str, *children: ipywidgets.Widget) -> ipywidgets.Box:
    """Widgets laid out as "sg-stack", "sg-row", "sg-grid", "sg-card" or "sg-split"."""
    return ipywidgets.Box(children, _dom_classes=css_class.split())
