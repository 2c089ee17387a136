"""The short animations: a drawn card, and the win."""

from functools import partial

from spacegames.drawing.parts import confetti
from spacegames.drawing.scene import Effect
from spacegames.drawing.shapes import Group, Shape
from spacegames.games.botbot.board import art, words
from spacegames.games.botbot.board.layout import Layout
from spacegames.games.botbot.board.play_area import SOLO_KEY
from spacegames.games.botbot.rules.state import CompanionState


def effect_of(before: CompanionState, after: CompanionState, layout: Layout) -> Effect | None:
    if after.winners:
        return confetti(layout.width / 2, 120, 260)
    if before.phase == "draw" and after.latest:
        return Effect(0.25, partial(_flight, after.latest.card, layout), (SOLO_KEY,))
    return None


def _flight(card: int, layout: Layout, progress: float) -> list[Shape]:
    """The drawn card drops on to the deck."""
    x, y, scale = layout.solo_card
    air = (1 - progress) ** 2
    face = (art.solo_card(card, words.solo_title(card)),)
    return [
        Group((art.solo_back(),), x, y, scale),
        Group(face, x + 50 * air, y + 20 * air, scale * (1 + 0.3 * air), 14 * air, 1 - air),
    ]
