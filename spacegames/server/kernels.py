"""Each open page has a kernel. These start ahead of their visitors, and end after them."""

import asyncio
import contextlib
import os
import time
from collections import deque
from datetime import UTC, datetime
from typing import Any

import traitlets
import zmq
import zmq.asyncio
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from spacegames.server.forking import CAN_FORK, Forking, ForkParent

#: The next spare starts this long after one is taken, leaving the processor to that visitor.
_REFILL_SECONDS = 1
#: The pool holds a spare for each arrival in so many seconds, up to so many.
_DEMAND_SECONDS, _MOST_ON_DEMAND = 120, 8
#: A page has this long to connect, or to come back, before a newcomer may take its place.
GRACE_SECONDS = 30
_START_PATIENCE_SECONDS = 180
#: A socket's path may have 107 bytes, and Jupyter adds its own 51.
_LONGEST_SOCKET_FOLDER = 56


class KernelFailed(Exception):
    """A kernel did not start, or could not run its dashboard."""


class WarmKernels(AsyncMappingKernelManager):
    """Keeps spare kernels that serve any dashboard.

    Voila's own preheating needs a pool for each notebook, and leaves one visitor's address in
    the next one's kernel. Here no spare is told anything about any request.
    """

    forks = traitlets.Bool(CAN_FORK).tag(config=True)
    #: Kernels to have running, taken or spare, even while nobody comes.
    expected = traitlets.Int(0).tag(config=True)
    places = traitlets.Int(1).tag(config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self.context.set(zmq.MAX_SOCKETS, self.context.get(zmq.SOCKET_LIMIT))
        self._fork_parent = ForkParent() if self.forks else None
        self._spare_ids: list[str] = []
        self._arrivals: deque[float] = deque(maxlen=_MOST_ON_DEMAND)
        #: For each visitor's kernel: when it was handed out, or last lost a connection.
        self._last_seen: dict[str, float] = {}
        self._filling = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def visitors(self) -> int:
        return len(self._kernels.keys() & self._last_seen.keys())

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self._last_seen:
            self._last_seen[kernel_id] = time.monotonic()

    def start_watching_activity(self, kernel_id: str) -> None:
        """Any message is a sign of life. Jupyter would parse each, at a third of a tap's cost."""
        super().start_watching_activity(kernel_id)  # type: ignore[no-untyped-call]
        kernel: Any = self.get_kernel(kernel_id)

        def note(_message: object) -> None:
            kernel.last_activity, kernel.execution_state = datetime.now(UTC), "idle"

        kernel._activity_stream.on_recv(note, copy=False)

    async def end_an_abandoned_one(self) -> None:
        """Only when a place is needed, so that a slow phone otherwise has all the time it takes."""
        for kernel_id, seen in sorted(self._last_seen.items(), key=lambda entry: entry[1]):
            is_alone = kernel_id in self and not self._kernel_connections.get(kernel_id)
            if is_alone and time.monotonic() - seen > GRACE_SECONDS:
                del self._last_seen[kernel_id]
                if not self.get_kernel(kernel_id).shutting_down:
                    await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
                return

    def refill_soon(self, delay: float = _REFILL_SECONDS) -> None:
        task = asyncio.ensure_future(self._refill(delay))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def open_page(self, code: str) -> tuple[str, str]:
        """Run a dashboard's code in a kernel of its own. Returns the kernel's and widget's ids."""
        self._arrivals.append(time.monotonic())
        kernel_id = await self._spare_or_new()
        self.refill_soon()
        try:
            widget_id = await self._run(kernel_id, code, "_.model_id")
        except KernelFailed:
            if kernel_id in self:
                await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
            raise
        self._last_seen = {known: seen for known, seen in self._last_seen.items() if known in self}
        self._last_seen[kernel_id] = time.monotonic()
        return kernel_id, widget_id.strip("'")

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id not in self._spare_ids:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
        elif len(self._spare_ids) > self._spares_wanted():
            self._spare_ids.remove(kernel_id)
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._fork_parent:
            self._fork_parent.stop()
        await self.shutdown_all(now=True)

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> Any:
        kernel, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        if CAN_FORK and len(os.fsencode(self.connection_dir)) <= _LONGEST_SOCKET_FOLDER:
            # In a crowd, a port that was chosen for a kernel may be gone before it starts.
            kernel.transport, kernel.cache_ports = "ipc", False
            kernel.ip = kernel.connection_file.removesuffix(".json") + "-ipc"
        if self._fork_parent:
            forking = Forking(kernel_id=kernel_id, kernel_spec=kernel.kernel_spec, parent=kernel)
            forking.fork_parent, kernel.provisioner = self._fork_parent, forking
        return kernel, name, kernel_id

    def _spares_wanted(self) -> int:
        recent = sum(time.monotonic() - arrival < _DEMAND_SECONDS for arrival in self._arrivals)
        # A fork is ready so soon that a pool would only hold memory.
        wanted = max(0 if self.forks else recent, self.expected - self.visitors)
        return max(1, min(wanted, self.places - self.visitors))

    async def _spare_or_new(self) -> str:
        while self._spare_ids:
            kernel_id = self._spare_ids.pop(0)
            if await self._is_alive(kernel_id):
                return kernel_id
        return await self._launch()

    async def _is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive())

    async def _launch(self) -> str:
        return await self._async_start_kernel(kernel_name="python3")

    async def _run(self, kernel_id: str, code: str, expression: str) -> str:
        """One socket and one message, where Voila would connect a whole client."""
        kernel = self.get_kernel(kernel_id)
        request = {"code": code, "silent": False, "user_expressions": {"value": expression}}
        with zmq.asyncio.Context.shadow(self.context).socket(zmq.DEALER) as shell:
            shell.linger, shell.reconnect_ivl = 0, 20
            shell.connect(kernel._make_url("shell"))
            message = kernel.session.msg("execute_request", request)
            await shell.send_multipart(kernel.session.serialize(message))
            deadline = time.monotonic() + _START_PATIENCE_SECONDS
            while not await shell.poll(1000):
                if time.monotonic() > deadline or not await self._is_alive(kernel_id):
                    raise KernelFailed("The kernel did not answer.")
            _sender, parts = kernel.session.feed_identities(await shell.recv_multipart())
        reply = kernel.session.deserialize(parts)["content"]
        value = reply["user_expressions"]["value"] if reply["status"] == "ok" else reply
        if value["status"] != "ok":
            raise KernelFailed("\n".join(value.get("traceback", ())))
        return str(value["data"]["text/plain"])

    async def _refill(self, delay: float) -> None:
        await asyncio.sleep(delay)
        async with self._filling:
            while len(self._spare_ids) < self._spares_wanted():
                self._spare_ids.append(kernel_id := await self._launch())
                # One after the other, so that those who are playing keep a processor.
                with contextlib.suppress(KernelFailed):
                    await self._run(kernel_id, "", "0")
