"""Where everything lies on each board: first on a phone, then on a wide board."""

from functools import cache
from typing import NamedTuple

from spacegames.drawing.kit import Format, columns, grid
from spacegames.drawing.presenter import NARROW_WIDTH, WIDE_WIDTH
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Group
from spacegames.games.space_puzzle.board import art
from spacegames.games.space_puzzle.rules import components
from spacegames.games.space_puzzle.rules.components import MAT_HEIGHT, MAT_WIDTH, Laid, grid_place

#: For each number of figures in a room: their size, and their places, in room widths.
_CROWDS = {
    1: (0.56, ((0, 0),)),
    2: (0.46, ((-0.19, 0), (0.19, 0))),
    3: (0.38, ((-0.3, 0), (0, 0), (0.3, 0))),
    4: (0.36, ((0, -0.27), (-0.28, 0), (0.28, 0), (0, 0.27))),
    5: (0.33, ((0, -0.31), (-0.31, 0), (0, 0), (0.31, 0), (0, 0.31))),
    6: (0.31, ((-0.13, -0.3), (0.13, -0.3), (-0.3, 0), (0, 0), (0.3, 0), (0, 0.31))),
}


class Deck(NamedTuple):
    """Where the 4×4 rooms lie: a square of `size`, with a rim that holds the rooms' names."""

    x: float
    y: float
    size: float
    turned: bool = False

    @property
    def frame(self) -> Box:
        return Box(self.x, self.y, self.size, self.size)

    @property
    def rim(self) -> float:
        return 12 if self.size < 200 else 14 if self.size < 300 else 20

    @property
    def cell(self) -> float:
        return (self.size - 1.4 * self.rim) / 4

    def box(self, room: str) -> Box:
        column, row = grid_place(room)
        if self.turned:
            column, row = 3 - column, 3 - row
        left, top = self.x + self.rim, self.y + 0.4 * self.rim
        return Box(left + column * self.cell, top + row * self.cell, self.cell, self.cell)

    def places(self, room: str, count: int) -> list[tuple[float, float, float]]:
        """x, y and size for each of `count` things in a room."""
        (x, y), (size, offsets) = self.box(room).centre, _CROWDS[count]
        return [(x + dx * self.cell, y + dy * self.cell, size * self.cell) for dx, dy in offsets]

    def standing(self, layout: components.Layout) -> dict[str, tuple[float, float, float]]:
        figures = layout.figures
        spots: dict[str, tuple[float, float, float]] = {}
        for room in dict.fromkeys(figures.values()):
            colours = [colour for colour in figures if figures[colour] == room]
            spots.update(zip(colours, self.places(room, len(colours)), strict=True))
        return spots


class Mat(NamedTuple):
    x: float
    y: float
    #: The width of a tile.
    unit: float
    turned: bool = False

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, MAT_WIDTH * self.unit, MAT_HEIGHT * self.unit)

    def point(self, laid: Laid) -> tuple[float, float]:
        x, y = (MAT_WIDTH - laid.x, MAT_HEIGHT - laid.y) if self.turned else (laid.x, laid.y)
        return self.x + x * self.unit, self.y + y * self.unit

    def tile(self, laid: Laid, *, key: str | None = None, opacity: float = 1) -> Group:
        angle = laid.angle + 180 * self.turned
        return art.at(
            art.tile(laid.tile), *self.point(laid), self.unit, angle, key=key, opacity=opacity
        )


class Controls(NamedTuple):
    dial: Box
    #: Anticlockwise, clockwise, left, right, up, down, take back.
    buttons: tuple[Box, ...]


class Layout:
    def __init__(self, narrow: bool, turned: bool) -> None:
        chosen = Format("tall" if narrow else "wide")
        pick, at = chosen.pick, chosen.box

        def deck(*choices: tuple[float, float, float]) -> Deck:
            return Deck(*pick(*choices), turned)

        def mat(*choices: tuple[float, float, float]) -> Mat:
            return Mat(*pick(*choices), turned)

        self.width, self.height = pick((NARROW_WIDTH, 644), (WIDE_WIDTH, 620))
        #: Whether the ship and the computer are in sight together, and longer texts fit.
        self.is_roomy = pick(False, True)
        self.title_size, self.subtitle_size, self.bar_size = pick((15, 11.5, 14), (22, 14, 16))
        self.title = at((8, 4, 200, 40), (16, 10, 540, 48))
        self.round_track = at((212, 10, 160, 28), (564, 15, 300, 38))
        # The AI's board
        self.card = deck((8, 53, 179), (16, 72, 260))
        self.ai_deck = deck((193, 53, 179), (16, 348, 260))
        self.notes = at((193, 53, 179, 179), (696, 72, 168, 190))
        self.aside = pick(None, Box(696, 270, 168, 160))
        self.ai_mat = mat((8, 238, 35), (286, 72, 50))
        beside = (*grid(Box(292, 292, 80, 117), 2, 3, 0), Box(292, 409, 80, 39))
        below = tuple(columns(Box(343, 381, 343, 48), 7, 0))
        self.controls = Controls(at((292, 238, 80, 54), (286, 378, 56, 54)), pick(beside, below))
        #: Takes the controls' place while no tile is chosen.
        self.memory = at((294, 270, 78, 146), (346, 383, 280, 44))
        self.tray, self.tray_columns = at((8, 453, 364, 124), (286, 438, 578, 102)), pick(9, 13)
        self.ai_bar = at((8, 582, 274, 57), (286, 548, 428, 60))
        self.send = at((288, 582, 84, 57), (722, 548, 142, 60))
        # The astronauts' board
        self.crew_deck = deck((8, 252, 272), (16, 66, 408))
        self.supply = at((286, 252, 86, 272), (16, 480, 318, 62))
        self.crew_mat = mat((8, 46, 33.5), (436, 66, 44))
        #: Beside the mat: the AI's eye, or the memory aid.
        self.side = at((286, 46, 86, 132), (796, 66, 68, 264))
        self.computer = at((8, 252, 364, 272), (436, 338, 428, 204))
        self.counter = at((286, 184, 86, 63), (340, 480, 84, 62))
        self.crew_bar = at((8, 530, 364, 56), (16, 550, 560, 58))
        self.waiting_bar = at((8, 530, 364, 56), (16, 550, 848, 58))
        self.switch = pick(Box(8, 592, 120, 46), None)
        self.end = at((134, 592, 132, 46), (584, 550, 156, 58))
        self.solve = at((272, 592, 100, 46), (748, 550, 116, 58))
        # Overlays
        self.overlay = at((10, 10, 360, 624), (120, 24, 640, 572))
        self.mission_columns = pick(9, 14)
        self.large_card = deck((45, 64, 290), (138, 124, 340))
        self.targets = at((45, 362, 290, 208), (490, 124, 256, 340))
        # The result and the debrief
        self.banner = at((8, 48, 364, 68), (16, 66, 848, 70))
        self.answer = deck((8, 132, 179), (16, 156, 274))
        self.solution = deck((193, 132, 179), (300, 156, 274))
        self.keys = pick(None, Box(16, 440, 558, 102))
        self.findings = at((8, 318, 364, 264), (584, 156, 280, 386))
        self.buttons = columns(at((8, 590, 364, 48), (16, 554, 848, 54)), 3, pick(5, 10))
        self.debrief_mat = mat((8, 62, 23.5), (18, 74, 52))
        self.debrief_deck = deck((202, 54, 170), (498, 74, 312))
        self.meant = at((8, 230, 364, 160), (16, 396, 420, 148))
        self.done = at((8, 396, 364, 186), (444, 396, 420, 148))


@cache
def layout_of(narrow: bool, turned: bool = False) -> Layout:
    """`turned` puts every ship and mat upside down, for a player who sits opposite."""
    return Layout(narrow, turned)
