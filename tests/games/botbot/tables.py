"""Positions that the Botbot tests share."""

import spacegames as sg
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import Face

PLAIN = (Face(),) * 3
ORDERS = (
    ([(4, 2), (3, 1)], [(5, 3), (5, 2)]),
    ([(5, 3), (6, 4)], [(6, 3), (7, 4)]),
    ([(7, 5), (8, 4)], [(9, 6), (8, 5)]),
)


def in_era(era, *options, **keywords):
    """Botbot with the orders up to `era` shown, and no piece placed."""
    botbot = Botbot.new(*options, **keywords)
    for barrels, ships in ORDERS[:era]:
        botbot = botbot.start_era(barrels, ships)
    return botbot


def placing(botbot, *pieces):
    for piece in pieces:
        botbot, _ = botbot.place(piece)
    return botbot


def entering(era):
    return ", ".join(f"order {high} {low}" for row in ORDERS[era - 1] for high, low in row)


def after(state, actions):
    for action in actions.split(", "):
        state = state.apply(action)
    return state


def opening(era=1):
    """The reports up to the first draw of `era`. Earlier eras last one turn, with no purchase."""
    reports = f"character 3, start, {entering(1)}"
    for ended in range(1, era):
        reports += f", solo {ended + 2}, gap, end, next, {entering(ended + 1)}"
    return reports


def companion(era=1, then=None, **options):
    state = after(sg.load("botbot", **options).initial_state(), opening(era))
    return after(state, then) if then else state


#: From the first draw of era III to the entry of the score.
TO_THE_END = "solo 1, farm, end, solo 2, farm, end"
