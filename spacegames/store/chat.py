"""Table talk between devices."""

from typing import NamedTuple

import msgspec

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import clean_name
from spacegames.store.damage import sound_rows
from spacegames.store.tables import Table

MAX_LINE_LENGTH = 300
KEPT_LINES = 200


class Line(NamedTuple):
    name: str
    text: str


def may_speak(table: Table) -> bool:
    state = table.match.state
    return any(state.is_over or seat not in state.game.silent_seats for seat in table.seats)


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
            "INSERT INTO chat (table_id, name, text) VALUES (?, ?, ?)",
            (table.id, clean_name(name), text),
        )
        database.execute(
            "DELETE FROM chat WHERE id IN"
            " (SELECT id FROM chat WHERE table_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (table.id, KEPT_LINES),
        )


def lines(table: Table) -> list[Line]:
    return sound_rows(
        table.store,
        lambda *row: msgspec.convert(row, Line),
        "name, text",
        "chat",
        "table_id = ?",
        table.id,
    )
