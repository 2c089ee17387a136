"""Every action that can be written on a board, as ready-made text and taken apart."""

from sys import intern
from typing import Any

import msgspec

from spacegames.core.state import Action
from spacegames.games.sos.rules.components import CARDS, COMET, FACES, HOLE, LETTERS


class Move(msgspec.Struct, frozen=True):
    """An action taken apart: its first word, what it moves or shows, and where to."""

    verb: str
    what: Any
    where: int = -1


class Notation:
    def __init__(self, fields: tuple[str, ...], lines: tuple[str, ...]) -> None:
        self.moves: dict[Action, Move] = {}
        self.place_actions = [
            self._to_each(fields, "place", name, piece)
            for piece, name in enumerate((*LETTERS, HOLE))
        ]
        self.step_actions = [
            self._to_each(fields, "step", letter, alien) for alien, letter in enumerate(LETTERS)
        ]
        self.hole_actions = self._to_each(fields, HOLE, "", None)
        self.comet_actions = [
            self._to_each(lines, COMET, name, line) for line, name in enumerate(lines)
        ]
        self.moves |= {f"draw {name}": Move("draw", card) for name, card in CARDS.items()}
        self.moves |= {f"roll {name}": Move("roll", face) for name, face in FACES.items()}

    def _to_each(self, targets: tuple[str, ...], verb: str, name: str, what: Any) -> list[Action]:
        start = f"{verb} {name}".strip()
        actions = [intern(f"{start} {target}") for target in targets]
        self.moves |= {action: Move(verb, what, where) for where, action in enumerate(actions)}
        return actions
