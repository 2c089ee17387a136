"""Many games between bots, as a table."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
from tqdm.auto import trange

from spacegames.core.bots import Bot
from spacegames.core.match import Match
from spacegames.core.registry import load
from spacegames.core.results import result_row
from spacegames.core.seeds import derive_seed


def simulate(
    game: str,
    seats: Sequence[str | Bot] | None = None,
    games: int = 1000,
    seed: int = 0,
    workers: int | None = None,
    *,
    progress: bool = True,
    **options: Any,
) -> pd.DataFrame:
    """Play `games` games between bots, and return a row for each."""
    loaded = load(game, **options)
    players = list(seats or ["greedy" if "greedy" in loaded.bot_names else "random"] * loaded.seats)
    names = {
        f"seat_{n}": p if isinstance(p, str) else type(p).__name__ for n, p in enumerate(players)
    }
    rows = []
    for index in trange(games, disable=not progress, delay=2):
        match = Match(loaded, players, derive_seed(seed, "game", index))
        match.run()
        rows.append({"game": index, "seed": match.seed, **names, **result_row(match.state)})
    return pd.DataFrame(rows).astype({"winner": "Int64"})
