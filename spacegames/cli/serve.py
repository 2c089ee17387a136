"""`spacegames serve`"""

import argparse
import re
from collections.abc import Callable
from urllib.parse import unquote


def _between(kind: type[float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return kind(text)

    return number


def _web_address(text: str) -> str:
    found = re.fullmatch(r"https?://[^/\s?#]+(/(?:[\w/~.@+=:,-]|%[0-9A-Fa-f]{2})*)?", text)
    # Browsers resolve "." and "..", so nobody would ever ask for such a path.
    if not found or {".", ".."} & set(unquote(found[1] or "").split("/")):
        raise argparse.ArgumentTypeError("must look like https://example.org/games/")
    return text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="0.0.0.0 serves your whole network (default: loopback)")
    add("--port", type=_between(int, 0, 65535), help="default: the first free one from 8866")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--public-url", type=_web_address, help="the app's address behind a proxy, with its prefix")
    add("--course", action="append", metavar="FILE", help="offer this course to every visitor")
    add(
        "--max-visitors",
        type=_between(int, 1, 10_000),
        help="open tabs (default: 100 where kernels are forked, else 30)",
    )
    add(
        "--expect",
        type=_between(int, 0, 1000),
        default=0,
        metavar="VISITORS",
        help="start so many kernels now, before a class arrives",
    )
    add("--no-fork", action="store_true", help="start each kernel afresh, as on Windows and macOS")
    add(
        "--idle-minutes",
        type=_between(float, 0.01, 100_000),
        default=30,
        help="end a page's kernel after this long without a move (default: 30)",
    )


def run(arguments: argparse.Namespace) -> int:
    from spacegames.server.app import Hosting, serve
    from spacegames.server.forking import CAN_FORK
    from spacegames.teaching.courses.library import host_courses

    if arguments.course:
        host_courses(arguments.course)
    serve(
        Hosting(
            host=arguments.host,
            port=arguments.port,
            public_url=arguments.public_url,
            max_visitors=arguments.max_visitors,
            idle_minutes=arguments.idle_minutes,
            open_browser=not arguments.no_browser,
            expect=arguments.expect,
            fork=CAN_FORK and not arguments.no_fork,
        )
    )
    return 0
