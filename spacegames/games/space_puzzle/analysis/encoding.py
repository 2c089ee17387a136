"""AI Space Puzzle. Both roles share one list of actions and one shape of observation."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import numpy as np

from spacegames.core.state import Action
from spacegames.games.space_puzzle.rules.components import (
    AI,
    COLOURS,
    CREW,
    CRISIS,
    FACES,
    KEYS,
    MAT_HEIGHT,
    MAT_WIDTH,
    ROOMS,
    SYMBOLS,
    TILE_NAMES,
    TILES,
    Laid,
    Message,
    Solution,
)
from spacegames.games.space_puzzle.rules.game import SpacePuzzle
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.interop.encoding import Array, Encoding, Part, marks, one_hot, padded

_BOX = (*TILES, CRISIS)
_MARKERS = tuple(product(KEYS, (False, True)))
_FLAGS = tuple(product(KEYS, ("room", "die")))


class PuzzleEncoding(Encoding):
    game: SpacePuzzle

    def player_actions(self) -> Iterator[Action]:
        # The same list for every scenario, so that a policy carries over between them.
        for tile, x, y, quarter in product(
            TILE_NAMES, range(MAT_WIDTH), range(MAT_HEIGHT), range(4)
        ):
            yield Laid(tile, x + 0.5, y + 0.5, 90 * quarter).action
        for words in (
            (["lift"], TILE_NAMES),
            (["put"], COLOURS, ROOMS),
            (["remove", "unmark"], COLOURS),
            (["die"], COLOURS, list(map(str, FACES))),
            (["mark"], COLOURS, KEYS, ["", "sure"]),
            (["flag"], KEYS, ["room", "die"]),
            (["send", "end", "solve"],),
        ):
            yield from (" ".join(action).strip() for action in product(*words))

    def parts(self, view: PuzzleView) -> dict[str, Part]:
        layout, rounds = view.layout, self.game.scenario.rounds
        solution = view.solution or Solution()
        targets = padded(solution.targets, len(KEYS))
        return {
            "seat": one_hot(view.seat, (AI, CREW)),
            "to_move": one_hot(view.to_move, (AI, CREW)),
            "round": one_hot(view.round, range(1, rounds + 1)),
            "ship": [marks(card or (), SYMBOLS) for card in padded(view.ship, len(ROOMS))],
            "figures": [one_hot(room, ROOMS) for room in layout.rooms],
            "dice": [one_hot(pips, FACES) for pips in layout.dice],
            "markers": [one_hot(marker, _MARKERS) for marker in layout.markers],
            "flags": marks(layout.flags, _FLAGS),
            "found": [marks(view.relays_on, ROOMS), marks(view.known_hazards, ROOMS)],
            "tiles": marks(view.tiles, TILE_NAMES),
            "tiles_left": view.tiles_left / max(1, view.tile_limit),
            "actions_left": view.actions_left / max(1, view.action_limit),
            "messages": [_tiles(message or ()) for message in padded(view.messages, rounds)],
            "mat": _tiles(view.mat),
            "solution_colours": [one_hot(t and t.colour, COLOURS) for t in targets],
            "solution_rooms": [one_hot(t and t.room, ROOMS) for t in targets],
            "solution_dice": [one_hot(t and t.pips, FACES) for t in targets],
            "special_rooms": [marks(solution.relays, ROOMS), marks(solution.hazards, ROOMS)],
        }


@lru_cache(maxsize=256)
def _tiles(message: Message) -> Array:
    """For each tile in the box: its place in the order of laying (0 if unused), x, y and angle."""
    rows = np.zeros((len(_BOX), 4), np.float32)
    for order, laid in enumerate(message, start=1):
        row = next(row for row, tile in enumerate(_BOX) if tile == laid.tile and not rows[row, 0])
        rows[row] = order / len(_BOX), laid.x / MAT_WIDTH, laid.y / MAT_HEIGHT, laid.angle / 360
    return rows


ENCODING = PuzzleEncoding
