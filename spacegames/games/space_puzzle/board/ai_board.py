"""The AI's board: the solution card, the ship as it stands, and the message being written."""

from spacegames.core.i18n import _, pgettext
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit
from spacegames.drawing.shapes import Rect
from spacegames.drawing.text import paragraph
from spacegames.games.space_puzzle.board import art, computer, frame, narration, questions, ship
from spacegames.games.space_puzzle.board import mat as mats
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.composer import Composer
from spacegames.games.space_puzzle.board.layout import Layout, layout_of
from spacegames.games.space_puzzle.board.taps import MEMORY_AID, Focus, focus_of
from spacegames.games.space_puzzle.rules.notation import parse
from spacegames.games.space_puzzle.rules.state import PuzzleView


def draw(view: PuzzleView, ui: UiState) -> Sketch:
    places = layout_of(ui.layout)
    active = ui.active and view.phase == "ai"
    focus = _usable(focus_of(ui), view, active)
    hint = parse(ui.hint) if ui.hint and active else None
    has_ship = places.is_roomy or focus.panel != "computer"
    card = ship.rooms(places.card, view.ship, ship.card_style(view))
    rooms = (ship.rooms(places.ai_deck, view.ship),) if has_ship else ()
    sketch = frame.begin(view, ui, mats.cloth(places.ai_mat), card, *rooms)
    sketch.draw(*ship.solution_marks(view, places.card))
    sketch.draw(frame.tab(places.card.frame, _("Secret solution"), palette.GOLD))
    enlarged = focus.calm(panel="solution").shown
    sketch.hits.append(Hit("solution", _("Enlarge the solution"), places.card.frame, enlarged))
    if has_ship:
        sketch.draw(*ship.aboard(view, places.ai_deck))
        title = _("The ship now") if places.is_roomy else _("Ship • tap for notes")
        sketch.draw(frame.tab(places.ai_deck.frame, title))
    if places.is_roomy or not has_ship:
        computer.summary(sketch, view, places.notes)
    if not places.is_roomy:
        other = focus.but(panel="computer" if has_ship else None).shown
        text = _("Show the computer") if has_ship else _("Show the ship")
        sketch.hits.append(Hit("switch", text, places.notes, other, hotkeys=("c",)))
    if places.aside:
        _aside(sketch, view, ui, places.aside)

    earlier = mats.recalled(view, ui, focus)
    composer = Composer(sketch, view, places.ai_mat, focus.but(round=None), active, hint)
    remark = frame.overheard(view, ui)
    if remark and view.phase == "crew":
        frame.speech(sketch, places.tray, remark, 17)
    else:
        composer.draw_tray(places.tray, places.tray_columns)
    if earlier is not None:
        sketch.draw(frame.ring(places.ai_mat.box), *mats.sent(view, places.ai_mat, earlier))
    elif view.phase == "crew":
        sketch.draw(*mats.sent(view, places.ai_mat, -1))
    elif remark and not places.aside and not view.mat and not focus.held and not hint:
        frame.speech(sketch, places.ai_mat.box.inset(6), remark, 15)
    else:
        composer.draw_mat()
    if MEMORY_AID in ui.aids and view.past and focus.laid is None:
        mats.memory_buttons(sketch, view, ui, focus, places.memory)
    else:
        composer.draw_controls(places.controls)
    _foot(sketch, view, ui, focus, places, active)
    if hint and hint.verb == "send":
        sketch.draw(frame.ring(places.send.inset(-3), palette.MINT))
    return sketch


def _usable(focus: Focus, view: PuzzleView, active: bool) -> Focus:
    """A focus may be stale: another tab, or the end of the round, has changed the mat."""
    is_gone = focus.laid is not None and not 0 <= focus.laid < len(view.mat)
    return focus if active and not is_gone and focus.held in (None, *view.tiles) else focus.calm()


def _aside(sketch: Sketch, view: PuzzleView, ui: UiState, box: Box) -> None:
    """What the crew last said aloud; until they speak, the scenario's story."""
    x, y = box.centre
    if view.phase == "ai" and (remark := frame.overheard(view, ui)):
        sketch.draw(
            Rect(*box, 14, fill="#e6ecff", stroke=palette.SKY, line_width=2),
            at(art.helmet("white"), x, box.y + 19, 28),
            paragraph(x, y + 16, remark, box.width - 14, box.height - 42, 14, palette.NIGHT),
        )
    else:
        story = narration.story(view.game) or narration.numbers(view)
        text = paragraph(x, y, story, box.width - 20, box.height - 14, 14, palette.MUTED)
        sketch.draw(frame.panel(box), text)


def _foot(
    sketch: Sketch, view: PuzzleView, ui: UiState, focus: Focus, places: Layout, active: bool
) -> None:
    if not active:
        frame.status_bar(sketch, ui, places.ai_waiting_bar, narration.waiting(view))
        return
    frame.status_bar(sketch, ui, places.ai_bar, _advice(view, focus))
    used = view.tile_limit - view.tiles_left
    text = pgettext("message", "Send") + f"\n{used} / {view.tile_limit}"
    sends = questions.play_or_ask(view, ui, focus, "send")
    sketch.button("send", text, places.send, sends, "primary" if view.mat else "plain")


def _advice(view: PuzzleView, focus: Focus) -> str:
    if focus.held:
        return _("Tap the place on the mat where the tile should lie.")
    if focus.carried:
        return _("Tap its new place, or turn and nudge the tile.")
    if focus.laid is not None:
        return _("Turn or nudge the tile, add another, or send your message.")
    return _("You are the AI. Tell the astronauts the solution, with tiles alone.")
