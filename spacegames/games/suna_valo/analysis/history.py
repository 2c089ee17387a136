"""How the history reads this game's result columns."""

from spacegames.core.i18n import N_
from spacegames.games.botbot.analysis import history

_HEADINGS = {
    **history.HISTORY.headings,
    "botbot_very_hard_bonus": N_("Botbot: bonus at the highest level"),
    "barrels": N_("Own barrels"),
    "ships": N_("Own ships"),
    "crates": N_("Own crates"),
    "points_barrels": N_("Points: barrels"),
    "points_ships": N_("Points: ships"),
    "points_crates": N_("Points: crates"),
    "points_cards": N_("Points: cards"),
    "points_festivals": N_("Points: festivals"),
    "points_tracks": N_("Points: tracks"),
    "points_tiles": N_("Points: tiles"),
    "points_scarcity": N_("Points: scarcity"),
    "cards_fields": N_("Cards: fields"),
    "cards_beds": N_("Cards: flower beds"),
    "cards_pastures": N_("Cards: pastures"),
    "cards_discoveries": N_("Cards: discoveries"),
    "cards_dock": N_("Cards: dock"),
    "cards_personal": N_("Cards: personal orders"),
}

HISTORY = history.HISTORY._replace(
    rests_on_stand_ins=True, edition=N_("practice edition"), headings=_HEADINGS
)
