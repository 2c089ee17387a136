"""Measuring, wrapping and fitting text in the font that ships with the package."""

import base64
from functools import cache, lru_cache
from pathlib import Path

from spacegames.drawing.shapes import Align, Group, Text

FONT_FAMILY = "Nunito, Arial, 'Liberation Sans', sans-serif"
REGULAR, BOLD = 600, 800
LINE_HEIGHT = 1.25
_SMALLEST_SHRINK = 0.7


def font_file(weight: int) -> Path:
    return Path(__file__).parent / "fonts" / f"nunito-{weight}.woff"


def font_faces() -> str:
    """CSS with the font inside, so that a page breaks its lines alike on every computer."""
    return "".join(
        f"@font-face{{font-family:Nunito;font-weight:{weight};src:url(data:font/woff;base64,"
        f"{base64.b64encode(font_file(weight).read_bytes()).decode()})}}"
        for weight in (REGULAR, BOLD)
    )


@cache
def _advances(bold: bool) -> dict[str, float]:
    from fontTools.ttLib import TTFont

    with TTFont(font_file(BOLD if bold else REGULAR)) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    advances = _advances(bold)
    return size * sum(advances.get(letter, 1.1) for letter in text)


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for block in text.split("\n"):
        line = ""
        for word in block.split(" "):
            longer = f"{line} {word}" if line else word
            if line and text_width(longer, size, bold) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return lines


def shorten(text: str, width: float, size: float, bold: bool = False) -> str:
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = text[:-1]
    return text.rstrip() + "…"


def fitted(
    x: float,
    y: float,
    text: str,
    width: float,
    size: float = 16,
    fill: str = "#ffffff",
    *,
    bold: bool = False,
    align: Align = "center",
) -> Text:
    """One line no wider than `width`: smaller if need be, and cut short as a last resort."""
    natural = text_width(text, size, bold)
    if natural > width:
        size *= max(_SMALLEST_SHRINK, 0.999 * width / natural)
    return Text(x, y, shorten(text, width, size, bold), size, fill, bold, align)


@lru_cache(maxsize=512)
def paragraph(
    x: float,
    y: float,
    text: str,
    width: float,
    height: float,
    size: float = 16,
    fill: str = "#ffffff",
    *,
    bold: bool = False,
    align: Align = "center",
) -> Group:
    """Wrapped lines centred on `y`, in the largest type up to `size` that fits the box."""
    while True:
        lines = wrap(text, width, size, bold)
        widest = max(text_width(line, size, bold) for line in lines)
        if size <= 7 or (len(lines) * size * LINE_HEIGHT <= height and widest <= width):
            break
        size -= 0.5
    step = size * LINE_HEIGHT
    top = y - step * (len(lines) - 1) / 2
    return Group(
        tuple(
            Text(x, top + index * step, shorten(line, width, size, bold), size, fill, bold, align)
            for index, line in enumerate(lines)
        )
    )
