"""What the companion tells the player to do at the table."""

from spacegames.core.i18n import N_, _
from spacegames.games.botbot.board import words
from spacegames.games.botbot.rules.automaton import Turn
from spacegames.games.botbot.rules.cards import (
    DISPLAY,
    FESTIVAL_CARD,
    PIECE_CARDS,
    SOLO_CARDS,
    VILLAGE,
    Spot,
)
from spacegames.games.botbot.rules.orders import BARREL, ORDERS_PER_ERA, PIECES, Piece
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.games.botbot.rules.state import CompanionState

_CARD_NAMES = {
    DISPLAY: (N_("your left card"), N_("your middle card"), N_("your right card")),
    VILLAGE: (
        N_("the village's left card"),
        N_("the village's middle card"),
        N_("the village's rightmost card"),
    ),
}


def card_name(spot: Spot) -> str:
    return _(_CARD_NAMES[spot.place][spot.slot])


def checklist(state: CompanionState) -> list[str]:
    lines = [
        _("Set up as for two, but with one farm only."),
        _("Give Botbot the 6 barrels and 6 ships of the other colour, and the start tree."),
        _("Put the 3 cards dealt to the other side in the box."),
        _("Put exactly 1 good on each of your 3 cards."),
        _("Leave the solo cards in the box, or shuffle them to draw by hand.")
        if state.botbot.level.deck == SOLO_CARDS
        else _("Leave the solo cards in the box: this level has a deck of its own."),
    ]
    if state.game.fewer_tiles:
        lines.append(_("Lay out only 2 progress and 2 game-end tiles."))
    return lines


def heading(state: CompanionState) -> str:
    era = words.roman(state.botbot.era)
    match state.phase:
        case "setup":
            return _("Setting up for Botbot")
        case "orders":
            return _("The orders of era {era}").format(era=words.roman(state.botbot.era + 1))
        case "income":
            return _("Income after era {era}").format(era=era)
        case "score" | "challenges" | "over":
            return _("Final scoring")
    if state.last_round:
        return _("Era III, last turn")
    return _("Era {era}, turn {turn}").format(era=era, turn=state.turn + (state.phase == "draw"))


def subheading(state: CompanionState) -> str:
    level = difficulty_name(state.botbot.difficulty)
    if state.character is None:
        return level
    return _("{level}, character {number}").format(level=level, number=state.character)


def next_order(state: CompanionState) -> tuple[Piece, int]:
    """The order whose values are to be entered."""
    kind, side = divmod(len(state.entered), ORDERS_PER_ERA)
    return PIECES[kind], state.botbot.era * ORDERS_PER_ERA + side


def instructions(state: CompanionState) -> list[str]:
    """What to do now, step by step."""
    match state.phase:
        case "setup":
            return [*checklist(state), _("Choose the difficulty and your character.")]
        case "orders":
            return _new_era(state)
        case "draw" if state.last_round:
            return [_("Era III is over. Botbot and you each take one last turn, with no refills.")]
        case "draw":
            return [_("Botbot moves first. Draw its card.")]
        case "question":
            return [_question(state)]
        case "player":
            if state.latest is None:  # A prepared position has no last card.
                return [_("Tap a slot to place your barrel or ship.")]
            return turn_steps(state.latest, refills=not state.last_round)
        case "income":
            return [*income_checks(state), _("Take your own income as usual.")]
        case "score":
            message = _("Add up your points and enter the total. Your barrels and ships: {points}.")
            return [message.format(points=words.points_text(state.scores[0]))]
        case "challenges":
            return [_("You win! Tick what else you managed on your farm.")]
    botbot, score = state.botbot, state.scores[0]
    return [f"{words.verdict(botbot, score)} {words.other_levels(botbot, score)}"]


def _new_era(state: CompanionState) -> list[str]:
    piece, order = next_order(state)
    ask = _("Enter the points on {order}.").format(order=words.order_name(piece, order))
    if not state.botbot.era:
        return [ask]
    deal = _(
        "Prepare the era as usual. Botbot keeps the start tree and gets no cards: move 3 farm "
        "cards from the pile to the discard pile, ignoring draw-a-festival cards."
    )
    return [deal, ask]


def _question(state: CompanionState) -> str:
    assert state.latest is not None
    assert state.latest.spot is not None
    if state.latest.card == FESTIVAL_CARD:
        return _(
            "Botbot looks for a festival, in the order of the numbers. "
            "Tap the first one in the picture, if there is any."
        )
    return _("Botbot buys {card}. What is it?").format(card=card_name(state.latest.spot))


def turn_steps(turn: Turn, *, refills: bool) -> list[str]:
    if turn.spot is None:
        return [_("There is no card to take, so Botbot's turn is over.")]
    steps = [words.botbot_places(turn.placement)] if turn.card in PIECE_CARDS else []
    card = card_name(turn.spot)
    if turn.spot.place == DISPLAY:
        payment = _(
            "Take the card's goods, and the same again from the supply. Each that you cannot "
            "store gives 1 energy, as does each scarcity marker (keep it as minus points)."
        )
        steps.append(payment)
    if turn.kept:
        message = _("Give Botbot {card}: it scores {points}.")
        steps.append(message.format(card=card, points=words.points_text(turn.kept)))
    else:
        steps.append(_("Put {card} in the box.").format(card=card))
    if turn.bought and turn.bought.festival:
        if turn.bought.ships:
            steps.append(words.botbot_places(turn.placement))
        steps.append(_("You may use the festival's effect, but not its bonus."))
    if not refills:
        steps.append(_("Refill nothing."))
    elif turn.spot.place == DISPLAY:
        steps.append(_("Refill the slot from the village."))
    else:
        steps.append(_("Refill the village."))
    if turn.shuffled:
        steps.append(_("Cards 5 and 6 are both out: all solo cards are shuffled."))
    return steps


def income_checks(state: CompanionState) -> list[str]:
    placed = {placement.piece: placement for placement in state.income}
    return [
        words.botbot_places(placed[piece])
        if piece in placed
        else _("The income check adds no barrel for Botbot.")
        if piece == BARREL
        else _("The income check adds no ship for Botbot.")
        for piece in PIECES
    ]


def reminder(state: CompanionState) -> str:
    """SUN-03 and SUN-04 in short."""
    if state.game.no_gears:
        return _(
            "Your turn. Only the gear on your new card counts: none in rows or on single cards."
        )
    return _(
        "Your turn. In a column, gears on earlier cards do not count again; "
        "in a row or on a single card they do."
    )


def stand_in_note() -> str:
    return _(
        "The forecast uses our stand-ins for cards that you have not entered "
        "and for how you play. Botbot's moves and score do not."
    )


def needed(state: CompanionState) -> str:
    return _("You need about {points}").format(points=state.forecast().median + 1)


def signed(points: float) -> str:
    return f"{round(points):+}".replace("-", "\N{MINUS SIGN}") if round(points) else "±0"


def outlook(state: CompanionState) -> str:
    forecast = state.forecast()
    if forecast.low == forecast.high:
        return _("forecast {points}").format(points=forecast.low)
    return _("forecast {low}–{high}").format(low=forecast.low, high=forecast.high)
