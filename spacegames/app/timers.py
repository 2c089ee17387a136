"""Calls for later: timers, and jobs that must not hold up taps."""

import functools
from collections.abc import Callable
from typing import TypeVar

from spacegames.app.nodes import Node
from spacegames.app.session import Session
from spacegames.core.i18n import current_language, speaking

Result = TypeVar("Result")

#: From a timer's callback: the work goes on elsewhere, so an earlier fault is not yet cured.
UNFINISHED = object()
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
