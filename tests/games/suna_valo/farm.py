"""Positions for the rule tests. They use the content of a stored game, which no retuning moves."""

import copy
import json
from pathlib import Path

import pytest

import spacegames as sg
from spacegames.games.suna_valo.rules.card_effects import parse_goods as goods

RECORD = Path(__file__).parents[2] / "records" / "v1" / "suna-valo.json"
_EDITION = json.loads(RECORD.read_text(encoding="utf-8"))["content"]["edition"]
_OPTIONS = ("difficulty", "character", "fewer_tiles", "no_gears", "open_orders", "final_income")

#: One card short of a whole first row: the dock is empty.
ALMOST_A_ROW = {
    "fields": "A01",
    "beds": "A04",
    "pastures": "A07",
    "discoveries": "A11",
    "personal": "down",
}


def edition():
    return copy.deepcopy(_EDITION)


def game(**options):
    return sg.load("suna-valo", **{"edition": _EDITION, **options})


def at(**keywords):
    options = {name: keywords.pop(name) for name in (*_OPTIONS, "edition") if name in keywords}
    return game(**options).position(**keywords)


def play(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def through_chance(state):
    """Take the first outcome until you must decide."""
    while state.to_move == sg.CHANCE:
        state = state.apply(state.legal_actions()[0])
    return state


def refusal(state, action):
    with pytest.raises(sg.IllegalAction) as refused:
        state.apply(action)
    return refused.value


def ids(cards):
    return [card and card.id for card in cards]


def holds(state, text):
    return state.goods == goods(text)
