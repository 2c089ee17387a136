"""Rows as tables, and the settings that travel with a table so that its games can be replayed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self

import msgspec
import pandas as pd
import pyarrow as pa

from spacegames.analysis.simulation.plan import Batch, Plan, Roster, Row

FORMAT = "spacegames-simulation"
VERSION = 1
#: The key in `DataFrame.attrs`.
SETTINGS = "spacegames"
#: Rows are packed into columns this many at a time, which takes a tenth of the memory.
CHUNK_ROWS = 10_000

_NULLABLE = {pa.int64(): pd.Int64Dtype(), pa.bool_(): pd.BooleanDtype()}


class StoredSetup(msgspec.Struct, frozen=True):
    game: str
    options: dict[str, Any]
    content: dict[str, dict[str, Any]]
    seats: list[str]
    turn_limit: int
    tags: dict[str, Any]


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """All that decides a simulation's rows, but for their number. Code is never stored."""

    format: str = FORMAT
    version: int = VERSION
    seed: int
    rotate: bool
    #: A built-in bot's name, or the plain attributes of a user's bot.
    bots: dict[str, str | dict[str, str]]
    setups: list[StoredSetup]

    @classmethod
    def of(cls, plan: Plan) -> Settings:
        setups = [
            StoredSetup(
                s.game.name, s.game.options, s.game.content, list(s.seats), s.turn_limit, s.tags
            )
            for s in plan.setups
        ]
        bots = {
            n: bot if isinstance(bot, str) else bot.parameters for n, bot in plan.roster.items()
        }
        settings = cls(seed=plan.seed, rotate=plan.rotate, bots=bots, setups=setups)
        return msgspec.json.decode(settings.to_json(), type=cls)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()


class Attached(str):
    """Settings as JSON, which pandas can store, and for this session the users' bots too."""

    roster: Roster

    def __deepcopy__(self, memo: object) -> Self:
        # pandas copies `attrs` in nearly every operation.
        return self


def to_arrow(rows: list[Row]) -> pa.Table:
    names = dict.fromkeys(name for row in rows for name in row)
    return pa.table(
        {
            name: pa.array(
                [row.get(name) for row in rows], pa.int64() if name == "winner" else None
            )
            for name in names
        }
    )


def to_frame(parts: Iterable[pa.Table], settings: Settings, roster: Roster) -> pd.DataFrame:
    """Whole numbers and yes/no columns stay what they are when some entries are empty."""
    whole = pa.concat_tables(list(parts) or [_no_games(settings)], promote_options="permissive")
    table = pd.DataFrame(
        {
            name: column.to_pandas(
                types_mapper=_NULLABLE.get if column.null_count or name == "winner" else None
            )
            for name, column in zip(whole.column_names, whole.columns, strict=True)
        }
    )
    attached = Attached(settings.to_json())
    attached.roster = roster
    table.attrs[SETTINGS] = attached
    return table


def _no_games(settings: Settings) -> pa.Table:
    seats = range(max(len(setup.seats) for setup in settings.setups))
    row: Row = {**settings.setups[0].tags, "game": 0, "seed": 0}
    row |= {f"seat_{seat}": "" for seat in seats}
    row |= {"finished": False, "turns": 0, "winner": 0}
    row |= {f"won_{seat}": False for seat in seats} | {f"score_{seat}": 0 for seat in seats}
    return to_arrow([row]).slice(0, 0)


class InMemory:
    """Where rows go when there is no folder."""

    def __init__(self) -> None:
        self._parts: list[pa.Table] = []
        self._rows: list[Row] = []

    def missing(self, total: int) -> list[range]:
        return [range(total)]

    def add(self, batch: Batch) -> None:
        self._rows += batch.rows
        if len(self._rows) >= CHUNK_ROWS:
            self.flush()

    def flush(self) -> None:
        if self._rows:
            self._parts, self._rows = [*self._parts, to_arrow(self._rows)], []

    def parts(self, total: int) -> list[pa.Table]:
        return self._parts
