"""What the server sends to a browser: one page for every dashboard, and the files that it links."""

import base64
import gzip
import json
import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import ipycanvas
import jinja2

from spacegames.app import assets
from spacegames.widgets.host import SCRIPT

_SHARE = Path(__file__).parent / "share"
_IPYCANVAS = Path(ipycanvas.__file__).parent / "nbextension/static/index.js"
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_SHARE),
    autoescape=True,
    auto_reload=False,
)


@dataclass
class File:
    media_type: str
    data: bytes

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.data, 6)


class Site:
    def __init__(self, dashboards: Path, prefix: str) -> None:
        #: For each dashboard, the code whose value is its widget.
        self.code = {path.stem: _code_of(path) for path in dashboards.glob("*.ipynb")}
        self.files: dict[str, File] = {}
        self._prefix = prefix
        styles = re.sub(r"data:font/(\w+);base64,([^)]+)", self._add_font, assets.stylesheet())
        self._links = {
            "fonts": [f"{prefix}assets/{name}" for name in self.files],
            "script": f"{prefix}assets/{self._add('text/javascript', 'js', _script().encode())}",
            "styles": f"{prefix}assets/{self._add('text/css', 'css', styles.encode())}",
        }

    def page(self, kernel_id: str, widget_id: str) -> str:
        config = {"baseUrl": self._prefix, "kernelId": kernel_id, "widgetId": widget_id}
        return _TEMPLATES.get_template("page.html.j2").render(config=config, **self._links)

    def _add(self, media_type: str, suffix: str, data: bytes) -> str:
        name = f"{sha256(data).hexdigest()[:16]}.{suffix}"
        self.files[name] = File(media_type, data)
        return name

    def _add_font(self, inline: re.Match[str]) -> str:
        return self._add(f"font/{inline[1]}", inline[1], base64.b64decode(inline[2]))


def _script() -> str:
    """One module: ipycanvas's own bundle, the app, and the client that joins them to a kernel."""
    define = "let makeIpycanvas;\nconst define = (_needs, make) => (makeIpycanvas = make);"
    client = (_SHARE / "client.js").read_text("utf-8")
    return "\n".join([define, _IPYCANVAS.read_text("utf-8"), ";", SCRIPT, "{", client, "}"])


def _code_of(notebook: Path) -> str:
    cells = json.loads(notebook.read_bytes())["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
