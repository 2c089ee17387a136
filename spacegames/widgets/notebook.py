"""Boards in a notebook."""

import contextlib
from collections.abc import Sequence
from typing import Any

from IPython.display import display

from spacegames.app.pages.game import GamePage, default_seats
from spacegames.core.bots import Bot
from spacegames.core.errors import OptionError
from spacegames.core.game import Game
from spacegames.core.match import HUMAN, Match, is_single
from spacegames.core.registry import load, offered
from spacegames.drawing.presenter import presenter_of


def page_class(name: str) -> type[GamePage]:
    found: type[GamePage] = offered(name, "PAGE", GamePage)
    return found


def play(
    name: str,
    seats: str | Bot | Sequence[str | Bot] | None = None,
    seed: int | None = None,
    *,
    names: Sequence[str] | None = None,
    **options: Any,
) -> GamePage:
    """A playable board; make it a cell's last line. Further keywords are the game's options.

    One bot in place of a list of `seats` plays every seat but yours.
    The board's `match` is the game being played on it.
    """
    kind = page_class(name)
    game = load(name, **options)
    given: Any = seats
    if seats is None:
        players: Sequence[str | Bot] = default_seats(game)
    else:
        players = _facing(game, given) if is_single(given) else list(given)
    if len(players) != game.seats and "players" in game.options.keys() - options:
        # If the game is not for so many, the match says so in terms of seats.
        with contextlib.suppress(OptionError):
            game = load(name, **options, players=len(players))
    return kind(name, Match(kind.notebook_game(game), players, seed, names=names))


def _facing(game: Game, player: str | Bot) -> list[str | Bot]:
    """You take the first seat, unless it is another that this bot is not made for."""
    if game.seats == 1:
        return [player]
    offers = [presenter_of(game).bot_choices(game, seat) for seat in range(game.seats)]
    suits = [any(name == player for _label, name in offer) for offer in offers]
    yours = suits.index(False) if False in suits else 0
    return [HUMAN if seat == yours else player for seat in range(game.seats)]


def display_match(match: Match) -> None:
    display(page_class(match.game.name)(match.game.name, match))  # type: ignore[no-untyped-call]
