"""What a spare kernel does while it waits for a visitor."""

import importlib

from spacegames.drawing.extent import segments
from spacegames.drawing.text import text_width


def warm_up() -> None:
    importlib.import_module("spacegames.widgets.notebook")
    segments("M0 0")
    for bold in (False, True):
        text_width("a", 1, bold)
