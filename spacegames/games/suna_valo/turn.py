"""What each of your actions does. They are legal by the time that they arrive here."""

from spacegames.games.botbot.orders import Piece
from spacegames.games.suna_valo import tasks
from spacegames.games.suna_valo.effects import (
    ACTIVATIONS,
    BARREL,
    CRATE,
    DELIVERY,
    FACE_DOWN,
    SHIP,
    Effect,
    together,
)
from spacegames.games.suna_valo.goods import GOODS, ONE, SCARCITY
from spacegames.games.suna_valo.kit import Card, EndTile, Perk
from spacegames.games.suna_valo.table import Table, with_item, without_item

# Buying and placing


def buy_from_display(table: Table, slot: int) -> None:
    card = table.display[slot]
    table.keep_scarcity(table.prices[slot].count(SCARCITY))
    clear_display_slot(table, slot)
    _take_bought(table, card)


def buy_from_village(table: Table, slot: int) -> None:
    card = table.village[slot]
    table.pay(table.village_price(slot))
    table.village = with_item(table.village, slot, None)
    _take_bought(table, card)


def clear_display_slot(table: Table, slot: int) -> None:
    table.display = with_item(table.display, slot, None)
    table.prices = with_item(table.prices, slot, ())


def _take_bought(table: Table, card: Card | None) -> None:
    assert card is not None
    table.note("bought", card)
    if card.festival:
        table.festivals += (card,)
        table.done(tasks.RESTOCK)
        table.resolve(together((card.effect, card.bonus)))
    else:
        table.in_hand = card
        table.done(tasks.PLACE, tasks.RESTOCK)


def place_face_up(table: Table) -> None:
    card = table.in_hand
    assert card is not None
    assert card.column is not None
    _place(table, card, card.column, [card.effect])


def place_face_down(table: Table, column: int) -> None:
    back = table.game.kit.back
    _place(table, back, column, [back.effect, table.powers.at(FACE_DOWN)])


def _place(table: Table, card: Card, column: int, effects: list[Effect]) -> None:
    effects.append(table.column_effect(column))
    row = len(table.columns[column])
    table.columns = with_item(table.columns, column, (*table.columns[column], card))
    table.in_hand = None
    table.note("placed", (column, row))
    _note_column(table, column)
    if min(map(len, table.columns)) > row:
        table.row_markers += 1
        effects += [table.card_effect(cards[row]) for cards in table.columns]
        table.note("row", row)
        table.note("activated", [(each, row) for each in range(len(table.columns))])
    table.done()
    table.resolve(together(effects))


def _note_column(table: Table, column: int) -> None:
    table.note("activated", [(column, row) for row in range(len(table.columns[column]))])


# Refilling


def refill(table: Table, slot: int) -> None:
    table.display = with_item(table.display, table.display.index(None), table.village[slot])
    slide_village(table, slot)
    table.done(*(tasks.PRICE,) * table.era, tasks.DRAW_VILLAGE)


def slide_village(table: Table, gap: int) -> None:
    table.village = (None, *table.village[:gap], *table.village[gap + 1 :])


def price(table: Table, token: str) -> None:
    slot = table.slot_to_price()
    assert slot is not None
    table.prices = with_item(table.prices, slot, (*table.prices[slot], token))
    if token != SCARCITY:
        table.pay(ONE[token])
    table.done()


# The choices of effects


def gain(table: Table, good: str) -> None:
    table.gain(ONE[good])
    table.done()


def step(table: Table, track: int) -> None:
    reached = table.tracks[track] + 1
    table.tracks = with_item(table.tracks, track, reached)
    if reached in table.game.kit.tracks[track].tile_steps:
        table.done(tasks.TAKE_TILE[track])
    else:
        table.done()


def take_tile(table: Table, tile: Perk | EndTile) -> None:
    table.tiles_out = without_item(table.tiles_out, tile)
    table.tiles += (tile,)
    table.done()
    if isinstance(tile, Perk):
        table.add_perk(tile)
        table.resolve(tile.now)


def activate_column(table: Table, column: int) -> None:
    _note_column(table, column)
    _activate(table, table.column_effect(column))


def activate_card(table: Table, column: int, row: int) -> None:
    table.note("activated", [(column, row)])
    _activate(table, table.card_effect(table.columns[column][row]))


def salvage(table: Table, card: Card) -> None:
    table.discard = without_item(table.discard, card)
    _activate(table, table.card_effect(card))


def _activate(table: Table, effect: Effect) -> None:
    table.done()
    # SUN-26: or a card that activates a card could do so for ever.
    table.resolve(effect.without(*ACTIVATIONS))


def celebrate(table: Table) -> None:
    festival, table.in_hand = table.in_hand, None
    assert festival is not None
    table.done()
    table.resolve(festival.effect)


def skip(table: Table) -> None:
    if table.task == tasks.FESTIVAL:
        table.in_hand = None
        table.done()
    else:
        table.pending = table.pending[len(table.deliveries()) :]


def deliver(table: Table, piece: str, number: int) -> None:
    order = next(order for order in table.open_orders(piece) if order.number == number)
    table.pending = without_item(table.pending, piece if piece in table.deliveries() else DELIVERY)
    table.pay(order.card.needs)
    table.note("delivered", order)
    upgrade = table.game.kit.upgrades[piece][table.placed(piece)]
    if piece == CRATE:
        table.crates += (number,)
    else:
        kind: Piece = BARREL if piece == BARREL else SHIP
        table.botbot = table.botbot.player_places(kind, number - 1)[0]
    payout = table.powers.at(piece)
    table.add_perk(upgrade)
    table.resolve(together((order.card.reward, payout, upgrade.now)))


# Free actions


def convert(table: Table, paid: int, resource: str) -> None:
    table.pay(tuple([count * table.powers.rates[paid] for count in ONE[GOODS[paid]]]))
    table.gain(ONE[resource])


def barter(table: Table, stall: int) -> None:
    deal = table.game.kit.stalls[stall]
    table.figures += (stall,)
    table.pay(deal.pay)
    table.resolve(deal.get)
