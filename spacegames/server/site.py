"""What the server sends to a browser: one page for every dashboard, and the files that it links."""

import base64
import gzip
import json
import mimetypes
import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import jinja2
from voila.app import Voila
from voila.utils import get_page_config

from spacegames.app import assets
from spacegames.widgets.host import SCRIPT

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "share"),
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
    def __init__(self, voila: Voila, settings: dict[str, Any]) -> None:
        #: For each dashboard, the code whose value is its widget.
        self.code = {path.stem: _code_of(path) for path in Path(voila.root_dir).glob("*.ipynb")}
        self.files: dict[str, File] = {}
        self._folder = f"{voila.base_url}assets/"
        self._config = get_page_config(
            voila.base_url, settings, voila.log, voila.voila_configuration
        )
        styles = re.sub(r"data:font/(\w+);base64,([^)]+)", self._add_font, assets.stylesheet())
        self._links = {
            "script": self._folder + self._add("js", SCRIPT.encode()),
            "styles": self._folder + self._add("css", styles.encode()),
        }

    def page(self, kernel_id: str, widget_id: str) -> str:
        config = {**self._config, "kernelId": kernel_id}
        page = _TEMPLATES.get_template("page.html.j2")
        return page.render(config=config, widget_id=widget_id, **self._links)

    def _add(self, suffix: str, data: bytes) -> str:
        name = f"{sha256(data).hexdigest()[:16]}.{suffix}"
        self.files[name] = File(_media_type(name), data)
        return name

    def _add_font(self, inline: re.Match[str]) -> str:
        return self._add(inline[1], base64.b64decode(inline[2]))


def _media_type(name: str) -> str:
    # Not `guess_type`, which on Windows believes a registry that often calls scripts plain text.
    return mimetypes.MimeTypes().guess_type(name)[0] or "application/octet-stream"


def _code_of(notebook: Path) -> str:
    cells = json.loads(notebook.read_bytes())["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
