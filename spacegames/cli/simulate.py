"""`spacegames simulate`: games between bots, and their win rates with intervals."""

from __future__ import annotations

import argparse
import json
import os
import sys
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacegames.core import files
from spacegames.core.errors import OptionError, quoted
from spacegames.core.i18n import _
from spacegames.core.registry import load

if TYPE_CHECKING:
    import pandas as pd

    from spacegames.analysis.simulation.summary import Summary

INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", help="sos, suna-valo or space-puzzle")
    add("--seats", nargs="+", metavar="BOT", help="a bot for each seat, or one for all")
    add("--games", type=int, default=1000, help="how many games to play (default: 1000)")
    add("--seed", type=int, default=0, help="the same seed gives the same games (default: 0)")
    add("--workers", type=int, help="how many processes (default: one for each core)")
    add("--rotate", action="store_true", help="move the bots on by one seat each game")
    add("--turn-limit", type=int, metavar="TURNS", help="stop and mark longer games")
    add(
        "-o",
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="an option of the game, such as players=3; may be repeated",
    )
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    add("--quiet", action="store_true", help="show no progress bar")
    output = parser.add_mutually_exclusive_group().add_argument
    output("--folder", help="stream the rows here as Parquet; the same command resumes")
    output("--csv", metavar="FILE", help="write the rows to this file at the end")


def run(arguments: argparse.Namespace) -> int:
    from spacegames.analysis.simulation.running import IncompleteRun
    from spacegames.analysis.simulation.summary import summarise

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", IncompleteRun)
        summary = summarise(_play(arguments))
    if summary:
        print(_report(summary))
    done = summary.games if summary else 0
    if done == arguments.games:
        return 0
    message = _("Interrupted after {done} of {total} games, which are kept.")
    print(message.format(done=done, total=arguments.games), file=sys.stderr)
    if arguments.folder is not None:
        print(_("Run the same command again to resume."), file=sys.stderr)
    return INTERRUPTED


def _play(arguments: argparse.Namespace) -> Iterable[pd.DataFrame]:
    from spacegames.analysis.simulation.folder import Folder
    from spacegames.analysis.simulation.running import simulate, simulate_to

    seats = [name for given in arguments.seats or () for name in given.split(",") if name]
    keywords = {
        "game": load(arguments.game, **dict(map(_option, arguments.option))),
        "seats": seats[0] if len(seats) == 1 else seats or None,
        "client": arguments.scheduler,
        "progress": not arguments.quiet,
    }
    for name in ("games", "seed", "workers", "rotate", "turn_limit"):
        keywords[name] = getattr(arguments, name)
    if arguments.folder is not None:
        simulate_to(arguments.folder, **keywords)
        return (part.to_pandas() for part in Folder(arguments.folder).parts(arguments.games))
    if arguments.csv is not None:
        _check_writable(arguments.csv)
    table = simulate(**keywords)
    if arguments.csv is not None:
        # No cell holds a user's text, so there is no formula to defuse.
        files.write_text(arguments.csv, table.to_csv(index=False, lineterminator="\n"), OptionError)
    return [table]


def _check_writable(path: str) -> None:
    """Better to learn of a mistyped path before the games than after them."""
    target = Path(path).expanduser()
    if target.is_dir() or not os.access(target.parent, os.W_OK):
        message = _("{path} is no place for a file. Name a file in a folder that you can write to.")
        raise OptionError(message.format(path=quoted(path)))


def _option(text: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        message = _("An option is written as name=value, such as players=3, not as {text}.")
        raise OptionError(message.format(text=quoted(text)))
    try:
        meant = json.loads(value.lower() if value.lower() in ("true", "false") else value)
    except (ValueError, RecursionError):
        meant = value
    return name.replace("-", "_"), meant


def _report(summary: Summary) -> str:
    from spacegames.analysis.simulation.summary import rate_lines

    lines = [summary.sentence()]
    for rates in summary.win_rates():
        named = rate_lines(rates)
        width = max(len(name) for name, _words in named)
        lines += ["", *(f"  {name:<{width}}  {words}" for name, words in named)]
    return "\n".join(lines)
