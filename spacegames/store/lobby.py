"""A visitor's own games in progress."""

import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.damage import Rows, sound_rows
from spacegames.store.database import Damaged, Store
from spacegames.store.tables import HOST, SPECTATOR

UNTOUCHED_TABLE_DAYS = 7


class OpenGame(NamedTuple):
    token: str
    game: str
    seats: list[str]
    names: list[str]
    updated: datetime
    is_own: bool


def open_games(store: Store, visitor: str) -> Rows[OpenGame]:
    """The unfinished games in which `visitor` hosts or has a seat, latest first."""
    games = sound_rows(
        store,
        _open_game,
        "token, json_extract(setup, '$.game', '$.seats', '$.names'), updated, owner = visitor",
        "visits",
        # Of a visitor's links to one game, the host's wins.
        "visitor = ? AND touched AND NOT finished AND token = ("
        " SELECT own.token FROM links AS own WHERE own.table_id = id AND own.role != ? AND EXISTS"
        " (SELECT 1 FROM visits AS seen WHERE (seen.visitor, seen.token) = (?1, own.token))"
        " ORDER BY own.role = ? DESC)",
        visitor,
        SPECTATOR,
        HOST,
        joins="JOIN links USING (token) JOIN tables ON id = table_id",
    )
    games.sort(key=lambda game: game.updated, reverse=True)
    return games


def _open_game(token: str, setup: str, updated: str, is_own: int) -> OpenGame:
    game, seats, names = json.loads(setup)
    return OpenGame(token, game, seats, names, datetime.fromisoformat(updated), is_own == 1)


def forget_game(store: Store, token: str, visitor: str) -> None:
    """Delete a game that `visitor` started; for a guest, only take it off their list."""
    with store.writing() as database:
        left = database.execute(
            "DELETE FROM visits WHERE visitor = ? AND token = ?", (visitor, token)
        )
        if not left.rowcount:
            raise SpacegamesError(_("That is not one of your games."))
        database.execute(
            "DELETE FROM tables WHERE owner = ?"
            " AND id = (SELECT table_id FROM links WHERE token = ?)",
            (visitor, token),
        )


def clear_untouched_tables(store: Store) -> None:
    """Opening a game's page sets up a table. Drop the old ones at which nobody ever played."""
    limit = (datetime.now(UTC) - timedelta(days=UNTOUCHED_TABLE_DAYS)).isoformat()
    store.query(
        "SELECT 1"
    )  # A file that does not even open is refused; one bad row stops no server.
    with suppress(Damaged), store.writing() as database:
        database.execute(
            "DELETE FROM tables WHERE NOT touched AND NOT finished AND updated < ?", (limit,)
        )
