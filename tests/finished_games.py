"""Whole games for tests of the history, made without the slow bots."""

from datetime import UTC
from functools import cache

import spacegames as sg
from spacegames.store.database import default_store
from spacegames.store.plays import add_play
from tests.playouts import random_playout


@cache
def _actions(game, seed):
    if not game.bot_names:
        return [action for _before, action, _after in random_playout(game, seed)]
    match = sg.Match(game, ["greedy" if game.name == "sos" else "random"] * game.seats, seed)
    match.run()
    return match.history


def finished(name, names=None, seed=0, seats=None, **options):
    game = sg.load(name, **options)
    match = sg.Match(game, seats, seed, names=names)
    for action in _actions(game, seed):
        match.push(action)
    assert match.state.is_over
    return match


def keep(match, owner="local", at=None):
    """Put a match into the history, as finished at the time `at`."""
    assert add_play(default_store(), match, owner)
    if at is not None:
        with default_store().writing() as database:
            sql = "UPDATE plays SET finished_at = ? WHERE id = (SELECT max(id) FROM plays)"
            database.execute(sql, (at.astimezone(UTC).isoformat(),))
    return match
