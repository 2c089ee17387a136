"""Names that are imported on first use, so that nobody pays for what they do not need."""

import ast
import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any


def from_stub(package: str) -> tuple[Callable[[str], Any], Callable[[], list[str]], list[str]]:
    """`__getattr__`, `__dir__` and `__all__` for the imports in a package's `__init__.pyi`.

    Editors and type checkers read the same stub, so they see each name's signature.
    """
    stub = Path(str(sys.modules[package].__file__)).with_suffix(".pyi").read_text(encoding="utf-8")
    homes = {
        name.asname or name.name: ("." * line.level + (line.module or ""), name.name)
        for line in ast.parse(stub).body
        if isinstance(line, ast.ImportFrom)
        for name in line.names
    }

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module, attribute = homes[name]
        return getattr(importlib.import_module(module, package), attribute)

    return find, lambda: sorted(homes), list(homes)
