"""Botbot's doings in words, the same in both games."""

import datetime

from spacegames.core.i18n import N_, _, current_language, join_words, ngettext
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import SOLO_CARDS
from spacegames.games.botbot.rules.levels import Level
from spacegames.games.botbot.rules.orders import (
    BARREL,
    ORDERS_PER_ERA,
    SHIP,
    Piece,
    Placement,
    era_of,
)
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, Scoring, difficulty_name

# Each is whole, because German declines them.
_ORDER_NAMES = {
    BARREL: (N_("the left public order of era {era}"), N_("the right public order of era {era}")),
    SHIP: (N_("the left ship order of era {era}"), N_("the right ship order of era {era}")),
}
_SOLO_TITLES = (
    N_("Buys your left card"),
    N_("Buys your middle card"),
    N_("Buys your right card"),
    N_("Buys in the village"),
    N_("Places a barrel"),
    N_("Places a ship"),
    N_("Buys a festival"),
)
_ITEMS = (
    N_("Base points"),
    N_("Barrels"),
    N_("Ships"),
    N_("Cards kept"),
    N_("Very-hard bonus"),
)


def roman(era: int) -> str:
    return "I" * era


def points_text(points: int) -> str:
    return ngettext("{points} point", "{points} points", points).format(points=points)


def day_text(day: datetime.date) -> str:
    return f"{day:%d.%m.%Y}" if current_language() == "de" else f"{day:%Y-%m-%d}"


def card_text(values: tuple[int, ...]) -> str:
    """An order card, by its slots."""
    return " / ".join(map(str, values))


def solo_title(card: int) -> str:
    return _(_SOLO_TITLES[card - 1])


def festival_signs() -> dict[tuple[bool, bool], str]:
    """By whether it shows a ship order, and the bonus."""
    return {
        (True, False): _("ship order"),
        (False, True): _("2 points"),
        (True, True): _("both"),
        (False, False): _("neither"),
    }


def order_name(piece: Piece, order: int) -> str:
    """As the object of "on"."""
    return _(_ORDER_NAMES[piece][order % ORDERS_PER_ERA]).format(era=roman(era_of(order)))


def botbot_places(placement: Placement | None) -> str:
    if placement is None:
        return _("Botbot finds no order for a barrel or a ship.")
    if placement.piece == BARREL:
        return _fill(_("Botbot puts a barrel on {order}, for {points}."), placement)
    return _fill(_("Botbot puts a ship on {order}, for {points}."), placement)


def you_place(placement: Placement) -> str:
    if placement.piece == BARREL:
        return _fill(_("You put a barrel on {order}, for {points}."), placement)
    return _fill(_("You put a ship on {order}, for {points}."), placement)


def _fill(sentence: str, placement: Placement) -> str:
    order = order_name(placement.piece, placement.order)
    return sentence.format(order=order, points=points_text(placement.points))


def item_names() -> list[str]:
    """The names of the fields of a `Scoring`."""
    return [_(name) for name in _ITEMS]


def scoring_items(scoring: Scoring) -> list[tuple[str, int]]:
    return list(zip(item_names(), scoring, strict=True))


def verdict(botbot: Botbot, score: int) -> str:
    botbots = botbot.score
    if score > botbots:
        return _("You win, {yours} to {botbots}!").format(yours=score, botbots=botbots)
    if score == botbots:
        return _("A tie at {points} is not enough to win.").format(points=score)
    return _("Botbot wins, {botbots} to {yours}.").format(yours=score, botbots=botbots)


def level_summary(level: Level) -> str:
    points = _("{points} points and a bonus") if level.bonus else _("{points} points")
    summary = points.format(points=level.base)
    if level.deck == SOLO_CARDS:
        return summary
    return _("{points}, cards {cards}").format(points=summary, cards=" ".join(map(str, level.deck)))


def other_levels(botbot: Botbot, score: int) -> str:
    if botbot.house_rule:
        return _("This level is a house rule, so the game ticks no challenge.")
    beaten = botbot.levels_beaten(score)
    others = join_words([difficulty_name(level) for level in beaten if level != botbot.difficulty])
    if botbot.difficulty in beaten:
        if others:
            return _("You would also have won on: {levels}.").format(levels=others)
        return _("It would not have been enough on a harder level.")
    if others:
        return _("You would have won on: {levels}.").format(levels=others)
    missing = botbot.scoring(DIFFICULTIES[0]).total + 1 - score
    return _("A win on Normal was {points} away.").format(points=points_text(missing))
