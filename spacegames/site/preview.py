"""A plain file server on loopback, to look at a site before it is uploaded."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

from spacegames.core.i18n import _
from spacegames.site.downloads import SiteError


class _Files(SimpleHTTPRequestHandler):
    # Windows may know scripts as plain text, which browsers refuse to run.
    extensions_map: ClassVar[dict[str, str]] = {".js": "text/javascript"}  # type: ignore[misc]

    def log_message(self, *_details: object) -> None:
        pass


def file_server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, directory=str(folder)))
    except (OSError, OverflowError) as problem:
        message = _("Port {port} cannot be used: {reason}. Choose another with --port.")
        raise SiteError(message.format(port=port, reason=problem)) from None
