"""All that both partners can see when a message is laid, which is what gives tiles their sense."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property

from spacegames.games.space_puzzle.bots.partners.belief import ANY_ROOM, ROOM_INDEX, Mask
from spacegames.games.space_puzzle.bots.partners.statements import Statement
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    ROOMS,
    SYMBOLS,
    Layout,
    Message,
    grid_place,
)
from spacegames.games.space_puzzle.rules.legality import Position
from spacegames.games.space_puzzle.rules.notation import Command, parse

#: Column and row from the top left, in the order of `ROOMS`.
PLACES = tuple(map(grid_place, ROOMS))
ROOM_AT = {place: at for at, place in enumerate(PLACES)}


class Situation:
    """The round at `index`. `lexicon` says what tiles stand for, where that is another tile."""

    def __init__(
        self,
        view: Position,
        index: int,
        lexicon: Mapping[str, str],
        said_before: Mapping[Hashable, Sequence[Layout]],
    ) -> None:
        self.game, self.scenario, self.ship = view.game, view.game.scenario, view.ship
        self.past = view.rounds[:index]
        self.layout = view.rounds[index].before if index < len(view.rounds) else view.layout
        self.lexicon = lexicon
        #: The tables at which each statement was made in earlier rounds.
        self.said_before = said_before
        self.figures = self.scenario.figures
        #: Whether some figures are not needed.
        self.has_spares = len(self.figures) > len(KEYS)
        self.tiles = self.game.tiles_after(self.past)
        self.limit = self.game.tile_limit_after(self.past)
        self.meanings = frozenset(lexicon.get(tile, tile) for tile in self.tiles)
        self.symbols = tuple(symbol for symbol in SYMBOLS if symbol in self.meanings)
        self.has_colours = not self.meanings.isdisjoint(COLOURS)
        self.has_keys = not self.meanings.isdisjoint(KEYS)
        self.relays_on = {room for played in self.past for room in played.relays}
        self.seeks_relay = len(self.relays_on) < self.scenario.relays
        #: Statements already worked out, since a speaker tries the same tiles in many messages.
        self.known: dict[Hashable, tuple[Statement, ...]] = {}

    def translate(self, message: Message) -> Message:
        if not self.lexicon:
            return message
        return tuple(laid._replace(tile=self.lexicon.get(laid.tile, laid.tile)) for laid in message)

    @cached_property
    def showing(self) -> dict[str, Mask]:
        """The rooms that show each symbol."""
        return {
            symbol: sum(1 << at for at, card in enumerate(self.ship) if symbol in card)
            for symbol in SYMBOLS
        }

    def rooms_with(self, shown: Sequence[str], missing: Sequence[str] = ()) -> Mask:
        mask = ANY_ROOM
        for symbol in shown:
            mask &= self.showing[symbol]
        for symbol in missing:
            mask &= ~self.showing[symbol]
        return mask

    def rooms_counting(self, *counts: int) -> Mask:
        return sum(1 << at for at, card in enumerate(self.ship) if len(card) in counts)

    def figure_of(self, subject: str, layout: Layout | None = None) -> str | None:
        """The colour itself, or the one colour that is marked at this key."""
        if subject in COLOURS:
            return subject
        marked = (layout or self.layout).marked_at(subject)
        return marked[0] if len(marked) == 1 else None

    def room_of(self, subject: str, layout: Layout | None = None) -> int | None:
        colour = self.figure_of(subject, layout)
        room = (layout or self.layout).room_of(colour) if colour else None
        return ROOM_INDEX[room] if room else None

    def key_of(self, subject: str) -> str | None:
        """The key itself, or the key at which this colour is marked."""
        if subject in KEYS:
            return subject
        marker = self.layout.marker_of(subject)
        return marker.key if marker else None

    def face_of(self, subject: str) -> int | None:
        colour = self.figure_of(subject)
        return self.layout.die_of(colour) if colour and self.scenario.dice else None

    def was_just_named(self, subject: str) -> bool:
        return any(laid.tile == subject for played in self.past[-1:] for laid in played.message)

    def tables_when_said(self, signature: Hashable) -> list[Layout]:
        return [*self.said_before.get(signature, ()), self.layout]

    @property
    def is_complete(self) -> bool:
        """Whether the table could be the solution: one figure aboard for each key, and no more."""
        holders = {self.figure_of(key) for key in KEYS}
        return holders == set(self.layout.figures) and not self.seeks_relay

    @property
    def judges_moves(self) -> bool:
        """Whether this speaker has answered other tables with a lone yes or no."""
        return any(
            [laid.tile for laid in self.translate(played.message)] in (["yes"], ["no"])
            and played.before[:2] != self.layout[:2]
            for played in self.past
        )

    @cached_property
    def last_moves(self) -> list[Command]:
        """What the astronauts did in the round before and still stands, oldest first."""
        commands = map(parse, self.past[-1].actions if self.past else ())
        latest = {(c.verb, c.colour): c for c in commands if c.verb in ("put", "die", "mark")}
        return [c for c in latest.values() if c.verb != "put" or self.layout.room_of(c.colour)]

    @cached_property
    def topic(self) -> str | None:
        """Whom tiles without a subject are about: the one last named, or else last moved."""
        tiles = [laid.tile for laid in self.translate(self.past[-1].message)] if self.past else []
        for group in (self.figures, KEYS):
            if len(named := [tile for tile in tiles if tile in group]) == 1:
                return named[0]
        moved = [command.colour for command in self.last_moves if command.verb == "put"]
        return moved[-1] if moved else None
