"""Paints shapes on ipycanvas. The only module that knows its private command protocol.

A painter has a canvas manager of its own, and a frame is one message that names its canvas.
So there is no global batching state to leave switched on, and no frame can miss its target.
A frame repaints only the rectangles in which something changed.
"""

import json
import math
from collections import Counter
from functools import lru_cache

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, LinearGradient, RadialGradient, _CanvasManager
from ipywidgets import Widget

from spacegames.drawing.extent import Extent, extent, overlap, segments, union
from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Circle, Ellipse, Gradient, Group, Path, Rect, Shape, Text
from spacegames.drawing.text import BOLD, FONT_FAMILY, REGULAR

_MAX_DIRTY_RECTANGLES = 12
_PATH_COMMANDS = {
    "moveTo": "moveTo",
    "lineTo": "lineTo",
    "curveTo": "bezierCurveTo",
    "qCurveTo": "quadraticCurveTo",
    "closePath": "closePath",
}


class Painter:
    def __init__(self) -> None:
        self._manager = _CanvasManager()
        self.canvas = Canvas(width=2, height=1, _canvas_manager=self._manager)
        self._backdrop = Canvas(width=2, height=1, _canvas_manager=self._manager)
        self.canvas_id: str = self.canvas.model_id
        self.forget()

    def forget(self) -> None:
        """Paint everything next time, as a browser that has just arrived needs."""
        self._painted_on: object = None
        self._shapes: tuple[Shape, ...] = ()

    def paint(self, scene: Scene, shapes: tuple[Shape, ...], scale: float) -> None:
        """Show `shapes` on the scene's backdrop, with `scale` bitmap pixels to the unit."""
        if self.canvas.comm is None:
            return
        _forget_closed_gradients()
        width, height = round(scene.width * scale), round(scene.height * scale)
        whole: Extent = (0, 0, width, height)
        zoom = _command("transform", scale, 0, 0, scale, 0, 0) + _ROUND_LINES
        ground = (width, height, scene.backdrop)
        frame = ""
        if ground == self._painted_on:
            dirty = _changed_areas(self._shapes, shapes, scale)
        else:
            dirty = [whole]
            frame = _switch_to(self._backdrop) + _command("clearRect", *whole)
            frame += _SAVE + zoom + _all_commands(scene.backdrop, 1) + _RESTORE
        if not dirty:
            return
        areas = [(left, top, right - left, bottom - top) for left, top, right, bottom in dirty]
        frame += _switch_to(self.canvas) + _SAVE + _BEGIN
        frame += "".join(_command("rect", *area) for area in areas) + _command("clip")
        frame += _command("clearRect", *whole)
        frame += _command("drawImage", _reference(self._backdrop), *whole) + zoom
        for shape in shapes:
            box = _in_pixels(shape, scale)
            if any(overlap(box, area) for area in dirty):
                frame += _commands(shape, 1)
        for canvas in (self._backdrop, self.canvas):
            with canvas.hold_sync():
                canvas.width, canvas.height = width, height
        data = f"[{frame}{_RESTORE[:-1]}]".encode()
        self._manager.send({"dtype": "uint8", "shape": [len(data)]}, [data])
        self._painted_on, self._shapes = ground, shapes

    def close(self) -> None:
        for canvas in (self.canvas, self._backdrop):
            canvas.layout.close()
            canvas.close()
        self._manager.close()


def _changed_areas(old: tuple[Shape, ...], new: tuple[Shape, ...], scale: float) -> list[Extent]:
    before, after = Counter(old), Counter(new)
    changed = {shape for shape in before | after if before[shape] != after[shape]}
    # Shapes that only swapped places in the stack count too.
    kept = zip(*([s for s in shapes if s not in changed] for shapes in (old, new)), strict=True)
    changed |= {shape for pair in kept if pair[0] != pair[1] for shape in pair}
    areas: list[Extent] = []
    for shape in changed:
        area = _in_pixels(shape, scale)
        while touching := [other for other in areas if overlap(area, other)]:
            areas = [other for other in areas if other not in touching]
            area = union([area, *touching])
        areas.append(area)
    return areas if len(areas) <= _MAX_DIRTY_RECTANGLES else [union(areas)]


@lru_cache(maxsize=2048)
def _in_pixels(shape: Shape, scale: float) -> Extent:
    """On whole pixels, so that the edge of a repainted area leaves no seam."""
    left, top, right, bottom = (side * scale for side in extent(shape))
    return math.floor(left) - 2, math.floor(top) - 2, math.ceil(right) + 2, math.ceil(bottom) + 2


def _command(name: str, *arguments: float | str) -> str:
    """Text arguments are JSON already."""
    numbers = ",".join(a if isinstance(a, str) else f"{a:.5g}" for a in arguments)
    return f"[{COMMANDS[name]},[{numbers}]],"


def _set(attribute: str, value: str | float) -> str:
    return f"[{COMMANDS['set']},[{Canvas.ATTRS[attribute]},{json.dumps(value)}]],"


def _reference(widget: Widget) -> str:
    return f'"IPY_MODEL_{widget.model_id}"'


def _switch_to(canvas: Canvas) -> str:
    return _command("switchCanvas", _reference(canvas))


_SAVE, _RESTORE, _BEGIN = _command("save"), _command("restore"), _command("beginPath")
_FILL, _STROKE = _command("fill"), _command("stroke")
_ROUND_LINES = _set("line_cap", "round") + _set("line_join", "round")
_gradients: dict[Gradient, Widget] = {}


def _forget_closed_gradients() -> None:
    """All boards share them, and `Widget.close_all()` closes them behind our back."""
    if closed := [gradient for gradient, widget in _gradients.items() if widget.comm is None]:
        for gradient in closed:
            del _gradients[gradient]
        _all_commands.cache_clear()
        _leaf_commands.cache_clear()


def _gradient(gradient: Gradient) -> str:
    if gradient not in _gradients:
        x, y, *rest = gradient.span
        stops = [(float(at), colour) for at, colour in gradient.stops]
        _gradients[gradient] = (
            RadialGradient(x, y, 0, x, y, rest[0], stops)
            if len(rest) == 1
            else LinearGradient(x, y, *rest, stops)
        )
    return f"IPY_MODEL_{_gradients[gradient].model_id}"


@lru_cache(maxsize=512)
def _all_commands(shapes: tuple[Shape, ...], opacity: float) -> str:
    return "".join(_commands(shape, opacity) for shape in shapes)


def _commands(shape: Shape, opacity: float) -> str:
    if not isinstance(shape, Group):
        return _leaf_commands(shape)
    angle = math.radians(shape.rotation)
    cos, sin = math.cos(angle) * shape.scale, math.sin(angle) * shape.scale
    inside = round(opacity * min(1, shape.opacity), 2)
    setup = _command("transform", cos, sin, -sin, cos, shape.x, shape.y)
    if inside != opacity:
        setup += _set("global_alpha", inside)
    if shape.clip is not None:
        setup += _outline(shape.clip) + _command("clip")
    return _SAVE + setup + _all_commands(shape.shapes, inside) + _RESTORE


@lru_cache(maxsize=4096)
def _leaf_commands(shape: Rect | Circle | Ellipse | Path | Text) -> str:
    if isinstance(shape, Text):
        font = f"{BOLD if shape.bold else REGULAR} {shape.size:.2f}px {FONT_FAMILY}"
        style = (
            _set("font", font) + _set("text_align", shape.align) + _set("fill_style", shape.fill)
        )
        return style + _command("fillText", json.dumps(shape.text), shape.x, shape.baseline)
    commands = _outline(shape)
    if shape.fill:
        paint = _gradient(shape.fill) if isinstance(shape.fill, Gradient) else shape.fill
        commands += _set("fill_style", paint) + _FILL
    if shape.stroke and shape.line_width > 0:
        stroke = _STROKE
        if shape.dash:
            dash = _command("setLineDash", json.dumps(shape.dash))
            stroke = dash + stroke + _command("setLineDash", "[]")
        commands += (
            _set("stroke_style", shape.stroke) + _set("line_width", shape.line_width) + stroke
        )
    return commands


def _outline(figure: Rect | Circle | Ellipse | Path) -> str:
    match figure:
        case Rect(x, y, width, height, radius) if not radius:
            return _BEGIN + _command("rect", x, y, width, height)
        case Rect(x, y, width, height, radius):
            radius = min(radius, width / 2, height / 2)
            corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
            arcs = (_command("arcTo", *corners[i], *corners[i - 3], radius) for i in range(4))
            return (
                _BEGIN + _command("moveTo", x + radius, y) + "".join(arcs) + _command("closePath")
            )
        case Circle(x, y, radius):
            return _BEGIN + _command("arc", x, y, radius, 0, 6.2832)
        case Ellipse(x, y, across, down):
            return _BEGIN + _command("ellipse", x, y, across, down, 0, 0, 6.2832)
        case Path(data):
            return _BEGIN + "".join(
                _command(_PATH_COMMANDS[kind], *(value for point in points for value in point))
                for kind, points in segments(data)
                if kind in _PATH_COMMANDS
            )
    raise TypeError(figure)
