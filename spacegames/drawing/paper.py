"""A scene for a printer: dark grounds become pale, and what was written on them dark."""

import colorsys

from msgspec.structs import replace

from spacegames.drawing.extent import Extent, extent
from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Gradient, Group, Paint, Rect, Shape, Text, mix

#: In square units. A dark shape stays dark if it is a mere detail, or part of a piece.
_DETAIL, _PIECE, _GROUND = 500, 1200, 20_000
_INK, _OUTLINE = "#1c2247", "#8a90b5"


def on_paper(scene: Scene) -> Scene:
    shapes = _Bleach().shapes((*scene.backdrop, *scene.shapes), ())
    return Scene(scene.width, scene.height, (), shapes)


def _lightness(paint: Paint) -> float:
    colour = paint.stops[0][1] if isinstance(paint, Gradient) else paint
    red, green, blue = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    return colorsys.rgb_to_yiq(red, green, blue)[0]


def _is_solid(paint: Paint) -> bool:
    colours = [colour for _at, colour in paint.stops] if isinstance(paint, Gradient) else [paint]
    return all(len(colour) == 7 or int(colour[7:], 16) > 160 for colour in colours)


class _Bleach:
    def __init__(self) -> None:
        #: What has been painted so far, and whether it was made pale.
        self._grounds: list[tuple[Extent, bool]] = []

    def shapes(self, shapes: tuple[Shape, ...], within: tuple[Group, ...]) -> tuple[Shape, ...]:
        return tuple(self._shape(shape, within) for shape in shapes)

    def _shape(self, shape: Shape, within: tuple[Group, ...]) -> Shape:
        if isinstance(shape, Group):
            return replace(shape, shapes=self.shapes(shape.shapes, (shape, *within)))
        placed: Shape = shape
        for group in within:
            placed = replace(group, shapes=(placed,), clip=None)
        box = left, top, right, bottom = extent(placed)
        is_on_pale = self._is_pale_at((left + right) / 2, (top + bottom) / 2)
        if isinstance(shape, Text):
            return (
                replace(shape, fill=_INK) if is_on_pale and _lightness(shape.fill) > 0.5 else shape
            )
        if shape.fill is None:
            is_faint = is_on_pale and shape.stroke and _lightness(shape.stroke) > 0.7
            return replace(shape, stroke=_INK) if is_faint else shape
        area, lightness = (right - left) * (bottom - top), _lightness(shape.fill)
        if not _is_solid(shape.fill):
            outline = _OUTLINE if isinstance(shape, Rect) else shape.stroke
            return (
                replace(shape, fill=None, stroke=outline)
                if area > _DETAIL and is_on_pale
                else shape
            )
        # Pure black is meant as black.
        is_dark = 0 < lightness < 0.36 and area > (_DETAIL if is_on_pale else _PIECE)
        is_ground = is_dark or (area > _GROUND and lightness < 0.95)
        self._grounds.append((box, is_ground))
        if is_ground:
            tint = shape.fill.stops[0][1] if isinstance(shape.fill, Gradient) else shape.fill
            pale = "#ffffff" if area > _GROUND else mix(tint[:7], "#ffffff", 0.92)
            return replace(shape, fill=pale, stroke=_OUTLINE if min(left, top) > 0 else None)
        if is_on_pale and not shape.stroke and lightness > 0.85 and right - left > 8:
            return replace(shape, stroke=_OUTLINE)
        return shape

    def _is_pale_at(self, x: float, y: float) -> bool:
        under = (
            pale for (a, b, c, d), pale in reversed(self._grounds) if a <= x <= c and b <= y <= d
        )
        return next(under, True)
