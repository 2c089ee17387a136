"""What lies beside the board: the players' cards, the die, and the winner's banner."""

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.kit import NEW_GAME_COMMAND, Sketch
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import LET_CHANCE, Box, Hit, Intent
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Shape
from spacegames.drawing.text import fitted
from spacegames.games.sos.board import art, narration
from spacegames.games.sos.board.aliens import alien_art
from spacegames.games.sos.board.layout import Layout
from spacegames.games.sos.rules.components import (
    FACES,
    MISSIONS_TO_WIN,
    NAMES,
    Card,
    Face,
    Obstacle,
)
from spacegames.games.sos.rules.state import SosState

#: The focus once the winner's banner has been tapped away.
BANNER_CLOSED = "banner closed"

_HEART = "M0 38C-70 -8 -30 -62 0 -22C30 -62 70 -8 0 38Z"


def player(sketch: Sketch, state: SosState, seat: int, ui: UiState, layout: Layout) -> None:
    colour, panel, name = palette.SEATS[seat], layout.players[seat], layout.name(seat)
    if seat == state.seat:
        face = Rect(*panel, 14, fill=palette.RAISED, stroke=colour, line_width=3.5)
    else:
        face = Rect(*panel, 14, fill=palette.PANEL, stroke=palette.LINE)
    icon, y, indent = name.height, name.centre[1], name.height * 1.2
    size = 12.5 if layout.is_tight else icon * 0.7
    sketch.draw(
        face,
        art.placed(art.avatar(colour, robot=seat in ui.bots), name.x + icon / 2, y, icon),
        fitted(
            name.x + indent, y, ui.name_of(seat, state.game), name.width - indent, size,
            palette.INK, bold=True, align="left",
        ),
        card_art(state.cards[seat], layout.card(seat), colour),
    )  # fmt: skip
    for index in range(MISSIONS_TO_WIN):
        box, is_won = layout.medal(seat, index), index < state.scores[seat]
        sketch.draw(art.placed(art.medal(None), *box.centre, box.width))
        if is_won:
            key = medal_key(seat, index)
            sketch.draw(Group((art.medal(colour),), *box.centre, box.width / 100, key=key))


def medal_key(seat: int, index: int) -> str:
    return f"medal:{seat}:{index}"


def card_art(card: Card | None, box: Box, colour: str) -> Group:
    """The two aliens with a heart between them, or a star while there is no card."""
    frame = Box.around(0, 0, box.width, box.height)
    if card is None:
        back = Rect(*frame, 9, fill=palette.PANEL, stroke=colour, line_width=2)
        return Group((back, art.placed(art.medal(colour), 0, 0, box.height * 0.6)), *box.centre)
    has_names = box.height > 70
    size = min(box.width * 0.42, box.height - (26 if has_names else 6))
    y = -8 if has_names else 0
    shapes: list[Shape] = [Rect(*frame, 9, fill=palette.PAPER)]
    for alien, x in zip(card, (-box.width * 0.26, box.width * 0.26), strict=True):
        shapes.append(art.placed(alien_art(alien), x, y, size))
        if has_names:
            label = fitted(x, y + size / 2 + 10, NAMES[alien], 60, 13, palette.NIGHT, bold=True)
            shapes.append(label)
    shapes.append(art.placed(Path(_HEART, fill="#ff5d7a"), 0, y, box.width * 0.12))
    return Group(tuple(shapes), *box.centre)


def tray(sketch: Sketch, state: SosState, ui: UiState, layout: Layout) -> None:
    """The die, and beside it one token for each rolled action."""
    box, die, colour = layout.tray, layout.die, palette.SEATS[state.seat]
    is_waiting = ui.active and state.due == "roll"
    if is_waiting:
        sketch.draw(Rect(*box, 16, fill=colour, stroke="#ffffff", line_width=2.5))
        hit = Hit("die", _("Roll the die."), box, Intent((LET_CHANCE,)), hotkeys=("r", "w"))
        sketch.hits.append(hit)
    else:
        sketch.draw(Rect(*box, 16, fill=palette.PANEL, stroke=palette.LINE))
    face = state.face or _last_face(state, ui)
    tilt, opacity = (-10, 1) if is_waiting else (0, 1 if state.face else 0.45)
    sketch.draw(Group((art.die_art(face),), *die.centre, die.width / 100, tilt, opacity, key="die"))
    if is_waiting:
        x, y = die.centre
        hand = x + die.width * 0.36, y + die.width * 0.08, die.width * 0.52
        sketch.draw(art.placed(art.hand(), *hand, rotation=-35))
        sketch.write(layout.roll_label, _("Roll!"), 30, palette.NIGHT, bold=True)
    elif state.face:
        sketch.draw(_tokens(state, state.face, layout.beside_die, colour))


def _last_face(state: SosState, ui: UiState) -> Face:
    shown: list[Face | None] = [step.after.position.face for step in ui.recent]
    return next(filter(None, reversed(shown)), FACES[state.game.die.faces[-1]])


def _tokens(state: SosState, face: Face, box: Box, colour: str) -> Group:
    actions: list[tuple[Obstacle | None, bool]] = [
        (None, index >= face.steps - state.steps) for index in range(face.steps)
    ]
    if face.obstacle:
        actions.append((face.obstacle, state.obstacle is not None))
    columns = min(len(actions), int(box.width // 58))
    rows = -(-len(actions) // columns)
    shapes: list[Shape] = []
    for index, (obstacle, is_left) in enumerate(actions):
        row, column = divmod(index, columns)
        in_row = min(columns, len(actions) - row * columns)
        x, y = (column - (in_row - 1) / 2) * 60, (row - (rows - 1) / 2) * 62
        disc = Circle(0, 0, 26, fill="#ffffff", stroke=colour, line_width=3)
        token = (disc, art.placed(art.action_icon(obstacle), 0, 0, 42))
        shapes.append(Group(token, x, y, 1 if is_left else 0.8, opacity=1 if is_left else 0.16))
        if not is_left:
            tick = f"M{x - 10} {y}l7 8l14 -16"
            shapes.append(Path(tick, stroke=palette.MINT, line_width=5))
    return Group(tuple(shapes), *box.centre, min(1, box.height / (62 * rows + 2)), key="tokens")


def play_again(sketch: Sketch, layout: Layout) -> None:
    box, die = layout.tray, layout.die
    label = _("Play again")
    sketch.draw(
        Rect(*box, 16, fill=palette.MINT, stroke="#ffffff", line_width=2.5),
        art.placed(art.again_sign(), *die.centre, die.width * 0.85),
    )
    sketch.write(layout.beside_die.inset(3), label, 26, palette.NIGHT, bold=True)
    sketch.hits.append(Hit("again", label, box, Intent(command=NEW_GAME_COMMAND)))


def banner(sketch: Sketch, state: SosState, ui: UiState, layout: Layout) -> None:
    """The rescue: the ship is back, and all seven wave from its beam."""
    colour = palette.SEATS[state.seat]
    shapes: list[Shape] = [
        Rect(-170, -160, 340, 320, 24, fill="#171b45", stroke=colour, line_width=4),
        Path("M-24 -92L-160 44H160L24 -92Z", fill="#8fd8ff38"),
        art.placed(art.saucer(), 0, -106, 130),
    ]
    for alien in range(len(NAMES)):
        x, y = ((alien - 1) * 58, -40) if alien < 3 else ((alien - 4.5) * 64, 16)
        shapes.append(art.placed(alien_art(alien), x, y, 52, rotation=x / 9))
    shapes.append(fitted(0, 76, narration.prompt(state, ui), 312, 32, colour, bold=True))
    shapes += [art.placed(art.medal(colour), x, 124, 40) for x in range(-96, 97, 48)]
    scale = min(layout.board.height / 390, layout.board.width / 360)
    sketch.draw(Group(tuple(shapes), *layout.board.centre, scale, key="banner"))
    box = Box.around(*layout.board.centre, 340 * scale, 320 * scale)
    sketch.hits.append(Hit("banner", _("Show the board"), box, Intent(focus=BANNER_CLOSED)))
