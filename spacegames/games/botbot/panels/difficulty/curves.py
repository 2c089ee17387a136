"""The answer in full: every level in a table and as a curve, and the player's progress."""

from typing import TYPE_CHECKING

from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.i18n import _, percent
from spacegames.games.botbot.analysis.advice import progress
from spacegames.games.botbot.analysis.own_plots import (
    PROGRESS_HEIGHT,
    plot_own_results,
    plot_progress,
)
from spacegames.games.botbot.analysis.play_logs.cells import read_score
from spacegames.games.botbot.analysis.plots import plot_curves
from spacegames.games.botbot.panels.difficulty import verdict
from spacegames.games.botbot.panels.difficulty.answer import Answer
from spacegames.games.botbot.panels.difficulty.section import Section
from spacegames.games.botbot.rules.notation import MAX_SCORE
from spacegames.games.botbot.rules.scoring import difficulty_name

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage


class Curves(Section):
    is_live = True

    def content(self) -> object:
        description = _("The chance to win against your final score")
        return self.figure(plot_curves, self.page.answer.curve, description)


class OwnCurves(Curves):
    def content(self) -> object:
        answer = self.page.answer
        if answer.advice is None:
            return super().content()
        return self.figure(
            lambda plays, ax: plot_own_results(plays, answer.curve, ax),
            answer.plays,
            _("Your plays on the curves"),
            height=4.4,
        )


class ScoresNeeded(Section):
    is_live = True

    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(page)
        self.handlers["look-up"] = self._look_up
        self._score: int | None = None

    def content(self) -> object:
        answer, score = self.page.answer, self._score
        needed, advice = answer.needed, answer.advice
        columns: dict[str, list[object]] = {
            _("Difficulty"): [_level_cell(answer, level) for level in needed.index],
            _("Score for {chance}").format(chance=percent(0.5)): [
                [even, " ", html.muted(verdict.span(low, high))]
                for even, low, high in needed[["50%", "low", "high"]].to_numpy()
            ],
            _("Score for {chance}").format(chance=percent(0.9)): list(needed["90%"]),
        }
        if score is not None:
            columns[_("Chance with {score}").format(score=score)] = [
                percent(answer.chance_with(score, level)) for level in needed.index
            ]
        if advice is not None:
            columns[_("Your chance")] = [
                [percent(chance), " ", html.muted(verdict.chance_span(low, high))]
                for chance, low, high in advice[["chance", "low", "high"]].to_numpy()
            ]
        shown = "" if score is None else score
        field = html.field(_("If I score"), "score", shown, "number", min=0, max=MAX_SCORE)
        return html.card(
            None,
            html.table(list(columns), zip(*columns.values(), strict=True)),
            verdict.caveats(answer),
            html.tag(
                "div",
                html.form(field, on_submit="look-up", on_change="look-up"),
                self.csv_button("curves", answer.curve, _("Curves as CSV")),
                self.csv_button("scores-needed", needed),
                class_="sg-row sg-look-up",
            ),
        )

    def _look_up(self, event: Event) -> None:
        if (score := read_score(event.values["score"])) != self._score:
            self._score = score
            self.refresh()


def _level_cell(answer: Answer, level: str) -> list[object]:
    cell: list[object] = [
        html.tag("b" if level == answer.level else "span", difficulty_name(level))
    ]
    if answer.advice is not None and (plays := answer.advice["plays"][level]):
        cell += [" ", html.muted(f"{answer.advice['wins'][level]}/{plays} ", _("won"))]
    return cell


class Progress(Section):
    is_wide = True

    def content(self) -> object:
        answer = self.page.answer
        if answer.plays["score"].count() < 2:
            return html.card(None, html.muted(_("This needs two plays with your score.")))
        table = progress(answer.plays, answer.curve)
        early, now = table.iloc[: max(1, len(table) // 3)], table.iloc[-1]
        before = early["score"].mean()
        # The first plays are noisy too, so their mean must lie well outside today's range.
        room = early["score"].sem() if len(early) > 1 else now["high"] - now["form"]
        if now["low"] > before + room:
            sentence = _("Yes. You began with about {before} points, and now score about {now}.")
        elif now["high"] < before - room:
            sentence = _("Not lately. You began with about {before} points, and now score {now}.")
        else:
            sentence = _("No clear change so far. You score about {now} points.")
        sentence = sentence.format(before=round(before), now=round(now["form"]))
        return html.card(
            None,
            html.tag("p", sentence),
            html.tag(
                "div",
                self.figure(plot_progress, table, sentence, PROGRESS_HEIGHT),
                class_="sg-lab-tall-plot",
            ),
            html.row(self.csv_button("progress", table)),
        )
