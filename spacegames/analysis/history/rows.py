"""The finished games as plain rows, which need no pandas."""

import datetime
import json
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from spacegames.analysis.history.people import People, unnamed
from spacegames.core.errors import OptionError, SpacegamesError, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import game_names, offered, restore
from spacegames.drawing.presenter import presenter_of
from spacegames.store.damage import sound_rows
from spacegames.store.database import Store
from spacegames.store.play_search import sitters_of
from spacegames.store.plays import Play, finished_plays

Day = datetime.date | str | None
Row = Mapping[str, Any]
#: By the number of the play, oldest first.
Rows = Mapping[int, Row]


def _scores(row: Row) -> list[str]:
    scores = sorted((row[f"score_{seat}"] for seat in range(row["players"])), reverse=True)
    return [" : ".join(map(str, scores))]


class History(NamedTuple):
    """A game's "HISTORY": how its result columns are to be read."""

    #: What a list says of one game, after its title.
    details: Callable[[Row], list[str]] = _scores
    #: The name and the score column of an opponent who has no seat.
    rival: tuple[str, str] | None = None
    #: Whether the game's stand-ins touch its results.
    rests_on_stand_ins: bool = True
    #: What plots call the game with its stand-ins; still to be translated.
    edition: str = ""
    #: What a spreadsheet calls its own columns, still to be translated. "" leaves one out.
    headings: Mapping[str, str] = {}
    #: And for some columns, what a value is called.
    wording: Mapping[str, Callable[[Any], str]] = {}


def history_of(name: str) -> History:
    return offered(name, "HISTORY", History()) if name in game_names() else History()


def history_rows(store: Store) -> Rows:
    plays = finished_plays(store)
    return rows_of(store, plays, People(sitter for play in plays for sitter in sitters_of(play)))


def rows_of(
    store: Store, plays: list[Play], people: People, zone: datetime.tzinfo | None = None
) -> Rows:
    """Games that are damaged in the database are left out, with a warning."""
    games = _games_by_play(store, (play.id for play in plays))
    is_ours = cache(lambda game: game is None or bool(_stand_ins(game)))
    return {
        play.id: _row(play, games[play.id], is_ours(games[play.id]), people, zone)
        for play in plays
        if play.id in games
    }


def matching(
    rows: Rows,
    *,
    game: str | None = None,
    player: str | None = None,
    since: Day = None,
    until: Day = None,
) -> Rows:
    first = datetime.date.min if since is None else _day(since)
    last = datetime.date.max if until is None else _day(until)
    wanted = str(player).strip().casefold()
    return {
        play: row
        for play, row in rows.items()
        if game in (None, row["game"])
        and first <= row["finished_at"].date() <= last
        and (player is None or wanted in map(str.casefold, players_of(row)))
    }


def players_of(row: Row) -> list[str]:
    return [row[f"player_{seat}"] for seat in range(row["players"])]


def missing_games(rows: Rows) -> list[str]:
    """Those that were played here, and whose plug-in is gone."""
    return sorted({row["game"] for row in rows.values()} - set(game_names()))


def stand_in_notes(store: Store, rows: Rows) -> dict[str, list[str]]:
    """By game, what is ours in the set-ups that `rows` rest on."""
    games = _games_by_play(store, rows)
    notes: dict[str, list[str]] = {}
    for game in dict.fromkeys(games.get(play) for play in rows):
        if game and (note := _stand_ins(game)) and note not in notes.setdefault(game.name, []):
            notes[game.name].append(note)
    return notes


def _day(day: datetime.date | str) -> datetime.date:
    try:
        day = datetime.date.fromisoformat(day) if isinstance(day, str) else day
        return datetime.date(day.year, day.month, day.day)
    except (ValueError, AttributeError, TypeError):
        message = _("{value} is not a day. Write it as in 2026-03-31.")
        raise OptionError(message.format(value=quoted(day))) from None


def _games_by_play(store: Store, plays: Iterable[int]) -> dict[int, Game | None]:
    columns = "id, game, options, json_extract(record, '$.content')"
    # Cached for this reading only, since plug-ins come and go.
    game = cache(_game)
    among = ("id IN (SELECT value FROM json_each(?))", json.dumps(list(plays)))
    return dict(
        sound_rows(store, lambda play, *setup: (play, game(*setup)), columns, "plays", *among)
    )


def _game(name: str, options: str, content: str) -> Game | None:
    """None for a set-up that this version cannot build: one such game must not hide the rest."""
    try:
        return restore(name, json.loads(options), json.loads(content))
    except SpacegamesError:
        return None


def _stand_ins(game: Game) -> str:
    return presenter_of(game).stand_ins(game) if history_of(game.name).rests_on_stand_ins else ""


def _row(
    play: Play, game: Game | None, stand_ins: bool, people: People, zone: datetime.tzinfo | None
) -> dict[str, Any]:
    result = {column: value for column, value in play.result.items() if column != "finished"}
    return {
        "game": play.game,
        "finished_at": play.finished_at.astimezone(zone).replace(tzinfo=None, microsecond=0),
        "stand_ins": stand_ins,
        "what_if": play.what_if,
        "players": len(play.seats),
        **{
            f"player_{seat}": people.name_of(sitter) if sitter.name else unnamed(game, sitter)
            for seat, sitter in enumerate(sitters_of(play))
        },
        **{f"seat_{seat}": player for seat, player in enumerate(play.seats)},
        **result,
    }
