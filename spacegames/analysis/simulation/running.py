"""Many games between bots, as a table with a row for each."""

import os
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, fields
from typing import Any, Protocol, Self, TypeAlias

import pandas as pd
from tqdm.auto import tqdm

from spacegames.analysis.simulation.folder import MAX_STORED_ROWS, Folder, stored_names
from spacegames.analysis.simulation.frames import InMemory, Settings, to_frame
from spacegames.analysis.simulation.plan import Plan, SimulationError
from spacegames.analysis.simulation.seats import Planner, Seats, whole
from spacegames.analysis.simulation.workers import MAX_WORKERS, batches
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import load

#: A table of this many rows takes a gigabyte or two. `simulate_to` has no such limit.
MAX_TABLE_ROWS = 10_000_000

#: Whether to show a bar, or a function to call with (games finished, games in all).
Progress: TypeAlias = bool | Callable[[int, int], None]


class Stop(Protocol):
    """Such as a `threading.Event`."""

    def is_set(self) -> bool: ...


def simulate(
    game: str | Game,
    seats: Seats = None,
    games: int = 1000,
    seed: int | None = 0,
    workers: int | None = None,
    *,
    rotate: bool = False,
    turn_limit: int | None = None,
    folder: str | os.PathLike[str] | None = None,
    client: Any = None,
    progress: Progress = True,
    stop: Stop | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Play `games` games between bots, and return a row for each.

    `seats` holds a bot's name, a bot or a bot class for each seat; further keywords are the
    game's options. The table depends on `seed`, and never on `workers` (default: every core)
    or on `client`, which is a Dask client or a scheduler's address.

    `rotate` moves the bots on by one seat each game. A game that reaches `turn_limit` (default:
    `game.turn_limit`) has `finished` False. With `folder`, rows are saved as Parquet while they
    come, and the same call resumes. An interrupt, or setting `stop`, returns what is finished.
    """
    planner = Planner(turn_limit, stored_names(folder))
    planner.add(load(game, **options), seats)
    run = Run(workers, folder, client, progress, stop)
    return run.table(planner.plan(seed, rotate), games)


def simulate_to(
    folder: str | os.PathLike[str],
    game: str | Game,
    seats: Seats = None,
    games: int = 1000,
    seed: int | None = 0,
    workers: int | None = None,
    *,
    rotate: bool = False,
    turn_limit: int | None = None,
    **keywords: Any,
) -> int:
    """`simulate` into `folder` without loading the table, so that memory stays flat.

    Returns how many of the `games` the folder now holds. `read_simulation` opens it.
    """
    run = Run.taken_from(keywords, workers)
    planner = Planner(turn_limit, stored_names(folder))
    planner.add(load(game, **keywords), seats)
    plan, total = planner.plan(seed, rotate), whole("games", games, MAX_STORED_ROWS)
    return run.fill(Folder.for_plan(folder, plan), plan, total)


class IncompleteRun(UserWarning):
    """A simulation was interrupted, and returns fewer games than were asked for."""


@dataclass
class Run:
    """How a plan is played. None of this changes a row."""

    workers: int | None = None
    folder: str | os.PathLike[str] | None = None
    client: Any = None
    progress: Progress = True
    stop: Stop | None = None

    def __post_init__(self) -> None:
        if self.workers is not None:
            self.workers = whole("workers", self.workers, MAX_WORKERS)

    @classmethod
    def taken_from(cls, keywords: dict[str, Any], workers: int | None) -> Self:
        """Takes its own keywords out, which leaves the game's options."""
        own = {f.name: keywords.pop(f.name) for f in fields(cls) if f.name in keywords}
        return cls(workers, **own)

    def table(self, plan: Plan, games: int) -> pd.DataFrame:
        """`games` rows for each of the plan's set-ups."""
        total = len(plan.setups) * whole("games", games, MAX_TABLE_ROWS // len(plan.setups))
        rows = InMemory() if self.folder is None else Folder.for_plan(self.folder, plan)
        try:
            self.fill(rows, plan, total)
        except SimulationError as problem:
            problem.table = to_frame(rows.parts(total), Settings.of(plan), plan.roster)
            raise
        return to_frame(rows.parts(total), Settings.of(plan), plan.roster)

    def fill(self, rows: InMemory | Folder, plan: Plan, total: int) -> int:
        """Play what `rows` lacks of the first `total`, and return how many it then has."""
        missing = rows.missing(total)
        done = total - sum(map(len, missing))
        stopped = (self.stop or threading.Event()).is_set
        try:
            with (
                self._reporter(done, total) as report,
                closing(batches(plan, missing, self.workers, self.client, stopped)) as played,
            ):
                for batch in played:
                    rows.add(batch)
                    done += len(batch.rows)
                    report(done, total)
        except KeyboardInterrupt:
            message = _("Interrupted after {done} of {total} games, which are kept.")
            warnings.warn(IncompleteRun(message.format(done=done, total=total)), stacklevel=4)
        finally:
            rows.flush()
        return done

    @contextmanager
    def _reporter(self, done: int, total: int) -> Iterator[Callable[[int, int], object]]:
        if callable(self.progress):
            self.progress(done, total)
            yield self.progress
        elif self.progress:
            with tqdm(total=total, initial=done, unit=" " + _("games"), smoothing=0.05) as bar:
                yield lambda now, _total: bar.update(now - bar.n)
        else:
            yield lambda _now, _total: None
