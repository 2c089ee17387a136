"""Dates in any usual spelling. Where day and month could be swapped, we ask and never guess."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from spacegames.core.errors import quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.play_logs.cells import folded
from spacegames.games.botbot.analysis.play_logs.problems import PlayLogError

_YEARS = range(2000, 2100)
#: Nobody played Botbot earlier, which rules out most readings of a date such as 05-03-26.
_SHORT_YEARS = range(20, 50)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
#: Mac and DOS encodings garble the umlaut.
_MONTHS = re.compile(
    "(jan(?:uary?|ner)?|jaenner)|(feb(?:ruary?)?)|(mar(?:ch)?|mrz|m.{1,2}rz|maer)|(apr(?:il)?)"
    "|(ma[iy])|(jun[ei]?)|(jul[iy]?)|(aug(?:ust)?)|(sep(?:t|tember)?)|(o[ck]t(?:ober)?)"
    "|(nov(?:ember)?)|(de[cz](?:ember)?)"
)
_TIME = re.compile(r"(?<![0-9])[0-9]{1,2}(?:(?::[0-9]{2})+|(?:\.[0-9]{2})? ?(?:[ap]\.?m|uhr))\S*")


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
    """Without its time, a date has three parts: numbers, or a month. Other words do not count."""
    plain = _TIME.sub(" ", folded(text))
    plain = re.sub(r"^(20[0-9]{2})([0-9]{2})([0-9]{2})(?:t?[0-9]{6}z?)?$", r"\1-\2-\3", plain)
    if counted := re.fullmatch(r"([0-9]{5})(?:[.,][0-9]+)?|([0-9]{10})(?:[0-9]{3})?", plain):
        day = (
            _SPREADSHEET_EPOCH + datetime.timedelta(int(counted[1]))
            if counted[1]
            else datetime.datetime.fromtimestamp(int(counted[2]), datetime.UTC).date()
        )
        return Readings({"ymd": day} if day.year in _YEARS else {})
    plain = re.sub(r" (?:utc|gmt)?[-+][0-9:]+\s*$", "", plain)
    numbers, words = re.findall("[0-9]+", plain), re.findall(r"[^-0-9.,/ '()]+", plain)
    months = [str(month.lastindex) for month in map(_MONTHS.fullmatch, words) if month]
    if len(numbers) + len(months) != 3 or len(months) > 1:
        return Readings({})
    first, second, third = numbers[:1] + months + numbers[1:]
    if len(first) == 4 or months:
        year, of_month = (first, third) if len(first) == 4 else (third, first)
        return Readings(_valid(ymd=(year, second, of_month)))
    days = _valid(dmy=(third, second, first), mdy=(third, first, second))
    separator = next((mark for mark in "/-." if f"{second}{mark}" in plain.replace(" ", "")), " ")
    if separator == "-" and len(third) <= 2:
        days |= _valid(ymd=(first, second, third))
    return Readings(days, separator)


def _valid(**orders: tuple[str, str, str]) -> dict[str, datetime.date]:
    """Of the (year, month, day) given for each order, those that exist."""
    days = {}
    for order, (year, month, day) in orders.items():
        full_year = int(year) + 2000 * (len(year) == 2 and int(year) in _SHORT_YEARS)
        if full_year in _YEARS and len(month + day) <= 4:
            with suppress(ValueError):
                days[order] = datetime.date(full_year, int(month), int(day))
    return days
