"""SVG as a small PNG. Jupyter hides SVG in an untrusted notebook, and LaTeX cannot set it."""

import io
import tempfile
from functools import cache
from pathlib import Path

import resvg_py
from fontTools.ttLib import TTFont
from PIL import Image

from spacegames.drawing.text import BOLD, REGULAR, font_file

_COLOURS = 96
#: LaTeX heeds it. At its own 72, each board takes a page.
_DPI = (120, 120)


@cache
def _fonts() -> tempfile.TemporaryDirectory[str]:
    """resvg reads no WOFF. The folder goes when Python ends."""
    folder = tempfile.TemporaryDirectory()
    for weight in (REGULAR, BOLD):
        with TTFont(font_file(weight)) as font:
            font.flavor = None
            for name in (1, 16):  # the family, which must be the same in both weights
                font["name"].setName("Nunito", name, 3, 1, 0x409)
            font.save(Path(folder.name) / f"{weight}.ttf")
    return folder


def to_png(svg: str) -> bytes:
    painted = resvg_py.svg_to_bytes(
        svg.replace(' style="max-width:100%;height:auto"', "", 1),
        background="#ffffff",
        font_dirs=[_fonts().name],
        skip_system_fonts=True,
    )
    picture, file = Image.open(io.BytesIO(painted)).convert("RGB"), io.BytesIO()
    picture = picture.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    picture.save(file, "PNG", optimize=True, dpi=_DPI)
    return file.getvalue()
