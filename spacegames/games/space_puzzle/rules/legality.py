"""What a state and a view both hold, and the one definition of what players may do."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from typing import Literal, TypeAlias

import msgspec

from spacegames.core.errors import IllegalAction
from spacegames.core.i18n import _, ngettext
from spacegames.core.state import CHANCE, Action
from spacegames.games.space_puzzle.rules.components import (
    AI,
    CREW,
    CRISIS,
    FACES,
    KEYS,
    MAT_HEIGHT,
    MAT_WIDTH,
    ROOMS,
    Card,
    Layout,
    Message,
    Mistake,
    Round,
    Solution,
    are_neighbours,
    card_of,
    mistakes_in,
)
from spacegames.games.space_puzzle.rules.notation import Command, parse
from spacegames.games.space_puzzle.rules.options import PuzzleOptions
from spacegames.games.space_puzzle.rules.words import colour_name, key_name, tile_name

Phase: TypeAlias = Literal["setup", "ai", "crew", "over"]
#: A broken rule and its explanation, which is put into words only if somebody asks.
Objection: TypeAlias = tuple[str, Callable[[], str]]

COSTLY_VERBS = ("put", "remove", "die")
_MOVERS = {"setup": CHANCE, "ai": AI, "crew": CREW, "over": None}


class Position(msgspec.Struct, frozen=True, kw_only=True):
    game: PuzzleOptions
    phase: Phase = "setup"
    #: The cards dealt so far, in the order of `ROOMS`.
    ship: tuple[Card, ...] = ()
    layout: Layout = Layout()
    #: Every round whose message has been sent, the running one included.
    rounds: tuple[Round, ...] = ()
    #: Secret until the end: None in the views of astronauts and spectators.
    solution: Solution | None = None
    #: Secret: the tiles that the AI has laid and not yet sent.
    mat: Message = ()

    @property
    def to_move(self) -> int | None:
        return _MOVERS[self.phase]

    @property
    def past(self) -> tuple[Round, ...]:
        """The rounds before this one."""
        return self.rounds if self.phase in ("setup", "ai") else self.rounds[:-1]

    @property
    def round(self) -> int:
        """The number of this round, from 1."""
        return len(self.past) + 1

    @property
    def rounds_left(self) -> int:
        """Where the round marker stands: this round counts, and 0 is the hourglass."""
        return 0 if self.phase == "over" else self.game.scenario.rounds - len(self.past)

    @property
    def messages(self) -> tuple[Message, ...]:
        return tuple([played.message for played in self.rounds])

    @property
    def relays_on(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([room for played in self.rounds for room in played.relays]))

    @property
    def known_hazards(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([room for played in self.rounds for room in played.hazards]))

    def symbols_in(self, room: str) -> Card:
        return self.ship[ROOMS.index(room)]

    def room_with(self, *symbols: str) -> str:
        """The room that shows exactly these symbols."""
        return ROOMS[self.ship.index(card_of(symbols))]

    @property
    def tiles(self) -> tuple[str, ...]:
        """The AI's tiles in this round, one entry for each, those on the mat included."""
        return self.game.tiles_after(self.past)

    @property
    def tile_limit(self) -> int:
        """How many tiles the AI may lay in this round, not counting `game.free_tiles`."""
        return self.game.tile_limit_after(self.past)

    @property
    def tiles_left(self) -> int:
        return self.tile_limit - sum([laid.tile not in self.game.free_tiles for laid in self.mat])

    @property
    def action_limit(self) -> int:
        return self.game.action_limit_after(self.past)

    @property
    def actions_left(self) -> int:
        return self.action_limit - (self.rounds[-1].spent if self.phase in ("crew", "over") else 0)

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """What would be wrong if the game ended now; empty for one who lacks the solution."""
        if self.solution is None:
            return ()
        return tuple(mistakes_in(self.layout, self.solution, self.relays_on))

    @property
    def winners(self) -> tuple[int, ...]:
        return (AI, CREW) if self.phase == "over" and not self.mistakes else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return (1, 1) if self.winners else (0, 0)

    def _player_actions(self) -> tuple[Action, ...]:
        allowed: list[Action] = []
        if self.phase == "ai":
            tiles, tiles_left = self.tiles, self.tiles_left
            for tile in dict.fromkeys(tiles):
                if not self._against_tile(tile, tiles.count(tile), tiles_left):
                    allowed += _grid_lays(tile)
            allowed += (*dict.fromkeys(f"lift {laid.tile}" for laid in self.mat), "send")
        else:
            for command, actions in _crew_offers(self.game.scenario.figures, self.actions_left > 0):
                if not self._against_crew(command):
                    allowed += actions
        return tuple(allowed)

    def _check(self, command: Command) -> None:
        """Refuse what the player to move may not do. Nothing here reads the solution."""
        against = self._against_ai if self.phase == "ai" else self._against_crew
        if objection := against(command):
            raise IllegalAction(objection[0], objection[1]())

    def _against_ai(self, command: Command) -> Objection | None:
        if command.verb == "lift" and all(laid.tile != command.tile for laid in self.mat):
            text = _("The tile “{tile}” is not on the mat.")
            return "ASP-11", lambda: text.format(tile=tile_name(command.tile))
        if command.verb != "lay":
            return None
        assert command.x is not None
        assert command.y is not None
        if not (0 <= command.x <= MAT_WIDTH and 0 <= command.y <= MAT_HEIGHT):
            return "ASP-38", lambda: _("A tile must lie on the mat, which is 8 by 6 tiles large.")
        return self._against_tile(command.tile, self.tiles.count(command.tile), self.tiles_left)

    def _against_tile(self, tile: str, copies: int, tiles_left: int) -> Objection | None:
        if not copies:
            return self._rule_that_took(tile), lambda: _(
                "The AI does not have the tile “{tile}” in this round."
            ).format(tile=tile_name(tile))
        if [laid.tile for laid in self.mat].count(tile) >= copies:
            return "ASP-08", lambda: _(
                "No tile “{tile}” is left. To move it, lift it from the mat first."
            ).format(tile=tile_name(tile))
        if tile not in self.game.free_tiles and tiles_left <= 0:
            if not self.tile_limit:
                return "ASP-34", lambda: _("The energy for tiles is used up.")
            return "ASP-11", lambda: ngettext(
                "Only {count} tile may be laid in this round. Take it back first.",
                "Only {count} tiles may be laid in this round. Take one back first.",
                self.tile_limit,
            ).format(count=self.tile_limit)
        return None

    def _rule_that_took(self, tile: str) -> str:
        tiles, rule = self.game.scenario.tile_set, "ASP-31" if tile == CRISIS else "ASP-09"
        for special in self.game.scenario.specials:
            before, tiles = tiles, special.tiles(tiles, self.past)
            if tile in before and tile not in tiles:
                rule = special.rule
        return rule

    def _against_crew(self, command: Command) -> Objection | None:
        verb, colour, scenario = command.verb, command.colour, self.game.scenario
        if colour and colour not in scenario.colours:
            return self.game.crew_rule, lambda: _(
                "{colour} does not take part in this scenario."
            ).format(colour=colour_name(colour))
        if verb == "die" and not scenario.dice:
            return "ASP-13", lambda: _("This scenario is played without dice.")
        if verb in COSTLY_VERBS:
            return self._against_action(command)
        if verb == "unmark" and not self.layout.marker_of(colour):
            return "ASP-15", lambda: _("The marker of {colour} is not on the computer.").format(
                colour=colour_name(colour)
            )
        if verb == "solve" or (verb == "end" and self.rounds_left == 1):
            return next(self._against_ending(), None)
        return None

    def _against_action(self, command: Command) -> Objection | None:
        verb, room = command.verb, self.layout.room_of(command.colour)

        def about_figure(text: str) -> str:
            return text.format(colour=colour_name(command.colour), room=room)

        if verb == "put" and room == command.room:
            return "ASP-13", lambda: about_figure(_("{colour} is in {room} already."))
        if verb == "remove" and room is None:
            return "ASP-13", lambda: about_figure(_("{colour} is in the supply already."))
        if verb == "die" and command.pips not in FACES:
            return "ASP-13", lambda: _("A die has the faces 1 to 6.")
        if self.actions_left <= 0:
            return "ASP-13", lambda: _(
                "No action is left in this round. Notes on the computer are still free."
            )
        walks = verb == "put" and self.game.scenario.boots
        if walks and room and not are_neighbours(room, command.room):
            return "ASP-37", lambda: about_figure(
                _("In magnetic boots {colour} only reaches the rooms next to {room}.")
            )
        return None

    def _against_ending(self) -> Iterator[Objection]:
        for key in KEYS:
            if (count := len(self.layout.marked_at(key))) != 1:
                yield _needs_one_marker(key, count)


def _needs_one_marker(key: str, count: int) -> Objection:
    return "ASP-16", lambda: _(
        "Before the end each key needs exactly one marker on the computer. The {key} has {count}."
    ).format(key=key_name(key), count=count)


@cache
def _grid_lays(tile: str) -> tuple[Action, ...]:
    return tuple(
        f"lay {tile} {x}.5 {y}.5 {angle}"
        for y in range(MAT_HEIGHT)
        for x in range(MAT_WIDTH)
        for angle in (0, 90, 180, 270)
    )


@cache
def _crew_offers(
    colours: tuple[str, ...], can_act: bool
) -> tuple[tuple[Command, tuple[Action, ...]], ...]:
    """Actions in groups that are legal together, so that the first can stand for each."""
    costly = [
        *([f"put {colour} {room}"] for colour in colours for room in ROOMS),
        *([f"remove {colour}"] for colour in colours),
        [f"die {colour} {pips}" for colour in colours for pips in FACES],
    ]
    groups = [
        *(costly if can_act else [list(chain.from_iterable(costly))]),
        [f"mark {c} {key}{side}" for c in colours for key in KEYS for side in ("", " sure")],
        *([f"unmark {colour}"] for colour in colours),
        [f"flag {key} {about}" for key in KEYS for about in ("room", "die")],
        ["end"],
        ["solve"],
    ]
    return tuple((parse(group[0]), tuple(group)) for group in groups)
