"""The working copy on which one action is carried out, before it freezes into the next state."""

from typing import Any, NamedTuple, TypeVar

from spacegames.games.suna_valo.rules.card_effects import Effect
from spacegames.games.suna_valo.rules.components import Perk, with_perk
from spacegames.games.suna_valo.rules.goods import Goods, after_storing, minus, plus, stored
from spacegames.games.suna_valo.rules.tableau import Tableau

T = TypeVar("T")


class Event(NamedTuple):
    """One thing that an action did. `kind` says what `subject` is:

    ============== ===========================================================================
    forced         the action that was your only choice
    lapsed         the task or effect word that could not be used
    paid           Goods
    gained         Goods, as they arrived after overflow
    overflow       how many resources became energy
    scarcity       how many markers you kept
    bought         the Card
    placed         (column, row)
    activated      the (column, row) of every card and head that took part
    row            the row whose bonus you earned
    delivered      the OpenOrder that you fulfilled
    perk           the character, upgrade or progress tile that you got
    botbot         its BotbotMove
    botbot-income  a Placement from its income check
    income         the era that ended
    returned       the Goods from your leftover cards
    era            the era that begins
    last-round     None
    ============== ===========================================================================
    """

    kind: str
    subject: Any


class Draft(Tableau):
    def note(self, kind: str, subject: Any = None) -> None:
        """Playing keeps no notes; a `NotingDraft` does."""

    def note_column(self, column: int) -> None:
        """That all its cards were activated."""

    def done(self, *then: str) -> None:
        """Finish the present task. The tasks in `then` come next."""
        self.pending = then + self.pending[1:]

    def pay(self, goods: Goods) -> None:
        self.goods = minus(self.goods, goods)
        self.note("paid", goods)

    def gain(self, goods: Goods) -> None:
        self.goods = after_storing(self.goods, goods, self.powers.storage)

    def resolve(self, effect: Effect) -> None:
        self.gain(effect.goods)
        self.pending = effect.choices + self.pending

    def add_perk(self, perk: Perk) -> None:
        """Add its lasting powers. What it pays `now` is for the caller to resolve."""
        self.powers = with_perk(self.powers, perk)
        self.note("perk", perk)

    def keep_scarcity(self, markers: int) -> None:
        if markers:
            self.scarcity += markers
            self.note("scarcity", markers)


class NotingDraft(Draft):
    events: tuple[Event, ...] = ()

    def note(self, kind: str, subject: Any = None) -> None:
        self.events += (Event(kind, subject),)

    def note_column(self, column: int) -> None:
        self.note("activated", [(column, row) for row in range(len(self.columns[column]))])

    def gain(self, goods: Goods) -> None:
        before = self.goods
        super().gain(goods)
        if any(goods):
            self.note("gained", minus(self.goods, before))
        if overflow := stored(plus(before, goods)) - stored(self.goods):
            self.note("overflow", overflow)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without_item(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    rest = list(items)
    rest.remove(item)
    return tuple(rest)
