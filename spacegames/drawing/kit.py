"""What a board is built with: a sketch with themed buttons and bars, and ways to divide a box.

>>> sketch = Sketch(380, 60)
>>> for count, box in enumerate(columns(sketch.box.inset(8), 3), start=1):
...     sketch.button(f"take-{count}", f"Take {count}", box, f"take {count}", "primary")
>>> sketch.scene().hit("take-2").intent.actions
('take 2',)
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from spacegames.core.errors import IllegalAction
from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.drawing import palette
from spacegames.drawing.layouts import LAYOUTS, LayoutName
from spacegames.drawing.scene import Box, Hit, Intent, Scene
from spacegames.drawing.shapes import Align, Circle, Group, Rect, Shape, mix
from spacegames.drawing.text import fitted, paragraph

RULE_COMMAND = "rule:"
NEW_GAME_COMMAND = "new-game"

T = TypeVar("T")
Style: TypeAlias = Literal["primary", "good", "plain", "paper", "off"]


class Theme(NamedTuple):
    #: The face and the ink of each style of button that the board uses.
    buttons: Mapping[Style, tuple[str, str]]
    type_size: float = 17


SPACE = Theme({
    "primary": (palette.GOLD, palette.NIGHT),
    "good": (palette.MINT, palette.NIGHT),
    "plain": (palette.RAISED, palette.INK),
    "paper": (palette.PAPER, palette.NIGHT),
    "off": (palette.PANEL, palette.MUTED),
})  # fmt: skip


class Format(NamedTuple):
    """Chooses among values listed for tall, wide, short and flat. The last two may be left out.

    >>> Format("flat").pick(13, 17), Format("flat").pick(13, 17, 12, 14)
    (17, 14)
    """

    layout: LayoutName

    def pick(self, *choices: T) -> T:
        index = LAYOUTS.index(self.layout)
        return choices[index if index < len(choices) else index - 2]

    def box(self, *choices: tuple[float, float, float, float]) -> Box:
        return Box(*self.pick(*choices))


def columns(box: Box, weights: int | Sequence[float], gap: float = 6) -> list[Box]:
    """So many equal columns, or one for each weight."""
    shares = [1.0] * weights if isinstance(weights, int) else weights
    unit = (box.width - gap * (len(shares) - 1)) / (sum(shares) or 1)
    return [
        Box(box.x + sum(shares[:index]) * unit + index * gap, box.y, share * unit, box.height)
        for index, share in enumerate(shares)
    ]


def rows(box: Box, weights: int | Sequence[float], gap: float = 6) -> list[Box]:
    turned = columns(Box(box.y, box.x, box.height, box.width), weights, gap)
    return [Box(part.y, part.x, part.height, part.width) for part in turned]


def grid(box: Box, across: int, down: int = 1, gap: float = 6) -> list[Box]:
    """Equal cells, in reading order."""
    width, height = (box.width + gap) / across, (box.height + gap) / down
    return [
        Box(box.x + column * width, box.y + row * height, width - gap, height - gap)
        for row in range(down)
        for column in range(across)
    ]


def band(box: Box, top: float, height: float) -> Box:
    """A stripe of `box`, so far below its top."""
    return Box(box.x, box.y + top, box.width, height)


@lru_cache(maxsize=256)
def _button(box: Box, label: str, face: str, ink: str, size: float) -> tuple[Shape, ...]:
    x, y, width, height = box
    middle = x + width / 2, y + height / 2 - 1.5
    return (
        Rect(x, y + 3, width, height - 3, 11, fill=mix(face, "#000000", 0.35)),
        Rect(x, y, width, height - 3, 11, fill=face),
        paragraph(*middle, label, width - 10, height - 6, size, ink, bold=True),
    )


class Sketch:
    """Collects shapes and hits on the way to a scene."""

    def __init__(self, width: int, height: int, *backdrop: Shape, theme: Theme = SPACE) -> None:
        self.width, self.height, self.theme, self._backdrop = width, height, theme, backdrop
        self.box = Box(0, 0, width, height)
        self.shapes: list[Shape] = []
        self.hits: list[Hit] = []

    def draw(self, *shapes: Shape) -> None:
        self.shapes.extend(shapes)

    def write(
        self, box: Box, text: str, size: float = 17, ink: str = palette.INK, *,
        bold: bool = False, left: bool = False,
    ) -> None:  # fmt: skip
        """Text in the middle of `box` or at its `left`, wrapped and made smaller until it fits."""
        x, y = box.x if left else box.centre[0], box.centre[1]
        align: Align = "left" if left else "center"
        self.draw(paragraph(x, y, text, box.width, box.height, size, ink, bold=bold, align=align))

    def button(
        self,
        key: str,
        label: str,
        box: Box,
        intent: Intent | Action,
        style: Style = "plain",
        *,
        size: float | None = None,
        hotkeys: tuple[str, ...] = (),
        spoken: str | None = None,
        quiet: bool = False,
    ) -> None:
        """An "off" button still answers, so that a tap on it is refused with the reason.

        Screen readers say `spoken`, if the label is not enough.
        """
        self.draw(*_button(box, label, *self.theme.buttons[style], size or self.theme.type_size))
        intent = intent if isinstance(intent, Intent) else Intent((intent,))
        self.hits.append(Hit(key, spoken or label, box, intent, hotkeys=hotkeys, quiet=quiet))

    def message(self, box: Box, text: str, *, size: float = 17) -> None:
        """The bar that tells the player what to do."""
        self.draw(Rect(*box, 14, fill=palette.PANEL, stroke=palette.LINE))
        self.write(Box.around(*box.centre, box.width - 24, box.height - 8), text, size)

    def refusal(self, box: Box, refusal: IllegalAction, *, size: float = 16) -> None:
        """The bar that says why a move was refused. A tap on it opens the rule."""
        if box.height > box.width / 2:
            x, y, words = box.centre[0], box.y + 28, band(box.inset(10), 44, box.height - 60)
        else:
            x, y = box.x + 31, box.centre[1]
            words = Box(box.x + 62, box.y + 4, box.width - 72, box.height - 8)
        sign = (
            Circle(0, 0, 13, fill="#d6362b"),
            Rect(-8, -2.5, 16, 5, 2, fill="#ffffff"),
        )
        self.draw(
            Rect(*box, 14, fill="#ffe9e4", stroke=palette.CORAL, line_width=2.5),
            Group(sign, x, y - 7),
            fitted(x, y + 14, _("Why?"), 52, 12, "#a3221a", bold=True),
            paragraph(
                words.x, words.centre[1], refusal.explanation, words.width, words.height, size,
                "#46120e", align="left",
            ),
        )  # fmt: skip
        label = _("Read rule {rule}").format(rule=refusal.rule)
        self.hits.append(Hit("refusal", label, box, Intent(command=RULE_COMMAND + refusal.rule)))

    def scene(self) -> Scene:
        return Scene(self.width, self.height, self._backdrop, tuple(self.shapes), tuple(self.hits))
