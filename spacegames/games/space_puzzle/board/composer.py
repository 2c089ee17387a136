"""Writing a message: the tray, the tiles on the mat, and the controls that turn and nudge them."""

import math
from functools import partial
from typing import NamedTuple

from spacegames.core.i18n import _, pgettext
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch, grid
from spacegames.drawing.parts import badge
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Shape
from spacegames.drawing.text import fitted
from spacegames.games.space_puzzle.board import art, frame, narration
from spacegames.games.space_puzzle.board import mat as mats
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.layout import Controls, Mat
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.rules.components import MAT_HEIGHT, MAT_WIDTH, TILE_NAMES, Laid
from spacegames.games.space_puzzle.rules.notation import Command
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.games.space_puzzle.rules.words import tile_name

TURN = 15
FINE_TURN = 5
NUDGE = 0.25

_CLOCKWISE = "M24 14A28 28 0 1 1 22 -18M27 -38V-13H2"
_ANTICLOCKWISE = "M-24 14A28 28 0 1 0 -22 -18M-27 -38V-13H-2"
_UP = "M0 28V-28M-22 -7L0 -29L22 -7"
_TAKE_BACK = "M-30 -12H10A20 20 0 0 1 10 28H-12M-12 -31L-31 -12L-12 7"


def _within(laid: Laid) -> Laid:
    """To a twentieth of a tile, and wholly on the mat."""
    x, y = min(max(laid.x, 0.5), MAT_WIDTH - 0.5), min(max(laid.y, 0.5), MAT_HEIGHT - 0.5)
    return Laid(laid.tile, round(x * 20) / 20, round(y * 20) / 20, laid.angle % 360)


def _lift(laid: Laid) -> str:
    return f"lift arrow {laid.x:g} {laid.y:g}" if laid.tile == "arrow" else f"lift {laid.tile}"


def tray_slots(view: PuzzleView, box: Box, columns: int) -> dict[str, Box]:
    names = [n for n in TILE_NAMES if n in view.tiles or n in view.game.scenario.tile_set]
    rows = max(1, -(-len(names) // columns))
    columns = max(1, -(-len(names) // rows))
    pitch = min(box.width / columns, box.height / rows, 60)
    cells = grid(Box.around(*box.centre, pitch * columns, pitch * rows), columns, rows, 0)
    return dict(zip(names, cells, strict=False))


class Composer(NamedTuple):
    """Tap or drag a tile, then its destination: the mat, or the tray to take it back."""

    sketch: Sketch
    view: PuzzleView
    mat: Mat
    focus: Focus
    active: bool
    hint: Command | None

    @property
    def _chosen(self) -> Laid | None:
        return None if self.focus.laid is None else self.view.mat[self.focus.laid]

    def _lay(self, laid: Laid) -> Intent:
        return self.focus.calm(laid=len(self.view.mat)).play(_within(laid).action)

    def _change(self, **changes: float) -> Intent:
        """Lay the chosen tile anew. It comes out on top, unless a ticker reads the order."""
        index, tiles = self.focus.laid or 0, self.view.mat
        changed = _within(tiles[index]._replace(**changes)).action  # type: ignore[arg-type]
        if not self.view.game.scenario.ticker:
            return self.focus.calm(laid=len(tiles) - 1).play(_lift(tiles[index]), changed)
        lifts = (f"lift {laid.tile}" for laid in reversed(tiles[index:]))
        later = (laid.action for laid in tiles[index + 1 :])
        return self.focus.calm(laid=index).play(*lifts, changed, *later)

    def _drop(self, x: float, y: float) -> Intent:
        x, y = (x - self.mat.x) / self.mat.unit, (y - self.mat.y) / self.mat.unit
        return self._lay(Laid(self.focus.held, x, y)) if self.focus.held else self._change(x=x, y=y)

    def _next_free_place(self, tile: str) -> Intent:
        places = ((x + 0.5, y + 0.5) for y in (2, 3, 1, 4, 0, 5) for x in (*range(1, MAT_WIDTH), 0))
        free = (
            place
            for place in places
            if all(math.dist(place, (laid.x, laid.y)) > 0.9 for laid in self.view.mat)
        )
        return self._lay(Laid(tile, *next(free, (0.5, 0.5))))

    def draw_mat(self) -> None:
        sketch, view, mat, focus = self.sketch, self.view, self.mat, self.focus
        is_placing = bool(focus.held or focus.carried)
        if is_placing:
            sketch.draw(Rect(*mat.box, 14, stroke=palette.GOLD, line_width=3, dash=(6, 7)))
            sketch.hits.append(Hit("mat", _("The mat"), mat.box, self._drop, quiet=True))
        elif self.active and not view.mat:
            sketch.draw(
                mats.notice(mat, _("Drag tiles here. They mean whatever you make them mean."))
            )
        for index, laid in enumerate(view.mat):
            piece = self._piece_key(index)
            sketch.draw(mat.tile(laid, key=piece))
            if self.active and (not is_placing or index == focus.laid):
                box = Box.around(*mat.point(laid), mat.unit)
                taken = focus.calm(laid=index, carried=True).shown
                sketch.hits.append(Hit(f"laid:{index}", narration.tile_at(laid), box, taken, piece))
        if self._chosen:
            self._frame(self._chosen, palette.GOLD)
        sketch.draw(*mats.order_badges(view, mat, view.mat))
        if self.hint and self.hint.verb == "lay":
            ghost = Laid(self.hint.tile, self.hint.x or 0, self.hint.y or 0, self.hint.angle)
            sketch.draw(mat.tile(ghost, opacity=0.55))
            self._frame(ghost, palette.MINT)
            # No finger would meet the suggested place and angle exactly.
            taken = focus.calm(laid=len(view.mat)).play(ghost.action)
            box = Box.around(*mat.point(ghost), mat.unit)
            sketch.hits.append(Hit("suggested", narration.phrase(view, ghost.action), box, taken))
        elif self.hint:
            copies = [laid for laid in view.mat if laid.tile == self.hint.tile]
            exact = [laid for laid in copies if (laid.x, laid.y) == (self.hint.x, self.hint.y)]
            for laid in exact or copies[-1:]:
                self._frame(laid, palette.MINT)

    def _frame(self, laid: Laid, colour: str) -> None:
        border = Rect(-55, -55, 110, 110, 20, stroke=colour, line_width=7)
        self.sketch.draw(at(border, *self.mat.point(laid), self.mat.unit, laid.angle))

    def _piece_key(self, index: int) -> str:
        # Arrows cannot be told apart, so they are known by their place, lest they trade places.
        laid = self.view.mat[index]
        if self.view.tiles.count(laid.tile) == 1:
            return f"tile:{laid.tile}"
        return f"tile:{laid.action}:{self.view.mat[:index].count(laid)}"

    def draw_tray(self, box: Box, columns: int) -> None:
        sketch = self.sketch
        sketch.draw(Rect(*box, 10, fill=palette.PANEL))
        for name, cell in tray_slots(self.view, box, columns).items():
            self._slot(name, cell)
        if self.focus.carried and self._chosen:
            text, taken = _("Take the tile back"), self.focus.calm().play(_lift(self._chosen))
            sketch.draw(
                Rect(*box, 10, fill="#10142ecc", stroke=palette.GOLD, line_width=2, dash=(6, 7)),
                fitted(*box.centre, text, box.width - 20, 17, palette.GOLD, bold=True),
            )
            sketch.hits.append(Hit("tray", text, box, taken, quiet=True))

    def _slot(self, name: str, cell: Box) -> None:
        sketch, view, size = self.sketch, self.view, cell.width - 4
        spare = view.tiles.count(name) - sum(laid.tile == name for laid in view.mat)
        is_free = name in view.game.free_tiles
        can_lay = spare > 0 and (is_free or view.tiles_left > 0)
        piece, (x, y) = f"tile:{name}", cell.centre
        if spare > 0:
            opacity = 1 if can_lay and (self.active or view.phase == "ai") else 0.45
            sketch.draw(at(art.tile(name), x, y, size, opacity=opacity, key=piece))
            if spare > 1:
                sketch.draw(badge(x + size * 0.36, y + size * 0.36, str(spare), palette.SKY, 9))
            if is_free:
                sketch.draw(badge(x - size * 0.36, y - size * 0.36, "+", palette.MINT, 7))
        elif name in view.tiles:
            sketch.draw(Rect(*cell.inset(4), 7, stroke=palette.LINE, line_width=1.5, dash=(3, 4)))
        else:
            slash = Path("M-34 34L34 -34", stroke=palette.CORAL, line_width=7)
            sketch.draw(at(art.tile(name), x, y, size, opacity=0.2), at(slash, x, y, size))
        is_held = self.focus.held == name
        if is_held or (self.hint and self.hint.verb == "lay" and self.hint.tile == name):
            sketch.draw(frame.ring(cell, palette.GOLD if is_held else palette.MINT))
        if not self.active or self.focus.carried or (spare <= 0 and name in view.tiles):
            return
        label, intent = tile_name(name), self.focus.calm(held=name).shown
        if is_held or not can_lay:
            # For a tile that cannot be laid, the rules explain why.
            intent = self._next_free_place(name)
            label = _("Lay the tile “{tile}” on the next free place").format(tile=label)
        drags = piece if can_lay else None
        sketch.hits.append(
            Hit(f"tray:{name}", label, cell, intent, drags, quiet=not can_lay, repeats=True)
        )

    def draw_controls(self, controls: Controls) -> None:
        laid = self._chosen
        icons = [(_ANTICLOCKWISE, 0), (_CLOCKWISE, 0), *((_UP, a) for a in (270, 90, 0, 180))]
        face, ink = (palette.RAISED, palette.INK) if laid else (palette.PANEL, palette.LINE)
        for box, (data, angle) in zip(controls.buttons, [*icons, (_TAKE_BACK, 0)], strict=True):
            self.sketch.draw(
                Rect(*box.inset(1.5), 10, fill=face),
                at(Path(data, stroke=ink, line_width=10), *box.centre, 27, angle),
            )
        self.sketch.draw(_dial(controls.dial, laid))
        if laid is None:
            return
        offers = (
            ("turn-left", _("Turn anticlockwise"), self._change(angle=laid.angle - TURN), "q"),
            ("turn-right", _("Turn clockwise"), self._change(angle=laid.angle + TURN), "e"),
            ("left", pgettext("tile", "Nudge left"), self._change(x=laid.x - NUDGE), "a"),
            ("right", pgettext("tile", "Nudge right"), self._change(x=laid.x + NUDGE), "d"),
            ("up", pgettext("tile", "Nudge up"), self._change(y=laid.y - NUDGE), "w"),
            ("down", pgettext("tile", "Nudge down"), self._change(y=laid.y + NUDGE), "s"),
            ("take-back", _("Take the tile back"), self.focus.calm().play(_lift(laid)), "Delete"),
        )
        for box, (key, label, intent, hotkey) in zip(controls.buttons, offers, strict=True):
            hotkeys = (hotkey, "Backspace") if key == "take-back" else (hotkey,)
            self.sketch.hits.append(
                Hit(key, label, box, intent, hotkeys=hotkeys, repeats=key != "take-back")
            )
        turn = partial(self._turn_towards, controls.dial, laid)
        self.sketch.hits.append(
            Hit("dial", _("Turn by 5°"), controls.dial, turn, hotkeys=("r",), repeats=True)
        )

    def _turn_towards(self, dial: Box, laid: Laid, x: float, y: float) -> Intent:
        """A tap on the rim points the tile there; the hub, and so the keyboard, turns it a step."""
        across, down = x - dial.centre[0], y - dial.centre[1]
        if math.hypot(across, down) < dial.height / 6:
            return self._change(angle=laid.angle + FINE_TURN)
        angle = math.degrees(math.atan2(across, -down))
        quarter = round(angle / 90) * 90
        is_near = abs(angle - quarter) < 10
        return self._change(angle=quarter if is_near else round(angle / FINE_TURN) * FINE_TURN)


def _dial(box: Box, laid: Laid | None) -> Group:
    ink = palette.GOLD if laid else palette.LINE
    ticks = Path("M0 -47V-38M47 0H38M0 47V38M-47 0H-38", stroke=palette.LINE, line_width=5)
    needle = Path("M0 0V-36", stroke=ink, line_width=9)
    shapes: tuple[Shape, ...] = (
        Circle(0, 0, 48, fill=palette.PANEL, stroke=palette.LINE, line_width=3),
        ticks,
        Group((ticks,), rotation=45),
        Group((needle,), rotation=laid.angle if laid else 0),
        Circle(0, 0, 13, fill=ink),
    )
    return at(Group(shapes), *box.centre, min(box.width, box.height) - 2)
