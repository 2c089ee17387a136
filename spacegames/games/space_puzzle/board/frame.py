"""What every board has: the title, the round track and the bar at the foot."""

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.parts import starfield
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit
from spacegames.drawing.shapes import Circle, Group, Rect, Shape, Text
from spacegames.drawing.text import fitted, shorten, text_width
from spacegames.games.space_puzzle.board import art, narration
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.layout import Layout, layout_of
from spacegames.games.space_puzzle.board.taps import focus_of
from spacegames.games.space_puzzle.rules.components import CREW, CRISIS
from spacegames.games.space_puzzle.rules.state import PuzzleView


def begin(view: PuzzleView, ui: UiState, *backdrop: Shape) -> Sketch:
    places = layout_of(ui.layout)
    width, height = places.width, places.height
    sketch = Sketch(width, height, starfield(width, height), *backdrop)
    # A tap beside everything puts down what is in hand, but keeps a phone on its panel.
    put_down = focus_of(ui).calm().shown
    sketch.hits.append(Hit("sky", _("Put down what is in hand"), sketch.box, put_down, quiet=True))
    _heading(sketch, view, ui, places)
    _round_track(sketch, view, places.round_track)
    return sketch


def caption(x: float, y: float, text: str, width: float, ink: str = palette.MUTED) -> Text:
    return fitted(x, y, text, width, 13, ink, bold=True)


def panel(box: Box, stroke: str = palette.LINE) -> Rect:
    return Rect(*box, 14, fill=palette.PANEL + "e6", stroke=stroke, line_width=1.5)


def ring(box: Box, colour: str = palette.GOLD) -> Rect:
    return Rect(*box, min(12, box.width / 4), fill=colour + "26", stroke=colour, line_width=3)


def tab(box: Box, text: str, colour: str = "#a9b7f2") -> Group:
    """A label on the upper edge of `box`."""
    words = fitted(0, 0, text, box.width - 30, 12, palette.NIGHT, bold=True)
    plate = Box.around(0, 0, text_width(words.text, words.size, True) + 18, 16)
    return Group((Rect(*plate, 8, fill=colour), words), box.centre[0], box.y - 2)


def _heading(sketch: Sketch, view: PuzzleView, ui: UiState, places: Layout) -> None:
    x, y, width, height = box = places.title
    radius, left = height * 0.34, x + height * 0.68 + 8
    room = x + width - left
    specials = view.game.scenario.specials
    if CRISIS in view.tiles and not view.is_over:
        line, ink = _("Power outage in this round!"), palette.CORAL
    elif narration.energy(view):
        line, ink = narration.energy(view), palette.GOLD
    elif len(specials) == 1 and places.is_roomy and len(specials[0].text()) < 85:
        line, ink = specials[0].text(), palette.MUTED
    else:
        line = " • ".join(special.title() for special in specials) or _("No special rule")
        ink = palette.MUTED
    big, small = places.title_size, places.subtitle_size
    sketch.draw(
        Circle(x + radius, y + height / 2, radius, fill=palette.RAISED, stroke=palette.SKY),
        Text(x + radius, y + height / 2, "i", radius * 1.3, palette.SKY, bold=True),
        fitted(
            left, y + height * 0.32, narration.heading(view.game), room, big, palette.INK,
            bold=True, align="left",
        ),
        Text(left, y + height * 0.76, shorten(line, room, small), small, ink, align="left"),
    )  # fmt: skip
    opened = focus_of(ui).calm(panel="mission").shown
    sketch.hits.append(Hit("mission", _("Read the mission"), box, opened, hotkeys=("i",)))


def _round_track(sketch: Sketch, view: PuzzleView, box: Box) -> None:
    """The marker walks towards the hourglass, over rounds that are numbered as in every text."""
    scenario = view.game.scenario
    pitch = min(box.height, (box.width - 8) / (scenario.rounds + 1))
    right, y = box.x + box.width, box.centre[1]
    length = pitch * (scenario.rounds + 1) + 8

    def place(left: int) -> float:
        return right - 4 - pitch * (left + 0.5)

    def number(left: int) -> int:
        return scenario.rounds - left + 1

    sketch.draw(Rect(right - length, box.y, length, box.height, 19, fill=palette.PANEL))
    for left in range(1, scenario.rounds + 1):
        is_dark = number(left) in scenario.outage
        ink = palette.CORAL if is_dark else palette.MUTED
        if is_dark:
            sketch.draw(Rect(place(left) - pitch / 4, y + box.height * 0.3, pitch / 2, 2, fill=ink))
        if pitch >= 14:
            size = max(11, pitch * 0.42)
            sketch.draw(Text(place(left), y, str(number(left)), size, ink, bold=True))
        else:
            sketch.draw(Circle(place(left), y, 2, fill=ink))
    sketch.draw(at(art.hourglass(), place(0), y, box.height * 0.55))
    left = view.rounds_left
    face = Text(0, 0, str(number(left)), 58, palette.NIGHT, bold=True) if left else None
    disc = Circle(
        0, 0, 48, fill=art.GLOW if left else palette.RAISED, stroke=art.WHITE, line_width=6
    )
    token = Group((disc, face or at(art.hourglass(), 0, 0, 60)))
    sketch.draw(at(token, place(left), y, box.height * 0.8, key="round-marker"))


def speech(sketch: Sketch, box: Box, text: str, size: float) -> None:
    """The crew thinking aloud."""
    x, y, width, height = box
    head = min(34, height - 14)
    sketch.draw(
        Rect(*box, 14, fill="#e6ecff", stroke=palette.SKY, line_width=2),
        at(art.helmet("white"), x + 7 + head / 2, y + height / 2, head),
    )
    words = Box(x + head + 14, y + 3, width - head - 20, height - 6)
    sketch.write(words, text, size, palette.NIGHT, left=True)


def overheard(view: PuzzleView, ui: UiState) -> str:
    """The AI may listen to the astronauts, but never speaks to them (ASP-12)."""
    return ui.remark if CREW in ui.bots and view.rounds and not _is_two_bots(ui) else ""


def _is_two_bots(ui: UiState) -> bool:
    # With two bots the last remark may be the AI's.
    return len(ui.bots) > 1 and not (ui.recent and ui.recent[-1].before.to_move == CREW)


def status_bar(sketch: Sketch, ui: UiState, box: Box, text: str, remark: str = "") -> None:
    size = layout_of(ui.layout).bar_size
    if ui.refusal:
        sketch.refusal(box, ui.refusal, size=size)
    elif remark:
        speech(sketch, box, remark, size)
    else:
        sketch.message(box, text, size=size)
