"""The seven solo cards, and which card of the display or the village each one takes."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from spacegames.games.botbot.rules.orders import BARREL, SHIP, Piece

SOLO_CARDS: Final = (1, 2, 3, 4, 5, 6, 7)
DISPLAY_CARDS: Final = (1, 2, 3)
VILLAGE_CARD: Final = 4
FESTIVAL_CARD: Final = 7
PIECE_CARDS: Final[dict[int, Piece]] = {5: BARREL, 6: SHIP}

Place: TypeAlias = Literal["display", "village"]
DISPLAY: Final = "display"
VILLAGE: Final = "village"
PLACES: Final[tuple[Place, Place]] = (VILLAGE, DISPLAY)
SLOTS: Final = 3
FESTIVAL_BONUS: Final = 2


class Face(NamedTuple):
    """All that Botbot sees of a card.

    `points` are those printed on an era III farm card, or a festival's bonus of 2.
    `ships` marks a festival whose effect is "fulfil a ship order".
    """

    festival: bool = False
    points: int = 0
    ships: bool = False


class Spot(NamedTuple):
    """A slot of the display or the village, from 0 at the left."""

    place: Place
    slot: int


#: Three slots from left to right; None is a gap.
Row: TypeAlias = Sequence[Face | None]

#: BOT-14: where card 7 looks for a festival, first to last.
FESTIVAL_SEARCH: Final = tuple(
    Spot(place, slot) for place in PLACES for slot in reversed(range(SLOTS))
)


@lru_cache(maxsize=4096)
def face_down(face_up: tuple[int, ...], deck: tuple[int, ...] = SOLO_CARDS) -> tuple[int, ...]:
    return tuple((Counter(deck) - Counter(face_up)).elements())


def turned_up(face_up: tuple[int, ...], card: int) -> tuple[int, ...]:
    """The face-up cards after `card`; none if that calls for the shuffle of BOT-13."""
    shown = (*face_up, card)
    return () if all(piece_card in shown for piece_card in PIECE_CARDS) else shown


def target(card: int, display: Row, village: Row) -> Spot | None:
    """Where solo card `card` takes a card from, or None if it finds a gap (BOT-26)."""
    if card in DISPLAY_CARDS:
        return None if display[card - 1] is None else Spot(DISPLAY, card - 1)
    if card == VILLAGE_CARD:
        return None if village[1] is None else Spot(VILLAGE, 1)
    if card == FESTIVAL_CARD:
        for spot in FESTIVAL_SEARCH:
            face = face_at(spot, display, village)
            if face is not None and face.festival:
                return spot
    for slot in reversed(range(SLOTS)):
        if village[slot] is not None:
            return Spot(VILLAGE, slot)
    return None


def face_at(spot: Spot, display: Row, village: Row) -> Face | None:
    return (display if spot.place == DISPLAY else village)[spot.slot]
