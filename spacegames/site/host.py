"""The host in a browser's worker. `share/worker.js` is the other half."""

import itertools
import json
import os
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import msgspec

from spacegames.app.bridge import Visitor
from spacegames.app.host import Scheduler
from spacegames.app.nodes import Message
from spacegames.app.session import Session
from spacegames.core.i18n import _
from spacegames.drawing.calls import Call
from spacegames.store.database import Store
from spacegames.store.lobby import clear_untouched_tables
from spacegames.store.topics import Topic

#: Tells the worker something: "update", "sheet", "changed", "later" or "job", with its details.
Post = Callable[..., object]

_OWNER = "site"
_TIDY_AFTER_SECONDS = 5


class _Session(Session):
    def welcome(self, visitor: Visitor, address: str) -> None:
        """The database is this browser's alone, and must not be lost with a cookie."""
        super().welcome(visitor._replace(id=_OWNER), address)


class _Scheduler:
    """There is one thread, so a job waits until the page is up to date, and then holds it up."""

    def __init__(self, post: Post) -> None:
        self.lock: AbstractContextManager[object] = nullcontext()
        self._post, self._numbers = post, itertools.count()
        self._waiting: dict[int, Callable[[], object]] = {}

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> None:
        self._post("later", self._keep(callback), seconds)

    def start_job(self, work: Callable[[], object]) -> None:
        self._post("job", self._keep(work))

    def call(self, number: int) -> None:
        self._waiting.pop(number)()

    def _keep(self, callback: Callable[[], object]) -> int:
        self._waiting[number := next(self._numbers)] = callback
        return number


class _Painter:
    _numbers = itertools.count()

    def __init__(self, post: Post) -> None:
        self._post, self.canvas_id = post, str(next(self._numbers))

    def paint(self, size: tuple[int, int], calls: Sequence[Call], note: Message) -> None:
        self._post("sheet", msgspec.json.encode([self.canvas_id, size, calls, note]).decode())

    def close(self) -> None:
        """Its sheet goes when the browser stops listening."""


class SiteHost:
    has_devices = False

    def __init__(self, database: str, post: Post) -> None:
        self._post, self._clock = post, _Scheduler(post)
        self._watching: list[Callable[[], object]] = []
        self.scheduler: Scheduler = self._clock
        self.store = Store(database, on_commit=self._committed, alone=True)
        self.session = _Session(self)
        tidy = self.session.guarded(clear_untouched_tables)
        self.scheduler.call_later(_TIDY_AFTER_SECONDS, lambda: tidy(self.store))
        if courses := sorted(Path(__file__).parent.glob("courses/*.json")):
            from spacegames.teaching.courses.library import HOSTED_VARIABLE

            # The build has checked them, so they are read only when a page asks.
            os.environ[HOSTED_VARIABLE] = os.pathsep.join(map(str, courses))

    def receive(self, envelope: str, *buffers: Any) -> None:
        self.session.receive(json.loads(envelope), [data.to_bytes() for data in buffers])

    def call(self, number: int) -> None:
        self._clock.call(number)

    def save_backup(self) -> None:
        from spacegames.app.pages.take_along import save_backup

        self.session.guarded(save_backup)(self.session)

    def to_browser(self, update: Message, buffers: Sequence[bytes]) -> None:
        self._post("update", json.dumps(update), *buffers)

    def new_painter(self) -> _Painter:
        return _Painter(self._post)

    def watch(self, topic: Topic, callback: Callable[[], object]) -> Callable[[], None]:
        self._watching.append(callback)
        self.scheduler.call_later(0, callback)
        return lambda: self._watching.remove(callback)

    def log_fault(self, problem: Exception) -> str:
        traceback.print_exception(problem)
        return _("Sorry, something went wrong. The details are in the browser's console.")

    def _committed(self) -> None:
        self._post("changed")
        for callback in self._watching:
            self.scheduler.call_later(0, callback)
