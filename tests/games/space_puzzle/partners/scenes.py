"""Prepared positions for the partners, on one known ship."""

import spacegames as sg
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.rules.components import CARDS, CREW

# a1 empty     a2 antenna    a3 telescope  a4 battery    b1 reactor    b2 ant+tel
# b3 ant+bat   b4 ant+rea    c1 tel+bat    c2 tel+rea    c3 bat+rea    c4 ant+tel+bat
# d1 ant+tel+rea   d2 ant+bat+rea   d3 tel+bat+rea   d4 all four
SHIP = CARDS


def game(**options):
    return sg.load("space-puzzle", **{"scenario": 2, "ship": SHIP, "tiles_per_round": 8} | options)


def row(words, x=1.0, y=3.0):
    """ "red arrow/90" as tiles side by side."""
    tiles = [(word + "/0").split("/") for word in words.split()]
    return [f"{tile[0]} {x + at * 0.95} {y} {tile[1]}" for at, tile in enumerate(tiles)]


def send(state, message):
    for tile in message:
        state = state.apply(f"lay {tile}")
    return state.apply("send")


def phase_of(bot, state):
    """The state after the bot has played the whole phase that is running."""
    seat = state.to_move
    while state.to_move == seat:
        state = state.apply(bot.choose(state.view(seat)))
    return state


def crew_reads(*messages, options=None, habits=None, **table):
    """The table after a computer crew has answered each of the messages, and that crew."""
    state = game(**options or {}).position(**table)
    crew = partners.make_partner(state.game, "crew", 0, habits)
    for message in messages:
        state = phase_of(crew, send(state, message))
    return state.view(CREW).layout, crew


def finished(game, seats, seed):
    match = sg.Match(game, seats, seed)
    match.run()
    return match.state
