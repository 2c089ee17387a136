"""The four curves, the scores that they ask for, and a score to look up."""

from typing import TYPE_CHECKING

from spacegames.analysis import style
from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.difficulty import difficulty_curve, scores_needed
from spacegames.games.botbot.analysis.plots import plot_curves
from spacegames.games.botbot.panels.difficulty.section import Section
from spacegames.games.botbot.rules.notation import MAX_SCORE
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage

#: In inches: as high as the sliders beside it.
_HEIGHT = 4.95


class Curves(Section):
    def content(self) -> object:
        curve = difficulty_curve(self.page.model)
        description = _("The chance to win against your final score")
        return self.figure(plot_curves, curve, description, None if self.page.narrow else _HEIGHT)


class ScoresNeeded(Section):
    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(page)
        self.handlers["look-up"] = self._look_up
        self._score: int | None = None

    def content(self) -> object:
        curve = difficulty_curve(self.page.model)
        needed = scores_needed(curve)
        score = int(needed["50%"]["hard"]) if self._score is None else self._score
        chances = curve.iloc[min(score, len(curve) - 1)]
        header = (
            _("Difficulty"),
            _("Score for {chance}").format(chance=style.percent(0.5)),
            _("Score for {chance}").format(chance=style.percent(0.9)),
            _("Chance with {score}").format(score=score),
        )
        rows = [
            (difficulty_name(level), *needed.loc[level], style.percent(chances[level]))
            for level in DIFFICULTIES
        ]
        caveat = _(
            "These curves rest partly or wholly on our stand-ins, since we do not have the "
            "published cards. Put in your own values to get the curves of your box."
        )
        field = html.field(_("If I score"), "score", score, "number", min=0, max=MAX_SCORE)
        return html.card(
            None,
            bool(self.page.model.stand_ins) and html.note(caveat),
            html.table(header, rows),
            html.tag(
                "div",
                html.form(field, on_submit="look-up", on_change="look-up"),
                html.row(
                    self.csv_button("curves", curve, _("Curves as CSV")),
                    self.csv_button("scores-needed", needed),
                ),
                class_="sg-row sg-look-up",
            ),
        )

    def _look_up(self, event: Event) -> None:
        text = event.values["score"].strip()
        if not (text.isdecimal() and len(text) <= 3 and int(text) <= MAX_SCORE):
            message = _("A score is a whole number from 0 to {limit}.")
            raise OptionError(message.format(limit=MAX_SCORE))
        if int(text) != self._score:
            self._score = int(text)
            self.refresh()
