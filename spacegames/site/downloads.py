"""Pyodide and the wheels that run on it: fetched by name with npm and pip, checked and cached."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import platformdirs

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _

PYTHON = "3.14"
_WASM = "pyemscripten_2026_0_wasm32"


class SiteError(SpacegamesError):
    """The site cannot be written or shown."""


class Pin(NamedTuple):
    name: str
    version: str
    #: A wheel's platform tag. What has none comes from npm.
    platform: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYODIDE = Pin(
    "pyodide", "314.0.8", "", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
WHEELS = (
    Pin(
        "charset-normalizer",
        "3.5.3",
        "any",
        "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132",
    ),
    Pin(
        "fonttools",
        "4.69.1",
        "any",
        "20e9dfac71694d9eeae48bb53c877bdf43b914794d69a769940728a1929cc835",
    ),
    # It has no wheel for the browser, and runs without the compiled part of any other.
    Pin(
        "markupsafe",
        "3.0.4",
        "manylinux2014_x86_64",
        "a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300",
    ),
    Pin(
        "msgspec",
        "0.23.0",
        _WASM,
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    ),
    Pin(
        "numpy",
        "2.6.0rc1",
        _WASM,
        "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    ),
    Pin(
        "tomli", "2.5.0", "any", "32a7b79ac57a2e83670ce329ccf675798bc5a2094783a63676866b70503f2e2b"
    ),
)


def cache_folder() -> Path:
    chosen = os.environ.get("SPACEGAMES_CACHE")
    folder = Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("spacegames")
    return folder.absolute() / "site"


def fetch(pin: Pin, say: Callable[[str], object] = print) -> Path:
    """The package's archive. One that was damaged in the cache is fetched again."""
    path = cache_folder() / f"{pin.name}-{pin.version}.{'whl' if pin.platform else 'tgz'}"
    if _is_right(path, pin):
        return path
    say(_("Fetching {package}, once …").format(package=pin))
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        run(_command(pin), _("{package} could not be fetched.").format(package=pin), folder)
        found = [file for file in Path(folder).iterdir() if _is_right(file, pin)]
        if not found:
            message = _("What arrived as {package} has the wrong checksum, and was not used.")
            raise SiteError(message.format(package=pin))
        return found[0].replace(path)


def program(name: str) -> str:
    """Node.js brings both "npm" and "node"."""
    if found := shutil.which(name):
        return found
    message = _("Writing the site needs {program}, which is missing. Install Node.js with npm.")
    raise SiteError(message.format(program=name))


def run(command: list[str], failure: str, folder: str | Path) -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        last_words = [line[:300] for line in done.stderr.strip().splitlines()[-12:]]
        raise SiteError("\n".join([failure, *last_words]))


def _command(pin: Pin) -> list[str]:
    if not pin.platform:
        return [program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    return [
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        *(f"--platform={pin.platform}", f"--python-version={PYTHON}", "--no-input"),
        *("--disable-pip-version-check", f"{pin.name}=={pin.version}"),
    ]


def _is_right(path: Path, pin: Pin) -> bool:
    return path.is_file() and sha256(path.read_bytes()).hexdigest() == pin.sha256
