"""Boards and pages in a notebook."""

import contextlib
import os
from collections.abc import Sequence
from functools import partial
from typing import Any

from IPython.display import display

from spacegames.app.pages.game import default_seats
from spacegames.app.routes import game_page, page_class, page_maker
from spacegames.core.bots import Bot
from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, Match, is_single
from spacegames.core.registry import games_with, load, name_of
from spacegames.core.seeds import settle_seed
from spacegames.core.state import State
from spacegames.drawing.presenter import presenter_of
from spacegames.teaching.task import Task
from spacegames.widgets.host import PageWidget


def dashboard(route: str) -> PageWidget:
    """The app, opening on this page: a game's name, "index", "learn", "stats" or "difficulty"."""
    return PageWidget(page_maker(route))


def play(
    name: str | Game | State,
    seats: str | Bot | Sequence[str | Bot] | None = None,
    seed: int | None = None,
    *,
    names: Sequence[str] | None = None,
    **options: Any,
) -> PageWidget:
    """A playable board; make it a cell's last line. Further keywords are the game's options.

    In place of a `name`, it takes a loaded game, or a position to play on from.
    One bot in place of a list of `seats` plays every seat but yours.
    The board's `match` is the game being played on it.
    """
    start = name if isinstance(name, State) else None
    game = load(name.game if isinstance(name, State) else name, **options)
    kind = page_class(name_of(game))
    given: Any = seats
    if seats is None:
        players: Sequence[str | Bot] = default_seats(game)
    else:
        players = _facing(game, given) if is_single(given) else list(given)
    if (
        isinstance(name, str)
        and len(players) != game.seats
        and "players" in game.options.keys() - options
    ):
        # If the game is not for so many, the match says so in terms of seats.
        with contextlib.suppress(OptionError):
            game = load(name, **options, players=len(players))
    return _board(Match(start or kind.notebook_game(game), players, seed, names=names))


def _facing(game: Game, player: str | Bot) -> list[str | Bot]:
    """You take the first seat, unless it is another that this bot is not made for."""
    if game.seats == 1:
        return [player]
    offers = [presenter_of(game).bot_choices(game, seat) for seat in range(game.seats)]
    suits = [any(name == player for _label, name in offer) for offer in offers]
    yours = suits.index(False) if False in suits else 0
    return [HUMAN if seat == yours else player for seat in range(game.seats)]


def _board(match: Match) -> PageWidget:
    name = name_of(match.game)
    return PageWidget(lambda session: game_page(session, name, match), embedded=True)


def replay(
    match: Match | str | os.PathLike[str] | bytes,
    move: int | None = None,
    *,
    seat: int | None = None,
) -> PageWidget:
    """A match or a saved game, with a slider; make it a cell's last line.

    It opens before `match.history[move]` (-1 is the end), as `seat` saw it.
    """
    from spacegames.app.pages.replay.notebook_page import Replay

    if isinstance(match, str | os.PathLike | bytes):
        match = Match.load(match)
    if not isinstance(match, Match):
        message = _("A replay needs a match or the path of a saved game, not {value}.")
        raise OptionError(message.format(value=quoted(type(match).__name__)))
    name_of(match.game)
    return PageWidget(partial(Replay, match=match, move=move, seat=seat), embedded=True)


def practise(name: str | Game, kind: str | None = None, seed: int | None = None) -> PageWidget:
    """Endless "sos" puzzles or "botbot" drills in a notebook; make it a cell's last line."""
    from spacegames.app.pages.learn.drills import DrillPage

    return PageWidget(
        partial(DrillPage, name=name_of(name), kind=kind, seed=settle_seed(seed)), embedded=True
    )


def edit(name: str | Game | State | Match | Task, **options: Any) -> PageWidget:
    """A position editor for "sos", "space-puzzle" or "botbot"; make it a cell's last line.

    Its `position` is the state on it, and its `exercise` that with the chosen goal and words.
    With a bare name it carries on with your last draft. It also takes a position, a match or an
    exercise.
    """
    from spacegames.app.pages.editor import drafts, routes
    from spacegames.teaching.draft import Draft

    draft: Draft | None
    if isinstance(name, State | Match | Task):
        name_of(load(name.game, **options))
        if isinstance(name, Match):
            draft = Draft.of_match(name, len(name.moves))
        else:
            draft = Draft.at(name) if isinstance(name, State) else Draft.of_task(name)
        slot = drafts.REPLAY
    else:
        game = load(name, **options)
        check_choice(_("game"), slot := name_of(game), games_with("EDITOR"))
        draft = None if isinstance(name, str) and not options else Draft.new(game)
    return PageWidget(partial(routes.EditorPage, draft=draft, slot=slot), embedded=True)


def look_up(name: str | Game) -> PageWidget:
    """The searchable reference in a notebook; make it a cell's last line."""
    from spacegames.app.pages.learn.reference import ReferencePage

    return PageWidget(partial(ReferencePage, name=name_of(name)), embedded=True)


def display_match(match: Match) -> None:
    display(_board(match))  # type: ignore[no-untyped-call]


def display_task(task: Task) -> None:
    from spacegames.app.pages.learn.exercise_page import ExercisePage
    from spacegames.teaching import on_paper
    from spacegames.widgets.stills import show

    widget = PageWidget(partial(ExercisePage, task=task), embedded=True)
    show(widget, widget.picture(), on_paper.words(task))
