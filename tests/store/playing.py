"""Tables for tests, and a process that keeps moving at one: `python playing.py TOKEN MOVES`."""

import json
import random
import sys

import spacegames as sg
from spacegames.core.control import LET_CHANCE
from spacegames.store.database import default_store
from spacegames.store.notes import Notes
from spacegames.store.parties import add_guest
from spacegames.store.tables import Overtaken, Table


def store_note(owner, key, data):
    with default_store().writing() as database:
        database.execute("REPLACE INTO notes VALUES (?, ?, ?)", (owner, key, json.dumps(data)))


def stored_note(owner, key):
    return json.loads(dict(Notes(default_store(), owner).stored())[key])


def new_table(name="sos", seats=None, owner="anna", seed=1, **options):
    table = Table.create(default_store(), sg.Match(sg.load(name, **options), seats, seed), owner)
    table.advance(while_=lambda state: True)
    return table


def link_to(table, seat, visitor="ben", name=""):
    """A guest's own link; with None for `seat`, a spectator's."""
    return add_guest(table.store, table.id, visitor, name, seat)


def guest(table, seat, visitor="ben", name=""):
    joined = Table(table.store, link_to(table, seat, visitor, name), visitor)
    table.refresh()
    return joined


def play_on(table, rng=None):
    """One tap for whoever is awaited, or one automatic action."""
    state = table.match.state
    if table.can_advance:
        table.advance()
    elif state.to_move == sg.CHANCE:
        table.play([LET_CHANCE])
    else:
        table.play([(rng or random.Random(0)).choice(state.legal_actions())])


def play_to_the_end(table):
    bot = sg.bot(table.match.game, "greedy", seed=0)
    while not (state := table.match.state).is_over:
        if table.can_advance or state.to_move == sg.CHANCE:
            play_on(table)
        else:
            table.play([bot.choose(state.view(state.to_move))])


def keep_moving(token, moves, acknowledge):
    table, rng = Table(default_store(), token), random.Random()
    while moves and not table.match.state.is_over:
        try:
            play_on(table, rng)
        except Overtaken:
            table.refresh()
        else:
            moves -= 1
            acknowledge(f"{len(table.match.history) - 1} {table.match.history[-1]}")


if __name__ == "__main__":
    print("ready", flush=True)
    sys.stdin.readline()
    keep_moving(sys.argv[1], int(sys.argv[2]), lambda line: print(line, flush=True))
