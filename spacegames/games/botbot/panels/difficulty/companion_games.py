"""The games finished with the companion, each beside the chance that the model gave its score."""

from typing import TYPE_CHECKING

import pandas as pd

from spacegames.analysis import style
from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.i18n import _, decimal
from spacegames.games.botbot.analysis.difficulty import fit_table_model
from spacegames.games.botbot.panels.difficulty.section import Section
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.store.plays import Play, counted_plays

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage

GAMES_SHOWN = 12
GAMES_FITTED = 200


class CompanionGames(Section):
    """Everyone's games at first, since one person's phone and laptop are two visitors."""

    is_wide = True

    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(page)
        self.handlers.update(fit=self._fit, filter=self._filter)

    def prepare(self) -> None:
        self._plays = counted_plays(
            self.page.store, "botbot", self.page.visitor.id if "mine" in self.page.query else None
        )

    def content(self) -> object:
        plays, title = self._plays, _("Companion games")
        only_mine = html.switch(_("Only games from this device"), "mine", "mine" in self.page.query)
        has_choice = "mine" in self.page.query or {p.owner for p in plays} - {self.page.visitor.id}
        choice = bool(has_choice) and html.form(only_mine, on_change="filter")
        if not plays:
            advice = _("Games finished with the companion appear here, and can supply the values.")
            return html.card(title, choice, html.muted(advice))
        games = self._table(plays)
        header = (_("Date"), _("Difficulty"), _("You : Botbot"), _("Chance to win with that score"))
        rows = [
            _row(play, chance) for play, chance in zip(plays, games["chance_to_win"], strict=True)
        ][::-1][:GAMES_SHOWN]
        summary = _("Won: {won} of {games}. With these scores the model expects {expected}.")
        return html.card(
            title,
            choice,
            html.table(header, rows),
            html.muted(
                summary.format(
                    won=games["won"][games["chance_to_win"].notna()].sum(),
                    games=games["chance_to_win"].count(),
                    expected=decimal(games["chance_to_win"].sum()),
                )
            ),
            html.row(
                html.button(_("Take the values from these games"), "fit", style="primary"),
                self.csv_button("companion-games", games),
            ),
        )

    def _table(self, plays: list[Play]) -> pd.DataFrame:
        answer = self.page.answer
        dates = pd.Index([play.finished_at.date() for play in plays], name="date")
        games = pd.DataFrame([play.result for play in plays], dates)
        games = games.loc[:, "difficulty":"challenges"]
        games["chance_to_win"] = [
            answer.chance_with(score, level) if level in answer.curve else None
            for level, score in zip(games["difficulty"], games["score"], strict=True)
        ]
        return games

    def _filter(self, event: Event) -> None:
        self.page.set_query(mine=event.values["mine"] and "1")
        self.refresh()

    def _fit(self, _event: Event) -> None:
        matches = (play.match(self.page.store) for play in self._plays[-GAMES_FITTED:])
        self.page.use(fit_table_model(matches, self.page.own))


def _row(play: Play, chance: float) -> tuple[object, ...]:
    result, moment = play.result, play.finished_at
    when = html.tag("time", moment.date(), datetime=moment.isoformat())
    verdict = _("won") if result["won"] else _("lost")
    return (
        [when, play.names[0] and html.muted(play.names[0])],
        difficulty_name(result["difficulty"]),
        [html.tag("b", f"{result['score']} : {result['botbot_score']}"), " ", verdict],
        "–" if pd.isna(chance) else style.percent(chance),
    )
