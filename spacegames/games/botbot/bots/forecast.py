"""Botbot's final score as seen from the middle of a game."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.content import TableModel, stand_in_model
from spacegames.games.botbot.rules.scoring import Forecast

#: Enough for a range in whole points, and few enough not to delay a tap.
FORECAST_GAMES = 4000


@lru_cache(maxsize=256)
def forecast(
    botbot: Botbot,
    turns_left: int | None = None,
    model: TableModel | None = None,
    *,
    turns_taken: int = 0,
) -> Forecast:
    """Play on from `botbot` many times, at its own difficulty and under its own options.

    `turns_taken` and `turns_left` count Botbot's turns in the present era. Leave `turns_left`
    out if the table does not show it; give 0 between eras and after the last turn.
    """
    # Imported here, so that rules and simulations start without NumPy.
    import numpy as np

    from spacegames.games.botbot.bots.batch import play_batch
    from spacegames.games.botbot.bots.correction import corrected_scores
    from spacegames.games.botbot.bots.luck import Progress, draw_luck

    progress = Progress(turns_taken, turns_left)
    luck = draw_luck(model or stand_in_model(), botbot, progress, FORECAST_GAMES, seed=0)
    finals = play_batch(botbot, luck, FORECAST_GAMES).scores(botbot.level)
    if model and model.correction:
        start = Botbot.new(botbot.level, botbot.open_orders, botbot.final_income)
        whole = forecast(start, None, model.changed()).mean - start.score
        to_come = min(1, (finals.mean() - botbot.score) / max(1, whole))
        finals = corrected_scores(finals, model.correction, botbot.score, to_come)
    low, median, high = np.quantile(finals, (0.1, 0.5, 0.9), method="inverted_cdf").tolist()
    scores, counts = np.unique(finals, return_counts=True)
    shares = zip(scores.tolist(), (counts / FORECAST_GAMES).tolist(), strict=True)
    return Forecast(float(finals.mean()), low, median, high, tuple(shares))


def corrected_model(model: TableModel, scores: Iterable[tuple[Any, int]]) -> TableModel:
    """`model` with the correction that Botbot's `scores` call for: (level, score), oldest first."""
    import numpy as np

    from spacegames.games.botbot.bots.correction import LATEST_SCORES, fit_correction, moments

    plain, games = model.changed(), []
    for level, score in list(scores)[-LATEST_SCORES:]:
        start = Botbot.new(level, model.open_orders, model.final_income)
        games.append((score, *moments(*np.array(forecast(start, None, plain).shares).T)))
    return plain.changed(correction=fit_correction(games).to_data()) if games else plain
