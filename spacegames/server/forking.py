"""Starting a kernel: as a fork of a warm parent where that is safe, or else as a new Python."""

import asyncio
import contextlib
import json
import os
import subprocess
import sys
from typing import Any

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

#: Windows cannot fork, and macOS's system libraries may crash in a fork.
CAN_FORK = sys.platform == "linux"
_COMMAND = [sys.executable, "-P", "-m", "spacegames.server.kernel_process"]
# A kernel serves one person, so these libraries' threads would only cost memory and forbid forks.
_NO_THREADS = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "JE_ARROW_MALLOC_CONF": "background_thread:false",
}


class OwnPython(KernelSpecManager):
    """Every dashboard runs in this installation, whatever other kernels the user has."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[*_COMMAND, "-f", "{connection_file}"],
            env=_NO_THREADS,
            display_name="spacegames",
            language="python",
        )


class _Fork(psutil.Process):
    """As much of `Popen` as Jupyter needs, for a process that is not our own child."""

    stdin = stdout = stderr = None

    def poll(self) -> int | None:
        with contextlib.suppress(psutil.NoSuchProcess):
            if self.status() != psutil.STATUS_ZOMBIE and self.is_running():
                return None
        return 0

    def wait(self, timeout: float | None = None) -> int:
        return 0  # only called once `poll` has seen the end

    def send_signal(self, sig: int) -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            super().send_signal(sig)


class ForkParent:
    """The server's end of `kernel_process.py`. It never learns anything about a visitor."""

    def __init__(self) -> None:
        self._lifeline, self._held_end = os.pipe()
        self._one_at_a_time = asyncio.Lock()
        self._start()

    def _start(self) -> None:
        self._has_forked = False
        self._process = subprocess.Popen(
            [*_COMMAND, "--fork", str(self._lifeline)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env={**os.environ, **_NO_THREADS},
            pass_fds=[self._lifeline],
            start_new_session=True,  # Ctrl+C is for the server
        )

    async def fork(self, arguments: list[str]) -> _Fork | None:
        """None if there is no parent. One that has worked before is started again."""
        async with self._one_at_a_time:
            if self._has_forked and self._process.poll() is not None:
                self._start()
            try:
                child = _Fork(await asyncio.to_thread(self._ask, arguments))
            except (OSError, ValueError, psutil.NoSuchProcess):
                return None
            self._has_forked = True
            return child

    def _ask(self, arguments: list[str]) -> int:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests
        assert answers
        requests.write(json.dumps(arguments).encode() + b"\n")
        return int(answers.readline())

    def stop(self) -> None:
        os.close(self._held_end)
        self._process.kill()
        self._process.wait()


class Forking(LocalProvisioner):
    fork_parent: ForkParent

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        child = await self.fork_parent.fork(cmd[len(_COMMAND) :])
        if child is None:
            return await super().launch_kernel(cmd, **kwargs)
        self.process, self.pid, self.pgid = child, child.pid, child.pid  # type: ignore[assignment]
        return self.connection_info
