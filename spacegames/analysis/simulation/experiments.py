"""Several simulations on common seeds, in one table. Both take the keywords of `simulate`."""

import itertools
import math
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from spacegames.analysis.simulation.folder import stored_names
from spacegames.analysis.simulation.referee import dismiss
from spacegames.analysis.simulation.running import Run
from spacegames.analysis.simulation.seats import (
    MAX_SETUPS,
    Planner,
    Player,
    Seats,
    check_setups,
)
from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import load


def sweep(
    game: str | Game,
    over: Mapping[str, Iterable[Any] | Mapping[Any, Any]],
    seats: Seats = None,
    games: int = 1000,
    seed: int | None = 0,
    workers: int | None = None,
    *,
    rotate: bool = False,
    turn_limit: int | None = None,
    **keywords: Any,
) -> pd.DataFrame:
    """`games` games for every combination in `over`, with a column for each of its keys.

    A key is an option of the game, or "seats". Its values are a list, or a dict that names them.
    """
    run = Run.taken_from(keywords, workers)
    planner = Planner(turn_limit, stored_names(run.folder))
    if not isinstance(over, Mapping) or not over:
        raise OptionError(_("Say what to vary: a dict that gives a list of values for an option."))
    values = {option: _values(option, given) for option, given in over.items()}
    check_setups(math.prod(map(len, values.values())))
    for option in over:
        if option in keywords or (option == "seats" and seats is not None):
            raise OptionError(_("{option} is both fixed and varied.").format(option=quoted(option)))
    if "seats" in values and not isinstance(over["seats"], Mapping):
        first = {key: pairs[0][1] for key, pairs in values.items() if key != "seats"}
        sample = load(game, **keywords | first)
        values["seats"] = [(" / ".join(planner.enrol(sample, s)), s) for _l, s in values["seats"]]
    for option, pairs in values.items():
        if len({label for label, _value in pairs}) < len(pairs):
            message = _("The values of {option} need different names: give them as a dict.")
            raise OptionError(message.format(option=quoted(option)))
    for combination in itertools.product(*values.values()):
        chosen = dict(zip(values, combination, strict=True))
        options = keywords | {option: value for option, (_label, value) in chosen.items()}
        line_up = options.pop("seats", seats)
        tags = {option: label for option, (label, _value) in chosen.items()}
        planner.add(load(game, **options), line_up, tags)
    return run.table(planner.plan(seed, rotate), games)


def _values(option: str, given: Any) -> list[tuple[Any, Any]]:
    """Each value with its entry in the table. A column holds one type."""
    listed = isinstance(given, Iterable) and not isinstance(given, str | bytes)
    keys = [_plain(key) for key in itertools.islice(given, MAX_SETUPS + 1)] if listed else []
    if not keys:
        raise OptionError(_("Give a list of values for {option}.").format(option=quoted(option)))
    kinds = {type(key) for key in keys}
    is_uniform = kinds <= {int, float} or kinds in ({str}, {bool})
    labels = keys if is_uniform else [_label(key) for key in keys]
    return list(zip(labels, given.values() if isinstance(given, Mapping) else keys, strict=False))


def _plain(value: Any) -> Any:
    return value.item() if isinstance(value, np.generic) else value


def _label(value: Any) -> str:
    return Path(value).name if isinstance(value, os.PathLike) else str(value)[:60]


def round_robin(
    game: str | Game,
    bots: Sequence[Player] | Mapping[str, Player],
    games: int = 200,
    seed: int | None = 0,
    workers: int | None = None,
    *,
    turn_limit: int | None = None,
    on_error: str = "raise",
    time_limit: float | None = None,
    **keywords: Any,
) -> pd.DataFrame:
    """`games` games for every pairing of `bots`, with seats rotated. `ratings` ranks them.

    With `on_error="forfeit"`, a bot that raises, breaks a rule or takes longer than `time_limit`
    seconds for a decision loses that game, and `forfeit_reason` says why.
    """
    check_choice("on_error", on_error, ("raise", "forfeit"))
    if time_limit is not None and not (isinstance(time_limit, Real) and 0 < time_limit <= 3600):
        message = _("A time limit lies above 0 and up to 3600 seconds, not {value}.")
        raise OptionError(message.format(value=quoted(time_limit)))
    run = Run.taken_from(keywords, workers)
    planner = Planner(turn_limit, stored_names(run.folder))
    played = load(game, **keywords)
    if played.seats < 2:
        raise OptionError(_("Bots cannot meet in a solo game. Use sweep() over “seats”."))
    names = list(dict.fromkeys(planner.enrol(played, bots)))
    if len(names) < played.seats:
        message = _("A round-robin in this game needs at least {count} different bots.")
        raise OptionError(message.format(count=played.seats))
    check_setups(math.comb(len(names), played.seats))
    for pairing in itertools.combinations(names, played.seats):
        planner.add(played, {name: planner.player(name) for name in pairing})
    plan = planner.plan(seed, rotate=True)
    try:
        return run.table(
            replace(plan, forfeits=on_error == "forfeit", time_limit=time_limit), games
        )
    finally:
        dismiss()
