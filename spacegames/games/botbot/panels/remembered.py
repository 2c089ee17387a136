"""The sheet with the order cards that the companion remembers."""

from collections.abc import Callable

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.core.i18n import _
from spacegames.games.botbot.board import words
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.rules.orders import BARREL
from spacegames.store.notes import Notes


class RememberedCards(Panel):
    def __init__(self, notes: Notes, on_change: Callable[[], object]) -> None:
        super().__init__(forget=self._forget_all, drop=self._forget_one)
        self._notes, self._on_change = notes, on_change
        self.refresh()

    def refresh(self) -> None:
        self.cards = memory.remembered_cards(self._notes)
        lists = []
        for (piece, era), cards in self.cards.items():
            kind = _("Public orders") if piece == BARREL else _("Ship orders")
            title = _("Era {era}").format(era=words.roman(era)) + f": {kind}"
            buttons = [
                html.button(
                    text, "drop", f"{piece} {era} {card}", symbol="close", data_once=True,
                    aria_label=_("Forget {card}").format(card=f"{text} ({title})"),
                )
                for card in cards
                for text in [words.card_text(card)]
            ]  # fmt: skip
            row = html.tag("div", buttons, class_="sg-lab-orders", data_ship=piece != BARREL)
            lists += [html.tag("b", title), row] if cards else []
        forget = html.button(
            _("Forget my order cards"),
            "forget",
            style="quiet",
            data_confirm=_("Forget the order values that you have typed so far?"),
        )
        lead = _("Next time, the cards that you enter wait here.")
        lead = _("Tap a card to forget it. The others stay.") if lists else lead
        self.show(html.stack(html.muted(lead), lists, memory.knows_orders(self._notes) and forget))

    def _forget_one(self, event: Event) -> None:
        for (piece, era), cards in self.cards.items():
            for card in cards:
                if event.value == f"{piece} {era} {card}":
                    memory.forget_card(self._notes, piece, era, card)
        self.refresh()
        self._on_change()

    def _forget_all(self, _event: Event) -> None:
        memory.forget_orders(self._notes)
        self.refresh()
        self._on_change()
