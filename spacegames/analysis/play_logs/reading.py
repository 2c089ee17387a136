"""From a file to a table of plays."""

import datetime
import os
import re
import warnings
from collections.abc import Callable
from typing import IO, Any, NamedTuple, TypeVar

import pandas as pd

from spacegames.analysis.play_logs import cells, sheets
from spacegames.analysis.play_logs.bg_stats import log_of_export
from spacegames.analysis.play_logs.cells import Entry
from spacegames.analysis.play_logs.dates import DateReader
from spacegames.analysis.play_logs.problems import (
    MAX_LOG_BYTES,
    PlayLogError,
    PlayLogWarning,
    at,
    first_few,
)
from spacegames.analysis.play_logs.tables import Log, log_of
from spacegames.core import files
from spacegames.core.errors import OptionError, check_choice, quoted, unknown_choice
from spacegames.core.i18n import _
from spacegames.games.botbot.scoring import DIFFICULTIES

Value = TypeVar("Value")
Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LONGEST_TEXT = 1000
_TYPES = {
    "date": "datetime64[ns]",
    "difficulty": "string",
    "score": "Int64",
    "botbot_score": "Int64",
    "won": "boolean",
    "player": "string",
    "notes": "string",
}


class LoggedPlay(NamedTuple):
    date: datetime.date | None
    difficulty: str
    score: int | None
    botbot_score: int | None
    won: bool | None
    player: str
    notes: str


class Reading(NamedTuple):
    plays: list[LoggedPlay]
    #: What was left out.
    remarks: list[str]
    #: Where the log contradicts itself.
    doubts: list[str]


def read_plays(
    source: Source, *, dayfirst: bool | None = None, difficulty: str | None = None
) -> pd.DataFrame:
    """A log of games against Botbot (CSV, TSV, xlsx or a BG Stats export), a row a play.

    `dayfirst` settles dates such as 01/02/2026; `difficulty` is the level of plays that name none.
    `attrs["remarks"]` tells what was left out.
    """
    reading = read_log(_bytes_of(source), dayfirst=dayfirst, difficulty=difficulty)
    if reading.doubts:
        warnings.warn("\n".join(reading.doubts), PlayLogWarning, stacklevel=2)
    table = table_of(reading.plays)
    table.attrs["remarks"] = reading.doubts + reading.remarks
    return table


def table_of(plays: list[Any]) -> pd.DataFrame:
    return pd.DataFrame(plays, columns=list(_TYPES), dtype=object).astype(_TYPES)


def read_log(
    data: bytes, *, dayfirst: bool | None = None, difficulty: str | None = None
) -> Reading:
    """All or nothing: one row that cannot be read refuses the file."""
    if dayfirst is not None:
        check_choice("dayfirst", dayfirst, (True, False))
    if difficulty is not None and cells.level_in(str(difficulty)) is None:
        raise unknown_choice("difficulty", difficulty, DIFFICULTIES)
    log = _log_in(data)
    order = log.dayfirst if dayfirst is None else dayfirst
    dates = DateReader((entry.date for entry in log.entries), order)
    plays, doubts, problems = [], [], []
    for entry in log.entries:
        try:
            play = _play(entry, dates, difficulty)
        except PlayLogError as problem:
            problems.append((at(entry.place, problem.lines[0]), problem.question))
            continue
        plays.append(play)
        if _won_by_scores(play.score, play.botbot_score) not in (None, play.won):
            doubt = _(
                "Who won does not fit the scores, {score} to {botbot}. It was kept as written."
            )
            doubts.append(at(entry.place, doubt.format(score=play.score, botbot=play.botbot_score)))
    if faults := [line for line, question in problems if question is None]:
        raise PlayLogError(*first_few(faults))
    if problems:
        # One answer settles every row that raises the question.
        raise PlayLogError(problems[0][0], question=problems[0][1])
    return Reading(plays, first_few(log.remarks), first_few(doubts))


def _bytes_of(source: Any) -> bytes:
    if isinstance(source, str | os.PathLike):
        return files.read_bytes(source, MAX_LOG_BYTES, PlayLogError)
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if not callable(getattr(source, "read", None)):
        message = _("A log is a path, an open file or a file’s bytes, not {value}.")
        raise OptionError(message.format(value=quoted(type(source).__name__)))
    content = source.read(MAX_LOG_BYTES + 1)
    return content.encode(errors="replace") if isinstance(content, str) else bytes(content)


def _log_in(data: bytes) -> Log:
    """The content decides the format, whatever the file is called."""
    files.check_size(data, MAX_LOG_BYTES, PlayLogError)
    if data.startswith(_ZIP):
        return log_of(sheets.workbook_sheets(data))
    text = files.decode(data).rstrip("\0")
    if data.startswith(_OLD_EXCEL) or "\0" in text:
        raise sheets.not_a_workbook()
    if not text.strip():
        raise PlayLogError(_("The file is empty."))
    if text.lstrip().startswith("{") or re.search(r'"playerScores"\s*:', text):
        return log_of_export(text)
    return log_of([sheets.text_sheet(text)])


def _play(entry: Entry, dates: DateReader, usual_level: str | None) -> LoggedPlay:
    if not entry.botbot_score and (pair := cells.score_pair(entry.score)):
        entry = entry._replace(score=pair[0], botbot_score=pair[1])
    score = _if_given(cells.read_score, entry.score)
    botbot_score = _if_given(cells.read_score, entry.botbot_score)
    outcomes = (
        _if_given(cells.read_outcome, entry.won),
        _if_given(cells.read_winner, entry.winner),
        _won_by_scores(score, botbot_score),
    )
    won = next((outcome for outcome in outcomes if outcome is not None), None)
    level = _if_given(cells.read_level, entry.difficulty or usual_level or "")
    if score is None and won is None:
        raise PlayLogError(_("Your score is missing. Fill it in, or say whether you won."))
    date = _if_given(dates.read, entry.date)
    if level is None:
        message = _("No level is named. Add it, or say at which level you played such games.")
        raise PlayLogError(message, question="difficulty")
    player, notes = entry.player[:_LONGEST_TEXT], entry.notes[:_LONGEST_TEXT]
    return LoggedPlay(date, level, score, botbot_score, won, player, notes)


def _if_given(read: Callable[[str], Value], text: str) -> Value | None:
    return read(text) if text else None


def _won_by_scores(score: int | None, botbot_score: int | None) -> bool | None:
    """BOT-22: a tie is not enough."""
    return None if score is None or botbot_score is None else score > botbot_score
