"""The page's tables as CSV. In English they have the DataFrames' names; else plain words."""

from collections.abc import Callable, Mapping
from typing import Any

import pandas as pd

from spacegames.analysis.history.spreadsheet import spreadsheet_csv
from spacegames.core.i18n import N_, _, current_language
from spacegames.games.botbot.analysis.assumptions import assumption_name
from spacegames.games.botbot.analysis.history import HISTORY
from spacegames.games.botbot.board import words
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, Scoring, difficulty_name

_HEADINGS = {
    **HISTORY.headings,
    # A list of plays must read again, so these are headers that the reader knows.
    "date": N_("Date"),
    "score": N_("Your score"),
    "botbot_score": N_("Botbot's score"),
    "won": N_("Won"),
    "player": N_("Player"),
    "notes": N_("Notes"),
    "play": N_("Number"),
    "form": N_("Your form"),
    "low": N_("Lower end"),
    "high": N_("Upper end"),
    "chance": N_("Chance"),
    "chance_to_win": N_("Chance to win"),
    "total": N_("Botbot's total"),
    "era": N_("Era"),
    "turn": N_("Turn of the era"),
    "mean": N_("Mean"),
    "no_ship": N_("No era III ship"),
    "one_ship": N_("One era III ship"),
    "two_ships": N_("Two era III ships"),
    "assumption": N_("Assumption"),
    "low_points": N_("Lower end: change in points"),
    "low_chance": N_("Lower end: chance to win"),
    "high_points": N_("Upper end: change in points"),
    "high_chance": N_("Upper end: chance to win"),
    "swing": N_("Span in points"),
    "piece_cards": N_("Barrel and ship cards"),
    "skill": N_("The bot's skill"),
    "games": N_("Games played"),
    "estimate": N_("Share won"),
    "played": N_("Share as played"),
    "model": N_("Share in the model"),
}
_WORDING: Mapping[str, Callable[[Any], object]] = {
    **HISTORY.wording,
    "date": words.day_text,
    "won": lambda won: _("yes") if won else _("no"),
    "assumption": assumption_name,
    "turn": lambda turn: _("Income check") if turn == "income" else turn,
}


def table_csv(table: pd.DataFrame) -> bytes:
    """With its index."""
    is_english = current_language() == "en"
    table = table.reset_index(allow_duplicates=True)
    for index, column in enumerate(table.columns):
        cells = table.iloc[:, index]
        # A column of chances is a level's, whatever its owner has called that.
        if column in (("date",) if is_english else _WORDING) and cells.dtype.kind != "f":
            table.isetitem(
                index, cells.astype(object).map(_WORDING[column], na_action="ignore").array
            )
    if not is_english:
        headings = {name: _(heading) for name, heading in _HEADINGS.items()}
        headings |= dict(zip(Scoring._fields, words.item_names(), strict=True))
        headings |= {level: difficulty_name(level) for level in DIFFICULTIES}
        table = table.rename(columns=headings)
    return spreadsheet_csv(table, index=False)
