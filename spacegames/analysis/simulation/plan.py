"""What a simulation plays, row by row. Workers import this, so it needs no pandas."""

from __future__ import annotations

import pickle
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from spacegames.core.errors import IllegalAction, SpacegamesError, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _, speaking
from spacegames.core.match import Match, Move
from spacegames.core.record import MAX_ACTIONS
from spacegames.core.results import result_row
from spacegames.core.seeds import derive_seed
from spacegames.core.state import CHANCE, Action

if TYPE_CHECKING:
    import pandas as pd

    from spacegames.analysis.simulation.bots import OwnBot

Row: TypeAlias = dict[str, Any]
#: By the name in the table: a built-in bot's name, or a user's bot.
Roster: TypeAlias = "Mapping[str, str | OwnBot]"

_LONGEST_REASON = 300


class SimulationError(SpacegamesError):
    """A simulation that cannot go on. `table` holds the games that were finished, if any."""

    table: pd.DataFrame | None = None


class Fault(NamedTuple):
    """What a bot did wrong, after the actions in `history`."""

    seat: int
    reason: str
    history: list[Action]


class BotError(SimulationError):
    fault: Fault


#: Hears before every action whose own bot is about to work, if any, and what has been played.
Watch: TypeAlias = Callable[[int | None, Sequence[Move]], object]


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
    #: Whether a bot's fault loses it the game, instead of ending the run.
    forfeits: bool = False
    #: Seconds for each decision of a user's bot.
    time_limit: float | None = None

    def row(self, number: int) -> Row:
        if self.time_limit is None:
            outcome = self.outcome(number)
        else:
            from spacegames.analysis.simulation.referee import refereed

            outcome = refereed(self, number)
        place, index, seats, seed = self._line_up(number)
        setup = self.setups[place]
        if isinstance(outcome, Fault):
            if not self.forfeits:
                message = _("In game {index} the bot {name} failed: {reason}")
                name = quoted(seats[outcome.seat])
                raise SimulationError(message.format(index=index, name=name, reason=outcome.reason))
            outcome = _forfeited(setup.game, seats, outcome)
        head = {"setup": place, **setup.tags} if len(self.setups) > 1 or setup.tags else {}
        names = {f"seat_{seat}": name for seat, name in enumerate(seats)}
        row = {**head, "game": index, "seed": seed, **names, **outcome, **setup.tags}
        return row | _NO_FORFEIT | row if self.forfeits else row

    def outcome(self, number: int, watch: Watch | None = None) -> Row | Fault:
        place, index, seats, seed = self._line_up(number)
        try:
            match = play(self.setups[place], seats, self.roster, seed, index, watch)
        except BotError as problem:
            if self.forfeits or watch:
                return problem.fault
            raise
        if self.forfeits and match.is_stalled and match.state.to_move not in (None, CHANCE):
            return Fault(match.state.to_move or 0, _("It never ended its turn."), match.history)
        return result_row(match.state)

    def _line_up(self, number: int) -> tuple[int, int, tuple[str, ...], int]:
        """The set-up's place, the game's index, the bots by seat, and the seed."""
        index, place = divmod(number, len(self.setups))
        seats = self.setups[place].seats
        shift = index % len(seats) if self.rotate else 0
        return place, index, seats[shift:] + seats[:shift], derive_seed(self.seed, "game", index)


_NO_FORFEIT = {"forfeited_by": "", "forfeit_reason": "", "forfeit_after": 0}


def _forfeited(game: Game, seats: tuple[str, ...], fault: Fault) -> Row:
    """Everyone else wins, with the scores as they stood."""
    state = game.initial_state()
    for action in fault.history:
        state = state.apply(action)
    others = [seat for seat in range(game.seats) if seat != fault.seat]
    return {
        **result_row(state),
        "finished": True,
        "winner": others[0] if len(others) == 1 else None,
        **{f"won_{seat}": seat in others for seat in range(game.seats)},
        "forfeited_by": seats[fault.seat],
        "forfeit_reason": fault.reason[:_LONGEST_REASON],
        "forfeit_after": len(fault.history),
    }


def play(
    setup: Setup,
    seats: tuple[str, ...],
    roster: Roster,
    seed: int,
    index: int,
    watch: Watch | None = None,
    most: int = MAX_ACTIONS,
) -> Match:
    """One game, to its end or to the turn limit."""
    game, bots = setup.game, [roster[name] for name in seats]
    seat: int | None = None
    match = None
    with _repeatable(bots, seed):
        try:
            players = []
            for seat, bot in enumerate(bots):
                if watch:
                    watch(None if isinstance(bot, str) else seat, ())
                players.append(
                    bot if isinstance(bot, str) else bot.fresh(derive_seed(seed, "bot", seat))
                )
            names = ["" if name == bot else name for name, bot in zip(seats, bots, strict=True)]
            match = Match(game, players, seed, names=names)
            # Free actions cost no turn, so the turn limit alone would not stop every bot.
            for _action in range(min(most, MAX_ACTIONS)):
                seat = match.state.to_move
                if seat is None or game.turns_played(match.state) >= setup.turn_limit:
                    break
                if match.is_stalled:
                    break
                if watch:
                    is_own = seat != CHANCE and not isinstance(bots[seat], str)
                    watch(seat if is_own else None, match.moves)
                match.push(match.automatic_action(), by_hand=False)
        except (Exception, SystemExit) as problem:
            if seat is None or seat == CHANCE:
                raise
            error = _blame(seats[seat], index, problem)
            error.fault = Fault(seat, _reason(problem), match.history if match else [])
            raise error from problem
    return match


def _repeatable(bots: list[str | OwnBot], seed: int) -> AbstractContextManager[None]:
    if all(isinstance(bot, str) for bot in bots):
        return nullcontext()
    from spacegames.analysis.simulation.bots import shared_generators_seeded

    return shared_generators_seeded(seed)


def _blame(name: str, index: int, problem: BaseException) -> BotError:
    if isinstance(problem, IllegalAction):
        message = _("In game {index} the bot {name} broke a rule: {reason}")
    else:
        message = _("In game {index} the bot {name} failed: {reason}")
    return BotError(message.format(index=index, name=quoted(name), reason=_reason(problem)))


def _reason(problem: BaseException) -> str:
    is_refusal = isinstance(problem, IllegalAction)
    return str(problem) if is_refusal else f"{type(problem).__name__}: {problem}"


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
