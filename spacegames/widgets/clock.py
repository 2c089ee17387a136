"""Timers and jobs in a kernel. Input arrives on the kernel's threads and timers fire on ours."""

import atexit
import heapq
import itertools
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager

_EXIT_PATIENCE_SECONDS = 30


class Clock:
    """Runs timers on one thread, which ends whenever none is waiting."""

    def __init__(self) -> None:
        self.lock: AbstractContextManager[object] = threading.RLock()
        self._due: list[tuple[float, int, Callable[[], object]]] = []
        self._order = itertools.count()
        self._changed = threading.Condition()
        self._running = self._stopped = False
        self._threads: weakref.WeakSet[threading.Thread] = weakref.WeakSet()
        atexit.register(self.stop)

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> None:
        with self._changed:
            heapq.heappush(self._due, (self.now() + seconds, next(self._order), callback))
            self._changed.notify()
            if not self._running:
                self._running = True
                self.start_job(self._run)

    def start_job(self, work: Callable[[], object]) -> None:
        with self._changed:
            if not self._stopped:
                thread = threading.Thread(target=work, name="spacegames", daemon=True)
                self._threads.add(thread)
                thread.start()

    def stop(self) -> None:
        """Let what is running finish: Python aborts if it ends while a thread is in matplotlib."""
        with self._changed:
            self._stopped, threads = True, list(self._threads)
            self._changed.notify()
        for thread in threads:
            thread.join(_EXIT_PATIENCE_SECONDS)

    def _run(self) -> None:
        while True:
            with self._changed:
                while not self._stopped and self._due and self._due[0][0] > self.now():
                    self._changed.wait(self._due[0][0] - self.now())
                if self._stopped or not self._due:
                    self._running = False
                    return
                callback = heapq.heappop(self._due)[2]
            callback()
