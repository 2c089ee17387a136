"""What happens between two scenes, as data that a browser can play."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spacegames.drawing.scene import Effect
from spacegames.drawing.shapes import Group, Rect, Shape

GLIDE_SECONDS = 0.3
_STEPS_A_SECOND = 30
#: An effect with many shapes is looked at less often, to stay near this many poses.
_POSES, _FEWEST_STEPS = 600, 16
#: Decimal places of x, y, scale, rotation and opacity along a track.
_PLACES = (0, 0, 2, 0, 1)


class Pose(NamedTuple):
    x: float
    y: float
    scale: float
    rotation: float
    opacity: float


class Track(NamedTuple):
    """The way of one shape through an effect, with a pose for each step from `first` on."""

    art: Group
    window: Rect | None
    first: int
    poses: list[Pose]

    def curves(self) -> list[list[float]]:
        """For each part of a pose, evenly spaced values to be joined by straight lines."""
        return [
            _thinned(values, places)
            for values, places in zip(zip(*self.poses, strict=True), _PLACES, strict=True)
        ]


def pieces(shapes: Iterable[Shape]) -> dict[str, Group]:
    return {shape.key: shape for shape in shapes if isinstance(shape, Group) and shape.key}


def split(shape: Shape) -> tuple[Group, Pose]:
    """What a shape looks like wherever it is, and where it is."""
    if not isinstance(shape, Group):
        return Group((shape,)), Pose(0, 0, 1, 0, 1)
    pose = Pose(shape.x, shape.y, shape.scale, shape.rotation, min(1, shape.opacity))
    return Group(shape.shapes, clip=shape.clip), pose


def any_glides(before: Iterable[Shape], after: Iterable[Shape]) -> bool:
    old, new = pieces(before), pieces(after)
    return any(split(old[key])[1] != split(new[key])[1] for key in old.keys() & new.keys())


def tracks(effect: Effect) -> tuple[int, list[Track]]:
    """The number of steps, and the tracks from the bottom up."""
    steps = max(_FEWEST_STEPS, 2 ** math.ceil(math.log2(effect.seconds * _STEPS_A_SECOND)))
    crowd = len(effect.frame(0.5))
    while steps > _FEWEST_STEPS and steps * crowd > _POSES:
        steps //= 2
    found: list[tuple[int, Track]] = []
    running: dict[tuple[Group, int], Track] = {}
    for step in range(steps + 1):
        former, running = running, {}
        twins: Counter[Group] = Counter()
        for height, shape in enumerate(effect.frame(step / steps)):
            window, inner = _through_window(shape)
            art, pose = split(inner)
            twins[art] += 1
            track = former.get((art, twins[art]))
            if track is None:
                found.append((height, track := Track(art, window, step, [])))
            track.poses.append(pose)
            running[art, twins[art]] = track
    found.sort(key=lambda entry: (entry[0], -entry[1].first))
    return steps, [track for _height, track in found]


def _through_window(shape: Shape) -> tuple[Rect | None, Shape]:
    match shape:
        case Group((Group() as inner,), 0, 0, 1, 0, 1, clip=Rect() as window):
            return window, inner
    return None, shape


def _thinned(values: Sequence[float], places: int) -> list[float]:
    if min(values) == max(values):
        return [round(values[0], 2)]
    slack = 0.3 / 10**places
    while len(values) % 2 and all(
        abs((before + after) / 2 - middle) < slack
        for before, middle, after in zip(values[::2], values[1::2], values[2::2], strict=False)
    ):
        values = values[::2]
    return [round(value, places or None) for value in values]
