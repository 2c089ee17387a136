"""Parts that several boards use: the sky, badges and confetti."""

import math
import random
from functools import cache

from spacegames.drawing import palette
from spacegames.drawing.scene import Effect
from spacegames.drawing.shapes import Circle, Gradient, Group, Path, Rect, Shape, Text, star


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
