"""What a simulation plays, row by row. Workers import this, so it needs no pandas."""

from __future__ import annotations

import pickle
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from spacegames.core.errors import IllegalAction, SpacegamesError, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _, speaking
from spacegames.core.match import Match
from spacegames.core.record import MAX_ACTIONS
from spacegames.core.results import result_row
from spacegames.core.seeds import derive_seed
from spacegames.core.state import CHANCE

if TYPE_CHECKING:
    import pandas as pd

    from spacegames.analysis.simulation.bots import OwnBot

Row: TypeAlias = dict[str, Any]
#: By the name in the table: a built-in bot's name, or a user's bot.
Roster: TypeAlias = "Mapping[str, str | OwnBot]"


class SimulationError(SpacegamesError):
    """A simulation that cannot go on. `table` holds the games that were finished, if any."""

    table: pd.DataFrame | None = None


@dataclass(frozen=True)
class Setup:
    """One game with one line-up. `tags` are further columns of its rows."""

    game: Game
    seats: tuple[str, ...]
    turn_limit: int
    tags: Row = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    """The set-ups take turns, so that each has met the same seeds whenever a run stops."""

    setups: tuple[Setup, ...]
    roster: Roster
    seed: int
    rotate: bool

    def row(self, number: int) -> Row:
        index, place = divmod(number, len(self.setups))
        setup = self.setups[place]
        shift = index % len(setup.seats) if self.rotate else 0
        seats = setup.seats[shift:] + setup.seats[:shift]
        seed = derive_seed(self.seed, "game", index)
        match = play(setup, seats, self.roster, seed, index)
        head = {"setup": place, **setup.tags} if len(self.setups) > 1 or setup.tags else {}
        names = {f"seat_{seat}": name for seat, name in enumerate(seats)}
        result = result_row(match.state)
        return {**head, "game": index, "seed": seed, **names, **result, **setup.tags}


def play(setup: Setup, seats: tuple[str, ...], roster: Roster, seed: int, index: int) -> Match:
    """One game, to its end or to the turn limit."""
    game, bots = setup.game, [roster[name] for name in seats]
    seat: int | None = None
    with _repeatable(bots, seed):
        try:
            players = []
            for seat, bot in enumerate(bots):
                players.append(
                    bot if isinstance(bot, str) else bot.fresh(derive_seed(seed, "bot", seat))
                )
            names = ["" if name == bot else name for name, bot in zip(seats, bots, strict=True)]
            match = Match(game, players, seed, names=names)
            # Free actions cost no turn, so the turn limit alone would not stop every bot.
            for _action in range(MAX_ACTIONS):
                seat = match.state.to_move
                if seat is None or game.turns_played(match.state) >= setup.turn_limit:
                    break
                if match.is_stalled:
                    break
                match.push(match.automatic_action(), by_hand=False)
        except Exception as problem:
            if seat is None or seat == CHANCE:
                raise
            raise _blame(seats[seat], index, problem) from problem
    return match


def _repeatable(bots: list[str | OwnBot], seed: int) -> AbstractContextManager[None]:
    if all(isinstance(bot, str) for bot in bots):
        return nullcontext()
    from spacegames.analysis.simulation.bots import shared_generators_seeded

    return shared_generators_seeded(seed)


def _blame(name: str, index: int, problem: Exception) -> SimulationError:
    if isinstance(problem, IllegalAction):
        message = _("In game {index} the bot {name} broke a rule: {reason}")
        reason = str(problem)
    else:
        message = _("In game {index} the bot {name} failed: {reason}")
        reason = f"{type(problem).__name__}: {problem}"
    return SimulationError(message.format(index=index, name=quoted(name), reason=reason))


class Batch(NamedTuple):
    start: int
    rows: list[Row]
    seconds: float


def play_batch(plan: Plan | bytes, numbers: range, language: str) -> Batch:
    """The task that workers get. They keep the unpacked plan, with its games' tables."""
    with speaking(language):
        ready = _unpacked(plan) if isinstance(plan, bytes) else plan
        began = time.perf_counter()
        rows = [ready.row(number) for number in numbers]
    return Batch(numbers.start, rows, time.perf_counter() - began)


@lru_cache(maxsize=2)
def _unpacked(plan: bytes) -> Plan:
    return pickle.loads(plan)  # type: ignore[no-any-return]
