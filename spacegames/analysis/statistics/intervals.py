"""Estimates with error bars: Wilson's interval for shares, the bootstrap for means."""

from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.i18n import _

RESAMPLES = 2000
# Resampling works on this many numbers at a time, however long the table is.
_BATCH_CELLS = 2_000_000


class Interval(NamedTuple):
    estimate: float
    low: float
    high: float


_UNKNOWN = Interval(np.nan, np.nan, np.nan)


def share_interval(successes: int, trials: int, confidence: float = 0.95) -> Interval:
    """Wilson's interval, which stays honest near 0, near 1 and for few games."""
    from scipy import stats

    check_confidence(confidence)
    if trials == 0:
        return _UNKNOWN
    low, high = stats.binomtest(int(successes), int(trials)).proportion_ci(confidence, "wilson")
    return Interval(successes / trials, float(low), float(high))


def mean_interval(values: ArrayLike, confidence: float = 0.95, seed: int = 0) -> Interval:
    """The mean with its percentile bootstrap interval. One value gives no interval."""
    from scipy import stats

    check_confidence(confidence)
    sample = np.asarray(values, dtype=float)
    if len(sample) < 2:
        return _UNKNOWN._replace(estimate=float(sample[0])) if len(sample) else _UNKNOWN
    low, high = stats.bootstrap(
        (sample,),
        np.mean,
        n_resamples=RESAMPLES,
        batch=max(1, _BATCH_CELLS // len(sample)),
        confidence_level=confidence,
        method="percentile",
        random_state=np.random.default_rng(seed),
    ).confidence_interval
    return Interval(float(sample.mean()), float(low), float(high))


def wilson(
    table: pd.DataFrame,
    column: str,
    by: str | Sequence[str] = (),
    *,
    confidence: float = 0.95,
) -> pd.DataFrame:
    """How often a yes/no column is true: `games`, `estimate`, `low`, `high`, a row a group."""

    def estimate(values: NDArray[np.float64]) -> Interval:
        if not np.isin(values, (0, 1)).all():
            message = _("The column {column} holds more than yes and no. Use bootstrap() for it.")
            raise OptionError(message.format(column=quoted(column)))
        return share_interval(int(values.sum()), len(values), confidence)

    shares = _by_group(table, column, by, estimate)
    name = _("Games won") if column == "won" else _("Share of {column}").format(column=column)
    return described(shares, name, confidence, is_share=True)


def bootstrap(
    table: pd.DataFrame,
    column: str,
    by: str | Sequence[str] = (),
    *,
    confidence: float = 0.95,
    seed: int = 0,
) -> pd.DataFrame:
    """The mean of a column: `games`, `estimate`, `low`, `high`, a row a group."""
    means = _by_group(table, column, by, lambda values: mean_interval(values, confidence, seed))
    return described(means, _("Mean of {column}").format(column=column), confidence)


def described(
    estimates: pd.DataFrame,
    quantity: str,
    confidence: float,
    *,
    is_share: bool = False,
    reference: float | None = None,
) -> pd.DataFrame:
    """Note on a table of estimates what `plot_intervals` needs to label it."""
    estimates.attrs = {
        "quantity": quantity,
        "confidence": confidence,
        "is_share": is_share,
        "reference": reference,
    }
    return estimates


def _by_group(
    table: pd.DataFrame,
    column: str,
    by: str | Sequence[str],
    estimate: Callable[[NDArray[np.float64]], Interval],
) -> pd.DataFrame:
    keys = [by] if isinstance(by, str) else list(by)
    check_columns(table, column, *keys)
    groups: Any = (
        table.groupby(keys, sort=False, dropna=False, observed=True) if keys else [((), table)]
    )
    rows = []
    for key, group in groups:
        values = numbers_of(group, column)
        values = values[~np.isnan(values)]
        rows.append((*key, len(values), *estimate(values)))
    return pd.DataFrame(rows, columns=[*keys, "games", *Interval._fields])


def numbers_of(table: pd.DataFrame, column: str) -> NDArray[np.float64]:
    """A column as floats, with NaN where it is empty."""
    try:
        return table[column].to_numpy(dtype=float, na_value=np.nan)
    except (TypeError, ValueError):
        message = _("The column {column} does not hold numbers.")
        raise OptionError(message.format(column=quoted(column))) from None


def check_columns(table: pd.DataFrame, *columns: str) -> None:
    if not isinstance(table, pd.DataFrame):
        raise OptionError(_("Give a table of games (a DataFrame), such as simulate() returns."))
    for column in columns:
        check_choice(_("column"), column, table.columns)


def check_confidence(confidence: float) -> None:
    if not isinstance(confidence, Real) or not 0 < confidence < 1:
        message = _("A confidence lies between 0 and 1, such as 0.95, not {value}.")
        raise OptionError(message.format(value=quoted(confidence)))
