"""The part of the build that needs Pyodide: bytecode, the packs, and the front page as HTML.

It is a script under Node.js. `/packing` holds the package and the wheels, and gets the results.
"""

import importlib
import json
import marshal
import re
import sys
import sysconfig
import warnings
from contextlib import suppress
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

Files = dict[str, bytes]

_WORK, _CACHE = Path("/packing"), Path("/cache")
_INSTALLED = Path(sysconfig.get_path("purelib"))
_NEEDLESS = re.compile(r"/(tests|f2py|include|_examples|lib/pkgconfig)/|\.(pyi|pxd|a|c|h)$|linux")
_asked: set[str] = set()


class _Listener:
    def find_spec(self, name: str, *_rest: object) -> None:
        _asked.add(name)


def _read(archive: Path | str) -> Files:
    with ZipFile(archive) as files:
        return {name: files.read(name) for name in files.namelist() if not name.endswith("/")}


def _write(name: str, files: Files, compression: int) -> None:
    with ZipFile(_WORK / f"{name}.zip", "w") as pack:
        for path, data in sorted(files.items()):
            pack.writestr(ZipInfo(path), data, compression)


def _module(path: str) -> str:
    """Empty for a file that is no module."""
    found = re.fullmatch(r"(.*?)(/__init__)?\.(pyc?|cpython-.*\.so)", path)
    return found[1].replace("/", ".") if found else ""


def _compiled(files: Files, *, is_pinned: bool = True) -> Files:
    """Compiling is most of Python's start. What is pinned is compiled once, and then cached."""
    digest = sha256(b"".join([MAGIC_NUMBER, *map(str.encode, files), *files.values()]))
    cached = _CACHE / f"{digest.hexdigest()[:32]}.bytecode"
    with suppress(OSError, EOFError, ValueError):
        return dict(marshal.loads(cached.read_bytes()))
    made = {path: data for path, data in files.items() if not path.endswith(".py")}
    for path in sorted(files.keys() - made.keys()):
        # Docstrings are a tenth of the download. Pyodide needs its own.
        level = 0 if "pyodide" in path else 2
        code = compile(files[path], path, "exec", dont_inherit=True, optimize=level)
        made[f"{path}c"] = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    if is_pinned:
        cached.write_bytes(marshal.dumps(made))
    return made


def _install(files: Files) -> None:
    for path, data in files.items():
        (_INSTALLED / path).parent.mkdir(parents=True, exist_ok=True)
        (_INSTALLED / path).write_bytes(data)


def _importable(own: Files) -> Files:
    """Without our modules that need what the site lacks, such as pandas."""
    kept = dict(own)
    for path in filter(_module, own):
        try:
            importlib.import_module(_module(path))
        except ImportError:
            del kept[path]
    return kept


def _used(files: Files) -> tuple[Files, Files]:
    """Those that have been imported, or are no modules; and the others."""
    wanted = {"", *_asked, *sys.modules}
    used = {path: data for path, data in files.items() if _module(path) in wanted}
    return used, {path: data for path, data in files.items() if path not in used}


def main() -> None:
    warnings.simplefilter("ignore")
    listener: Any = _Listener()
    sys.meta_path.insert(0, listener)
    wheels = {
        path: data
        for wheel in sorted(_WORK.glob("*.whl"))
        for path, data in _read(wheel).items()
        if ".dist-info/" not in path and ".data/" not in path and not _NEEDLESS.search(path)
    }
    numpy = _compiled({path: wheels.pop(path) for path in list(wheels) if path.startswith("numpy")})
    own = _compiled(_read(_WORK / "spacegames.zip"), is_pinned=False)
    _install(wheels | numpy | own)
    importlib.invalidate_caches()

    from spacegames.site.still import front_pages, page_files

    languages = front_pages()
    _front, behind_front = _used(own)
    pages = {"languages": languages, "files": page_files()}
    own = _importable(own)
    standard, more = _used(_read(next(entry for entry in sys.path if entry.endswith(".zip"))))
    libraries, more_libraries = _used(wheels)
    later = {"numpy": numpy, "more": more | more_libraries}
    for path in sorted(behind_front.keys() & own.keys()):
        if game := re.match(r"spacegames/games/(\w+)/", path):
            later.setdefault(game[1], {})[path] = own.pop(path)
    (_WORK / "site.json").write_text(json.dumps({**pages, "packs": list(later)}), "utf-8")
    index = {name: sorted(filter(None, map(_module, files))) for name, files in later.items()}
    start = own | _compiled(libraries) | {"packs.json": json.dumps(index).encode()}
    # The first two are compressed as a whole, which is smaller, and which the browser can undo.
    _write("standard", _compiled(standard), ZIP_STORED)
    _write("start", start, ZIP_STORED)
    for name, files in later.items():
        _write(name, files, ZIP_DEFLATED)


if __name__ == "__main__":
    main()
