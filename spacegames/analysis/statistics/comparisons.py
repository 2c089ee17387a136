"""Who is better, and by how much: win rates, paired differences and ratings, with intervals."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from spacegames.analysis.statistics.intervals import (
    Interval,
    bootstrap,
    check_columns,
    check_confidence,
    described,
    numbers_of,
    share_interval,
)
from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.i18n import _

#: A lead of this many points means odds of ten to one, as in Elo's system.
ELO_SCALE = 400
RATING_RESAMPLES = 500


def seats_of(table: pd.DataFrame) -> list[int]:
    check_columns(table, "won_0")
    return [seat for seat in range(len(table.columns)) if f"won_{seat}" in table]


def win_rates(
    table: pd.DataFrame, by: str | Sequence[str] = "bot", *, confidence: float = 0.95
) -> pd.DataFrame:
    """The share of games won, by "bot", by "seat", by columns of the table, or by several.

    A game that reached the turn limit counts as not won. A bot that holds several seats has
    won a game if one of them did, so every game counts once and the intervals hold.
    """
    keys = [by] if isinstance(by, str) else list(by)
    return as_win_rates(win_counts(table, keys), confidence)


def win_counts(table: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """`games` and `wins`, indexed by `keys`. Counts of several tables can be added up."""
    if not keys:
        raise OptionError(_("Say whose wins to count: by “bot”, “seat” or a column."))
    seats, others = seats_of(table), [key for key in keys if key not in ("bot", "seat")]
    check_columns(table, *others, *(f"seat_{seat}" for seat in seats if "bot" in keys))
    table = table.reset_index(drop=True)
    results = pd.concat(
        table[others].assign(seat=seat, bot=table.get(f"seat_{seat}"), _won=table[f"won_{seat}"])
        for seat in seats
    ).dropna(subset="_won")
    results = results.rename_axis("_row").sort_index(kind="stable").reset_index()
    won = results.groupby([*keys, "_row"], sort=False, dropna=False, observed=True)["_won"].any()
    groups = won.reset_index().groupby(keys, sort=False, dropna=False, observed=True)
    return groups.agg(games=("_won", "size"), wins=("_won", "sum"))


def as_win_rates(counts: pd.DataFrame, confidence: float = 0.95) -> pd.DataFrame:
    check_confidence(confidence)
    pairs = zip(counts["wins"], counts["games"], strict=True)
    intervals = pd.DataFrame(
        [share_interval(*pair, confidence) for pair in pairs], columns=list(Interval._fields)
    )
    rates = counts[["games"]].reset_index().join(intervals)
    return described(rates, _("Games won"), confidence, is_share=True)


def compare(
    table: pd.DataFrame, column: str, by: str, baseline: Any = None, *, confidence: float = 0.95
) -> pd.DataFrame:
    """How much `column` differs from the `baseline` (default: the first) for each value of `by`.

    Games are paired by seed, so luck that both sides share drops out of the interval.
    """
    check_columns(table, column, by, "seed")
    values = pd.Series(numbers_of(table, column), name="value")
    keys = [table[key].reset_index(drop=True) for key in ("seed", by)]
    levels = keys[1].dropna().unique().tolist()
    if len(levels) < 2:
        message = _("There is nothing to compare: the column {column} needs two different values.")
        raise OptionError(message.format(column=quoted(by)))
    baseline = levels[0] if baseline is None else baseline
    check_choice("baseline", baseline, levels)
    wide = values.groupby(keys, sort=False, observed=True).mean().unstack()
    differences = pd.concat(
        pd.DataFrame({by: level, "_difference": wide[level] - wide[baseline]})
        for level in levels
        if level != baseline
    )
    if differences["_difference"].isna().all():
        raise OptionError(_("These games share no seeds. Play them with one seed, or by sweep()."))
    result = bootstrap(differences, "_difference", by, confidence=confidence)
    name = _("Difference in {column} from {baseline}").format(column=column, baseline=baseline)
    is_share = pd.api.types.is_bool_dtype(table[column])
    return described(result, name, confidence, is_share=is_share, reference=0)


def ratings(
    table: pd.DataFrame, anchor: str | None = None, *, confidence: float = 0.95
) -> pd.DataFrame:
    """Bradley–Terry ratings on the Elo scale, best first: `anchor` is 0, or else the mean is.

    A game that nobody won is a draw. Every pairing gets one extra draw, so that a clean sweep
    gives a finite lead. The intervals resample whole seeds, since pairings share them.
    """
    check_confidence(confidence)
    duels = _duels(table)
    codes, names = pd.factorize(pd.concat([duels["one"], duels["other"]]))
    one, other = codes.reshape(2, -1)
    seeds, count = pd.factorize(duels["seed"])[0], len(names)
    points = duels["points"].to_numpy()
    if anchor is not None:
        check_choice(_("bot"), anchor, names)
    met = np.zeros((count, count))
    met[one, other] = met[other, one] = 1
    _check_connected(met)

    def fit(weights: NDArray[Any], extra: NDArray[Any]) -> NDArray[np.float64]:
        won = np.bincount(one * count + other, weights * points, count**2)
        won += np.bincount(other * count + one, weights * (1 - points), count**2)
        strength = _bradley_terry(won.reshape(count, count) + extra)
        zero = strength.mean() if anchor is None else strength[list(names).index(anchor)]
        return np.asarray((strength - zero) * ELO_SCALE / np.log(10))

    # A Bayesian bootstrap: unlike drawing with replacement it gives the extra draws a weight too,
    # so that a clean sweep does not come with an interval of no width.
    rng = np.random.default_rng(0)
    estimate, samples = fit(np.ones(len(points)), met / 2), []
    for _resample in range(RATING_RESAMPLES):
        weights = rng.exponential(size=seeds.max() + 1)[seeds]
        samples.append(fit(weights, met * rng.gamma(0.5, size=met.shape)))
    low, high = np.quantile(samples, [(1 - confidence) / 2, (1 + confidence) / 2], axis=0)
    seated = table[[f"seat_{seat}" for seat in seats_of(table)]]
    games = [int((seated == name).any(axis=1).sum()) for name in names]
    columns = dict(zip(Interval._fields, (estimate, low, high), strict=True))
    result = pd.DataFrame({"bot": names, "games": games, **columns})
    result = result.sort_values("estimate", ascending=False, ignore_index=True)
    return described(result, _("Rating in Elo points"), confidence)


def _duels(table: pd.DataFrame) -> pd.DataFrame:
    """Each game as results between two bots. Two losers of one game say nothing of each other."""
    seats = seats_of(table)
    check_columns(table, "seed", *(f"seat_{seat}" for seat in seats))
    won = np.column_stack([numbers_of(table, f"won_{seat}") for seat in seats])
    is_drawn = np.nansum(won, axis=1) == 0
    found = [
        pd.DataFrame(
            {
                "seed": table["seed"].to_numpy(),
                "one": table[f"seat_{one}"].to_numpy(),
                "other": table[f"seat_{other}"].to_numpy(),
                "points": (1 + won[:, one] - won[:, other]) / 2,
            }
        )[is_drawn | (won[:, one] + won[:, other] > 0)]
        for other in seats
        for one in range(other)
    ]
    if found:
        duels: pd.DataFrame = pd.concat(found).dropna().query("one != other")
        if (duels["points"] != 0.5).any():
            return duels
    raise OptionError(_("Ratings need games in which one bot beat another."))


def _check_connected(met: NDArray[np.float64]) -> None:
    from scipy.sparse.csgraph import connected_components

    if connected_components(met)[0] > 1:
        raise OptionError(_("These bots form groups that never met, so they share no scale."))


def _bradley_terry(wins: NDArray[np.float64]) -> NDArray[np.float64]:
    """The log-strengths that make `wins[winner, loser]` most likely, by Newton's method."""
    games, strength = wins + wins.T, np.zeros(len(wins))
    for _round in range(200):
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        slope = (wins - games * chance).sum(axis=1)
        spread = games * chance * chance.T
        step = np.linalg.lstsq(np.diag(spread.sum(axis=1)) - spread, slope, rcond=None)[0]
        largest = np.abs(step).max()
        strength += step / max(1, largest / 2)
        if largest < 1e-7:
            break
    return strength
