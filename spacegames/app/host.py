"""What the pages need from whatever carries them to a browser."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from spacegames.app.nodes import Message
from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Shape
from spacegames.store.database import Store


class Painter(Protocol):
    #: The host's script finds the canvas by this.
    canvas_id: str

    def paint(self, scene: Scene, shapes: tuple[Shape, ...], scale: float) -> None: ...

    def forget(self) -> None:
        """Paint everything next time, as a browser that has just arrived needs."""

    def close(self) -> None: ...


class Scheduler(Protocol):
    #: Held by whoever touches a node or a match.
    lock: AbstractContextManager[object]

    def now(self) -> float: ...

    def call_later(self, seconds: float, callback: Callable[[], object]) -> None:
        """Jobs may call this too."""

    def start_job(self, work: Callable[[], object]) -> None:
        """Run `work` without the lock, and beside other things if the host can."""


class Host(Protocol):
    scheduler: Scheduler
    store: Store

    def to_browser(self, update: Message, buffers: Sequence[bytes]) -> None: ...

    def new_painter(self) -> Painter: ...

    def log_fault(self, problem: Exception) -> str:
        """Keep a fault that nobody foresaw, and return a sentence for the visitor."""
