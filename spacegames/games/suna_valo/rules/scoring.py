"""Your points, item by item, and the challenges that happen on the farm."""

from typing import NamedTuple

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
from spacegames.games.suna_valo.rules.components import EndTile
from spacegames.games.suna_valo.rules.content import TRACK_POINTS
from spacegames.games.suna_valo.rules.goods import ENERGY, stored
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
    personal = at.columns[PERSONAL]
    return Score(
        barrels=at.botbot.player_points(BARREL),
        ships=at.botbot.player_points(SHIP),
        crates=sum(order.slots[0] for row in at.crates if (order := personal[row].order)),
        cards=sum(card.points for cards in at.columns for card in cards),
        festivals=sum(card.points for card in at.festivals),
        tracks=track_points(at),
        tiles=sum(tile_points(at, tile) for tile in at.tiles if isinstance(tile, EndTile)),
        scarcity=-at.scarcity,
    )


def track_points(at: Tableau) -> int:
    progress, end = at.game.kit.tracks
    return progress.points[at.tracks[0]] + end.points[at.tracks[1]]


def tile_points(at: Tableau, tile: EndTile) -> int:
    return min(tile.most, measure(at, tile.per) // tile.every * tile.points)


def measure(at: Tableau, what: str) -> int:
    """How many you have of something that a game-end tile counts."""
    if what in COLUMNS:
        return len(at.columns[COLUMNS.index(what)]) - 1
    if what in (BARREL, SHIP, CRATE):
        return at.placed(what)
    if what == FACE_DOWN:
        return sum(card.column is None for cards in at.columns for card in cards)
    return {
        "row": at.row_markers,
        "festival": len(at.festivals),
        "figure": at.figures_left,
        "resource": stored(at.goods),
        "energy": at.goods[ENERGY],
    }[what]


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
    return challenges_met(at.botbot, score_of(at).total, at.character, met)
