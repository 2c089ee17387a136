"""What the pages need from whatever carries them to a browser."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from spacegames.app.nodes import Message
from spacegames.drawing.calls import Call
from spacegames.store.database import Store
from spacegames.store.topics import Topic


class Painter(Protocol):
    #: The host's script finds the canvas by this.
    canvas_id: str

    def paint(self, size: tuple[int, int], calls: Sequence[Call], note: Message) -> None:
        """Make `calls` on a hidden canvas of `size` pixels, the sheet, which the browser keeps.

        The host's script has `async canvas(canvas_id, listener)`, which returns how to stop
        listening. After each painting, and before the next, it calls `listener(sheet, note)`.
        """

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
    #: Whether other devices can reach it. If not, nobody is invited and nobody joins.
    has_devices: bool

    def to_browser(self, update: Message, buffers: Sequence[bytes]) -> None: ...

    def new_painter(self) -> Painter: ...

    def watch(self, topic: Topic, callback: Callable[[], object]) -> Callable[[], None] | None:
        """Call back, on any thread, once soon and then after each change. Returns how to stop.

        A host that cannot hear of changes returns None. Pages use `timers.Watch`, which then polls.
        """

    def log_fault(self, problem: Exception) -> str:
        """Keep a fault that nobody foresaw, and return a sentence for the visitor."""
