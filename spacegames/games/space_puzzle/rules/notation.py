"""From text to a checked command. Whether it is legal is the state's business."""

import math
from functools import lru_cache
from typing import NamedTuple

from spacegames.core.state import Action, not_an_action, tidy
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    ROOMS,
    SYMBOLS,
    TILE_NAMES,
    Card,
    card_of,
)

_WORDS = {
    "colour": COLOURS,
    "key": KEYS,
    "room": ROOMS,
    "tile": TILE_NAMES,
    "about": ("room", "die"),
    "side": ("sure", "unsure"),
}
#: For each verb an example, then the forms that may follow it.
_GRAMMAR = {
    "room": ("room a1 antenna+battery", "room card"),
    "target": ("target round red c2", "key colour room"),
    "pips": ("pips round 5", "key pips"),
    "special": ("special b3", "room"),
    "lay": ("lay red 1.5 2.5 90", "tile x y angle", "tile x y"),
    "lift": ("lift red", "tile", "tile x y"),
    "send": ("send", ""),
    "put": ("put red c2", "colour room"),
    "remove": ("remove red", "colour"),
    "die": ("die red 5", "colour pips"),
    "mark": ("mark red round", "colour key", "colour key side"),
    "unmark": ("unmark red", "colour"),
    "flag": ("flag round room", "key about"),
    "end": ("end", ""),
    "solve": ("solve", ""),
}


class Command(NamedTuple):
    """An action taken apart. Fields that its verb does not use keep their defaults."""

    verb: str
    colour: str = ""
    key: str = ""
    room: str = ""
    tile: str = ""
    about: str = ""
    side: str = "unsure"
    card: Card = ()
    pips: int = 0
    x: float | None = None
    y: float | None = None
    angle: float = 0


def parse(action: Action) -> Command:
    return _parse(tidy(action))


@lru_cache(maxsize=8192)
def _parse(text: str) -> Command:
    verb, *words = text.lower().split() or [""]
    if verb not in _GRAMMAR:
        raise not_an_action(text, "put red c2")
    example, *forms = _GRAMMAR[verb]
    for form in map(str.split, forms):
        if len(form) == len(words):
            values = {field: _value(field, word) for field, word in zip(form, words, strict=True)}
            if None not in values.values():
                return Command(verb, **values)  # type: ignore[arg-type]
    raise not_an_action(text, example)


def _value(field: str, word: str) -> object:
    if field in _WORDS:
        return word if word in _WORDS[field] else None
    if field == "card":
        return parse_card(word)
    if not word.isascii() or "_" in word:
        return None
    if field == "pips":
        return int(word) if word.isdigit() and len(word) < 4 else None
    try:
        number = float(word)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def parse_card(text: str) -> Card | None:
    symbols = [] if text == "empty" else text.split("+")
    is_card = set(symbols) <= set(SYMBOLS) and len(set(symbols)) == len(symbols)
    return card_of(symbols) if is_card else None
