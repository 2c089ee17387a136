"""What a board shows between two scenes: gliding pieces and running effects."""

from collections.abc import Iterable

from msgspec.structs import replace

from spacegames.drawing.scene import Effect, Scene
from spacegames.drawing.shapes import Group, Point, Shape

GLIDE_SECONDS = 0.3


def _pose(piece: Group) -> tuple[float, ...]:
    return piece.x, piece.y, piece.scale, piece.rotation, piece.opacity


def pieces(shapes: Iterable[Shape]) -> dict[str, Group]:
    return {shape.key: shape for shape in shapes if isinstance(shape, Group) and shape.key}


class Motion:
    """Times are seconds on any one clock. A `pace` below 1 hurries, and 0 shows no motion."""

    def __init__(self) -> None:
        self.pace = 1.0
        self._scene: Scene | None = None
        self._glides: dict[str, tuple[float, Group]] = {}
        self._effects: list[tuple[float, Effect]] = []
        self._carried: tuple[str, Point] | None = None

    def go_to(self, scene: Scene, now: float, effects: Iterable[Effect] = ()) -> None:
        """Pieces set out from wherever they are showing at this moment."""
        before = self._scene
        if before and self.pace and (before.width, before.height) == (scene.width, scene.height):
            showing, resting = pieces(self._shapes(now)), pieces(before.shapes)
            for key, piece in pieces(scene.shapes).items():
                if key in showing and _pose(resting[key]) != _pose(piece):
                    self._glides[key] = (now, showing[key])
            self._effects += [(now, effect) for effect in effects if effect.seconds > 0]
        else:
            self.stop()
        self._scene = scene

    def stop(self) -> None:
        self._glides, self._effects = {}, []

    def carry(self, key: str, point: Point) -> None:
        self._carried = (key, point)

    def release(self, now: float) -> None:
        """The carried piece glides on from the pointer to wherever the scene has it."""
        if self._carried and self.pace:
            piece = pieces(self._shapes(now)).get(self._carried[0])
            if piece:
                self._glides[self._carried[0]] = (now, piece)
        self._carried = None

    def ends_at(self) -> float:
        ends = [start + GLIDE_SECONDS * self.pace for start, _piece in self._glides.values()]
        ends += [start + effect.seconds * self.pace for start, effect in self._effects]
        return max(ends, default=0)

    def frame(self, now: float) -> tuple[Shape, ...]:
        self._glides = {
            key: glide
            for key, glide in self._glides.items()
            if now < glide[0] + GLIDE_SECONDS * self.pace
        }
        self._effects = [(at, e) for at, e in self._effects if now < at + e.seconds * self.pace]
        hidden = {key for _start, effect in self._effects for key in effect.hides}
        shapes = [s for s in self._shapes(now) if not (isinstance(s, Group) and s.key in hidden)]
        for start, effect in self._effects:
            shapes += effect.frame((now - start) / (effect.seconds * self.pace))
        return tuple(shapes)

    def _shapes(self, now: float) -> list[Shape]:
        shapes: list[Shape] = []
        on_top: list[Shape] = []
        for shape in self._scene.shapes if self._scene else ():
            if not isinstance(shape, Group) or shape.key is None:
                shapes.append(shape)
            elif self._carried and shape.key == self._carried[0]:
                x, y = self._carried[1]
                on_top.append(replace(shape, x=x, y=y, scale=shape.scale * 1.12))
            elif shape.key in self._glides and self.pace:
                start, origin = self._glides[shape.key]
                shapes.append(_between(origin, shape, (now - start) / (GLIDE_SECONDS * self.pace)))
            else:
                shapes.append(shape)
        return shapes + on_top


def _between(origin: Group, goal: Group, progress: float) -> Group:
    share = 1 - (1 - min(1, max(0, progress))) ** 2
    turn = (goal.rotation - origin.rotation + 180) % 360 - 180
    return replace(
        goal,
        x=origin.x + (goal.x - origin.x) * share,
        y=origin.y + (goal.y - origin.y) * share,
        scale=origin.scale + (goal.scale - origin.scale) * share,
        opacity=origin.opacity + (goal.opacity - origin.opacity) * share,
        rotation=goal.rotation - turn * (1 - share),
    )
