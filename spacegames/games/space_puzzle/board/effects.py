"""The short animations: the screen that lifts off a message, and the win."""

from spacegames.drawing.parts import confetti
from spacegames.drawing.scene import Effect
from spacegames.drawing.shapes import Group, Rect, Shape
from spacegames.games.space_puzzle.board.layout import Layout, Mat
from spacegames.games.space_puzzle.board.mat import screen
from spacegames.games.space_puzzle.rules.components import AI
from spacegames.games.space_puzzle.rules.state import PuzzleView


def effect_of(before: PuzzleView, after: PuzzleView, places: Layout) -> Effect | None:
    if after.winners:
        return confetti(places.width / 2, 150, places.width / 2, seconds=1.8, count=60)
    if before.phase == "ai" and after.phase == "crew" and after.seat != AI:
        return _screen_lifting(places.crew_mat)
    return None


def _screen_lifting(mat: Mat) -> Effect:
    def frame(progress: float) -> list[Shape]:
        lifted = Group((screen(mat),), y=-mat.box.height * progress**2)
        return [Group((lifted,), clip=Rect(*mat.box, 14))]

    return Effect(0.6, frame)
