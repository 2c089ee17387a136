"""Any row of a simulation, played again from its seed."""

from collections.abc import Hashable, Mapping
from typing import Any

import pandas as pd

from spacegames.analysis.simulation.bots import OwnBot
from spacegames.analysis.simulation.folder import parse_settings
from spacegames.analysis.simulation.frames import SETTINGS
from spacegames.analysis.simulation.plan import Roster, Setup, SimulationError, play
from spacegames.core.errors import OptionError, quoted
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.registry import restore
from spacegames.core.results import result_row


def simulated_match(
    table: "pd.DataFrame | pd.Series[Any]",
    row: Hashable = None,
    *,
    bots: Mapping[str, Any] | None = None,
) -> Match:
    """The game in `table.loc[row]` as a `Match`; for a single row, leave `row` out.

    Code is never stored. For a table from a file, give your own `bots` again, by name.
    """
    entry = _one_row(table, row)
    attached = table.attrs.get(SETTINGS)
    if not isinstance(attached, str):
        message = _(
            "This table does not carry a simulation's settings. Take the row from the table "
            "that simulate() or read_simulation() returned."
        )
        raise OptionError(message)
    settings = parse_settings(attached)
    stored = settings.setups[_field(entry, "setup") if len(settings.setups) > 1 else 0]
    seats = tuple(_field(entry, f"seat_{seat}") for seat in range(len(stored.seats)))
    roster = {name: bot for name, bot in settings.bots.items() if isinstance(bot, str)}
    roster |= getattr(attached, "roster", {})
    players: Roster = {**roster, **{name: OwnBot(bot) for name, bot in (bots or {}).items()}}
    for name in seats:
        if name not in players:
            message = _("The bot {name} is your own, so give it again in “bots”.")
            raise OptionError(message.format(name=quoted(name)))
    setup = Setup(restore(stored.game, stored.options, stored.content), seats, stored.turn_limit)
    seed, index = int(_field(entry, "seed")), entry.get("game", 0)
    if entry.get("forfeited_by"):
        # Up to the fault, which may lie in making the bot, and may be a hang.
        most = int(_field(entry, "forfeit_after"))
        return (
            play(setup, seats, players, seed, index, most=most)
            if most
            else Match(setup.game, seed=seed)
        )
    match = play(setup, seats, players, seed, index)
    for name, value in result_row(match.state).items():
        if name in entry and name not in stored.tags and not _same(entry[name], value):
            message = _(
                "Played again, this game differs in {column}. A bot or the rules have changed, "
                "or a bot depends on more than its view and its seed."
            )
            raise SimulationError(message.format(column=quoted(name)))
    return match


def _one_row(table: Any, row: Hashable) -> dict[str, Any]:
    if isinstance(table, pd.DataFrame):
        if row is not None and row not in table.index:
            raise OptionError(_("The table has no row {row}.").format(row=quoted(row)))
        chosen = table if row is None else table.loc[[row]]
        if len(chosen) == 1:
            return {str(name): chosen[name].iloc[0] for name in chosen.columns}
    elif isinstance(table, pd.Series):
        return {str(name): value for name, value in table.items()}
    raise OptionError(_("Give one game: a table and the label of a row, or a single row."))


def _field(entry: dict[str, Any], name: str) -> Any:
    if name not in entry:
        raise OptionError(_("A replay needs the column {column}.").format(column=quoted(name)))
    return entry[name]


def _same(stored: Any, played: Any) -> bool:
    return played is None if pd.isna(stored) else bool(stored == played)
