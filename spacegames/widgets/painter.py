"""Paints sheets of sprites on ipycanvas. The only module that knows its private command protocol.

A painter has a canvas manager of its own, and a sheet is one message that names its canvas.
So there is no global batching state to leave switched on, and no sheet can miss its target.
"""

import json
from collections.abc import Sequence
from functools import lru_cache

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, LinearGradient, RadialGradient, _CanvasManager
from ipywidgets import Widget

from spacegames.app.nodes import Message
from spacegames.drawing.calls import Call
from spacegames.drawing.shapes import Gradient

_PROPERTIES = {name.replace("_", ""): number for name, number in Canvas.ATTRS.items()}
#: All boards share them.
_gradients: dict[Gradient, Widget] = {}


class Painter:
    def __init__(self) -> None:
        self._manager = _CanvasManager()
        self._sheet = Canvas(width=2, height=1, _canvas_manager=self._manager)
        self.canvas_id: str = self._sheet.model_id

    def paint(self, size: tuple[int, int], calls: Sequence[Call], note: Message) -> None:
        if self._sheet.comm is None:
            return
        if size != (self._sheet.width, self._sheet.height):
            with self._sheet.hold_sync():
                self._sheet.width, self._sheet.height = size
        switch: Call = ("switchCanvas", _reference(self._sheet))
        data = f"[{','.join(map(_command, (switch, *calls)))}]".encode()
        self._manager.send({"dtype": "uint8", "shape": [len(data)], "note": note}, [data])

    def close(self) -> None:
        self._sheet.layout.close()
        self._sheet.close()
        self._manager.close()


def _command(call: Call) -> str:
    if isinstance(call[-1], Gradient):
        return _encoded(("set", list(call)[1], _gradient(call[-1])))
    return _encoded(call)


@lru_cache(maxsize=2048)
def _encoded(call: Call) -> str:
    name, *arguments = call
    if name == "set":
        arguments[0] = _PROPERTIES[str(arguments[0]).lower()]
    return f"[{COMMANDS[name]},[{','.join(map(_json, arguments))}]]"


def _json(value: object) -> str:
    if isinstance(value, float | int):
        return f"{round(value, 5):.4g}"
    return json.dumps(value)


def _reference(widget: Widget) -> str:
    return f"IPY_MODEL_{widget.model_id}"


def _gradient(gradient: Gradient) -> str:
    # `Widget.close_all()` closes them behind our back.
    if gradient not in _gradients or _gradients[gradient].comm is None:
        x, y, *rest = gradient.span
        stops = [(float(at), colour) for at, colour in gradient.stops]
        _gradients[gradient] = (
            RadialGradient(x, y, 0, x, y, rest[0], stops)
            if len(rest) == 1
            else LinearGradient(x, y, *rest, stops)
        )
    return _reference(_gradients[gradient])
