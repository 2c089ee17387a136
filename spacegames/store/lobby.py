"""A visitor's own games in progress."""

import json
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.database import query, writing
from spacegames.store.tables import HOST, SPECTATOR

UNTOUCHED_TABLE_DAYS = 7


class OpenGame(NamedTuple):
    token: str
    game: str
    seats: list[str]
    names: list[str]
    updated: datetime
    is_own: bool


def open_games(visitor: str) -> list[OpenGame]:
    """The unfinished games in which `visitor` hosts or has a seat, latest first."""
    rows = query(
        # With max(), SQLite takes the other columns from that row: the host's link wins.
        "SELECT token, game, json_extract(setup, '$.seats'), json_extract(setup, '$.names'),"
        " updated, owner = visitor, max(role = ?)"
        " FROM visits JOIN links USING (token) JOIN tables ON id = table_id"
        " WHERE visitor = ? AND role != ? AND touched AND NOT finished"
        " GROUP BY id ORDER BY updated DESC",
        HOST,
        visitor,
        SPECTATOR,
    )
    return [
        OpenGame(
            token, game, json.loads(seats), json.loads(names), datetime.fromisoformat(at), own == 1
        )
        for token, game, seats, names, at, own, _is_host in rows
    ]


def forget_game(token: str, visitor: str) -> None:
    """Delete a game that `visitor` started; for a guest, only take it off their list."""
    with writing() as database:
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


def clear_untouched_tables() -> None:
    """Opening a game's page sets up a table. Drop the old ones at which nobody ever played."""
    limit = (datetime.now(UTC) - timedelta(days=UNTOUCHED_TABLE_DAYS)).isoformat()
    with writing() as database:
        database.execute(
            "DELETE FROM tables WHERE NOT touched AND NOT finished AND updated < ?", (limit,)
        )
