"""What a position is worth to you, in points: your score, and what the rest will still bring.

It reads effects and never card ids, so it also judges an owner's content. Differences between
two positions of the same turn are meaningful; the total is no forecast of the final score.
"""

from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

import msgspec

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
    SCARCITY,
    TURN_CACHE_SIZE,
    Goods,
    lacking,
    stored,
)
from spacegames.games.suna_valo.rules.scoring import tile_points, total_of
from spacegames.games.suna_valo.rules.tableau import Slots, Tableau

DOCK: Final = COLUMNS.index("dock")
#: Weights of lasting things are for this many turns to go.
WHOLE_GAME: Final = 20
_PIECES: Final = (BARREL, SHIP, CRATE)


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


class Outlook(NamedTuple):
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
        return sum(self)


class _Prospects(msgspec.Struct, frozen=True, cache_hash=True):
    #: For each open order: its place in `_PIECES`, what it needs, and its profit.
    each: tuple[tuple[int, Goods, float], ...]


class Evaluator:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        # Neighbouring positions share most of their parts.
        self._worth = lru_cache(CACHE_SIZE)(self._effect_worth)
        self._stock = lru_cache(CACHE_SIZE)(self._stock_worth)
        self._column = lru_cache(CACHE_SIZE)(self._column_worth)
        self._rows = lru_cache(CACHE_SIZE)(self._rows_worth)
        self._powers = lru_cache(CACHE_SIZE)(self._powers_worth)
        self._appeal = lru_cache(CACHE_SIZE)(self._card_appeal)
        self._farm = lru_cache(TURN_CACHE_SIZE)(self._farm_worth)
        self._chances = lru_cache(CACHE_SIZE)(self._chances_of)
        self._readiness = lru_cache(TURN_CACHE_SIZE)(self._readiness_of)
        self._climb = lru_cache(CACHE_SIZE)(self._climb_worth)
        self._pending = lru_cache(CACHE_SIZE)(self._pending_worth)
        self._offer = lru_cache(TURN_CACHE_SIZE)(self._offer_worth)
        self._prospects: dict[object, _Prospects] = {}

    def outlook(self, at: Tableau) -> Outlook:
        points = total_of(at)
        if not at.pending:
            return Outlook(points, 0, 0, 0, 0, 0, 0, 0)
        turns = at.turns_left
        steps_open = at.highest_step(0) + at.highest_step(1) - sum(at.tracks)
        return Outlook(
            points,
            self._stock(at.goods, at.figures_left, turns),
            self._orders(at, turns),
            self._farm(at.columns, at.powers, at.game.kit.rows, turns, steps_open > 0),
            self._tracks(at, turns, steps_open),
            self._powers(at.powers, turns, at.era, steps_open > 0),
            self._display(at, turns, steps_open > 0),
            self._pending(at.pending, steps_open),
        )

    def _usable(self, turns: int) -> float:
        return min(1.0, turns / self.weights.spending_turns)

    def _effect_worth(self, effect: Effect, turns: int, gears_count: bool) -> float:
        """Without its deliveries, which are worth only what you can deliver."""
        w, choices = self.weights, effect.choices
        resources = stored(effect.goods) + 1.2 * choices.count(card_effects.ANY)
        goods = (w.resource * resources + w.energy * effect.goods[ENERGY]) * self._usable(turns)
        activations = sum(map(choices.count, card_effects.ACTIVATIONS)) + choices.count(
            card_effects.COLUMN
        )
        return goods + w.gear * gears_count * choices.count(GEAR) + w.activation * activations

    def _stock_worth(self, goods: Goods, figures: int, turns: int) -> float:
        w = self.weights
        # Nobody spends more than a few energy a turn.
        energy = min(goods[ENERGY], 4 * turns)
        stock = w.resource * stored(goods) + w.energy * energy + w.figure * figures
        return stock * self._usable(turns)

    # Orders

    def _orders(self, at: Tableau, turns: int) -> float:
        rows = at.game.kit.rows
        has_room = len(at.columns[DOCK]) <= rows, len(at.columns[PERSONAL]) <= rows
        chances = self._chances(at.pending, bool(turns), *has_room)
        return self._readiness(self._open_orders(at, turns), chances, at.goods, turns)

    def _chances_of(
        self, allowed: tuple[str, ...], goes_on: bool, dock_has_room: bool, personal_has_room: bool
    ) -> tuple[float, float, float]:
        """By `_PIECES`: how much of an order's profit counts."""
        later = self.weights.ready if goes_on and dock_has_room else 0.0
        return (
            0.9 if BARREL in allowed or DELIVERY in allowed else later,
            0.9 if SHIP in allowed or DELIVERY in allowed else later,
            0.9 if CRATE in allowed else self.weights.ready * (goes_on and personal_has_room),
        )

    def _readiness_of(
        self, prospects: _Prospects, chances: tuple[float, ...], goods: Goods, turns: int
    ) -> float:
        w, worths, backlog = self.weights, [], 0.0
        for piece, needs, profit in prospects.each:
            worths.append(profit * chances[piece] * w.per_missing_good ** _missing(goods, needs))
            if _PIECES[piece] == CRATE and chances[piece]:
                backlog += profit
        worths.sort()
        best = 0.0
        for worth in worths:
            best = worth + w.next_order * best
        return best + w.personal_order * backlog * min(1.0, turns / 6)

    def _open_orders(self, at: Tableau, turns: int) -> _Prospects:
        key = (at.botbot, at.public_orders, at.ship_orders, at.columns[PERSONAL], at.crates, turns)
        prospects = self._prospects.get(key)
        if prospects is None:
            if len(self._prospects) > 256:
                self._prospects.clear()
            upgrade = self.weights.upgrade * turns / WHOLE_GAME
            each = []
            for number, piece in enumerate(_PIECES):
                for order in at.open_orders(piece):
                    gain = order.points + upgrade + self._worth(order.card.reward, turns, True)
                    cost = self._stock(order.card.needs, 0, turns)
                    each.append((number, order.card.needs, max(0.0, gain - cost)))
            prospects = self._prospects[key] = _Prospects(tuple(each))
        return prospects

    # The farm

    def _farm_worth(
        self,
        columns: tuple[tuple[Card, ...], ...],
        powers: Powers,
        rows: int,
        turns: int,
        gears_count: bool,
    ) -> float:
        worth = self._rows(tuple(map(len, columns)), turns)
        for cards, payout in zip(columns, powers.payouts, strict=False):
            worth += self._column(cards, payout, rows, turns, gears_count)
        return worth

    def _activations(self, places: int, turns: int) -> float:
        """How often a column with so many free places will still be activated."""
        return places * (1 - exp(-turns * self.weights.column_share / places)) if places else 0.0

    def _column_worth(
        self, cards: tuple[Card, ...], payout: Effect, rows: int, turns: int, gears_count: bool
    ) -> float:
        w = self.weights
        effect = card_effects.together((payout, *(card.echo for card in cards)))
        each = w.production * self._worth(effect, turns // 2, gears_count)
        deliveries = sum(map(effect.choices.count, (BARREL, SHIP, DELIVERY)))
        each += w.dock * sum(w.second_delivery**earlier for earlier in range(deliveries))
        each += w.personal_room * (CRATE in effect.choices)
        return each * self._activations(rows + 1 - len(cards), turns)

    def _rows_worth(self, heights: tuple[int, ...], turns: int) -> float:
        w, worth = self.weights, 0.0
        for row in range(min(heights), min(heights) + 3):
            missing = sum(max(0, row + 1 - height) for height in heights)
            if missing <= turns:
                worth += w.row * w.per_missing_card**missing
        return worth

    def _tracks(self, at: Tableau, turns: int, steps_open: int) -> float:
        worth = self._climb(at.game.kit, at.tracks, at.powers.room, turns, steps_open)
        for tile in at.tiles:
            if isinstance(tile, EndTile):
                growth = min(0.9, self.weights.tile_growth * (turns / WHOLE_GAME))
                worth += (tile.most - tile_points(at, tile)) * growth
        return worth

    def _climb_worth(
        self, kit: Kit, steps: tuple[int, ...], room: int, turns: int, steps_open: int
    ) -> float:
        w, ahead = self.weights, turns / WHOLE_GAME
        worth = w.room * min(steps_open, 0.7 * turns)
        tile_worths = (w.progress_tile * ahead, w.end_tile * self._usable(turns))
        for track, step, tile_worth in zip(kit.tracks, steps, tile_worths, strict=True):
            for tile_step in track.tile_steps:
                if step < tile_step <= room:
                    worth += tile_worth * 0.6 ** (tile_step - step - 1)
        return worth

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
        self, cards: Slots, heights: tuple[int, ...], rows: int, turns: int, gears_count: bool
    ) -> tuple[float, ...]:
        """Each card's appeal."""
        return tuple(
            [
                self._appeal(
                    card,
                    1 if card.column is None else rows + 1 - heights[card.column],
                    turns,
                    gears_count,
                )
                if card
                else 0.0
                for card in cards
            ]
        )

    def _display(self, at: Tableau, turns: int, gears_count: bool) -> float:
        w, farm = self.weights, (tuple(map(len, at.columns)), at.game.kit.rows, turns, gears_count)
        worth = self._offer((at.in_hand,), *farm)[0] if at.pending[0] == tasks.PLACE else 0.0
        if not turns:
            return worth
        worth += w.display * sum(self._offer(at.display, *farm))
        tokens = at.prices[0] + at.prices[1] + at.prices[2]
        markers, unpriced = tokens.count(SCARCITY), at.pending.count(tasks.PRICE)
        if at.pile and not all(at.display):
            worth += w.display * max(self._offer(at.village, *farm))
            unpriced += at.era
        payable = min(unpriced, sum(at.goods))
        usable = self._usable(turns)
        worth += usable * (w.priced_good * (len(tokens) - markers + payable) - w.energy * payable)
        return worth - w.scarcity * (markers + unpriced - payable)

    def _pending_worth(self, pending: tuple[str, ...], steps_open: int) -> float:
        w = self.weights
        return (
            w.gear * min(steps_open, pending.count(GEAR))
            + 1.5 * w.resource * pending.count(card_effects.ANY)
            + 2
            * w.activation
            * sum(map(pending.count, (*card_effects.ACTIVATIONS, *tasks.TAKE_TILE)))
        )


@lru_cache(CACHE_SIZE)
def _missing(goods: Goods, needs: Goods) -> int:
    return sum(lacking(goods, needs))


_EVALUATOR = Evaluator(Weights())


def evaluate(position: Tableau) -> Outlook:
    return _EVALUATOR.outlook(position)
