"""The two bot tracks with their tiles, and your character."""

from functools import lru_cache

from spacegames.core.i18n import _
from spacegames.drawing.kit import band, grid
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Group, Path, Rect, Shape, Text, mix, star
from spacegames.drawing.text import paragraph
from spacegames.games.botbot.board.words import points_text
from spacegames.games.suna_valo.board import inspection
from spacegames.games.suna_valo.board.art import CREAM, FERN, MOSS, SAGE, SOIL, SUN, WHITE, icon
from spacegames.games.suna_valo.board.portraits import portrait
from spacegames.games.suna_valo.board.signs import power_signs, row_of
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.components import TRACKS, EndTile, Perk, Track

_COLOURS = ("#9fe3d0", "#f7c9dc")
_CHARACTER = 62


def draw(sketch: FarmSketch) -> None:
    page = sketch.layout.page
    # Your portrait at the top tells of your character too.
    upper = page if sketch.layout.is_cramped else band(page, 0, page.height - _CHARACTER - 8)
    for index, box in enumerate(grid(upper, 1, len(TRACKS), gap=6)):
        _track(sketch, index, box)
    if not sketch.layout.is_cramped:
        _character(sketch, band(page, page.height - _CHARACTER, _CHARACTER))


def _track(sketch: FarmSketch, index: int, box: Box) -> None:
    state, track = sketch.state, sketch.kit.tracks[index]
    step, lane = state.tracks[index], band(box, 22, 56)
    sketch.heading(band(box, 0, 20), words.track_name(index), points_text(track.points[step]))
    sketch.draw(_lane(track, state.highest_step(index), lane, _COLOURS[index]))
    x = grid(lane.inset(3), len(track.points), gap=0)[step].centre[0]
    sketch.draw(
        Group((icon("gear", size=27),), x, lane.y + 15, 1, step * 90, key=f"walker:{index}")
    )
    sketch.thing(f"track:{TRACKS[index]}", lane, inspection.track_words(state, index))
    tiles = [tile for tile in track.tiles if tile in state.tiles or tile in state.tiles_out]
    cells = grid(band(box, 84, box.height - 84), max(4, len(tiles)), gap=6)
    for tile, cell in zip(tiles, cells, strict=False):
        sketch.draw(_tile(tile, words.title_of(tile), cell, _COLOURS[index], tile in state.tiles))
        sketch.thing(f"tile:{tile.id}", cell, inspection.tile_words(state, tile))


@lru_cache(maxsize=32)
def _lane(track: Track, highest: int, box: Box, colour: str) -> Group:
    cells, y = grid(box.inset(3), len(track.points), gap=0), box.y + 39
    start, end = cells[0].centre[0], cells[-1].centre[0]
    shapes: list[Shape] = [
        Rect(*box, 8, fill=MOSS),
        Path(f"M{start} {y}H{end}", stroke=FERN, line_width=5),
        Path(f"M{start} {y}H{cells[highest].centre[0]}", stroke=colour, line_width=5),
    ]
    for step, (points, cell) in enumerate(zip(track.points, cells, strict=True)):
        x, is_open, reach = cell.centre[0], step <= highest, min(15, cell.width / 2)
        shapes.append(Path(star(x, y, reach, reach * 0.82, 10), fill=colour if is_open else FERN))
        shapes.append(Text(x, y, str(points), 14, SOIL if is_open else SAGE, bold=True))
        marks = ["tile"] * (step in track.tile_steps) + ["lock"] * (step == highest + 1)
        for number, mark in enumerate(marks):
            shapes.append(icon(mark, x + (number - (len(marks) - 1) / 2) * 18, box.y + 14, 18))
    return Group(tuple(shapes))


@lru_cache(maxsize=64)
def _tile(tile: Perk | EndTile, title: str, box: Box, colour: str, is_yours: bool) -> Group:
    x, y, width, height = box
    shapes: list[Shape] = [
        Rect(*box, 9, fill=SUN if is_yours else colour),
        paragraph(x + width / 2, y + 17, title, width - 6, 28, 11, SOIL, bold=True),
        Rect(x + 3, y + 32, width - 6, height - 35, 7, fill=mix(colour, WHITE, 0.75)),
        row_of(power_signs(tile), Box(x + 5, y + 33, width - 10, height - 37)),
    ]
    if is_yours:
        shapes.append(icon("tick", x + width - 4, y + 2, 18))
    return Group(tuple(shapes))


def _character(sketch: FarmSketch, box: Box) -> None:
    number = sketch.state.character
    if number is None:
        return
    character, (x, y, width, height) = sketch.kit.characters[number - 1], box
    name = _("Character {number}: {title}").format(number=number, title=words.title_of(character))
    left, room = x + height + 2, width - height - 8
    sketch.draw(
        Rect(*box, 9, fill=CREAM),
        Group((portrait(number),), x + height / 2, y + height / 2, 1.1),
    )
    sketch.write(Box(left, y + 4, room, 20), name, 14, SOIL, bold=True, left=True)
    perk = inspection.unbroken(words.perk_words(character))
    sketch.write(Box(left, y + 24, room, 34), perk, 12, SOIL, left=True)
    sketch.thing("character", box, inspection.character_words(sketch.kit, number))
