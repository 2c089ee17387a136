"""The AI's board: the solution card, the ship as it stands, and the message being written."""

from typing import NamedTuple

from spacegames.core.i18n import _, pgettext
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit
from spacegames.drawing.shapes import Rect
from spacegames.drawing.text import paragraph
from spacegames.games.space_puzzle.board import art, computer, frame, narration, ship
from spacegames.games.space_puzzle.board import mat as mats
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.composer import Composer, Controls
from spacegames.games.space_puzzle.board.focus import MEMORY_AID, Focus, focus_of
from spacegames.games.space_puzzle.board.mat import Mat
from spacegames.games.space_puzzle.board.ship import Deck
from spacegames.games.space_puzzle.rules.notation import parse
from spacegames.games.space_puzzle.rules.state import PuzzleView


class _Layout(NamedTuple):
    card: Deck
    deck: Deck
    computer: Box
    mat: Mat
    controls: Controls
    #: Takes the controls' place while no tile is chosen.
    memory: Box
    tray: Box
    columns: int
    bar: Box
    send: Box


_WIDE = _Layout(
    Deck(16, 72, 260),
    Deck(16, 348, 260),
    Box(696, 72, 168, 190),
    Mat(286, 72, 50),
    Controls(Box(286, 378, 56, 54), tuple(Box(343 + 49 * at, 381, 49, 48) for at in range(7))),
    Box(346, 383, 280, 44),
    Box(286, 438, 578, 102),
    13,
    Box(286, 548, 428, 60),
    Box(722, 548, 142, 60),
)
_NARROW = _Layout(
    Deck(8, 53, 179),
    Deck(193, 53, 179),
    Box(193, 53, 179, 179),
    Mat(8, 238, 35),
    Controls(
        Box(292, 238, 80, 54),
        (*(Box(292 + 40 * (at % 2), 292 + 39 * (at // 2), 40, 39) for at in range(6)),
         Box(292, 409, 80, 39)),
    ),
    Box(294, 270, 78, 146),
    Box(8, 453, 364, 124),
    9,
    Box(8, 582, 274, 57),
    Box(288, 582, 84, 57),
)  # fmt: skip
_ASIDE = Box(696, 270, 168, 160)


def draw(view: PuzzleView, ui: UiState) -> Sketch:
    plan = _NARROW if ui.narrow else _WIDE
    active = ui.active and view.phase == "ai"
    focus = _usable(focus_of(ui), view, active)
    hint = parse(ui.hint) if ui.hint and active else None
    shows_ship = not ui.narrow or focus.panel != "computer"
    card = ship.rooms(plan.card, view.ship, ship.card_style(view))
    rooms = (ship.rooms(plan.deck, view.ship),) if shows_ship else ()
    sketch = frame.begin(view, ui, mats.cloth(plan.mat), card, *rooms)
    sketch.draw(*ship.solution_marks(view, plan.card))
    sketch.draw(frame.tab(plan.card.frame, _("Secret solution"), palette.GOLD))
    enlarged = focus.calm(panel="solution").shown
    sketch.hits.append(Hit("solution", _("Enlarge the solution"), plan.card.frame, enlarged))
    if shows_ship:
        sketch.draw(*ship.aboard(view, plan.deck))
        title = _("Ship • tap for notes") if ui.narrow else _("The ship now")
        sketch.draw(frame.tab(plan.deck.frame, title))
    if not ui.narrow or not shows_ship:
        computer.summary(sketch, view, plan.computer)
    if ui.narrow:
        other = focus.but(panel="computer" if shows_ship else None).shown
        text = _("Show the computer") if shows_ship else _("Show the ship")
        sketch.hits.append(Hit("switch", text, plan.computer, other, hotkeys=("c",)))
    else:
        _aside(sketch, view, ui)

    earlier = mats.recalled(view, ui, focus)
    composer = Composer(sketch, view, plan.mat, focus.but(round=None), active, hint)
    remark = frame.overheard(view, ui)
    if remark and view.phase == "crew":
        frame.speech(sketch, plan.tray, remark, 17)
    else:
        composer.draw_tray(plan.tray, plan.columns)
    if earlier is not None:
        sketch.draw(frame.ring(plan.mat.box), *mats.sent(view, plan.mat, earlier))
    elif view.phase == "crew":
        sketch.draw(*mats.sent(view, plan.mat, -1))
    elif remark and ui.narrow and not view.mat and not focus.held and not hint:
        frame.speech(sketch, plan.mat.box.inset(14), remark, 15)
    else:
        composer.draw_mat()
    if MEMORY_AID in ui.aids and view.past and focus.laid is None:
        mats.memory_buttons(sketch, view, ui, focus, plan.memory)
    else:
        composer.draw_controls(plan.controls)
    _foot(sketch, view, ui, focus, plan, active)
    if hint and hint.verb == "send":
        sketch.draw(frame.ring(plan.send.inset(-3), palette.MINT))
    return sketch


def _usable(focus: Focus, view: PuzzleView, active: bool) -> Focus:
    """A focus may be stale: another tab, or the end of the round, has changed the mat."""
    is_gone = focus.laid is not None and not 0 <= focus.laid < len(view.mat)
    return focus if active and not is_gone and focus.held in (None, *view.tiles) else focus.calm()


def _aside(sketch: Sketch, view: PuzzleView, ui: UiState) -> None:
    """What the crew last said aloud; until they speak, the scenario's story."""
    x, y = _ASIDE.centre
    if view.phase == "ai" and (remark := frame.overheard(view, ui)):
        sketch.draw(
            Rect(*_ASIDE, 14, fill="#e6ecff", stroke=palette.SKY, line_width=2),
            at(art.helmet("white"), x, _ASIDE.y + 19, 28),
            paragraph(x, y + 16, remark, _ASIDE.width - 14, _ASIDE.height - 42, 14, palette.NIGHT),
        )
    else:
        story = narration.story(view.game) or narration.numbers(view)
        text = paragraph(x, y, story, _ASIDE.width - 20, _ASIDE.height - 14, 14, palette.MUTED)
        sketch.draw(frame.panel(_ASIDE), text)


def _foot(
    sketch: Sketch, view: PuzzleView, ui: UiState, focus: Focus, plan: _Layout, active: bool
) -> None:
    whole = plan.bar._replace(width=plan.send.x + plan.send.width - plan.bar.x)
    if not active:
        frame.status_bar(sketch, ui, whole, narration.waiting(view))
        return
    frame.status_bar(sketch, ui, plan.bar, _advice(view, focus))
    used = view.tile_limit - view.tiles_left
    text = pgettext("message", "Send") + f"\n{used} / {view.tile_limit}"
    sketch.button("send", text, plan.send, Focus().play("send"), "primary" if view.mat else "plain")


def _advice(view: PuzzleView, focus: Focus) -> str:
    if focus.held:
        return _("Tap the place on the mat where the tile should lie.")
    if focus.carried:
        return _("Tap its new place, or turn and nudge the tile.")
    if focus.laid is not None:
        return _("Turn or nudge the tile, add another, or send your message.")
    return _("You are the AI. Tell the astronauts the solution, with tiles alone.")
