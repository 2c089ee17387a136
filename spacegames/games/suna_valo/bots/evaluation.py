"""What a position is worth to you, in points: your score, and what the rest will still bring.

It reads effects and never card ids, so it also judges an owner's content. Differences between
two positions of the same turn are meaningful; the total is no forecast of the final score.
"""

from functools import lru_cache
from math import exp
from operator import attrgetter
from typing import Final

import msgspec
from msgspec.structs import astuple

from spacegames.games.botbot.rules.orders import ERAS
from spacegames.games.suna_valo.rules import card_effects, tasks
from spacegames.games.suna_valo.rules.card_effects import (
    BARREL,
    COLUMNS,
    CRATE,
    DELIVERIES,
    DELIVERY,
    GEAR,
    PERSONAL,
    SHIP,
    Effect,
)
from spacegames.games.suna_valo.rules.components import Card, EndTile, Kit, Powers
from spacegames.games.suna_valo.rules.goods import (
    CACHE_SIZE,
    ENERGY,
    GOODS,
    SCARCITY,
    Goods,
    stored,
)
from spacegames.games.suna_valo.rules.scoring import tile_points, total_of
from spacegames.games.suna_valo.rules.tableau import OpenOrder, Slots, Tableau

DOCK: Final = COLUMNS.index("dock")
#: Weights of lasting things are for this many turns to go.
WHOLE_GAME: Final = 20
_PIECES: Final = (BARREL, SHIP, CRATE)
_MOST_NEEDS: Final = len(GOODS) * card_effects.MOST_OF_A_KIND
#: By `_PIECES`: how much of an order's profit counts.
_Chances = tuple[float, float, float]
#: An open order: its place in `_PIECES`, each good that it needs with its count, and its profit.
_Prospect = tuple[int, list[tuple[int, int]], float]


class Weights(msgspec.Struct, frozen=True):
    """Tuned by self-play on the practice edition's content."""

    resource: float = 0.56
    energy: float = 0.4
    #: With fewer turns than this to go, goods lose their worth.
    spending_turns: float = 1.93
    figure: float = 0.67
    gear: float = 0.58
    activation: float = 1.32
    #: The share of an order's profit that counts once you hold its goods.
    ready: float = 0.42
    per_missing_good: float = 0.68
    next_order: float = 0.45
    upgrade: float = 1.68
    personal_order: float = 0.31
    #: The share of your turns that one column can expect.
    column_share: float = 0.35
    production: float = 1.8
    dock: float = 2.45
    second_delivery: float = 0.35
    personal_room: float = 0.52
    row: float = 2.92
    per_missing_card: float = 0.35
    room: float = 0.62
    progress_tile: float = 1.75
    end_tile: float = 2.06
    tile_growth: float = 0.89
    storage: float = 0.89
    discount: float = 1.79
    rate: float = 0.79
    face_down: float = 2.5
    priced_good: float = 0.59
    scarcity: float = 1.23
    display: float = 0.12


class Outlook(msgspec.Struct, frozen=True):
    """The parts of a position's worth."""

    #: Your running score.
    points: float
    #: Goods and barter figures in stock.
    goods: float
    #: How near you are to fulfilling open orders.
    orders: float
    #: What columns and rows will still give.
    farm: float
    #: Room on the tracks, tiles within reach, and what game-end tiles will still gain.
    tracks: float
    #: Storage, discounts, rates and payouts.
    powers: float
    #: The cards in your display or hand, and what lies on them.
    display: float
    #: Choices that you have earned but not yet made.
    pending: float

    @property
    def total(self) -> float:
        return sum(astuple(self), 0.0)


class _Holdings(msgspec.Struct, frozen=True, eq=False):
    """All that most actions leave as it is: it follows from `_HELD` and the time."""

    #: Without the scarcity markers.
    points: int
    farm: float
    tracks: float
    powers: float
    steps_open: int
    #: The free places, by column.
    places: tuple[int, ...]
    #: Whether a later turn can still activate the dock, and the personal orders.
    can_deliver: tuple[bool, bool]
    orders: tuple[_Prospect, ...]


_HELD = attrgetter(
    *("game.kit", "era", "botbot", "public_orders", "ship_orders", "powers", "columns", "crates"),
    *("tracks", "tiles", "row_markers", "festivals"),
)


class Evaluator:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        # Neighbouring positions share most of their parts.
        self._worth = lru_cache(CACHE_SIZE)(self._effect_worth)
        self._column = lru_cache(CACHE_SIZE)(self._column_worth)
        self._rows = lru_cache(CACHE_SIZE)(self._rows_worth)
        self._powers = lru_cache(CACHE_SIZE)(self._powers_worth)
        self._appeal = lru_cache(CACHE_SIZE)(self._card_appeal)
        self._climb = lru_cache(CACHE_SIZE)(self._climb_worth)
        self._prospects = lru_cache(CACHE_SIZE)(self._prospects_of)
        self._pending = lru_cache(CACHE_SIZE)(self._pending_of)
        self._offer = lru_cache(CACHE_SIZE)(self._offer_worth)
        self._nearness = [weights.per_missing_good**count for count in range(_MOST_NEEDS + 1)]
        self._holdings: dict[object, _Holdings] = {}

    def outlook(self, at: Tableau) -> Outlook:
        if not at.pending:
            return Outlook(total_of(at), 0, 0, 0, 0, 0, 0, 0)
        turns = at.turns_left
        key = _HELD(at), turns, at.game.kit.scores_stock and (at.goods, at.figures)
        held = self._holdings.get(key)
        if held is None:
            if len(self._holdings) > CACHE_SIZE:
                self._holdings.clear()
            held = self._holdings[key] = self._holdings_of(at, turns)
        chances, pending = self._pending(at.pending, held.steps_open, held.can_deliver)
        return Outlook(
            held.points - at.scarcity,
            self._stock(at.goods, at.figures_left, turns),
            self._readiness(held.orders, chances, at.goods, turns),
            held.farm,
            held.tracks,
            held.powers,
            self._display(at, held, turns),
            pending,
        )

    def _holdings_of(self, at: Tableau, turns: int) -> _Holdings:
        kit = at.game.kit
        climb, steps_open = self._climb(kit, at.tracks, at.powers.room, turns)
        farm, places = self._rows(tuple(map(len, at.columns)), kit.rows, turns)
        for cards, payout, free in zip(at.columns, at.powers.payouts, places, strict=False):
            farm += self._column(cards, payout, free, turns, steps_open > 0)
        return _Holdings(
            total_of(at) + at.scarcity,
            farm,
            self._with_tile_growth(climb, at, turns),
            self._powers(at.powers, turns, at.era, steps_open > 0),
            steps_open,
            places,
            (bool(turns and places[DOCK]), bool(turns and places[PERSONAL])),
            self._orders(at, turns),
        )

    def _usable(self, turns: int) -> float:
        return turns / self.weights.spending_turns if turns < self.weights.spending_turns else 1.0

    def _effect_worth(self, effect: Effect, turns: int, gears_count: bool) -> float:
        """Without its deliveries, which are worth only what you can deliver."""
        w, choices = self.weights, effect.choices
        resources = stored(effect.goods) + 1.2 * choices.count(card_effects.ANY)
        goods = (w.resource * resources + w.energy * effect.goods[ENERGY]) * self._usable(turns)
        activations = sum(map(choices.count, card_effects.ACTIVATIONS)) + choices.count(
            card_effects.COLUMN
        )
        return goods + w.gear * gears_count * choices.count(GEAR) + w.activation * activations

    def _stock(self, goods: Goods, figures: int, turns: int) -> float:
        w = self.weights
        # Nobody spends more than a few energy a turn.
        energy = goods[ENERGY] if goods[ENERGY] < 4 * turns else 4 * turns
        stock = w.resource * stored(goods) + w.energy * energy + w.figure * figures
        return stock * self._usable(turns)

    # Orders

    def _chances(self, allowed: tuple[str, ...], at_dock: bool, personal: bool) -> _Chances:
        later = self.weights.ready if at_dock else 0.0
        return (
            0.9 if BARREL in allowed or DELIVERY in allowed else later,
            0.9 if SHIP in allowed or DELIVERY in allowed else later,
            0.9 if CRATE in allowed else self.weights.ready * personal,
        )

    def _readiness(
        self, orders: tuple[_Prospect, ...], chances: _Chances, goods: Goods, turns: int
    ) -> float:
        w, worths, backlog = self.weights, [], 0.0
        for piece, needs, profit in orders:
            missing = 0
            for good, count in needs:
                if count > goods[good]:
                    missing += count - goods[good]
            worths.append(profit * chances[piece] * self._nearness[missing])
            if _PIECES[piece] == CRATE and chances[piece]:
                backlog += profit
        worths.sort()
        best = 0.0
        for worth in worths:
            best = worth + w.next_order * best
        return best + w.personal_order * backlog * (turns / 6 if turns < 6 else 1.0)

    def _orders(self, at: Tableau, turns: int) -> tuple[_Prospect, ...]:
        return (
            self._prospects(BARREL, at.open_orders(BARREL), turns)
            + self._prospects(SHIP, at.open_orders(SHIP), turns)
            + self._prospects(CRATE, at.open_orders(CRATE), turns)
        )

    def _prospects_of(
        self, piece: str, orders: tuple[OpenOrder, ...], turns: int
    ) -> tuple[_Prospect, ...]:
        upgrade, prospects = self.weights.upgrade * turns / WHOLE_GAME, []
        for order in orders:
            gain = order.points + upgrade + self._worth(order.card.reward, turns, True)
            profit = max(0.0, gain - self._stock(order.card.needs, 0, turns))
            needs = [(good, count) for good, count in enumerate(order.card.needs) if count]
            prospects.append((_PIECES.index(piece), needs, profit))
        return tuple(prospects)

    # The farm

    def _activations(self, places: int, turns: int) -> float:
        """How often a column with so many free places will still be activated."""
        return places * (1 - exp(-turns * self.weights.column_share / places)) if places else 0.0

    def _column_worth(
        self, cards: tuple[Card, ...], payout: Effect, places: int, turns: int, gears_count: bool
    ) -> float:
        w = self.weights
        effect = card_effects.together(payout, *[card.echo for card in cards])
        each = w.production * self._worth(effect, turns // 2, gears_count)
        deliveries = sum(map(effect.choices.count, (BARREL, SHIP, DELIVERY)))
        each += w.dock * sum(w.second_delivery**earlier for earlier in range(deliveries))
        each += w.personal_room * (CRATE in effect.choices)
        return each * self._activations(places, turns)

    def _rows_worth(
        self, heights: tuple[int, ...], rows: int, turns: int
    ) -> tuple[float, tuple[int, ...]]:
        w, worth = self.weights, 0.0
        for row in range(min(heights), min(heights) + 3):
            missing = sum(max(0, row + 1 - height) for height in heights)
            if missing <= turns:
                worth += w.row * w.per_missing_card**missing
        return worth, tuple([rows + 1 - height for height in heights])

    def _with_tile_growth(self, worth: float, at: Tableau, turns: int) -> float:
        for tile in at.tiles:
            if type(tile) is EndTile:
                growth = min(0.9, self.weights.tile_growth * (turns / WHOLE_GAME))
                worth += (tile.most - tile_points(at, tile)) * growth
        return worth

    def _climb_worth(
        self, kit: Kit, steps: tuple[int, ...], room: int, turns: int
    ) -> tuple[float, int]:
        steps_open = sum(track.highest_step(room) for track in kit.tracks) - sum(steps)
        w, ahead = self.weights, turns / WHOLE_GAME
        worth = w.room * min(steps_open, 0.7 * turns)
        tile_worths = (w.progress_tile * ahead, w.end_tile * self._usable(turns))
        for track, step, tile_worth in zip(kit.tracks, steps, tile_worths, strict=True):
            for tile_step in track.tile_steps:
                if step < tile_step <= room:
                    worth += tile_worth * 0.6 ** (tile_step - step - 1)
        return worth, steps_open

    def _powers_worth(self, powers: Powers, turns: int, era: int, gears_count: bool) -> float:
        w = self.weights

        def payout(moment: str) -> float:
            return self._worth(powers.at(moment), turns, gears_count)

        lasting = (
            w.storage * min(powers.storage, 8 + (powers.storage - 8) / 3)
            + w.discount * min(powers.discount, 2)
            + w.rate * (powers.rates.count(2) + 2 * (powers.rates[ENERGY] == 2))
            + w.face_down * payout(card_effects.FACE_DOWN)
            + 3 * (payout(BARREL) + payout(SHIP) + payout(CRATE))
        )
        between_eras = (ERAS - era) * (payout(card_effects.INCOME) + payout(card_effects.ERA))
        return lasting * turns / WHOLE_GAME + between_eras

    # Cards not yet placed, and choices not yet made

    def _card_appeal(self, card: Card, places: int, turns: int, gears_count: bool) -> float:
        w = self.weights
        if not places:
            return 0.0
        worth = card.points + self._worth(card.effect, turns, gears_count)
        if card.festival:
            return worth + self._worth(card.bonus, turns, gears_count)
        again = w.production * self._worth(card.echo, turns // 2, gears_count)
        if card.order:
            worth += card.order.slots[0] * 2 * w.personal_order
        elif any(choice in DELIVERIES for choice in card.effect.choices):
            worth += w.dock
            again += w.dock * w.second_delivery
        return worth + again * self._activations(places - 1, turns)

    def _offer_worth(
        self, cards: Slots, places: tuple[int, ...], turns: int, gears_count: bool
    ) -> list[float]:
        """Each card's appeal."""
        return [
            self._appeal(
                card, 1 if card.column is None else places[card.column], turns, gears_count
            )
            if card
            else 0.0
            for card in cards
        ]

    def _display(self, at: Tableau, held: _Holdings, turns: int) -> float:
        w, outlook = self.weights, (held.places, turns, held.steps_open > 0)
        worth = self._offer((at.in_hand,), *outlook)[0] if at.pending[0] == tasks.PLACE else 0.0
        if not turns:
            return worth
        worth += w.display * sum(self._offer(at.display, *outlook))
        tokens = at.prices[0] + at.prices[1] + at.prices[2]
        markers, unpriced = tokens.count(SCARCITY), at.pending.count(tasks.PRICE)
        if at.pile and not all(at.display):
            worth += w.display * max(self._offer(at.village, *outlook))
            unpriced += at.era
        payable = unpriced and min(unpriced, sum(at.goods))
        usable = self._usable(turns)
        worth += usable * (w.priced_good * (len(tokens) - markers + payable) - w.energy * payable)
        return worth - w.scarcity * (markers + unpriced - payable)

    def _pending_of(
        self, pending: tuple[str, ...], steps_open: int, can_deliver: tuple[bool, bool]
    ) -> tuple[_Chances, float]:
        w, activations = self.weights, (*card_effects.ACTIVATIONS, *tasks.TAKE_TILE)
        return self._chances(pending, *can_deliver), (
            w.gear * min(steps_open, pending.count(GEAR))
            + 1.5 * w.resource * pending.count(card_effects.ANY)
            + 2 * w.activation * sum(map(pending.count, activations))
        )


evaluate = Evaluator(Weights()).outlook
