"""A simulation's result in a few lines, gathered piece by piece so that any size will do."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import pandas as pd

from spacegames.analysis.statistics.comparisons import as_win_rates, win_counts
from spacegames.analysis.statistics.intervals import Interval
from spacegames.core.i18n import _, decimal, ngettext


class Summary(NamedTuple):
    games: int
    unfinished: int
    mean_turns: float
    #: Whether all seats win or lose together. Such a game has the column `won`.
    is_team: bool
    by_bot: pd.DataFrame
    by_seat: pd.DataFrame

    def sentence(self) -> str:
        text = ngettext(
            "{count} game of {turns} turns.",
            "{count} games of {turns} turns on average.",
            self.games,
        ).format(count=self.games, turns=decimal(self.mean_turns))
        if self.unfinished:
            text += " " + ngettext(
                "{count} game reached the turn limit and counts as not won.",
                "{count} games reached the turn limit and count as not won.",
                self.unfinished,
            ).format(count=self.unfinished)
        return text

    def win_rates(self) -> list[pd.DataFrame]:
        """The tables worth showing: a team has one rate, and equal bots differ only by seat."""
        if self.is_team and len(self.by_seat) == 1:
            return [self.by_bot]
        if self.is_team:
            return [self.by_seat.head(1).drop(columns="seat")]
        return [self.by_bot, self.by_seat] if len(self.by_bot) > 1 else [self.by_seat]


def summarise(pieces: Iterable[pd.DataFrame]) -> Summary | None:
    """None if there are no games."""
    games = unfinished = turns = 0
    is_team = False
    counts: dict[str, pd.DataFrame] = {}
    for piece in pieces:
        if piece.empty:
            continue
        games += len(piece)
        unfinished += int((~piece["finished"]).sum())
        turns += int(piece["turns"].sum())
        is_team = "won" in piece
        for key in ("bot", "seat"):
            both = pd.concat([counts.get(key), win_counts(piece, [key])])
            counts[key] = both.groupby(level=0, sort=False).sum()
    if not games:
        return None
    rates = (as_win_rates(counts[key]) for key in ("bot", "seat"))
    return Summary(games, unfinished, turns / games, is_team, *rates)


def row_name(row: dict[Any, Any], keys: list[str]) -> str:
    """What a row of estimates stands for, in words."""

    def word(key: str) -> str:
        value = row[key]
        if key == "seat" and isinstance(value, int | float):
            return _("Player {number}").format(number=int(value) + 1)
        return str(value)

    return ", ".join(map(word, keys)) or _("All games")


def rate_lines(rates: pd.DataFrame) -> list[tuple[str, str]]:
    """Each row of win rates as a name and as words."""
    keys = [key for key in ("bot", "seat") if key in rates]
    words = _("won {estimate}% (95% interval: {low} to {high}%)")
    return [
        (
            row_name(row, keys),
            words.format(**{name: decimal(100 * row[name]) for name in Interval._fields}),
        )
        for row in rates.to_dict("records")
    ]
