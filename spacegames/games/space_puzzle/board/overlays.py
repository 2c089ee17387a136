"""What lies over the board: the mission, the solution spelt out, and a question."""

from collections.abc import Sequence

from spacegames.core.i18n import _, pgettext
from spacegames.drawing import palette
from spacegames.drawing.kit import RULE_COMMAND, Sketch, columns
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Rect, Shape, Text
from spacegames.drawing.text import LINE_HEIGHT, fitted, wrap
from spacegames.games.space_puzzle.board import art, narration, ship
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.frame import caption
from spacegames.games.space_puzzle.board.layout import layout_of
from spacegames.games.space_puzzle.board.questions import Question
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.rules.components import COLOURS
from spacegames.games.space_puzzle.rules.state import PuzzleView


def _card(sketch: Sketch, box: Box, title: str, closed: Intent) -> None:
    whole = sketch.box
    sketch.hits[:] = [Hit("outside", _("To the board"), whole, closed, quiet=True)]
    sketch.draw(
        Rect(*whole, 18, fill="#05071acc"),
        Rect(*box, 18, fill=palette.PANEL, stroke=palette.SKY, line_width=2),
        fitted(box.centre[0], box.y + 30, title, box.width - 36, 22, bold=True),
    )


def question(sketch: Sketch, ui: UiState, focus: Focus, asked: Question) -> None:
    """The button that goes ahead has the key of the one that raised the question."""
    x, y, width, height = box = layout_of(ui.layout).question
    closed = focus.calm().shown
    _card(sketch, box, asked.title, closed)
    sketch.write(Box(x + 18, y + 52, width - 36, height - 126), asked.text, 17)
    back, ahead = columns(Box(x + 14, y + height - 66, width - 28, 52), 2, 10)
    sketch.button("close", _("Not yet"), back, closed, "primary")
    sketch.button(asked.action, asked.anyway, ahead, Focus().play(asked.action))


def _overlay(sketch: Sketch, ui: UiState, focus: Focus, title: str, share: float = 1) -> Box:
    """Its button takes the last `share` of the foot."""
    box, closed = layout_of(ui.layout).overlay, focus.calm(panel=None).shown
    if ui.guided and focus.panel == "mission":
        closed = Intent()  # Without a focus the guide begins at its first card.
    _card(sketch, box, title, closed)
    width = (box.width - 36) * share
    button = Box(box.x + box.width - 18 - width, box.y + box.height - 58, width, 48)
    sketch.button("close", _("To the board"), button, closed, "primary")
    return box


def solution(sketch: Sketch, view: PuzzleView, ui: UiState, focus: Focus) -> None:
    """The card at full size, and a line of pictures for each key."""
    assert view.solution is not None
    _overlay(sketch, ui, focus, _("Secret solution"))
    places = layout_of(ui.layout)
    deck, lines = places.large_card, places.targets
    sketch.draw(
        ship.rooms(deck, view.ship, ship.card_style(view)), *ship.solution_marks(view, deck)
    )
    for index, target in enumerate(view.solution.targets):
        pictures: list[Shape] = [art.figure(target.colour), art.key_art(target.key)]
        pictures += [art.room(view.symbols_in(target.room)), Text(0, 0, target.room, 48, bold=True)]
        pictures += [at(art.die(target.pips), 0, 0, 70)] if target.pips else []
        y, pitch = lines.y + lines.height * (index + 0.5) / 4, lines.width / len(pictures)
        for place, picture in enumerate(pictures):
            size = min(pitch, lines.height / 4) - 4
            sketch.draw(at(picture, lines.x + pitch * (place + 0.5), y, size))


def mission(sketch: Sketch, view: PuzzleView, ui: UiState, focus: Focus) -> None:
    """The story, the numbers, the special rules and this round's tiles."""
    scenario = view.game.scenario
    box = _overlay(sketch, ui, focus, narration.heading(view.game), 0.34)
    left, width = box.x + 18, box.width - 36
    across = layout_of(ui.layout).mission_columns
    pitch, rows = width / across, -(-len(view.tiles) // across)
    tiles_top = box.y + box.height - 64 - rows * pitch
    blocks = [
        (narration.story(view.game), art.WHITE, ""),
        (narration.energy(view), palette.GOLD, ""),
    ]
    blocks += [(f"{s.title()}: {s.text()}", palette.GOLD, s.rule) for s in scenario.specials]
    if view.game.free_tiles:
        blocks.append((_("A free tile does not count towards the limit."), palette.MUTED, ""))
    blocks.append((" ".join(scenario.text.split()), palette.GOLD, ""))
    top, bottom = box.y + 48, tiles_top - 24
    end = _blocks(sketch, [b for b in blocks if b[0]], Box(left, top, width, bottom - top))
    _crew(
        sketch,
        [colour for colour in COLOURS if colour in scenario.colours],
        Box(left, end, width, bottom - end - 4),
    )
    _numbers(sketch, view, Box(left, box.y + box.height - 58, width * 0.66 - 8, 48))
    sketch.draw(caption(box.centre[0], tiles_top - 14, _("The AI's tiles in this round"), width))
    for index, tile in enumerate(view.tiles):
        x, y = left + pitch * (index % across + 0.5), tiles_top + pitch * (index // across + 0.5)
        sketch.draw(at(art.tile(tile), x, y, pitch - 4))


def _crew(sketch: Sketch, colours: Sequence[str], box: Box) -> None:
    """The figures that take part, if the words have left room for them."""
    size = min(box.height, box.width / len(colours) * 1.3, 110)
    if size >= 44:
        row = Box.around(*box.centre, size * len(colours) / 1.3, size)
        for colour, cell in zip(colours, columns(row, len(colours), 0), strict=True):
            sketch.draw(at(art.figure(colour), *cell.centre, size))


def _numbers(sketch: Sketch, view: PuzzleView, box: Box) -> None:
    numbers = (
        (f"{view.round} / {view.game.scenario.rounds}", pgettext("mission", "Round")),
        (str(view.tile_limit), pgettext("mission", "Tiles")),
        (str(view.action_limit), pgettext("mission", "Actions")),
    )
    for (number, label), cell in zip(numbers, columns(box, 3, 4), strict=True):
        x = cell.centre[0]
        sketch.draw(
            Rect(*cell, 10, fill=palette.NIGHT),
            Text(x, cell.y + 17, number, 21, art.GLOW, bold=True),
            caption(x, cell.y + 37, label, cell.width - 6),
        )


def _blocks(sketch: Sketch, blocks: list[tuple[str, str, str]], box: Box) -> float:
    """Paragraphs as (text, colour, rule to open), in the largest type that fits. Gives the end."""
    for size in range(18, 7, -1):
        step = size * LINE_HEIGHT
        heights = [len(wrap(block[0], box.width, size)) * step + size * 0.45 for block in blocks]
        if sum(heights) <= box.height:
            break
    y = box.y
    for (text, ink, rule), height in zip(blocks, heights, strict=True):
        area = Box(box.x, y, box.width, height)
        sketch.write(area, text, size, ink, left=True)
        if rule:
            label, opens = _("Read rule {rule}").format(rule=rule), RULE_COMMAND + rule
            sketch.hits.append(Hit(opens, label, area, Intent(command=opens)))
        y += height
    return y
