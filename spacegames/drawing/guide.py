"""A guided first round: a prompt in the board's own bar, and a pointer at whatever it names.

It only adds to a scene, so whoever ignores it can play on.
"""

from typing import NamedTuple

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.scene import Box, Intent
from spacegames.drawing.shapes import Group, Path, Rect

SKIP_COMMAND = "skip-guide"
_SKIP_WIDTH = 104


class Prompt(NamedTuple):
    text: str
    #: What to tap, which gets a ring and an arrow, and what to look at, which gets a dashed ring.
    tap: tuple[Box, ...] = ()
    see: tuple[Box, ...] = ()


def draw_prompt(
    sketch: Sketch, prompt: Prompt, bar: Box, *, skip: Box | None = None, size: float = 16
) -> None:
    """Call it last. Without a place to `skip`, that button takes the right end of the `bar`."""
    words = Box(bar.x + 8, bar.y + 3, bar.width - 16, bar.height - 6)
    if skip is None:
        skip = Box.around(bar.x + bar.width - _SKIP_WIDTH / 2 - 6, bar.centre[1], _SKIP_WIDTH, 44)
        words = words._replace(width=words.width - _SKIP_WIDTH - 6)
    sketch.draw(Rect(*bar, 14, fill=palette.PAPER, stroke=palette.GOLD, line_width=3))
    sketch.write(words, prompt.text, size, palette.NIGHT, bold=True)
    sketch.button("skip-guide", _("Skip the guide"), skip, Intent(command=SKIP_COMMAND), size=14)
    for box in prompt.see:
        sketch.draw(
            Rect(*box.inset(-2), 12, stroke=palette.NIGHT, line_width=4),
            Rect(*box.inset(-2), 12, stroke=palette.PAPER, line_width=3, dash=(7, 7)),
        )
    for box in prompt.tap:
        sketch.draw(
            Rect(*box.inset(-2), 12, stroke=palette.NIGHT, line_width=7),
            Rect(*box.inset(-2), 12, stroke=palette.GOLD, line_width=4),
            _arrow(box, bar),
        )


def _arrow(box: Box, bar: Box) -> Group:
    """From above; from the side for an upright box, and where the prompt or the edge is there."""
    x, outline = box.centre[0], "M0 0L-12 -13H-5V-23H5V-13H12Z"
    arrow = (Path(outline, fill=palette.GOLD, stroke=palette.NIGHT, line_width=2),)
    if box.y > 23 and box.height < 1.5 * box.width and not bar.contains(x, box.y - 16):
        return Group(arrow, x, box.y + 3)
    if box.x > 23:
        return Group(arrow, box.x + 3, box.centre[1], rotation=-90)
    return Group(arrow, box.x + box.width - 3, box.centre[1], rotation=90)
