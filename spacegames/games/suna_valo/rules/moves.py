"""Every action that a game knows, with the function that carries it out."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import Any

from spacegames.core.state import Action
from spacegames.games.botbot.rules.cards import SLOTS, SOLO_CARDS
from spacegames.games.botbot.rules.challenges import CHARACTERS
from spacegames.games.botbot.rules.orders import ORDERS_PER_ERA, PIECES_EACH
from spacegames.games.suna_valo.rules import flow, turn
from spacegames.games.suna_valo.rules.card_effects import BARREL, COLUMNS, CRATE, SHIP
from spacegames.games.suna_valo.rules.components import TRACKS, Component, Kit
from spacegames.games.suna_valo.rules.content import FESTIVAL_CALLS
from spacegames.games.suna_valo.rules.goods import GOODS, RESOURCES, SCARCITY
from spacegames.games.suna_valo.rules.notation import CELEBRATE, PLACE_UP, SKIP, Notation


class _Moves(Notation):
    def __init__(self, kit: Kit, tiles_laid_out: int) -> None:
        self.moves = {}
        self._add_your_actions(kit)
        self.your_actions = tuple(self.moves)
        self._add_chance(kit, tiles_laid_out)

    def _add(self, action: Action, move: Callable[..., None], *arguments: Any) -> Action:
        self.moves[action] = (move, arguments)
        return action

    def _add_your_actions(self, kit: Kit) -> None:
        add, slots, columns = self._add, range(SLOTS), tuple(enumerate(COLUMNS))
        self.buy_display = [add(f"buy display {s + 1}", turn.buy_from_display, s) for s in slots]
        self.buy_village = [add(f"buy village {s + 1}", turn.buy_from_village, s) for s in slots]
        add(PLACE_UP, turn.place_face_up)
        self.place_down = [add(f"place down {n}", turn.place_face_down, c) for c, n in columns]
        self.refills = tuple(add(f"refill {slot + 1}", turn.refill, slot) for slot in slots)
        for token in (*GOODS, SCARCITY):
            add(f"price {token}", turn.price, token)
        self.gains = tuple(add(f"gain {good}", turn.gain, good) for good in RESOURCES)
        self.gain_energy = add("gain energy", turn.gain, "energy")
        self.steps = [add(f"step {name}", turn.step, track) for track, name in enumerate(TRACKS)]
        for tile in kit.tiles.values():
            add(f"tile {tile.id}", turn.take_tile, tile)
        self.columns = tuple(add(f"activate {n}", turn.activate_column, c) for c, n in columns)
        for row in range(1, kit.rows + 1):
            for column, name in columns:
                add(f"activate {name} {row}", turn.activate_card, column, row)
        for card in kit.farm_cards:
            add(f"salvage {card.id}", turn.salvage, card)
        orders = range(1, PIECES_EACH + 1)
        for piece, numbers in ((BARREL, orders), (SHIP, orders), (CRATE, range(kit.rows + 1))):
            for number in numbers:
                add(f"{piece} {number}", turn.deliver, piece, number)
        self.conversions = [
            {
                got: add(f"convert {good} {resource}", turn.convert, paid, resource)
                for got, resource in enumerate(RESOURCES)
                if got != paid
            }
            for paid, good in enumerate(GOODS)
        ]
        self.barters = [add(f"barter {s + 1}", turn.barter, s) for s in range(len(kit.stalls))]
        add(CELEBRATE, turn.celebrate)
        add(SKIP, turn.skip)

    def _add_chance(self, kit: Kit, tiles_laid_out: int) -> None:
        add = self._add
        self.tiles = [
            self._add_sets("tiles", flow.lay_tiles, track.tiles, tiles_laid_out)
            for track in kit.tracks
        ]
        self.characters = tuple(add(f"character {n}", flow.deal_character, n) for n in CHARACTERS)
        lay = {BARREL: flow.lay_public_orders, SHIP: flow.lay_ship_orders}
        self.orders = {
            (piece, era): self._add_sets("orders", lay[piece], orders, ORDERS_PER_ERA)
            for (piece, era), orders in kit.orders.items()
        }
        calls = tuple(self._add_draw(call, flow.draw_festival_call) for call in FESTIVAL_CALLS)
        self.piles = [
            tuple(
                self._add_draw(card.id, flow.draw_farm_card, card)
                for card in kit.farm_cards
                if card.era == era
            )
            + calls
            for era in range(1, len(kit.rounds) + 1)
        ]
        self.festivals = tuple(self._add_draw(c.id, flow.draw_festival, c) for c in kit.festivals)
        for number in SOLO_CARDS:
            add(f"solo {number}", flow.play_solo_card, number)

    def _add_draw(self, name: str, move: Callable[..., None], *card: Component) -> Action:
        action = f"draw {name}"
        return self._add(action, move, action, *card)

    def _add_sets(
        self, verb: str, move: Callable[..., None], pool: tuple[Component, ...], size: int
    ) -> tuple[Action, ...]:
        return tuple(
            self._add(" ".join([verb, *(part.id for part in chosen)]), move, *chosen)
            for chosen in combinations(pool, size)
        )


@lru_cache(8)
def notation_of(kit: Kit, tiles_laid_out: int) -> Notation:
    return _Moves(kit, tiles_laid_out)
