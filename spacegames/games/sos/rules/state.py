"""What follows from an action."""

from __future__ import annotations

from typing import TypeVar

from msgspec.structs import replace

from spacegames.core.state import CHANCE, Action, tidy
from spacegames.games.sos.rules import refusals
from spacegames.games.sos.rules.components import CARDS, COMET, HOLE, LETTERS, MISSIONS_TO_WIN, Face
from spacegames.games.sos.rules.legality import Position

_T = TypeVar("_T")


class SosState(Position, frozen=True, gc=False):
    def __repr__(self) -> str:
        """The call that sets up this position, or a short note where no call can."""
        start = self.game.describe(self)
        if start is None or start.position is None or None in self.cards:
            return f"<S.O.S., scores {self.scores}, {self.due or 'nobody'} next>"
        arguments = start.position | {"scores": self.scores}
        arguments = {key: arguments[key] for key in arguments if key not in ("pile", "turns")}
        return f"position({', '.join(f'{key}={value!r}' for key, value in arguments.items())})"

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
