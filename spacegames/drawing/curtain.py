"""The hand-over screen, which hides the board while a device changes hands."""

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.parts import starfield
from spacegames.drawing.scene import Box, Intent, Scene
from spacegames.drawing.shapes import Circle, Group, Path
from spacegames.drawing.text import paragraph

LIFT_COMMAND = "lift-curtain"

_CLOSED_EYE = (
    Circle(0, 0, 62, fill=palette.RAISED, stroke=palette.LINE, line_width=3),
    Path(
        "M-36 -8Q0 28 36 -8M-27 1L-35 13M-10 9L-13 23M10 9L13 23M27 1L35 13",
        stroke=palette.GOLD,
        line_width=6,
    ),
)


def hand_over_text(name: str) -> str:
    return _("Pass the device on. Next up: {name}.").format(name=name)


def curtain(width: int, height: int, name: str) -> Scene:
    sketch = Sketch(width, height, starfield(width, height))
    x, y = width / 2, height / 2
    sketch.draw(
        Group(_CLOSED_EYE, x, y - 135),
        paragraph(x, y - 18, hand_over_text(name), width - 60, 76, 27, palette.INK, bold=True),
        paragraph(x, y + 44, _("Everyone else looks away."), width - 60, 30, 18, palette.MUTED),
    )
    button = Box.around(x, y + 120, 260, 60)
    sketch.button(
        "curtain", _("I am ready"), button, Intent(command=LIFT_COMMAND), "primary", size=21
    )
    return sketch.scene()
