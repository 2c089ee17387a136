"""A message as evidence: several ways to split it, and several readings of each part."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from spacegames.games.space_puzzle.bots.partners.belief import SHAPE, Array, Mask, likelihood

#: For some rows of the belief, the values that a reading allows.
Claims: TypeAlias = dict[int, Mask]

#: The ways to name a room. A partner may understand some and not others.
ROOM_WAYS = ("symbols", "map", "numbers", "arrows")
#: The weight of "this means nothing that I know", beside readings that add up to 1.
PUZZLED = 0.025


class Reading(NamedTuple):
    weight: float
    #: One of `ROOM_WAYS`, or "pair", "verdict", "swap", "silence" or "manner" (no news).
    way: str
    claims: Claims


class Statement(NamedTuple):
    """Rival readings of some tiles. `weights` and `likes` end with one more, that says nothing."""

    readings: Sequence[Reading]
    rows: list[int]
    weights: Array
    #: By reading, row and value.
    likes: Array
    #: Equal for a statement that is made again, which must not count twice.
    signature: Hashable = None
    #: If it is clearly a map, the rows of the figures on it.
    drawn: frozenset[int] = frozenset()
    #: If it may be a map, each figure's row with its place on the mat.
    spots: frozenset[tuple[int, int, int]] = frozenset()

    def echoed(self, later: Sequence["Statement"]) -> set[int]:
        """The rows on which later maps have the last word.

        A tile that is laid in the same spot again is no second witness for a map.
        """
        if self.drawn:
            return {row for part in later for row in part.drawn & self.drawn}
        return {spot[0] for part in later for spot in part.spots & self.spots}

    def giving_way_to(self, later: Sequence["Statement"]) -> "Statement":
        if not (rows := self.echoed(later)):
            return self
        likes, redrawn = self.likes.copy(), [self.rows.index(row) for row in rows]
        # A clear map that is redrawn in part still tells how the rest hangs together.
        likes[:, redrawn] = np.maximum(likes[:, redrawn], 1) if self.drawn - rows else 1
        return self._replace(likes=likes, drawn=self.drawn - rows)


class Parse(NamedTuple):
    """One way to split a message into statements."""

    weight: float
    statements: tuple[Statement, ...]


Evidence: TypeAlias = tuple[Parse, ...]


def statement_of(
    readings: Sequence[Reading], puzzled: float = PUZZLED, signature: Hashable = None
) -> Statement:
    rows = list(dict.fromkeys(row for reading in readings for row in reading.claims))
    likes = np.ones((len(readings) + 1, len(rows), SHAPE[1]))
    for at, reading in enumerate(readings):
        for row, mask in reading.claims.items():
            likes[at, rows.index(row)] = likelihood(row, mask)
    weights = np.array([*(reading.weight for reading in readings), puzzled])
    return Statement(readings, rows, weights, likes, signature)


def _support(statement: Statement, chances: Array) -> tuple[Array, Array]:
    """The weight of each reading given all else that is believed, and each row's part in it."""
    fits = (statement.likes * chances[statement.rows]).sum(2)
    return statement.weights * fits.prod(1), fits


def weigh(evidence: Evidence, chances: Array) -> Array:
    """What a message adds to the table, given `chances` from everything but that message."""
    tables, weights = [], []
    for parse in evidence:
        table, weight = np.ones(SHAPE), parse.weight
        for statement in parse.statements:
            support, fits = _support(statement, chances)
            total = support.sum()
            shares = support[:, None] / (fits * total)
            table[statement.rows] *= np.einsum("rn,rnv->nv", shares, statement.likes)
            weight *= total
        tables.append(table)
        weights.append(weight)
    if len(tables) == 1:
        return tables[0]
    mixed: Array = np.einsum("p,prv->rv", np.array(weights) / sum(weights), np.array(tables))
    return mixed


def ranked_readings(evidence: Evidence, chances: Array) -> list[list[Reading]]:
    """For each statement of the likeliest parse, its readings with their chances, best first.

    A statement that most likely means nothing is left out.
    """
    supports = [[_support(part, chances)[0] for part in parse.statements] for parse in evidence]
    totals = [
        parse.weight * np.prod([support.sum() for support in found])
        for parse, found in zip(evidence, supports, strict=True)
    ]
    best = int(np.argmax(totals))
    ranked = []
    for statement, support in zip(evidence[best].statements, supports[best], strict=True):
        shares = support / support.sum()
        order = np.argsort(-shares[:-1], kind="stable")[:6].tolist()
        readings = [statement.readings[at]._replace(weight=shares[at]) for at in order]
        if shares[-1] < 0.7 and readings[0].way != "manner":
            ranked.append([reading for reading in readings if reading.way != "manner"])
    return ranked
