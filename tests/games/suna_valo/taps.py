"""The taps by which a player takes an action, for tests with and without a browser."""

import spacegames as sg
from spacegames.games.suna_valo.board.taps import key_of, tab_of
from spacegames.games.suna_valo.rules.card_effects import COLUMNS


def taps_for(action, placing=None, *, card=None):
    """Hit keys. A purchase and the `placing` of its `card` are one move."""
    verb, *details = action.split()
    key = key_of(action)
    if verb == "convert":
        return [key, f"get:{details[1]}"]
    if verb == "place":
        return [*_placing_taps(action, card), "confirm"]
    if key is None or verb == "step":
        return [action.replace(" ", ":")]
    return [key, *(_placing_taps(placing, card) if placing else ()), "confirm"]


def _placing_taps(placing, card):
    column = placing.split()[-1]
    if placing == "place up":
        return []
    return ["flip"] if column == COLUMNS[card.column] else [f"slot:{column}"]


def tab_for(key):
    return f"tab:{tab_of(key)}"


def won_match(game):
    """The first game that `strong` wins, so that no test rests on how the cards are tuned."""
    for seed in range(20):
        match = sg.Match(game, ["strong"], seed=seed)
        match.run()
        if match.state.winners:
            return match
    raise AssertionError("strong wins no game")
