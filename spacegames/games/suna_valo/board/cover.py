"""The picture on the front page."""

from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Ellipse, Group, Path, Rect
from spacegames.games.botbot.board import art
from spacegames.games.suna_valo.board.art import icon
from spacegames.games.suna_valo.board.scenery import SHEEP, SOLAR_HOUSE, TREE, TURBINE, valley


def cover() -> Scene:
    shapes = valley(400, 240, 128)
    shapes += [
        Group(TURBINE, 52, 62),
        Group(TURBINE, 372, 84, 0.8),
        Group(SOLAR_HOUSE, 286, 112, 1.35),
        Group(SHEEP, 112, 140, 1.1),
        Group(TREE, 16, 142, 1.1),
        Group(TREE, 342, 142, 1.2),
        Path("M-10 240Q20 168 130 176L150 240Z", fill="#e3b74f"),
        Ellipse(350, 226, 92, 38, fill="#6cc4e8"),
        Group((art.ship("player"),), 352, 194, 1.9),
        Ellipse(196, 214, 50, 9, fill="#00000022"),
        Group((art.botbot_face("glad"),), 196, 166, 1.75, rotation=-5),
        icon("lily", 296, 218, 36),
        icon("flower", 256, 196, 28),
        icon("crate", 126, 214, 40),
        icon("egg", 120, 188, 20),
        icon("wool", 136, 189, 18),
        *(icon("grain", x, y, 44) for x, y in ((22, 206), (52, 190), (50, 222), (84, 204))),
    ]
    return Scene(400, 240, (Group(tuple(shapes), clip=Rect(0, 0, 400, 240, 18)),), ())
