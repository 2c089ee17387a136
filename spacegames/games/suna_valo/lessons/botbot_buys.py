"""The solo cards that buy. Each answer is read off the position after Botbot has really moved."""

from spacegames.core.i18n import _
from spacegames.games.botbot.board.words import points_text
from spacegames.games.suna_valo.lessons.farm import cards, edition, ids
from spacegames.games.suna_valo.rules.goods import ONE, minus, plus
from spacegames.games.suna_valo.rules.words import goods_words
from spacegames.teaching.question import Question


def sale() -> Question:
    start = edition().position(turn="botbot", round=2, prices=("egg", "wool", "scarcity"))
    wool, egg = ONE["wool"], ONE["egg"]
    return Question(
        start,
        _("Botbot draws solo card 2. What do you get?"),
        {goods: goods_words(goods) for goods in (wool, plus(wool, wool), plus(egg, egg))},
        minus(start.apply("solo 2").goods, start.goods),
        title=_("Botbot buys from you"),
        intro=_(
            "Botbot has no farm, only barrels, ships and seven solo cards. Before each of your "
            "turns it draws one. Cards 1, 2 and 3 buy your left, middle or right card: you get the "
            "goods on it, and the same again. A scarcity marker, put there in place of a good, "
            "brings 1 energy but stays as minus points."
        ),
        hint=_("What lies on the middle card of your display? Double it."),
        success=_(
            "Botbot pays well. What does not fit in your storage becomes energy. Then you refill "
            "the slot from the village."
        ),
        rules=("BOT-04", "BOT-01", "BOT-03", "BOT-06", "BOT-05", "SUN-16"),
        mistake=lambda _goods: _("Card 2 buys the middle card, and you get the goods on it twice."),
        script="solo 2",
    )


def points() -> Question:
    last_era = cards(lambda card: card.era == 3 and not card.festival)
    by_points = {card.face.points: card for card in last_era}
    least, middling, *_others, most = (by_points[value] for value in sorted(by_points))
    village = (least, most, middling)
    start = edition().position(era=3, round=2, turn="botbot", village=ids(*village))
    return Question(
        start,
        _("It is era III, and Botbot draws solo card 4. How many points does it gain?"),
        {value: points_text(value) for value in sorted(card.face.points for card in village)},
        start.apply("solo 4").botbot.score - start.botbot.score,
        title=_("Botbot buys in the village"),
        intro=_(
            "Solo card 4 buys the middle card of the village, which is then refilled. What Botbot "
            "buys usually goes to the box. But in era III, the last of the game, some farm cards "
            "have points printed on them, and Botbot keeps those."
        ),
        hint=_("Look for the points on the village's middle card."),
        success=_("So in era III, think twice about what you leave lying there."),
        rules=("BOT-08", "BOT-07"),
        mistake=lambda _points: _(
            "Botbot takes the village's middle card, and scores the points on it."
        ),
        script="solo 4",
    )


def festival() -> Question:
    with_ship = cards(lambda card: card.festival and card.face.ships)[0]
    left, yours, *_others = cards(lambda card: card.festival and not card.face.ships)
    farm_cards = cards(lambda card: card.era == 1 and not card.festival)[:2]
    start = edition().position(
        turn="botbot", round=2, village=ids(left, with_ship), display=ids(*farm_cards, yours)
    )
    move = start.apply("solo 7").botbot_move
    assert move is not None
    assert move.card is not None
    return Question(
        start,
        _("Botbot draws solo card 7. Which festival does it buy?"),
        {
            left.id: _("Village, left"),
            with_ship.id: _("Village, middle"),
            yours.id: _("Your display, right"),
        },
        move.card.id,
        title=_("Festivals"),
        intro=_(
            "Solo card 7 buys a festival: from the village rather than from you, and the one "
            "furthest right. With none out, it buys the village's rightmost card. Whichever solo "
            "card buys a festival, Botbot places a ship if it shows a ship order, and keeps it if "
            "its bonus is 2 points."
        ),
        hint=_("Festivals are the cards with bunting. Search the village from right to left."),
        success=_(
            "This one gives Botbot a ship. You are invited too: you may use its effect, but not "
            "its bonus."
        ),
        rules=("BOT-14", "BOT-15", "BOT-16", "BOT-17"),
        mistake=lambda _card: _(
            "The village comes before your display, and right comes before left."
        ),
        script="solo 7",
    )
