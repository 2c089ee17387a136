"""A position, what may be done in it, and what follows."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec.structs import replace

from spacegames.core.state import CHANCE, Action, State, tidy
from spacegames.games.sos.rules import refusals
from spacegames.games.sos.rules.components import (
    CARDS,
    COMET,
    HOLE,
    LETTERS,
    MISSIONS_TO_WIN,
    Card,
    Face,
    Obstacle,
)

if TYPE_CHECKING:
    from spacegames.games.sos.rules.game import Sos

_T = TypeVar("_T")


class SosState(msgspec.Struct, State, frozen=True, gc=False):
    """Fields and lines are numbers here; `game.tables` has their names."""

    game: Sos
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

    def __repr__(self) -> str:
        return self.game.position_call(self)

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

    # What follows

    def apply(self, action: Action) -> SosState:
        masks = self.game.masks
        try:
            move = masks.moves[action]
        except (KeyError, TypeError):
            if (text := tidy(action)) in masks.moves:
                return self.apply(text)
            raise refusals.explain(self, text) from None
        verb, what, where = move.verb, move.what, move.where
        if self.to_move == CHANCE:
            if verb == self.due:
                if action in self.game.roll_actions:
                    return self._roll(what)
                if verb == "draw" and action[5:] in self.pile:
                    return self._draw(action[5:])
                if verb == "place" and action in self.legal_actions():
                    return self._place(where)
        elif verb == "step":
            way = masks.way[self.aliens[what]][where]
            if self.steps and way & self.enterable & self.crossable:
                return self._step(what, where)
        elif verb == self.obstacle:
            if verb == HOLE and self._empty_fields()[where]:
                return self._move_hole(where)
            if verb == COMET and what in self.comets and action in self._comet_moves((what,)):
                return self._move_comet(what, where)
        raise refusals.explain(self, action)

    def _place(self, field: int) -> SosState:
        if len(self.aliens) < len(LETTERS):
            return replace(self, aliens=(*self.aliens, field))
        return replace(self, hole=field, enterable=self.enterable ^ self.game.masks.ways_in[field])

    def _draw(self, name: str) -> SosState:
        cards = _with(self.cards, self.cards.index(None), CARDS[name])
        pile = tuple([other for other in self.pile if other != name])
        drawn = replace(self, cards=cards, pile=pile)
        return drawn if None in cards else drawn.settled()

    def _roll(self, face: Face) -> SosState:
        return replace(
            self,
            to_move=self.seat,
            turns=self.turns + 1,
            face=face,
            steps=face.steps,
            obstacle=face.obstacle,
        )._play_on()

    def _step(self, alien: int, target: int) -> SosState:
        ways_in, aliens = self.game.masks.ways_in, list(self.aliens)
        enterable = self.enterable | ways_in[aliens[alien]]
        meets = target in aliens
        if meets:
            enterable ^= ways_in[target]
        aliens[alien] = target
        moved = replace(self, aliens=tuple(aliens), enterable=enterable, steps=self.steps - 1)
        return moved.settled() if meets else moved._play_on()

    def _move_hole(self, target: int) -> SosState:
        assert self.hole is not None, "set-up is over"
        ways_in = self.game.masks.ways_in
        enterable = self.enterable ^ ways_in[self.hole] ^ ways_in[target]
        return replace(self, hole=target, enterable=enterable, obstacle=None)._play_on()

    def _move_comet(self, source: int, target: int) -> SosState:
        across, comets = self.game.masks.ways_across, list(self.comets)
        comets[comets.index(source)] = target
        comets.sort()
        crossable = self.crossable ^ across[source] ^ across[target]
        moved = replace(self, comets=tuple(comets), crossable=crossable, obstacle=None)
        return moved._play_on()

    def settled(self) -> SosState:
        """This position after all that happens by itself: a mission, or the end of the turn."""
        if self._is_united(self.seat):
            return self._fulfil()
        if self.face is None:
            return self
        return (replace(self, to_move=self.seat) if self.to_move == CHANCE else self)._play_on()

    def _is_united(self, seat: int) -> bool:
        card = self.cards[seat]
        return card is not None and self.aliens[card[0]] == self.aliens[card[1]]

    def _fulfil(self) -> SosState:
        score = self.scores[self.seat] + 1
        done = replace(
            self,
            to_move=CHANCE,
            scores=_with(self.scores, self.seat, score),
            cards=_with(self.cards, self.seat, None),
        )
        if score == MISSIONS_TO_WIN:
            return replace(done, to_move=None, steps=0, obstacle=None)
        return done

    def _play_on(self) -> SosState:
        """The same turn while anything left can be done (SOS-10), or else the next (SOS-23)."""
        if self.obstacle:
            # Each alien forbids one line at most, and every board has a free field for the hole.
            free_lines = len(self.game.masks.lines) - len(self.comets)
            if self.obstacle == HOLE or free_lines > len(LETTERS) or self.legal_actions():
                return self
        elif self.steps:
            ways_out, open_ways = self.game.masks.ways_out, self.enterable & self.crossable
            for field in self.aliens:
                if ways_out[field] & open_ways:
                    return self
        seat = (self.seat + 1) % len(self.cards)
        begun = replace(self, to_move=CHANCE, seat=seat, face=None, steps=0, obstacle=None)
        return begun._fulfil() if begun._is_united(seat) else begun


def _with(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    return (*values[:index], value, *values[index + 1 :])
