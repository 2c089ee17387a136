"""Result rows as a spreadsheet. In English it has the DataFrame's columns; else plain words."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

import pandas as pd

from spacegames.analysis.history.games import table_of
from spacegames.analysis.history.people import unnamed
from spacegames.analysis.history.rows import Rows, history_of
from spacegames.analysis.history.spreadsheet import spreadsheet_csv
from spacegames.core.game import Game
from spacegames.core.i18n import N_, _, current_language
from spacegames.core.match import HUMAN
from spacegames.core.registry import game_names, load
from spacegames.drawing.lineup import game_title
from spacegames.store.play_search import Sitter

_HEADINGS = {
    "play": N_("Number"),
    "game": N_("Game"),
    "finished_at": N_("Finished at"),
    "finished": N_("Played to the end"),
    "seed": N_("Seed"),
    "stand_ins": N_("With our stand-ins"),
    "what_if": N_("What if?"),
    "players": N_("Number of seats"),
    "turns": N_("Turns played"),
    "undos": N_("Moves taken back"),
    "winner": N_("Winning seat"),
    "won": N_("Won"),
}
_SEAT_HEADINGS = {
    "player": N_("Seat {number}: name"),
    "seat": N_("Seat {number}: played by"),
    "won": N_("Seat {number}: won"),
    "score": N_("Seat {number}: points"),
}
_OF_A_SEAT = re.compile(rf"({'|'.join(_SEAT_HEADINGS)})_([0-9]+)")


def history_csv(rows: Rows) -> bytes:
    if current_language() == "en":
        return spreadsheet_csv(table_of(rows))
    game = cache(lambda name: load(name) if name in game_names() else None)
    worded = {
        play: {**_in_words(row, row["game"], game(row["game"])), "game": game_title(row["game"])}
        for play, row in rows.items()
    }
    table = table_of(worded)
    table["finished_at"] = table["finished_at"].dt.strftime("%d.%m.%Y %H:%M")
    return _with_headings(table, {row["game"] for row in rows.values()})


def simulation_csv(table: pd.DataFrame, game: Game) -> bytes:
    # People count from 1.
    table = table.assign(game=table["game"] + 1).set_index("game")
    if current_language() == "en":
        return spreadsheet_csv(table)
    rows = [_in_words(row, game.name, game) for row in table.to_dict("records")]
    return _with_headings(pd.DataFrame(rows, table.index), [game.name])


def _in_words(row: Mapping[Any, Any], name: str, game: Game | None) -> dict[str, Any]:
    wording: dict[str, Callable[[Any], Any]] = {"winner": lambda seat: int(seat) + 1}
    wording |= history_of(name).wording
    cells = {}
    for column, value in row.items():
        if pd.isna(value):
            value = None
        elif isinstance(value, bool):
            value = _("yes") if value else _("no")
        elif column in wording:
            value = wording[column](value)
        elif (found := _OF_A_SEAT.fullmatch(column)) and found[1] == "seat":
            robot = Sitter(value, seat=int(found[2]))
            value = _("A person") if value == HUMAN else unnamed(game, robot)
        cells[column] = value
    return cells


def _with_headings(table: pd.DataFrame, games: Iterable[str]) -> bytes:
    headings = dict(_HEADINGS)
    for name in games:
        headings |= history_of(name).headings

    def heading(column: str) -> str:
        if found := _OF_A_SEAT.fullmatch(column):
            return _(_SEAT_HEADINGS[found[1]]).format(number=int(found[2]) + 1)
        return _(headings[column]) if column in headings else column

    table = table.drop(columns=[c for c in table if c in headings and not headings[str(c)]])
    return spreadsheet_csv(
        table.rename(columns=heading).rename_axis(heading(str(table.index.name)))
    )
