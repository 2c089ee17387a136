"""Plays from the real table that a visitor has imported. Nobody else sees them."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.damage import sound_rows
from spacegames.store.database import Store

MAX_LOGGED_PLAYS = 20_000
#: What makes two rows the same play. A note or a name added later does not make a new one.
_IDENTITY = ("date", "difficulty", "score", "botbot_score", "won")


def add_logged_plays(store: Store, owner: str, plays: Iterable[Mapping[str, Any]]) -> int:
    """Keep the plays of one file, and return how many are new.

    Equal plays are numbered within their file: twins both count, and neither comes twice.
    """
    seen: Counter[str] = Counter()
    rows = []
    for play in plays:
        key = json.dumps([play[field] for field in _IDENTITY], default=str)
        seen[key] += 1
        rows.append((owner, f"{key}{seen[key]}", json.dumps(dict(play), default=str)))
    with store.writing() as database:
        added = database.executemany("INSERT OR IGNORE INTO logged_plays VALUES (?, ?, ?)", rows)
        count = added.rowcount
        [(total,)] = store.query("SELECT count(*) FROM logged_plays WHERE owner = ?", owner)
        if total > MAX_LOGGED_PLAYS:
            message = _("At most {limit} plays can be kept. Remove the imported ones first.")
            raise SpacegamesError(message.format(limit=MAX_LOGGED_PLAYS))
    return count


def logged_plays(store: Store, owner: str) -> list[dict[str, Any]]:
    """In the order of import, with dates as ISO text."""
    return sound_rows(store, json.loads, "play", "logged_plays", "owner = ?", owner)


def forget_logged_plays(store: Store, owner: str) -> None:
    with store.writing() as database:
        database.execute("DELETE FROM logged_plays WHERE owner = ?", (owner,))
