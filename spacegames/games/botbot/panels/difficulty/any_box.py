"""What follows from the booklet alone."""

from spacegames.app import html
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.deck import piece_cards, true_of_any_box
from spacegames.games.botbot.analysis.plots import plot_piece_cards
from spacegames.games.botbot.panels.difficulty.section import Section


class Facts(Section):
    follows_model = False

    def content(self) -> object:
        facts = [html.tag("li", fact) for fact in true_of_any_box()]
        why = _("This follows from the printed rules alone, whatever is on your cards.")
        return html.card(None, html.muted(why), html.tag("ul", facts, class_="sg-facts"))


class Deck(Section):
    follows_model = False

    def content(self) -> object:
        chances = piece_cards()
        description = _("The chance of each number of barrel and ship cards")
        return html.card(
            None,
            self.figure(plot_piece_cards, chances, description),
            html.row(self.csv_button("piece-cards", chances)),
        )
