"""The components' names in the player's language."""

from spacegames.core.i18n import _, join_words, pgettext
from spacegames.games.space_puzzle.rules.components import COLOURS, KEYS, SYMBOLS, Card


def colour_name(colour: str) -> str:
    """The colour as the name of its figure."""
    return {
        "red": pgettext("figure", "Red"),
        "green": pgettext("figure", "Green"),
        "yellow": pgettext("figure", "Yellow"),
        "white": pgettext("figure", "White"),
        "blue": pgettext("figure", "Blue"),
        "purple": pgettext("figure", "Purple"),
    }[colour]


def key_name(key: str) -> str:
    """Without an article. In German it is masculine and never declined."""
    return {
        "round": _("round key"),
        "triangle": _("triangle key"),
        "square": _("square key"),
        "hexagon": _("hexagon key"),
    }[key]


def symbol_name(symbol: str) -> str:
    return {
        "antenna": pgettext("room symbol", "antenna"),
        "telescope": pgettext("room symbol", "telescope"),
        "battery": pgettext("room symbol", "battery"),
        "reactor": pgettext("room symbol", "reactor"),
    }[symbol]


def card_name(card: Card) -> str:
    return join_words([symbol_name(symbol) for symbol in card]) or _("no symbol")


def tile_name(tile: str) -> str:
    for group, name in ((COLOURS, colour_name), (KEYS, key_name), (SYMBOLS, symbol_name)):
        if tile in group:
            return name(tile)
    return {
        "yes": pgettext("tile", "yes"),
        "no": pgettext("tile", "no"),
        "swap": pgettext("tile", "swap"),
        "die": pgettext("tile", "die"),
        "arrow": pgettext("tile", "arrow"),
        "crisis": pgettext("tile", "crisis"),
    }.get(tile, tile)
