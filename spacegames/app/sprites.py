"""The small bitmaps that a browser holds of a board, and the sheets that they are cut from."""

import math
from collections import OrderedDict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from spacegames.drawing.calls import ROUND_LINES, Call, calls, without_repeats
from spacegames.drawing.extent import extent
from spacegames.drawing.shapes import Group

_MARGIN = 2
#: Sprites that are out of sight are kept up to this number, and this many pixels.
_MAX_SPARE, _MAX_SPARE_PIXELS = 400, 8_000_000


class Sprite(NamedTuple):
    """A box in pixels, around the origin of art that has `density` pixels to its unit."""

    number: int
    density: float
    left: int
    top: int
    width: int
    height: int


class Sheet(NamedTuple):
    calls: list[Call]
    #: A sprite's fields, then its x and y on the sheet.
    cuts: list[list[float]]


class Sprites:
    def __init__(self, width: int, height: int) -> None:
        """A sheet has room for a picture of this many pixels, and a little overhang."""
        self.sheet_size = width + 32, height + 32
        self._held: OrderedDict[tuple[Group, float], Sprite] = OrderedDict()
        self._unpainted: list[tuple[Group, Sprite]] = []
        self._count = 0

    def number_of(self, art: Group, density: float) -> int:
        key = art, round(max(0.05, density), 3)
        if key in self._held:
            self._held.move_to_end(key)
        else:
            self._held[key] = self._measure(*key)
            self._unpainted.append((art, self._held[key]))
        return self._held[key].number

    def number_in_flight(self, art: Group, density: float) -> int:
        """Nobody sees that a moving sprite was painted for a slightly different size."""
        held = (d for other, d in self._held if hash(other) == hash(art) and other == art)
        return self.number_of(art, next((d for d in held if 0.7 < d / density < 2), density))

    def paint(self) -> Iterator[Sheet]:
        """The new sprites, in rows on as many sheets as it takes, and at least one."""
        waiting, self._unpainted = sorted(self._unpainted, key=lambda new: -new[1].height), []
        width, height = self.sheet_size
        blank: list[Call] = [("clearRect", 0, 0, width, height), *ROUND_LINES]
        sheet, x, y, bottom = Sheet([*blank], []), 0, 0, 0
        for art, sprite in waiting:
            if x + sprite.width > width:
                x, y = 0, bottom
            if y + sprite.height > height:
                yield sheet
                sheet, x, y, bottom = Sheet([*blank], []), 0, 0, 0
            placed = Group(
                art.shapes, x - sprite.left, y - sprite.top, sprite.density, clip=art.clip
            )
            sheet.calls.extend(without_repeats(calls(placed)))
            sheet.cuts.append([*sprite, x, y])
            x, bottom = x + sprite.width, max(bottom, y + sprite.height)
        yield sheet

    def drop(self, showing: Collection[int], *, keep_spares: bool) -> list[int]:
        """Forget the sprites that have been out of sight longest, and return their numbers."""
        places, pixels = _MAX_SPARE if keep_spares else 0, _MAX_SPARE_PIXELS
        dropped = []
        for key, sprite in reversed(self._held.items()):
            if sprite.number not in showing:
                places, pixels = places - 1, pixels - sprite.width * sprite.height
                if places < 0 or pixels < 0:
                    dropped.append(key)
        return [self._held.pop(key).number for key in dropped]

    def _measure(self, art: Group, density: float) -> Sprite:
        left, top, right, bottom = extent(art)
        for room, length in zip(self.sheet_size, (right - left, bottom - top), strict=True):
            if length * density > room - 4 * _MARGIN:
                density = math.floor(1000 * (room - 4 * _MARGIN) / length) / 1000
        x, y = (math.floor(side * density) - _MARGIN for side in (left, top))
        to_x, to_y = (math.ceil(side * density) + _MARGIN for side in (right, bottom))
        self._count += 1
        return Sprite(self._count, density, x, y, to_x - x, to_y - y)
