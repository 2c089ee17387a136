"""A board as bit masks, worked out once.

Fields and dotted lines are numbered. A *way* is one direction across one border, and has one
bit. What the obstacles leave open is then a mask of ways, and a step is legal if its bit is set.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from spacegames.games.sos.rules.content import Board, blocks_apart
from spacegames.games.sos.rules.notation import Notation


class Masks(Notation):
    def __init__(self, board: Board) -> None:
        self.fields = tuple(board.fields)
        self.field_at = {name: field for field, name in enumerate(self.fields)}
        self.edge = tuple(self.field_at[name] for name in board.edge)
        self.lines = tuple(sorted(board.red + (board.yellow or ())))
        self.line_at = {name: line for line, name in enumerate(self.lines)}
        self.red = tuple(self.line_at[name] for name in board.red)
        self.line_ends = tuple(map(self.ends, self.lines))
        super().__init__(self.fields, self.lines)
        self._number_ways(board)

    def ends(self, border: str) -> tuple[int, int]:
        field, other = border.split("|")
        return self.field_at[field], self.field_at[other]

    def crossable(self, comets: Iterable[int]) -> int:
        return self.all_ways - sum(self.ways_across[line] for line in comets)

    def blocks_apart(self, field: int, other: int) -> int:
        return blocks_apart(self.fields[field], self.fields[other])

    def _number_ways(self, board: Board) -> None:
        #: `way[origin][target]` is the bit of that step, or 0 if the fields are no neighbours.
        self.way = [[0] * len(self.fields) for _field in self.fields]
        for index, (field, other) in enumerate(map(self.ends, board.borders)):
            self.way[field][other], self.way[other][field] = 1 << 2 * index, 2 << 2 * index
        self.ways_out = tuple(map(sum, self.way))
        self.all_ways = sum(self.ways_out)
        self.ways_in = tuple(map(sum, zip(*self.way, strict=True)))
        self.ways_across = tuple(
            self.way[field][other] | self.way[other][field] for field, other in self.line_ends
        )
        #: The dotted line that a way crosses, if any.
        self.line_of = {
            way: line for line, ways in enumerate(self.ways_across) for way in _bits(ways)
        }
        self.neighbours = tuple(
            tuple(target for target, way in enumerate(row) if way) for row in self.way
        )
        #: For each alien: any set of ways out of one field -> the steps along them.
        self.steps_along = [
            {
                sum(self.way[origin][target] for target in targets): tuple(
                    actions[target] for target in targets
                )
                for origin, around in enumerate(self.neighbours)
                for count in range(len(around) + 1)
                for targets in combinations(around, count)
            }
            for actions in self.step_actions
        ]


@lru_cache(maxsize=16)
def masks_of(board: Board) -> Masks:
    return Masks(board)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
