"""The practice edition's pictures. They name no card, so the edition is free to change."""

from collections.abc import Callable
from functools import cache
from typing import Any

from spacegames.core.i18n import N_
from spacegames.core.state import Action
from spacegames.drawing.kit import band
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Group
from spacegames.games.suna_valo.board import art, layout
from spacegames.games.suna_valo.board.taps import Focus
from spacegames.games.suna_valo.rules.card_effects import COLUMNS
from spacegames.games.suna_valo.rules.game import SunaValo
from spacegames.games.suna_valo.rules.goods import GOODS
from spacegames.teaching.reference.pictures import Aid
from spacegames.teaching.reference.staging import Picture, line_up, span, staged
from spacegames.teaching.reference.topics import ids

_PHONE = layout.TALL
_GOODS = _PHONE.goods.inset(-2)
_HEAD = span(_PHONE.clock, _PHONE.botbot).inset(-2)
_MARKET = _PHONE.market.inset(-2)
_FARM = band(_PHONE.farm, -2, 174)
_UPPER, _LOWER = band(_PHONE.panel, 2, 182), band(_PHONE.panel, 184, 226)
_CONVERTING, _BARTER = band(_PHONE.panel, 2, 172), band(_PHONE.panel, 174, 236)
_TRACKS = band(_PHONE.panel, 2, 170), band(_PHONE.panel, 170, 168)


@cache
def _game(fewer_tiles: bool = False) -> SunaValo:
    return SunaValo(character=1, fewer_tiles=fewer_tiles)


def _cards(column: str, era: int, *, with_gear: bool = False) -> list[str]:
    """The era's cards for `column`; if wanted, those with a gear first."""
    cards = [
        card
        for card in _game().kit.cards.values()
        if card.era == era and card.column == COLUMNS.index(column)
    ]
    cards.sort(key=lambda card: with_gear and "gear" not in card.effect.choices)
    return [card.id for card in cards]


def _board(
    *parts: Box,
    play: tuple[Action, ...] = (),
    tried: Action | None = None,
    tab: str = layout.FARM,
    picked: str | None = None,
    placing: Action | None = None,
    **setting: Any,
) -> Picture:
    state = _game(setting.pop("fewer_tiles", False)).position(**setting)
    return staged(state, *play, tried=tried, focus=Focus(tab, picked, placing)).cut(*parts)


def _activation() -> Picture:
    earlier, new = _cards("discoveries", 2, with_gear=True)[:2]
    return _board(
        _FARM, era=2, round=2, farm={"discoveries": earlier}, display=new,
        play=("buy display 1", "place up"),
    )  # fmt: skip


def _full_row() -> Picture:
    farm = {column: _cards(column, 1)[0] for column in COLUMNS[1:]}
    new = _cards(COLUMNS[0], 2)[0]
    return _board(_FARM, era=2, farm=farm, display=new, play=("buy display 1", "place up"))


def _full_storage() -> Picture:
    full, new = f"{_game().kit.powers.storage} grain", _cards("pastures", 1)[0]
    return _board(_GOODS, goods=full, display=new, play=("buy display 1", "place up"))


def _festival() -> Picture:
    festival = next(card.id for card in _game().kit.cards.values() if card.festival)
    return _board(_MARKET, village=festival)


def _personal_order() -> Picture:
    orders = " ".join(_cards("personal", 1)[:2])
    return _board(_FARM, round=3, farm={"personal": orders}, crates=[0])


def _discards() -> Picture:
    gone = " ".join(_cards(column, 1)[0] for column in COLUMNS[:3])
    return _board(band(_PHONE.panel, 2, 230), tab=layout.PILES, era=2, discard=gone)


def _botbot_buys_scarce_card() -> Picture:
    prices = ("scarcity egg", "grain grain", "wool energy")
    before = _board(_MARKET, era=2, turn="botbot", prices=prices)
    after = _board(_MARKET, era=2, turn="botbot", prices=prices, play=("solo 1",))
    return before._replace(caption=after.caption)


def _icons(*words: str) -> Picture:
    arts: list[Group] = [art.icon(word, size=48) for word in words]
    return line_up(arts, len(arts), 60, 1)


_MIDGAME: dict[str, Any] = {
    "era": 2, "round": 3, "barrels": [1, 2], "ships": [1], "crates": [0], "tracks": (2, 1),
    "botbot_barrels": [1], "botbot_ships": [2, 3], "scarcity": 1,
}  # fmt: skip

PICTURES: dict[str, Callable[[], Picture]] = {
    "SUN-01": lambda: _board(_MARKET),
    "SUN-02": lambda: _board(_MARKET, prices=("grain", "egg", "energy")),
    "SUN-03": _activation,
    "SUN-04": _full_row,
    "SUN-05": _discards,
    "SUN-06": lambda: _board(
        _UPPER, tab=layout.ORDERS, **_MIDGAME, effect="barrel", tried="barrel 1",
        goods="grain, flower, lily, wool, egg, 9 energy",
    ),
    "SUN-07": lambda: _icons(*GOODS),
    "BOT-06": _botbot_buys_scarce_card,
    "SUN-08": lambda: _board(band(_PHONE.farm, -2, 64)),
    "SUN-09": lambda: _board(_MARKET, prices=("grain", "egg", "energy")),
    "SUN-10": lambda: _board(_UPPER, tab=layout.ORDERS, **_MIDGAME),
    "SUN-11": lambda: _board(_MARKET, band(_PHONE.farm, -2, 102), picked="display:1"),
    "SUN-12": lambda: _board(_GOODS, _MARKET, goods="energy", tried="buy village 1"),
    "SUN-13": lambda: _board(
        _FARM, round=2, farm={"fields": _cards("fields", 1)[0]},
        play=("buy display 1", "place down fields"),
    ),
    "SUN-14": _full_storage,
    "SUN-15": lambda: _board(_MARKET, goods="egg", play=("buy display 2", "place down fields")),
    "SUN-16": lambda: _board(_MARKET, era=2, prices=("grain egg", "wool scarcity", "lily energy")),
    "SUN-17": lambda: _board(
        _CONVERTING, tab=layout.TRADE, goods="3 grain, egg, 4 energy", tried="convert egg wool"
    ),
    "SUN-18": lambda: _board(_BARTER, tab=layout.TRADE, figures=[1], tried="barter 1"),
    "SUN-19": lambda: _board(_LOWER, tab=layout.ORDERS, **_MIDGAME),
    "SUN-20": _personal_order,
    "SUN-21": lambda: _board(band(_PHONE.panel, 2, 90), tab=layout.ORDERS, **_MIDGAME),
    "SUN-22": lambda: _board(_TRACKS[0], tab=layout.BOTS, tracks=(1, 0)),
    "SUN-23": lambda: _board(_TRACKS[1], tab=layout.BOTS, tracks=(0, 2)),
    "SUN-24": _full_row,
    "SUN-25": _festival,
    "SUN-26": lambda: _icons("column", "card", "salvage"),
    "SUN-27": lambda: _board(_HEAD, _GOODS, _MARKET, goods="grain, wool, energy"),
    "SUN-28": lambda: _board(_HEAD, _MARKET, round=_game().kit.rounds[0]),
    "SUN-29": lambda: _board(band(_PHONE.panel, 2, 218), tab=layout.SCORE, **_MIDGAME),
    "SUN-30": lambda: _board(_TRACKS[0], tab=layout.BOTS, fewer_tiles=True),
    "SUN-31": lambda: _icons("grain", "any", "gear", "column", "delivery"),
}  # fmt: skip
AID = Aid(
    7.1,
    ids("SUN", 7, 8, 1, 21, 22),
    ("SUN-30", *ids("BOT", *(n for n in range(1, 29) if n not in (2, 22)))),
    footnote=N_("Botbot's turns have a page of their own."),
    pictures_note=N_("The cards and numbers in them are our stand-ins."),
)
