"""`spacegames site`"""

import argparse
from contextlib import suppress
from pathlib import Path

from spacegames.core.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, help="where to write it; an earlier site there is replaced")
    add("--course", action="append", default=[], metavar="FILE", help="add a teacher's course")
    add("--serve", action="store_true", help="then show it on this computer")
    add("--port", type=int, default=8877, help="for --serve; 0 takes a free one (default: 8877)")


def run(arguments: argparse.Namespace) -> int:
    from spacegames.site.build import write_site
    from spacegames.site.preview import file_server
    from spacegames.teaching.courses.library import host_courses, hosted_courses

    host_courses(arguments.course)
    folder = arguments.folder.expanduser()
    server = file_server(folder, arguments.port) if arguments.serve else None
    write_site(folder, hosted_courses())
    print(_("The site is in {folder}. Any file server can host it.").format(folder=folder))
    if server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(_("See it at {address}, and stop with Ctrl+C.").format(address=address), flush=True)
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
