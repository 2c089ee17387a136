"""Finished games: the history that everyone on this server shares."""

import json
from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.results import result_row
from spacegames.store.damage import Rows, parsing, sound_rows
from spacegames.store.database import LOCAL, Store, now


class Play(NamedTuple):
    id: int
    game: str
    owner: str
    finished_at: datetime
    #: "human" or a bot's name, by seat.
    seats: list[str]
    #: Empty where nobody gave one.
    names: list[str]
    options: dict[str, Any]
    #: `core.results.result_row`, and `undos`: how often a move was taken back.
    result: dict[str, Any]
    #: By seat, what tells people of one name apart. Empty where that is not known.
    players: list[str]
    #: Played on from the middle of another game.
    what_if: bool

    def match(self, store: Store) -> Match:
        rows = store.query("SELECT record FROM plays WHERE id = ?", self.id)
        if not rows:
            raise SpacegamesError(_("This game has been deleted."))
        with parsing(store):
            return Match.load(rows[0][0].encode())


def add_play(
    store: Store,
    match: Match,
    owner: str = LOCAL,
    *,
    table_id: int | None = None,
    undos: int = 0,
    players: Sequence[str] = (),
    what_if: bool = False,
) -> bool:
    """Keep a finished match. False if that very game is there already."""
    if not match.state.is_over:
        raise SpacegamesError(_("Only a finished game goes into the history."))
    # A game from a prepared position says nothing about how well anyone plays.
    what_if = what_if or not match.is_whole
    record = match.record()
    text = record.to_json()
    columns = (record.seats, record.names, record.options)
    result = {**result_row(match.state), "undos": undos}
    with store.writing() as database:
        added = database.execute(
            "INSERT OR IGNORE INTO plays (fingerprint, table_id, game, owner, finished_at,"
            " seats, names, options, result, players, what_if, record)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(sha256(text.encode()).hexdigest(), table_id, record.game, owner, now()),
                *map(json.dumps, (*columns, result, players)),
                what_if,
                text,
            ),
        )
        return added.rowcount == 1


def rename_players(store: Store, table_id: int, match: Match, players: Sequence[str]) -> None:
    """Correct the names in a table's result, if it has one."""
    text = match.record().to_json()
    with store.writing() as database:
        database.execute(
            "UPDATE OR IGNORE plays SET fingerprint = ?, record = ?, names = ?, players = ?"
            " WHERE table_id = ?",
            (
                *(sha256(text.encode()).hexdigest(), text),
                *map(json.dumps, (match.names, players)),
                table_id,
            ),
        )


def finished_plays(store: Store, game: str | None = None, owner: str | None = None) -> Rows[Play]:
    """Oldest first."""
    plays = sound_rows(
        store,
        _play,
        "id, game, owner, finished_at, seats, names, options, result, players, what_if",
        "plays",
        # A row that was wiped has no game, and must not slip through unnoticed.
        "(game = coalesce(?, game) AND owner = coalesce(?, owner)) IS NOT 0",
        game,
        owner,
    )
    plays.sort(key=lambda play: play.finished_at)
    return plays


def _play(*row: Any) -> Play:
    return msgspec.convert([*row[:4], *map(json.loads, row[4:-1]), row[-1] == 1], Play)


def delete_play(store: Store, play_id: int, owner: str) -> None:
    with store.writing() as database:
        found = database.execute(
            "DELETE FROM plays WHERE id = ? AND owner = ? RETURNING id", (play_id, owner)
        ).fetchall()
        if not found:
            raise SpacegamesError(_("Only whoever started a game can delete it."))


def withdraw_play(store: Store, record: str) -> None:
    """Forget a notebook's game whose ending was taken back."""
    with store.writing() as database:
        database.execute(
            "DELETE FROM plays WHERE fingerprint = ?", (sha256(record.encode()).hexdigest(),)
        )
