"""Each open page has a kernel. These start ahead of their visitors, and end after them."""

import asyncio
import sys
import time
from typing import Any

import traitlets
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

#: The next spare starts this long after one is taken, leaving the processor to that visitor.
_REFILL_SECONDS = 3
#: A page has this long to connect, or to come back, before a newcomer may take its place.
GRACE_SECONDS = 30
_WARM_UP = "import spacegames.widgets.warm_up as _; _.warm_up()"


class OwnPython(KernelSpecManager):
    """Every dashboard runs in this installation, whatever other kernels the user has."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = [sys.executable, "-Xfrozen_modules=off", "-m", "ipykernel_launcher"]
        quiet = ["--HistoryManager.enabled=False", "--log-level=ERROR"]
        warm = [f"--IPKernelApp.exec_lines={_WARM_UP}"]
        return KernelSpec(
            argv=[*launch, "-f", "{connection_file}", *quiet, *warm],
            # A kernel serves one person; a pool of BLAS threads would only cost memory.
            env={"OPENBLAS_NUM_THREADS": "1"},
            display_name="spacegames",
            language="python",
        )


class WarmKernels(AsyncMappingKernelManager):
    """Keeps spare kernels that serve any dashboard.

    Voila's own preheating needs a pool for each notebook, and leaves one visitor's address in
    the next one's kernel. Here no kernel is told anything about any request.
    """

    spares = traitlets.Int(1).tag(config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._spare_ids: list[str] = []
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

    async def start_kernel(self, **request: Any) -> str:  # type: ignore[override]
        self.refill_soon()
        kernel_id = await self._spare_or_new()
        self._last_seen = {known: seen for known, seen in self._last_seen.items() if known in self}
        self._last_seen[kernel_id] = time.monotonic()
        return kernel_id

    async def _spare_or_new(self) -> str:
        while self._spare_ids:
            kernel_id = self._spare_ids.pop(0)
            if kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive()):
                return kernel_id
        return await self._launch()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id not in self._spare_ids:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    async def _launch(self) -> str:
        return await self._async_start_kernel(kernel_name="python3")

    async def _refill(self, delay: float) -> None:
        await asyncio.sleep(delay)
        async with self._filling:
            while len(self._spare_ids) < self.spares:
                self._spare_ids.append(await self._launch())
