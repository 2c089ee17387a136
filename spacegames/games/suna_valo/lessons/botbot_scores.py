"""Botbot's pieces and points. Botbot's own code gives every answer."""

from typing import Any

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.presenter import NARROW_WIDTH
from spacegames.drawing.scene import Scene
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board.words import points_text, roman, scoring_items
from spacegames.games.botbot.lessons import strips
from spacegames.games.botbot.rules.game import Companion
from spacegames.games.botbot.rules.orders import BARREL, ORDERS_PER_ERA, SHIP, era_of
from spacegames.games.botbot.rules.state import CompanionState
from spacegames.teaching.exercise import Exercise
from spacegames.teaching.question import Question
from spacegames.teaching.task import Verdict, wrong

# Made up for these lessons.
_PUBLIC_ORDERS = ((4, 2), (4, 3), (7, 5), (6, 3), (8, 5), (7, 4))
_SHIP_ORDERS = ((4, 3), (5, 3), (6, 4), (7, 4), (9, 6), (8, 6))


def _position(era: int, difficulty: str = "normal", **more: Any) -> CompanionState:
    shown = era * ORDERS_PER_ERA
    return Companion(difficulty=difficulty).position(
        era=era, public_orders=_PUBLIC_ORDERS[:shown], ship_orders=_SHIP_ORDERS[:shown], **more
    )


def _table(*parts: strips.Strip) -> Scene:
    note = _("The values on these orders are our stand-ins.")
    line = fitted(NARROW_WIDTH / 2, 10, note, NARROW_WIDTH - 20, 11, palette.MUTED)
    return strips.table(*parts, strips.Strip(18, [line]))


def _after_a_purchase(position: CompanionState) -> CompanionState:
    return position.apply("solo 4").apply("farm")


def companion() -> Exercise:
    def mistake(state: CompanionState) -> Verdict | None:
        if state.latest and state.latest.card != 6:
            return wrong(
                _("Botbot carries out the card that was drawn, and that was number 6."), "BOT-03"
            )
        has_moved_on = state.latest and state.phase != "player"
        if state.botbot.player_count(SHIP) or has_moved_on or state.phase == "income":
            return wrong(
                _(
                    "Your barrel is missing. It goes on a public order, "
                    "in the row with the barrels."
                ),
                "SUN-06",
            )
        return None

    return Exercise(
        _position(1, turn=2, face_up=[2]),
        lambda state: state.botbot.player_count(BARREL) and state.botbot.ships,
        _("Draw Botbot's card. Then report a barrel of yours: tap a public order."),
        title=_("The companion"),
        intro=_(
            "This is the companion, for playing with the real box. It draws Botbot's cards, tells "
            "you what to do at the table, and keeps Botbot's score. It needs to know where your "
            "own pieces go, because you both compete for the slots on the orders. Here their "
            "values are our stand-ins."
        ),
        hint=_("The big yellow button draws. Then tap an order in the row with the barrels."),
        success=_(
            "Solo card 6 gave Botbot a ship, for free. And your barrel has taken a slot that "
            "Botbot cannot have."
        ),
        rules=("BOT-03", "BOT-10", "SUN-06"),
        script="solo 6",
        mistake=mistake,
        solution=("?", "barrel 1"),
    )


def barrel() -> Question:
    start = _position(2, turn=3, botbot_barrels=[3], barrels=[4], botbot_ships=[2])
    after, placement = start.botbot.draw(5)
    assert placement is not None

    def label(order: int) -> str:
        place = _("Era {era}, right") if order % ORDERS_PER_ERA else _("Era {era}, left")
        return place.format(era=roman(era_of(order)))

    def mistake(order: int) -> str:
        if start.botbot.barrel_orders[order].botbot is not None:
            return _("Botbot already has a barrel on that order.")
        return _("That slot is worth just as much, but on a tie Botbot takes the left one.")

    return Question(
        start,
        _("Botbot draws solo card 5. Where does its barrel go?"),
        {order: label(order) for order in range(3)},
        placement.order,
        title=_("The best free slot"),
        intro=_(
            "Solo card 5 places a barrel, and card 6 a ship. Botbot's pieces are dark, yours "
            "yellow. It takes the highest free value, the leftmost on a tie, but never uses an "
            "order twice. If no order fits, it tries the other kind of piece. By our ruling, the "
            "orders of earlier eras stay open."
        ),
        hint=_("Leave out the order that holds Botbot's barrel. Which free value is highest then?"),
        success=_("Your barrel on the 6 has cost Botbot two points."),
        rules=("BOT-09", "BOT-10", "BOT-20"),
        mistake=mistake,
        pictures=[
            _table(strips.drawn(5), strips.orders(start.botbot)),
            _table(strips.drawn(5), strips.orders(after, [placement])),
        ],
    )


def shuffle() -> Question:
    start = _position(1, turn=4, face_up=[2, 5, 1], botbot_barrels=[1])
    offered = (4, 6, 7)
    answer = next(card for card in offered if not start.botbot.draw(card)[0].face_up)
    return Question(
        start,
        _("Cards 1, 2 and 5 lie face up. Which card would bring a shuffle now?"),
        {card: _("Card {number}").format(number=card) for card in offered},
        answer,
        title=_("Counting cards"),
        intro=_(
            "Drawn solo cards stay face up, so you can see what is still to come. All seven are "
            "shuffled as soon as the barrel card and the ship card are both out. Each of these two "
            "also sends the village's rightmost card to the box, even if no piece was placed."
        ),
        hint=_("The barrel card is out. Which one places a ship?"),
        success=_(
            "Until then, card 5 cannot come again. That tells you which slots are safe for a while."
        ),
        rules=("BOT-13", "BOT-11", "BOT-12"),
        mistake=lambda card: _(
            "Card {card} only buys. The shuffle waits for the card that places a ship."
        ).format(card=card),
        pictures=[
            strips.table(strips.solo_cards(start.botbot.face_up)),
            strips.table(strips.drawn(answer), strips.solo_cards(())),
        ],
    )


def income() -> Question:
    start = _after_a_purchase(
        _position(2, turn=7, botbot_barrels=[1, 2], botbot_ships=[2, 4], barrels=[3])
    )

    ended = start.apply("end")

    def mistake(pieces: tuple[str, ...]) -> str:
        if SHIP in pieces:
            return _("Botbot already has a ship on an order of era II.")
        return _("Botbot's barrels are both on orders of era I. Only the era just ended counts.")

    return Question(
        start,
        _("Era II is over. What does Botbot place in the income phase?"),
        {
            (): _("Nothing"),
            (BARREL,): _("A barrel"),
            (SHIP,): _("A ship"),
            (BARREL, SHIP): _("Both"),
        },
        tuple(placement.piece for placement in ended.income),
        title=_("Botbot's income check"),
        intro=_(
            "After eras I and II comes income, and Botbot catches up. If neither public order of "
            "that era holds its barrel, it places one there, on the highest free value. The same "
            "goes for ships. The new era deals Botbot no cards: three farm cards go to the discard "
            "pile instead."
        ),
        hint=_(
            "Look only at the four orders of era II. Which of Botbot's pieces is missing there?"
        ),
        success=_("It takes the 6, since your barrel is on the 7."),
        rules=("BOT-18", "SUN-05", "BOT-19", "BOT-25"),
        mistake=mistake,
        pictures=[
            _table(strips.orders(start.botbot)),
            _table(strips.orders(ended.botbot, ended.income)),
        ],
    )


def _last_turn(difficulty: str, ships: list[int]) -> CompanionState:
    pieces = {"botbot_barrels": [1, 3, 5], "botbot_ships": ships, "barrels": [2, 4], "ships": [3]}
    return _after_a_purchase(_position(3, difficulty, turn=7, last_turn=True, kept=[2], **pieces))


def final_score() -> Question:
    start = _last_turn("normal", [2, 4])
    botbot = start.apply("end").botbot
    offered = range(botbot.score - 1, botbot.score + 2)
    return Question(
        start,
        _("Botbot has had its last turn. What is the lowest score that beats it?"),
        {score: points_text(score) for score in offered},
        min(filter(botbot.loses_to, offered)),
        title=_("Who wins?"),
        intro=_(
            "After era III you each take one more turn, with no refills. Botbot adds its barrels, "
            "ships and kept cards to its base points: 25 on normal, 30 on challenging, 35 on hard "
            "and very hard. You need more points than it has."
        ),
        hint=_("Add up the four figures under the orders."),
        success=_(
            "A win also lets you tick off any of the 18 challenges that you met, for that "
            "difficulty."
        ),
        rules=("BOT-22", "BOT-02", "BOT-21", "BOT-24"),
        pictures=[
            _table(strips.orders(botbot), strips.figures(scoring_items(botbot.scoring())[:4]))
        ],
        mistake=lambda _score: _("You need more points than Botbot: a tie is not enough."),
    )


def very_hard() -> Question:
    start = _last_turn("very-hard", [2, 4, 5, 6])
    botbot = start.botbot
    offered = (0, botbot.barrels, botbot.ships, botbot.barrels + botbot.ships)
    return Question(
        start,
        _("How large is Botbot's bonus here?"),
        {bonus: points_text(bonus) for bonus in offered},
        botbot.scoring().bonus,
        title=_("Very hard"),
        intro=_(
            "The top level adds a bonus. With a ship on one ship order of era III, Botbot gets a "
            "point for each of its barrels. With ships on both, it gets a point for each barrel "
            "and each ship instead."
        ),
        hint=_("It has ships on both orders of era III. Count all of its pieces."),
        success=_("Three barrels and four ships. Now you know all that Botbot can do."),
        rules=("BOT-23",),
        pictures=[_table(strips.orders(botbot))],
        mistake=lambda _bonus: _(
            "Both ship orders of era III hold a ship of Botbot's, so barrels and ships all count."
        ),
    )
