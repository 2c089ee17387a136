"""Table talk between a party's devices. It goes on from game to game."""

from typing import NamedTuple

import msgspec

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.damage import sound_rows
from spacegames.store.tables import Table

MAX_LINE_LENGTH = 300
KEPT_LINES = 200


class Line(NamedTuple):
    name: str
    text: str


def may_speak(table: Table) -> bool:
    state = table.match.state
    if table.is_watching:
        return False
    if table.is_left and state.game.silent_seats:
        # Whoever lingers at the last game may have to be silent in the next.
        return False
    return state.is_over or not table.seats or not set(table.seats) <= set(state.game.silent_seats)


def say(table: Table, name: str, text: str) -> None:
    table.refresh()
    if not may_speak(table):
        raise SpacegamesError(_("You can read along, but not write."))
    text = " ".join(text.split())
    if len(text) > MAX_LINE_LENGTH:
        message = _("A line of chat has at most {limit} characters.")
        raise SpacegamesError(message.format(limit=MAX_LINE_LENGTH))
    if not text:
        return
    with table.store.writing() as database:
        database.execute(
            "INSERT INTO chat (party_id, name, text) VALUES (?, ?, ?)",
            (table.party_id, name, text),
        )
        database.execute(
            "DELETE FROM chat WHERE id IN"
            " (SELECT id FROM chat WHERE party_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (table.party_id, KEPT_LINES),
        )


def lines(table: Table) -> list[Line]:
    return sound_rows(
        table.store,
        lambda *row: msgspec.convert(row, Line),
        "name, text",
        "chat",
        "party_id = ?",
        table.party_id,
    )
