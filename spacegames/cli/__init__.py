"""The `spacegames` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from spacegames.cli import lab, serve, simulate, site
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import set_language

_COMMANDS = {
    "serve": (serve, "open the app in the browser (the default)"),
    "lab": (lab, "open JupyterLab on your own copy of the notebooks"),
    "simulate": (simulate, "let bots play many games"),
    "site": (site, "write the games as a static site that works offline"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    parser = argparse.ArgumentParser(prog="spacegames", description="Three board games.")
    parser.add_argument("--version", action="version", version=version("spacegames"))
    commands = parser.add_subparsers(required=True)
    for name, (module, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    parsed = parser.parse_args(words)
    if (os.environ.get("LC_ALL") or os.environ.get("LANG", "")).startswith("de"):
        set_language("de")
    try:
        return int(parsed.run(parsed))
    except SpacegamesError as problem:
        print(f"spacegames: {problem}", file=sys.stderr)
        return 1
