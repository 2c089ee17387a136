"""A piece of a page: HTML from `html.py`, with handlers for its buttons and forms.

However often it is rewritten, a panel stays one node.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from spacegames.app import html
from spacegames.app.nodes import Message, Node


class Event(NamedTuple):
    #: The button's or field's own value.
    value: str = ""
    #: Every named field of the surrounding form.
    values: Mapping[str, str] = {}
    #: An upload's bytes and name.
    data: bytes = b""
    filename: str = ""


class Panel(Node):
    """`Panel(hint=handler)` calls `handler(event)` for `html.button(…, "hint")`, guarded."""

    script = "panel"

    def __init__(self, *content: object, **handlers: Callable[[Event], object]) -> None:
        super().__init__()
        # The number of the browser's latest message. HTML from before it must not undo that edit.
        self.set(heard=0)
        self.handlers = handlers
        self.show(*content)

    def show(self, *content: object) -> None:
        """An empty panel takes no room."""
        self.set(html=str(html.join(*content)))

    @property
    def html(self) -> str:
        return str(self.properties["html"])

    def receive(self, message: Message, buffers: Sequence[bytes]) -> None:
        self.set(heard=max(self.properties["heard"], int(message.get("number", 0))))
        event = Event(
            str(message.get("value", "")),
            {name: str(value) for name, value in message.get("values", {}).items()},
            bytes(buffers[0]) if buffers else b"",
            str(message.get("filename", "")),
        )
        self.handlers[message["action"]](event)
