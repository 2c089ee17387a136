"""Small things that pages remember for a visitor: typed values, progress, learnt habits."""

import json
from typing import Any

from spacegames.store.database import query, writing


def recall(owner: str, key: str, default: Any = None) -> Any:
    rows = query("SELECT value FROM notes WHERE owner = ? AND key = ?", owner, key)
    return json.loads(rows[0][0]) if rows else default


def remember(owner: str, key: str, value: Any) -> None:
    """Keep JSON data. A key ends in its format's version, as in "botbot/orders/1"."""
    with writing() as database:
        database.execute("REPLACE INTO notes VALUES (?, ?, ?)", (owner, key, json.dumps(value)))
