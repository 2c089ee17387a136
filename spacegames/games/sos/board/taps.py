"""What each tap on the board means. A first tap picks a piece up; a second says where to."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.games.sos.board import narration
from spacegames.games.sos.board.layout import Layout
from spacegames.games.sos.rules.components import COMET, HOLE, LETTERS
from spacegames.games.sos.rules.state import SosState


class Piece(NamedTuple):
    """The scene's focus: the verb that moves it, and the alien's number or the comet's line."""

    verb: str
    what: int = 0

    def key(self, state: SosState) -> str:
        if self.verb == COMET:
            return f"comet:{state.game.masks.lines[self.what]}"
        return HOLE if self.verb == HOLE else f"alien:{LETTERS[self.what]}"

    def actions(self, state: SosState) -> list[Action]:
        """Its move to each field or line, legal or not."""
        masks = state.game.masks
        if self.verb == COMET:
            return masks.comet_actions[self.what]
        return masks.hole_actions if self.verb == HOLE else masks.step_actions[self.what]

    def place(self, state: SosState) -> int:
        """The field or line on which it stands."""
        if self.verb == COMET:
            return self.what
        return (state.hole or 0) if self.verb == HOLE else state.aliens[self.what]


def piece_moved_by(state: SosState, action: Action | None) -> Piece | None:
    move = state.game.masks.moves.get(action or "")
    if move is None or move.verb not in ("step", HOLE, COMET) or state.hole is None:
        return None
    return Piece(move.verb, move.what or 0)


def pieces_on_board(state: SosState) -> list[Piece]:
    return [
        *(Piece("step", alien) for alien in range(len(state.aliens))),
        *(() if state.hole is None else (Piece(HOLE),)),
        *(Piece(COMET, line) for line in state.comets),
    ]


def may_move(state: SosState, piece: Piece) -> bool:
    """Whether what is left of the roll is for pieces of this kind."""
    is_rolled = state.steps > 0 if piece.verb == "step" else piece.verb == state.obstacle
    return state.to_move == state.seat and is_rolled


def held_piece(state: SosState, focus: Hashable) -> Piece | None:
    """The piece in hand. The black hole needs no picking up when nothing else is left."""
    for piece in pieces_on_board(state):
        if may_move(state, piece) and (piece == focus or (piece.verb == HOLE and not state.steps)):
            return piece
    return None


def board_hits(state: SosState, ui: UiState, layout: Layout) -> list[Hit]:
    """Lowest first. Where a target and a piece overlap, the likelier wish lies on top."""
    if not ui.active or state.hole is None or state.is_over:
        return []
    held = held_piece(state, ui.focus)
    pieces = {piece: piece_hit(state, piece, layout) for piece in pieces_on_board(state)}
    if held is None:
        return sorted(pieces.values(), key=lambda hit: not hit.quiet)
    below: list[Hit] = []
    above: list[Hit] = []
    for target, hit in _target_hits(state, held, layout):
        # A second tap on a refused target picks up whatever stands there.
        is_meant = _is_near(state, held, target) and held.actions(state)[target] != ui.refused
        (above if is_meant or not hit.quiet else below).append(hit)
    in_hand = pieces.pop(held)
    for piece, hit in pieces.items():
        if piece.verb == COMET and not hit.quiet:
            # Comets reach into the fields, and a tap on one must not turn into a step.
            above.append(replace(hit, box=layout.line_box(piece.what, 0.56, 0.26)))
        elif not hit.quiet:
            below.append(hit)
    return [*below, in_hand, *above]


def _is_near(state: SosState, held: Piece, target: int) -> bool:
    if held.verb == "step":
        return target in state.game.masks.neighbours[held.place(state)]
    return held.verb == HOLE or target not in state.comets


def _target_hits(state: SosState, held: Piece, layout: Layout) -> Iterator[tuple[int, Hit]]:
    legal = set(state.legal_actions())
    for target, action in enumerate(held.actions(state)):
        if target != held.place(state):
            on_line = held.verb == COMET
            key = f"{'line' if on_line else 'field'}:{action.split()[-1]}"
            box = layout.line_box(target, 0.5, 0.5) if on_line else layout.field_box(target)
            label = narration.phrase(state, action)
            yield target, Hit(key, label, box, Intent((action,)), quiet=action not in legal)


def piece_hit(state: SosState, piece: Piece, layout: Layout) -> Hit:
    masks, key, place = state.game.masks, piece.key(state), piece.place(state)
    hotkey = ""
    if piece.verb == COMET:
        label = _("Comet {where}").format(where=narration.between(masks.lines[place]))
        box = layout.line_box(place, 0.62, 0.42)
    elif piece.verb == HOLE:
        label = _("Black hole on {field}").format(field=masks.fields[place])
        box, hotkey = layout.field_box(place), "o"
    else:
        label, hotkey = narration.alien_at(state, piece.what), LETTERS[piece.what].lower()
        box = _alien_area(state, piece.what, layout)
    if not may_move(state, piece):
        # Trying any move earns the explanation.
        return Hit(key, label, box, Intent((piece.actions(state)[place],)), quiet=True)
    return Hit(key, label, box, Intent(focus=piece), drags=key, hotkeys=(hotkey,) if hotkey else ())


def _alien_area(state: SosState, alien: int, layout: Layout) -> Box:
    """The whole field, or the alien's half of it."""
    box, together = layout.field_box(state.aliens[alien]), state.aliens_on(state.aliens[alien])
    width = box.width / len(together)
    return Box(box.x + together.index(alien) * width, box.y, width, box.height)
