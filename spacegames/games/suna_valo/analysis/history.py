"""How the history reads this game's result columns."""

from spacegames.core.i18n import N_
from spacegames.games.botbot.analysis import history

HISTORY = history.HISTORY._replace(rests_on_stand_ins=True, edition=N_("practice edition"))
