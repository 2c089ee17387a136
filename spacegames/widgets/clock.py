"""Everything that touches a widget takes turns here, and no exception goes unseen.

Input arrives on the kernel's threads and timers fire on ours, so both hold one lock.
"""

import atexit
import functools
import heapq
import itertools
import logging
import threading
import time
import traceback
import weakref
from collections.abc import Callable
from typing import ParamSpec, Protocol

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.database import data_folder, now

Arguments = ParamSpec("Arguments")

ERROR_LOG = "errors.log"
_MAX_LOG_BYTES = 1_000_000
_EXIT_PATIENCE_SECONDS = 30
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 1.0, 10.0

lock = threading.RLock()


class Listener(Protocol):
    def notify(self, text: str, kind: str) -> None: ...


listeners: weakref.WeakSet[Listener] = weakref.WeakSet()


def notify(text: str, kind: str = "problem") -> None:
    """Tell the user in one sentence. `kind` is "problem" or "news"."""
    for listener in list(listeners):
        listener.notify(text, kind)


def report(problem: Exception) -> str:
    """The sentence for the user. What we did not foresee goes to the log file too."""
    if isinstance(problem, SpacegamesError):
        return str(problem)
    path = data_folder() / ERROR_LOG
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MAX_LOG_BYTES:
            path.replace(path.with_suffix(".old"))
        with path.open("a", encoding="utf-8") as log:
            log.write(f"{now()}\n{''.join(traceback.format_exception(problem))}\n")
    except OSError:
        logging.getLogger("spacegames").error("A callback failed", exc_info=problem)
    return _("Sorry, something went wrong. The details are in errors.log in the data folder.")


def guarded(callback: Callable[Arguments, object]) -> Callable[Arguments, None]:
    """Wrap every callback in this."""

    @functools.wraps(callback)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        with lock:
            try:
                callback(*args, **kwargs)
            except Exception as problem:  # noqa: BLE001
                notify(report(problem))

    return run


class Clock:
    """Runs timers on one thread, which ends whenever none is waiting."""

    def __init__(self) -> None:
        self._due: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._stopped = False

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> None:
        with self._changed:
            heapq.heappush(self._due, (self.now() + seconds, next(self._order), guarded(callback)))
            self._wake()

    def _wake(self) -> None:
        self._changed.notify()
        if self._thread is None and not self._stopped:
            self._thread = threading.Thread(target=self._run, name="spacegames-clock", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """Let the timer that is running finish, and run no other."""
        with self._changed:
            self._stopped, thread = True, self._thread
            self._changed.notify()
        if thread is not None:
            thread.join(_EXIT_PATIENCE_SECONDS)

    def _run(self) -> None:
        while True:
            with self._changed:
                while not self._stopped and self._due and self._due[0][0] > self.now():
                    self._changed.wait(self._due[0][0] - self.now())
                if self._stopped or not self._due:
                    self._thread = None
                    return
                callback = heapq.heappop(self._due)[2]
            callback()


clock = Clock()
# Python aborts if it ends while a timer is inside matplotlib's C++ code.
atexit.register(clock.stop)


def seconds() -> float:
    return clock.now()


class Timer:
    """One pending call at most: starting it again, or stopping it, drops the earlier one.

    With `retries`, a call that fails is repeated, ever more slowly, and its fault is told once.
    Every timer that restarts itself needs that, or one exception would end it for good.
    """

    def __init__(self, callback: Callable[[], object], *, retries: bool = False) -> None:
        self._callback, self._retries = callback, retries
        self._fault, self._patience = "", _FIRST_RETRY_SECONDS
        self._ticket: object | None = None

    @property
    def is_pending(self) -> bool:
        return self._ticket is not None

    def start(self, delay: float) -> None:
        self._ticket = ticket = object()
        clock.call_later(delay, lambda: self._fire(ticket))

    def stop(self) -> None:
        self._ticket = None

    def _fire(self, ticket: object) -> None:
        if ticket is not self._ticket:
            return
        self._ticket = None
        try:
            self._callback()
        except Exception as problem:
            if not self._retries:
                raise
            self.start(self._patience)
            self._patience = min(2 * self._patience, _LONGEST_RETRY_SECONDS)
            told, self._fault = self._fault, repr(problem)
            if self._fault != told:
                raise
        else:
            self._fault, self._patience = "", _FIRST_RETRY_SECONDS
