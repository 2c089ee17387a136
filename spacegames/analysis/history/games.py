"""The finished games in the data folder, as tables."""

import warnings
from collections.abc import Iterable
from numbers import Integral

import pandas as pd

from spacegames.analysis.history.rows import Day, Rows, history_rows, matching, missing_games
from spacegames.analysis.statistics.intervals import check_columns
from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, Match
from spacegames.core.registry import game_names, name_of
from spacegames.drawing.lineup import check_installed, missing_note
from spacegames.store.database import default_store
from spacegames.store.plays import find_play

_FIRST_COLUMNS = ["game", "finished_at", "stand_ins", "players", "turns", "undos", "winner"]
_RESULT_COLUMNS = ["play", "game", "finished_at", "stand_ins", "seat", "player", "bot", "won"]


def game_history(
    game: str | Game | None = None,
    *,
    player: str | None = None,
    since: Day = None,
    until: Day = None,
) -> pd.DataFrame:
    """A row for each finished game, oldest first, with the result columns of `simulate`.

    `since` and `until` are days such as "2026-03-31", both included.
    Games marked `what_if` are left out by the plots, `player_results` and `head_to_head`.
    """
    game = None if game is None else name_of(game)
    rows = matching(history_rows(default_store()), game=game)
    if game is not None and not rows:
        check_choice(_("game"), game, game_names())
    for name in missing_games(rows):
        warnings.warn(missing_note(name), stacklevel=2)
    return only(table_of(rows), matching(rows, player=player, since=since, until=until))


def table_of(rows: Rows) -> pd.DataFrame:
    columns = dict.fromkeys([*_FIRST_COLUMNS, *(column for row in rows.values() for column in row)])
    table = pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="play"), list(columns))
    return table.astype({"finished_at": "datetime64[s]"}).convert_dtypes()


def only(history: pd.DataFrame, plays: Iterable[int]) -> pd.DataFrame:
    """Columns that only other games have are left out."""
    chosen = history[history.index.isin(list(plays))]
    return chosen[[name for name in chosen if name in _FIRST_COLUMNS or chosen[name].notna().any()]]


def counted(history: pd.DataFrame) -> pd.DataFrame:
    """Without the what-ifs."""
    return history[~history["what_if"].isin([True])] if "what_if" in history else history


def player_results(history: pd.DataFrame) -> pd.DataFrame:
    """A row for each seat of each game in `history`: `player`, `bot`, `won` and `score`."""
    check_columns(history, *_FIRST_COLUMNS)
    history = counted(history)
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
    is_number = isinstance(play, Integral) and not isinstance(play, bool)
    if is_number and (found := find_play(store, int(play))):
        check_installed(found.game)
        return found.match(store)
    message = _("The history has no game {number}. It may have been deleted.")
    raise OptionError(message.format(number=quoted(play)))
