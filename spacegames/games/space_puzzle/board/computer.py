"""The computer, on which the astronauts note which figure holds which key."""

from spacegames.core.i18n import _, pgettext
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.scene import Box, Hit
from spacegames.drawing.shapes import Circle, Rect
from spacegames.drawing.text import fitted
from spacegames.games.space_puzzle.board import art, narration
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.frame import ring
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.rules.components import KEYS, Marker
from spacegames.games.space_puzzle.rules.notation import Command
from spacegames.games.space_puzzle.rules.state import PuzzleView

_HEAD = 24


def _flags(view: PuzzleView) -> tuple[str, ...]:
    return ("room", "die") if view.game.scenario.dice else ("room",)


def _case(sketch: Sketch, view: PuzzleView, box: Box, flag_width: float, title: str) -> list[Box]:
    """Draws the case and the keys, and returns each key's row."""
    x, y, width, height = box
    pitch = (height - _HEAD - 4) / len(KEYS)
    rows = [Box(x + 5, y + _HEAD + at * pitch, width - 10, pitch) for at in range(len(KEYS))]
    room = width - 18 - flag_width * len(_flags(view))
    sketch.draw(
        Rect(*box, 14, fill="#20284f", stroke="#8794d6", line_width=2.5),
        fitted(x + 12, y + 14, title, room, 13, palette.MUTED, bold=True, align="left"),
    )
    labels = {"room": pgettext("flag", "Room"), "die": pgettext("flag", "Die")}
    for about, cell in _flag_cells(view, rows[0], flag_width).items():
        sketch.draw(
            fitted(cell.centre[0], y + 14, labels[about], flag_width - 2, 11, palette.MUTED)
        )
    for key, row in zip(KEYS, rows, strict=True):
        size = min(pitch - 8, 44)
        sketch.draw(
            Rect(row.x, row.y + 1.5, row.width, pitch - 3, 9, fill="#0d1233"),
            at(art.key_art(key), row.x + 4 + size * 0.42, row.centre[1], size),
        )
        for about, cell in _flag_cells(view, row, flag_width).items():
            sure = (key, about) in view.layout.flags
            side = min(cell.width, cell.height) - 10
            face = Box.around(*cell.centre, side)
            sign = art.certainty(sure, art.OUTLINE if sure else palette.MUTED)
            sketch.draw(
                Rect(*face, 7, fill=palette.MINT if sure else palette.RAISED),
                at(sign, *cell.centre, side * 0.75),
            )
    return rows


def _flag_cells(view: PuzzleView, row: Box, width: float) -> dict[str, Box]:
    flags = _flags(view)
    left = row.x + row.width - width * len(flags)
    return {name: Box(left + at * width, row.y, width, row.height) for at, name in enumerate(flags)}


def summary(sketch: Sketch, view: PuzzleView, box: Box) -> None:
    """The notes as the AI sees them from across the table."""
    rows = _case(sketch, view, box, 36, _("Their notes"))
    for key, row in zip(KEYS, rows, strict=True):
        colours = view.layout.marked_at(key)
        size, space = min(row.height - 10, 30), row.width - 44 - 36 * len(_flags(view))
        pitch = min(size + 2, (space - size) / max(1, len(colours) - 1))
        for index, colour in enumerate(colours):
            sure = view.layout.marker_of(colour) == Marker(key, sure=True)
            x = row.x + 42 + size / 2 + index * pitch
            sketch.draw(
                at(art.marker(colour, sure), x, row.centre[1], size, key=f"marker:{colour}")
            )


def console(
    sketch: Sketch, view: PuzzleView, box: Box, focus: Focus | None, hint: Command | None
) -> None:
    """A socket for each key and colour; a tap goes from unsure to sure to empty.

    Without a `focus` nothing can be tapped.
    """
    rows = _case(sketch, view, box, 42, _("Computer: who holds which key?"))
    colours = view.game.scenario.figures
    offers: list[tuple[str, str, Box, bool]] = []
    markers = []
    for key, row in zip(KEYS, rows, strict=True):
        pitch = min(58, (row.width - 42 - 42 * len(_flags(view))) / len(colours))
        size = min(pitch, row.height) - 6
        for index, colour in enumerate(colours):
            cell = Box(row.x + 42 + index * pitch, row.y, pitch, row.height)
            marker = view.layout.marker_of(colour)
            action = f"mark {colour} {key}"
            if marker and marker.key == key:
                action = f"unmark {colour}" if marker.sure else f"{action} sure"
                piece = art.marker(colour, marker.sure)
                markers.append(at(piece, *cell.centre, size, key=f"marker:{colour}"))
            sketch.draw(
                Circle(*cell.centre, size / 2 - 2, stroke=palette.RAISED, line_width=1.5),
                at(art.chip(colour), *cell.centre, size * 0.52, opacity=0.55),
            )
            hinted_key = hint and (hint.key or (marker and marker.key))
            is_hinted = hint and hint.verb.endswith("mark") and hint.colour == colour
            offers.append(
                (f"mark:{key}:{colour}", action, cell, bool(is_hinted and hinted_key == key))
            )
        for about, cell in _flag_cells(view, row, 42).items():
            is_flagged = hint is not None and (hint.key, hint.about) == (key, about)
            offers.append((f"flag:{key}:{about}", f"flag {key} {about}", cell, is_flagged))
    sketch.draw(*markers)
    for name, action, cell, is_pointed_out in offers if focus else ():
        assert focus is not None
        label, intent = narration.phrase(view, action), focus.calm().play(action)
        # Two taps make a mark sure.
        sketch.hits.append(Hit(name, label, cell, intent, repeats=name.startswith("mark:")))
        if is_pointed_out:
            sketch.draw(ring(cell, palette.MINT))
