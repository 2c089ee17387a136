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
from spacegames.games.suna_valo.rules.components import Card, EndTile, Powers
from spacegames.games.suna_valo.rules.goods import (
    CACHE_SIZE,
    ENERGY,
    SCARCITY,
    Goods,
    lacking,
    stored,
)
from spacegames.games.suna_valo.rules.scoring import score_of, tile_points
from spacegames.games.suna_valo.rules.tableau import Tableau

DOCK: Final = COLUMNS.index("dock")
#: Weights of lasting things are for this many turns to go.
WHOLE_GAME: Final = 20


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


class _Prospect(NamedTuple):
    piece: str
    needs: Goods
    profit: float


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
        self._prospects: dict[object, list[_Prospect]] = {}

    def outlook(self, at: Tableau) -> Outlook:
        points = score_of(at).total
        if not at.pending:
            return Outlook(points, 0, 0, 0, 0, 0, 0, 0)
        turns = at.turns_left
        steps_open = at.highest_step(0) + at.highest_step(1) - sum(at.tracks)
        return Outlook(
            points,
            self._stock(at.goods, at.figures_left, turns),
            self._orders(at, turns),
            self._farm(at, turns, steps_open > 0),
            self._tracks(at, turns, steps_open),
            self._powers(at.powers, turns, at.era, steps_open > 0),
            self._display(at, turns, steps_open > 0),
            self._pending(at, turns, steps_open),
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
        w, allowed = self.weights, at.pending
        later = w.ready if turns and at.has_room(DOCK) else 0.0
        chances = {
            BARREL: 0.9 if BARREL in allowed or DELIVERY in allowed else later,
            SHIP: 0.9 if SHIP in allowed or DELIVERY in allowed else later,
            CRATE: 0.9 if CRATE in allowed else w.ready * (turns and at.has_room(PERSONAL)),
        }
        goods, fade = at.goods, w.per_missing_good
        worths, backlog = [], 0.0
        for piece, needs, profit in self._open_orders(at, turns):
            worths.append(profit * chances[piece] * fade ** _missing(goods, needs))
            if piece == CRATE and chances[CRATE]:
                backlog += profit
        worths.sort()
        best = 0.0
        for worth in worths:
            best = worth + w.next_order * best
        return best + w.personal_order * backlog * min(1.0, turns / 6)

    def _open_orders(self, at: Tableau, turns: int) -> list[_Prospect]:
        key = (at.botbot, at.public_orders, at.ship_orders, at.columns[PERSONAL], at.crates, turns)
        prospects = self._prospects.get(key)
        if prospects is None:
            if len(self._prospects) > 256:
                self._prospects.clear()
            upgrade = self.weights.upgrade * turns / WHOLE_GAME
            prospects = self._prospects[key] = []
            for piece in (BARREL, SHIP, CRATE):
                for order in at.open_orders(piece):
                    gain = order.points + upgrade + self._worth(order.card.reward, turns, True)
                    cost = self._stock(order.card.needs, 0, turns)
                    prospects.append(_Prospect(piece, order.card.needs, max(0.0, gain - cost)))
        return prospects

    # The farm

    def _farm(self, at: Tableau, turns: int, gears_count: bool) -> float:
        rows = at.game.kit.rows
        worth = self._rows(tuple(map(len, at.columns)), turns)
        for cards, payout in zip(at.columns, at.powers.payouts, strict=False):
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
        w, ahead = self.weights, turns / WHOLE_GAME
        worth = w.room * min(steps_open, 0.7 * turns)
        tile_worths = (w.progress_tile * ahead, w.end_tile * self._usable(turns))
        for index, track in enumerate(at.game.kit.tracks):
            step = at.tracks[index]
            for tile_step in track.tile_steps:
                if step < tile_step <= at.powers.room:
                    worth += tile_worths[index] * 0.6 ** (tile_step - step - 1)
        for tile in at.tiles:
            if isinstance(tile, EndTile):
                worth += (tile.most - tile_points(at, tile)) * min(0.9, w.tile_growth * ahead)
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

    def _display(self, at: Tableau, turns: int, gears_count: bool) -> float:
        w, rows = self.weights, at.game.kit.rows

        def appeal(card: Card | None) -> float:
            if card is None:
                return 0.0
            places = 1 if card.column is None else rows + 1 - len(at.columns[card.column])
            return self._appeal(card, places, turns, gears_count)

        worth = appeal(at.in_hand) if at.task == tasks.PLACE else 0.0
        if not turns:
            return worth
        worth += w.display * sum(map(appeal, at.display))
        tokens = at.prices[0] + at.prices[1] + at.prices[2]
        markers, unpriced = tokens.count(SCARCITY), at.pending.count(tasks.PRICE)
        if at.pile and not all(at.display):
            worth += w.display * max(map(appeal, at.village))
            unpriced += at.era
        payable = min(unpriced, sum(at.goods))
        usable = self._usable(turns)
        worth += usable * (w.priced_good * (len(tokens) - markers + payable) - w.energy * payable)
        return worth - w.scarcity * (markers + unpriced - payable)

    def _pending(self, at: Tableau, turns: int, steps_open: int) -> float:
        w, pending = self.weights, at.pending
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
