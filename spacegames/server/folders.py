"""Where the shipped notebooks and dashboards are."""

import shutil
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def shipped(name: str) -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    installed = _PACKAGE / f"_{name}"
    return installed if installed.is_dir() else _PACKAGE.parent / name


def copy_notebooks(target: Path) -> None:
    """Add the shipped notebooks that `target` lacks. What the user has there is never touched."""
    source = shipped("notebooks")
    for notebook in source.rglob("*.ipynb"):
        copy = target / notebook.relative_to(source)
        if ".ipynb_checkpoints" not in notebook.parts and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notebook, copy)
