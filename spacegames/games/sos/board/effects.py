"""The short shows: a tumbling die, a fulfilled mission, and the win."""

import math

from spacegames.drawing import palette
from spacegames.drawing.parts import confetti
from spacegames.drawing.scene import Effect
from spacegames.drawing.shapes import Shape
from spacegames.games.sos.board import art
from spacegames.games.sos.board.layout import Layout
from spacegames.games.sos.board.panels import medal_key
from spacegames.games.sos.rules.components import FACES, Card, Face
from spacegames.games.sos.rules.state import SosState

_FLIPS = 7


def tumble(state: SosState, result: Face, layout: Layout) -> Effect:
    faces = [FACES[name] for name in state.game.die.faces]
    (x, y), size = layout.die.centre, layout.die.width

    def frame(progress: float) -> list[Shape]:
        to_go = (1 - progress) ** 2
        flips = int(to_go * _FLIPS)
        face = faces[flips % len(faces)] if flips else result
        hop = abs(math.sin(progress * 2 * math.pi)) * (1 - progress) * size * 0.5
        return [art.placed(art.die_art(face), x, y - hop, size, rotation=-540 * to_go)]

    return Effect(0.65, frame, hides=("die", "tokens"))


def mission(after: SosState, card: Card, layout: Layout) -> Effect:
    """Confetti where the two met, and a star that flies from there to the player's row."""
    x, y = layout.fields[after.aliens[card[0]]]
    index = after.scores[after.seat] - 1
    slot = layout.medal(after.seat, index)
    medal = art.medal(palette.SEATS[after.seat])
    burst = confetti(x, y, layout.cell * 1.3, count=28)

    def frame(progress: float) -> list[Shape]:
        flown = max(0.0, (progress - 0.45) / 0.55) ** 2
        size = min(1, progress * 4) * layout.cell * 0.6 * (1 - flown) + slot.width * flown
        lift = layout.cell * 0.45 * min(1, progress * 3) * (1 - flown)
        at = x + (slot.centre[0] - x) * flown, y + (slot.centre[1] - y) * flown - lift
        return [*burst.frame(progress), art.placed(medal, *at, size, rotation=360 * flown)]

    return Effect(1.2, frame, hides=(medal_key(after.seat, index),))


def victory(after: SosState, card: Card, layout: Layout) -> Effect:
    """The last mission on the open board, under a shower of confetti; then the banner shows."""
    last = mission(after, card, layout)
    shower = confetti(*layout.board.centre, layout.board.width * 0.62, count=70)

    def frame(progress: float) -> list[Shape]:
        return [*last.frame(min(1, progress * 1.5)), *shower.frame(progress)]

    return Effect(1.8, frame, hides=("banner", *last.hides))
