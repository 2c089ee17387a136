"""Plays games in a process of their own, which can be ended if a bot hangs or crashes it."""

import atexit
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from typing import IO, Any

from spacegames.analysis.simulation.packing import packed
from spacegames.analysis.simulation.plan import Fault, Plan, Row, SimulationError
from spacegames.core.i18n import _, current_language, speaking
from spacegames.core.match import Move

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class _Referee:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        command = [sys.executable, "-c", _START, *sys.path]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin
        assert self._process.stdout
        self._orders: IO[bytes] = self._process.stdin
        self._news = _listen(self._process.stdout, lambda: None)
        _say(self._orders, packed(plan))

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def outcome(self, number: int) -> Row | Fault:
        _say(self._orders, (number, current_language()))
        seat: int | None = None
        history: list[str] = []
        while True:
            try:
                news = self._news.get(timeout=None if seat is None else self.plan.time_limit)
            except queue.Empty:
                reason = _("It took longer than {seconds:g} s.").format(
                    seconds=self.plan.time_limit
                )
                break
            if news is None:
                reason = _("It ended the process that it ran in.")
                break
            if isinstance(news, Fault | dict):
                return news
            seat, actions = news
            history += actions
        self.stop()
        if seat is None:
            raise SimulationError(
                _("A worker process died, perhaps for lack of memory. Try fewer workers.")
            )
        return Fault(seat, reason, history)

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._orders.close()


class _OnDuty(threading.local):
    referee: _Referee | None = None


_on_duty = _OnDuty()


def refereed(plan: Plan, number: int) -> Row | Fault:
    referee = _on_duty.referee
    if referee is None or referee.plan is not plan or not referee.is_alive:
        dismiss()
        referee = _on_duty.referee = _Referee(plan)
    try:
        return referee.outcome(number)
    except BaseException:
        dismiss()
        raise


@atexit.register
def dismiss() -> None:
    if _on_duty.referee:
        _on_duty.referee.stop()
        _on_duty.referee = None


def serve() -> None:
    """The process's side. Bots may print and ask for input, so the pipes are moved aside."""
    orders, news = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    # Even while a bot hangs, this ends with the process that started it.
    waiting = _listen(orders, lambda: os._exit(0))
    plan: Plan = pickle.loads(waiting.get())
    told = 0

    def watch(seat: int | None, moves: Sequence[Move]) -> None:
        nonlocal told
        _say(news, (seat, [move.action for move in moves[told:]]))
        told = len(moves)

    while True:
        number, language = waiting.get()
        told = 0
        with speaking(language):
            _say(news, plan.outcome(number, watch))


def _say(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _listen(pipe: IO[bytes], on_end: Callable[[], object]) -> queue.SimpleQueue[Any]:
    """What arrives, and None at the end. Pipes have no time-out of their own on Windows."""
    heard: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def read() -> None:
        with pipe:
            try:
                while True:
                    heard.put(pickle.load(pipe))
            except (EOFError, pickle.UnpicklingError):
                on_end()
                heard.put(None)

    threading.Thread(target=read, daemon=True).start()
    return heard
