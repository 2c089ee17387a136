"""AI Space Puzzle. Both roles share one list of actions and one shape of observation."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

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
    Card,
    Laid,
    Message,
    Solution,
)
from spacegames.games.space_puzzle.rules.game import SpacePuzzle
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.interop.encoding import Array, Encoding, Part, marks, one_hot, one_hots, padded

_BOX = (*TILES, CRISIS)
_GRID = MAT_WIDTH * MAT_HEIGHT * 4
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

    def mask_of(self, actions: Sequence[Action]) -> NDArray[np.int8]:
        # A tile may be laid on all of the grid or not at all, and such actions are listed first.
        is_laying = bool(actions) and actions[0].startswith("lay ")
        lays = len(actions) - len(actions) % _GRID if is_laying else 0
        mask = super().mask_of(actions[lays:])
        for action in actions[:lays:_GRID]:
            first = self.numbering.number_of[action]
            mask[first : first + _GRID] = 1
        return mask

    def parts(self, view: PuzzleView) -> dict[str, Part]:
        layout, rounds = view.layout, self.game.scenario.rounds
        return {
            "seat": one_hot(view.seat, (AI, CREW)),
            "to_move": one_hot(view.to_move, (AI, CREW)),
            "round": one_hot(view.round, range(1, rounds + 1)),
            "ship": _ship(view.ship),
            "figures": one_hots(layout.rooms, ROOMS),
            "dice": one_hots(layout.dice, FACES),
            "markers": one_hots(layout.markers, _MARKERS),
            "flags": marks(layout.flags, _FLAGS),
            "found": [marks(view.relays_on, ROOMS), marks(view.known_hazards, ROOMS)],
            "tiles": marks(view.tiles, TILE_NAMES),
            "tiles_left": view.tiles_left / max(1, view.tile_limit),
            "actions_left": view.actions_left / max(1, view.action_limit),
            "messages": _messages(view.messages, rounds),
            "mat": _tiles(view.mat),
            **_solution(view.solution),
        }


@lru_cache(maxsize=16)
def _ship(ship: tuple[Card, ...]) -> Part:
    return [marks(card or (), SYMBOLS) for card in padded(ship, len(ROOMS))]


@lru_cache(maxsize=16)
def _solution(known: Solution | None) -> dict[str, Part]:
    solution = known or Solution()
    targets = padded(solution.targets, len(KEYS))
    return {
        "solution_colours": [one_hot(t and t.colour, COLOURS) for t in targets],
        "solution_rooms": [one_hot(t and t.room, ROOMS) for t in targets],
        "solution_dice": [one_hot(t and t.pips, FACES) for t in targets],
        "special_rooms": [marks(solution.relays, ROOMS), marks(solution.hazards, ROOMS)],
    }


@lru_cache(maxsize=16)
def _messages(messages: tuple[Message, ...], rounds: int) -> Array:
    return np.array([_tiles(message or ()) for message in padded(messages, rounds)])


@lru_cache(maxsize=256)
def _tiles(message: Message) -> Array:
    """For each tile in the box: its place in the order of laying (0 if unused), x, y and angle."""
    rows = np.zeros((len(_BOX), 4), np.float32)
    for order, laid in enumerate(message, start=1):
        row = next(row for row, tile in enumerate(_BOX) if tile == laid.tile and not rows[row, 0])
        rows[row] = order / len(_BOX), laid.x / MAT_WIDTH, laid.y / MAT_HEIGHT, laid.angle / 360
    return rows


ENCODING = PuzzleEncoding
