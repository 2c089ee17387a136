"""CSV, TSV and Excel files as rows of text."""

import csv
import datetime
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from spacegames.core.errors import quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.play_logs import cells
from spacegames.games.botbot.analysis.play_logs.headers import header_strength
from spacegames.games.botbot.analysis.play_logs.problems import (
    MAX_COLUMNS,
    MAX_FILLED_BYTES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    PlayLogError,
    at,
    check_parts,
    too_long,
)

#: A header stands among this many first rows that hold anything.
TITLE_ROWS = 50
_SEPARATORS = ",;\t|~^:#\x1f"
_ALIGNED, _SPACE = "  ", " "
#: A worksheet's row that has formats, and perhaps formulas, but no value.
_EMPTY_ROW = re.compile(
    rb"<row\b[^<>]*+(?:(?<=/)>|>\s*+(?:</?[cf]\b[^<>]*+>[^<]*+|<v ?/>|<v></v>)*+</row>)"
)


class Sheet(NamedTuple):
    #: Empty for the only one in its file.
    name: str
    #: The rows that hold anything, by their number in a spreadsheet.
    rows: dict[int, list[str]]
    #: Whether cells were told apart by a separator, so that a stray one shifts them.
    is_text: bool

    def place(self, number: int) -> str:
        if self.name:
            return _("Sheet {name}, row {number}").format(name=quoted(self.name), number=number)
        return _("Row {number}").format(number=number)


def text_sheet(text: str) -> Sheet:
    """The separator is the one under which a header shows best."""
    check_parts(text, "\n", 2_000_000)
    check_parts(text, _SEPARATORS, 20_000_000)
    lines = text.split("\n")
    filled = [line for line in lines if line.strip(_SEPARATORS + ' "')]
    if len(filled) > MAX_ROWS:
        raise too_long()
    # Opened with the wrong separator and saved again, each row has become one quoted cell.
    if all(re.fullmatch(r'"(?:[^"]|"")*+"[,;]*|[^"]*', line) for line in filled):
        lines = [re.sub(r'^"(.*)"[,;]*$', r"\1", line).replace('""', '"') for line in lines]
        filled = [line for line in lines if line.strip()]
    top = [line[:5000] for line in filled[:TITLE_ROWS]]

    def strength(separator: str) -> int:
        rows = (row for line in top for row in _split([line], separator))
        return max((header_strength([*map(cells.tidy, row)]) for row in rows), default=0)

    separator = max(_SEPARATORS, key=strength)
    if not strength(separator):
        separator = _ALIGNED if strength(_ALIGNED) else _SPACE
    return _sheet("", _whole_rows(_split(lines, separator), separator), is_text=True)


def _split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == _ALIGNED:
        return (re.split(r"\s{2,}", line.strip()) for line in lines)
    if separator == _SPACE:
        lines = map(str.strip, lines)
    return csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)


def _whole_rows(rows: Iterator[list[str]], separator: str) -> Iterator[list[str]]:
    """Stops at a quotation mark that was left open, and so swallowed the plays after it."""
    number = 0
    try:
        for row in rows:
            later_lines = (line for cell in row for line in cell.split("\n")[1:])
            if any(looks_like_a_play(line.split(separator)) for line in later_lines):
                break
            number += 1
            yield row
        else:
            return
    except csv.Error:
        pass
    cause = _(
        "A quotation mark is not closed, or a cell is far too long. Mend it in a text editor."
    )
    raise PlayLogError(at(_("Row {number}").format(number=number + 1), cause))


def looks_like_a_play(parts: Sequence[str]) -> bool:
    """Rather than a title or a line of a note."""
    parts = [part.strip(' "') for part in parts[:MAX_COLUMNS]]
    numbers = sum(part[:1].isdigit() for part in parts)
    return numbers + 2 * any(map(cells.level_in, parts)) >= 3


def _sheet(name: str, rows: Iterable[Iterable[str]], *, is_text: bool) -> Sheet:
    filled = {}
    for number, row in enumerate(rows, start=1):
        texts = [cell and cells.tidy(cell) for cell in itertools.islice(row, MAX_COLUMNS)]
        if any(texts):
            filled[number] = texts
            if len(filled) > MAX_ROWS:
                raise too_long()
    return Sheet(name, filled, is_text)


def workbook_sheets(data: bytes) -> list[Sheet]:
    """The visible sheets, with the values that Excel last worked out for formulas."""
    import openpyxl

    try:
        with warnings.catch_warnings():
            # About styles and extensions, which we do not read.
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(_without_empty_rows(data), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = []
            for sheet in visible:
                name = sheet.title if len(visible) > 1 else ""
                sheets.append(_sheet(name, _values(sheet), is_text=False))
                if sum(len(sheet.rows) for sheet in sheets) > MAX_ROWS:
                    raise too_long()
            return sheets
    except PlayLogError:
        raise
    except Exception as problem:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise not_a_workbook() from problem


def not_a_workbook() -> PlayLogError:
    return PlayLogError(
        _(
            "This file is damaged, protected by a password or of a kind that cannot be read. "
            "Save it again as .xlsx or CSV."
        )
    )


def _without_empty_rows(data: bytes) -> io.BytesIO:
    """Formatting whole columns can leave a million, and openpyxl would build all their cells."""
    message = _("Unpacked, this workbook is larger than {size} MB. Save the log as CSV.")
    lean = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(lean, "w") as target:
        # The reader stops at the size that an entry declares, so the sum holds.
        if sum(entry.file_size for entry in source.infolist()) > MAX_UNPACKED_BYTES:
            raise PlayLogError(message.format(size=MAX_UNPACKED_BYTES // 1_000_000))
        for name in source.namelist():
            with source.open(name) as part, target.open(name, "w") as copy:
                # A row that is cut in two stays, which does no harm.
                while chunk := part.read(1_000_000):
                    copy.write(_EMPTY_ROW.sub(b"", chunk))
                    if lean.tell() > MAX_FILLED_BYTES:
                        raise PlayLogError(message.format(size=MAX_FILLED_BYTES // 1_000_000))
    return lean


def _values(sheet: Any) -> Iterator[Iterable[str]]:
    # Some programs declare a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(values_only=True)):
        if number > 1_048_576:
            raise too_long()
        yield map(_cell_text, row)


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return f"{value:.13g}"
    return "" if value is None else str(value)
