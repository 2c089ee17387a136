"""Writing the site. Whatever is under `assets/` is named after its content, and never changes."""

import gzip
import json
import re
import shutil
import tarfile
from collections.abc import Callable, Sequence
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

import jinja2

from spacegames.app import assets
from spacegames.core.files import write_bytes
from spacegames.core.i18n import LANGUAGES, _, compiled_catalogue
from spacegames.drawing import palette
from spacegames.site.downloads import PYODIDE, WHEELS, SiteError, cache_folder, fetch, program, run
from spacegames.site.icons import icon
from spacegames.teaching.courses.outline import Course

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_PACKAGE, _SHARE = _HERE.parent, _HERE / "share"
_SERVICE_WORKER = "spacegames-offline.js"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_AT_START = {
    "runtime": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "standard": "standard.zip",
    "start": "start.zip",
}
_LOCK = "pyodide-lock.json"
_STAYS_BEHIND = re.compile(
    r"^(cli|server|widgets|_dashboards|_notebooks|__main__)\b|^site/(?!(__init__|host|packs|still)\.)"
    r"|__pycache__|\.(po|js)$"
)
_ASSET = re.compile(r"[\w-]+\.[0-9a-f]{16}\.[a-z]+")


def write_site(
    folder: Path, courses: Sequence[Course] = (), say: Callable[[str], object] = print
) -> None:
    """An earlier site in `folder` is replaced. Other files there are left alone."""
    try:
        if not (folder / _SERVICE_WORKER).exists() and any(folder.glob("*.html")):
            message = _("{folder} holds other pages, which would be overwritten. Name a new one.")
            raise SiteError(message.format(folder=folder))
        own = _own_files(courses)
        (folder / "assets").mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as work:
            _pack(Path(work), own, say)
            files = _site_files(Path(work))
        for name, data in files.items():
            write_bytes(folder / name, data, SiteError)
        for path in (folder / "assets").iterdir():
            if _ASSET.fullmatch(path.name) and f"assets/{path.name}" not in files:
                path.unlink()
    except OSError as problem:
        message = _("{path} cannot be written: {reason}.")
        path = problem.filename or folder
        raise SiteError(message.format(path=path, reason=problem.strerror)) from None


def _own_files(courses: Sequence[Course]) -> Files:
    paths = {path.relative_to(_PACKAGE).as_posix(): path for path in sorted(_PACKAGE.rglob("*"))}
    files = {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not _STAYS_BEHIND.search(name)
    }
    files |= {f"site/courses/{n:03}.json": c.to_json().encode() for n, c in enumerate(courses)}
    return files | {f"locale/{code}.mo": compiled_catalogue(code) for code in LANGUAGES}


def _pack(work: Path, own: Files, say: Callable[[str], object]) -> None:
    node = program("node")
    with tarfile.open(fetch(PYODIDE, say)) as archive:
        for name in (*_RUNTIME, _LOCK):
            member = archive.extractfile(f"package/{name}")
            assert member
            (work / name).write_bytes(member.read())
    for pin in WHEELS:
        shutil.copy(fetch(pin, say), work)
    with ZipFile(work / "spacegames.zip", "w") as package:
        for name, data in own.items():
            package.writestr(f"spacegames/{name}", data)
    say(_("Packing the games …"))
    for path in (_SHARE / "pack.mjs", _HERE / "packing.py"):
        shutil.copy(path, work)
    run([node, "pack.mjs", str(cache_folder())], _("Node.js could not pack the games."), work)


def _site_files(work: Path) -> Files:
    """In the order in which to write them: nothing comes before what it refers to."""
    files: Files = {}

    def add(name: str, data: bytes) -> str:
        stem, suffix = name.split(".")
        files[path := f"assets/{stem}.{sha256(data).hexdigest()[:16]}.{suffix}"] = data
        return path

    def read(name: str) -> bytes:
        return (work / name).read_bytes()

    pages = json.loads(read("site.json"))
    # Packed and named so that no server has to compress them, or to know their type.
    parts = {
        "loader": add("pyodide.js", read("pyodide.mjs")),
        **{n: add(f"{n}.bin", gzip.compress(read(f), 6, mtime=0)) for n, f in _AT_START.items()},
        **{name: add(f"{name}.zip", read(f"{name}.zip")) for name in pages["packs"]},
    }
    worker = b"\n".join((_SHARE / name).read_bytes() for name in ("storage.js", "worker.js"))
    script = assets.script(_HERE / "assets") + "\nscripts.host.start();"
    styles = assets.stylesheet() + (_HERE / "assets" / "site.css").read_text("utf-8")
    icons = {size: add(f"icon-{size}.png", icon(size)) for size in (192, 512)}
    config = {
        "worker": add("worker.js", worker),
        "serviceWorker": _SERVICE_WORKER,
        "parts": {name: [path, len(files[path])] for name, path in parts.items()},
        "lock": {"info": json.loads(read(_LOCK))["info"], "packages": {}},
        "texts": {code: language["texts"] for code, language in pages["languages"].items()},
    }
    links = {"script": add("app.js", script.encode()), "styles": add("app.css", styles.encode())}
    template = jinja2.Template((_SHARE / "page.html.j2").read_text("utf-8"), autoescape=True)
    files["licences.txt"] = _licences(work)
    files["manifest.json"] = json.dumps(_manifest(icons, pages), indent=1).encode()
    for name in pages["files"]:
        fronts = pages["languages"] if name == "index.html" else {}
        page = template.render(
            config=config, fronts=fronts, icon=icons[192], colour=palette.NIGHT, **links
        )
        files[name] = page.encode()
    version = sha256(b"".join(files.values())).hexdigest()[:16]
    for name in pages["files"]:
        files[name] += f"\n<!-- {version} -->\n".encode()
    head = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(list(files))};\n"
    return files | {_SERVICE_WORKER: head.encode() + (_SHARE / "service_worker.js").read_bytes()}


def _manifest(icons: dict[int, str], pages: dict[str, Any]) -> dict[str, object]:
    return {
        "name": "spacegames",
        "description": pages["languages"]["en"]["texts"]["about"],
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": palette.NIGHT,
        "theme_color": palette.NIGHT,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, path in icons.items()
            for purpose in ("any", "maskable")
        ],
    }


def _licences(work: Path) -> bytes:
    texts = {path.stem: path.read_bytes() for path in sorted((_SHARE / "licences").iterdir())}
    for file in metadata.files("spacegames") or ():
        if file.name == "LICENSE":
            texts["spacegames"] = file.read_binary()
    texts["Nunito"] = (_PACKAGE / "drawing" / "fonts" / "OFL.txt").read_bytes()
    for path in sorted(work.glob("*.whl")):
        with ZipFile(path) as wheel:
            for name in wheel.namelist():
                if re.search(r"dist-info/(licenses/.*[^/]|LICENSE.*)$", name):
                    texts[f"{path.stem}: {name.partition('/')[2]}"] = wheel.read(name)
    # The mark tells browsers the encoding where the server does not.
    return "\ufeff".encode() + b"".join(
        f"{'=' * 79}\n{title}\n{'=' * 79}\n\n".encode() + text + b"\n\n"
        for title, text in texts.items()
    )
