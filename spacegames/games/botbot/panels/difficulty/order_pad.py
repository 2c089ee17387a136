"""The order cards of a box, entered as in the companion: a tap for each slot."""

from typing import TYPE_CHECKING

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.errors import check_choice
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.assumptions import assumption_name
from spacegames.games.botbot.board.words import card_text
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.difficulty.section import Follower
from spacegames.games.botbot.panels.memory import Card
from spacegames.games.botbot.rules.content import MAX_POINTS, POOL_FIELDS
from spacegames.games.botbot.rules.orders import ORDERS_PER_ERA

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage


class OrderPad(Follower):
    """Hidden until `open` names a list of cards. Each card is kept as soon as it is typed."""

    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(
            page,
            value=self._value,
            single=self._single,
            back=self._back,
            drop=self._drop,
            done=lambda _event: self.open(""),
        )
        self.field = ""
        self._first: int | None = None
        #: Cards that are still too few for the model.
        self._draft: list[Card] = []

    def open(self, field: str) -> None:
        check_choice("field", field, ("", *POOL_FIELDS))
        self.field, self._first, self._draft = field, None, []
        self.page.follow()

    @property
    def cards(self) -> list[Card]:
        model = self.page.model
        return self._draft if self.field in model.stand_ins else list(getattr(model, self.field))

    def follow(self) -> None:
        self.show(bool(self.field) and self._content())

    def _content(self) -> Markup:
        cards, first = self.cards, self._first
        shown = [
            html.button(
                card_text(card),
                "drop",
                f"{index}:{card_text(card)}",
                symbol="delete",
                aria_label=_("Remove the card {card}").format(card=card_text(card)),
            )
            for index, card in enumerate(cards)
        ]
        shown.append(html.tag("span", "?" if first is None else f"{first} / ?", data_next=True))
        keys = [html.button(str(n), "value", n, data_once=True) for n in range(MAX_POINTS + 1)]
        asked = _("Points on the first slot") if first is None else _("Points on the second slot")
        is_short = 0 < len(cards) < ORDERS_PER_ERA
        done = html.button(_("Done") if cards else _("Cancel"), "done", disabled=is_short)
        bar = [html.button(_("Correct that"), "back"), html.button(_("No second slot"), "single")]
        return html.card(
            None,
            html.tag("h3", assumption_name(self.field)),
            html.tag("div", shown, class_="sg-lab-orders", data_ship="ship" in self.field),
            html.muted(asked),
            html.tag("div", keys, class_="sg-lab-keys"),
            html.row(
                [done, is_short and html.muted(_("At least two cards."))] if first is None else bar
            ),
        )

    def _value(self, event: Event) -> None:
        if self._first is None:
            self._first = int(event.value)
            self.follow()
        else:
            self._keep([*self.cards, (self._first, int(event.value))])

    def _single(self, _event: Event) -> None:
        if self._first is not None:
            self._keep([*self.cards, (self._first,)])

    def _back(self, _event: Event) -> None:
        self._first = None
        self.follow()

    def _drop(self, event: Event) -> None:
        cards = enumerate(self.cards)
        self._keep([card for index, card in cards if f"{index}:{card_text(card)}" != event.value])

    def _keep(self, cards: list[Card]) -> None:
        self._first, self._draft = None, cards
        if self.field:
            memory.set_cards(self.page.notes, self.field, cards)
            self.page.reload()
