"""A house-rule level that a player wins as often as they like."""

import numpy as np
import pandas as pd
from msgspec.structs import replace

from spacegames.games.botbot.analysis.advice import curve_for, next_scores, present_form
from spacegames.games.botbot.analysis.difficulty import difficulty_curve
from spacegames.games.botbot.rules.cards import SOLO_CARDS
from spacegames.games.botbot.rules.content import TableModel
from spacegames.games.botbot.rules.levels import MAX_BASE, Level

#: The printed deck, then ever gentler ones: further buying cards thin out barrels and ships.
_DECKS = tuple(tuple(sorted(SOLO_CARDS + (1, 2, 3, 4) * more)) for more in (0, 1, 2, 5))
_NEAR_ENOUGH = 0.03


def tailored_level(plays: pd.DataFrame, chance: float, model: TableModel) -> Level:
    """The nearest there is to `chance`. It keeps the printed deck unless base 0 is too hard."""
    scores, shares = next_scores(present_form(plays))
    for deck in _DECKS:
        level = Level("?", 0, deck=deck)
        curve = curve_for(plays, difficulty_curve(model, levels=[level]))[level.name]
        chances = np.interp(scores - np.arange(MAX_BASE + 1)[:, None], curve.index, curve) @ shares
        if chances[0] > chance - _NEAR_ENOUGH:
            break
    # Among bases that are all but certain, rounding must not pick the lowest.
    base = int(np.abs(chances - chance - np.arange(MAX_BASE + 1) * 1e-9).argmin())
    size = "" if deck == SOLO_CARDS else f"/{len(deck)}"
    return replace(level, name=f"Botbot {base}{size}", base=base)
