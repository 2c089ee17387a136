"""Your own turn in the practice edition. Cards are picked from the kit by what they do."""

from collections.abc import Callable
from functools import cache

from spacegames.core.i18n import _
from spacegames.games.botbot.rules.orders import BARREL
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import COLUMNS, GEAR
from spacegames.games.suna_valo.rules.components import Card
from spacegames.games.suna_valo.rules.game import SunaValo
from spacegames.games.suna_valo.rules.goods import GOODS, Goods
from spacegames.games.suna_valo.rules.state import SunaValoState
from spacegames.games.suna_valo.rules.words import title_of
from spacegames.teaching.exercise import Exercise, Forbidden
from spacegames.teaching.question import Question
from spacegames.teaching.task import Verdict, wrong

FIELDS, BEDS, PASTURES = range(3)


@cache
def edition() -> SunaValo:
    return SunaValo()


def cards(fits: Callable[[Card], object]) -> list[Card]:
    return [card for card in edition().kit.cards.values() if fits(card)]


def _first_cards(*columns: int) -> list[Card]:
    of_era_one = cards(lambda card: card.era == 1)
    return [next(card for card in of_era_one if card.column == column) for column in columns]


def ids(*listed: Card) -> str:
    return " ".join(card.id for card in listed)


def _written(goods: Goods) -> str:
    return ", ".join(f"{count} {good}" for count, good in zip(goods, GOODS, strict=True) if count)


def _has_placed(state: SunaValoState) -> bool:
    return tasks.BUY not in state.pending and state.task != tasks.PLACE


def buy() -> Exercise:
    display = _first_cards(FIELDS, BEDS, PASTURES)

    def mistake(state: SunaValoState) -> Verdict | None:
        text = _("That was a legal turn, but {card} does not lie face up in your fields.")
        return (
            wrong(text.format(card=title_of(display[0])), "SUN-13") if _has_placed(state) else None
        )

    return Exercise(
        edition().position(display=ids(*display), prices=("egg", "wool", "energy"), goods="flower"),
        lambda state: display[0] in state.columns[FIELDS],
        _("Buy “{card}”, the left card of your display: tap it, then confirm.").format(
            card=title_of(display[0])
        ),
        title=_("Buy a card"),
        intro=_(
            "Each turn you buy one of six cards: three in the village, three in your display. "
            "Yours are already paid for, since at set-up you put one good on each. The card goes "
            "to one of your farm's six columns, and that whole column produces, from its head "
            "down."
        ),
        hint=_("Your display is the three cards on the right. A second tap on a card buys it."),
        success=_(
            "Both the card and the column's head paid out. Next you would fill the gap from the "
            "village, and put a price on that card."
        ),
        rules=("SUN-01", "SUN-02", "SUN-03", "SUN-08", "SUN-11", "SUN-15"),
        mistake=mistake,
        solution=("buy display 1", "place up"),
    )


def village() -> Forbidden:
    return Forbidden(
        edition().position(round=2),
        "SUN-12",
        _("You have no goods at all. Try to buy a card in the village anyway."),
        title=_("The village wants paying"),
        intro=_(
            "There are six goods. Grain, flowers, water lilies, wool and eggs are resources, and "
            "share your storage. Energy needs no room. A village card costs resources and energy, "
            "as shown beneath it."
        ),
        hint=_("Tap a village card twice."),
        success=_("You are never stuck, though: you can always take a card from your own display."),
        rules=("SUN-07", "SUN-09", "SUN-12", "SUN-14"),
        mistake=lambda state: (
            None
            if state.task == tasks.BUY
            else _("That card was from your own display. The village is on the left.")
        ),
        solution="buy village 1",
    )


def gears() -> Question:
    in_fields = cards(lambda card: card.column == FIELDS and card.era <= 2)
    geared = next(card for card in in_fields if GEAR in card.effect.choices)
    plain = next(card for card in in_fields if card.era == 2 and GEAR not in card.effect.choices)
    start = edition().position(era=2, round=2, farm={COLUMNS[FIELDS]: geared.id}, display=plain.id)
    turn = ("buy display 1", "place up")
    return Question(
        start,
        _("You add a second card to your fields. What does the first one give you now?"),
        {
            "all": _("Its goods and its gear"),
            "goods": _("Only its goods"),
            "nothing": _("Nothing"),
        },
        "all" if GEAR in start.column_effect(FIELDS).choices else "goods",
        title=_("Gears"),
        intro=_(
            "A gear is a step on one of two bot tracks, which bring points and helpful tiles. A "
            "card's gear counts when you place it, and when its row or that single card is "
            "activated, but not when its column produces again. One upgrade gives a step for each "
            "card that you place face down."
        ),
        hint=_("Look at your fields: the gear there has gone pale."),
        success=_("Fill a row across all six columns, and that gear turns once more."),
        rules=("SUN-03", "SUN-04", "SUN-22", "SUN-24"),
        script=turn,
        mistake=lambda choice: (
            _("Its gear has turned already, when you placed it. A column repeats only the goods.")
            if choice == "all"
            else _("The whole column produces again, so the first card gives its goods too.")
        ),
    )


def deliver() -> Exercise:
    display = ids(*_first_cards(FIELDS, BEDS, PASTURES))
    needs = edition().position().public_orders[0].needs

    def mistake(state: SunaValoState) -> Verdict | None:
        if not _has_placed(state) or state.deliveries():
            return None
        return wrong(
            _(
                "No barrel was delivered. The card has to go to the dock, and then you choose an "
                "order."
            ),
            "SUN-19",
        )

    return Exercise(
        edition().position(round=3, display=display, goods=_written(needs)),
        lambda state: state.placed(BARREL),
        _(
            "Tap a card in your display, then the dock's column, and confirm. Then fulfil a public "
            "order."
        ),
        title=_("Deliver"),
        intro=_(
            "Orders bring most of your points. You have six barrels for public orders, six ships "
            "for ship orders and six crates for personal ones; an order takes just one of yours. "
            "Deliveries start at the dock. No dock card for sale? Any card may go face down in any "
            "column, and sets it off."
        ),
        hint=_("The dock is the fifth column. You hold just what the left public order needs."),
        success=_(
            "The barrel scores, and uncovers an upgrade. If a good is missing, you can convert or "
            "barter first."
        ),
        rules=("SUN-06", "SUN-10", "SUN-13", "SUN-19", "SUN-17", "SUN-18"),
        mistake=mistake,
        solution=("buy display 1", "place down dock", "barrel 1"),
    )
