"""`spacegames lab`"""

import argparse
from pathlib import Path

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _, current_language
from spacegames.store.database import data_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, help="default: notebooks/ in the data folder")
    add("--port", type=int, help="default: the first free one from 8888")
    add("--no-browser", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    from spacegames.server.lab import copy_notebooks, news_text, write_news

    folder = (arguments.folder or data_folder() / "notebooks").absolute()
    try:
        newer = copy_notebooks(folder)
        start = (
            "start_here.ipynb"
            if current_language() == "en"
            else f"{current_language()}/start_here.ipynb"
        )
        first = write_news(folder, newer) if newer else start
    except OSError as problem:
        message = _("{path} cannot be written: {reason}.")
        raise SpacegamesError(message.format(path=folder, reason=problem.strerror)) from None
    print(_("Your notebooks are in {folder}").format(folder=folder), flush=True)
    if newer:
        print(news_text(), flush=True)
    options = [
        f"--LabApp.default_url=/lab/tree/{first}",
        f"--ServerApp.root_dir={folder}",
        "--ServerApp.allow_root=True",
        # Its question about Jupyter's news would lie over a board's buttons.
        "--LabApp.news_url=None",
        # Boards send many small messages, and none may be dropped.
        "--ZMQChannelsWebsocketConnection.limit_rate=False",
    ]
    options += ["--no-browser"] if arguments.no_browser else []
    options += [] if arguments.port is None else [f"--port={arguments.port}"]
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
    return 0
