"""The finished games in the data folder, as tables."""

import datetime
import json
from collections.abc import Sequence
from functools import lru_cache
from numbers import Integral
from typing import Any

import pandas as pd

from spacegames.analysis.statistics.intervals import check_columns
from spacegames.core.errors import OptionError, SpacegamesError, check_choice, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import CUSTOM, HUMAN, Match
from spacegames.core.registry import game_names, restore
from spacegames.drawing.presenter import presenter_of
from spacegames.store.damage import sound_rows
from spacegames.store.database import Store, default_store
from spacegames.store.plays import Play, finished_plays

#: The companion keeps score for the real box, so its stand-ins touch no result.
COMPANION = "botbot"
_FIRST_COLUMNS = ["game", "finished_at", "stand_ins", "players", "turns", "undos", "winner"]
_RESULT_COLUMNS = ["play", "game", "finished_at", "stand_ins", "seat", "player", "bot", "won"]

Day = datetime.date | str | None


def game_history(
    game: str | None = None, *, player: str | None = None, since: Day = None, until: Day = None
) -> pd.DataFrame:
    """A row for each finished game, oldest first, with the result columns of `simulate`.

    `since` and `until` are days such as "2026-03-31", both included.
    """
    if game is not None:
        check_choice(_("game"), game, game_names())
    return filtered(history_of(default_store(), game), player=player, since=since, until=until)


def history_of(store: Store, game: str | None = None, owner: str | None = None) -> pd.DataFrame:
    """Games that are damaged in the database are left out, with a warning."""
    found, games = finished_plays(store, game, owner), _games_by_play(store)
    plays = [play for play in found if play.id in games]
    spellings = {name.casefold(): name for play in plays for name in play.names if name}
    rows = [_row(play, games[play.id], spellings) for play in plays]
    columns = dict.fromkeys([*_FIRST_COLUMNS, *(column for row in rows for column in row)])
    table = pd.DataFrame(rows, pd.Index([play.id for play in plays], name="play"), list(columns))
    return table.astype({"finished_at": "datetime64[s]"}).convert_dtypes()


def filtered(
    history: pd.DataFrame,
    *,
    game: str | None = None,
    player: str | None = None,
    since: Day = None,
    until: Day = None,
) -> pd.DataFrame:
    """Columns that only other games have are left out."""
    keep = pd.Series(True, history.index)
    days = history["finished_at"].dt.normalize()
    if game is not None:
        keep &= history["game"] == game
    if since is not None:
        keep &= days >= _day(since)
    if until is not None:
        keep &= days <= _day(until)
    if player is not None:
        results = player_results(history)
        wanted = str(player).strip().casefold()
        keep &= history.index.isin(
            results["play"][[name.casefold() == wanted for name in results["player"]]]
        )
    chosen = history[keep]
    return chosen[[name for name in chosen if name in _FIRST_COLUMNS or chosen[name].notna().any()]]


def player_results(history: pd.DataFrame) -> pd.DataFrame:
    """A row for each seat of each game in `history`: `player`, `bot`, `won` and `score`."""
    check_columns(history, *_FIRST_COLUMNS)
    rows = [
        (
            *(play, row["game"], row["finished_at"], row["stand_ins"], seat, row[f"player_{seat}"]),
            *(row[f"seat_{seat}"] != HUMAN, row[f"won_{seat}"], row[f"score_{seat}"]),
        )
        for play, row in zip(history.index, history.to_dict("records"), strict=True)
        for seat in range(row["players"])
    ]
    table = pd.DataFrame(rows, columns=[*_RESULT_COLUMNS, "score"])
    return table.astype({"bot": bool, "won": bool, "stand_ins": bool})


def head_to_head(history: pd.DataFrame) -> pd.DataFrame:
    """For each `player` and `rival`: the `games` they met in, and the `wins` and `losses` there.

    A game that a third player won is neither. Team and solo games have no rivals.
    """
    results = player_results(history[history["won"].isna()] if "won" in history else history)
    seats = results.groupby(["play", "player"], as_index=False, sort=False)[["won"]].any()
    pairs = seats.merge(seats.set_axis(["play", "rival", "lost"], axis="columns"), on="play")
    grouped = pairs[pairs["player"] != pairs["rival"]].groupby(["player", "rival"], as_index=False)
    table = grouped.agg(games=("play", "size"), wins=("won", "sum"), losses=("lost", "sum"))
    return table.sort_values(["games", "wins"], ascending=False, kind="stable", ignore_index=True)


def past_match(play: int) -> Match:
    """The game with this label in the index of `game_history`, to replay or to save."""
    store = default_store()
    if isinstance(play, Integral) and not isinstance(play, bool):
        for candidate in finished_plays(store):
            if candidate.id == play:
                return candidate.match(store)
    message = _("The history has no game {number}. It may have been deleted.")
    raise OptionError(message.format(number=quoted(play)))


def stand_in_notes(store: Store, history: pd.DataFrame) -> dict[str, list[str]]:
    """By game, what is ours in the set-ups that `history` rests on."""
    games = _games_by_play(store)
    notes: dict[str, list[str]] = {}
    for game in dict.fromkeys(games.get(play) for play in history.index):
        if game and (note := _stand_ins(game)) and note not in notes.setdefault(game.name, []):
            notes[game.name].append(note)
    return notes


def _day(day: datetime.date | str) -> pd.Timestamp:
    try:
        day = datetime.date.fromisoformat(day) if isinstance(day, str) else day
        return pd.Timestamp(day.year, day.month, day.day).as_unit("s")
    except (ValueError, AttributeError, TypeError):
        message = _("{value} is not a day. Write it as in 2026-03-31.")
        raise OptionError(message.format(value=quoted(day))) from None


def _games_by_play(store: Store) -> dict[int, Game | None]:
    columns = "id, game, options, json_extract(record, '$.content')"
    return dict(sound_rows(store, lambda play, *setup: (play, _game(*setup)), columns, "plays"))


@lru_cache(maxsize=512)
def _game(name: str, options: str, content: str) -> Game | None:
    """None for a set-up that this version cannot build: one such game must not hide the rest."""
    try:
        return restore(name, json.loads(options), json.loads(content))
    except SpacegamesError:
        return None


def _stand_ins(game: Game) -> str:
    return "" if game.name == COMPANION else presenter_of(game).stand_ins(game)


def _row(play: Play, game: Game | None, spellings: dict[str, str]) -> dict[str, Any]:
    names = [spellings.get(name.casefold(), "") for name in play.names]
    result = {column: value for column, value in play.result.items() if column != "finished"}
    return {
        "game": play.game,
        "finished_at": play.finished_at.astimezone().replace(tzinfo=None, microsecond=0),
        "stand_ins": game is None or bool(_stand_ins(game)),
        "players": len(play.seats),
        **{
            f"player_{seat}": name or _unnamed(game, play.seats, seat)
            for seat, name in enumerate(names)
        },
        **{f"seat_{seat}": player for seat, player in enumerate(play.seats)},
        **result,
    }


def _unnamed(game: Game | None, seats: Sequence[str], seat: int) -> str:
    if seats[seat] == CUSTOM:
        return _("Home-made robot")
    if seats[seat] != HUMAN:
        offered = presenter_of(game).bot_choices(game, seat) if game else []
        labels = {bot: label for label, bot in offered}
        return labels.get(seats[seat]) or _("Robot: {name}").format(name=seats[seat])
    # A solo seat is called "You", which is wrong in a history that others read too.
    return game.seat_name(seat) if game and len(seats) > 1 else _("Solo player")
