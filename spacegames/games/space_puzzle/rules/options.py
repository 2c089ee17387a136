"""The choices made at `load`, and what follows from them. Every position carries this."""

from collections.abc import Sequence
from typing import Any

from spacegames.core.content import ContentSource, convert
from spacegames.core.errors import OptionError, check_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.games.space_puzzle.rules.components import (
    CARDS,
    Card,
    Message,
    Round,
    card_text,
)
from spacegames.games.space_puzzle.rules.content import Scenario, find_scenario, number_of
from spacegames.games.space_puzzle.rules.notation import parse_card


class PuzzleOptions(Game):
    def __init__(
        self,
        *,
        scenario: int | ContentSource = 1,
        hard: bool = False,
        face_to_face: bool = False,
        ship: Sequence[str | Card] | None = None,
        rounds: int | None = None,
        actions_per_round: int | None = None,
        tiles_per_round: int | None = None,
        tiles: Sequence[str] | None = None,
        dice: bool | None = None,
    ) -> None:
        check_choice("hard", hard, (False, True))
        check_choice("face_to_face", face_to_face, (False, True))
        self.hard, self.face_to_face = hard, face_to_face
        self.kept_ship = () if ship is None else checked_ship(ship)
        self._written = find_scenario(scenario)
        given = {
            "rounds": rounds,
            "actions_per_round": actions_per_round,
            "tiles_per_round": tiles_per_round,
            "tiles": tiles,
            "dice": dice,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        #: The scenario as it is played, overrides included.
        self.scenario = convert(self._written.to_data() | changes, Scenario, OptionError)
        self.overrides = {name: self.scenario.to_data()[name] for name in changes}
        #: The scenario's place among ours; None for an owner's.
        self.number = number_of(self._written)
        #: The rule that says which figures take part.
        self.crew_rule = "ASP-22" if self.number == 1 else "ASP-09"
        self._specials = self.scenario.specials
        #: Tiles that do not count towards the limit of a round.
        self.free_tiles = frozenset(tile for special in self._specials for tile in special.free)

    @property
    def seats(self) -> int:
        return 2

    @property
    def options(self) -> dict[str, Any]:
        ship = {"ship": [card_text(card) for card in self.kept_ship]} if self.kept_ship else {}
        return {"hard": self.hard, "face_to_face": self.face_to_face, **ship, **self.overrides}

    @property
    def content(self) -> dict[str, dict[str, Any]]:
        return {"scenario": self._written.to_data()}

    def tiles_after(self, past: Sequence[Round]) -> tuple[str, ...]:
        """The AI's tiles in the round that follows `past`."""
        tiles = self.scenario.tile_set
        for special in self._specials:
            tiles = special.tiles(tiles, past)
        return tiles

    def tile_limit_after(self, past: Sequence[Round]) -> int:
        limit = self.scenario.tiles_per_round
        for special in self._specials:
            limit = special.limit(limit, past)
        return limit

    def action_limit_after(self, past: Sequence[Round]) -> int:
        limit = self.scenario.actions_per_round
        for special in self._specials:
            limit = special.actions(limit, past)
        return limit

    def deliver(self, mat: Message) -> Message:
        """The message that arrives when `mat` is sent."""
        for special in self._specials:
            mat = special.deliver(mat)
        return mat


def checked_ship(ship: object) -> tuple[Card, ...]:
    entries = ship if isinstance(ship, list | tuple) else ()
    cards = [
        parse_card(
            card_text(tuple(map(str, entry))) if isinstance(entry, list | tuple) else str(entry)
        )
        for entry in entries
    ]
    if len(cards) != len(CARDS) or set(cards) != set(CARDS):
        raise OptionError(
            _("A ship lists each of the 16 room cards once, such as “antenna+battery” or “empty”.")
        )
    return tuple(card for card in cards if card is not None)
