"""What is in every box: aliens, mission cards, obstacles and the kinds of die face."""

from itertools import combinations
from typing import Final, Literal, NamedTuple, TypeAlias

#: Aliens are numbered from 0; these are their letters in the notation, and their names.
LETTERS: Final = "ABCDEFG"
NAMES: Final = ("Astra", "Blubb", "Cosmo", "Dongo", "Echo", "Fips", "Gizmo")

COMETS: Final = 5
MISSIONS_TO_WIN: Final = 5
MOST_STEPS: Final = 3

Obstacle: TypeAlias = Literal["hole", "comet"]
HOLE: Final = "hole"
COMET: Final = "comet"

#: A mission card is its two aliens.
Card: TypeAlias = tuple[int, int]
CARDS: Final[dict[str, Card]] = {
    LETTERS[first] + LETTERS[second]: (first, second)
    for first, second in combinations(range(len(LETTERS)), 2)
}


class Face(NamedTuple):
    name: str
    steps: int
    obstacle: Obstacle | None


_OBSTACLES: tuple[Obstacle | None, ...] = (None, HOLE, COMET)

#: Every face that an owner's die may have.
FACES: Final = {
    face.name: face
    for obstacle in _OBSTACLES
    for steps in range(0 if obstacle else 1, MOST_STEPS + 1)
    for face in [Face(f"{obstacle or 'steps'}{steps}", steps, obstacle)]
}
