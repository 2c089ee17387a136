"""A scene is all that a board shows and all that can be done on it, as plain data."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeAlias

import msgspec

from spacegames.core.control import LET_CHANCE as LET_CHANCE
from spacegames.core.state import Action
from spacegames.drawing.shapes import Shape


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height


class Intent(msgspec.Struct, frozen=True):
    """What a tap means: play `actions` (all or none), then look at `focus`.

    The actions need not be legal. The rules refuse them, and the board shows why.
    `focus` is the scene's own memory: the selected piece, the open panel, a number being typed.
    `command` asks the page for something, such as "new-game".
    """

    actions: tuple[Action, ...] = ()
    focus: Hashable = None
    command: str | None = None

    @property
    def only_looks(self) -> bool:
        return not self.actions and self.command is None


IntentAt: TypeAlias = Callable[[float, float], Intent]


class Hit(msgspec.Struct, frozen=True):
    """An area that answers to mouse, finger and keyboard.

    `key` is stable and unique within the scene; `label` is read out by screen readers.
    An `intent` that depends on the exact point is a function of x and y.
    With `drags`, a drag takes this hit's intent, carries the piece of that key, and on
    release taps whatever lies there in the scene that is showing by then.
    `hotkeys` are values of the browser's `KeyboardEvent.key`.
    A `quiet` hit is skipped by the keyboard: use it for targets that only earn a refusal.
    A hit that `repeats` plays on every tap, however quick: use it for steppers.
    """

    key: str
    label: str
    box: Box
    intent: Intent | IntentAt
    drags: str | None = None
    hotkeys: tuple[str, ...] = ()
    quiet: bool = False
    repeats: bool = False

    def intent_at(self, x: float, y: float) -> Intent:
        return self.intent if isinstance(self.intent, Intent) else self.intent(x, y)


class Scene(msgspec.Struct, frozen=True):
    """Later shapes and hits lie on top. The `backdrop` is painted only when it changes."""

    width: int
    height: int
    backdrop: tuple[Shape, ...]
    shapes: tuple[Shape, ...]
    hits: tuple[Hit, ...] = ()

    def hit_at(self, x: float, y: float, *, ignoring: str | None = None) -> Hit | None:
        found = (hit for hit in reversed(self.hits) if hit.box.contains(x, y))
        return next((hit for hit in found if hit.key != ignoring), None)

    def hit(self, key: str) -> Hit | None:
        return next((hit for hit in self.hits if hit.key == key), None)


class Effect(NamedTuple):
    """A short show on top of the scene: `frame` maps progress from 0 to 1 to shapes.

    The browser plays it from samples, painting each group's contents once: so move, turn, scale
    and fade groups, and leave their contents alone. A group with nothing but a `Rect` as its
    `clip` and one group inside is a window that the inner one moves behind.
    The pieces whose keys are in `hides` stay out of sight while it runs.
    """

    seconds: float
    frame: Callable[[float], Sequence[Shape]]
    hides: tuple[str, ...] = ()
