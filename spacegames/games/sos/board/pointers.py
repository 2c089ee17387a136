"""Arrows and signs that need no reading: the last moves, a hint, and why a move was refused."""

from collections.abc import Iterator

from spacegames.core.state import Action
from spacegames.drawing import palette
from spacegames.drawing.parts import badge
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Group, Point, Rect, Shape
from spacegames.games.sos.board import art
from spacegames.games.sos.board.fields import point_of, tile
from spacegames.games.sos.board.layout import Layout
from spacegames.games.sos.board.taps import piece_moved_by
from spacegames.games.sos.rules.components import COMET
from spacegames.games.sos.rules.refusals import trapped
from spacegames.games.sos.rules.state import SosState


def _ends(state: SosState, action: Action | None, layout: Layout) -> tuple[Point, Point] | None:
    piece = piece_moved_by(state, action)
    if piece is None or action is None:
        return None
    target = state.game.masks.moves[action].where
    return point_of(layout, piece, piece.place(state)), point_of(layout, piece, target)


def trail(ui: UiState, layout: Layout) -> Iterator[Shape]:
    """A bot's moves since the last roll, so that nobody who blinked has missed them."""
    for step in reversed(ui.recent):
        before: SosState = step.before.position
        if before.due == "roll":
            return
        if before.seat in ui.bots and (ends := _ends(before, step.action, layout)):
            colour, cell = palette.SEATS[before.seat], layout.cell
            yield Group((art.arrow(*ends, colour, cell * 0.07, cell * 0.3),), opacity=0.75)


def hint(state: SosState, ui: UiState, layout: Layout) -> Iterator[Shape]:
    """One action gets a hand; those of a whole turn are numbered."""
    numbers = []
    for number, action in enumerate((ui.hint, *ui.then), start=1):
        if not (action and (ends := _ends(state, action, layout))):
            break
        yield art.arrow(*ends, "#ffffff", layout.cell * 0.12, layout.cell * 0.28)
        if ui.then:
            (x, y), (to_x, to_y) = ends
            numbers.append(
                badge(
                    x + (to_x - x) * 0.4,
                    y + (to_y - y) * 0.4,
                    str(number),
                    radius=layout.cell * 0.15,
                )
            )
            state = state.apply(action)
        else:
            yield art.placed(art.hand(), *ends[1], layout.cell * 0.4, rotation=-20)
    yield from numbers


def refusal(state: SosState, ui: UiState, layout: Layout) -> Iterator[Shape]:
    """A red frame round whatever forbids the move, and a cross where the move fails."""
    ends = _ends(state, ui.refused, layout)
    if ui.refusal is None or ui.refused is None or ends is None:
        return
    rule, move, cell = ui.refusal.rule, state.game.masks.moves[ui.refused], layout.cell
    cross = ends[1]
    if rule == "SOS-14":
        line = state.game.masks.line_of[state.game.masks.way[state.aliens[move.what]][move.where]]
        culprits, cross = [layout.line_box(line, 0.84, 0.36)], layout.lines[line]
    elif rule == "SOS-17":
        stuck = trapped(state, move.what, move.where)
        culprits = [tile(layout, state.aliens[alien]) for alien in stuck]
    elif not rule.startswith("SOS") or rule == "SOS-07":
        culprits = [layout.tray]
    elif move.verb == COMET:
        culprits = [layout.line_box(move.where, 0.84, 0.36)]
    else:
        culprits = [tile(layout, move.where)]
    yield from map(_red_frame, culprits)
    if ends[0] != ends[1] and rule != "SOS-14":
        yield art.arrow(*ends, art.RED, cell * 0.08, cell * 0.3)
    if rule in ("SOS-12", "SOS-13", "SOS-15"):
        # In the corner, so that the cross does not hide the reason.
        cross = cross[0] + cell * 0.3, cross[1] - cell * 0.3
    yield art.placed(art.no_sign(), *cross, cell * 0.28)


def _red_frame(box: Box) -> Rect:
    return Rect(*box, 14, fill="#ff4d4d2e", stroke=art.RED, line_width=4)
