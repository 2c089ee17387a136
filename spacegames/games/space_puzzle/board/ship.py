"""The ship with its figures, and the solution card, which is a picture of the same ship."""

from functools import lru_cache

from msgspec.structs import replace

from spacegames.drawing import palette
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Shape, Text
from spacegames.games.space_puzzle.board import art
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.layout import Deck
from spacegames.games.space_puzzle.rules.components import CREW, ROOMS, Card, Layout, Target
from spacegames.games.space_puzzle.rules.state import PuzzleView


def is_turned(view: PuzzleView) -> bool:
    return view.game.face_to_face and view.seat == CREW


@lru_cache(maxsize=32)
def rooms(deck: Deck, ship: tuple[Card, ...], style: str = "hull") -> Group:
    """`style` is "hull" for the ship itself, and "card" or "hard" for a solution card."""
    frame = (*deck.frame, 14)
    is_hull = style == "hull"
    shapes: list[Shape] = [
        Rect(*frame, fill="#161b40", stroke="#8794d6", line_width=2.5)
        if is_hull
        else Rect(*frame, fill=palette.PAPER, stroke=palette.GOLD, line_width=4)
    ]
    if style == "hard":
        shapes.append(Rect(*frame, stroke=art.OUTLINE, line_width=4, dash=(5, 12)))
    ink, size = palette.MUTED if is_hull else "#5a4a1e", max(11, deck.rim * 0.68)
    for index, room in enumerate(ROOMS):
        x, y = deck.box(room).centre
        card = ship[index] if index < len(ship) else None
        shapes.append(at(art.room(card), x, y, deck.cell, 180 * deck.turned))
        if room[0] == "a":
            shapes.append(Text(deck.x + deck.rim * 0.6, y, room[1], size, ink, bold=True))
        if room[1] == "1":
            bottom = deck.y + deck.size - deck.rim * 0.62
            shapes.append(Text(x, bottom, room[0], size, ink, bold=True))
    return Group(tuple(shapes))


def outline(deck: Deck, room: str, colour: str, *, dashed: bool = False, wash: str = "00") -> Rect:
    return Rect(
        *deck.box(room).inset(deck.cell * 0.03),
        deck.cell * 0.11,
        fill=colour + wash,
        stroke=colour,
        line_width=max(2, deck.cell / 30),
        dash=(5, 6) if dashed else (),
    )


def special_rooms(
    deck: Deck, relays: tuple[str, ...], switched_on: tuple[str, ...], hazards: tuple[str, ...]
) -> list[Shape]:
    shapes: list[Shape] = []
    for room in relays:
        is_on = room in switched_on
        shapes.append(outline(deck, room, palette.MINT if is_on else palette.SKY, wash="22"))
        shapes.append(at(art.relay(is_on), *deck.box(room).centre, deck.cell * 0.38))
    for room in hazards:
        shapes.append(outline(deck, room, "#ff8a3d", wash="22"))
        shapes.append(at(art.warning(), *deck.box(room).centre, deck.cell * 0.4))
    return shapes


def figure_piece(
    view: PuzzleView, layout: Layout, colour: str, x: float, y: float, size: float
) -> Group:
    """A figure, with its die if the scenario has dice."""
    shapes: tuple[Shape, ...] = (art.figure(colour),)
    if view.game.scenario.dice:
        # Aboard it keeps to the room's axes, clear of the symbols in the corners.
        room = layout.room_of(colour)
        place = (30, 32) if room is None else (0, 52 if layout.rooms.count(room) == 1 else 14)
        shapes += (at(art.die(layout.die_of(colour)), *place, 46),)
    return Group(shapes, x, y, size / 100, key=f"figure:{colour}")


def aboard(view: PuzzleView, deck: Deck, index: int | None = None) -> list[Shape]:
    """The special rooms found and the figures: now, or at the end of the round at `index`."""
    layout = view.layout if index is None else view.rounds[index].after
    known = view if index is None else replace(view, rounds=view.rounds[: index + 1])
    shapes = special_rooms(deck, known.relays_on, known.relays_on, known.known_hazards)
    standing = deck.standing(layout)
    return shapes + [figure_piece(view, layout, colour, *standing[colour]) for colour in standing]


def card_style(view: PuzzleView) -> str:
    return "hard" if view.game.hard else "card"


def solution_marks(view: PuzzleView, deck: Deck) -> list[Shape]:
    solution = view.solution
    if solution is None:
        return []
    shapes = special_rooms(deck, solution.relays, view.relays_on, solution.hazards)
    marked = {*solution.relays, *solution.hazards, *(target.room for target in solution.targets)}
    shapes += [outline(deck, room, "#10142e", wash="66") for room in ROOMS if room not in marked]
    for room in dict.fromkeys(target.room for target in solution.targets):
        targets = [target for target in solution.targets if target.room == room]
        shapes += goal_room(deck, room, view.symbols_in(room), len(targets))
        for target, spot in zip(targets, target_places(deck, room, len(targets)), strict=True):
            shapes.append(at(target_art(target), *spot))
    return shapes


def goal_room(deck: Deck, room: str, card: Card, count: int) -> list[Shape]:
    """The floor under `count` targets."""
    angle = 180 * (deck.turned and count == 1)
    floor = at(art.cleared_room(card, count > 1), *deck.box(room).centre, deck.cell, angle)
    return [floor, outline(deck, room, palette.GOLD, wash="1c")]


def target_places(deck: Deck, room: str, count: int) -> list[tuple[float, float, float]]:
    """x, y and size for each of `count` targets, which leave the room's symbols in sight."""
    x, y = deck.box(room).centre
    if count == 1:
        return [(x, y, 0.56 * deck.cell)]
    pitch = min(0.42, 0.92 / count) * deck.cell
    return [(x + pitch * (i - (count - 1) / 2), y + 0.14 * deck.cell, pitch) for i in range(count)]


@lru_cache(maxsize=64)
def target_art(target: Target) -> Group:
    """Key and die lie on the room's axis, so that they hide none of the corners' symbols."""
    shapes: tuple[Shape, ...] = (
        at(art.chip(target.colour), 0, 4, 92),
        Circle(0, -50, 33, fill=art.OUTLINE),
        at(art.key_head(target.key), 0, -50, 62),
    )
    if target.pips:
        shapes += (at(art.die(target.pips), 0, 56, 52),)
    return Group(shapes)


def trail(deck: Deck, start: str | None, end: str | None) -> list[Shape]:
    """The way that a figure took."""
    if not start or start == end:
        return []
    x, y = deck.box(start).centre
    shapes: list[Shape] = [Circle(x, y, deck.cell / 14, fill=palette.GOLD)]
    if end:
        to_x, to_y = deck.box(end).centre
        data = f"M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}"
        shapes.append(Path(data, stroke=palette.GOLD, line_width=deck.cell / 26, dash=(2, 7)))
    return shapes
