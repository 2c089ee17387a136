"""The astronauts' board, which spectators get too. It is drawn from a view without secrets."""

from typing import NamedTuple

from spacegames.core.i18n import _, ngettext
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch, Style, grid
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit
from spacegames.drawing.shapes import Circle, Ellipse, Rect, Text
from spacegames.games.space_puzzle.board import art, computer, frame, narration, questions, ship
from spacegames.games.space_puzzle.board import mat as mats
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.layout import Deck, Layout, Mat, layout_of
from spacegames.games.space_puzzle.board.new_ways import is_new_way
from spacegames.games.space_puzzle.board.taps import MEMORY_AID, Focus, focus_of
from spacegames.games.space_puzzle.rules.components import CREW, FACES, ROOMS, are_neighbours
from spacegames.games.space_puzzle.rules.notation import Command, parse
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.games.space_puzzle.rules.words import card_name, colour_name


def draw(view: PuzzleView, ui: UiState) -> Sketch:
    places = layout_of(ui.layout, ship.is_turned(view))
    mat, deck = places.crew_mat, places.crew_deck
    active = ui.active and view.phase == "crew" and view.seat == CREW
    focus = focus_of(ui)
    if not active or focus.held not in view.game.scenario.figures:
        focus = focus.calm()
    hint = parse(ui.hint) if ui.hint and active else None
    has_ship = places.is_roomy or focus.panel != "computer"
    rooms = (ship.rooms(deck, view.ship),) if has_ship else ()
    sketch = frame.begin(view, ui, mats.cloth(mat), *rooms)
    _message(sketch, view, ui, focus, mat, places.side)
    _action_counter(sketch, view, places.counter)
    if has_ship:
        _Figures(sketch, view, deck, places.supply, focus, active, hint).draw()
    if places.is_roomy or not has_ship:
        computer.console(sketch, view, places.computer, focus if active else None, hint)
    _foot(sketch, view, ui, focus, places, active, hint)
    if places.switch:
        other = focus.calm(panel="computer" if has_ship else None).shown
        label = _("Show the computer") if has_ship else _("Show the ship")
        sketch.button("switch", label, places.switch, other, size=15, hotkeys=("c",))
    return sketch


def _message(
    sketch: Sketch, view: PuzzleView, ui: UiState, focus: Focus, mat: Mat, side: Box
) -> None:
    earlier = mats.recalled(view, ui, focus)
    if earlier is not None:
        sketch.draw(frame.ring(mat.box), *mats.sent(view, mat, earlier))
    elif view.phase == "crew":
        sketch.draw(*mats.sent(view, mat, -1))
    else:
        sketch.draw(mats.screen(mat))
    sketch.draw(frame.panel(side))
    x, y = side.centre
    if MEMORY_AID in ui.aids and view.past:
        buttons = Box.around(x, y, side.width - 8, min(side.height - 8, 156))
        mats.memory_buttons(sketch, view, ui, focus, buttons)
        return
    text = ngettext("up to {count} tile", "up to {count} tiles", view.tile_limit)
    if side.width > 2 * side.height:
        eye, words = (side.x + 30, y, 34), Box(side.x + 56, y - 20, side.width - 62, 40)
    else:
        eye, words = (x, y - 20, 46), Box.around(x, y + 32, side.width - 12, 44)
    sketch.draw(at(art.eye(), *eye))
    sketch.write(words, text.format(count=view.tile_limit), 13, palette.MUTED)


def _action_counter(sketch: Sketch, view: PuzzleView, box: Box) -> None:
    (x, y), limit = box.centre, view.action_limit
    sketch.draw(frame.panel(box), frame.caption(x, y - 11, _("Actions"), box.width - 8))
    if limit > 5:
        sketch.draw(Text(x, y + 10, f"{view.actions_left} / {limit}", 17, palette.GOLD, bold=True))
        return
    pitch = min(22, (box.width - 10) / limit)
    for index in range(limit):
        fill = palette.GOLD if index < view.actions_left else None
        middle = x + pitch * (index - (limit - 1) / 2)
        sketch.draw(Circle(middle, y + 10, pitch * 0.36, fill=fill, stroke=palette.GOLD))


class _Figures(NamedTuple):
    """Tap or drag a figure, then its destination."""

    sketch: Sketch
    view: PuzzleView
    deck: Deck
    supply: Box
    focus: Focus
    active: bool
    hint: Command | None

    def draw(self) -> None:
        sketch, view, held = self.sketch, self.view, self.focus.held
        layout, seats = view.layout, self._supply_seats()
        spots = {colour: (*box.centre, min(50, box.height - 2)) for colour, box in seats.items()}
        sketch.draw(frame.panel(self.supply))
        for x, y, size in spots.values():
            sketch.draw(Ellipse(x, y + size * 0.42, size * 0.36, size * 0.1, fill=palette.RAISED))
        spots.update(self.deck.standing(layout))
        sketch.draw(
            *ship.special_rooms(self.deck, view.relays_on, view.relays_on, view.known_hazards)
        )
        for colour in seats if view.rounds else ():
            start = view.rounds[-1].before.room_of(colour)
            sketch.draw(*ship.trail(self.deck, start, layout.room_of(colour)))
        if held:
            self._offer_destinations(held)
            x, y, size = spots[held]
            sketch.draw(frame.ring(Box.around(x, y, size + 2, size + 8)))
        self._point_out(spots)
        sketch.draw(*(ship.figure_piece(view, layout, c, *spot) for c, spot in spots.items()))
        for colour, (x, y, size) in spots.items() if self.active else ():
            room = layout.room_of(colour)
            if room is None:
                box = seats[colour]
            elif layout.rooms.count(room) == 1:
                box = self.deck.box(room)
            else:
                box = Box.around(x, y, size * 0.85, size)
            # While a figure is in hand, the others must not get in the way of its destination.
            if held in (None, colour) or not (room or layout.room_of(held or colour)):
                self._offer_figure(colour, box)

    def _supply_seats(self) -> dict[str, Box]:
        colours = self.view.game.scenario.figures
        box = self.supply.inset(4)
        count = len(colours)
        shapes = (grid(box, across, -(-count // across), 0) for across in (1, 2, count))
        seats = max(shapes, key=lambda cells: min(cells[0].width, cells[0].height))
        return dict(zip(colours, seats, strict=False))

    def _offer_figure(self, colour: str, box: Box) -> None:
        key, label = f"figure:{colour}", narration.whereabouts(self.view, self.view.layout, colour)
        self.sketch.hits.append(Hit(key, label, box, self.focus.calm(held=colour).shown, drags=key))

    def _offer_destinations(self, colour: str) -> None:
        sketch, view, done = self.sketch, self.view, self.focus.calm()
        start = view.layout.room_of(colour)
        for room in ROOMS:
            in_reach = not (start and view.game.scenario.boots) or are_neighbours(start, room)
            is_open = bool(view.actions_left) and room != start and in_reach
            if is_open:
                sketch.draw(ship.outline(self.deck, room, palette.GOLD, dashed=True))
            label = f"{room}: {card_name(view.symbols_in(room))}"
            intent = done.shown if room == start else done.play(f"put {colour} {room}")
            box = self.deck.box(room)
            sketch.hits.append(Hit(f"room:{room}", label, box, intent, quiet=not is_open))
        if start:
            action = f"remove {colour}"
            label, keys = narration.phrase(view, action), ("Delete", "Backspace")
            sketch.hits.append(Hit("supply", label, self.supply, done.play(action), hotkeys=keys))
            if view.actions_left:
                sketch.draw(Rect(*self.supply, 14, stroke=palette.GOLD, line_width=2, dash=(5, 6)))

    def _point_out(self, spots: dict[str, tuple[float, float, float]]) -> None:
        if self.hint and self.hint.verb in ("put", "remove", "die"):
            x, y, size = spots[self.hint.colour]
            self.sketch.draw(frame.ring(Box.around(x, y, size + 2, size + 8), palette.MINT))
            if self.hint.verb != "die":
                goal = self.deck.box(self.hint.room) if self.hint.room else self.supply
                self.sketch.draw(frame.ring(goal, palette.MINT))


def _foot(
    sketch: Sketch,
    view: PuzzleView,
    ui: UiState,
    focus: Focus,
    places: Layout,
    active: bool,
    hint: Command | None,
) -> None:
    if not active:
        remark = frame.overheard(view, ui) if view.phase == "crew" else ""
        frame.status_bar(sketch, ui, places.waiting_bar, narration.waiting(view), remark)
        return
    if focus.held and view.game.scenario.dice and not ui.refusal:
        _die_faces(sketch, view, focus, places.crew_bar, hint)
    elif (news := news_of(view, ui)) and focus == Focus() and not ui.refusal:
        sketch.draw(
            Rect(*places.crew_mat.box, 14, stroke=palette.GOLD, line_width=3),
            Rect(*places.crew_bar, 14, fill=palette.PAPER, stroke=palette.GOLD, line_width=3),
        )
        sketch.write(places.crew_bar.inset(5), news, places.bar_size, palette.NIGHT, bold=True)
    else:
        frame.status_bar(sketch, ui, places.crew_bar, _advice(view, focus))
    is_marked = questions.is_marked(view)
    is_last = view.rounds_left == 1
    is_due = not view.actions_left and (is_marked or not is_last)
    end = _("End the game") if is_last else _("End the round")
    ends, solves = (questions.play_or_ask(view, ui, focus, verb) for verb in ("end", "solve"))
    sketch.button("end", end, places.end, ends, "primary" if is_due else "plain", size=16)
    is_whole = is_marked and not questions.gaps(view)
    style: Style = "off" if not is_whole else "plain" if questions.doubts(view) else "good"
    sketch.button("solve", _("Solve"), places.solve, solves, style, size=16)
    if hint and hint.verb in ("end", "solve"):
        box = places.end if hint.verb == "end" else places.solve
        sketch.draw(frame.ring(box.inset(-3), palette.MINT))


def news_of(view: PuzzleView, ui: UiState) -> str:
    if view.seat == CREW and is_new_way(view, ui) and not view.rounds[-1].actions:
        return _("The AI is trying a new way to speak. Tiles can be read in more than one way!")
    return ""


def _die_faces(
    sketch: Sketch, view: PuzzleView, focus: Focus, box: Box, hint: Command | None
) -> None:
    colour = focus.held or ""
    left = box.x + box.width - 6 - 43 * len(FACES)
    text, room = _("Tap a room, or turn the die:"), left - box.x - 14
    sketch.draw(frame.panel(box))
    if room > 60:
        sketch.write(Box(box.x + 8, box.y + 4, room, box.height - 8), text, 16)
    for pips in FACES:
        cell = Box(left + 43 * (pips - 1), box.y + 3, 43, box.height - 6)
        action, is_up = f"die {colour} {pips}", view.layout.die_of(colour) == pips
        if hint and hint == parse(action):
            sketch.draw(frame.ring(cell, palette.MINT))
        sketch.draw(at(art.die(pips), *cell.centre, 35, opacity=0.35 if is_up else 1))
        intent = focus.calm().shown if is_up else focus.calm().play(action)
        label = narration.phrase(view, action)
        sketch.hits.append(Hit(f"die:{pips}", label, cell, intent, hotkeys=(str(pips),)))


def _advice(view: PuzzleView, focus: Focus) -> str:
    if focus.held:
        return _("Where should {colour} go? Tap a room.").format(colour=colour_name(focus.held))
    if focus.panel == "computer":
        return _("Tap a colour beside its key: once for unsure, twice for sure. Notes are free.")
    if not view.actions_left:
        if view.rounds_left == 1:
            return _("This is the last round. Mark one figure at each key, then end the game.")
        return _("No action is left. Note the keys on the computer, then end the round.")
    if view.past and view.past[-1].hazards and not view.rounds[-1].actions:
        return _("A leak sent a figure back to the supply, and cost you an action.")
    return _("What does the AI mean? Move figures into rooms, and note their keys on the computer.")
