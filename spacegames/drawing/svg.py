"""Paints a scene as SVG, for static notebooks, the front page and print."""

import zlib
from collections.abc import Iterable
from html import escape

from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Circle, Ellipse, Gradient, Group, Path, Rect, Shape, Text
from spacegames.drawing.text import BOLD, FONT_FAMILY, REGULAR

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def to_svg(scene: Scene, title: str = "") -> str:
    writer = _Writer()
    body = writer.shapes((*scene.backdrop, *scene.shapes))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width} {scene.height}" '
        f'width="{scene.width}" height="{scene.height}" style="max-width:100%;height:auto" '
        f'role="img" aria-label="{escape(title)}" font-family="{FONT_FAMILY}" '
        f'font-weight="{REGULAR}" stroke-linecap="round" stroke-linejoin="round">'
        f"<defs>{''.join(writer.definitions.values())}</defs>{body}</svg>"
    )


def _number(value: float) -> str:
    return f"{round(value, 3):g}"


def _attributes(**values: float | str) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{escape(v) if isinstance(v, str) else _number(v)}"'
        for name, v in values.items()
    )


def _colour(attribute: str, colour: str, opacity_attribute: str) -> str:
    # Not every SVG reader knows eight-digit colours.
    if len(colour) == 9:
        opacity = _attributes(**{opacity_attribute: int(colour[7:], 16) / 255})
        return _attributes(**{attribute: colour[:7]}) + opacity
    return _attributes(**{attribute: colour})


def _outline(figure: Rect | Circle | Ellipse | Path) -> str:
    match figure:
        case Rect(x, y, width, height, radius):
            radius = min(radius, width / 2, height / 2)
            return "<rect" + _attributes(x=x, y=y, width=width, height=height, rx=radius)
        case Circle(x, y, radius):
            return "<circle" + _attributes(cx=x, cy=y, r=radius)
        case Ellipse(x, y, radius_x, radius_y):
            return "<ellipse" + _attributes(cx=x, cy=y, rx=radius_x, ry=radius_y)
        case Path(data):
            return "<path" + _attributes(d=data)


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}

    def shapes(self, shapes: Iterable[Shape]) -> str:
        return "".join(map(self._shape, shapes))

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Group):
            return self._group(shape)
        if isinstance(shape, Text):
            place = _attributes(
                x=shape.x, y=shape.baseline, font_size=shape.size, text_anchor=_ANCHORS[shape.align]
            )
            weight = _attributes(font_weight=BOLD) if shape.bold else ""
            fill = _colour("fill", shape.fill, "fill_opacity")
            return f"<text{place}{weight}{fill}>{escape(shape.text)}</text>"
        if isinstance(shape.fill, Gradient):
            paint = f' fill="url(#{self._gradient(shape.fill)})"'
        else:
            paint = _colour("fill", shape.fill or "none", "fill_opacity")
        if shape.stroke:
            paint += _colour("stroke", shape.stroke, "stroke_opacity")
            paint += _attributes(stroke_width=shape.line_width)
            if shape.dash:
                paint += _attributes(stroke_dasharray=" ".join(map(_number, shape.dash)))
        return f"{_outline(shape)}{paint}/>"

    def _group(self, group: Group) -> str:
        body = self.shapes(group.shapes)
        if group.clip is not None:
            clip = self._define("clipPath", f">{_outline(group.clip)}/>")
            body = f'<g clip-path="url(#{clip})">{body}</g>'
        moves = [
            f"translate({_number(group.x)} {_number(group.y)})" if group.x or group.y else "",
            f"rotate({_number(group.rotation)})" if group.rotation else "",
            f"scale({_number(group.scale)})" if group.scale != 1 else "",
        ]
        style = _attributes(transform="".join(moves)) if any(moves) else ""
        style += _attributes(opacity=group.opacity) if group.opacity != 1 else ""
        return f"<g{style}>{body}</g>" if style else body

    def _gradient(self, gradient: Gradient) -> str:
        radial = len(gradient.span) == 3
        names = ("cx", "cy", "r") if radial else ("x1", "y1", "x2", "y2")
        span = _attributes(**dict(zip(names, gradient.span, strict=True)))
        stops = "".join(
            f"<stop{_attributes(offset=at)}{_colour('stop_color', colour, 'stop_opacity')}/>"
            for at, colour in gradient.stops
        )
        tag = "radialGradient" if radial else "linearGradient"
        return self._define(tag, f' gradientUnits="userSpaceOnUse"{span}>{stops}')

    def _define(self, tag: str, rest: str) -> str:
        # Ids come from the content, so that several pictures on one page cannot clash.
        name = f"sg{zlib.crc32(rest.encode()):08x}"
        self.definitions[name] = f'<{tag} id="{name}"{rest}</{tag}>'
        return name
