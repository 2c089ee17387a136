"""What each of your actions does. They are legal by the time that they arrive here."""

from spacegames.games.botbot.rules.orders import Piece
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import (
    ACTIVATIONS,
    BARREL,
    CRATE,
    DELIVERY,
    FACE_DOWN,
    SHIP,
    Effect,
    together,
)
from spacegames.games.suna_valo.rules.components import Card, EndTile, Perk
from spacegames.games.suna_valo.rules.draft import Draft, with_item, without_item
from spacegames.games.suna_valo.rules.goods import NO_GOODS, ONE, SCARCITY

# Buying and placing


def buy_from_display(draft: Draft, slot: int) -> None:
    card = draft.display[slot]
    draft.keep_scarcity(draft.prices[slot].count(SCARCITY))
    clear_display_slot(draft, slot)
    _take_bought(draft, card)


def buy_from_village(draft: Draft, slot: int) -> None:
    card = draft.village[slot]
    draft.pay(draft.village_price(slot))
    draft.village = with_item(draft.village, slot, None)
    _take_bought(draft, card)


def clear_display_slot(draft: Draft, slot: int) -> None:
    draft.display = with_item(draft.display, slot, None)
    draft.prices = with_item(draft.prices, slot, ())


def _take_bought(draft: Draft, card: Card | None) -> None:
    assert card is not None
    draft.note("bought", card)
    if card.festival:
        draft.festivals += (card,)
        draft.done(tasks.RESTOCK)
        draft.resolve(together(card.effect, card.bonus))
    else:
        draft.in_hand = card
        draft.done(tasks.PLACE, tasks.RESTOCK)


def place_face_up(draft: Draft) -> None:
    card = draft.in_hand
    assert card is not None
    assert card.column is not None
    _place(draft, card, card.column, [card.effect])


def place_face_down(draft: Draft, column: int) -> None:
    back = draft.game.kit.back
    _place(draft, back, column, [back.effect, draft.powers.at(FACE_DOWN)])


def _place(draft: Draft, card: Card, column: int, effects: list[Effect]) -> None:
    effects.append(draft.column_effect(column))
    row = len(draft.columns[column])
    draft.columns = with_item(draft.columns, column, (*draft.columns[column], card))
    draft.in_hand = None
    draft.note("placed", (column, row))
    draft.note_column(column)
    if min(map(len, draft.columns)) > row:
        draft.row_markers += 1
        effects += [draft.card_effect(cards[row]) for cards in draft.columns]
        draft.note("row", row)
        draft.note("activated", [(each, row) for each in range(len(draft.columns))])
    draft.done()
    draft.resolve(together(*effects))


# Refilling


def refill(draft: Draft, slot: int) -> None:
    draft.display = with_item(draft.display, draft.display.index(None), draft.village[slot])
    slide_village(draft, slot)
    draft.done(*(tasks.PRICE,) * draft.era, tasks.DRAW_VILLAGE)


def slide_village(draft: Draft, gap: int) -> None:
    draft.village = (None, *draft.village[:gap], *draft.village[gap + 1 :])


def price(draft: Draft, token: str) -> None:
    slot = draft.slot_to_price()
    assert slot is not None
    draft.prices = with_item(draft.prices, slot, (*draft.prices[slot], token))
    if token != SCARCITY:
        draft.pay(ONE[token])
    draft.done()


# The choices of effects


def gain(draft: Draft, good: str) -> None:
    draft.gain(ONE[good])
    draft.done()


def step(draft: Draft, track: int) -> None:
    reached = draft.tracks[track] + 1
    draft.tracks = with_item(draft.tracks, track, reached)
    if reached in draft.game.kit.tracks[track].tile_steps:
        draft.done(tasks.TAKE_TILE[track])
    else:
        draft.done()


def take_tile(draft: Draft, tile: Perk | EndTile) -> None:
    draft.tiles_out = without_item(draft.tiles_out, tile)
    draft.tiles += (tile,)
    draft.done()
    if isinstance(tile, Perk):
        draft.add_perk(tile)
        draft.resolve(tile.now)


def activate_column(draft: Draft, column: int) -> None:
    draft.note_column(column)
    _activate(draft, draft.column_effect(column))


def activate_card(draft: Draft, column: int, row: int) -> None:
    draft.note("activated", [(column, row)])
    _activate(draft, draft.card_effect(draft.columns[column][row]))


def salvage(draft: Draft, card: Card) -> None:
    draft.discard = without_item(draft.discard, card)
    _activate(draft, draft.card_effect(card))


def _activate(draft: Draft, effect: Effect) -> None:
    draft.done()
    # SUN-26: or a card that activates a card could do so for ever.
    draft.resolve(effect.without(*ACTIVATIONS))


def celebrate(draft: Draft) -> None:
    festival, draft.in_hand = draft.in_hand, None
    assert festival is not None
    draft.done()
    draft.resolve(festival.effect)


def skip(draft: Draft) -> None:
    if draft.task == tasks.FESTIVAL:
        draft.in_hand = None
        draft.done()
    else:
        draft.pending = draft.pending[len(draft.deliveries()) :]


def deliver(draft: Draft, piece: str, number: int) -> None:
    order = next(order for order in draft.open_orders(piece) if order.number == number)
    draft.pending = without_item(draft.pending, piece if piece in draft.deliveries() else DELIVERY)
    draft.pay(order.card.needs)
    draft.note("delivered", order)
    upgrade = draft.game.kit.upgrades[piece][draft.placed(piece)]
    if piece == CRATE:
        draft.crates += (number,)
    else:
        kind: Piece = BARREL if piece == BARREL else SHIP
        draft.botbot = draft.botbot.player_places(kind, number - 1)[0]
    payout = draft.powers.at(piece)
    draft.add_perk(upgrade)
    draft.resolve(together(order.card.reward, payout, upgrade.now))


# Free actions


def convert(draft: Draft, paid: int, resource: str) -> None:
    draft.pay(with_item(NO_GOODS, paid, draft.powers.rates[paid]))
    draft.gain(ONE[resource])


def barter(draft: Draft, stall: int) -> None:
    deal = draft.game.kit.stalls[stall]
    draft.figures += (stall,)
    draft.pay(deal.pay)
    draft.resolve(deal.get)
