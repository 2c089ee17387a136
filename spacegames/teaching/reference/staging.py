"""Plays a few actions, draws the game's own board, and cuts out what matters."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from spacegames.core.errors import IllegalAction
from spacegames.core.state import Action, State
from spacegames.drawing.extent import Extent, extent, overlap
from spacegames.drawing.presenter import Step, UiState, presenter_of
from spacegames.drawing.scene import Box, Scene
from spacegames.drawing.shapes import Group, Rect, Shape

_GAP = 5


class Picture(NamedTuple):
    scene: Scene
    #: What happened, in the words of the game's log.
    caption: str = ""
    #: What the rules answered, if the picture shows a forbidden move.
    refusal: IllegalAction | None = None

    def cut(self, *boxes: Box) -> "Picture":
        """These parts of the scene, one below the other."""
        width = max(box.width for box in boxes)
        parts, top = [], 0.0
        for box in boxes:
            area = box.x, box.y, box.x + box.width, box.y + box.height
            inside = tuple(_within((*self.scene.backdrop, *self.scene.shapes), area))
            left = (width - box.width) / 2
            parts.append(Group(inside, left - box.x, top - box.y, clip=Rect(*box, 12)))
            top += box.height + _GAP
        return self._replace(scene=Scene(round(width), round(top - _GAP), (), tuple(parts)))


def staged(
    state: State,
    *actions: Action,
    seat: int = 0,
    tried: Action | None = None,
    focus: Hashable = None,
    trail: bool = False,
) -> Picture:
    """The phone board after `actions`. `tried` must be refused."""
    game, presenter = state.game, presenter_of(state.game)
    steps = []
    for action in actions:
        following = state.apply(action)
        steps.append(Step(state.view(seat), action, following.view(seat)))
        state = following
    ui = UiState(
        narrow=True,
        active=not trail,
        focus=focus,
        refusal=_refusal(state, tried) if tried else None,
        refused=tried,
        recent=tuple(steps),
        names=tuple(map(game.seat_name, range(game.seats))),
        # Boards leave a trail behind the moves of bots.
        bots=(seat,) if trail else (),
    )
    caption = " ".join(filter(None, (presenter.narrate(step, ui) for step in steps)))
    return Picture(presenter.scene(state.view(seat), ui), caption, ui.refusal)


def _refusal(state: State, action: Action) -> IllegalAction:
    try:
        state.apply(action)
    except IllegalAction as refusal:
        return refusal
    raise AssertionError(f"the picture shows {action!r} as forbidden, but it is legal")


def line_up(arts: Sequence[Shape], across: int, pitch: int, scale: float) -> Picture:
    """Pieces that are drawn round the origin, in rows and without a background."""
    shapes = tuple(
        Group((art,), (index % across + 0.5) * pitch, (index // across + 0.5) * pitch, scale)
        for index, art in enumerate(arts)
    )
    return Picture(Scene(across * pitch, -(-len(arts) // across) * pitch, (), shapes))


def span(*boxes: Box) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right = max(box.x + box.width for box in boxes)
    return Box(left, top, right - left, max(box.y + box.height for box in boxes) - top)


def _within(shapes: Iterable[Shape], area: Extent) -> Iterator[Shape]:
    """Leaving out what the cut would hide keeps a page of pictures light."""
    for shape in shapes:
        if not overlap(extent(shape), area):
            continue
        is_in_place = isinstance(shape, Group) and not (shape.x or shape.y or shape.rotation)
        if isinstance(shape, Group) and is_in_place and shape.scale == 1:
            yield replace(shape, shapes=tuple(_within(shape.shapes, area)))
        else:
            yield shape
