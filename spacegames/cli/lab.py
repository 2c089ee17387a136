"""`spacegames lab`"""

import argparse
from pathlib import Path

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.server.folders import copy_notebooks
from spacegames.store.database import data_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, help="default: notebooks/ in the data folder")
    add("--port", type=int, help="default: the first free one from 8888")
    add("--no-browser", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    folder = (arguments.folder or data_folder() / "notebooks").absolute()
    try:
        copy_notebooks(folder)
    except OSError as problem:
        message = _("{path} cannot be written: {reason}.")
        raise SpacegamesError(message.format(path=folder, reason=problem.strerror)) from None
    print(_("Your notebooks are in {folder}").format(folder=folder), flush=True)
    options = [
        f"--ServerApp.root_dir={folder}",
        "--ServerApp.allow_root=True",
        # Animations send many small messages, and none may be dropped.
        "--ZMQChannelsWebsocketConnection.limit_rate=False",
    ]
    options += ["--no-browser"] if arguments.no_browser else []
    options += [] if arguments.port is None else [f"--port={arguments.port}"]
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
    return 0
