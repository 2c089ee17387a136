"""The tables of a content file, and the checks that make every game with it playable."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Final, Literal

from msgspec import Meta

from spacegames.core.content import Content, bad_field
from spacegames.core.errors import ContentError, quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.rules.cards import SLOTS
from spacegames.games.botbot.rules.orders import ERAS, ORDERS_PER_ERA, PIECES_EACH
from spacegames.games.suna_valo.rules.card_effects import (
    ANY,
    COLUMNS,
    MOMENTS,
    WORDS,
    parse_effect,
    parse_goods,
)
from spacegames.games.suna_valo.rules.goods import GOODS, stored

VERSION: Final = 1
#: The draw-a-festival cards that join each era's pile.
FESTIVAL_CALLS: Final = ("festival-1", "festival-2")
#: Village, display and the three cards set aside.
DEALT: Final = 3 * SLOTS
FEWER_TILES: Final = 2
TRACK_POINTS: Final = 15
FEWEST_CARDS_IN_ERA: Final = 10
#: What a game-end tile can count.
MEASURES: Final = (
    *COLUMNS,
    *("barrel", "ship", "crate", "row", "face-down", "festival", "figure", "resource", "energy"),
)

Id = Annotated[str, Meta(min_length=1, max_length=12)]
Title = Annotated[str, Meta(max_length=40)]
Words = Annotated[str, Meta(max_length=120)]
Small = Annotated[int, Meta(ge=0, le=20)]
Era = Annotated[int, Meta(ge=1, le=ERAS)]
# A rate of 1 would allow converting to and fro for ever.
Rate = Annotated[int, Meta(ge=2, le=9)]


def _check_words(draft: Content, allowed: tuple[str, ...], *keys: str) -> None:
    for key in keys:
        try:
            parse_effect(getattr(draft, key), allowed)
        except ContentError as problem:
            raise ContentError(f"{key}: {problem}") from None


def _check_one_of(key: str, value: str, allowed: Sequence[str]) -> None:
    if value not in allowed:
        message = _("{key} cannot be {value}. Choose from: {choices}.")
        raise ContentError(message.format(key=key, value=quoted(value), choices=", ".join(allowed)))


class Rates(Content, frozen=True):
    """How many of a good buy one resource of your choice."""

    grain: Rate | None = None
    flower: Rate | None = None
    lily: Rate | None = None
    wool: Rate | None = None
    egg: Rate | None = None
    energy: Rate | None = None


class PerkEntry(Content, frozen=True):
    title: Title = ""
    storage: Small = 0
    discount: Small = 0
    room: Small = 0
    rates: Rates = Rates()
    now: Words = ""
    when: Words = ""
    effects: Words = ""

    def __post_init__(self) -> None:
        _check_words(self, WORDS, "now", "effects")
        if self.when or self.effects:
            _check_one_of("when", self.when, MOMENTS)


class ProgressTileEntry(PerkEntry, frozen=True, kw_only=True):
    id: Id


class EndTileEntry(Content, frozen=True, kw_only=True):
    id: Id
    title: Title = ""
    per: Words
    points: Small = 1
    every: Annotated[int, Meta(ge=1, le=20)] = 1
    most: Annotated[int, Meta(ge=1, le=99)] = 99

    def __post_init__(self) -> None:
        _check_one_of("per", self.per, MEASURES)


class PersonalOrderEntry(Content, frozen=True):
    needs: Words
    points: Small

    def __post_init__(self) -> None:
        _check_words(self, GOODS, "needs")


class CardEntry(Content, frozen=True, kw_only=True):
    id: Id
    title: Title = ""
    era: Era
    column: Words
    cost: Words = ""
    effects: Words = ""
    points: Small = 0
    order: PersonalOrderEntry | None = None

    def __post_init__(self) -> None:
        _check_one_of("column", self.column, COLUMNS)
        _check_words(self, GOODS, "cost")
        _check_words(self, WORDS, "effects")
        if self.points and self.era != ERAS:
            raise ContentError(_("Only cards of era III have printed points."))
        if self.order and self.column != "personal":
            raise ContentError(_("Only cards of the column “personal” carry an order."))


class FestivalEntry(Content, frozen=True, kw_only=True):
    id: Id
    title: Title = ""
    cost: Words = ""
    effects: Words = ""
    bonus: Words = ""
    points: Literal[0, 2] = 0

    def __post_init__(self) -> None:
        _check_words(self, GOODS, "cost")
        _check_words(self, WORDS, "effects", "bonus")


class OrderEntry(Content, frozen=True, kw_only=True):
    id: Id
    title: Title = ""
    era: Era
    needs: Words
    slots: tuple[Small, Small]
    reward: Words = ""

    def __post_init__(self) -> None:
        _check_words(self, GOODS, "needs")
        _check_words(self, WORDS, "reward")


class StallEntry(Content, frozen=True):
    pay: Words
    get: Words

    def __post_init__(self) -> None:
        _check_words(self, GOODS, "pay")
        _check_words(self, (*GOODS, ANY), "get")


class TrackEntry(Content, frozen=True):
    points: Annotated[tuple[Small, ...], Meta(min_length=1, max_length=12)]
    tiles: Annotated[tuple[Small, ...], Meta(max_length=12)] = ()

    def __post_init__(self) -> None:
        if any(later < earlier for earlier, later in pairwise(self.points)):
            raise ContentError(_("The points along a track must not fall."))
        if not all(1 <= step <= len(self.points) for step in self.tiles):
            message = _("Tiles lie on the steps from 1 to {last}.")
            raise ContentError(message.format(last=len(self.points)))


class Tracks(Content, frozen=True):
    progress: TrackEntry
    end: TrackEntry

    def __post_init__(self) -> None:
        if self.progress.points[-1] + self.end.points[-1] != TRACK_POINTS:
            message = _("The last steps of the two tracks must be worth {points} points together.")
            raise ContentError(message.format(points=TRACK_POINTS))


class Heads(Content, frozen=True):
    fields: Words
    beds: Words
    pastures: Words
    discoveries: Words
    dock: Words
    personal: Words

    def __post_init__(self) -> None:
        _check_words(self, WORDS, *COLUMNS)


class Farm(Content, frozen=True):
    rows: Annotated[int, Meta(ge=3, le=6)]
    storage: Small
    room: Small
    figures: Annotated[int, Meta(ge=0, le=6)]
    tiles_laid_out: Annotated[int, Meta(ge=FEWER_TILES + 1, le=6)]
    village_energy: tuple[Small, Small, Small]
    goods: Words
    income: Words
    back: Words
    rates: Rates
    heads: Heads
    order: PersonalOrderEntry | None = None

    def __post_init__(self) -> None:
        _check_words(self, GOODS, "goods")
        _check_words(self, WORDS, "income", "back")
        goods = parse_goods(self.goods)
        if sum(goods) < SLOTS or stored(goods) > self.storage:
            raise ContentError(_("You must start with 3 goods or more, and they must fit storage."))


Upgrades = Annotated[tuple[PerkEntry, ...], Meta(min_length=PIECES_EACH, max_length=PIECES_EACH)]


class UpgradeRows(Content, frozen=True):
    barrel: Upgrades
    ship: Upgrades
    crate: Upgrades


class Edition(Content, frozen=True, kw_only=True):
    """A whole content file."""

    version: Annotated[int, Meta(ge=1)] = VERSION
    title: Title = ""
    farm: Farm
    tracks: Tracks
    upgrades: UpgradeRows
    stalls: Annotated[tuple[StallEntry, ...], Meta(max_length=6)]
    characters: Annotated[tuple[PerkEntry, ...], Meta(min_length=8, max_length=8)]
    progress_tiles: Annotated[tuple[ProgressTileEntry, ...], Meta(max_length=12)]
    end_tiles: Annotated[tuple[EndTileEntry, ...], Meta(max_length=12)]
    public_orders: Annotated[tuple[OrderEntry, ...], Meta(max_length=36)]
    ship_orders: Annotated[tuple[OrderEntry, ...], Meta(max_length=36)]
    festivals: Annotated[
        tuple[FestivalEntry, ...], Meta(min_length=ERAS * len(FESTIVAL_CALLS), max_length=24)
    ]
    cards: Annotated[tuple[CardEntry, ...], Meta(max_length=120)]

    def __post_init__(self) -> None:
        if self.version > VERSION:
            message = _("This content is of version {version}. Update spacegames to open it.")
            raise ContentError(message.format(version=self.version))
        self._check_ids()
        for key in ("progress_tiles", "end_tiles"):
            if len(getattr(self, key)) < self.farm.tiles_laid_out:
                message = _("There must be at least {count}, as many as are laid out.")
                raise bad_field(key, message.format(count=self.farm.tiles_laid_out))
        self._check_each_era("public_orders", ORDERS_PER_ERA)
        self._check_each_era("ship_orders", ORDERS_PER_ERA)
        self._check_each_era("cards", FEWEST_CARDS_IN_ERA)
        turns, places = sum(self.rounds()), self.farm.rows * len(COLUMNS)
        if turns > places:
            message = _("They last for {turns} turns, but the farm has only {places} places.")
            raise bad_field("cards", message.format(turns=turns, places=places))

    def rounds(self) -> tuple[int, ...]:
        """Each era's rounds: a round takes two cards, and era III has one more round."""
        cards = Counter(card.era for card in self.cards)
        piles = {era: cards[era] + len(FESTIVAL_CALLS) - DEALT for era in range(1, ERAS + 1)}
        return tuple((pile + 1) // 2 + (era == ERAS) for era, pile in piles.items())

    def _check_ids(self) -> None:
        taken = set(FESTIVAL_CALLS)
        keys = ("progress_tiles", "end_tiles", "public_orders", "ship_orders", "festivals", "cards")
        for key in keys:
            for entry in getattr(self, key):
                if not (entry.id.isascii() and entry.id.replace("-", "").isalnum()):
                    message = _("The id {id} may hold only letters A to Z, digits and hyphens.")
                    raise bad_field(key, message.format(id=quoted(entry.id)))
                if entry.id in taken:
                    message = _("The id {id} is already in use.")
                    raise bad_field(key, message.format(id=quoted(entry.id)))
                taken.add(entry.id)

    def _check_each_era(self, key: str, fewest: int) -> None:
        counts = Counter(entry.era for entry in getattr(self, key))
        for era in range(1, ERAS + 1):
            if counts[era] < fewest:
                message = _("Era {era} needs at least {fewest}, but has {count}.")
                raise bad_field(key, message.format(era=era, fewest=fewest, count=counts[era]))
