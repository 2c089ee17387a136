"""Where everything lies, for any board, any number of players and both widths."""

from functools import lru_cache
from itertools import product

from spacegames.drawing.kit import Format, grid
from spacegames.drawing.presenter import NARROW_WIDTH, WIDE_WIDTH
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Point
from spacegames.games.sos.rules.components import MISSIONS_TO_WIN
from spacegames.games.sos.rules.content import grid_place
from spacegames.games.sos.rules.masks import Masks
from spacegames.games.sos.rules.state import SosState

_GAP = 8


class Layout:
    def __init__(self, masks: Masks, seats: int, narrow: bool) -> None:
        self.masks, self.narrow = masks, narrow
        chosen = Format("tall" if narrow else "wide")
        pick, at = chosen.pick, chosen.box
        self.width, self.height = pick((NARROW_WIDTH, 636), (WIDE_WIDTH, 632))
        self.board = at((6, 108, 368, 368), (16, 12, 568, 532))
        self.tray = at((8, 480, 364, 76), (600, 440, 264, 168))
        self.message, self.message_size = at((8, 562, 364, 52), (16, 552, 568, 56)), pick(17, 20)
        self.note = at((8, 616, 364, 16), (16, 611, 848, 18))
        side_by_side = grid(Box(8, 8, 364, 96), seats, gap=_GAP if seats == 2 else 5)
        self.players = pick(side_by_side, grid(Box(600, 16, 264, 416), 1, seats, _GAP))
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
        x, y, _width, height = self.tray
        return (
            Box(x + 14, y + 7, 62, 62) if self.narrow else Box.around(x + 72, y + height / 2, 112)
        )

    def card(self, seat: int) -> Box:
        panel = self.players[seat]
        if self._is_squat(panel):
            return Box(panel.x + 10, panel.y + 10, 124, panel.height - 20)
        top, bottom = (24, 22) if self.narrow else (46, 50)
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
            if self.narrow
            else Box(card.x, panel.y + 10, card.width, 28)
        )

    def medal(self, seat: int, index: int) -> Box:
        panel = self.players[seat]
        if self._is_squat(panel):
            x, y, size = panel.x + 199, panel.centre[1] + 16, 22
        else:
            size = 15 if self.narrow else 32
            x, y = panel.centre[0], panel.y + panel.height - size * 0.8
        pitch = size * (1.0 if self._is_squat(panel) or panel.width < 100 else 1.3)
        return Box.around(x + (index - (MISSIONS_TO_WIN - 1) / 2) * pitch, y, size)

    def _is_squat(self, panel: Box) -> bool:
        """Whether the card stands beside the name and medals, rather than between them."""
        return not self.narrow and panel.height < 180


_layout = lru_cache(maxsize=32)(Layout)


def layout_of(state: SosState, narrow: bool) -> Layout:
    return _layout(state.game.masks, state.game.seats, narrow)
