"""A board's picture for those who read a notebook without its kernel."""

import base64
import html
import re

from spacegames.drawing.png import to_png


def still(svg: str) -> dict[str, str]:
    """A notebook's output: the picture, and the position in words."""
    words = re.search('aria-label="([^"]*)"', svg)
    png = base64.b64encode(to_png(svg)).decode()
    return {"image/png": png, "text/plain": html.unescape(words[1]) if words else ""}
