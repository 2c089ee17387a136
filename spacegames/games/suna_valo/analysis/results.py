"""Curves from real play of Suna Valo's practice edition, whose farm and cards are ours.

Botbot plays alike at every difficulty, and so do our bots, so each game is scored at all four.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
import numpy as np
import pandas as pd

from spacegames.analysis.statistics.intervals import check_columns, wilson
from spacegames.core.bots import SKILL_PREFIX, skill_of
from spacegames.core.content import ContentSource
from spacegames.core.errors import OptionError, check_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.difficulty import GAMES, marked, play_model, table_model
from spacegames.games.botbot.rules.scoring import BASE_POINTS, DIFFICULTIES, VERY_HARD
from spacegames.games.suna_valo.rules.game import SKILLS

#: `benchmarks/suna_valo_balance.py` writes it.
RESULTS = Path(__file__).with_name("practice_games.csv")
COLUMNS = ("skill", "character", "score", "botbot_points", "botbot_very_hard_bonus")


def practice_games(simulation: pd.DataFrame | None = None) -> pd.DataFrame:
    """A row a game: those that we played and ship, or those of your own `simulate` table.

    `botbot_points` is Botbot's score without its base and without the bonus of very hard.
    `skill` is empty for a bot of your own.
    """
    if simulation is None:
        return _shipped().copy()
    botbots = ("botbot_score", "botbot_base", "botbot_bonus", "botbot_very_hard_bonus")
    check_columns(simulation, "seat_0", "character", "score", *botbots)
    return simulation.assign(
        skill=[_skill(str(name)) for name in simulation["seat_0"]],
        botbot_points=simulation.botbot_score - simulation.botbot_base - simulation.botbot_bonus,
    )[list(COLUMNS)]


def practice_win_rates(by: str = "skill", games: pd.DataFrame | None = None) -> pd.DataFrame:
    """Wins at each difficulty with 95% intervals, by "skill" or by "character".

    Characters are compared at the highest skill in `games`, a table from `practice_games`.
    """
    check_choice("by", by, ("skill", "character"))
    played = _checked(games) if by == "skill" else _most_skilled(games)
    levels = pd.concat(
        played.assign(difficulty=level, won=played.score > botbot_scores(played, level))
        for level in DIFFICULTIES
    )
    return wilson(levels.sort_values(by, kind="stable"), "won", [by, "difficulty"])


def practice_prediction(
    model: ContentSource | None = None, games: pd.DataFrame | None = None
) -> pd.DataFrame:
    """The share of games that Botbot ends on each score, as `played` and as the `model` predicts.

    The index is (difficulty, botbot_score). It takes the highest skill in `games`.
    """
    table, played = table_model(model), _most_skilled(games)
    batch = play_model(table, GAMES, seed=0)
    shares = {
        level: pd.DataFrame(
            {
                "played": botbot_scores(played, level).value_counts(normalize=True),
                "model": pd.Series(batch.scores(level)).value_counts(normalize=True),
            }
        ).sort_index()
        for level in DIFFICULTIES
    }
    prediction = marked(pd.concat(shares, names=["difficulty", "botbot_score"]).fillna(0), table)
    prediction.attrs["games"] = len(played)
    return prediction


def prediction_errors(prediction: pd.DataFrame) -> pd.DataFrame:
    """By difficulty: both means, both spreads, and the largest error in any chance to win."""
    check_columns(prediction, "played", "model")
    rows = {}
    for level, shares in prediction.groupby(level="difficulty", sort=False):
        scores = shares.index.get_level_values("botbot_score").to_numpy()
        row = {}
        for source in ("played", "model"):
            row[f"mean_{source}"] = mean = np.average(scores, weights=shares[source])
            row[f"sd_{source}"] = np.average((scores - mean) ** 2, weights=shares[source]) ** 0.5
        rows[level] = {**row, "largest_gap": (shares.played - shares.model).cumsum().abs().max()}
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("difficulty")


def botbot_scores(games: pd.DataFrame, difficulty: str) -> "pd.Series[int]":
    bonus = games.botbot_very_hard_bonus * (difficulty == VERY_HARD)
    return games.botbot_points + bonus + BASE_POINTS[difficulty]


def results_heading(game: Game) -> str:
    """The first line of `RESULTS`, which ties it to the content that it was played with."""
    digest = sha256(msgspec.json.encode(game.content, order="sorted")).hexdigest()[:16]
    return f"# Version 1. Bots playing the practice edition, content {digest}.\n"


@cache
def _shipped() -> pd.DataFrame:
    return pd.read_csv(RESULTS, comment="#")


def _skill(bot: str) -> float:
    return skill_of(bot) if bot.startswith(SKILL_PREFIX) else SKILLS.get(bot, np.nan)


def _checked(games: pd.DataFrame | None) -> pd.DataFrame:
    if games is None:
        return _shipped()
    check_columns(games, *COLUMNS)
    if games.empty:
        raise OptionError(_("This table holds no games."))
    return games


def _most_skilled(games: pd.DataFrame | None) -> pd.DataFrame:
    played = _checked(games)
    return played if played.skill.isna().all() else played[played.skill == played.skill.max()]
