"""The picture on the front page."""

from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Group
from spacegames.games.botbot.board import art
from spacegames.games.botbot.board.art import meadow
from spacegames.games.botbot.rules.orders import Order


def cover() -> Scene:
    shapes = (
        Group((art.order_card("barrel", Order((4, 2), 0, 1)),), 72, 132, 1.6, -10),
        Group((art.order_card("ship", Order((6, 3), 1, 0)),), 328, 132, 1.6, 10),
        Group((art.botbot_face("glad"),), 200, 112, 2.3),
        Group((art.bunting(),), 72, 44, 1.6, -10),
        Group((art.bunting(),), 328, 44, 1.6, 10),
        *(Group((art.seedling(),), x, 212, 1.4) for x in (150, 200, 250)),
    )
    return Scene(400, 240, (meadow(400, 240),), shapes)
