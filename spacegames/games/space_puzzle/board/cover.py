"""The picture on the front page."""

from functools import cache

from spacegames.drawing.parts import starfield
from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Gradient, Group, Path
from spacegames.games.space_puzzle.board import art
from spacegames.games.space_puzzle.board.art import at

_BEAM = Gradient((80, 0, 330, 0), ((0, art.GLOW + "77"), (1, art.GLOW + "00")))


@cache
def cover() -> Scene:
    rooms = Group(
        (
            at(art.room(("telescope",)), -38, -38, 76),
            at(art.room(("antenna", "battery", "reactor")), 38, -38, 76),
            at(art.room(("antenna", "reactor")), -38, 38, 76),
            at(art.room(("telescope", "battery")), 38, 38, 76),
            at(art.figure("green"), 38, -40, 50),
            at(art.figure("red"), -38, 36, 50),
            at(art.figure("yellow"), 38, 36, 50),
        ),
        306,
        122,
        rotation=7,
    )
    shapes = (
        Path("M70 120L330 14V226Z", fill=_BEAM),
        rooms,
        at(art.eye(), 66, 120, 96),
        at(art.tile("red"), 148, 80, 50, -14),
        at(art.tile("triangle"), 197, 66, 50, 9),
        at(art.tile("antenna"), 146, 152, 50, 10),
        at(art.tile("reactor"), 185, 180, 50, -9),
        at(art.tile("arrow"), 196, 124, 46, 100),
    )
    return Scene(400, 240, (starfield(400, 240),), shapes)
