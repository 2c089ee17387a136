"""What a delivery is worth: its own points, and those that it keeps from Botbot."""

from typing import NamedTuple

from spacegames.games.botbot.bots.forecast import forecast
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.content import TableModel
from spacegames.games.botbot.rules.orders import PIECES, Placement
from spacegames.games.botbot.rules.state import CompanionState


class Outlook(NamedTuple):
    """All that a forecast needs besides Botbot."""

    turns_left: int | None
    model: TableModel
    turns_taken: int = 0


def outlook_of(state: CompanionState) -> Outlook:
    return Outlook(state.turns_left, state.game.table, state.turn)


def open_slots(botbot: Botbot) -> list[Placement]:
    return [
        Placement(piece, index, slot, points)
        for piece in PIECES
        for index, order in enumerate(botbot.orders(piece))
        for slot, points in enumerate(order.values)
        if botbot.player_may_place(piece, index, slot)
    ]


def botbot_loses(botbot: Botbot, placement: Placement, outlook: Outlook) -> float:
    """How much lower its mean final score is if you take this slot now than if you do not.

    Both forecasts draw the same cards and orders, so luck cancels out of the difference.
    """
    # A correction by logged scores shifts both alike.
    left, model, taken = outlook.turns_left, outlook.model.changed(), outlook.turns_taken
    after, _placed = botbot.player_places(*placement[:3])
    without, with_it = (forecast(b, left, model, turns_taken=taken).mean for b in (botbot, after))
    return without - with_it
