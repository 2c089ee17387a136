"""Plays a plan's rows here, on this machine's cores or on a Dask cluster, and always in order."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

import loky

from spacegames.analysis.simulation.packing import packed
from spacegames.analysis.simulation.plan import Batch, Plan, SimulationError, play_batch
from spacegames.core.errors import OptionError, quoted
from spacegames.core.i18n import _, current_language

MAX_WORKERS = 512
#: Long enough to hide the cost of sending a batch, short enough to lose little to an interrupt.
BATCH_SECONDS = 0.2
MAX_BATCH_ROWS = 2000
#: Starting workers takes about half a second, so a shorter run than this stays in one process.
WORTH_WORKERS_SECONDS = 1.5
_POLL_SECONDS = 0.1
# Batches are handed back in order; this many a worker keep all busy behind a slow one.
_BATCHES_AHEAD = 4
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class _Pool(NamedTuple):
    executor: Executor
    size: Callable[[], int]


class _Backlog:
    """The rows still to play, cut into batches by the pace so far."""

    def __init__(self, missing: list[range]) -> None:
        self._missing = deque(numbers for numbers in missing if numbers)
        self.left = sum(map(len, missing))
        self._rows = 0
        self.seconds = 0.0

    def take(self, most: int) -> range:
        fitting = int(BATCH_SECONDS * self._rows / self.seconds) if self.seconds else 1
        size = max(1, min(fitting, self._rows, most, MAX_BATCH_ROWS))
        numbers = self._missing.popleft()
        if numbers[size:]:
            self._missing.appendleft(numbers[size:])
        self.left -= len(numbers[:size])
        return numbers[:size]

    def note(self, batch: Batch) -> Batch:
        self._rows += len(batch.rows)
        self.seconds += batch.seconds
        return batch

    def is_worth_workers(self) -> bool:
        # The very first games fill caches, and would overstate what is left.
        measured = self.seconds > WORTH_WORKERS_SECONDS / 10 and self.left > 1
        return measured and self.left * self.seconds / self._rows > WORTH_WORKERS_SECONDS


def batches(
    plan: Plan, missing: list[range], workers: int | None, client: Any, stopped: Callable[[], bool]
) -> Generator[Batch]:
    """The rows numbered in `missing`. Close the generator to let go of the workers."""
    backlog, language = _Backlog(missing), current_language()
    # A daemon, such as another library's worker, may not start processes.
    cores = 1 if multiprocessing.current_process().daemon else workers or loky.cpu_count()
    while client is None and (cores == 1 or not (workers or backlog.is_worth_workers())):
        if not backlog.left or stopped():
            return
        yield backlog.note(play_batch(plan, backlog.take(1), language))
    if backlog.left:
        with _processes(min(cores, backlog.left)) if client is None else _cluster(client) as pool:
            yield from _in_order(pool, packed(plan), backlog, language, stopped)


def _in_order(
    pool: _Pool, plan: bytes, backlog: _Backlog, language: str, stopped: Callable[[], bool]
) -> Iterator[Batch]:
    pending: deque[Future[Batch]] = deque()
    while (pending or backlog.left) and not stopped():
        window = _BATCHES_AHEAD * pool.size()
        while backlog.left and len(pending) < window:
            # Batches shrink towards the end, so that all workers finish together.
            numbers = backlog.take(backlog.left // window)
            pending.append(pool.executor.submit(play_batch, plan, numbers, language))
        if pending[0].cancelled() or wait([pending[0]], _POLL_SECONDS).done:
            yield backlog.note(pending.popleft().result())


@contextmanager
def _processes(count: int) -> Iterator[_Pool]:
    executor = loky.ProcessPoolExecutor(
        count, initializer=_serve, initargs=(os.getpid(),), env=_ONE_THREAD
    )
    try:
        yield _Pool(executor, lambda: count)
    except BrokenExecutor as problem:
        message = _("A worker process died, perhaps for lack of memory. Try fewer workers.")
        raise SimulationError(message) from problem
    finally:
        executor.shutdown(kill_workers=True)


def _serve(parent: int) -> None:
    """Runs in each new worker."""

    def leave_with_parent() -> None:
        # A killed parent reads no results, and the worker would wait at its pipe for ever.
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    # Ctrl+C reaches every process in the terminal, and only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        threading.Thread(target=leave_with_parent, daemon=True).start()


@contextmanager
def _cluster(client: Any) -> Iterator[_Pool]:
    try:
        import distributed
    except ImportError:
        message = _("This needs {library}: install spacegames[{extra}].")
        raise OptionError(message.format(library="distributed", extra="dask")) from None
    with ExitStack() as cleanup:
        if isinstance(client, str):
            try:
                client = cleanup.enter_context(distributed.Client(client, set_as_default=False))
            except (OSError, ValueError) as problem:
                message = _("No Dask scheduler answers at {address}.")
                raise SimulationError(message.format(address=quoted(client))) from problem
        elif not isinstance(client, distributed.Client):
            message = _("{value} is neither a Dask client nor a scheduler's address.")
            raise OptionError(message.format(value=quoted(client)))
        # The scheduler hands a dead worker's batches to the others by itself.
        executor = client.get_executor(pure=False)
        try:
            yield _Pool(executor, _thread_counter(client))
        except Exception as problem:
            is_lost = isinstance(problem, OSError | CancelledError | distributed.KilledWorker)
            if client.status == "running" and not is_lost:
                raise
            message = _("The Dask cluster failed: {reason}")
            raise SimulationError(message.format(reason=repr(problem))) from problem
        finally:
            if client.status == "running":
                executor.shutdown(wait=False)


def _thread_counter(client: Any) -> Callable[[], int]:
    """Asks again every few seconds, since a cluster may grow and shrink."""
    count, asked = 1, -float("inf")

    def threads() -> int:
        nonlocal count, asked
        if time.monotonic() - asked > 3:
            if client.status != "running":
                raise ConnectionError(client.status)
            count, asked = max(1, sum(client.nthreads().values())), time.monotonic()
        return count

    return threads
