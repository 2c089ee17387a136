"""The guided first round, for either role. Each step follows from the table as it stands."""

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.guide import Prompt, draw_prompt
from spacegames.drawing.kit import Sketch
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Rect
from spacegames.drawing.text import fitted
from spacegames.games.space_puzzle.board import narration
from spacegames.games.space_puzzle.board.composer import tray_slots
from spacegames.games.space_puzzle.board.layout import Layout, layout_of
from spacegames.games.space_puzzle.board.taps import Focus, focus_of
from spacegames.games.space_puzzle.rules.components import AI, SYMBOLS
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.games.space_puzzle.rules.words import colour_name, key_name, symbol_name


def draw(sketch: Sketch, view: PuzzleView, ui: UiState) -> None:
    """Over a board that is drawn already."""
    if not (prompt := _prompt(view, ui)):
        return
    places = layout_of(ui.layout)
    if view.seat == AI:
        card, bar = places.ai_mission, places.ai_bar if ui.active else places.ai_waiting_bar
    else:
        card, bar = places.crew_mission, places.crew_bar if ui.active else places.waiting_bar
    if _shows_mission(view, ui):
        _mission(sketch, view, card)
    draw_prompt(sketch, prompt, bar, skip=places.skip, size=places.bar_size)


def spoken(view: PuzzleView, ui: UiState) -> str:
    prompt = _prompt(view, ui)
    return "" if prompt is None else _goal(view) if _shows_mission(view, ui) else prompt.text


def _shows_mission(view: PuzzleView, ui: UiState) -> bool:
    """Until the first tap, wherever that goes."""
    moves = view.mat or view.rounds if view.seat == AI else view.rounds and view.rounds[0].actions
    return ui.focus is None and not moves


def _goal(view: PuzzleView) -> str:
    text = (
        _(
            "You are the ship's AI. Only you know which four figures belong in which rooms, "
            "and with which keys. Tell the astronauts within {rounds} rounds, with tiles alone."
        )
        if view.seat == AI
        else _(
            "You are the astronauts. Bring four figures into the right rooms, each with the right "
            "key, within {rounds} rounds. Only the AI knows how, and it speaks with tiles alone."
        )
    )
    return text.format(rounds=view.game.scenario.rounds)


def _mission(sketch: Sketch, view: PuzzleView, box: Box) -> None:
    """It lies over the mat, where there is nothing to tap yet."""
    x, y, width, height = box
    story = narration.story(view.game) if height > 200 and view.seat != AI else ""
    sketch.draw(
        Rect(*box, 14, fill=palette.PANEL, stroke=palette.GOLD, line_width=3),
        fitted(x + width / 2, y + 19, _("Your mission"), width - 20, 19, palette.GOLD, bold=True),
    )
    text = "\n".join(filter(None, (_goal(view), story)))
    sketch.write(Box(x + 12, y + 32, width - 24, height - 82), text, 17)
    button = Box.around(x + width / 2, y + height - 26, 170, 42)
    sketch.button("show-me", _("Show me how"), button, Focus().shown, "primary", size=16)


def _prompt(view: PuzzleView, ui: UiState) -> Prompt | None:
    """None leaves the board's bar as it is."""
    is_playing = view.seat is not None and view.phase in ("ai", "crew")
    if not (ui.guided and is_playing) or view.past or ui.refusal or ui.hint:
        return None
    if _shows_mission(view, ui):
        return Prompt(_("Welcome aboard! We will play the first round together."))
    places = layout_of(ui.layout)
    if view.seat == AI:
        return _for_the_ai(view, focus_of(ui), places)
    return _for_the_crew(view, focus_of(ui), places) if ui.active else None


def _for_the_crew(view: PuzzleView, focus: Focus, places: Layout) -> Prompt | None:
    layout, mat = view.layout, (places.crew_mat.box,)
    switch = (places.switch,) if places.switch else ()
    is_at_computer = places.is_roomy or focus.panel == "computer"
    if focus.held and view.game.scenario.dice:
        return None  # The bar offers the die's faces.
    if focus.held:
        text = (
            _("Tap the room that the tiles describe. Compare the symbols in its corners.")
            if any(laid.tile in SYMBOLS for laid in view.messages[-1])
            else _("Tap the room that you think the tiles mean. A guess does no harm.")
        )
        return Prompt(text, (places.crew_deck.frame,), mat)
    if not layout.figures and view.actions_left:
        if focus.panel == "computer" and not places.is_roomy:
            return Prompt(_("First place a figure. Go back to the ship."), switch)
        text = _("These tiles are the AI's message. Which figure does it mean? Tap that figure.")
        return Prompt(text, (places.supply,), mat)
    if not any(layout.markers):
        if not is_at_computer:
            text = _("Each figure also needs a key. You note that on the computer: open it.")
            return Prompt(text, switch)
        text = _("Which key do the tiles show? Tap the colour beside it, twice if you are sure.")
        return Prompt(text, (places.computer,), mat)
    text = _("Nothing more in the message? End the round. The AI sees your moves and answers.")
    return Prompt(text, (places.end,))


def _for_the_ai(view: PuzzleView, focus: Focus, places: Layout) -> Prompt:
    if view.phase == "crew":
        text = _("Now watch what the astronauts do. Your next message can put them right.")
        return Prompt(text, see=(places.ai_deck.frame,))
    if focus.held or focus.carried:
        return Prompt(_("Tap the mat where the tile should lie."), (places.ai_mat.box,))
    assert view.solution is not None
    laid = [tile.tile for tile in view.mat]
    targets = view.solution.targets
    # The advice follows whichever figure the player has begun with.
    target = next((t for tile in laid for t in targets if t.colour == tile), targets[0])
    facts = {"colour": colour_name(target.colour), "room": target.room, "key": key_name(target.key)}
    steps = {
        target.colour: _("Your card says: {colour} belongs in {room}. Tap that colour's tile."),
        target.key: _("{colour} holds the {key}. Lay that tile next to the colour."),
        **dict.fromkeys(
            view.symbols_in(target.room),
            _("Name room {room} by its symbols. Lay this one: {symbol}."),
        ),
    }
    for tile, text in steps.items():
        if view.tiles_left and tile in view.tiles and tile not in laid:
            text = text.format(symbol=symbol_name(tile) if tile in SYMBOLS else "", **facts)
            return Prompt(
                text,
                (tray_slots(view, places.tray, places.tray_columns)[tile],),
                (places.card.box(target.room),),
            )
    text = _("Tiles mean whatever you make them mean. Add more if you like, then send.")
    return Prompt(text, (places.send,))
