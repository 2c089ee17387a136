"""The editor's picture. A laptop shows the ship beside the mat; a phone shows one at a time."""

from itertools import product

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.kit import Format, Sketch, Style, columns, grid
from spacegames.drawing.layouts import LayoutName
from spacegames.drawing.parts import starfield
from spacegames.drawing.scene import Box, Scene
from spacegames.drawing.shapes import Rect, Shape
from spacegames.games.space_puzzle.board import art, mat, ship
from spacegames.games.space_puzzle.board.layout import Deck, Mat
from spacegames.games.space_puzzle.rules.components import MAT_HEIGHT, MAT_WIDTH, ROOMS, Laid
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.games.space_puzzle.rules.words import card_name, colour_name, key_name, tile_name
from spacegames.teaching.editing import Setup, move, piece_hit, target_hit


def scene(state: PuzzleState, setup: Setup, held: str, layout: LayoutName, note: str) -> Scene:
    size, is_wide = Format(layout), layout == "wide"
    width, height = size.pick((380, 640), (940, 632), (360, 545), (780, 385))
    sketch = Sketch(width, height, starfield(width, height))
    tabs = {"solution": _("Solution"), "figures": _("Figures"), "message": _("Message")}
    if is_wide:
        del tabs["message"]
    tab = setup["tab"] if setup["tab"] in tabs else "solution"
    row = size.box((8, 8, 364, 46), (16, 12, 430, 44), (6, 4, 348, 40), (446, 8, 326, 42))
    for (name, label), box in zip(tabs.items(), columns(row, len(tabs), 6), strict=True):
        style: Style = "primary" if name == tab else "plain"
        sketch.button(f"tab:{name}", label, box, move("tab", f"tab:{name}"), style, size=16)
    if tab != "message":
        deck = Deck(*size.pick((8, 64, 364), (16, 64, 430), (6, 50, 348), (40, 8, 369)))
        tray = size.box(
            (8, 440, 364, 110), (16, 502, 430, 60), (6, 406, 348, 80), (446, 60, 326, 150)
        )
        sketch.draw(ship.rooms(deck, state.ship, "hull"))
        (_solution if tab == "solution" else _figures)(sketch, state, deck, tray, held)
    if is_wide or tab == "message":
        cloth = Mat(*size.pick((10, 64, 45), (468, 12, 57), (12, 50, 42), (8, 30, 53.5)))
        tray = size.box(
            (8, 344, 364, 208), (468, 364, 456, 198), (6, 308, 348, 180), (446, 56, 326, 216)
        )
        _message(sketch, state, setup, cloth, tray, held)
    bar = size.box((8, 562, 364, 70), (16, 572, 908, 50), (6, 493, 348, 47), (446, 280, 326, 97))
    sketch.message(bar, note, size=16)
    return sketch.scene()


def _piece(sketch: Sketch, key: str, label: str, shape: Shape, box: Box, held: str) -> None:
    if key == held:
        sketch.draw(Rect(*box.inset(-2), 10, fill="#ffffff33", stroke="#ffffff", line_width=3))
    sketch.draw(art.at(shape, *box.centre, min(box.width, box.height), key=key))
    sketch.hits.append(piece_hit(key, label, box))


def _rooms(sketch: Sketch, state: PuzzleState, deck: Deck, held: str) -> None:
    for room in ROOMS:
        label = f"{room}: {card_name(state.symbols_in(room))}"
        sketch.hits.append(target_hit(held, f"room:{room}", label, deck.box(room)))
    _on_top(sketch, held)


def _on_top(sketch: Sketch, held: str) -> None:
    sketch.hits.sort(key=lambda hit: hit.key == held)


def _solution(sketch: Sketch, state: PuzzleState, deck: Deck, tray: Box, held: str) -> None:
    solution = state.solution
    for index, target in enumerate(solution.targets):
        sharing = [other for other in solution.targets if other.room == target.room]
        x, y, size = ship.target_places(deck, target.room, len(sharing))[sharing.index(target)]
        label = f"{colour_name(target.colour)}, {key_name(target.key)}: {target.room}"
        if target == sharing[0]:
            sketch.draw(
                *ship.goal_room(deck, target.room, state.symbols_in(target.room), len(sharing))
            )
        box = Box.around(x, y, size)
        _piece(sketch, f"target:{index}", label, ship.target_art(target), box, held)
    for index, room in enumerate((*solution.relays, *solution.hazards)):
        is_relay = room in solution.relays
        label = (_("Relay: {room}") if is_relay else _("Leak: {room}")).format(room=room)
        box = Box.around(*deck.box(room).centre, deck.cell / 2)
        shape = art.relay(False) if is_relay else art.warning()
        _piece(sketch, f"special:{index}", label, shape, box, held)
    sketch.write(tray, _("Where the figures belong. Only the AI sees this."), 15, palette.MUTED)
    if held.startswith(("target:", "special:")):
        _rooms(sketch, state, deck, held)


def _figures(sketch: Sketch, state: PuzzleState, deck: Deck, tray: Box, held: str) -> None:
    colours, standing = state.game.scenario.figures, deck.standing(state.layout)
    sketch.draw(Rect(*tray, 12, fill=palette.PANEL, stroke=palette.LINE))
    for target in state.solution.targets:
        sketch.draw(ship.outline(deck, target.room, art.PAINTS[target.colour], dashed=True))
    if held.removeprefix("figure:") in standing:
        sketch.hits.append(target_hit(held, "supply", _("Back to the supply"), tray))
    for colour, cell in zip(colours, columns(tray.inset(4), len(colours), 2), strict=True):
        x, y, size = standing.get(colour, (*cell.centre, min(cell.width, cell.height, 64)))
        label = f"{colour_name(colour)} {state.layout.room_of(colour) or ''}".strip()
        _piece(sketch, f"figure:{colour}", label, art.figure(colour), Box.around(x, y, size), held)
    if held.startswith("figure:"):
        sketch.hits.sort(key=lambda hit: hit.key == "supply")
        _rooms(sketch, state, deck, held)


def _message(
    sketch: Sketch, state: PuzzleState, setup: Setup, cloth: Mat, tray: Box, held: str
) -> None:
    laid = [Laid(*tile) for tile in setup["tiles"]]
    sketch.draw(mat.cloth(cloth))
    if not laid:
        text = _("Lay a message for the pupil to read. Without one, the pupil is the AI.")
        sketch.draw(mat.notice(cloth, text))
    for index, tile in enumerate(laid):
        shape = art.at(art.tile(tile.tile), 0, 0, 100, tile.angle)
        box = Box.around(*cloth.point(tile), cloth.unit)
        _piece(sketch, f"tile:{index}", tile_name(tile.tile), shape, box, held)
    if held.startswith("tile:"):
        turn, lift = columns(tray.inset(min(tray.height / 2 - 40, 30)), 2, 8)
        turned = move(held, "turn", keep_held=True)
        sketch.button("turn", _("Turn it"), turn, turned, hotkeys=("r",))
        sketch.button("supply", _("Take it off"), lift, move(held, "supply"), hotkeys=("Delete",))
    else:
        names = [tile.tile for tile in laid]
        for name, cell in zip(dict.fromkeys(state.tiles), grid(tray, 7, 4, 3), strict=False):
            if state.tiles.count(name) > names.count(name):
                _piece(sketch, f"new:{name}", tile_name(name), art.tile(name), cell, held)
    if held.startswith(("tile:", "new:")):
        for y, x in product(range(MAT_HEIGHT), range(MAT_WIDTH)):
            box = Box(cloth.x + x * cloth.unit, cloth.y + y * cloth.unit, cloth.unit, cloth.unit)
            label = _("Row {row}, column {column}").format(row=y + 1, column=x + 1)
            sketch.hits.append(target_hit(held, f"mat:{x}:{y}", label, box))
        _on_top(sketch, held)
