"""Calls for later: timers, watches on the store, and jobs that must not hold up taps."""

import functools
from collections.abc import Callable
from typing import TypeVar

from spacegames.app.nodes import Node
from spacegames.app.session import Session
from spacegames.core.i18n import current_language, speaking
from spacegames.store.topics import Topic

Result = TypeVar("Result")

#: From a timer's callback: the work goes on elsewhere, so an earlier fault is not yet cured.
UNFINISHED = object()
#: Only where the host cannot hear of changes.
POLL_SECONDS = 1.0
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 1.0, 10.0


class _Pending:
    """One call at most: starting again, stopping, or closing the `owner` drops the earlier one."""

    def __init__(self, session: Session, owner: Node) -> None:
        self._session, self._owner = session, owner
        self._ticket: object | None = None

    @property
    def is_pending(self) -> bool:
        return self._ticket is not None and not self._owner.is_closed

    def stop(self) -> None:
        self._ticket = None

    def _call_later(self, delay: float, ticket: object, callback: Callable[[], object]) -> None:
        def fire() -> None:
            if ticket is self._ticket and self.is_pending:
                self._ticket = None
                callback()

        self._session.host.scheduler.call_later(delay, self._session.guarded(fire))


class Timer(_Pending):
    """With `retries`, a call that fails is repeated, ever more slowly, and its fault is told once.

    Every timer that restarts itself needs that, or one exception would end it for good.
    """

    def __init__(
        self,
        session: Session,
        owner: Node,
        callback: Callable[[], object],
        *,
        retries: bool = False,
    ) -> None:
        super().__init__(session, owner)
        self._callback, self._retries = callback, retries
        self._fault, self._patience = "", _FIRST_RETRY_SECONDS

    def start(self, delay: float) -> None:
        self._ticket = object()
        self._call_later(delay, self._ticket, self._fire)

    def _fire(self) -> None:
        try:
            if self._callback() is UNFINISHED:
                return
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


class Watch:
    """Calls back in a turn when a topic in the store may have changed, by whatever hand.

    A call that fails is repeated. Starting again, or closing the `owner`, ends the earlier watch.
    """

    def __init__(self, session: Session, owner: Node, callback: Callable[[], object]) -> None:
        self._session, self._owner, self._callback = session, owner, callback
        self._timer = Timer(session, owner, self._look, retries=True)
        self._stop_hearing: Callable[[], None] | None = None
        self._polls = False

    def start(self, topic: Topic) -> None:
        self.stop()
        if self.stop not in self._owner.on_close:
            self._owner.on_close.append(self.stop)
        self._stop_hearing = self._session.host.watch(topic, lambda: self._timer.start(0))
        self._polls = self._stop_hearing is None
        if self._polls:
            self._timer.start(POLL_SECONDS)

    def stop(self) -> None:
        if self._stop_hearing:
            self._stop_hearing()
        self._stop_hearing, self._polls = None, False
        self._timer.stop()

    def _look(self) -> None:
        self._callback()
        if self._polls:
            self._timer.start(POLL_SECONDS)


class Job(_Pending):
    def start(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """`work` may touch no node and no live match; `done` gets its result in a turn."""
        self._ticket = ticket = object()
        language = current_language()

        def run() -> None:
            try:
                with speaking(language):
                    outcome = functools.partial(done, work())
            except Exception as problem:  # noqa: BLE001
                outcome = functools.partial(failed or _raise, problem)
            self._call_later(0, ticket, outcome)

        self._session.host.scheduler.start_job(run)


def _raise(problem: Exception) -> None:
    raise problem
