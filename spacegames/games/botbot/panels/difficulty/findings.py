"""What depends on the table model: each a plot, its finding in a sentence, and its table."""

from collections.abc import Callable

import pandas as pd
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.app import html
from spacegames.core.i18n import _, decimal
from spacegames.games.botbot.analysis import difficulty
from spacegames.games.botbot.analysis import plots as difficulty_plots
from spacegames.games.botbot.analysis.assumptions import assumption_name, sensitivity
from spacegames.games.botbot.panels.difficulty.section import Section


class _Finding(Section):
    def finding(
        self,
        name: str,
        table: pd.DataFrame,
        plot: Callable[[pd.DataFrame, Axes], Axes],
        sentence: str,
        height: float | None = None,
    ) -> object:
        return html.card(
            None,
            self.figure(plot, table, sentence, height),
            html.tag("p", sentence),
            html.row(self.csv_button(name, table)),
        )


class Sources(_Finding):
    def content(self) -> object:
        sources = difficulty.point_sources(self.page.answer.model)
        sentence = _(
            "On top of its base, Botbot averages {barrels} points from barrels, {ships} from "
            "ships and {cards} from cards."
        ).format(**{str(name): decimal(points) for name, points in sources.iloc[0].items()})
        if self.page.answer.correction.games:
            sentence += " " + _("This is the model alone, without the correction by your log.")
        return self.finding("point-sources", sources, difficulty_plots.plot_point_sources, sentence)


class Growth(_Finding):
    def content(self) -> object:
        growth = difficulty.score_growth(self.page.answer.model)
        ends = growth["mean"].groupby("era").last()
        first, second, third = map(decimal, ends - ends.shift(fill_value=0))
        sentence = _(
            "Botbot gains {first} points in era I, {second} in era II and {third} in era III."
        ).format(first=first, second=second, third=third)
        return self.finding("growth", growth, difficulty_plots.plot_growth, sentence)


class VeryHard(_Finding):
    def content(self) -> object:
        extra = difficulty.very_hard_extra(self.page.answer.model)
        sentence = _(
            "Very hard adds {mean} points on average. Botbot gets no bonus in {none} of games, "
            "and the bonus for barrels and ships in {both}."
        ).format(
            mean=decimal((extra.sum(axis=1) * extra.index).sum()),
            none=style.percent(extra.iloc[0].sum()),
            both=style.percent(extra["two_ships"].sum()),
        )
        return self.finding("very-hard", extra, difficulty_plots.plot_very_hard, sentence)


class Sensitivity(_Finding):
    def content(self) -> object:
        effects = sensitivity(self.page.answer.model)
        top = effects.iloc[0]
        sentence = _(
            "“{assumption}” matters most. From {low} to {high}, it moves Botbot's score "
            "on Very hard by {points} points."
        ).format(
            assumption=assumption_name(effects.index[0]),
            low=top["low"],
            high=top["high"],
            points=decimal(top["swing"]),
        )
        plot, height = difficulty_plots.plot_sensitivity, difficulty_plots.SENSITIVITY_HEIGHT
        return self.finding("sensitivity", effects, plot, sentence, height)


SECTIONS = (Sources, Growth, VeryHard, Sensitivity)
