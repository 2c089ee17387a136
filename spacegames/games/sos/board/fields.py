"""The fields, the pieces on them, and the marks that say where a piece may go."""

from collections.abc import Iterator
from functools import lru_cache

from spacegames.drawing import palette
from spacegames.drawing.parts import starfield
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Circle, Group, Path, Point, Rect, Shape, Text, polyline
from spacegames.games.sos.board import art
from spacegames.games.sos.board.aliens import alien_art
from spacegames.games.sos.board.layout import Layout
from spacegames.games.sos.board.taps import Piece, may_move, pieces_on_board
from spacegames.games.sos.rules.components import COMET, HOLE
from spacegames.games.sos.rules.state import SosState

_TILE = 0.88
_ROOM_FOR_LABELS = 80
_HELD = "#ffffff"


@lru_cache(maxsize=16)
def backdrop(layout: Layout) -> tuple[Shape, ...]:
    masks, cell = layout.masks, layout.cell
    shapes: list[Shape] = []
    for field, name in enumerate(masks.fields):
        box = tile(layout, field)
        fill = "#5560c45c" if field in masks.edge else "#8a5fd866"
        shapes.append(Rect(*box, cell * 0.14, fill=fill, stroke="#9aa5ff44"))
        if cell >= _ROOM_FOR_LABELS:
            corner = box.x + cell * 0.1, box.y + box.height - cell * 0.085
            shapes.append(Text(*corner, name, 11, palette.MUTED))
    # Scenery is faint, so that nobody takes it for a piece.
    for gap, scenery in zip(layout.gaps, (art.planet(), art.saucer()), strict=False):
        shapes.append(art.placed(scenery, *gap, cell * 0.66, rotation=14, opacity=0.55))
    for line in range(len(masks.lines)):
        box = layout.line_box(line, 0.72, 0)
        ends = polyline([(box.x, box.y), (box.x + box.width + 0.1, box.y + box.height + 0.1)])
        colour = "#ff5d5d" if line in masks.red else "#ffd84d"
        dots = (0.01, cell * 0.72 / 7 - 0.01)
        shapes.append(Path(ends, stroke=colour, line_width=cell * 0.04, dash=dots))
    return starfield(layout.width, layout.height), Group(tuple(shapes))


def tile(layout: Layout, field: int) -> Box:
    return Box.around(*layout.fields[field], layout.cell * _TILE)


def point_of(layout: Layout, piece: Piece, place: int) -> Point:
    return (layout.lines if piece.verb == COMET else layout.fields)[place]


def targets(state: SosState, held: Piece, layout: Layout) -> Iterator[Shape]:
    """Where the piece in hand may go, to lie beneath the pieces."""
    legal, cell = set(state.legal_actions()), layout.cell
    for target, action in enumerate(held.actions(state)):
        if action not in legal:
            continue
        if held.verb == COMET:
            box = layout.line_box(target, 0.5, 0.2)
            yield Rect(*box, cell * 0.1, fill="#2c9c7c", stroke=palette.MINT, line_width=2.5)
            yield Circle(*box.centre, cell * 0.04, fill="#ffffff")
            continue
        box = tile(layout, target)
        yield Rect(*box, cell * 0.14, fill="#5fe3b144", stroke=palette.MINT, line_width=3.5)
        if target not in state.aliens:
            yield Circle(*box.centre, cell * 0.09, fill=palette.MINT)


def pieces(state: SosState, ui: UiState, held: Piece | None, layout: Layout) -> Iterator[Group]:
    wanted = state.cards[state.seat] or ()
    for piece in sorted(pieces_on_board(state), key=lambda piece: piece == held):
        is_offered = ui.active and held is None and may_move(state, piece)
        ring = _HELD if piece == held else palette.MINT if is_offered else None
        if piece.verb == COMET:
            yield _comet(piece, _comet_key(state, piece, ui), ring, layout)
        elif piece.verb == HOLE:
            shapes = (art.halo(ring), art.black_hole()) if ring else (art.black_hole(),)
            x, y = layout.fields[piece.place(state)]
            yield Group(shapes, x, y, layout.cell * 0.0076, key=HOLE)
        else:
            box = layout.alien_box(state, piece.what)
            marks = [art.halo(palette.SEATS[state.seat])] if piece.what in wanted else []
            marks += [art.halo(_HELD)] if piece == held else []
            scale = box.width / 100 * (1.1 if piece == held else 1)
            body = art.placed(alien_art(piece.what), 0, 0, 92 if marks else 100)
            yield Group((*marks, body), *box.centre, scale, key=piece.key(state))


def _comet(piece: Piece, key: str, ring: str | None, layout: Layout) -> Group:
    shapes: tuple[Shape, ...] = (art.comet(),)
    if ring:
        shapes = (Rect(-56, -25, 110, 50, 25, fill=ring + "55", stroke=ring, line_width=4), *shapes)
    turn = 90 if layout.is_upright(piece.what) else 0
    return Group(shapes, *layout.lines[piece.what], layout.cell * 0.0064, turn, key=key)


def _comet_key(state: SosState, piece: Piece, ui: UiState) -> str:
    """Comets are known by their lines. One that has just moved keeps its old key, and so glides."""
    for step in ui.recent[-1:]:
        move = state.game.masks.moves[step.action]
        if move.verb == COMET and move.where == piece.what and move.what not in state.comets:
            return Piece(COMET, move.what).key(state)
    return piece.key(state)
