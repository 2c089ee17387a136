"""The plots of a run of the simulator."""

import pandas as pd
from markupsafe import Markup

from spacegames.analysis import style
from spacegames.analysis.history.rows import history_of
from spacegames.analysis.simulation import plots as simulation_plots
from spacegames.analysis.simulation.summary import Summary, rate_lines
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.drawing.presenter import presenter_of


def charts(game: Game, table: pd.DataFrame, summary: Summary) -> list[Markup]:
    plots = [_rates_plot(game, rates) for rates in summary.win_rates()]
    rival = history_of(game.name).rival
    if rival or not summary.is_team:
        plots.append(_spread_plot(table, rival))
    return plots


def _rates_plot(game: Game, rates: pd.DataFrame) -> Markup:
    if "bot" in rates:
        labels = {name: label for label, name in presenter_of(game).bot_choices(game, 0)}
        rates = rates.assign(bot=[labels.get(name, name) for name in rates["bot"]])
    ax = style.card_axes(narrow=True, height=2.2 if len(rates) == 1 else None)
    if "seat" not in rates:
        ax.set_xlim(-0.08, 1.08)
    title = _("Wins by seat") if "seat" in rates else _("Wins")
    even = 1 / game.seats if "seat" in rates else None
    simulation_plots.plot_intervals(rates, ax, reference=even, title=title)
    return Markup(style.to_html(ax, "; ".join(map(" ".join, rate_lines(rates)))))


def _spread_plot(table: pd.DataFrame, rival: tuple[str, str] | None) -> Markup:
    ax, column, title = style.card_axes(narrow=True), "turns", _("Length of games")
    if rival:
        column, title, side = "score", _("Scores"), _("Player")
        sides = {_("Robot"): table["score"], rival[0]: table[rival[1]]}
        both = pd.concat(sides, names=[side]).rename(column).reset_index(side)
        simulation_plots.plot_distribution(both, column, ax, by=side, title=title)
    else:
        simulation_plots.plot_distribution(table, column, ax, title=title)
    words = _("{title}: from {least} to {most}")
    least, most = table[column].agg(["min", "max"])
    return Markup(style.to_html(ax, words.format(title=title, least=least, most=most)))
