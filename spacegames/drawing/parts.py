"""Parts that several boards use: the sky, buttons, message bars and confetti."""

import math
import random
from functools import cache
from typing import Literal

from spacegames.core.errors import IllegalAction
from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.scene import Box, Effect, Hit, Intent, Scene
from spacegames.drawing.shapes import Circle, Gradient, Group, Path, Rect, Shape, Text, mix, star
from spacegames.drawing.text import fitted, paragraph

RULE_COMMAND = "rule:"
NEW_GAME_COMMAND = "new-game"

_BUTTON_COLOURS = {
    "primary": (palette.GOLD, palette.NIGHT),
    "good": (palette.MINT, palette.NIGHT),
    "plain": (palette.RAISED, palette.INK),
    "off": (palette.PANEL, palette.MUTED),
}


class Sketch:
    """Collects shapes and hits on the way to a scene."""

    def __init__(self, width: int, height: int, *backdrop: Shape) -> None:
        self.width, self.height, self._backdrop = width, height, backdrop
        self.shapes: list[Shape] = []
        self.hits: list[Hit] = []

    def draw(self, *shapes: Shape) -> None:
        self.shapes.extend(shapes)

    def button(
        self,
        key: str,
        label: str,
        box: Box,
        intent: Intent,
        style: Literal["primary", "good", "plain", "off"] = "plain",
        *,
        size: float = 17,
        hotkeys: tuple[str, ...] = (),
    ) -> None:
        """An "off" button still answers, so that a tap on it is refused with the reason."""
        face, ink = _BUTTON_COLOURS[style]
        x, y, width, height = box
        self.draw(
            Rect(x, y + 3, width, height - 3, 12, fill=mix(face, "#000000", 0.35)),
            Rect(x, y, width, height - 3, 12, fill=face),
            paragraph(
                x + width / 2, y + height / 2 - 1.5, label, width - 14, height - 6, size, ink,
                bold=True,
            ),
        )  # fmt: skip
        self.hits.append(Hit(key, label, box, intent, hotkeys=hotkeys))

    def message(self, box: Box, text: str, *, size: float = 17) -> None:
        """The bar that tells the player what to do."""
        self.draw(
            Rect(*box, 14, fill=palette.PANEL, stroke=palette.LINE),
            paragraph(*box.centre, text, box.width - 24, box.height - 8, size, palette.INK),
        )

    def refusal(self, box: Box, refusal: IllegalAction, *, size: float = 16) -> None:
        """The bar that says why a move was refused. A tap on it opens the rule."""
        middle = box.y + box.height / 2
        sign = (
            Circle(0, 0, 13, fill="#d6362b"),
            Rect(-8, -2.5, 16, 5, 2, fill="#ffffff"),
        )
        self.draw(
            Rect(*box, 14, fill="#ffe9e4", stroke=palette.CORAL, line_width=2.5),
            Group(sign, box.x + 31, middle - 7),
            fitted(box.x + 31, middle + 15, refusal.rule, 52, 11, "#a3221a", bold=True),
            paragraph(
                box.x + 62, middle, refusal.explanation, box.width - 72, box.height - 8, size,
                "#46120e", align="left",
            ),
        )  # fmt: skip
        label = _("Read rule {rule}").format(rule=refusal.rule)
        self.hits.append(Hit("refusal", label, box, Intent(command=RULE_COMMAND + refusal.rule)))

    def scene(self) -> Scene:
        return Scene(self.width, self.height, self._backdrop, tuple(self.shapes), tuple(self.hits))


def badge(x: float, y: float, text: str, fill: str = palette.GOLD, radius: float = 11) -> Group:
    """A number in a disc."""
    disc = Circle(0, 0, radius, fill=fill, stroke=palette.NIGHT, line_width=1.5)
    return Group((disc, Text(0, 0, text, radius * 1.2, palette.NIGHT, bold=True)), x, y)


@cache
def starfield(width: int, height: int) -> Group:
    """A night sky with nebulae, the same for the same size."""
    scatter = random.Random(7)
    frame = Rect(0, 0, width, height, 18)
    dusk = Gradient((0, 0, width * 0.4, height), ((0, "#0d1130"), (1, "#231a55")))
    shapes: list[Shape] = [Rect(0, 0, width, height, fill=dusk)]
    for across, down, colour in ((0.1, 0.25, "#7b3fe4"), (0.9, 0.8, "#1f8fd6")):
        glow = Gradient((0, 0, 100), ((0, colour + "55"), (1, colour + "00")))
        cloud = (Circle(0, 0, 100, fill=glow),)
        shapes.append(Group(cloud, across * width, down * height, max(width, height) / 210))
    for index in range(width * height // 5000):
        x, y = round(scatter.uniform(0, width), 1), round(scatter.uniform(0, height), 1)
        if index % 12:
            colour = scatter.choice(("#ffffffcc", "#ffffff66", "#bfd4ff99"))
            shapes.append(Circle(x, y, round(scatter.uniform(0.6, 1.5), 1), fill=colour))
        else:
            shapes.append(Path(star(x, y, 5, 1.2, 4), fill="#fff3c4cc"))
    return Group(tuple(shapes), clip=frame)


def confetti(x: float, y: float, reach: float, *, seconds: float = 1.2, count: int = 40) -> Effect:
    """Stars and ribbons that burst from a point."""
    scatter = random.Random(count)
    bits = []
    for index in range(count):
        colour = palette.SEATS[index % len(palette.SEATS)]
        art = (
            Path(star(0, 0, 8, 3.5), fill=colour) if index % 3 else Rect(-6, -2, 12, 4, fill=colour)
        )
        bits.append((art, scatter.uniform(0, math.tau), scatter.uniform(0.3, 1) * reach))

    def frame(progress: float) -> list[Shape]:
        flown, fallen = 1 - (1 - progress) ** 3, 0.35 * reach * progress**2
        return [
            Group(
                (art,),
                x + math.cos(angle) * distance * flown,
                y + math.sin(angle) * distance * flown + fallen,
                rotation=distance * 4 * progress,
                opacity=min(1, 3 * (1 - progress)),
            )
            for art, angle, distance in bits
        ]

    return Effect(seconds, frame)
