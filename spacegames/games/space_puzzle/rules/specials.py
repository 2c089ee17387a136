"""Special rules: small parts that a scenario combines. Each overrides only what it changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from spacegames.core.i18n import _, join_words, ngettext
from spacegames.games.space_puzzle.rules.components import (
    CRISIS,
    MAT_HEIGHT,
    MAT_WIDTH,
    SYMBOLS,
    TILE_NAMES,
    Message,
    Round,
)
from spacegames.games.space_puzzle.rules.words import colour_name, tile_name

Tiles = tuple[str, ...]


class Special:
    """`past` holds the rounds before the one in question."""

    rule: ClassVar[str]
    #: Tiles that do not count towards the limit.
    free: ClassVar[Tiles] = ()

    def title(self) -> str:
        raise NotImplementedError

    def text(self) -> str:
        """The rule with this scenario's numbers, short enough for the board."""
        raise NotImplementedError

    def tiles(self, tiles: Tiles, past: Sequence[Round]) -> Tiles:
        return tiles

    def limit(self, limit: int, past: Sequence[Round]) -> int:
        return limit

    def actions(self, actions: int, past: Sequence[Round]) -> int:
        return actions

    def deliver(self, message: Message) -> Message:
        return message


@dataclass(frozen=True)
class SmallCrew(Special):
    rule = "ASP-22"
    colours: tuple[str, ...]

    def title(self) -> str:
        return _("Small crew")

    def text(self) -> str:
        names = join_words([colour_name(colour) for colour in self.colours])
        return _("Only {colours} take part.").format(colours=names)


class Dice(Special):
    rule = "ASP-28"
    free = ("die",)

    def title(self) -> str:
        return _("Dice codes")

    def text(self) -> str:
        return _("Each figure's die must be right too. The die tile is free.")


@dataclass(frozen=True)
class Relays(Special):
    rule = "ASP-29"
    count: int

    def title(self) -> str:
        return _("Relays")

    def text(self) -> str:
        return ngettext(
            "End a round with a figure in the hidden relay room, or you cannot win. "
            "From then on the AI has one more tile.",
            "End a round with a figure in each of the {count} hidden relay rooms, or you cannot "
            "win. Each gives the AI one more tile.",
            self.count,
        ).format(count=self.count)

    def limit(self, limit: int, past: Sequence[Round]) -> int:
        return limit + len({room for played in past for room in played.relays})


@dataclass(frozen=True)
class Hazards(Special):
    rule = "ASP-30"
    free = ("no",)
    count: int

    def title(self) -> str:
        return _("Leaks")

    def text(self) -> str:
        return ngettext(
            "One hidden room leaks. Ending a round there sends the figure back and costs an "
            "action. The no tile is free.",
            "{count} hidden rooms leak. Ending a round there sends the figure back and costs an "
            "action. The no tile is free.",
            self.count,
        ).format(count=self.count)

    def actions(self, actions: int, past: Sequence[Round]) -> int:
        return max(1, actions - 1) if past and past[-1].hazards else actions


@dataclass(frozen=True)
class Outage(Special):
    rule = "ASP-31"
    free = (CRISIS,)
    rounds: tuple[int, ...]

    def title(self) -> str:
        return _("Power outage")

    def text(self) -> str:
        return ngettext(
            "In round {rounds}: no room symbols and half the tiles, plus the free crisis tile.",
            "In rounds {rounds}: no room symbols and half the tiles, plus the free crisis tile.",
            len(self.rounds),
        ).format(rounds=join_words([str(number) for number in self.rounds]))

    def tiles(self, tiles: Tiles, past: Sequence[Round]) -> Tiles:
        if len(past) + 1 not in self.rounds:
            return tiles
        return (*(tile for tile in tiles if tile not in SYMBOLS), CRISIS)

    def limit(self, limit: int, past: Sequence[Round]) -> int:
        return (limit + 1) // 2 if len(past) + 1 in self.rounds else limit


@dataclass(frozen=True)
class Burnout(Special):
    rule = "ASP-32"
    free = ("yes", "no")
    for_good: bool

    def title(self) -> str:
        return _("Burnout")

    def text(self) -> str:
        if self.for_good:
            return _("Each tile can be sent only once in the game. Yes and no last, and are free.")
        return _(
            "A tile that was sent is missing in the next round. Yes and no last, and are free."
        )

    def tiles(self, tiles: Tiles, past: Sequence[Round]) -> Tiles:
        left = list(tiles)
        for played in past if self.for_good else past[-1:]:
            for laid in played.message:
                if laid.tile in left and laid.tile not in self.free:
                    left.remove(laid.tile)
        return tuple(left)


class Fading(Special):
    rule = "ASP-33"
    free = ("yes",)

    def title(self) -> str:
        return _("Fading signal")

    def text(self) -> str:
        return _("One tile fewer each round, down to two. The yes tile is free.")

    def limit(self, limit: int, past: Sequence[Round]) -> int:
        return max(min(limit, 2), limit - len(past))


@dataclass(frozen=True)
class Budget(Special):
    rule = "ASP-34"
    total: int
    #: What other parts make free costs no energy either.
    exempt: frozenset[str]

    def title(self) -> str:
        return _("Energy budget")

    def text(self) -> str:
        return _("Tiles for the whole game: {count}. Silence saves them.").format(count=self.total)

    def left(self, past: Sequence[Round]) -> int:
        sent = (laid.tile for played in past for laid in played.message)
        return self.total - sum(tile not in self.exempt for tile in sent)

    def limit(self, limit: int, past: Sequence[Round]) -> int:
        return min(limit, self.left(past))


class Ticker(Special):
    rule = "ASP-35"

    def title(self) -> str:
        return _("Ticker")

    def text(self) -> str:
        return _("The tiles arrive in a line, in the order laid. Only their angles are kept.")

    def deliver(self, message: Message) -> Message:
        lines = -(-len(message) // MAT_WIDTH)
        left = (MAT_WIDTH - min(len(message), MAT_WIDTH)) / 2 + 0.5
        top = (MAT_HEIGHT - lines) / 2 + 0.5
        return tuple(
            laid._replace(x=left + index % MAT_WIDTH, y=top + index // MAT_WIDTH)
            for index, laid in enumerate(message)
        )


@dataclass(frozen=True)
class Refit(Special):
    rule = "ASP-36"
    round: int
    lose: Tiles
    gain: Tiles

    def title(self) -> str:
        return _("Refit")

    def text(self) -> str:
        lost, gained = (
            ", ".join(map(tile_name, dict.fromkeys(tiles))) or "–"
            for tiles in (self.lose, self.gain)
        )
        message = _("From round {round} these tiles go: {lost}. These come: {gained}.")
        return message.format(round=self.round, lost=lost, gained=gained)

    def tiles(self, tiles: Tiles, past: Sequence[Round]) -> Tiles:
        if len(past) + 1 < self.round:
            return tiles
        kept = (tile for tile in tiles if tile not in (*self.lose, *self.gain))
        return tuple(sorted((*kept, *self.gain), key=TILE_NAMES.index))


class Boots(Special):
    rule = "ASP-37"
    free = ("arrow",)

    def title(self) -> str:
        return _("Magnetic boots")

    def text(self) -> str:
        return _("A figure aboard moves only to the room next door. Arrows are free.")
