"""All that is left to chance in many games at once. The last axis of each array is the game."""

from collections.abc import Iterator
from functools import lru_cache
from math import lcm
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacegames.games.botbot.rules import cards
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.content import TableModel
from spacegames.games.botbot.rules.orders import ERAS, PIECES

Numbers: TypeAlias = NDArray[np.int16]
Flags: TypeAlias = NDArray[np.bool_]

NO_SLOT = -1
NO_TURN = 0


class Progress(NamedTuple):
    """How far the present era has come. With `left` None, the model says how long it lasts."""

    taken: int = 0
    left: int | None = None


class EraLuck(NamedTuple):
    era: int
    #: Slot values by piece, order and slot; None if the era's orders are already out.
    orders: Numbers | None
    #: By turn: the solo card, or `NO_TURN` in games whose era is over.
    solo: Numbers
    #: By turn: whether the card bought is a festival, one that ships, and the points kept.
    festival: Flags
    ships: Flags
    points: Numbers
    #: By turn and piece: how many the player tries to place after Botbot's turn.
    attempts: Numbers


def draw_luck(
    model: TableModel, start: Botbot, progress: Progress, games: int, seed: int
) -> Iterator[EraLuck]:
    """The rest of `games` games from `start`, era by era.

    Every kind of luck has its own stream, so that two models differ only where they must.
    """
    tables = _deck_tables(start.level.deck)
    deck = np.full(games, tables.numbers[tuple(sorted(start.face_up))], np.intp)
    for era in range(max(1, start.era), ERAS + 1):
        streams = np.random.default_rng([abs(seed), era]).spawn(8)
        under_way = era == start.era
        now = progress if under_way else Progress()
        length = _era_length(model, era, now, streams[0].random(games))
        turns = np.arange(now.taken, length.max())[:, None]
        solo, deck = _draw_solo_cards(tables, deck, turns < length, streams[1])
        yield EraLuck(
            era,
            None if under_way else _deal_orders(model, era, games, streams[2]),
            solo,
            *_draw_faces(model, era, solo, streams[3:7]),
            _attempts(model, era, now.taken, length, streams[7]),
        )


def _era_length(model: TableModel, era: int, now: Progress, luck: NDArray[np.float64]) -> Numbers:
    if now.left is not None:
        return np.full(len(luck), now.taken + now.left, np.int16)
    # Until the player calls the end of era III, its last turn is still to come.
    shortest = now.taken + (era == ERAS)
    length: Numbers = np.maximum(model.turns[era - 1] + luck, shortest).astype(np.int16)
    return length


class _DeckTables(NamedTuple):
    """Every way in which one deck can lie, worked out by the rules and numbered."""

    #: By the cards that lie face up, in rising order.
    numbers: dict[tuple[int, ...], int]
    #: By number: the cards face down, how many they are, and by card the next number.
    face_down: Numbers
    sizes: NDArray[np.intp]
    following: NDArray[np.intp]


@lru_cache(maxsize=8)
def _deck_tables(deck: tuple[int, ...]) -> _DeckTables:
    numbers: dict[tuple[int, ...], int] = {(): 0}
    waiting, face_down, following = list(numbers), [], []
    for face_up in waiting:
        face_down.append(left := cards.face_down(face_up, deck))
        following.append([numbers[face_up]] * (len(cards.SOLO_CARDS) + 1))
        for card in set(left):
            after = tuple(sorted(cards.turned_up(face_up, card)))
            if after not in numbers:
                numbers[after] = len(waiting)
                waiting.append(after)
            following[-1][card] = numbers[after]
    padded = np.array(
        [(*left, *[NO_TURN] * (len(deck) - len(left))) for left in face_down], np.int16
    )
    return _DeckTables(numbers, padded, np.count_nonzero(padded, axis=1), np.array(following))


def _draw_solo_cards(
    tables: _DeckTables, deck: NDArray[np.intp], playing: Flags, stream: np.random.Generator
) -> tuple[Numbers, NDArray[np.intp]]:
    size = tables.face_down.shape[1]
    # A number below this picks evenly from any part of the deck.
    lots = lcm(*range(1, size + 1))
    solo = np.empty(playing.shape, np.int16)
    for turn, active in enumerate(playing):
        place = stream.integers(lots, size=len(deck)) % tables.sizes.take(deck)
        solo[turn] = tables.face_down.take(deck * size + place) * active
        deck = tables.following.take(deck * tables.following.shape[1] + solo[turn])
    return solo, deck


def _deal_orders(model: TableModel, era: int, games: int, stream: np.random.Generator) -> Numbers:
    dealt = []
    for piece in PIECES:
        pool = np.array([(*card, NO_SLOT)[:2] for card in model.pool(piece, era)], np.int16).T
        size = pool.shape[1]
        left = (stream.random(games) * size).astype(np.intp)
        right = (stream.random(games) * (size - 1)).astype(np.intp)
        right += right >= left
        dealt.append([pool.take(left, axis=1), pool.take(right, axis=1)])
    return np.array(dealt)


def _draw_faces(
    model: TableModel, era: int, solo: Numbers, streams: list[np.random.Generator]
) -> tuple[Flags, Flags, Numbers]:
    kind, effect, bonus = (stream.random(solo.shape, np.float32) for stream in streams[:3])
    at_a_slot = (solo != NO_TURN) & (solo <= cards.VILLAGE_CARD)
    searching = solo == cards.FESTIVAL_CARD
    festival = at_a_slot & (kind < model.festival_cards) | searching & (kind < model.festival_out)
    points = (festival & (bonus < model.festival_bonus)) * np.int16(cards.FESTIVAL_BONUS)
    if era == ERAS:
        printed = (at_a_slot | searching) & ~festival & (bonus < model.point_cards)
        values = np.array(model.point_values, np.int16)
        points += printed * values.take(streams[3].integers(len(values), size=solo.shape))
    return festival, festival & (effect < model.festival_ships), points


def _attempts(
    model: TableModel, era: int, taken: int, length: Numbers, stream: np.random.Generator
) -> Numbers:
    """Spread the era's pieces over its turns, rounding each game up or down by chance."""
    longest = int(length.max())
    turns = np.arange(taken, longest + 1)[:, None]
    elapsed = np.minimum(turns / np.maximum(np.arange(longest + 1), 1), 1)
    by_length = elapsed ** timing_power(model.your_timing)
    share = by_length.astype(np.float32).take(length, axis=1)
    placed = [
        (share * model.your_pieces(piece)[era - 1] + _below_one(stream, len(length))).astype(
            np.int16
        )
        for piece in PIECES
    ]
    so_far: Numbers = np.stack(placed, axis=1)
    return so_far[1:] - so_far[:-1]


def _below_one(stream: np.random.Generator, games: int) -> NDArray[np.float32]:
    # Kept clear of 1, so that adding a whole number in single precision cannot round up.
    return stream.random(games, np.float32) * np.float32(0.99999)


def timing_power(timing: float) -> float:
    """After a share x of an era, x to this power of its pieces are out: on average at `timing`."""
    timing = min(max(timing, 1e-6), 1 - 1e-6)
    return timing / (1 - timing)
