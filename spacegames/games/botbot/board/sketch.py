"""What all of the companion's screens share: the ground, the header and the controls."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from spacegames.core.i18n import _
from spacegames.drawing.kit import Sketch, Style, Theme
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit, Intent, Scene
from spacegames.drawing.shapes import Circle, Group, Rect, Shape, Text
from spacegames.drawing.text import LINE_HEIGHT, fitted, wrap
from spacegames.games.botbot.board.art import (
    CREAM,
    FERN,
    FOREST,
    GLOW,
    MOSS,
    PALE,
    SOIL,
    SUN,
    botbot_face,
    meadow,
    tick_box,
)
from spacegames.games.botbot.board.extras import Extras
from spacegames.games.botbot.board.layout import layout_of
from spacegames.games.botbot.rules.state import CompanionState

_BUTTONS: dict[Style, tuple[str, str]] = {
    "primary": (SUN, SOIL),
    "good": (GLOW, FOREST),
    "plain": (FERN, CREAM),
    "paper": (CREAM, SOIL),
    "off": (MOSS, PALE),
}


class CompanionSketch(Sketch):
    """One screen. Its focus is a pair of a kind and a value, so that a stale one is harmless."""

    def __init__(self, state: CompanionState, ui: UiState) -> None:
        self.state, self.ui, self.layout = state, ui, layout_of(ui.layout)
        size, self.type = (self.layout.width, self.layout.height), self.layout.type_size
        super().__init__(*size, meadow(*size), theme=Theme(_BUTTONS, self.type + 1))
        self.extras = ui.extras if isinstance(ui.extras, Extras) else None
        self.advises = bool(self.extras and self.extras.advises)
        #: Painted last, so that they glide above everything else.
        self.pieces: list[Group] = []

    def focus(self, kind: str, default: Any = None) -> Any:
        focus = self.ui.focus
        return focus[1] if isinstance(focus, tuple) and focus[:1] == (kind,) else default

    def keep_focus(self) -> None:
        """A finger that slips between two keys must not wipe what was typed."""
        stay = Intent(focus=self.ui.focus)
        self.hits.append(Hit("ground", _("The table"), self.box, stay, quiet=True))

    def header(self, title: str, subtitle: str, width: float | None = None) -> None:
        face = self.layout.face
        left = face.x + face.width + 8
        width = (width or self.layout.title_width) - left
        middle, grow = face.centre[1], face.height / 46
        self.draw(
            Group((botbot_face(),), *face.centre, face.height / 62),
            fitted(
                left, middle - 9 * grow, title, width, 18 * grow, CREAM, bold=True, align="left"
            ),
            fitted(left, middle + 12 * grow, subtitle, width, 12.5 * grow, PALE, align="left"),
        )

    def caption(self, box: Box, text: str) -> Box:
        """Write `text` along the top of `box`, and return the room below it."""
        size = self.type - 2.5
        self.draw(fitted(box.x + 2, box.y + 7, text, box.width - 4, size, PALE, align="left"))
        return Box(box.x, box.y + size + 5, box.width, box.height - size - 5)

    def tick_row(self, key: str, text: str, box: Box, kind: str, name: Hashable) -> None:
        """A line to tick. The focus of `kind` holds the names that are ticked."""
        ticks = self.focus(kind, frozenset())
        middle, done = box.centre[1], name in ticks
        self.draw(
            Rect(*box, 10, fill=MOSS if done else FERN),
            Group((tick_box(done),), box.x + 22, middle),
        )
        line = Box(box.x + 44, box.y + 1.5, box.width - 52, box.height - 3)
        self.write(line, text, self.layout.tick_size, PALE if done else CREAM, left=True)
        label = _("Ticked: {text}").format(text=text) if done else text
        self.hits.append(Hit(key, label, box, Intent(focus=(kind, ticks ^ {name}))))

    def note(self, box: Box, lines: Sequence[str], first: int = 0) -> None:
        """What to do now, on paper; or, in its place, why the last entry was refused."""
        if self.ui.refusal:
            self.refusal(box, self.ui.refusal, size=self.type)
        else:
            self.draw(self.paper(box, lines, first)[0])

    def paper(self, box: Box, lines: Sequence[str], first: int = 0) -> tuple[Group, float]:
        """A note and the size of its type. Several steps are numbered, or any from `first` on."""
        first = first or int(len(lines) > 1)
        return _note_art(box, tuple(lines), self.type + (1 if first else 4), first)

    def scene(self) -> Scene:
        scene = replace(super().scene(), shapes=(*self.shapes, *self.pieces))
        if self.ui.active:
            return scene
        harmless = (hit for hit in scene.hits if not hit.intent_at(*hit.box.centre).actions)
        return replace(scene, hits=tuple(harmless))


@lru_cache(maxsize=64)
def _note_art(box: Box, steps: tuple[str, ...], size: float, first: int) -> tuple[Group, float]:
    """The type shrinks until all steps fit."""
    indent = 34 if first else 14
    while True:
        wrapped = [wrap(step, box.width - indent - 10, size) for step in steps]
        line, gap = size * LINE_HEIGHT, size * 0.35
        height = sum(map(len, wrapped)) * line + gap * (len(steps) - 1)
        if height <= box.height - 14 or size <= 8:
            break
        size -= 0.5
    shapes: list[Shape] = [Rect(*box, 14, fill=CREAM)]
    y = box.centre[1] - height / 2 + line / 2
    for number, lines in enumerate(wrapped, start=first):
        if first:
            shapes.append(Circle(box.x + 18, y, 8.5, fill=FERN))
            shapes.append(Text(box.x + 18, y, str(number), 11, CREAM, bold=True))
        for text in lines:
            shapes.append(Text(box.x + indent, y, text, size, SOIL, align="left"))
            y += line
        y += gap
    return Group(tuple(shapes)), size
