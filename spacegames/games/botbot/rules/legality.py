"""What each report does. A report is legal exactly when its handler here accepts it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from spacegames.core.errors import IllegalAction, quoted
from spacegames.core.i18n import N_, _
from spacegames.core.rules import IMPOSSIBLE_OUTCOME, OUT_OF_TURN
from spacegames.core.state import Action, game_over
from spacegames.games.botbot.rules import cards, notation
from spacegames.games.botbot.rules.automaton import Botbot, Turn
from spacegames.games.botbot.rules.cards import FESTIVAL_CARD, PIECE_CARDS, SOLO_CARDS, Face
from spacegames.games.botbot.rules.challenges import CHARACTERS, FARM_CHALLENGES
from spacegames.games.botbot.rules.content import MAX_POINTS, MAX_TURNS
from spacegames.games.botbot.rules.notation import MAX_SCORE, Report
from spacegames.games.botbot.rules.options import CompanionOptions
from spacegames.games.botbot.rules.orders import (
    BARREL,
    ERAS,
    ORDERS_PER_ERA,
    PIECES,
    SHIP,
    Piece,
    Placement,
)
from spacegames.games.botbot.rules.scoring import DIFFICULTIES

ENTRIES = "BOT-28"
_PLAIN_ROW = (Face(),) * cards.SLOTS

Phase: TypeAlias = Literal[
    "setup", "orders", "draw", "question", "player", "income", "score", "challenges", "over"
]


class Position(msgspec.Struct, frozen=True):
    game: CompanionOptions
    botbot: Botbot
    phase: Phase = "setup"
    character: int | None = None
    #: The values entered so far for the coming era: two public orders, then two ship orders.
    entered: tuple[tuple[int, ...], ...] = ()
    #: Botbot's turns in this era, and in the whole game.
    turn: int = 0
    turns: int = 0
    #: Whether era III has ended, so that this round is the last (BOT-21).
    last_round: bool = False
    #: Botbot's latest turn in this era; only begun while its question is open.
    latest: Turn | None = None
    #: What the latest income check placed.
    income: tuple[Placement, ...] = ()
    your_score: int | None = None
    #: The challenges on the farm that the player ticked.
    ticked: tuple[str, ...] = ()


def apply(state: Position, action: Action) -> Position:
    report = notation.parse(action)
    if state.phase == "over":
        raise game_over()
    handlers, expected = _PHASES[state.phase]
    if report.verb not in handlers:
        raise IllegalAction(OUT_OF_TURN, _(expected))
    return handlers[report.verb](state, report)


def legal_actions(state: Position) -> Sequence[Action]:
    match state.phase:
        case "orders":
            return notation.order_reports()
        case "score":
            return notation.score_reports()
        case "challenges":
            return notation.challenge_reports(state.game.challenges_to_ask)
    return [action for action in _candidates(state) if _accepts(state, action)]


def _candidates(state: Position) -> Iterator[Action]:
    match state.phase:
        case "setup":
            yield from (f"level {level}" for level in DIFFICULTIES)
            yield from (f"character {number}" for number in CHARACTERS)
            yield "start"
        case "draw":
            yield from (f"solo {card}" for card in SOLO_CARDS)
        case "question":
            yield from notation.card_reports()
        case "income":
            yield "next"
        case "player":
            yield from ("next", "end")
            for piece in PIECES:
                for number, order in enumerate(state.botbot.orders(piece), start=1):
                    yield from (f"{piece} {number} {slot + 1}" for slot in range(len(order.values)))
                    yield from (f"move {piece} {number}", f"remove {piece} {number}")


def _accepts(state: Position, action: Action) -> bool:
    try:
        apply(state, action)
    except IllegalAction:
        return False
    return True


# Set-up


def _level(state: Position, report: Report) -> Position:
    if state.botbot.house_rule:
        raise IllegalAction("BOT-29", _("This game is set up with a level of your own."))
    if report.words[0] not in DIFFICULTIES:
        message = _("{level} is no difficulty. Choose from: {levels}.")
        reason = message.format(level=quoted(report.words[0]), levels=", ".join(DIFFICULTIES))
        raise IllegalAction("BOT-02", reason)
    return replace(state, botbot=replace(state.botbot, difficulty=report.words[0]))


def _character(state: Position, report: Report) -> Position:
    if report.numbers[0] not in CHARACTERS:
        raise IllegalAction("SUN-06", _("The characters have the numbers 1 to 8."))
    return replace(state, character=report.numbers[0])


def _start(state: Position, report: Report) -> Position:
    if state.character is None:
        raise IllegalAction("BOT-24", _("Choose your character first: each one is a challenge."))
    return replace(state, phase="orders")


def _order(state: Position, report: Report) -> Position:
    _check_points(report)
    entered = (*state.entered, report.numbers)
    if len(entered) < ORDERS_PER_ERA * len(PIECES):
        return replace(state, entered=entered)
    botbot = state.botbot.start_era(entered[:ORDERS_PER_ERA], entered[ORDERS_PER_ERA:])
    return replace(state, botbot=botbot, phase="draw", entered=(), turn=0, income=())


def _check_points(report: Report) -> None:
    for points in report.numbers:
        if not 0 <= points <= MAX_POINTS:
            message = _("A card shows 0 to {limit} points, so {points} must be a slip.")
            raise IllegalAction(ENTRIES, message.format(limit=MAX_POINTS, points=points))


# Botbot's turn


def _solo(state: Position, report: Report) -> Position:
    card = report.numbers[0]
    if card not in SOLO_CARDS:
        raise IllegalAction(IMPOSSIBLE_OUTCOME, _("The solo cards have the numbers 1 to 7."))
    botbot, placement = state.botbot.draw(card)
    spot = cards.target(card, _PLAIN_ROW, _PLAIN_ROW)
    return replace(
        state,
        botbot=botbot,
        phase="player" if card in PIECE_CARDS else "question",
        turn=state.turn + 1,
        turns=state.turns + 1,
        latest=Turn(card, spot, None, placement, 0, not botbot.face_up),
    )


def _farm(state: Position, report: Report) -> Position:
    _check_points(report)
    if report.numbers and state.botbot.era < ERAS:
        raise IllegalAction("BOT-08", _("Points on a farm card count in era III only."))
    return _buy(state, report)


def _festival(state: Position, report: Report) -> Position:
    assert state.latest is not None
    if state.latest.card == FESTIVAL_CARD and report.spot is None:
        raise IllegalAction("BOT-14", _("Say where the festival lies, as in “festival village 3”."))
    if state.latest.card != FESTIVAL_CARD and report.spot is not None:
        raise IllegalAction("BOT-15", _("Only solo card 7 looks for a festival in other slots."))
    return _buy(state, report)


def _buy(state: Position, report: Report) -> Position:
    assert state.latest is not None
    botbot, placement = state.botbot.buy(report.face)
    latest = state.latest._replace(
        spot=report.spot or state.latest.spot,
        bought=report.face,
        placement=placement,
        kept=sum(botbot.kept) - sum(state.botbot.kept),
    )
    return replace(state, botbot=botbot, phase="player", latest=latest)


def _gap(state: Position, report: Report) -> Position:
    assert state.latest is not None
    return replace(state, phase="player", latest=state.latest._replace(spot=None))


# The player's turn


def _place(state: Position, report: Report) -> Position:
    order, *slot = (number - 1 for number in report.numbers)
    botbot, _placement = state.botbot.player_places(piece_in(report), order, *slot)
    return replace(state, botbot=botbot)


def _remove(state: Position, report: Report) -> Position:
    botbot = state.botbot.player_takes_back(piece_in(report), report.numbers[0] - 1)
    return replace(state, botbot=botbot)


def _move(state: Position, report: Report) -> Position:
    piece, order = piece_in(report), report.numbers[0] - 1
    without = state.botbot.player_takes_back(piece, order)
    other_slot = int(state.botbot.orders(piece)[order].player == 0)
    return replace(state, botbot=without.player_places(piece, order, other_slot)[0])


def piece_in(report: Report) -> Piece:
    return BARREL if BARREL in (report.verb, *report.words) else SHIP


def _next_round(state: Position, report: Report) -> Position:
    if state.last_round:
        raise IllegalAction("BOT-21", _("Botbot has had its last turn. The final scoring is next."))
    # Era III's last turn is still to be added.
    if state.turn + (state.botbot.era == ERAS) >= MAX_TURNS:
        message = _("No era has more than {limit} turns. End this one now.")
        raise IllegalAction(ENTRIES, message.format(limit=MAX_TURNS))
    return replace(state, phase="draw")


def _end(state: Position, report: Report) -> Position:
    if state.botbot.era == ERAS and not state.last_round:
        return replace(state, phase="draw", last_round=True)
    botbot, placed = state.botbot.end_era()
    phase = "income" if botbot.has_income else "score"
    return replace(state, botbot=botbot, phase=phase, income=placed, latest=None)


def _after_income(state: Position, report: Report) -> Position:
    return replace(state, phase="score" if state.last_round else "orders")


# The end


def _score(state: Position, report: Report) -> Position:
    score = report.numbers[0]
    if not 0 <= score <= MAX_SCORE:
        message = _("A final score lies between 0 and {limit}, so {score} must be a slip.")
        raise IllegalAction(ENTRIES, message.format(limit=MAX_SCORE, score=score))
    may_tick = state.botbot.loses_to(score) and not state.botbot.house_rule
    return replace(state, your_score=score, phase="challenges" if may_tick else "over")


def _challenges(state: Position, report: Report) -> Position:
    asked = state.game.challenges_to_ask
    for name in report.words:
        if name not in asked:
            message = _("{name} cannot be ticked by hand. These can: {names}.")
            raise IllegalAction("BOT-24", message.format(name=quoted(name), names=", ".join(asked)))
    ticked = tuple(name for name in FARM_CHALLENGES if name in report.words)
    return replace(state, ticked=ticked, phase="over")


_PHASES: dict[str, tuple[dict[str, Callable[[Position, Report], Position]], str]] = {
    "setup": (
        {"level": _level, "character": _character, "start": _start},
        N_("Finish the set-up first."),
    ),
    "orders": ({"order": _order}, N_("First enter the values on this era's four orders.")),
    "draw": ({"solo": _solo}, N_("Botbot moves first: draw its card.")),
    "question": (
        {"farm": _farm, "festival": _festival, "gap": _gap},
        N_("First say what kind of card Botbot buys."),
    ),
    "player": (
        {
            BARREL: _place,
            SHIP: _place,
            "move": _move,
            "remove": _remove,
            "next": _next_round,
            "end": _end,
        },
        N_("It is your turn. Report your barrels and ships, then go on or end the era."),
    ),
    "income": ({"next": _after_income}, N_("This is the income phase. Go on when it is done.")),
    "score": ({"score": _score}, N_("All turns are played. Enter your final score.")),
    "challenges": ({"challenges": _challenges}, N_("Only the challenges are left to tick.")),
}
