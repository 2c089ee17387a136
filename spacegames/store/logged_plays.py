"""Plays from the real table that a visitor has imported or typed. Nobody else sees them."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.damage import sound_rows
from spacegames.store.database import Store

Play = Mapping[str, Any]

MAX_LOGGED_PLAYS = 20_000
#: What makes two rows the same play. A note or a name added later does not make a new one.
_IDENTITY = ("date", "difficulty", "score", "botbot_score", "won")


def add_logged_plays(
    store: Store, owner: str, plays: Iterable[Play], *, replace: bool = False
) -> int:
    """Keep the plays of one file, and return how many are new.

    Twins within a file both count, and neither comes twice. With `replace`, the file's
    `likely_corrections` take the places of the plays that they correct.
    """
    plays = list(plays)
    with store.writing() as database:
        for old, new in likely_corrections(store, owner, plays) if replace else ():
            _rewrite(database, owner, old["id"], new)
        kept = plays_by_id(store, owner)
        fresh, _missing = _differences(kept, plays)
        _insert(database, owner, kept, fresh)
    return len(fresh)


def add_typed_play(store: Store, owner: str, play: Play) -> None:
    with store.writing() as database:
        _insert(database, owner, plays_by_id(store, owner), [play])


def likely_corrections(store: Store, owner: str, plays: Sequence[Play]) -> list[tuple[Play, Play]]:
    """Kept plays that a file lacks, each with its `id`, and beside it a new one much like it.

    They differ in one of date, level and the scores, or in two on the same day. Little is known
    of a play without Botbot's score, so then the file must also repeat the day, or another play.
    """
    kept = plays_by_id(store, owner)
    fresh, missing = _differences(kept, list(plays))
    overlaps = len(fresh) < len(plays)
    pairs: list[tuple[Play, Play]] = []
    for size in (4, 3, 2):
        for fields in combinations(_IDENTITY[:4], size):
            alike = defaultdict(list)
            for number, old in missing.items():
                known = [field for field in fields if old[field] is not None]
                if "date" in known or (size > 2 and (overlaps or len(known) > 2)):
                    alike[_key(old, fields), old.get("player")].append(number)
            unpaired = []
            for new in fresh:
                if numbers := alike.get((_key(new, fields), new.get("player"))):
                    number = numbers.pop(0)
                    pairs.append(({**missing.pop(number), "id": number}, new))
                else:
                    unpaired.append(new)
            fresh = unpaired
    return pairs


def logged_plays(store: Store, owner: str) -> list[dict[str, Any]]:
    """In the order of import, with dates as ISO text."""
    return list(plays_by_id(store, owner).values())


def plays_by_id(store: Store, owner: str) -> dict[str, dict[str, Any]]:
    """An id is what a play first came in as, with a number that tells twins apart."""
    return dict(sound_rows(store, _row, "identity, play", "logged_plays", "owner = ?", owner))


def correct_play(store: Store, owner: str, play_id: str, changes: Play) -> None:
    with store.writing() as database:
        play = plays_by_id(store, owner).get(play_id)
        if play is None:
            raise SpacegamesError(_("This game has been deleted."))
        _rewrite(database, owner, play_id, {**play, **changes})


def remove_play(store: Store, owner: str, play_id: str) -> None:
    with store.writing() as database:
        database.execute(
            "DELETE FROM logged_plays WHERE owner = ? AND identity = ?", (owner, play_id)
        )


def forget_logged_plays(store: Store, owner: str) -> None:
    with store.writing() as database:
        database.execute("DELETE FROM logged_plays WHERE owner = ?", (owner,))


def _row(identity: str, play: str) -> tuple[str, dict[str, Any]]:
    return str(identity), json.loads(play)


def _key(play: Play, fields: Iterable[str] = _IDENTITY) -> str:
    return json.dumps([play[field] for field in fields], default=str)


def _differences(kept: Mapping[str, Play], plays: list[Play]) -> tuple[list[Play], dict[str, Play]]:
    """The plays that are not kept, and the kept ones that are not among `plays`.

    A corrected play also answers to what it once was, so the old file does not bring that back.
    """
    missing = dict(kept)
    for as_imported in (False, True):
        numbers = defaultdict(list)
        for number, play in missing.items():
            numbers[number.rstrip("0123456789") if as_imported else _key(play)].append(number)
        fresh = []
        for play in plays:
            if twins := numbers.get(_key(play)):
                del missing[twins.pop()]
            else:
                fresh.append(play)
        plays = fresh
    return plays, missing


def _insert(
    database: sqlite3.Connection, owner: str, kept: Mapping[str, Play], plays: list[Play]
) -> None:
    if len(kept) + len(plays) > MAX_LOGGED_PLAYS:
        message = _("At most {limit} plays can be kept. Remove the imported ones first.")
        raise SpacegamesError(message.format(limit=MAX_LOGGED_PLAYS))
    twins: Counter[str] = Counter()
    for play in plays:
        key = _key(play)
        twins[key] += 1
        while f"{key}{twins[key]}" in kept:
            twins[key] += 1
        row = (owner, f"{key}{twins[key]}", json.dumps(dict(play), default=str))
        # A damaged row is not among those kept, and gives way.
        database.execute("REPLACE INTO logged_plays VALUES (?, ?, ?)", row)


def _rewrite(database: sqlite3.Connection, owner: str, play_id: str, play: Play) -> None:
    database.execute(
        "UPDATE logged_plays SET play = ? WHERE owner = ? AND identity = ?",
        (json.dumps(dict(play), default=str), owner, play_id),
    )
