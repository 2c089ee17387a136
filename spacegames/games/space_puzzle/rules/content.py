"""Scenarios: the checked TOML table, and our forty."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from spacegames.core.content import Content, ContentSource, bad_field, read_content
from spacegames.core.errors import ContentError, OptionError, quoted
from spacegames.core.i18n import _
from spacegames.games.space_puzzle.rules import specials
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    NUMBERS,
    SYMBOLS,
    TILE_NAMES,
    TILES,
)

VERSION = 1
TUTORIALS = 4
MAX_ROUNDS = 20

TILE_GROUPS = {
    "all": TILES,
    "colours": COLOURS,
    "keys": KEYS,
    "symbols": SYMBOLS,
    "numbers": NUMBERS,
    "arrows": ("arrow",) * 3,
}

_Round = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
_Count = Annotated[int, Meta(ge=1, le=99)]
#: People write the number tiles with and without quotes.
_Names = Annotated[tuple[str | int, ...], Meta(max_length=60)]


def expand(names: tuple[str | int, ...], field: str = "tiles") -> tuple[str, ...]:
    """Names of tiles and of groups as single tiles, in the order of the box."""
    tiles: list[str] = []
    for name in names:
        word = str(name).strip().lower()
        if word not in TILE_GROUPS and word not in TILES:
            choices = ", ".join((*TILE_GROUPS, *dict.fromkeys(TILES)))
            reason = _("{name} is no tile. Choose from: {choices}.")
            raise bad_field(field, reason.format(name=quoted(name), choices=choices))
        tiles += TILE_GROUPS.get(word, (word,))
    for tile in dict.fromkeys(tiles):
        if tiles.count(tile) > TILES.count(tile):
            reason = _("{name} is listed more often than the box holds it.")
            raise bad_field(field, reason.format(name=quoted(tile)))
    return tuple(sorted(tiles, key=TILE_NAMES.index))


class RefitPlan(Content, frozen=True, kw_only=True):
    round: _Round
    lose: _Names = ()
    gain: _Names = ()


class Scenario(Content, frozen=True, kw_only=True):
    version: Annotated[int, Meta(ge=1)] = VERSION
    #: Progress is kept by this, so the order of our scenarios is free to change.
    id: Annotated[str, Meta(max_length=40)] = ""
    title: Annotated[str, Meta(max_length=60)] = ""
    story: Annotated[str, Meta(max_length=300)] = ""
    #: A rule that the players keep by themselves; the board only shows it.
    text: Annotated[str, Meta(max_length=300)] = ""
    rounds: _Round
    actions_per_round: _Count
    tiles_per_round: _Count
    tiles: _Names = ("all",)
    colours: _Names = COLOURS
    dice: bool = False
    relays: Annotated[int, Meta(ge=0, le=4)] = 0
    hazards: Annotated[int, Meta(ge=0, le=8)] = 0
    outage: Annotated[tuple[_Round, ...], Meta(max_length=MAX_ROUNDS)] = ()
    burnout: Literal["never", "round", "game"] = "never"
    fading: bool = False
    budget: Annotated[int, Meta(ge=1, le=999)] | None = None
    ticker: bool = False
    refit: RefitPlan | None = None
    boots: bool = False

    def __post_init__(self) -> None:
        if self.version > VERSION:
            reason = _("This scenario is of version {version}. Update spacegames to open it.")
            raise bad_field("version", reason.format(version=self.version))
        if not expand(self.tiles):
            raise bad_field("tiles", _("Without a tile the AI cannot say anything."))
        self._check_colours()
        self._check_rounds()
        self._check_actions()

    def _check_colours(self) -> None:
        for colour in self.colours:
            if colour not in COLOURS:
                reason = _("{name} is no colour. Choose from: {choices}.")
                raise bad_field(
                    "colours", reason.format(name=quoted(colour), choices=", ".join(COLOURS))
                )
        if len(set(self.colours)) < len(KEYS):
            raise bad_field("colours", _("Four keys need at least four different figures."))

    def _check_rounds(self) -> None:
        named = [("outage", number) for number in self.outage]
        if self.refit:
            expand(self.refit.lose, "refit.lose")
            expand(self.refit.gain, "refit.gain")
            named.append(("refit.round", self.refit.round))
        for field, number in named:
            if number > self.rounds:
                reason = _("There is no round {number}: the last one is round {rounds}.")
                raise bad_field(field, reason.format(number=number, rounds=self.rounds))
        if not any(self._can_speak_in(number) for number in range(1, self.rounds + 1)):
            raise bad_field("refit.lose", _("Without a tile the AI cannot say anything."))

    def _can_speak_in(self, number: int) -> bool:
        if number in self.outage or not self.refit or number < self.refit.round:
            return True
        return bool(self.refit.gain or set(expand(self.tiles)) - set(expand(self.refit.lose)))

    def _check_actions(self) -> None:
        # From a relay a figure in boots may need two actions: off the ship, and on again.
        leaving = 2 if self.boots else 1
        needed = len(KEYS) * (2 if self.dice else 1) + self.relays * leaving
        offered = self.rounds * self.actions_per_round
        if offered < needed:
            reason = _(
                "This scenario cannot be won: a solution can take {needed} actions, but rounds "
                "times actions per round is only {offered}."
            )
            raise ContentError(reason.format(needed=needed, offered=offered))
        if self.relays > (self.rounds - 1) * self.actions_per_round:
            raise bad_field(
                "relays", _("The relays cannot all be switched on before the last round.")
            )

    @property
    def tile_set(self) -> tuple[str, ...]:
        """The tiles at the start, one entry for each."""
        return _derived(self)[0]

    @property
    def figures(self) -> tuple[str, ...]:
        """The colours that take part, in the order of the box."""
        return tuple(filter(self.colours.__contains__, COLOURS))

    @property
    def specials(self) -> tuple[specials.Special, ...]:
        """The special rules, in the order in which they apply."""
        return _derived(self)[1]


@lru_cache(maxsize=256)
def _derived(scenario: Scenario) -> tuple[tuple[str, ...], tuple[specials.Special, ...]]:
    refit = scenario.refit
    offered = (
        len(scenario.figures) < len(COLOURS) and specials.SmallCrew(scenario.figures),
        scenario.dice and specials.Dice(),
        refit and specials.Refit(refit.round, expand(refit.lose), expand(refit.gain)),
        scenario.burnout != "never" and specials.Burnout(scenario.burnout == "game"),
        scenario.fading and specials.Fading(),
        scenario.relays and specials.Relays(scenario.relays),
        scenario.hazards and specials.Hazards(scenario.hazards),
        scenario.outage and specials.Outage(tuple(sorted(set(scenario.outage)))),
        scenario.ticker and specials.Ticker(),
        scenario.boots and specials.Boots(),
    )
    parts: list[specials.Special] = [part for part in offered if isinstance(part, specials.Special)]
    if scenario.budget:
        exempt = frozenset(tile for part in parts for tile in part.free)
        parts.append(specials.Budget(scenario.budget, exempt))
    return expand(scenario.tiles), tuple(parts)


class _Campaign(Content, frozen=True, kw_only=True):
    version: Literal[1]
    scenario: tuple[Scenario, ...]


@cache
def campaign() -> tuple[Scenario, ...]:
    """Our scenarios, from number 1 on."""
    data = (Path(__file__).parents[1] / "content" / "scenarios.toml").read_bytes()
    return read_content(data, _Campaign).scenario


def number_of(scenario: Scenario) -> int | None:
    """Its place among ours today, even if it has been retuned since; None for an owner's."""
    names = [(ours.id, ours.title) for ours in campaign()]
    name = (scenario.id, scenario.title)
    return names.index(name) + 1 if name in names else None


def find_scenario(source: int | ContentSource) -> Scenario:
    """One of ours by number or id, or an owner's from a path, bytes or data."""
    ours = campaign()
    is_word = isinstance(source, str) and source.replace("-", "").isalnum()
    if is_word or source is None or isinstance(source, float) or hasattr(source, "__index__"):
        for number, scenario in enumerate(ours, start=1):
            if str(source) in (str(number), scenario.id):
                return scenario
        message = _("There is no scenario {name}. Give a number from 1 to {count}, or a TOML file.")
        raise OptionError(message.format(name=quoted(source), count=len(ours)))
    assert not isinstance(source, int)
    return read_content(source, Scenario)
