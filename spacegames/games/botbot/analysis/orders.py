"""Which delivery to make: your points, and those that Botbot then misses."""

from typing import Any

import pandas as pd

from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.core.registry import offered
from spacegames.core.state import State
from spacegames.games.botbot.analysis.difficulty import marked
from spacegames.games.botbot.bots.deliveries import botbot_loses, open_slots

_COLUMNS = {"action": object, "points": int, "botbot_loses": float}


def order_values(state: State) -> pd.DataFrame:
    """A row for each delivery that you can make now, in "botbot" or "suna-valo", best first.

    `swing` is `points` plus `botbot_loses`: how far the delivery moves the gap between you.
    """
    outlook_of = offered(state.game, "OUTLOOK") if isinstance(state, State) else None
    if outlook_of is None:
        raise OptionError(_("This needs a position of a game against Botbot, such as match.state."))
    now: Any = state
    outlook, slots, rows = outlook_of(now), open_slots(now.botbot), []
    for action in state.legal_actions() if state.to_move == 0 else ():
        after: Any = state.apply(action)
        rows += [
            (action, slot.points, botbot_loses(now.botbot, slot, outlook))
            for slot in slots
            if after.botbot.orders(slot.piece)[slot.order].player == slot.slot
        ]
    values = pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)
    values["swing"] = values["points"] + values["botbot_loses"]
    best_first = values.sort_values("swing", ascending=False, kind="stable", ignore_index=True)
    return marked(best_first, outlook.model)
