"""The base of the small widgets that bring a script of their own."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
from ipywidgets import Widget

from spacegames.widgets.clock import guarded

Message = dict[str, Any]


def asset(name: str) -> str:
    return (Path(__file__).parents[1] / "app" / "assets" / name).read_text(encoding="utf-8")


class Scripted(anywidget.AnyWidget):
    """Hands each message from its script to `receive`, guarded."""

    def __init__(self, receive: Callable[[Message, list[bytes]], object]) -> None:
        super().__init__()
        self.receive = guarded(receive)
        self.on_msg(lambda _widget, message, buffers: self.receive(message, buffers))


def resend(widget: Widget) -> None:
    """Send the state of a widget and of all that it holds, to a browser that missed some.

    Jupyter's own recovery takes a snapshot outside our lock, and may apply it after newer news.
    """
    for child in getattr(widget, "children", ()):
        resend(child)
    widget.send_state([key for key in widget.keys if key == "_dom_classes" or key[0] != "_"])


def discard(*widgets: Widget) -> None:
    """Close widgets with all that they hold. Merely dropped, they would stay in the kernel."""
    for widget in widgets:
        discard(*getattr(widget, "children", ()))
        parts = [widget._trait_values.get(name) for name in ("layout", "style")]
        widget.close()
        for part in parts:
            if part is not None:
                part.close()
