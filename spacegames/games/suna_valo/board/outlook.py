"""Botbot's forecast, played out with this edition's own order cards and eras."""

from functools import lru_cache

from spacegames.games.botbot.bots.deliveries import Outlook
from spacegames.games.botbot.bots.forecast import forecast
from spacegames.games.botbot.rules.content import MAX_TURNS, TableModel, pool_field, table_model
from spacegames.games.botbot.rules.orders import BARREL, SHIP
from spacegames.games.botbot.rules.scoring import Forecast
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.components import Kit
from spacegames.games.suna_valo.rules.tableau import Tableau


@lru_cache(maxsize=8)
def _model(kit: Kit) -> TableModel:
    pools = {
        pool_field(BARREL if piece == BARREL else SHIP, era): [order.slots for order in orders]
        for (piece, era), orders in kit.orders.items()
    }
    return table_model(**pools, turns=[min(MAX_TURNS, rounds) for rounds in kit.rounds])


def outlook_of(at: Tableau) -> Outlook:
    turns_left = 0
    if at.era and at.botbot.era == at.era and at.pending:
        to_come = at.game.kit.rounds[at.era - 1] - at.round
        turns_left = min(MAX_TURNS, max(0, to_come) + (tasks.SOLO in at.pending))
    return Outlook(turns_left, _model(at.game.kit))


def forecast_of(at: Tableau) -> Forecast:
    return forecast(at.botbot, *outlook_of(at)[:2])
