"""Small things that pages remember for a visitor: typed values, progress, learnt habits."""

import json
from typing import Any

from spacegames.store.damage import sound_rows
from spacegames.store.database import writing


def recall(owner: str, key: str, default: Any = None) -> Any:
    values = sound_rows(json.loads, "value", "notes", "owner = ? AND key = ?", owner, key)
    return values[0] if values else default


def remember(owner: str, key: str, value: Any) -> None:
    """Keep JSON data. A key ends in its format's version, as in "botbot/orders/1"."""
    with writing() as database:
        database.execute("REPLACE INTO notes VALUES (?, ?, ?)", (owner, key, json.dumps(value)))
