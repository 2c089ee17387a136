"""Dates in any usual spelling. Where day and month could be swapped, we ask and never guess."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from spacegames.core.errors import quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.play_logs.cells import folded
from spacegames.games.botbot.analysis.play_logs.problems import PlayLogError

_YEARS = range(2000, 2100)
#: Nobody played Botbot earlier, which rules out most readings of a date such as 05-03-26.
_SHORT_YEARS = range(20, 50)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_MONTHS = (
    "jan(?:uary|uar|ner)?|jaenner",
    "feb(?:ruary|ruar)?",
    # Mac and DOS encodings garble the umlaut.
    "mar(?:ch)?|mrz|m.{1,2}rz|maer",
    "apr(?:il)?",
    "may|mai",
    "jun[ei]?",
    "jul[yi]?",
    "aug(?:ust)?",
    "sep(?:t|tember)?",
    "o[ck]t(?:ober)?",
    "nov(?:ember)?",
    "de[cz](?:ember)?",
)
_WEEKDAY = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend|mo|di|mi|do|fr|sa|so)\b\.?"
)
_TIME = re.compile(
    r"(?:t|,? (?:at |um |- )?)[0-9]{1,2}"
    r"(?:(?::[0-9]{2}){1,2}(?:[.,][0-9]+)? ?(?:[ap]\.?m\.?|uhr|h)?"
    r"|(?:\.[0-9]{2})? ?(?:[ap]\.?m\.?|uhr))"
    r" ?(?:z|utc|gmt|[a-z]{1,3}t|mes?z)? ?(?:[-+][0-9]{2}:?(?:[0-9]{2})?)?(?![0-9])"
)
_NUMERIC = re.compile(r"([0-9]{1,4}) ?([-./ _]) ?([0-9]{1,2}) ?\2 ?([0-9]{1,4})\.?")


class Readings(NamedTuple):
    """What a text can mean, by the order of its parts: "dmy", "mdy" or "ymd"."""

    days: dict[str, datetime.date]
    #: Empty where the spelling itself settles the order.
    separator: str = ""


class DateReader:
    """Reads one column, whose plain cases (31/03/2026) settle the others (01/04/2026)."""

    def __init__(self, column: Iterable[str], dayfirst: bool | None) -> None:
        self._dayfirst = dayfirst
        self._readings = {text: _readings(text) for text in set(column)}
        self._orders: dict[str, set[str]] = defaultdict(lambda: {"dmy", "mdy", "ymd"})
        for days, separator in self._readings.values():
            if days and separator:
                self._orders[separator] &= days.keys()

    def read(self, text: str) -> datetime.date:
        days, separator = self._readings[text]
        if not days:
            message = _("{value} is not a date. Write day, month and year, as in 2026-03-31.")
            raise PlayLogError(message.format(value=quoted(text)))
        if separator and self._dayfirst is not None:
            for order in ("dmy",) if self._dayfirst else ("mdy", "ymd"):
                if order in days:
                    return days[order]
            message = _("{value} does not fit the stated order of day and month. Check both.")
            raise PlayLogError(message.format(value=quoted(text)))
        if len(set(days.values())) == 1:
            return next(iter(days.values()))
        orders = self._orders[separator]
        if separator == "." and "dmy" in orders:
            # Wherever dates are written with dots, the day comes first.
            orders = {"dmy"}
        meant = {day for order, day in days.items() if order in orders}
        if len(meant) == 1:
            return meant.pop()
        first, *_others, second = sorted(set(days.values()))
        message = _(
            "The date {value} could be {first} or {second}. "
            "Say whether the day comes first, or write the year first, in four digits."
        )
        line = message.format(value=quoted(text), first=first, second=second)
        answers = {_("Day first: 31/12"): True, _("Month first: 12/31"): False}
        raise PlayLogError(line, question="dayfirst", answers=answers)


def order_in_header(header: str) -> bool | None:
    """Whether a header such as "Date (DD/MM/YYYY)" puts the day first."""
    pattern = folded(header)
    if re.search(r"\b(?:dd?|tt)\W?mm?\W?(?:yy|jj)", pattern):
        return True
    return False if re.search(r"\bmm?\W?(?:dd?|tt)\W?(?:yy|jj)", pattern) else None


def _readings(text: str) -> Readings:
    plain = _WEEKDAY.sub(" ", _TIME.sub(" ", folded(text)))
    plain = " ".join(re.sub(r"\b(?:the|of|den|der|am)\b|[,()]", " ", plain).split())
    if numeric := _NUMERIC.fullmatch(plain):
        first, separator, second, third = numeric.groups()
        if len(first) == 4:
            return Readings(_valid(ymd=(first, second, third)))
        days = _valid(dmy=(third, second, first), mdy=(third, first, second))
        if separator == "-" and len(third) <= 2:
            days |= _valid(ymd=(first, second, third))
        return Readings(days, separator)
    if compact := re.fullmatch(r"(20[0-9]{2})([0-9]{2})([0-9]{2})(?:t?[0-9]{6}z?)?", plain):
        return Readings(_valid(ymd=(compact[1], compact[2], compact[3])))
    if counted := re.fullmatch(r"([0-9]{5})(?:[. ][0-9]+)?|([0-9]{10})(?:[0-9]{3})?", plain):
        day = (
            _SPREADSHEET_EPOCH + datetime.timedelta(int(counted[1]))
            if counted[1]
            else datetime.datetime.fromtimestamp(int(counted[2]), datetime.UTC).date()
        )
        return Readings({"ymd": day} if day.year in _YEARS else {})
    return Readings(_with_month_name(plain))


def _with_month_name(text: str) -> dict[str, datetime.date]:
    text = re.sub(r"(?<=[0-9])(?:st|nd|rd|th)\b", "", text)
    parts = re.findall(r"[0-9]+|[^-0-9./ ']+", text)
    numbers = [part for part in parts if part.isascii() and part.isdigit()]
    if len(parts) != 3 or len(numbers) != 2:
        return {}
    (name,) = (part for part in parts if part not in numbers)
    for month, spellings in enumerate(_MONTHS, start=1):
        if re.fullmatch(spellings, name):
            year, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
            return _valid(dmy=(year, str(month), day))
    return {}


def _valid(**orders: tuple[str, str, str]) -> dict[str, datetime.date]:
    """Of the (year, month, day) given for each order, those that exist."""
    days = {}
    for order, (year, month, day) in orders.items():
        full_year = int(year) + 2000 * (len(year) == 2 and int(year) in _SHORT_YEARS)
        if full_year in _YEARS and len(day) <= 2:
            try:
                days[order] = datetime.date(full_year, int(month), int(day))
            except ValueError:
                continue
    return days
