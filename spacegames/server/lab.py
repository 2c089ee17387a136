"""The user's folder of notebooks."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from typing import Any

import nbformat

from spacegames.core.i18n import _
from spacegames.server.folders import shipped

NEWER = "newer"
#: By notebook, the digest of the latest shipped version that the user has been given.
_GIVEN = ".spacegames-given-1.json"


def copy_notebooks(target: Path) -> list[str]:
    """Add the shipped notebooks that `target` lacks. What the user has there is never touched.

    Returns those that have been shipped anew since; they are put into the folder `NEWER`.
    """
    source, newer = shipped("notebooks"), []
    try:
        given = dict(json.loads((target / _GIVEN).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        given = {}
    for notebook in sorted(source.rglob("*.ipynb")):
        name, data = notebook.relative_to(source).as_posix(), notebook.read_bytes()
        if ".ipynb_checkpoints" in notebook.parts:
            continue
        copy, digest = target / name, sha256(data).hexdigest()
        if copy.exists() and given.get(name) != digest and copy.read_bytes() != data:
            copy = _unused(target / NEWER / name)
            newer.append(copy.relative_to(target / NEWER).as_posix())
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notebook, copy)
        given[name] = digest
    (target / _GIVEN).write_text(json.dumps(given))
    return newer


def _unused(path: Path) -> Path:
    """The user may have worked in the previous newer version too."""
    number, free = 1, path
    while free.exists():
        number += 1
        free = path.with_stem(f"{path.stem}_{number}")
    return free


def news_text() -> str:
    return _(
        "Some of your notebooks have newer versions. Yours are unchanged, and the new ones are in "
        "the folder “{folder}”."
    ).format(folder=NEWER)


def write_news(target: Path, newer: list[str]) -> str:
    """A notebook that links to them. Returns its path within `target`."""
    v4: Any = nbformat.v4
    links = "\n".join(f"- [{name}]({name})" for name in newer)
    start = f"[{_('Start here')}](../start_here.ipynb)"
    cell = v4.new_markdown_cell(f"{news_text()}\n\n{links}\n\n{start}")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    path = _unused(target / NEWER / "news.ipynb")
    path.write_text(v4.writes(v4.new_notebook(cells=[cell], metadata=kernel)), encoding="utf-8")
    return path.relative_to(target).as_posix()
