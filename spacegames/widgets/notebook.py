"""Boards in a notebook."""

import importlib
import importlib.util
from collections.abc import Sequence
from typing import Any

from IPython.display import display

from spacegames.core.bots import Bot
from spacegames.core.match import Match
from spacegames.core.registry import game_class, load
from spacegames.widgets.game_page import GamePage, default_seats


def page_class(name: str) -> type[GamePage]:
    """A game with a page of its own exports it as `PAGE` from `widgets/<game>`."""
    module = f"spacegames.widgets.{game_class(name).name.replace('-', '_')}"
    if importlib.util.find_spec(module) is None:
        return GamePage
    found: type[GamePage] = importlib.import_module(module).PAGE
    return found


def play(
    name: str,
    seats: Sequence[str | Bot] | None = None,
    seed: int | None = None,
    *,
    names: Sequence[str] | None = None,
    **options: Any,
) -> GamePage:
    """A playable board; make it a cell's last line. Further keywords are the game's options.

    The board's `match` is the game being played on it.
    """
    kind = page_class(name)
    game = load(name, **options)
    if (
        seats is not None
        and len(seats) != game.seats
        and "players" in game.options.keys() - options
    ):
        game = load(name, **options, players=len(seats))
    game = kind.notebook_game(game)
    return kind(
        name, Match(game, default_seats(game) if seats is None else seats, seed, names=names)
    )


def display_match(match: Match) -> None:
    display(page_class(match.game.name)(match.game.name, match))  # type: ignore[no-untyped-call]
