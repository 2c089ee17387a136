"""Botbot itself. The companion, the practice edition and the curves all rest on this class."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from spacegames.core.errors import IllegalAction, check_choice
from spacegames.core.i18n import N_, _
from spacegames.games.botbot.rules import cards
from spacegames.games.botbot.rules.cards import PIECE_CARDS, Face, Row, Spot
from spacegames.games.botbot.rules.levels import PRINTED_LEVELS, Level, LevelSource, level_of
from spacegames.games.botbot.rules.orders import (
    BARREL,
    ERAS,
    ORDERS_PER_ERA,
    PIECES,
    SHIP,
    Order,
    Piece,
    Placement,
    botbots_choice,
    orders_of_era,
    other_piece,
)
from spacegames.games.botbot.rules.scoring import (
    DIFFICULTIES,
    Scoring,
    very_hard_bonus,
)

OPEN_ORDERS: Final = ("all", "current")


class Turn(NamedTuple):
    """What one solo card did. `bought` is None if the card at `spot` was only boxed (BOT-12)."""

    card: int
    spot: Spot | None
    bought: Face | None
    placement: Placement | None
    kept: int
    shuffled: bool


class Botbot(msgspec.Struct, frozen=True, cache_hash=True):
    """Botbot's deck and cards, and the orders with both sides' pieces. Start from `new`."""

    difficulty: str = "normal"
    open_orders: str = "all"
    final_income: bool = False
    #: The solo cards drawn since the last shuffle, oldest first.
    face_up: tuple[int, ...] = ()
    #: The orders shown so far, from left to right: two more with each era.
    barrel_orders: tuple[Order, ...] = ()
    ship_orders: tuple[Order, ...] = ()
    #: The points on each card that it kept.
    kept: tuple[int, ...] = ()
    #: What the latest solo card bought. With it, Botbot's states alone tell how a game went.
    bought: Face | None = None
    #: The level that `difficulty` names, unless it is a printed one.
    house_rule: Level | None = None

    @classmethod
    def new(
        cls,
        difficulty: LevelSource = "normal",
        open_orders: str = "all",
        final_income: bool = False,
    ) -> Self:
        level = level_of(difficulty)
        check_choice("open_orders", open_orders, OPEN_ORDERS)
        check_choice("final_income", final_income, (False, True))
        house_rule = level if level.is_house_rule else None
        return cls(level.name, open_orders, final_income, house_rule=house_rule)

    @property
    def level(self) -> Level:
        return self.house_rule or PRINTED_LEVELS[self.difficulty]

    # Eras

    @property
    def era(self) -> int:
        """0 until the first orders are shown."""
        return len(self.ship_orders) // ORDERS_PER_ERA

    def start_era(
        self, barrel_values: Sequence[Sequence[int]], ship_values: Sequence[Sequence[int]]
    ) -> Self:
        """Show the next era's two public and two ship orders, given as each one's slot values."""
        assert len(barrel_values) == len(ship_values) == ORDERS_PER_ERA
        assert self.era < ERAS
        return replace(
            self,
            barrel_orders=(*self.barrel_orders, *(Order(tuple(v)) for v in barrel_values)),
            ship_orders=(*self.ship_orders, *(Order(tuple(v)) for v in ship_values)),
        )

    @property
    def has_income(self) -> bool:
        """Whether an income phase follows the present era (BOT-19)."""
        return self.era < ERAS or self.final_income

    def end_era(self) -> tuple[Self, tuple[Placement, ...]]:
        """The income checks of BOT-18, if an income phase follows, and what they placed."""
        botbot, placed, ended = self, [], orders_of_era(self.era)
        for piece in PIECES if self.has_income else ():
            row = self.orders(piece)
            if all(row[index].botbot is None for index in ended) and (
                placement := botbots_choice(piece, row, ended)
            ):
                botbot = botbot.with_piece(placement)
                placed.append(placement)
        return botbot, tuple(placed)

    # A turn

    @property
    def deck(self) -> tuple[int, ...]:
        return cards.face_down(self.face_up, self.level.deck)

    def draw_outcomes(self) -> tuple[tuple[str, float], ...]:
        """The chance actions `solo N`, each with its probability."""
        return _outcomes(self.deck)

    def take_turn(self, card: int, display: Row, village: Row) -> tuple[Self, Turn]:
        """Carry out a solo card. Removing the card at `turn.spot` is left to the caller."""
        botbot, placement = self.draw(card)
        spot = cards.target(card, display, village)
        bought = None
        if spot is not None and card not in PIECE_CARDS:
            bought = cards.face_at(spot, display, village)
            assert bought is not None
            botbot, placement = botbot.buy(bought)
        kept = botbot.kept[-1] if len(botbot.kept) > len(self.kept) else 0
        return botbot, Turn(card, spot, bought, placement, kept, not botbot.face_up)

    def draw(self, card: int) -> tuple[Self, Placement | None]:
        """The first half of a turn: turn the card up, place its piece, shuffle if it is time."""
        if card not in self.deck:
            if card not in self.level.deck:
                raise IllegalAction(
                    "BOT-29", _("This level's deck has no solo card {card}.").format(card=card)
                )
            message = _("Solo card {card} is not in the deck: it already lies face up.")
            raise IllegalAction("BOT-13", message.format(card=card))
        drawn = replace(self, face_up=cards.turned_up(self.face_up, card), bought=None)
        return drawn.place(PIECE_CARDS[card]) if card in PIECE_CARDS else (drawn, None)

    def buy(self, face: Face) -> tuple[Self, Placement | None]:
        """The second half: keep a card with points (BOT-08), and hold a festival (BOT-16)."""
        keeps = face.points and (face.festival or self.era == ERAS)
        botbot = replace(self, kept=(*self.kept, face.points) if keeps else self.kept, bought=face)
        return botbot.place(SHIP) if face.festival and face.ships else (botbot, None)

    def place(self, piece: Piece) -> tuple[Self, Placement | None]:
        """Place `piece`, or else the other kind, or else nothing (BOT-09, BOT-10)."""
        for kind in (piece, other_piece(piece)):
            if placement := botbots_choice(kind, self.orders(kind), self.open_range):
                return self.with_piece(placement), placement
        return self, None

    def with_piece(self, placement: Placement) -> Self:
        order = self.orders(placement.piece)[placement.order]
        changed = Order(order.values, placement.slot, order.player)
        return self._with_order(placement.piece, placement.order, changed)

    def _with_order(self, piece: Piece, index: int, order: Order) -> Self:
        row = self.orders(piece)
        row = (*row[:index], order, *row[index + 1 :])
        if piece == BARREL:
            return replace(self, barrel_orders=row)
        return replace(self, ship_orders=row)

    # Orders, and the player's pieces on them

    def orders(self, piece: Piece) -> tuple[Order, ...]:
        return self.barrel_orders if piece == BARREL else self.ship_orders

    @property
    def open_range(self) -> range:
        """The orders of either kind that can be fulfilled now (BOT-20)."""
        shown = len(self.ship_orders)
        return range(max(0, shown - ORDERS_PER_ERA) if self.open_orders == "current" else 0, shown)

    def player_may_place(self, piece: Piece, order: int, slot: int | None = None) -> bool:
        return self._obstacle(piece, order, slot) is None

    def player_places(
        self, piece: Piece, order: int, slot: int | None = None
    ) -> tuple[Self, Placement]:
        """The player fulfils an order, on its best free slot unless `slot` says otherwise."""
        if obstacle := self._obstacle(piece, order, slot):
            raise IllegalAction(obstacle[0], _(obstacle[1]))
        card = self.orders(piece)[order]
        slot = card.best_free_slot if slot is None else slot
        assert slot is not None
        placed = self._with_order(piece, order, Order(card.values, card.botbot, slot))
        return placed, Placement(piece, order, slot, card.values[slot])

    def player_takes_back(self, piece: Piece, order: int) -> Self:
        """Correct a report: the player has no piece on that order after all."""
        if order not in self.open_range or (card := self.orders(piece)[order]).player is None:
            raise IllegalAction("SUN-06", _("That is no open order with a piece of yours."))
        return self._with_order(piece, order, Order(card.values, card.botbot))

    def _obstacle(self, piece: Piece, order: int, slot: int | None) -> tuple[str, str] | None:
        if not 0 <= order < len(self.ship_orders):
            return "BOT-20", N_("That order has not been shown yet.")
        if order not in self.open_range:
            return "BOT-20", N_("In this game only the orders of the present era are open.")
        card = self.orders(piece)[order]
        if card.player is not None:
            return "SUN-06", N_("You already have a piece on that order, and one is the limit.")
        if slot is None:
            slot = card.best_free_slot
        if slot is None or slot == card.botbot:
            return "SUN-06", N_("Botbot has taken that slot.")
        if not 0 <= slot < len(card.values):
            return "SUN-06", N_("That order has no such slot.")
        return None

    def player_count(self, piece: Piece) -> int:
        return sum([order.player is not None for order in self.orders(piece)])

    def player_points(self, piece: Piece) -> int:
        return sum(o.values[o.player] for o in self.orders(piece) if o.player is not None)

    # Scoring

    def count(self, piece: Piece) -> int:
        return sum(order.botbot is not None for order in self.orders(piece))

    def points(self, piece: Piece) -> int:
        return sum(o.values[o.botbot] for o in self.orders(piece) if o.botbot is not None)

    @property
    def barrels(self) -> int:
        return self.count(BARREL)

    @property
    def ships(self) -> int:
        return self.count(SHIP)

    @property
    def era3_ships(self) -> int:
        return sum(o.botbot is not None for o in self.ship_orders[orders_of_era(ERAS).start :])

    def scoring(self, difficulty: str | None = None) -> Scoring:
        """Its points so far. It plays alike at every printed level, so any can be scored."""
        level = self.level if difficulty in (None, self.difficulty) else level_of(difficulty or "")
        bonus = very_hard_bonus(self.barrels, self.ships, self.era3_ships) if level.bonus else 0
        return Scoring(level.base, self.points(BARREL), self.points(SHIP), sum(self.kept), bonus)

    @property
    def score(self) -> int:
        return self.scoring().total

    def loses_to(self, score: int, difficulty: str | None = None) -> bool:
        """BOT-22: a tie is not enough."""
        return score > self.scoring(difficulty).total

    @property
    def comparable_levels(self) -> tuple[str, ...]:
        """Those at which this very game could have been played, which takes the same deck."""
        printed = DIFFICULTIES if self.level.deck == cards.SOLO_CARDS else ()
        return (*printed, self.difficulty) if self.house_rule else printed

    def levels_beaten(self, score: int) -> tuple[str, ...]:
        return tuple(level for level in self.comparable_levels if self.loses_to(score, level))

    def result_columns(self, score: int, *, finished: bool = True) -> dict[str, Any]:
        """The columns that a result row has in both games, for a player with `score`."""
        scoring = self.scoring()
        return {
            "difficulty": self.difficulty,
            "won": finished and self.loses_to(score),
            "score": score,
            "botbot_score": scoring.total,
            "botbot_base": scoring.base,
            "botbot_barrels": self.barrels,
            "botbot_ships": self.ships,
            "botbot_era3_ships": self.era3_ships,
            "botbot_barrel_points": scoring.barrels,
            "botbot_ship_points": scoring.ships,
            "botbot_card_points": scoring.cards,
            "botbot_bonus": scoring.bonus,
            **({"house_rule": True} if self.house_rule else {}),
        }


@lru_cache(maxsize=4096)
def _outcomes(deck: tuple[int, ...]) -> tuple[tuple[str, float], ...]:
    return tuple((f"solo {card}", count / len(deck)) for card, count in Counter(deck).items())
