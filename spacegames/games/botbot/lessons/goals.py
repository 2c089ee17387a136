"""What an exercise on Botbot's table can ask for by name. Each is settled by one piece of yours."""

from collections.abc import Callable, Iterator
from functools import partial

from spacegames.core.i18n import N_, _
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.orders import PIECES, Placement, botbots_choice
from spacegames.games.botbot.rules.state import CompanionState
from spacegames.teaching.goals import Goal
from spacegames.teaching.task import Verdict, wrong

Worth = Callable[[Botbot, Placement], int]


def _points(botbot: Botbot, yours: Placement) -> int:
    return yours.points


def _loss(botbot: Botbot, yours: Placement) -> int:
    """How much less Botbot's next piece of that kind scores."""
    after, _placement = botbot.player_places(yours.piece, yours.order, yours.slot)
    choices = (
        botbots_choice(yours.piece, table.orders(yours.piece), table.open_range)
        for table in (botbot, after)
    )
    without, with_yours = (choice.points if choice else 0 for choice in choices)
    return without - with_yours


def _open_to_you(botbot: Botbot) -> Iterator[Placement]:
    for piece in PIECES:
        for index, order in enumerate(botbot.orders(piece)):
            for slot, points in enumerate(order.values):
                if botbot.player_may_place(piece, index, slot):
                    yield Placement(piece, index, slot, points)


def _best(
    worth: Worth, too_little: str, start: CompanionState, state: CompanionState, seat: int
) -> Verdict | None:
    botbot = start.botbot
    worths = {yours: worth(botbot, yours) for yours in _open_to_you(botbot)}
    for yours, value in worths.items():
        if state.botbot.orders(yours.piece)[yours.order].player == yours.slot:
            if value == max(worths.values()) > 0:
                return Verdict(True)
            return wrong(_(too_little).format(points=value), "BOT-09")
    if state.phase != "player":
        return wrong(_("You ended your turn without placing a barrel or a ship."), "SUN-06")
    if state.botbot != botbot:
        return wrong(_("Leave the pieces where they are, and place a new one."), "SUN-06")
    return None


def _is_your_turn(start: CompanionState) -> bool:
    return start.phase == "player"


GOALS = {
    "block": Goal(
        N_("Place the barrel or ship that costs Botbot's next one the most points."),
        partial(_best, _loss, N_("Points that Botbot loses by this: {points}. You can do better.")),
        ["BOT-09", "BOT-10"],
        suits=_is_your_turn,
    ),
    "most-points": Goal(
        N_("Place the barrel or ship that brings you the most points."),
        partial(_best, _points, N_("Points on that slot: {points}. A better one is open to you.")),
        ["SUN-06"],
        suits=_is_your_turn,
    ),
}
