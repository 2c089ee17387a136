"""The four shapes of room that a board is drawn for, at about one unit a pixel."""

from typing import Literal, TypeAlias

#: A phone (380 by 740), a laptop (1000 by 640), a small phone (360 by 545), and a phone on its
#: side (780 by 385).
LayoutName: TypeAlias = Literal["tall", "wide", "short", "flat"]
LAYOUTS: tuple[LayoutName, ...] = ("tall", "wide", "short", "flat")


def layout_for(width: float, height: float) -> LayoutName:
    """The layout that suits a room of so many CSS pixels.

    >>> [layout_for(*room) for room in [(380, 740), (1000, 640), (360, 545), (780, 385)]]
    ['tall', 'wide', 'short', 'flat']
    """
    if height < 480 <= width and width > 1.3 * height:
        return "flat"
    if width >= 640:
        return "wide"
    return "tall" if height >= 1.75 * width else "short"


def is_narrow(layout: LayoutName) -> bool:
    return layout in ("tall", "short")
