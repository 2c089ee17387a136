"""Drills on running Botbot. The table is random, and Botbot itself gives each answer."""

import random
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from spacegames.core.i18n import N_, _
from spacegames.core.state import State
from spacegames.games.botbot.board import words
from spacegames.games.botbot.board.narration import card_name, turn_steps
from spacegames.games.botbot.lessons import strips
from spacegames.games.botbot.lessons.strips import Strip
from spacegames.games.botbot.rules import cards
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import (
    PIECE_CARDS,
    PLACES,
    SLOTS,
    SOLO_CARDS,
    Face,
    Row,
    Spot,
)
from spacegames.games.botbot.rules.content import table_model
from spacegames.games.botbot.rules.game import Companion
from spacegames.games.botbot.rules.orders import (
    BARREL,
    ERAS,
    PIECES,
    SHIP,
    Piece,
    Placement,
    botbots_choice,
    other_piece,
)
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, VERY_HARD, difficulty_name
from spacegames.teaching.drills import Drills, Kind
from spacegames.teaching.question import Question
from spacegames.teaching.task import Verdict, wrong

_MOST_CHOICES = 4
_CARD_RULES = {4: "BOT-07", 5: "BOT-11", 6: "BOT-11", 7: "BOT-14"}


def which_card(rng: random.Random) -> Question:
    card = rng.choice((*SOLO_CARDS, 7, 7, 7))
    display, village = _row(rng), _row(rng)
    _after, turn = _table(rng, 1).take_turn(card, display, village)
    spots = [Spot(place, slot) for place in PLACES for slot in range(SLOTS)]
    return _question(
        _("Botbot draws solo card {card}. Which card leaves the table?").format(card=card),
        {spot: card_name(spot) for spot in spots},
        turn.spot,
        [_CARD_RULES.get(card, "BOT-05")],
        [strips.market(card, display, village)],
        [strips.market(card, display, village, turn.spot)],
        success=_("Botbot takes {card}.").format(card=card_name(turn.spot)) if turn.spot else "",
        mistake=lambda spot: _why_not_that_card(card, spot, display, village),
    )


def _why_not_that_card(card: int, spot: Spot, display: Row, village: Row) -> str:
    if card in cards.DISPLAY_CARDS:
        text = _("Solo card {card} counts to slot {card} of your display, from the left.")
        return text.format(card=card)
    if card in PIECE_CARDS:
        return _("This card places a piece, and clears the far right of the village.")
    if card != cards.FESTIVAL_CARD:
        return _("This card goes to the village, and takes what lies in the middle.")
    if not any(face and face.festival for face in (*display, *village)):
        return _("No festival is out, so Botbot settles for the far right of the village.")
    face = cards.face_at(spot, display, village)
    if face and face.festival:
        return _("Another festival comes first: the village before you, and right before left.")
    return _("That is no festival, and there is one to be had.")


def which_slot(rng: random.Random) -> Question:
    card = rng.choice(list(PIECE_CARDS))
    while True:
        botbot = _table(rng, rng.randint(2, ERAS))
        if botbot.count(PIECE_CARDS[card]) <= len(botbot.open_range) - 2:
            return placing(rng, botbot, card)


def fallback(rng: random.Random) -> Question:
    """Most of these tables leave no order for the piece on the card."""
    card = rng.choice(list(PIECE_CARDS))
    piece = PIECE_CARDS[card]
    full = rng.choice([(piece,), (piece,), (piece,), PIECES, (other_piece(piece),)])
    return placing(rng, _table(rng, rng.randint(1, 2), full), card)


def placing(rng: random.Random, botbot: Botbot, card: int) -> Question:
    piece = PIECE_CARDS[card]
    after, answer = botbot.draw(card)
    rule = "BOT-09" if piece == BARREL else "BOT-10"
    free = [
        Placement(kind, index, slot, order.values[slot])
        for kind in PIECES
        for index, order in enumerate(botbot.orders(kind))
        for slot in range(len(order.values))
        if slot != order.botbot
    ]
    is_usual = answer is not None and answer.piece == piece
    # The most tempting wrong answers are the highest values.
    tempting = sorted(
        (p for p in free if p != answer and (p.piece == piece or not is_usual)),
        key=lambda p: p.points + 2 * rng.random(),
        reverse=True,
    )
    offered = [*filter(None, [answer]), *tempting][:_MOST_CHOICES]
    choices: dict[Placement | None, str] = {p: _slot_name(p) for p in sorted(offered)}
    choices[None] = _("Nowhere")
    text = _("Botbot draws solo card 5, the barrel. Where does it place a piece?")
    if piece == SHIP:
        text = _("Botbot draws solo card 6, the ship. Where does it place a piece?")
    return _question(
        text,
        choices,
        answer,
        [rule, "BOT-20"],
        [strips.orders(botbot)],
        [strips.orders(after, [answer])],
        success=words.botbot_places(answer),
        mistake=lambda choice: wrong(_why_not(botbot, choice, answer), rule),
    )


def _slot_name(placement: Placement) -> str:
    name = _("Barrel, era {era} {side}: {points}")
    if placement.piece == SHIP:
        name = _("Ship, era {era} {side}: {points}")
    side = _("on the right") if placement.order % 2 else _("on the left")
    return name.format(era=words.roman(placement.era), side=side, points=placement.points)


def _why_not(botbot: Botbot, choice: Placement | None, answer: Placement | None) -> str:
    if choice is None:
        return _("An order is still open to Botbot. If one kind does not fit, it tries the other.")
    order = botbot.orders(choice.piece)[choice.order]
    if order.botbot is not None:
        return _("Botbot has a piece on that order already, and one is the limit.")
    if order.player == choice.slot:
        return _("Your own piece holds that slot.")
    assert answer is not None, "a free slot is always used"
    if choice.points < answer.points:
        return _("A higher value is free.")
    return _("On a tie, Botbot takes the order further left.")


def festival(rng: random.Random) -> Question:
    card, botbot = rng.choice((*SOLO_CARDS, 7, 7)), _table(rng, 1, crowd=0)
    rows = {place: [Face()] * SLOTS for place in PLACES}
    spot = cards.target(card, rows["display"], rows["village"])
    assert spot is not None
    rows[spot.place][spot.slot] = _festival(rng)
    market = card, rows["display"], rows["village"]
    _after, turn = botbot.take_turn(*market)
    rule = "BOT-12" if turn.bought is None else "BOT-16"
    has_points, has_ship = bool(turn.kept), bool(turn.bought and turn.placement)
    boxed = _(
        "This card only clears the festival away. Botbot does not buy it, so it gets nothing."
    )

    def mistake(choice: tuple[bool, bool]) -> str:
        if turn.bought is None:
            return boxed
        if choice[1] != has_ship:
            if has_ship:
                return _("This festival shows a ship order, and Botbot uses that.")
            return _("This festival shows no ship order, so no ship sails.")
        if has_points:
            return _("This festival shows 2 points, so Botbot keeps it.")
        return _("This festival shows no points for Botbot to keep.")

    return _question(
        _("Solo card {card} takes this festival. What does the festival bring Botbot?").format(
            card=card
        ),
        {
            (False, False): _("Nothing"),
            (True, False): words.points_text(cards.FESTIVAL_BONUS),
            (False, True): _("A ship"),
            (True, True): _("A ship and 2 points"),
        },
        (has_points, has_ship),
        [rule, "BOT-15"],
        [strips.market(*market, turn.spot)],
        success=" ".join(turn_steps(turn, refills=True)) if turn.bought else boxed,
        mistake=mistake,
    )


def shuffle(rng: random.Random) -> Question:
    others = rng.sample([card for card in SOLO_CARDS if card not in PIECE_CARDS], rng.randint(1, 4))
    pair = rng.sample(list(PIECE_CARDS), rng.choice((1, 2, 2)))
    card = pair.pop() if len(pair) == 2 or rng.random() < 0.5 else others.pop()
    face_up = tuple(rng.sample(others + pair, len(others + pair)))
    after, _placement = replace(_table(rng, 1), face_up=face_up).draw(card)
    before = [strips.drawn(card), strips.solo_cards(face_up, _("Face up so far"))]
    counts = sorted({len(SOLO_CARDS), len(SOLO_CARDS) - len(face_up) - 1, len(pair) + 4})
    why = _("The barrel card and the ship card are both out now, so all cards go back.")
    if after.face_up:
        why = _(
            "The barrel card and the ship card are not both out, so all that was drawn stays out."
        )
    return _question(
        _("Botbot draws solo card {card}. How many cards are in its deck afterwards?").format(
            card=card
        ),
        {count: str(count) for count in counts},
        len(after.deck),
        ["BOT-13", "BOT-03"],
        before,
        [before[0], strips.solo_cards(after.face_up, _("Afterwards"))],
        success=why,
        mistake=lambda _count: why,
    )


def income(rng: random.Random) -> Question:
    return income_check(_table(rng, rng.choice((1, 2, 2, 2, ERAS)), crowd=0.3))


def income_check(botbot: Botbot) -> Question:
    after, placed = botbot.end_era()
    rules = ["BOT-18"] if botbot.has_income else ["BOT-19", "BOT-18"]
    nothing = _("Botbot has both pieces on this era's orders already.")
    if not botbot.has_income:
        nothing = _("Era III is the last, and no income comes after it.")
    answer = tuple(placement.piece for placement in placed)

    def mistake(pieces: tuple[Piece, ...]) -> str:
        if not botbot.has_income:
            return nothing
        piece = next(piece for piece in PIECES if (piece in pieces) != (piece in answer))
        return {
            (BARREL, True): _("Botbot has no barrel on this era's orders, so it catches up."),
            (SHIP, True): _("Botbot has no ship on this era's orders, so it catches up."),
            (BARREL, False): _("This era's orders need no further barrel from Botbot."),
            (SHIP, False): _("This era's orders need no further ship from Botbot."),
        }[piece, piece in answer]

    return _question(
        _("Era {era} is over. What does Botbot place now?").format(era=words.roman(botbot.era)),
        {(): _("Nothing"), (BARREL,): _("A barrel"), (SHIP,): _("A ship"), PIECES: _("Both")},
        answer,
        rules,
        [strips.orders(botbot)],
        [strips.orders(after, placed)],
        success=" ".join(map(words.botbot_places, placed)) or nothing,
        mistake=mistake,
    )


def final_score(rng: random.Random) -> Question:
    level = rng.choice((*DIFFICULTIES, VERY_HARD, VERY_HARD))
    kept = tuple(rng.randint(1, 3) for _card in range(rng.randint(1, 3)))
    botbot = replace(_table(rng, ERAS, crowd=0.55), difficulty=level, kept=kept)
    scoring, total = botbot.scoring(), botbot.score
    slips = {total - scoring.cards: wrong(_("The cards that it kept count too."), "BOT-08")}
    if level == VERY_HARD:
        for bonus in (0, botbot.barrels, botbot.barrels + botbot.ships):
            slips[total - scoring.bonus + bonus] = wrong(
                _("The bonus is off. How many ship orders of era III hold a ship of Botbot's?"),
                "BOT-23",
            )
    for other in DIFFICULTIES[:-1]:
        base = botbot.scoring(other).base
        text = _("You began with {base} points, but this difficulty begins with {right}.")
        slip = wrong(text.format(base=base, right=scoring.base), "BOT-02")
        slips.setdefault(total - scoring.base + base, slip)
    slips.pop(total, None)
    given = [
        (_("Difficulty"), difficulty_name(level)),
        (_("Cards kept"), " + ".join(map(str, kept))),
    ]
    items = words.scoring_items(scoring)
    return _question(
        _("The game is over. How many points does Botbot have?"),
        {points: str(points) for points in sorted([total, *list(slips)[: _MOST_CHOICES - 1]])},
        total,
        ["BOT-22", "BOT-02", "BOT-23"],
        [strips.orders(botbot), strips.figures(given)],
        [strips.orders(botbot), strips.figures(items[:3]), strips.figures(items[3:])],
        success=" + ".join(str(points) for points in scoring if points) + f" = {total}",
        mistake=slips.get,
    )


def _question(
    text: str,
    choices: Mapping[Any, str],
    answer: Hashable,
    rules: Sequence[str],
    *pictures: Sequence[Strip],
    success: str,
    mistake: Callable[[Any], Verdict | str | None],
) -> Question:
    return Question(
        _without_forecast(),
        text,
        {choice: label[0].upper() + label[1:] for choice, label in choices.items()},
        answer,
        intro=_("Dark pieces are Botbot's, golden ones yours. The cards' numbers are made up."),
        rules=rules,
        pictures=[strips.table(*picture) for picture in pictures],
        success=success,
        mistake=mistake,
    )


@cache
def _without_forecast() -> State:
    """A drill shows no forecast, so the note on the forecast's stand-ins would only confuse."""
    return Companion(table=replace(table_model(), stand_ins=())).position()


def _table(rng: random.Random, era: int, full: Sequence[Piece] = (), crowd: float = 0.35) -> Botbot:
    """Orders up to `era`. Botbot is on a share `crowd` of them, and on all of a `full` kind."""
    botbot = Botbot.new()
    for shown in range(1, era + 1):
        tops = [2 * shown + rng.randint(1, 3) for _order in range(4)]
        values = [(top, top - rng.randint(1, 2)) for top in tops]
        botbot = botbot.start_era(values[:2], values[2:])
    for piece in PIECES:
        for order in botbot.open_range:
            if rng.random() < crowd:
                botbot, _placement = botbot.player_places(piece, order)
            placement = botbots_choice(piece, botbot.orders(piece), [order])
            if placement and (piece in full or rng.random() < crowd):
                botbot = botbot.with_piece(placement)
    return botbot


def _row(rng: random.Random) -> Row:
    return [_festival(rng) if rng.random() < 0.3 else Face() for _slot in range(SLOTS)]


def _festival(rng: random.Random) -> Face:
    return Face(True, rng.choice((0, cards.FESTIVAL_BONUS)), rng.random() < 0.5)


DRILLS = Drills(
    N_("Botbot drills"),
    N_("Say what Botbot does, until you can run it without the booklet."),
    {
        "card": Kind(N_("Which card goes?"), which_card),
        "slot": Kind(N_("Which order and slot?"), which_slot),
        "fallback": Kind(N_("When no order fits"), fallback),
        "festival": Kind(N_("Botbot and festivals"), festival),
        "shuffle": Kind(N_("Time to shuffle?"), shuffle),
        "income": Kind(N_("The income check"), income),
        "score": Kind(N_("Botbot's score"), final_score),
    },
    rule_id="BOT-14",
)
