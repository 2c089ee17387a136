"""A board's picture for those who read a notebook without its kernel."""

import base64
import html
import re
from pathlib import Path
from typing import Any

from IPython.display import display

from spacegames.core.i18n import _
from spacegames.drawing.png import to_png

_STYLE = Path(__file__).with_suffix(".css").read_text("utf-8")
#: An output that shows nothing. In a PDF, what follows it stays together on one page.
MARK = {"text/html": '<span class="sg-still"></span>', "text/latex": "\\filbreak"}


def still(svg: str) -> dict[str, str]:
    """A notebook's output: the picture, and the position in words."""
    words = re.search('aria-label="([^"]*)"', svg)
    png = base64.b64encode(to_png(svg)).decode()
    return {"image/png": png, "text/plain": html.unescape(words[1]) if words else ""}


def show(widget: Any, picture: str | None, words: str = "") -> None:
    """Style, words and picture are outputs of their own, so they stay when the widget is gone."""
    style = _STYLE.replace("ADVICE", _("Run this cell to play."))
    outputs = [MARK | {"text/html": f"{MARK['text/html']}<style>{style}</style>"}]
    outputs += [{"text/markdown": words}] if words else []
    live = widget._repr_mimebundle_()
    if picture:
        widget.add_class("sg-pictured")
        outputs.append(still(picture))
        del live["image/svg+xml"]
        live["text/plain"] = ""
    for output in (*outputs, live):
        display(output, raw=True)  # type: ignore[no-untyped-call]
