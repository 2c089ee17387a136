"""Input names the scene that it was made on, and may arrive when a newer one is showing."""

from collections import deque
from typing import NamedTuple

from spacegames.drawing.scene import Hit, Intent, Scene

#: Input that lags by more scenes than this is refused.
_REMEMBERED = 32


class Aim(NamedTuple):
    """A point that was tapped, or the key of a hit that was pressed."""

    x: float
    y: float
    key: str | None = None

    def at(self, scene: Scene) -> tuple[Hit | None, Intent]:
        hit = scene.hit_at(self.x, self.y) if self.key is None else scene.hit(self.key)
        if hit is None:
            return None, Intent()
        return hit, hit.intent_at(*((self.x, self.y) if self.key is None else hit.box.centre))


class _Shown(NamedTuple):
    scene: Scene
    #: The hit whose input led to this scene.
    cause: Hit | None
    moved: bool


class Sightings:
    """Numbers the scenes, and judges whether late input still means what the player meant."""

    def __init__(self) -> None:
        self.number = 0
        self._shown: deque[_Shown] = deque(maxlen=_REMEMBERED)
        self._surprised_at = 0

    def add(self, scene: Scene, cause: Hit | None, *, moved: bool = False) -> None:
        if moved or not self._shown or scene.hits != self._shown[-1].scene.hits:
            self.number += 1
            # Only the hits are needed, and the shapes are many.
            bare = Scene(scene.width, scene.height, (), (), scene.hits)
            self._shown.append(_Shown(bare, cause, moved))

    def surprise(self) -> None:
        """The latest scene shows something that the player could not foresee."""
        self._surprised_at = self.number

    def is_foreseen(self, seen: int) -> bool:
        """Whether all that happened since scene `seen` was the player's own doing."""
        return self._surprised_at <= seen <= self.number

    def allows(self, aim: Aim, seen: int) -> bool:
        lag = self.number - seen
        if not 0 <= lag < len(self._shown):
            return False
        if lag == 0:
            return True
        then, *unseen = list(self._shown)[-lag - 1 :]
        (old, meant), (new, means) = aim.at(then.scene), aim.at(unseen[-1].scene)
        is_same = (old and old.key) == (new and new.key)
        if is_same and meant.only_looks and means.only_looks:
            return True
        if not self.is_foreseen(seen):
            return False
        cause = unseen[-1].cause
        is_in_hand = cause and cause.drags and not any(shown.moved for shown in unseen)
        if is_in_hand and (old is None or old.quiet):
            # Picking a piece up and putting it down is a drag in two taps.
            return True
        if old is None or new is None or not is_same:
            return False
        if old.repeats and new.repeats:
            return True
        if cause and cause.key != new.key and old.label == new.label:
            # As on a keypad: one key begins an entry without playing, and the next completes it.
            is_begun = not any(s.moved and s.cause is cause for s in unseen)
            if means.only_looks or (is_begun and meant.only_looks):
                return True
        is_spent = any(s.moved and s.cause and s.cause.key == new.key for s in unseen)
        was, now = (
            (old.label, meant.actions, meant.command),
            (new.label, means.actions, means.command),
        )
        return was == now and not is_spent
