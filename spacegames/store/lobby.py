"""A visitor's own games in progress."""

import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import msgspec

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.damage import Rows, sound_rows
from spacegames.store.database import Damaged, Store

UNTOUCHED_TABLE_DAYS = 7


class OpenGame(NamedTuple):
    token: str
    table_id: int
    game: str
    names: tuple[str, ...]
    updated: datetime
    is_own: bool
    kind: str
    #: The visitor's seat, if they are a guest.
    seat: int | None


def open_games(store: Store, visitor: str, limit: int = -1) -> Rows[OpenGame]:
    """The latest unfinished games in which `visitor` hosts or has a seat, latest first."""
    games = sound_rows(
        store,
        _open_game,
        "token, id, json_extract(setup, '$.game', '$.names'), updated, owner = visitor, kind, seat",
        "visits",
        # Of a visitor's links to one game, the host's wins.
        "visits.rowid IN (SELECT mine.rowid FROM visits AS mine JOIN links AS link USING (token)"
        " WHERE mine.visitor = ?1 AND mine.playing IS NOT NULL AND mine.token = ("
        "  SELECT own.token FROM links AS own JOIN members ON members.id = own.member_id"
        "  JOIN visits AS seen ON (seen.token, seen.visitor) = (own.token, ?1)"
        "  WHERE own.table_id = link.table_id AND (is_host OR own.away) ORDER BY is_host DESC)"
        " ORDER BY mine.playing DESC LIMIT ?2)",
        visitor,
        limit,
        joins="JOIN links USING (token) JOIN tables ON id = table_id",
    )
    games.sort(key=lambda game: game.updated, reverse=True)
    return games


def _open_game(
    token: str, table_id: int, setup: str, updated: str, is_own: int, *more: object
) -> OpenGame:
    return msgspec.convert(
        [token, table_id, *json.loads(setup), updated, is_own == 1, *more], OpenGame
    )


def forget_game(store: Store, token: str, visitor: str) -> None:
    """Delete a game that `visitor` started; for a guest, only take it off their list."""
    with store.writing() as database:
        left = database.execute(
            "DELETE FROM visits WHERE visitor = ? AND token = ?", (visitor, token)
        )
        if not left.rowcount:
            raise SpacegamesError(_("That is not one of your games."))
        deleted = database.execute(
            "DELETE FROM tables WHERE owner = ?"
            " AND id = (SELECT table_id FROM links WHERE token = ?) RETURNING party_id, id",
            (visitor, token),
        )
        database.executemany(
            "DELETE FROM parties WHERE (id, table_id) = (?, ?)", deleted.fetchall()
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
        database.execute(
            "UPDATE parties SET table_id = (SELECT max(id) FROM tables WHERE party_id = parties.id)"
            " WHERE table_id NOT IN (SELECT id FROM tables)"
        )
        database.execute("DELETE FROM parties WHERE table_id IS NULL")
