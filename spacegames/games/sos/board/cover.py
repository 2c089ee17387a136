"""The picture on the front page."""

from spacegames.drawing.kit import Sketch
from spacegames.drawing.parts import starfield
from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Path
from spacegames.games.sos.board import art
from spacegames.games.sos.board.aliens import alien_art

# For each alien: x, y, size and tilt.
_ADRIFT = (
    (158, 160, 92, -10),
    (246, 162, 92, 10),
    (56, 116, 66, -16),
    (344, 190, 58, 16),
    (296, 52, 60, 12),
    (74, 198, 54, 10),
    (112, 50, 50, -22),
)


def cover() -> Scene:
    sketch = Sketch(400, 240, starfield(400, 240))
    sketch.draw(
        Path("M184 66L110 240H294L220 66Z", fill="#8fd8ff30"),
        art.placed(art.saucer(), 202, 54, 108, rotation=-8),
        art.placed(art.black_hole(), 350, 112, 70),
        art.placed(art.comet(), 44, 40, 62, rotation=25),
    )
    for alien, (x, y, size, tilt) in enumerate(_ADRIFT):
        sketch.draw(art.placed(alien_art(alien), x, y, size, rotation=tilt))
    return sketch.scene()
