"""Where everything lies on each board: in the order tall, wide, short, flat."""

from functools import cache
from typing import NamedTuple

from spacegames.drawing.kit import Format, columns, grid
from spacegames.drawing.layouts import LayoutName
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
    def __init__(self, name: LayoutName, turned: bool) -> None:
        chosen = Format(name)
        pick, at = chosen.pick, chosen.box

        def deck(*choices: tuple[float, float, float]) -> Deck:
            return Deck(*pick(*choices), turned)

        def mat(*choices: tuple[float, float, float]) -> Mat:
            return Mat(*pick(*choices), turned)

        # fmt: off
        self.width = pick(NARROW_WIDTH, WIDE_WIDTH, 360, 778)
        self.height = pick(644, 620, 545, 386)
        #: Whether the ship and the computer are in sight together, and longer texts fit.
        self.is_roomy = name == "wide"
        self.title_size, self.subtitle_size = pick((15, 11.5), (22, 14), (15, 12), (17, 13))
        self.bar_size = pick(14, 16, 14, 15)
        self.title = at((8, 4, 200, 40), (16, 10, 540, 48), (6, 1, 192, 40), (6, 2, 450, 40))
        self.round_track = at(
            (212, 10, 160, 28), (564, 15, 300, 38), (202, 7, 152, 28), (472, 6, 300, 32))
        #: The guide's button lies over the round track where its bar has no room for it.
        self.skip = pick(
            Box(210, 3, 164, 40), None, Box(200, 1, 156, 40), Box(470, 2, 304, 40))

        # The AI's board
        self.card = deck((8, 53, 179), (16, 72, 260), (6, 51, 171), (6, 54, 198))
        self.ai_deck = deck((193, 53, 179), (16, 348, 260), (183, 51, 171), (210, 54, 198))
        self.notes = Box(696, 72, 168, 190) if self.is_roomy else self.ai_deck.frame
        self.aside = Box(696, 270, 168, 160) if self.is_roomy else None
        self.ai_mat = mat((8, 238, 35), (286, 72, 50), (6, 225, 25), (414, 48, 34))
        pad = grid(Box(210, 225, 144, 150), 3, 3, 0)
        self.controls = Controls(
            at((292, 238, 80, 54), (286, 378, 56, 54), pad[4], (692, 48, 80, 46)),
            pick(
                (*grid(Box(292, 292, 80, 117), 2, 3, 0), Box(292, 409, 80, 39)),
                tuple(columns(Box(343, 381, 343, 48), 7, 0)),
                tuple(pad[cell] for cell in (0, 2, 3, 5, 1, 7, 8)),
                (*grid(Box(692, 94, 80, 120), 2, 3, 0), Box(692, 214, 80, 40)),
            ),
        )
        #: Takes the controls' place while no tile is chosen.
        self.memory = at(
            (294, 270, 78, 146), (346, 383, 280, 44), (222, 230, 120, 142), (692, 76, 80, 146))
        self.tray = at(
            (8, 453, 364, 124), (286, 438, 578, 102), (0, 377, 360, 120), (302, 258, 368, 124))
        self.tray_columns = pick(9, 13, 9, 9)
        self.ai_bar = at(
            (8, 582, 274, 57), (286, 548, 428, 60), (6, 499, 270, 44), (6, 258, 290, 124))
        self.send = at(
            (288, 582, 84, 57), (722, 548, 142, 60), (280, 499, 74, 44), (676, 258, 96, 124))
        whole = self.ai_bar._replace(width=self.send.x + self.send.width - self.ai_bar.x)
        self.ai_waiting_bar = self.ai_bar if name == "flat" else whole
        #: The guide's first card.
        self.ai_mission = at(
            (8, 238, 364, 210), (286, 72, 400, 300), (6, 225, 348, 150), (414, 48, 358, 206))

        # The astronauts' board
        self.crew_deck = deck((8, 252, 272), (16, 66, 408), (6, 208, 236), (284, 46, 334))
        self.supply = at(
            (286, 252, 86, 272), (16, 480, 318, 62), (247, 208, 107, 236), (622, 46, 58, 334))
        self.crew_mat = mat((8, 46, 33.5), (436, 66, 44), (6, 42, 27), (6, 46, 34))
        #: Beside the mat: the AI's eye, or the memory aid.
        self.side = at(
            (286, 46, 86, 132), (796, 66, 68, 264), (227, 42, 127, 112), (6, 254, 182, 52))
        self.computer = at(
            (8, 252, 364, 272), (436, 338, 428, 204), (6, 208, 348, 236), (284, 46, 396, 334))
        self.counter = at(
            (286, 184, 86, 63), (340, 480, 84, 62), (227, 158, 127, 46), (192, 254, 86, 52))
        self.crew_bar = at(
            (8, 530, 364, 56), (16, 550, 560, 58), (6, 448, 348, 50), (6, 310, 272, 70))
        self.waiting_bar = Box(16, 550, 848, 58) if self.is_roomy else self.crew_bar
        self.switch = pick(
            Box(8, 592, 120, 46), None, Box(6, 502, 122, 42), Box(686, 46, 86, 104))
        self.end = at(
            (134, 592, 132, 46), (584, 550, 156, 58), (133, 502, 126, 42), (686, 276, 86, 104))
        self.solve = at(
            (272, 592, 100, 46), (748, 550, 116, 58), (264, 502, 90, 42), (686, 178, 86, 70))
        self.crew_mission = at(
            (8, 46, 364, 201), (436, 66, 428, 264), (6, 42, 348, 162), (6, 46, 272, 260))

        # Overlays
        self.overlay = at(
            (10, 10, 360, 624), (120, 24, 640, 572), (4, 4, 352, 537), (4, 4, 770, 378))
        #: Clear of the buttons that raise it, so that a double tap answers nothing.
        self.question = at(
            (20, 190, 340, 250), (230, 170, 420, 240), (14, 140, 332, 250), (190, 70, 400, 240))
        self.mission_columns = pick(14, 14, 14, 28)
        self.large_card = deck((45, 64, 290), (138, 124, 340), (54, 54, 252), (120, 54, 266))
        self.targets = at(
            (45, 362, 290, 208), (490, 124, 256, 340), (45, 310, 270, 172), (410, 54, 256, 266))

        # The result and the debrief
        self.banner = at((8, 48, 364, 68), (16, 66, 848, 70), (6, 42, 348, 52), (6, 46, 438, 52))
        self.answer = deck((8, 132, 179), (16, 156, 274), (6, 108, 171), (6, 113, 216))
        self.solution = deck((193, 132, 179), (300, 156, 274), (183, 108, 171), (228, 113, 216))
        self.keys = Box(16, 440, 558, 102) if self.is_roomy else None
        self.findings = at(
            (8, 318, 364, 264), (584, 156, 280, 386), (6, 284, 348, 208), (450, 46, 322, 335))
        foot = at((8, 590, 364, 48), (16, 554, 848, 54), (6, 497, 348, 46), (6, 335, 438, 46))
        self.buttons = columns(foot, 3, pick(5, 10, 5, 6))
        self.debrief_mat = mat((8, 62, 23.5), (18, 74, 52), (6, 66, 22.5), (6, 108, 27))
        self.debrief_deck = deck((202, 54, 170), (498, 74, 312), (191, 52, 163), (228, 81, 216))
        self.meant = at(
            (8, 230, 364, 160), (16, 396, 420, 148), (6, 219, 348, 140), (450, 46, 322, 168))
        self.done = at(
            (8, 396, 364, 186), (444, 396, 420, 148), (6, 363, 348, 130), (450, 218, 322, 163))
        # fmt: on


@cache
def layout_of(name: LayoutName, turned: bool = False) -> Layout:
    """`turned` puts every ship and mat upside down, for a player who sits opposite."""
    return Layout(name, turned)
