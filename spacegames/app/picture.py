"""Tells a browser what a board looks like and how it changes. `assets/picture.js` plays it.

A picture is a stack of layers, each a sprite in a pose. The host paints each sprite once, and
sends a numbered note with every sheet of them. The last note of a change holds the new stack.
"""

from collections.abc import Sequence

from spacegames.app.host import Painter
from spacegames.app.nodes import Message
from spacegames.app.sprites import Sprites
from spacegames.drawing.motion import split, tracks
from spacegames.drawing.scene import Effect, Scene
from spacegames.drawing.shapes import Group, Rect, Shape

#: A sprite that is shown turned is painted this much finer, or it would blur.
_TURNED = 2


class Picture:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        #: Of the latest note.
        self.number = 0
        self.forget()

    def forget(self) -> None:
        """Send everything next time, as a browser that has just arrived needs."""
        self._ground: tuple[int, int, float] | None = None

    def show(
        self,
        scene: Scene,
        scale: float,
        *,
        glide: float = 0,
        effects: Sequence[Effect] = (),
        cut: bool = False,
    ) -> None:
        """`scale` is in bitmap pixels to the unit, and pieces take `glide` seconds to move.

        After a `cut`, the browser holds nothing but this scene.
        """
        ground = scene.width, scene.height, scale
        size = round(scene.width * scale), round(scene.height * scale)
        opening: Message = {}
        if ground != self._ground:
            opening = {"fresh": {"size": size, "scale": scale}}
            self._sprites, self._scale = Sprites(*size), scale
            self._stack: list[Shape] = []
            self._sprite_numbers: list[int] = []
        backdrop = Group(scene.backdrop, clip=Rect(0, 0, scene.width, scene.height))
        stack = [backdrop, *scene.shapes]
        if stack == self._stack and not (effects or cut):
            return
        # If anything fails on the way, nobody knows what the browser has.
        self.forget()
        change = {
            "layers": self._restack(stack),
            "effects": [self._timeline(effect) for effect in effects],
            "dropped": self._sprites.drop(set(self._sprite_numbers), keep_spares=not cut),
            "glide": glide,
            "cut": cut,
        }
        sheets = list(self._sprites.paint())
        for sheet in sheets:
            self.number += 1
            note = {**opening, "number": self.number, "cuts": sheet.cuts}
            if sheet is sheets[-1]:
                note["change"] = change
            self._painter.paint(self._sprites.sheet_size, sheet.calls, note)
            opening = {}
        self._ground = ground

    def _restack(self, stack: list[Shape]) -> list[list[float | str]]:
        """New layers, and `[start, end]` for each run of layers from the former stack."""
        places = {shape: place for place, shape in enumerate(self._stack)}
        layers: list[list[float | str]] = []
        numbers = []
        for shape in stack:
            place = places.get(shape)
            if place is not None:
                numbers.append(self._sprite_numbers[place])
                if layers and layers[-1][1:] == [place]:
                    layers[-1][1] = place + 1
                else:
                    layers.append([place, place + 1])
                continue
            art, pose = split(shape)
            density = self._scale * pose.scale * (_TURNED if pose.rotation % 90 else 1)
            numbers.append(self._sprites.number_of(art, density))
            key = [shape.key] if isinstance(shape, Group) and shape.key else []
            layers.append([numbers[-1], *(round(part, 4) for part in pose), *key])
        self._stack, self._sprite_numbers = stack, numbers
        return layers

    def _timeline(self, effect: Effect) -> Message:
        steps, found = tracks(effect)
        rows = []
        for track in found:
            largest = max(0.05, *(pose.scale for pose in track.poses))
            sprite = self._sprites.number_in_flight(track.art, self._scale * largest)
            row = [sprite, track.first, track.first + len(track.poses) - 1, track.curves()]
            if box := track.window:
                row.append([box.x, box.y, box.width, box.height, box.radius])
            rows.append(row)
        return {"seconds": effect.seconds, "steps": steps, "hides": effect.hides, "tracks": rows}
