"""All that happens between your decisions: set-up, draws, Botbot's turns, rounds and eras."""

from collections.abc import Callable
from typing import Final

from spacegames.core.state import Action
from spacegames.games.botbot.cards import DISPLAY, SLOTS, Face
from spacegames.games.botbot.orders import ERAS, ORDERS_PER_ERA
from spacegames.games.suna_valo import tasks
from spacegames.games.suna_valo.effects import ERA, INCOME
from spacegames.games.suna_valo.goods import SCARCITY, counted
from spacegames.games.suna_valo.kit import Card, EndTile, OrderCard, Perk
from spacegames.games.suna_valo.position import NO_CARDS, NO_PRICES, BotbotMove, Price, Slots
from spacegames.games.suna_valo.table import Table, with_item, without_item
from spacegames.games.suna_valo.turn import clear_display_slot, slide_village

# Chance


def lay_tiles(table: Table, *tiles: Perk | EndTile) -> None:
    table.tiles_out += tiles
    table.done()


def deal_character(table: Table, number: int) -> None:
    table.character = number
    table.done()


def lay_public_orders(table: Table, *orders: OrderCard) -> None:
    table.public_orders += orders
    table.done()


def lay_ship_orders(table: Table, *orders: OrderCard) -> None:
    table.ship_orders += orders
    public = table.public_orders[-ORDERS_PER_ERA:]
    table.botbot = table.botbot.start_era([o.slots for o in public], [o.slots for o in orders])
    table.done()


def draw_farm_card(table: Table, action: Action, card: Card) -> None:
    table.pile = without_item(table.pile, action)
    _deal(table, card)


def draw_festival_call(table: Table, action: Action) -> None:
    table.pile = without_item(table.pile, action)
    if table.pending[0] == tasks.DRAW_ASIDE:
        table.done()  # SUN-05
    else:
        table.pending = (tasks.DRAW_FESTIVAL, *table.pending)


def draw_festival(table: Table, action: Action, card: Card) -> None:
    table.festival_pile = without_item(table.festival_pile, action)
    table.done()
    _deal(table, card)


def _deal(table: Table, card: Card) -> None:
    task = table.pending[0]
    if task == tasks.DRAW_VILLAGE:
        table.village = with_item(table.village, table.village.count(None) - 1, card)
    elif task == tasks.DRAW_DISPLAY:
        table.display = with_item(table.display, table.display.index(None), card)
    elif table.era > 1:  # SUN-02: in era I they go to the box.
        table.discard += (card,)
    table.done()


def play_solo_card(table: Table, number: int) -> None:
    display, village = table.display, table.village
    table.botbot, turn = table.botbot.take_turn(number, _faces(display), _faces(village))
    card: Card | None = None
    price: Price = ()
    if turn.spot is not None:
        place, slot = turn.spot
        if place == DISPLAY:
            card, price = display[slot], table.prices[slot]
            clear_display_slot(table, slot)
        else:
            card = village[slot]
            table.village = with_item(village, slot, None)
    table.botbot_move = BotbotMove(turn, card, price)
    table.note("botbot", table.botbot_move)
    if price:  # BOT-04, BOT-06
        markers = price.count(SCARCITY)
        table.gain(counted(price * 2 + ("energy",) * markers))
        table.keep_scarcity(markers)
    if turn.bought is not None and turn.bought.festival:
        table.in_hand = card
        table.done(tasks.FESTIVAL, tasks.RESTOCK)
    else:
        table.done(tasks.RESTOCK)


def _faces(cards: Slots) -> list[Face | None]:
    return [card.face if card else None for card in cards]


# Routines


def move_in(table: Table) -> None:
    assert table.character is not None
    character = table.game.kit.characters[table.character - 1]
    table.done()
    table.add_perk(character)
    table.resolve(character.now)


def start_era(table: Table) -> None:
    if table.era:
        returned = counted(token for price in table.prices for token in price)
        table.note("returned", returned)
        table.gain(returned)
        table.discard += tuple(filter(None, table.village + table.display))
        table.village, table.display, table.prices = NO_CARDS, NO_CARDS, NO_PRICES
    table.era += 1
    table.round = 0
    table.pile = table.game.notation.piles[table.era - 1]
    table.note("era", table.era)
    table.done(
        *(tasks.LAY_PUBLIC_ORDERS, tasks.LAY_SHIP_ORDERS),
        *(tasks.DRAW_VILLAGE,) * SLOTS,
        *(tasks.DRAW_DISPLAY,) * SLOTS,
        *(tasks.DRAW_ASIDE,) * SLOTS,
        tasks.ERA_PERKS,
        *(tasks.PRICE,) * (SLOTS * table.era),
        tasks.NEXT_ROUND,
    )


def pay_era_perks(table: Table) -> None:
    table.done()
    table.resolve(table.powers.at(ERA))


def next_round(table: Table) -> None:
    table.round += 1
    table.done(tasks.SOLO, tasks.BUY, tasks.END_ROUND)


def restock(table: Table) -> None:
    """SUN-15: close the gap that a card has left, unless the pile has run out."""
    if not table.pile:
        table.done()
    elif all(table.display):
        slide_village(table, table.village.index(None))
        table.done(tasks.DRAW_VILLAGE)
    else:
        table.done(tasks.REFILL)


def end_round(table: Table) -> None:
    if table.pile:
        next_round(table)
    elif table.era == ERAS and not table.last_round:  # BOT-21
        table.last_round = True
        table.note("last-round")
        next_round(table)
    else:
        _end_era(table)


def _end_era(table: Table) -> None:
    table.pending = (tasks.START_ERA,) if table.era < ERAS else ()
    if table.botbot.has_income:
        table.note("income", table.era)
        table.botbot, placements = table.botbot.end_era()
        for placement in placements:
            table.note("botbot-income", placement)
        table.resolve(table.powers.at(INCOME))


ROUTINES: Final[dict[str, Callable[[Table], None]]] = {
    tasks.MOVE_IN: move_in,
    tasks.START_ERA: start_era,
    tasks.ERA_PERKS: pay_era_perks,
    tasks.NEXT_ROUND: next_round,
    tasks.RESTOCK: restock,
    tasks.END_ROUND: end_round,
}
