"""The state, which knows the secrets, and the view, which knows only one seat's."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from spacegames.core.errors import IllegalAction
from spacegames.core.i18n import _
from spacegames.core.rules import OUT_OF_TURN
from spacegames.core.state import Action, State, View, game_over, tidy
from spacegames.games.space_puzzle.rules import dealing
from spacegames.games.space_puzzle.rules.components import (
    AI,
    ROOMS,
    Laid,
    Layout,
    Marker,
    Round,
    Solution,
)
from spacegames.games.space_puzzle.rules.legality import COSTLY_VERBS, Position
from spacegames.games.space_puzzle.rules.notation import Command, parse

_VERBS = {
    "setup": ("room", "target", "pips", "special"),
    "ai": ("lay", "lift", "send"),
    "crew": ("put", "remove", "die", "mark", "unmark", "flag", "end", "solve"),
}


class PuzzleView(Position, View, frozen=True, kw_only=True):
    seat: int | None

    def legal_actions(self) -> Sequence[Action]:
        return self._player_actions() if self.seat is not None and self.seat == self.to_move else ()


class PuzzleState(Position, State, frozen=True, kw_only=True):
    solution: Solution = Solution()

    def view(self, seat: int | None) -> PuzzleView:
        seat = self._checked_seat(seat)
        return PuzzleView(
            game=self.game,
            seat=seat,
            phase=self.phase,
            ship=self.ship,
            layout=self.layout,
            rounds=self.rounds,
            solution=self.solution if seat == AI or self.phase == "over" else None,
            mat=self.mat if seat == AI else (),
        )

    def seen_as(self, action: Action, seat: int | None) -> Action | None:
        is_secret = parse(action).verb in ("target", "pips", "special", "lay", "lift")
        return None if is_secret and seat != AI else action

    def is_binding(self, action: Action) -> bool:
        return self.phase == "setup" or parse(action).verb in ("send", "end", "solve")

    def legal_actions(self) -> Sequence[Action]:
        if self.phase == "setup":
            return dealing.outcomes(self.game, self.ship, self.solution)
        return () if self.phase == "over" else self._player_actions()

    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        outcomes = self.legal_actions() if self.phase == "setup" else ()
        return [(action, 1 / len(outcomes)) for action in outcomes]

    def apply(self, action: Action) -> Self:
        command = parse(action)
        if self.phase == "over":
            raise game_over()
        if command.verb not in _VERBS[self.phase]:
            raise IllegalAction(OUT_OF_TURN, self._whose_turn())
        if self.phase == "setup":
            ship, solution = dealing.deal(self.game, self.ship, self.solution, command)
            is_dealt = len(ship) == len(ROOMS) and not dealing.next_draw(self.game, ship, solution)
            return replace(self, ship=ship, solution=solution, phase="ai" if is_dealt else "setup")
        self._check(command)
        if self.phase == "ai":
            return self._after_ai(command)
        layout = layout_after(self.layout, command)
        running = self.rounds[-1]
        running = running._replace(
            after=layout,
            actions=(*running.actions, tidy(action).lower()),
            spent=running.spent + (command.verb in COSTLY_VERBS),
        )
        if command.verb in ("end", "solve"):
            return self._after_round(running, command.verb == "solve" or self.rounds_left == 1)
        return replace(self, layout=layout, rounds=(*self.past, running))

    def _whose_turn(self) -> str:
        if self.phase == "setup":
            return _("The ship and the solution are still being dealt.")
        if self.phase == "ai":
            return _("It is the AI's phase: it lays tiles and sends them.")
        return _("It is the astronauts' phase. A message that was sent stays as it is.")

    def _after_ai(self, command: Command) -> Self:
        x, y = command.x or 0.0, command.y or 0.0
        if command.verb == "lay":
            return replace(self, mat=(*self.mat, Laid(command.tile, x, y, command.angle % 360)))
        if command.verb == "lift":
            # Of several arrows: the one nearest to the point given, or else the topmost.
            copies = [at for at, laid in enumerate(self.mat) if laid.tile == command.tile][::-1]
            if command.x is not None:
                copies.sort(key=lambda at: math.dist(self.mat[at][1:3], (x, y)))
            return replace(self, mat=self.mat[: copies[0]] + self.mat[copies[0] + 1 :])
        sent = Round(self.game.deliver(self.mat), self.layout, self.layout)
        return replace(self, phase="crew", mat=(), rounds=(*self.rounds, sent))

    def _after_round(self, running: Round, is_last: bool) -> Self:
        # Special rooms answer only now: an answer to a move could be peeked at and undone.
        layout = self.layout
        relays = tuple(
            room for room in ROOMS if room in layout.rooms and room in self.solution.relays
        )
        hazards = tuple(
            room for room in ROOMS if room in layout.rooms and room in self.solution.hazards
        )
        rounds = (*self.past, running._replace(relays=relays, hazards=hazards))
        if is_last:
            return replace(self, phase="over", rounds=rounds)
        rooms = tuple(None if room in hazards else room for room in layout.rooms)
        return replace(self, phase="ai", rounds=rounds, layout=layout._replace(rooms=rooms))


def layout_after(layout: Layout, command: Command) -> Layout:
    """The layout after one of the astronauts' actions, which is taken to be legal."""
    match command.verb:
        case "put" | "remove":
            return layout.with_figure(command.colour, command.room or None)
        case "die":
            return layout.with_die(command.colour, command.pips)
        case "mark":
            return layout.with_marker(command.colour, Marker(command.key, command.side == "sure"))
        case "unmark":
            return layout.with_marker(command.colour, None)
        case "flag":
            return layout.with_flag_turned(command.key, command.about)
    return layout
