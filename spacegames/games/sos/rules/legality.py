"""What a position holds, and what may be done in it."""

from collections.abc import Sequence
from itertools import compress

import msgspec

from spacegames.core.state import CHANCE, Action, State
from spacegames.games.sos.rules.components import HOLE, Card, Face, Obstacle
from spacegames.games.sos.rules.options import SosOptions


class Position(msgspec.Struct, State, frozen=True, gc=False):
    """Fields and lines are numbers here; `game.masks` has their names."""

    game: SosOptions
    to_move: int | None
    #: Whose turn it is, also while chance rolls or draws for them.
    seat: int
    #: The field of each alien; shorter during set-up.
    aliens: tuple[int, ...]
    hole: int | None
    #: The line of each comet, in rising order.
    comets: tuple[int, ...]
    #: By seat; None until a card is drawn.
    cards: tuple[Card | None, ...]
    scores: tuple[int, ...]
    #: The names of the cards that can still be drawn.
    pile: tuple[str, ...]
    #: Rolls so far.
    turns: int
    #: This turn's roll, and what is left of it.
    face: Face | None
    steps: int
    obstacle: Obstacle | None
    #: The ways that lead into no full field (SOS-12) or black hole (SOS-13), and those that cross
    #: no comet (SOS-14). Both follow from the pieces, and are carried along for speed.
    enterable: int
    crossable: int

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.seat,) if self.to_move is None else ()

    @property
    def due(self) -> str | None:
        """What chance does next: "place", "draw" or "roll"."""
        if self.to_move != CHANCE:
            return None
        if self.hole is None:
            return "place"
        return "draw" if None in self.cards else "roll"

    @property
    def chance_seat(self) -> int | None:
        return self.seat if self.due == "roll" else None

    def aliens_on(self, field: int) -> list[int]:
        return [alien for alien, place in enumerate(self.aliens) if place == field]

    # What may be done. This is the hot path of every simulation, hence the plain loops.

    def legal_actions(self) -> Sequence[Action]:
        if self.to_move == CHANCE:
            return [action for action, _probability in self.chance_outcomes()]
        masks = self.game.masks
        actions: list[Action] = []
        if self.steps:
            ways_out, steps_along = masks.ways_out, masks.steps_along
            open_ways = self.enterable & self.crossable
            for alien, field in enumerate(self.aliens):
                actions += steps_along[alien][ways_out[field] & open_ways]
        if self.obstacle == HOLE:
            actions += compress(masks.hole_actions, self._empty_fields())
        elif self.obstacle:
            actions += self._comet_moves(self.comets)
        return actions

    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        due = self.due
        return self.game.rolls if due == "roll" else self._equal_chances(due)

    def _equal_chances(self, due: str | None) -> list[tuple[Action, float]]:
        actions, masks = [], self.game.masks
        if due == "draw":
            actions = [f"draw {name}" for name in self.pile]
        elif due == "place":
            places = masks.place_actions[len(self.aliens)]
            actions = [places[field] for field in masks.edge if field not in self.aliens]
        return [(action, 1 / len(actions)) for action in actions]

    def _empty_fields(self) -> list[bool]:
        """For each field, whether the black hole may go there (SOS-15)."""
        assert self.hole is not None, "set-up is over"
        empty = [True] * len(self.game.masks.fields)
        empty[self.hole] = False
        for field in self.aliens:
            empty[field] = False
        return empty

    def last_exits(self) -> list[tuple[int, int, int]]:
        """Each alien with one step only (SOS-18), as alien, dotted line of that step, and sides.

        No comet may go on that line, unless it comes from one of the `sides` and so opens it.
        """
        masks, found = self.game.masks, []
        ways_out, line_of = masks.ways_out, masks.line_of
        open_ways = self.enterable & self.crossable
        for alien, field in enumerate(self.aliens):
            if (only_way := ways_out[field] & open_ways) in line_of:
                found.append((alien, line_of[only_way], ways_out[field] & self.enterable))
        return found

    def _comet_moves(self, sources: Sequence[int]) -> list[Action]:
        masks, last_exits, moves = self.game.masks, self.last_exits(), []
        first, second, third, fourth, fifth = self.comets
        for source in sources:
            row = masks.comet_actions[source].copy()
            del row[fifth], row[fourth], row[third], row[second], row[first]
            for _alien, line, sides in last_exits:
                trap = masks.comet_actions[source][line]
                if not sides & masks.ways_across[source] and trap in row:
                    row.remove(trap)
            moves += row
        return moves
