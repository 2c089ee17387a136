"""From a file to a table of plays."""

import datetime
import os
import re
import warnings
from collections import defaultdict
from collections.abc import Mapping
from typing import IO, Any, Literal, NamedTuple, TypeVar

import pandas as pd

from spacegames.core import files
from spacegames.core.errors import OptionError, check_choice, quoted, unknown_choice
from spacegames.core.i18n import _, ngettext
from spacegames.games.botbot.analysis.play_logs import cells, sheets
from spacegames.games.botbot.analysis.play_logs.cells import LONGEST_TEXT, Entry
from spacegames.games.botbot.analysis.play_logs.dates import DateReader
from spacegames.games.botbot.analysis.play_logs.exports import log_of_json, log_of_xml
from spacegames.games.botbot.analysis.play_logs.headers import FIELD_NAMES
from spacegames.games.botbot.analysis.play_logs.outcomes import OutcomeReader, won_by_scores
from spacegames.games.botbot.analysis.play_logs.problems import (
    MAX_LOG_BYTES,
    PlayLogError,
    PlayLogWarning,
    at,
    first_few,
)
from spacegames.games.botbot.analysis.play_logs.tables import Log, log_of
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name

Value = TypeVar("Value")
Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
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
    #: What was left out, and which words were taken for the player's name.
    remarks: list[str]
    #: Where the log contradicts itself.
    doubts: list[str]
    #: The header of each column that was read, with its field.
    columns: dict[str, str]


def read_plays(
    source: Source,
    *,
    dayfirst: bool | None = None,
    difficulty: str | None = None,
    columns: Mapping[str, str | None] | None = None,
    outcomes: Mapping[str, bool | None] | None = None,
    trust: Literal["outcome", "scores"] | None = None,
    skip_unreadable: bool = False,
) -> pd.DataFrame:
    """A log of games against Botbot (CSV, TSV, xlsx, BG Stats or BoardGameGeek), a row a play.

    The keywords answer what a `PlayLogError` or `PlayLogWarning` asks: the order in 01/02/2026,
    the level of plays that name none, a header's field, whether a word means won, what holds
    where outcome and scores disagree, and whether to go on without rows that cannot be read.
    `attrs["columns"]` tells which column was taken for what, `attrs["remarks"]` what was left out.
    """
    answers = (dayfirst, difficulty, columns, outcomes, trust, skip_unreadable)
    reading = read_log(_bytes_of(source), *answers)
    if reading.doubts and trust is None:
        hint = _('It was kept as written. Pass trust="outcome" or trust="scores" to settle it.')
        warnings.warn("\n".join([*reading.doubts, hint]), PlayLogWarning, stacklevel=2)
    table = table_of(reading.plays)
    table.attrs = {"remarks": reading.doubts + reading.remarks, "columns": reading.columns}
    return table


def table_of(plays: list[Any]) -> pd.DataFrame:
    return pd.DataFrame(plays, columns=list(_TYPES), dtype=object).astype(_TYPES)


def read_log(
    data: bytes,
    dayfirst: bool | None = None,
    difficulty: str | None = None,
    columns: Mapping[str, str | None] | None = None,
    outcomes: Mapping[str, bool | None] | None = None,
    trust: str | None = None,
    skip_unreadable: bool = False,
) -> Reading:
    check_choice("dayfirst", dayfirst, (True, False, None))
    check_choice("trust", trust, ("outcome", "scores", None))
    if difficulty is not None and cells.level_in(str(difficulty)) is None:
        raise unknown_choice("difficulty", difficulty, DIFFICULTIES)
    log = _log_in(data, _checked("columns", columns, (*FIELD_NAMES, None)))
    order = log.dayfirst if dayfirst is None else dayfirst
    dates = DateReader((entry.date for entry in log.entries), order)
    winners = OutcomeReader(log.entries, _checked("outcomes", outcomes, (True, False, None)))
    plays, doubts, faults = [], [], []
    #: Remarks on single rows, by their kind.
    told: dict[str, list[str]] = defaultdict(list)
    questions: list[PlayLogError] = []
    for entry in log.entries:
        if reason := winners.left_out(entry):
            told[reason].append(at(entry.place, reason))
            continue
        try:
            play = _play(entry, dates, winners, difficulty)
        except PlayLogError as problem:
            if problem.question:
                questions.append(problem.at(entry.place))
            else:
                faults.append(at(entry.place, problem))
            continue
        if play.botbot_score is not None and play.botbot_score < cells.LEAST_BOTBOT_SCORE:
            odd = _("Botbot cannot end with only {botbot} points. Check this play.")
            told[odd].append(at(entry.place, odd.format(botbot=play.botbot_score)))
        if (won := won_by_scores(play.score, play.botbot_score)) not in (None, play.won):
            doubt = _("Who won does not fit the scores, {score} to {botbot}.")
            doubts.append(at(entry.place, doubt.format(score=play.score, botbot=play.botbot_score)))
        plays.append(play._replace(won=won) if trust == "scores" and won is not None else play)
    if faults and not (plays or questions):
        raise PlayLogError(*first_few(faults))
    if faults and not skip_unreadable:
        go_on = ngettext("Go on without this row", "Go on without these {count} rows", len(faults))
        answers = {go_on.format(count=len(faults)): True}
        raise PlayLogError(*first_few(faults), question="skip_unreadable", answers=answers)
    if questions:
        # One answer settles every row that raises the question.
        raise questions[0]
    remarks = [line for lines in (log.remarks, *told.values()) for line in first_few(lines)]
    remarks += first_few([_("Left out: {fault}").format(fault=fault) for fault in faults])
    if winners.names:
        names = ", ".join(map(quoted, winners.names.values()))
        remarks.append(_("Taken for your name, and so as a win: {names}.").format(names=names))
    return Reading(plays, remarks, first_few(doubts), log.columns)


def _checked(
    name: str, answers: Mapping[str, Value] | None, choices: tuple[object, ...]
) -> dict[str, Value]:
    if not isinstance(answers, Mapping | None):
        raise OptionError(_("Pass {name} as a dictionary.").format(name=name))
    for answer in (answers or {}).values():
        check_choice(name, answer, choices)
    return {cells.tidy(str(text)): answer for text, answer in (answers or {}).items()}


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


def _log_in(data: bytes, columns: Mapping[str, str | None]) -> Log:
    """The content decides the format, whatever the file is called."""
    files.check_size(data, MAX_LOG_BYTES, PlayLogError)
    if data.startswith(_ZIP):
        return log_of(sheets.workbook_sheets(data), columns)
    text = files.decode(data).rstrip("\0")
    if data.startswith(_OLD_EXCEL) or "\0" in text:
        raise sheets.not_a_workbook()
    if not text.strip():
        raise PlayLogError(_("The file is empty."))
    if re.match(r"\s*<(?:\?xml|!|plays\b)", text):
        return log_of_xml(text.lstrip())
    if re.match(r"\s*\{", text) or re.search(r'"playerScores"\s*:', text):
        return log_of_json(text)
    return log_of([sheets.text_sheet(text)], columns)


def _play(
    entry: Entry, dates: DateReader, winners: OutcomeReader, usual_level: str | None
) -> LoggedPlay:
    if entry.problem:
        raise PlayLogError(entry.problem)
    score, botbot_score = map(cells.read_score, (entry.score, entry.botbot_score))
    level = cells.level_in(entry.difficulty or usual_level or "")
    if entry.difficulty and level is None:
        raise PlayLogError(cells.not_a_level(entry.difficulty))
    if not (entry.score or entry.won or entry.winner):
        raise PlayLogError(_("Your score is missing. Fill it in, or say whether you won."))
    date = dates.read(entry.date) if entry.date else None
    said = {winners.read(text) for text in (entry.won, entry.winner) if text}
    if len(said) > 1:
        message = _("{first} and {second} disagree about who won. Correct one of them.")
        raise PlayLogError(message.format(first=quoted(entry.won), second=quoted(entry.winner)))
    if level is None:
        lines = [cells.not_a_level(entry.variant)] if entry.variant else []
        lines.append(_("No level is named. Add it, or say at which level you played such games."))
        answers = {difficulty_name(name): name for name in DIFFICULTIES}
        raise PlayLogError(*lines, question="difficulty", answers=answers)
    won = said.pop() if said else won_by_scores(score, botbot_score)
    player, notes = entry.player[:LONGEST_TEXT], entry.notes[:LONGEST_TEXT]
    return LoggedPlay(date, level, score, botbot_score, won, player, notes)
