"""Your points, item by item, and the challenges that happen on the farm."""

from collections.abc import Callable
from functools import lru_cache
from operator import methodcaller
from typing import NamedTuple

from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.challenges import challenges_met
from spacegames.games.botbot.rules.orders import PIECES_EACH
from spacegames.games.suna_valo.rules.card_effects import (
    BARREL,
    COLUMNS,
    CRATE,
    FACE_DOWN,
    PERSONAL,
    SHIP,
)
from spacegames.games.suna_valo.rules.components import Card, EndTile
from spacegames.games.suna_valo.rules.content import TRACK_POINTS
from spacegames.games.suna_valo.rules.goods import CACHE_SIZE, ENERGY, stored
from spacegames.games.suna_valo.rules.tableau import Tableau

CHALLENGE_ROWS = 3


class Score(NamedTuple):
    """SUN-29. `scarcity` is zero or negative."""

    barrels: int
    ships: int
    crates: int
    cards: int
    festivals: int
    tracks: int
    tiles: int
    scarcity: int

    @property
    def total(self) -> int:
        return sum(self)


def score_of(at: Tableau) -> Score:
    """What you would score if the game ended now."""
    return Score(*_items(at))


def total_of(at: Tableau) -> int:
    return sum(_items(at))


def _items(at: Tableau) -> tuple[int, ...]:
    tiles = 0
    for tile in at.tiles:
        if type(tile) is EndTile:
            tiles += tile_points(at, tile)
    barrels, ships = _order_points(at.botbot)
    crates, cards, festivals = _card_points(at.columns, at.crates, at.festivals)
    return barrels, ships, crates, cards, festivals, track_points(at), tiles, -at.scarcity


@lru_cache(CACHE_SIZE)
def _order_points(botbot: Botbot) -> tuple[int, int]:
    return botbot.player_points(BARREL), botbot.player_points(SHIP)


@lru_cache(CACHE_SIZE)
def _card_points(
    columns: tuple[tuple[Card, ...], ...], crates: tuple[int, ...], festivals: tuple[Card, ...]
) -> tuple[int, int, int]:
    crated = sum([order.slots[0] for row in crates if (order := columns[PERSONAL][row].order)])
    placed = sum([card.points for cards in columns for card in cards])
    return crated, placed, sum([card.points for card in festivals])


def track_points(at: Tableau) -> int:
    progress, end = at.game.kit.tracks
    return progress.points[at.tracks[0]] + end.points[at.tracks[1]]


def tile_points(at: Tableau, tile: EndTile) -> int:
    points = _MEASURES[tile.per](at) // tile.every * tile.points
    return points if points < tile.most else tile.most


def measure(at: Tableau, what: str) -> int:
    """How many you have of something that a game-end tile counts."""
    return _MEASURES[what](at)


def _cards_in(column: int) -> Callable[[Tableau], int]:
    return lambda at: len(at.columns[column]) - 1


@lru_cache(CACHE_SIZE)
def _face_down(columns: tuple[tuple[Card, ...], ...]) -> int:
    return sum([card.column is None for cards in columns for card in cards])


_MEASURES: dict[str, Callable[[Tableau], int]] = {
    **{name: _cards_in(column) for column, name in enumerate(COLUMNS)},
    **{piece: methodcaller("placed", piece) for piece in (BARREL, SHIP, CRATE)},
    FACE_DOWN: lambda at: _face_down(at.columns),
    "row": lambda at: at.row_markers,
    "festival": lambda at: len(at.festivals),
    "figure": lambda at: at.figures_left,
    "resource": lambda at: stored(at.goods),
    "energy": lambda at: at.goods[ENERGY],
}


def challenges_of(at: Tableau) -> tuple[str, ...]:
    """BOT-24: the challenges that a finished game has met."""
    if at.pending:
        return ()
    on_the_farm = {
        "fewer-tiles": at.game.fewer_tiles,
        "no-gears": at.game.no_gears,
        "row-bonuses": at.row_markers >= CHALLENGE_ROWS,
        "all-crates": len(at.crates) == PIECES_EACH,
        "no-barter": not at.figures,
        "bot-tracks": track_points(at) == TRACK_POINTS,
    }
    met = [name for name, holds in on_the_farm.items() if holds]
    return challenges_met(at.botbot, total_of(at), at.character, met)
