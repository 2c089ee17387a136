"""A visitor's kernel. Given `--fork LIFELINE`, the warm parent that such kernels are forked from.

The parent reads a line with a kernel's arguments, forks, and answers with the process id.
"""

import contextlib
import gc
import importlib
import json
import logging
import os
import signal
import sys
import threading
from typing import NoReturn

# ruff: noqa: E402
# Nobody debugs or completes code here, and ipykernel does without these.
sys.modules.update(dict.fromkeys(("debugpy", "jedi")))  # type: ignore[arg-type]

import ipywidgets
import psutil
from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp

from spacegames.server.folders import shipped
from spacegames.store.database import default_store
from spacegames.widgets.host import PageWidget
from spacegames.widgets.news import announce
from spacegames.widgets.warm_up import rehearse, warm_up

_QUIET = [
    "--HistoryManager.enabled=False",
    "--IPKernelApp.outstream_class=None",
    "--log-level=CRITICAL",
]
#: IPython would import these in each fork.
_LATE_IMPORTS = (
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "ipykernel.debugger",
    "tornado.platform.asyncio",
    "tornado.queues",
)


class Kernel(IPythonKernel):
    def _publish_status(self, status: str, channel: str, parent: object = None) -> None:
        """Nobody listens to "busy" and "idle" round a tap, and they would double its messages."""
        if self.get_parent(channel).get("msg_type") != "comm_msg":  # type: ignore[no-untyped-call]
            super()._publish_status(status, channel, parent)  # type: ignore[no-untyped-call]


class KernelApp(IPKernelApp):
    kernel_class = Kernel

    def init_kernel(self) -> None:
        # It passes each message on to a subshell, of which there are none.
        self.shell_channel_thread = None
        super().init_kernel()  # type: ignore[no-untyped-call]

    def load_config_file(self, *args: object, **kwargs: object) -> None:
        """The user's IPython profile is not meant for visitors."""

    def _run_startup_files(self) -> None:
        pass

    def log_connection_info(self) -> None:
        self.parent_handle = self.parent_handle or 1  # or it prints how to connect
        super().log_connection_info()  # type: ignore[no-untyped-call]


def _run_kernel(arguments: list[str]) -> None:
    logging.disable(logging.INFO)  # or Jupyter makes records of each message, only to drop them
    kernel = KernelApp.instance()
    kernel.initialize([*arguments, *_QUIET])  # type: ignore[no-untyped-call]
    # ipywidgets does this on import, if there is a kernel by then.
    ipywidgets.register_comm_target()
    store = default_store()
    store.on_commit = announce
    kernel.start()  # type: ignore[no-untyped-call]


def _become_kernel(arguments: list[str], lifeline: int) -> NoReturn:
    """`lifeline` is a pipe that the server holds open for as long as it lives."""

    def end_with_the_server() -> None:
        os.read(lifeline, 1)
        os.killpg(0, signal.SIGKILL)

    try:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.setsid()
        threading.Thread(target=end_with_the_server, daemon=True).start()
        # Python reseeds `random` by itself, and `secrets` and `uuid4` keep no state.
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed()
        _run_kernel(arguments)
    except Exception:  # noqa: BLE001
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(0)


def _fill_gaps() -> list[bytes]:
    """A fork that put its objects into the gaps between ours would copy a page for each."""
    return [bytes(size) for size in range(2, 480, 16) for _ in range(400_000 // (size + 48))]


def _fork_on_request(lifeline: int) -> None:
    # Whatever else reads or prints must not get between the server and us.
    requests, answers = open(os.dup(0)), open(os.dup(1), "w")  # noqa: PTH123, SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    rehearse(sorted(path.stem for path in shipped("dashboards").glob("*.ipynb")))
    for name in _LATE_IMPORTS:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    if psutil.Process().num_threads() > 1:
        sys.exit("A library has started a thread, so kernels are not forked.")
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # leaves no zombies
    gc.collect()
    _filling = _fill_gaps()
    gc.freeze()  # or each kernel's collector would copy all that they share
    for request in requests:
        if not (child := os.fork()):
            requests.close()
            answers.close()
            _become_kernel(json.loads(request), lifeline)
        print(child, file=answers, flush=True)
    os._exit(0)


if __name__ == "__main__":
    PageWidget.use_served_assets()
    warm_up()
    if sys.argv[1] == "--fork":
        _fork_on_request(int(sys.argv[2]))
    else:
        _run_kernel(sys.argv[1:])
