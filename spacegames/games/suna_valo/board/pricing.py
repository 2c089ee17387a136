"""A sensible price for the cards that wait for one, so that one tap can pay all of it."""

from typing import NamedTuple

from spacegames.core.state import Action
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.goods import GOODS, SCARCITY
from spacegames.games.suna_valo.rules.state import SunaValoState
from spacegames.games.suna_valo.rules.tableau import Price


class Proposal(NamedTuple):
    actions: tuple[Action, ...]
    #: By display slot, what it adds: also the tokens that the rules leave no choice about.
    added: tuple[Price, ...]

    @property
    def tokens(self) -> Price:
        return tuple(token for price in self.added for token in price)


def proposal(state: SunaValoState, refill: Action | None = None, rather: str = "") -> Proposal:
    """For all that is unpriced now, or after `refill`. With the good `rather` while it lasts."""
    actions, after = ([refill], state.apply(refill)) if refill else ([], state)
    while after.task == tasks.PRICE:
        actions.append(f"price {_easiest_to_spare(after, rather)}")
        after = after.apply(actions[-1])
    pairs = zip(state.prices, after.prices, strict=True)
    return Proposal(tuple(actions), tuple(now[len(was) :] for was, now in pairs))


def _easiest_to_spare(state: SunaValoState, rather: str) -> str:
    """What you hold most of. A scarcity marker may cost a point, so it comes last."""
    if rather in GOODS and state.goods[GOODS.index(rather)]:
        return rather
    most = max(state.goods)
    return GOODS[state.goods.index(most)] if most else SCARCITY
