"""Ready plots for simulations and their estimates. Each takes and returns axes."""

import textwrap
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis

from spacegames.analysis import style
from spacegames.analysis.simulation.summary import row_name
from spacegames.analysis.statistics.intervals import Interval, check_columns, numbers_of
from spacegames.core.errors import OptionError, quoted
from spacegames.core.i18n import N_, _, decimal, ngettext

MAX_PLOTTED_ROWS = 60
_KEY_NAMES = {"bot": N_("Bot"), "seat": N_("Seat"), "seats": N_("Bots")}


def plot_intervals(
    estimates: pd.DataFrame,
    ax: Axes | None = None,
    *,
    reference: float | None = None,
    title: str = "",
) -> Axes:
    """A dot with its interval for each row of `win_rates`, `ratings`, `compare` and the like.

    `reference` draws a line to compare with, such as 0.5 for an even game.
    """
    keys = _keys(estimates)
    if len(estimates) > MAX_PLOTTED_ROWS:
        message = _("A plot holds {limit} rows at most; this table has {count}.")
        raise OptionError(message.format(limit=MAX_PLOTTED_ROWS, count=len(estimates)))
    ax = style.styled(ax, height=height_for(len(estimates)))
    values, low, high = (numbers_of(estimates, column) for column in Interval._fields)
    rows = np.arange(len(estimates))
    ax.hlines(rows, low, high, color=style.SKY, linewidth=5, capstyle="round")
    ax.plot(values, rows, "o", color=style.BLUE, markersize=8, markeredgecolor=style.CARD)
    reference = estimates.attrs.get("reference") if reference is None else reference
    if reference is not None:
        ax.axvline(reference, color=style.FAINT, linewidth=1.2, linestyle=(0, (4, 3)), zorder=1)
    for row, value in zip(rows, values, strict=True):
        if np.isfinite(value):
            ax.annotate(
                _number(value, estimates),
                (value, row),
                xytext=(0, 7),
                textcoords="offset points",
                ha="center",
                fontsize=9,
                color=style.TEXT,
                bbox={"facecolor": style.CARD, "edgecolor": "none", "pad": 0.5, "alpha": 0.8},
            )
    width = 13 if style.is_narrow(ax) else 28
    names = [textwrap.fill(row_name(row, keys), width) for row in estimates.to_dict("records")]
    ax.set_yticks(rows, [style.plain(name) for name in names])
    ax.set_ylim(max(len(rows), 1) - 0.55, -0.7)
    ax.grid(axis="y", visible=False)
    ax.margins(x=0.1)
    ax.locator_params(axis="x", nbins=4 if style.is_narrow(ax) else 8)
    _value_ticks(ax.xaxis, estimates)
    return style.label(ax, x=_quantity(estimates), y=_key_names(keys), title=title)


def height_for(rows: int) -> float:
    """The height in inches that `plot_intervals` needs."""
    return 1.3 + 0.45 * max(rows, 1)


def plot_sweep(estimates: pd.DataFrame, ax: Axes | None = None, *, title: str = "") -> Axes:
    """Estimates along their first column, with a line and a band for each value of the others."""
    keys = _keys(estimates)
    if not keys:
        raise OptionError(_("These estimates have no column to plot along. Group them with “by”."))
    along, *series = keys
    ax = style.styled(ax)
    kind = estimates[along].dtype
    is_number = pd.api.types.is_numeric_dtype(kind) and not pd.api.types.is_bool_dtype(kind)
    if is_number:
        places = numbers_of(estimates, along)
        (style.whole_ticks if pd.api.types.is_integer_dtype(kind) else style.decimal_ticks)(
            ax.xaxis
        )
    else:
        codes, names = pd.factorize(estimates[along])
        places = codes.astype(float)
        ax.set_xticks(range(len(names)), [style.plain(name) for name in names])
    placed = estimates.assign(_place=places).sort_values("_place", kind="stable")
    groups: Any = placed.groupby(series, sort=False) if series else [((), placed)]
    for index, (_key, group) in enumerate(groups):
        pen, name = style.pen(index), style.plain(row_name(group.iloc[0].to_dict(), series))
        ax.fill_between(
            group["_place"], group["low"], group["high"], color=pen.color, alpha=0.12, linewidth=0
        )
        ax.vlines(group["_place"], group["low"], group["high"], color=pen.color, alpha=0.5)
        ax.plot(group["_place"], group["estimate"], marker="o", label=name, **pen.line)
    if series:
        style.legend(ax)
    _value_ticks(ax.yaxis, estimates)
    return style.label(ax, x=_key_names([along]), y=_quantity(estimates), title=title)


def plot_distribution(
    table: pd.DataFrame,
    column: str = "turns",
    ax: Axes | None = None,
    *,
    by: str | None = None,
    title: str = "",
) -> Axes:
    """A histogram of a simulation's column, with an outline for each value of `by`."""
    check_columns(table, column, *([by] if by else []))
    values = numbers_of(table, column)
    if not np.isfinite(values).any():
        raise OptionError(
            _("The column {column} does not hold numbers.").format(column=quoted(column))
        )
    ax = style.styled(ax)
    edges = _bin_edges(values[np.isfinite(values)])
    groups: Any = table.groupby(by, sort=False, observed=True) if by else [(None, table)]
    for index, (name, group) in enumerate(groups):
        shares = np.histogram(numbers_of(group, column), edges)[0] / len(group)
        pen = style.pen(index)
        ax.stairs(shares, edges, fill=True, color=pen.color, alpha=0.15 if by else 0.85)
        if by:
            ax.stairs(shares, edges, label=style.plain(name), **{**pen.line, "linewidth": 1.6})
    if by:
        style.legend(ax, title=style.plain(_key_names([by])))
    style.whole_ticks(ax.xaxis)
    style.percent_ticks(ax.yaxis)
    name = {"turns": _("Turns in a game"), "score": _("Final score")}.get(column, column)
    if column == "turns" and (stopped := int((~table.get("finished", pd.Series(True))).sum())):
        note = ngettext(
            "Turns in a game ({count} game stopped at the limit)",
            "Turns in a game ({count} games stopped at the limit)",
            stopped,
        )
        name = note.format(count=stopped)
    return style.label(ax, x=name, y=_("Share of games"), title=title)


def _bin_edges(values: Any) -> Any:
    """Whole numbers get bins of a whole width, or some bins would hold more of them."""
    if (values % 1).any():
        return np.histogram_bin_edges(values, 30)
    most = np.clip(2 * np.sqrt(len(values)), 8, 40)
    width = np.ceil((np.ptp(values) + 1) / most)
    return np.arange(values.min(), values.max() + width + 1, width) - 0.5


def _keys(estimates: pd.DataFrame) -> list[str]:
    check_columns(estimates, *Interval._fields)
    return [column for column in estimates.columns if column not in ("games", *Interval._fields)]


def _key_names(keys: list[str]) -> str:
    return ", ".join(_(_KEY_NAMES[key]) if key in _KEY_NAMES else str(key) for key in keys)


def _quantity(estimates: pd.DataFrame) -> str:
    notes = estimates.attrs
    if "quantity" not in notes:
        return _("Estimate, with its interval")
    digits = 0 if round(notes["confidence"] * 100, 6).is_integer() else 1
    level = style.percent(notes["confidence"], digits)
    return _("{quantity}, with {level} interval").format(quantity=notes["quantity"], level=level)


def _number(value: float, estimates: pd.DataFrame) -> str:
    if estimates.attrs.get("is_share"):
        return style.percent(value, 1).replace("-", "−")
    largest = estimates["estimate"].abs().max()
    return decimal(value, 0 if largest >= 100 else 1 if largest >= 3 else 2).replace("-", "−")


def _value_ticks(axis: Axis, estimates: pd.DataFrame) -> None:
    if not estimates.attrs.get("is_share"):
        style.decimal_ticks(axis)
        return
    style.percent_ticks(axis)
    if estimates.attrs.get("reference") is None:
        # Margins reach past 0% and 100%, but no tick should.
        least, most = axis.get_view_interval()
        axis.set_ticks([t for t in axis.get_ticklocs() if max(0, least) <= t <= min(1.0001, most)])
