"""The mat: where the AI lays its tiles, and where everybody reads them."""

from functools import lru_cache

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch, columns, rows
from spacegames.drawing.parts import badge
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Group, Path, Rect, Shape
from spacegames.drawing.text import paragraph
from spacegames.games.space_puzzle.board import art
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.frame import caption
from spacegames.games.space_puzzle.board.layout import Mat
from spacegames.games.space_puzzle.board.taps import MEMORY_AID, Focus
from spacegames.games.space_puzzle.rules.components import MAT_HEIGHT, MAT_WIDTH, Message
from spacegames.games.space_puzzle.rules.state import PuzzleView


@lru_cache(maxsize=16)
def cloth(mat: Mat) -> Group:
    crosses = "".join(
        f"M{mat.x + x * mat.unit - 2.5} {mat.y + y * mat.unit}h5m-2.5 -2.5v5"
        for x in range(1, MAT_WIDTH)
        for y in range(1, MAT_HEIGHT)
    )
    return Group(
        (
            Rect(*mat.box, 14, fill="#082a3a", stroke="#2fa9c4", line_width=2.5),
            Path(crosses, stroke="#2fa9c455", line_width=1.2),
        )
    )


def order_badges(view: PuzzleView, mat: Mat, message: Message) -> list[Shape]:
    """On a ticker the order is part of the message."""
    if not view.game.scenario.ticker:
        return []
    return [
        badge(x, y + 0.62 * mat.unit, str(number), art.GLOW, 9)
        for number, (x, y) in enumerate(map(mat.point, message), start=1)
    ]


def notice(mat: Mat, text: str) -> Group:
    return paragraph(*mat.box.centre, text, mat.box.width - 50, 70, 16, "#7cc7d9")


def sent(view: PuzzleView, mat: Mat, index: int) -> list[Shape]:
    message = view.rounds[index].message
    if not message:
        return [notice(mat, _("The AI sent an empty message."))]
    return [*map(mat.tile, message), *order_badges(view, mat, message)]


@lru_cache(maxsize=8)
def screen(mat: Mat) -> Group:
    """The screen behind which the AI works. It is the same whatever lies behind it."""
    x, y, width, height = mat.box
    middle, level, reach = x + width / 2, y + height / 2, width / 2 - 14
    wires = "".join(
        f"M{middle + side * height * 0.26} {level + rise * 9}h{side * reach * 0.2}"
        f"l{side * 14} {rise * height * 0.13}H{middle + side * reach}"
        for side in (-1, 1)
        for rise in (-2, -1, 0, 1, 2)
    )
    return Group(
        (
            Rect(x, y, width, height, 14, fill="#1a2152", stroke="#8794d6", line_width=2.5),
            Path(wires, stroke="#3f6fb5", line_width=2),
            at(art.eye(), middle, level, height * 0.46),
        )
    )


def recalled(view: PuzzleView, ui: UiState, focus: Focus) -> int | None:
    """The earlier round that the memory aid is showing."""
    is_earlier = focus.round is not None and 0 <= focus.round < len(view.past)
    return focus.round if is_earlier and MEMORY_AID in ui.aids else None


def memory_buttons(sketch: Sketch, view: PuzzleView, ui: UiState, focus: Focus, box: Box) -> None:
    """Leaf through the messages: side by side in a flat box, stacked in a tall one."""
    index = recalled(view, ui, focus)
    shown = len(view.past) if index is None else index
    cells = (columns if box.width > 2 * box.height else rows)(box, 3, 0)
    label = _("Round {number}").format(number=shown + 1)
    sketch.draw(caption(*cells[1].centre, label, cells[1].width - 4, palette.INK))
    if shown > 0:
        earlier = focus.calm(round=shown - 1).shown
        sketch.button("earlier", _("Earlier"), cells[0], earlier, size=13, hotkeys=("PageUp",))
    if index is not None:
        later = focus.calm(round=shown + 1 if shown + 1 < len(view.past) else None).shown
        sketch.button("later", _("Later"), cells[2], later, size=13, hotkeys=("PageDown",))
