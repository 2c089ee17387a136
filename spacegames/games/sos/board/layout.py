"""Where everything lies, for any board, any number of players and any room."""

from functools import lru_cache
from itertools import product

from spacegames.drawing.kit import Format, grid
from spacegames.drawing.layouts import LayoutName, is_narrow
from spacegames.drawing.presenter import NARROW_WIDTH, WIDE_WIDTH
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Point
from spacegames.games.sos.rules.components import MISSIONS_TO_WIN
from spacegames.games.sos.rules.content import grid_place
from spacegames.games.sos.rules.masks import Masks
from spacegames.games.sos.rules.state import SosState

_GAP = 8


class Layout:
    def __init__(self, masks: Masks, seats: int, name: LayoutName) -> None:
        self.masks, self._is_wide = masks, name == "wide"
        pick, at = Format(name).pick, Format(name).box
        self.width, self.height = pick(
            (NARROW_WIDTH, 636), (WIDE_WIDTH, 632), (360, 545), (780, 385)
        )
        self.board = at(
            (6, 108, 368, 368), (16, 12, 568, 532), (4, 90, 352, 336), (186, 6, 388, 373)
        )
        self.tray = at(
            (8, 480, 364, 76), (600, 440, 264, 168), (6, 429, 348, 60), (580, 177, 192, 200)
        )
        self.message = at(
            (8, 562, 364, 52), (16, 552, 568, 56), (6, 493, 348, 47), (580, 8, 192, 161)
        )
        self.message_size = pick(17, 20, 16, 19)
        #: Only a bare picture has a note, and that is tall or wide.
        self.note = at((8, 616, 364, 16), (16, 611, 848, 18))
        players = at((8, 8, 364, 96), (600, 16, 264, 416), (6, 5, 348, 82), (8, 8, 172, 369))
        self.players = (
            grid(players, seats, gap=_GAP if seats == 2 else 5)
            if is_narrow(name)
            else grid(players, 1, seats, _GAP)
        )
        #: Whether the players' names and medals are set small.
        self.is_tight = not self._is_wide and self.players[0].height < 150
        self._fit_fields()

    def _fit_fields(self) -> None:
        places = [grid_place(name) for name in self.masks.fields]
        columns, rows = zip(*places, strict=True)
        across, down = max(columns) - min(columns), max(rows) - min(rows)
        #: The distance between neighbouring fields; pieces are sized as shares of it.
        self.cell = min(self.board.width / (across + 1), self.board.height / (down + 1))
        x, y = self.board.centre
        self.fields: list[Point] = [
            (
                x + (column - min(columns) - across / 2) * self.cell,
                y - (row - min(rows) - down / 2) * self.cell,
            )
            for column, row in places
        ]
        #: Places of the grid that have no field.
        self.gaps = sorted(
            set(product({p[0] for p in self.fields}, {p[1] for p in self.fields}))
            - set(self.fields)
        )
        self.lines = [self.between(*ends) for ends in self.masks.line_ends]

    def between(self, field: int, other: int) -> Point:
        (x, y), (other_x, other_y) = self.fields[field], self.fields[other]
        return (x + other_x) / 2, (y + other_y) / 2

    def is_upright(self, line: int) -> bool:
        field, other = self.masks.line_ends[line]
        return self.fields[field][1] == self.fields[other][1]

    def field_box(self, field: int) -> Box:
        return Box.around(*self.fields[field], self.cell)

    def line_box(self, line: int, along: float, across: float) -> Box:
        width, height = (across, along) if self.is_upright(line) else (along, across)
        return Box.around(*self.lines[line], width * self.cell, height * self.cell)

    def alien_box(self, state: SosState, alien: int) -> Box:
        """Two aliens on one field stand smaller, in opposite corners."""
        field = state.aliens[alien]
        (x, y), together = self.fields[field], state.aliens_on(field)
        if len(together) == 1:
            return Box.around(x, y, 0.66 * self.cell)
        side = self.cell if together.index(alien) else -self.cell
        return Box.around(x + 0.165 * side, y + 0.165 * side, 0.43 * self.cell)

    @property
    def die(self) -> Box:
        x, y, width, height = self.tray
        if height > width:
            return Box.around(x + width / 2, y + 66, 100)
        if self._is_wide:
            return Box.around(x + 72, y + height / 2, 112)
        return Box(x + 14, y + 7, height - 14, height - 14)

    @property
    def beside_die(self) -> Box:
        """The rest of the tray."""
        (x, y, width, height), die = self.tray, self.die
        if height > width:
            return Box(x + 4, y + 124, width - 8, height - 130)
        return Box(die.x + die.width + 10, y, x + width - die.x - die.width - 18, height)

    @property
    def roll_label(self) -> Box:
        """Clear of the hand that points at the die."""
        rest = self.beside_die
        x, y = rest.centre
        return Box.around(x, y - 26 if self._is_wide else y, rest.width - 14, 60)

    def card(self, seat: int) -> Box:
        panel = self.players[seat]
        if self._is_squat(panel):
            return Box(panel.x + 10, panel.y + 10, 124, panel.height - 20)
        top, bottom = (24, 22) if self.is_tight else (46, 50)
        return Box(
            panel.x + panel.width * 0.07,
            panel.y + top,
            panel.width * 0.86,
            panel.height - top - bottom,
        )

    def name(self, seat: int) -> Box:
        panel = self.players[seat]
        if self._is_squat(panel):
            return Box(panel.x + 142, panel.centre[1] - 29, 114, 24)
        card = self.card(seat)
        return (
            Box(card.x, panel.y + 5, card.width, 16)
            if self.is_tight
            else Box(card.x, panel.y + 10, card.width, 28)
        )

    def medal(self, seat: int, index: int) -> Box:
        panel = self.players[seat]
        if self._is_squat(panel):
            x, y, size = panel.x + 199, panel.centre[1] + 16, 22.0
        else:
            size = 15 if self.is_tight else min(32, panel.width / 6)
            x, y = panel.centre[0], panel.y + panel.height - size * 0.8
        pitch = (
            size if self._is_squat(panel) else min(size * 1.3, (panel.width - 8) / MISSIONS_TO_WIN)
        )
        return Box.around(x + (index - (MISSIONS_TO_WIN - 1) / 2) * pitch, y, size)

    def _is_squat(self, panel: Box) -> bool:
        """Whether the card stands beside the name and medals, rather than between them."""
        return self._is_wide and panel.height < 180


_layout = lru_cache(maxsize=32)(Layout)


def layout_of(state: SosState, name: LayoutName) -> Layout:
    return _layout(state.game.masks, state.game.seats, name)
