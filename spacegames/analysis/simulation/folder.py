"""A simulation on disk: its settings as JSON, and its rows as Parquet files that never change."""

import io
import json
import os
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

import msgspec
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from spacegames.analysis.simulation.frames import (
    CHUNK_ROWS,
    FORMAT,
    VERSION,
    Settings,
    to_arrow,
    to_frame,
)
from spacegames.analysis.simulation.plan import Batch, Plan, Row, SimulationError
from spacegames.core import files
from spacegames.core.content import convert
from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.i18n import _

#: Parquet readers skip names that begin with "_" or ".".
SETTINGS_FILE = "_simulation.json"
MAX_SETTINGS_BYTES = 64_000_000
MAX_STORED_ROWS = 10**12 - 1
#: A crash loses this many seconds of play at most.
SAVE_SECONDS = 20
#: Before a resume, this many stored games are played again, to notice changed bots or rules.
SPOT_CHECKS = 5

_PART = re.compile(r"part-(\d{12})\.parquet")
_LITTER = re.compile(r"\..*|Thumbs\.db|desktop\.ini")


class Folder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = _as_path(path)
        self.settings = _read_settings(self.path)
        self._start = 0
        self._rows: list[Row] = []
        self._saved_at = time.monotonic()

    @classmethod
    def for_plan(cls, path: str | os.PathLike[str], plan: Plan) -> Self:
        """A new folder, or one that the same simulation began."""
        place, wanted = _as_path(path), Settings.of(plan)
        if not os.path.lexists(place / SETTINGS_FILE):
            _begin(place, wanted)
        folder = cls(place)
        if differing := _differences(folder.settings, wanted):
            message = _(
                "{path} holds a simulation with other settings: {names}. "
                "Use the same settings to resume it, or another folder."
            )
            raise SimulationError(message.format(path=place, names=", ".join(differing)))
        folder._check_repeatable(plan)
        return folder

    def _check_repeatable(self, plan: Plan) -> None:
        for path, numbers in self._files()[:1]:
            stored = _read_part(path, None).slice(0, SPOT_CHECKS).to_pylist()
            for number, row in zip(numbers, stored, strict=False):
                again = plan.row(number)
                if any(again.get(name) != value for name, value in row.items()):
                    message = _(
                        "Game {index} in {path} now ends differently, so a bot or the rules "
                        "have changed. Use another folder."
                    )
                    raise SimulationError(message.format(index=again["game"], path=self.path))

    def _files(self) -> list[tuple[Path, range]]:
        found = []
        for path in sorted(self.path.iterdir()):
            if name := _PART.fullmatch(path.name):
                try:
                    count = pq.read_metadata(path).num_rows
                except (OSError, pa.ArrowException) as problem:
                    raise _damaged(path) from problem
                found.append((path, range(int(name[1]), int(name[1]) + count)))
        return found

    def missing(self, total: int) -> list[range]:
        gaps, reached = [], 0
        for _path, numbers in self._files():
            gaps.append(range(reached, min(numbers.start, total)))
            reached = max(reached, numbers.stop)
        return [gap for gap in (*gaps, range(reached, total)) if gap]

    def add(self, batch: Batch) -> None:
        if batch.start != self._start + len(self._rows):
            self.flush()
            self._start = batch.start
        self._rows += batch.rows
        if len(self._rows) >= CHUNK_ROWS or time.monotonic() - self._saved_at > SAVE_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self._rows:
            _write_part(self.path / f"part-{self._start:012}.parquet", to_arrow(self._rows))
            self._start, self._rows = self._start + len(self._rows), []
        self._saved_at = time.monotonic()

    def parts(
        self, total: int = MAX_STORED_ROWS, columns: Sequence[str] | None = None
    ) -> Iterator[pa.Table]:
        """The stored rows below number `total`, each once even if two runs wrote it."""
        reached = 0
        for path, numbers in self._files():
            first, stop = max(reached, numbers.start), min(total, numbers.stop)
            if first < stop:
                yield _read_part(path, columns).slice(first - numbers.start, stop - first)
                reached = stop


def read_simulation(
    folder: str | os.PathLike[str], columns: Sequence[str] | None = None
) -> pd.DataFrame:
    """The games in a simulation's folder, also while it runs. Fewer `columns` save memory."""
    stored = Folder(folder)
    wanted = [columns] if isinstance(columns, str) else columns
    if wanted is not None:
        for part in stored.parts(CHUNK_ROWS):
            for column in wanted:
                check_choice(_("column"), column, part.column_names)
            break
    return to_frame(stored.parts(columns=wanted), stored.settings, {})


def stored_names(path: str | os.PathLike[str] | None) -> list[str]:
    """The bots of the simulation in a folder, if there is one."""
    has_begun = path is not None and os.path.lexists(_as_path(path) / SETTINGS_FILE)
    return list(Folder(_as_path(path or "")).settings.bots) if has_begun else []


def _as_path(path: str | os.PathLike[str]) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise OptionError(_("{value} is not the path of a folder.").format(value=quoted(path)))
    return Path(path).expanduser()


def _begin(path: Path, settings: Settings) -> None:
    text = msgspec.json.format(settings.to_json(), indent=1) + "\n"
    files.check_size(text.encode(), MAX_SETTINGS_BYTES, SimulationError)
    try:
        path.mkdir(parents=True, exist_ok=True)
        taken = any(not _LITTER.fullmatch(entry.name) for entry in path.iterdir())
    except OSError as problem:
        message = _("{path} cannot be written: {reason}.")
        raise SimulationError(message.format(path=path, reason=problem.strerror)) from None
    if taken:
        message = _("{path} holds other files. Give an empty or a new folder.")
        raise SimulationError(message.format(path=path))
    files.write_text(path / SETTINGS_FILE, text, SimulationError)


def _read_settings(folder: Path) -> Settings:
    path = folder / SETTINGS_FILE
    text = files.decode(files.read_bytes(path, MAX_SETTINGS_BYTES, SimulationError))
    try:
        return parse_settings(text)
    except SimulationError as problem:
        raise SimulationError(f"{path}: {problem}") from None


def parse_settings(text: str) -> Settings:
    try:
        fields = json.loads(text)
        json.dumps(fields, ensure_ascii=False).encode()  # half a surrogate pair is no text
    except (ValueError, RecursionError):
        fields = None
    files.check_nesting(fields, SimulationError)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT or not fields.get("setups"):
        raise SimulationError(_("These are not the settings of a simulation, or they are damaged."))
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        message = _("This simulation is of version {version}. Update spacegames to open it.")
        raise SimulationError(message.format(version=version))
    return convert(fields, Settings, SimulationError)


def _differences(stored: Settings, wanted: Settings) -> list[str]:
    def differing(one: msgspec.Struct, other: msgspec.Struct) -> list[str]:
        return [f for f in one.__struct_fields__ if getattr(one, f) != getattr(other, f)]

    names = differing(stored, wanted)
    if "setups" in names and len(stored.setups) == len(wanted.setups):
        names.remove("setups")
        for pair in zip(stored.setups, wanted.setups, strict=True):
            names += differing(*pair)
    return list(dict.fromkeys(names))


def _read_part(path: Path, columns: Sequence[str] | None) -> pa.Table:
    try:
        with pq.ParquetFile(path, page_checksum_verification=True) as file:
            return file.read(columns, use_threads=False)
    except (OSError, pa.ArrowException) as problem:
        raise _damaged(path) from problem


def _write_part(path: Path, rows: pa.Table) -> None:
    data = io.BytesIO()
    pq.write_table(rows, data, compression="zstd", write_page_checksum=True)
    files.write_bytes(path, data.getvalue(), SimulationError)


def _damaged(path: Path) -> SimulationError:
    message = _("{path} is damaged. Delete it and resume: its games will be played again.")
    return SimulationError(message.format(path=path))
