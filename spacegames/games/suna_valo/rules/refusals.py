"""Why an action is not on offer. `offers` alone decides that; this module only explains it."""

from collections.abc import Callable

from spacegames.core.errors import IllegalAction, quoted
from spacegames.core.i18n import _
from spacegames.core.rules import IMPOSSIBLE_OUTCOME, OUT_OF_TURN
from spacegames.core.state import CHANCE, Action, game_over, not_an_action
from spacegames.games.suna_valo.rules import card_effects, tasks, words
from spacegames.games.suna_valo.rules.card_effects import (
    BARREL,
    COLUMNS,
    CRATE,
    DELIVERIES,
    DELIVERY,
    SHIP,
)
from spacegames.games.suna_valo.rules.components import NO_RATE
from spacegames.games.suna_valo.rules.goods import GOODS, ONE, SCARCITY, Goods, lacking
from spacegames.games.suna_valo.rules.tableau import Tableau


def refusal(at: Tableau, action: Action) -> IllegalAction:
    if action not in at.game.notation.moves:
        return not_an_action(action, at.actions[0] if at.actions else None)
    if at.task is None:
        return game_over()
    verb, *details = action.split()
    if at.to_move == CHANCE and at.actions[0].startswith(verb + " "):
        return _impossible_outcome(at, action)
    fitting_tasks, explain = _VERBS.get(verb, ((), None))
    if explain and at.task in fitting_tasks:
        return explain(at, verb, *details)
    message = _("That does not fit this moment. {prompt}")
    return IllegalAction(OUT_OF_TURN, message.format(prompt=words.prompt(at.task)))


def _impossible_outcome(at: Tableau, action: Action) -> IllegalAction:
    if at.task == tasks.SOLO:
        try:
            at.botbot.draw(int(action.split()[1]))
        except IllegalAction as botbots_refusal:
            return botbots_refusal
    message = _("{action} cannot come up: that is not in the pile being drawn from.")
    return IllegalAction(IMPOSSIBLE_OUTCOME, message.format(action=quoted(action)))


def _too_dear(rule: str, at: Tableau, cost: Goods) -> IllegalAction:
    missing = words.goods_words(lacking(at.goods, cost))
    message = _("That takes {cost}. You lack {missing}.")
    return IllegalAction(rule, message.format(cost=words.goods_words(cost), missing=missing))


def _buy(at: Tableau, _verb: str, place: str, number: str) -> IllegalAction:
    slot = int(number) - 1
    if place == "display" or at.village[slot] is None:
        return IllegalAction("BOT-26", _("That slot is empty, and stays so for this era."))
    return _too_dear("SUN-12", at, at.village_price(slot))


def _place(at: Tableau, _verb: str, _side: str, name: str = "") -> IllegalAction:
    assert at.in_hand is not None
    column = COLUMNS.index(name) if name else at.in_hand.column
    assert column is not None
    message = _("The column “{column}” is full. Place the card face down in another.")
    return IllegalAction("SUN-13", message.format(column=words.column_name(column)))


def _price(at: Tableau, _verb: str, token: str) -> IllegalAction:
    if token == SCARCITY:
        return IllegalAction("SUN-02", _("At set-up each of your cards must get a real good."))
    return _too_dear("SUN-16", at, ONE[token])


def _gain(_at: Tableau, _verb: str, _good: str) -> IllegalAction:
    return IllegalAction("SUN-07", _("Energy is no resource. Choose one of the other five goods."))


def _tile(_at: Tableau, _verb: str, _tile: str) -> IllegalAction:
    return IllegalAction("SUN-23", _("That tile does not lie beside this track."))


def _activate(at: Tableau, _verb: str, *_spot: str) -> IllegalAction:
    if at.task == card_effects.COLUMN:
        return IllegalAction("SUN-26", _("This effect activates a whole column, not one card."))
    return IllegalAction("SUN-26", _("This effect activates one face-up card on your farm."))


def _salvage(_at: Tableau, _verb: str, _card: str) -> IllegalAction:
    return IllegalAction("SUN-26", _("That card is not on the discard pile."))


def _deliver(at: Tableau, piece: str, number: str) -> IllegalAction:
    rule = "SUN-20" if piece == CRATE else "SUN-19"
    allowed = at.deliveries()
    if piece not in allowed and (piece == CRATE or DELIVERY not in allowed):
        message = _("At the moment you have only this to use: {deliveries}.")
        left = words.effect_words(card_effects.Effect(choices=allowed))
        return IllegalAction(rule, message.format(deliveries=left))
    for order in at.open_orders(piece):
        if order.number == int(number):
            return _too_dear(rule, at, order.card.needs)
    if piece != CRATE:
        try:
            at.botbot.player_places(BARREL if piece == BARREL else SHIP, int(number) - 1)
        except IllegalAction as botbots_refusal:
            return botbots_refusal
    return IllegalAction(rule, _("No personal order in that row can take a crate."))


def _convert(at: Tableau, _verb: str, good: str, _resource: str) -> IllegalAction:
    rate, held = at.powers.rates[GOODS.index(good)], at.goods[GOODS.index(good)]
    if rate == NO_RATE:
        return IllegalAction("SUN-17", _("Your farm has no conversion for that good."))
    if held < rate:
        return _too_dear("SUN-17", at, tuple(rate * count for count in ONE[good]))
    return IllegalAction("SUN-14", _("Your storage is full, so the resource would find no room."))


def _barter(at: Tableau, _verb: str, number: str) -> IllegalAction:
    stall = int(number) - 1
    if stall in at.figures:
        return IllegalAction("SUN-18", _("One of your figures already stands at that stall."))
    if not at.figures_left:
        return IllegalAction("SUN-18", _("You have no barter figure left."))
    return _too_dear("SUN-18", at, at.game.kit.stalls[stall].pay)


_FREE_MOMENTS = (tasks.BUY, *DELIVERIES)
#: The tasks that each verb answers, and what explains a wrong answer.
_VERBS: dict[str, tuple[tuple[str, ...], Callable[..., IllegalAction] | None]] = {
    "buy": ((tasks.BUY,), _buy),
    "place": ((tasks.PLACE,), _place),
    "price": ((tasks.PRICE,), _price),
    "gain": ((card_effects.ANY,), _gain),
    "tile": (tasks.TAKE_TILE, _tile),
    "activate": ((card_effects.CARD, card_effects.COLUMN), _activate),
    "salvage": ((card_effects.SALVAGE,), _salvage),
    **dict.fromkeys((BARREL, SHIP, CRATE), (DELIVERIES, _deliver)),
    "convert": (_FREE_MOMENTS, _convert),
    "barter": (_FREE_MOMENTS, _barter),
}
