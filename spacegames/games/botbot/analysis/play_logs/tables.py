"""The plays in a sheet, among its titles, blank rows and totals."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from spacegames.core.errors import quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.play_logs import cells
from spacegames.games.botbot.analysis.play_logs.cells import Entry
from spacegames.games.botbot.analysis.play_logs.dates import order_in_header
from spacegames.games.botbot.analysis.play_logs.headers import columns_of, header_strength
from spacegames.games.botbot.analysis.play_logs.outcomes import (
    ABANDONED,
    outcome_in,
    says_abandoned,
)
from spacegames.games.botbot.analysis.play_logs.problems import PlayLogError, at
from spacegames.games.botbot.analysis.play_logs.sheets import TITLE_ROWS, Sheet, looks_like_a_play

_SUMMARY = re.compile(
    r"(?:grand|sub|zwischen|gesamt)?(?:totals?|sum|summe|gesamt|ergebnis)|insgesamt|average|avg|mean"
    r"|median|durchschnitt|schnitt|mittelwert|o|ø|max(?:imum)?|min(?:imum)?|count|anzahl"
)
_FINISHED = re.compile(r"finished|completed?|beendet|abgeschlossen")
_RESULTS = ("difficulty", "score", "botbot_score", "won", "winner")


class Log(NamedTuple):
    entries: list[Entry]
    #: What was left out, in sentences.
    remarks: list[str]
    #: The header of each column that was read, with its field.
    columns: dict[str, str]
    #: What a header says about its dates.
    dayfirst: bool | None = None


def log_of(sheets: Sequence[Sheet], stated: Mapping[str, str | None]) -> Log:
    entries: list[Entry] = []
    remarks: list[str] = []
    taken: dict[str, str] = {}
    orders, unknown = set(), set(stated)
    for sheet in sheets:
        for header, numbers in _tables(sheet):
            titles = sheet.rows[header]
            try:
                columns = columns_of(titles, [sheet.rows[number] for number in numbers], stated)
            except PlayLogError as problem:
                raise problem.at(sheet.place(header)) from None
            taken |= {titles[index]: field for field, index in columns.items()}
            unknown -= set(titles)
            orders.add(order_in_header(titles[columns["date"]]) if "date" in columns else None)
            unread = [quoted(t) for i, t in enumerate(titles) if t and i not in columns.values()]
            if unread:
                remarks.append(_("Columns not used: {names}.").format(names=", ".join(unread)))
            rows = list(_entries(sheet, header, numbers, columns, remarks))
            entries += map(_with_both_scores, _with_botbots_rows(rows))
    if not orders:
        raise PlayLogError(
            _(
                "No header row was found. Above the plays, name the columns, such as: "
                "Date, Difficulty, Score, Botbot score."
            )
        )
    if unknown:
        raise PlayLogError(_("No column is called {name}.").format(name=quoted(min(unknown))))
    return Log(
        entries, list(dict.fromkeys(remarks)), taken, orders.pop() if len(orders) == 1 else None
    )


def _tables(sheet: Sheet) -> Iterator[tuple[int, list[int]]]:
    """Each header's row number, with those of the rows up to the next header."""
    header: int | None = None
    below: list[int] = []
    for count, (number, row) in enumerate(sheet.rows.items()):
        if header is None and count >= TITLE_ROWS:
            return
        if header_strength(row):
            # A title such as "Player, Botbot" has no plays under it.
            if header is not None and any(_holds_values(sheet.rows[n]) for n in below):
                yield header, below
            elif header == number - 1:
                # A header of two rows: "Score" above "Me" and "Botbot".
                pairs = itertools.zip_longest(row, sheet.rows[header], fillvalue="")
                row[:] = [lower or upper for lower, upper in pairs]
            header, below = number, []
        elif header is not None:
            below.append(number)
        elif looks_like_a_play(row) and any(map(cells.level_in, row)):
            cause = _("This play stands above the header row. Name the columns above all plays.")
            raise PlayLogError(at(sheet.place(number), cause))
    if header is not None:
        yield header, below


def _holds_values(row: Sequence[str]) -> bool:
    return any(cell[:1].isdigit() or cells.level_in(cell) for cell in row)


def _with_botbots_rows(entries: list[Entry]) -> list[Entry]:
    """Some logs give Botbot a row of its own, next to the player's."""
    if not any(cells.is_bot(entry.player) for entry in entries):
        return entries
    joined = []
    for pair in (entries[index : index + 2] for index in range(0, len(entries), 2)):
        own, *others = sorted(pair, key=lambda entry: cells.is_bot(entry.player))
        botbot = others[0] if others else own
        dates = {own.date, botbot.date} - {""}
        if cells.is_bot(own.player) or not cells.is_bot(botbot.player) or len(dates) > 1:
            cause = _("Where Botbot has rows of its own, each play needs two: yours and Botbot’s.")
            raise PlayLogError(at(pair[0].place, cause))
        level, date = own.difficulty or botbot.difficulty, own.date or botbot.date
        own = own._replace(problem=own.problem or botbot.problem)
        joined.append(own._replace(botbot_score=botbot.score, difficulty=level, date=date))
    return joined


def _entries(
    sheet: Sheet, header: int, numbers: list[int], columns: dict[str, int], remarks: list[str]
) -> Iterator[Entry]:
    width = len(sheet.rows[header])
    table = {
        number: {
            field: row[index]
            for field, index in columns.items()
            if index < len(row := sheet.rows[number]) and not cells.is_missing(row[index])
        }
        for number in numbers
    }
    names_games = any(is_our_game(fields.get("game", "")) for fields in table.values())
    for number, fields in table.items():
        row, place = sheet.rows[number], sheet.place(number)
        game = fields.pop("game", "")
        if all(map(cells.is_missing, row)):
            continue
        if names_games and game and not is_our_game(game):
            remarks.append(_("Plays of other games were left out."))
        elif _is_marked_abandoned(sheet.rows[header], row, columns):
            yield Entry(place, **fields, left_out=_(ABANDONED))
        elif _is_no_play(row, fields):
            if row[0][:1].isdigit() and looks_like_a_play(re.split("[,;| ]+", row[0])):
                cause = _(
                    "This row has another separator than the header. Use the same throughout."
                )
                yield Entry(place, problem=cause)
            else:
                remarks.append(at(place, _("This is not a play, and was left out.")))
        elif sheet.is_text and _is_shifted(row, width, columns):
            cause = _(
                "This row has more cells than the header. "
                "Put quotation marks round any cell that holds the separator."
            )
            yield Entry(place, problem=cause)
        else:
            if sheet.is_text and columns.get("notes") == width - 1 and len(row) > width:
                fields["notes"] = ", ".join(filter(None, row[width - 1 :]))
            yield Entry(place, **fields)


def _with_both_scores(entry: Entry) -> Entry:
    """In a table, unlike in an app's field for one player, "72-65" is no subtraction."""
    pair = cells.score_pair(entry.score)
    if pair is None:
        return entry
    if cells.score_in(entry.botbot_score or pair[1]) == int(pair[1]):
        return entry._replace(score=pair[0], botbot_score=pair[1])
    cause = _("{value} looks like two scores, but Botbot’s is another. Write only yours.")
    return entry._replace(problem=cause.format(value=quoted(entry.score)))


def _is_marked_abandoned(titles: list[str], row: list[str], columns: dict[str, int]) -> bool:
    """In a column of its own, such as "Status", "Incomplete" or "Finished"."""
    return any(
        says_abandoned(title if outcome_in(cell) else cell, wholly=True)
        or (_FINISHED.fullmatch(cells.squashed(title)) and outcome_in(cell) is False)
        for index, (title, cell) in enumerate(zip(titles, row, strict=False))
        if cell and index not in columns.values()
    )


def is_our_game(name: str) -> bool:
    word = cells.squashed(name)
    return "sunavalo" in word or "botbot" in word


def _is_no_play(row: Sequence[str], fields: dict[str, str]) -> bool:
    filled = [cell for cell in row if cell]
    if filled[0].startswith(("#", "//")) and not re.fullmatch(r"#\s?[0-9]+|#+", filled[0]):
        return not any(map(cells.level_in, row)) or filled[0][1:2] in " /0123456789"
    if cells.level_in(fields.get("difficulty", "")):
        return False
    is_dated = fields.get("date", "")[:1].isdigit()
    # Max may be a player.
    labels = [cell for cell in filled[:2] if cell != fields.get("player") or len(cell) > 3]
    if not is_dated and any(_SUMMARY.fullmatch(cells.squashed(c.split()[0])) for c in labels):
        return True
    # A heading or a footnote; or a row that waits to be filled in, with a formula's "no" in it.
    is_lone_text = len(filled) == 1 and cells.score_in(fields.get("score", "")) is None
    has_result = fields.keys() & (_RESULTS if is_dated else _RESULTS[:3])
    return is_lone_text or not has_result


def _is_shifted(row: Sequence[str], width: int, columns: dict[str, int]) -> bool:
    """Words after the last column are a remark; numbers there were pushed out of their place."""
    if not any(row[width:]):
        return False
    last = width - 1 if columns.get("notes") == width - 1 else width
    return any(
        cells.score_in(cell) is not None or outcome_in(cell) is not None or cells.level_in(cell)
        for cell in row[last : width + 1]
    )
