"""What bots achieved in whole games of the practice edition, and what the model makes of them."""

from spacegames.analysis import style
from spacegames.app import html
from spacegames.core.i18n import N_, _, decimal
from spacegames.games.botbot.panels.difficulty.section import Section
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.games.suna_valo.analysis import results as practice
from spacegames.games.suna_valo.analysis.plots import plot_characters, plot_prediction, plot_skill
from spacegames.games.suna_valo.rules.words import edition_note


class Heading(Section):
    follows_model = False
    is_wide = True

    def content(self) -> object:
        note = _("Our bots played {games} whole games of it. Each is scored at all four levels.")
        games = len(practice.practice_games())
        return html.card(None, html.muted(f"{edition_note()} {note.format(games=games)}"))


class BySkill(Section):
    follows_model = False

    def content(self) -> object:
        rates = practice.practice_win_rates("skill")
        return html.card(
            None,
            self.figure(plot_skill, rates, _("Practice edition: wins by skill")),
            html.muted(_("The bands are 95% intervals.")),
            html.row(self.csv_button("wins-by-skill", rates.set_index(["skill", "difficulty"]))),
        )


class ByCharacter(Section):
    follows_model = False

    def content(self) -> object:
        rates = practice.practice_win_rates("character")
        table = rates.set_index(["character", "difficulty"])
        return html.card(
            None,
            self.figure(plot_characters, rates, _("Practice edition: wins by character")),
            html.muted(_("The strong bot, with 95% intervals. Lines show each level's mean.")),
            html.row(self.csv_button("wins-by-character", table)),
        )


class Prediction(Section):
    follows_model = False

    def content(self) -> object:
        prediction = practice.practice_prediction()
        description = _("Practice edition: the model against real play")
        return html.card(
            None,
            self.figure(plot_prediction, prediction, description),
            html.row(self.csv_button("prediction", prediction)),
        )


class PredictionErrors(Section):
    follows_model = False

    def content(self) -> object:
        prediction = practice.practice_prediction()
        header = (_("Difficulty"), _("Mean, played"), _("Mean, model"), _("Largest gap"))
        rows = [
            (
                difficulty_name(str(level)),
                decimal(row["mean_played"]),
                decimal(row["mean_model"]),
                style.percent(row["largest_gap"], 1),
            )
            for level, row in practice.prediction_errors(prediction).iterrows()
        ]
        note = _(
            "Our stand-ins are fitted to games of the strong bot. Here they predict Botbot's score "
            "in {games} other games of it. The gap is the largest error in any chance to win."
        )
        return html.card(
            _("How good is the model?"),
            html.tag("p", note.format(games=prediction.attrs["games"])),
            html.table(header, rows),
        )


DIFFICULTY_SECTIONS = {
    "practice": (
        N_("From real play of the practice edition"),
        (Heading, BySkill, ByCharacter, Prediction, PredictionErrors),
    )
}
