"""A game played again with an entry corrected. The solo cards fall as they did."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from spacegames.core.errors import IllegalAction
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.state import Action
from spacegames.games.botbot.rules import notation
from spacegames.games.botbot.rules.legality import piece_in
from spacegames.games.botbot.rules.orders import PIECES, Piece
from spacegames.games.botbot.rules.state import CompanionState

_PIECE_VERBS = (*PIECES, "move", "remove")


class Delivery(NamedTuple):
    """Your piece on an order, in place of all that was reported of it. No `slot`, no piece."""

    piece: Piece
    order: int
    slot: int | None = None
    #: One of `your_turns`.
    turn: int = 0


class Mended(NamedTuple):
    #: Each action with its `by_hand`.
    moves: list[tuple[Action, bool]]
    state: CompanionState


class Slip(NamedTuple):
    """What delivering in time would have brought you, and cost Botbot."""

    delivery: Delivery
    you_gain: int
    botbot_loses: int


def positions(match: Match) -> list[CompanionState]:
    """The one before each move, and the present one."""
    return cast("list[CompanionState]", [*(move.before for move in match.moves), match.state])


def your_turns(match: Match) -> dict[int, CompanionState]:
    """Your turns as they ended or stand now, by the number of moves until then."""
    states = positions(match)
    return {
        number: state
        for number, state in enumerate(states)
        if state.phase == "player"
        and (state is states[-1] or states[number + 1].phase != state.phase)
    }


def delivery_of(match: Match, piece: Piece, order: int) -> Delivery:
    """As it was reported."""
    found = Delivery(piece, order)
    for turn, state in your_turns(match).items():
        row = state.botbot.orders(piece)
        if order < len(row) and row[order].player != found.slot:
            found = Delivery(piece, order, row[order].player, turn)
    return found


def mend(
    match: Match,
    reports: Mapping[int, Sequence[Action]] | None = None,
    delivery: Delivery | None = None,
) -> Mended:
    """Play `match` again with `reports` in place of some moves, by number. It stays unchanged."""
    states = positions(match)
    state, moves = states[0], []
    for number, before in enumerate(states):
        if delivery and delivery.slot is not None and number == delivery.turn:
            moves.append((_deliver(state, delivery, delivery.slot), True))
            state = state.apply(moves[-1][0])
        if number < len(match.moves):
            _before, told, by_hand = match.moves[number]
            actions = (reports or {}).get(number)
            if actions is None:
                actions = [*filter(None, [_retold(told, before, state, delivery)])]
            for index, action in enumerate(actions):
                moves.append((action, by_hand or index > 0))
                state = state.apply(action)
    return Mended(moves, state)


def _deliver(state: CompanionState, delivery: Delivery, slot: int) -> Action:
    if state.botbot.orders(delivery.piece)[delivery.order].botbot == slot:
        message = _("By that turn Botbot had taken the slot. Choose an earlier turn or the other.")
        raise IllegalAction("SUN-06", message)
    return f"{delivery.piece} {delivery.order + 1} {slot + 1}"


def _retold(
    action: Action, then: CompanionState, now: CompanionState, delivery: Delivery | None
) -> Action | None:
    """What a report comes to on the corrected table; None if there is no place for it."""
    report = notation.parse(action)
    if report.verb == "solo" and report.numbers[0] not in now.botbot.deck:
        message = _(
            "Then solo card {card} would still lie face up when you drew it in era {era}, "
            "turn {turn}. Correct that turn first."
        )
        when = {"era": "I" * now.botbot.era, "turn": now.turn + 1}
        raise IllegalAction("BOT-13", message.format(card=report.numbers[0], **when))
    if report.verb not in _PIECE_VERBS:
        return None if now.is_over else action  # A game that is now lost asks for no challenges.
    piece, index = piece_in(report), report.numbers[0] - 1
    if delivery and (piece, index) == delivery[:2]:
        return None
    was, order = then.botbot.orders(piece)[index], now.botbot.orders(piece)[index]
    if was == order:
        return action
    if report.verb in PIECES:
        # Whoever took the best slot that was free does so again.
        slot = order.best_free_slot
        chosen = report.numbers[1] - 1 if report.numbers[1:] else was.best_free_slot
        if chosen != was.best_free_slot and now.botbot.player_may_place(piece, index, chosen):
            slot = chosen
        return None if slot is None else f"{piece} {index + 1} {slot + 1}"
    if report.verb == "move" and order.player != was.player:
        return None
    return action if action in now.legal_actions() else None


def points_left(match: Match) -> list[Slip]:
    """Each slot of Botbot's that you could have had first, with the same cards. Dearest first."""
    end, turns, slips = positions(match)[-1].botbot, your_turns(match), []
    for piece in PIECES:
        for index, order in enumerate(end.orders(piece)):
            cards = {
                turn: state.botbot.orders(piece)[index]
                for turn, state in turns.items()
                if index in state.botbot.open_range
            }
            in_time = [turn for turn, card in cards.items() if card.botbot is None]
            if order.botbot is not None and in_time and cards[in_time[-1]].player is None:
                delivery = Delivery(piece, index, order.botbot, in_time[-1])
                other = mend(match, delivery=delivery).state.botbot
                gain = sum(other.player_points(kind) - end.player_points(kind) for kind in PIECES)
                slips.append(Slip(delivery, gain, end.score - other.score))
    worth = [slip for slip in slips if slip.you_gain + slip.botbot_loses > 0]
    return sorted(worth, key=lambda slip: -slip.you_gain - slip.botbot_loses)
