"""What is in the box: a checked content file, turned into the components that the rules handle."""

from functools import lru_cache
from itertools import accumulate
from typing import Final

import msgspec
from msgspec.structs import astuple

from spacegames.games.botbot.rules.cards import Face
from spacegames.games.suna_valo.rules import content as schema
from spacegames.games.suna_valo.rules.card_effects import (
    BARREL,
    COLUMNS,
    CRATE,
    GEAR,
    INCOME,
    MOMENTS,
    NOTHING,
    PERSONAL,
    SHIP,
    Effect,
    parse_effect,
    parse_goods,
    together,
)
from spacegames.games.suna_valo.rules.goods import GOODS, NO_GOODS, Goods

TRACKS: Final = ("progress", "end")
#: The rate of a good that cannot be converted.
NO_RATE: Final = 10_000
_MOMENT_INDEX = {moment: index for index, moment in enumerate(MOMENTS)}


class Component(msgspec.Struct, frozen=True, cache_hash=True):
    """`title` is as the content file has it; `words.title_of` translates it."""

    id: str
    title: str


class OrderCard(Component, frozen=True):
    """A public, ship or personal order. A personal one has a single slot."""

    needs: Goods
    slots: tuple[int, ...]
    reward: Effect = NOTHING


class Card(Component, frozen=True):
    """A farm card, a festival, a column's head or the back of a card.

    `column` is an index into `COLUMNS`; a festival and a back have none.
    """

    effect: Effect
    #: The effect without its gears (SUN-03).
    echo: Effect
    column: int | None = None
    era: int = 0
    cost: Goods = NO_GOODS
    points: int = 0
    order: OrderCard | None = None
    festival: bool = False
    bonus: Effect = NOTHING
    #: What Botbot sees of it.
    face: Face = Face()


class Perk(Component, frozen=True):
    """A character, a progress tile or an upgrade: it pays `now`, and `effect` at each `when`."""

    storage: int
    discount: int
    room: int
    rates: tuple[int, ...]
    now: Effect
    when: str
    effect: Effect


class EndTile(Component, frozen=True):
    """`points` for `every` so many of what `per` names, up to `most`."""

    per: str
    points: int
    every: int
    most: int


class Stall(msgspec.Struct, frozen=True, cache_hash=True):
    pay: Goods
    get: Effect


class Track(msgspec.Struct, frozen=True):
    #: By step, from the start at 0.
    points: tuple[int, ...]
    #: The steps on which you take a tile.
    tile_steps: tuple[int, ...]
    tiles: tuple[Perk | EndTile, ...]

    def highest_step(self, room: int) -> int:
        return room if room < len(self.points) else len(self.points) - 1


class Powers(msgspec.Struct, frozen=True, cache_hash=True):
    """The sum of the farm's own powers and all your perks."""

    storage: int
    #: Energy off each village card.
    discount: int
    #: The highest step open on either track.
    room: int
    #: By good: how many buy one resource.
    rates: tuple[int, ...]
    #: By `MOMENTS`.
    payouts: tuple[Effect, ...]

    def at(self, moment: str) -> Effect:
        return self.payouts[_MOMENT_INDEX[moment]]


@lru_cache(4096)
def with_perk(powers: Powers, perk: Perk) -> Powers:
    return Powers(
        powers.storage + perk.storage,
        powers.discount + perk.discount,
        powers.room + perk.room,
        tuple(map(min, powers.rates, perk.rates)),
        tuple(
            together(payout, perk.effect) if moment == perk.when else payout
            for moment, payout in zip(MOMENTS, powers.payouts, strict=True)
        ),
    )


class Kit:
    """Every component of one edition. Get it from `kit_of`, or as `game.kit`."""

    def __init__(self, edition: schema.Edition) -> None:
        farm = edition.farm
        self.rows = farm.rows
        self.figures = farm.figures
        self.tiles_laid_out = farm.tiles_laid_out
        self.village_energy = farm.village_energy
        self.rounds = edition.rounds()
        self.turns = sum(self.rounds)
        #: By era, which is 0 during the set-up.
        self.rounds_before = (0, *accumulate(self.rounds[:-1], initial=0))
        self.goods = parse_goods(farm.goods)
        payouts = tuple(parse_effect(farm.income * (moment == INCOME)) for moment in MOMENTS)
        self.powers = Powers(farm.storage, 0, farm.room, _rates(farm.rates), payouts)
        self.heads = tuple(_head(farm, column) for column in range(len(COLUMNS)))
        back = parse_effect(farm.back)
        self.back = Card("", "", back, back.without(GEAR))
        self.farm_cards = tuple(map(_farm_card, edition.cards))
        self.festivals = tuple(map(_festival, edition.festivals))
        self.cards = {card.id: card for card in (*self.farm_cards, *self.festivals)}
        self.stalls = tuple(Stall(parse_goods(s.pay), parse_effect(s.get)) for s in edition.stalls)
        #: The most that all stalls together can add to the number of your goods.
        self.barter_profit = sum(
            max(0, sum(s.get.goods) + len(s.get.choices) - sum(s.pay)) for s in self.stalls
        )
        self.characters = _numbered(edition.characters)
        self.upgrades = {
            piece: _numbered(getattr(edition.upgrades, piece)) for piece in (BARREL, SHIP, CRATE)
        }
        self.tracks = (
            _track(edition.tracks.progress, *(_perk(t.id, t) for t in edition.progress_tiles)),
            _track(edition.tracks.end, *(EndTile(*astuple(t)) for t in edition.end_tiles)),
        )
        self.tiles = {tile.id: tile for track in self.tracks for tile in track.tiles}
        #: Whether a game-end tile counts goods or barter figures.
        self.scores_stock = any(
            t.per in ("resource", "energy", "figure") for t in edition.end_tiles
        )
        #: By piece and era.
        self.orders = {
            (piece, era): tuple(_order(entry) for entry in entries if entry.era == era)
            for piece, entries in ((BARREL, edition.public_orders), (SHIP, edition.ship_orders))
            for era in range(1, len(self.rounds) + 1)
        }


@lru_cache(8)
def kit_of(edition: schema.Edition) -> Kit:
    return Kit(edition)


def _rates(rates: schema.Rates) -> tuple[int, ...]:
    return tuple(getattr(rates, good) or NO_RATE for good in GOODS)


def _perk(name: str, entry: schema.PerkEntry) -> Perk:
    numbers = entry.storage, entry.discount, entry.room, _rates(entry.rates)
    payouts = parse_effect(entry.now), entry.when, parse_effect(entry.effects)
    return Perk(name, entry.title, *numbers, *payouts)


def _numbered(entries: tuple[schema.PerkEntry, ...]) -> tuple[Perk, ...]:
    return tuple(_perk(str(number), entry) for number, entry in enumerate(entries, start=1))


def _track(entry: schema.TrackEntry, *tiles: Perk | EndTile) -> Track:
    return Track((0, *entry.points), entry.tiles, tiles)


def _order(entry: schema.OrderEntry) -> OrderCard:
    needs, reward = parse_goods(entry.needs), parse_effect(entry.reward)
    return OrderCard(entry.id, entry.title, needs, entry.slots, reward)


def _personal_order(entry: schema.PersonalOrderEntry | None) -> OrderCard | None:
    return OrderCard("", "", parse_goods(entry.needs), (entry.points,)) if entry else None


def _head(farm: schema.Farm, column: int) -> Card:
    effect = parse_effect(getattr(farm.heads, COLUMNS[column]))
    order = _personal_order(farm.order) if column == PERSONAL else None
    # A head is no card, so its gears count every time.
    return Card("", "", effect, effect, column, order=order)


def _farm_card(entry: schema.CardEntry) -> Card:
    effect = parse_effect(entry.effects)
    return Card(
        entry.id,
        entry.title,
        effect,
        effect.without(GEAR),
        column=COLUMNS.index(entry.column),
        era=entry.era,
        cost=parse_goods(entry.cost),
        points=entry.points,
        order=_personal_order(entry.order),
        face=Face(points=entry.points),
    )


def _festival(entry: schema.FestivalEntry) -> Card:
    effect = parse_effect(entry.effects)
    return Card(
        entry.id,
        entry.title,
        effect,
        effect,
        cost=parse_goods(entry.cost),
        points=entry.points,
        festival=True,
        bonus=parse_effect(entry.bonus),
        face=Face(festival=True, points=entry.points, ships=SHIP in effect.choices),
    )
