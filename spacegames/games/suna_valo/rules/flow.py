"""All that happens between your decisions: set-up, draws, Botbot's turns, rounds and eras."""

from collections.abc import Callable
from typing import Final

from spacegames.core.state import Action
from spacegames.games.botbot.rules.cards import DISPLAY, SLOTS, Face
from spacegames.games.botbot.rules.orders import ERAS, ORDERS_PER_ERA
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import ERA, INCOME
from spacegames.games.suna_valo.rules.components import Card, EndTile, OrderCard, Perk
from spacegames.games.suna_valo.rules.draft import Draft, with_item, without_item
from spacegames.games.suna_valo.rules.goods import SCARCITY, counted
from spacegames.games.suna_valo.rules.tableau import NO_CARDS, NO_PRICES, BotbotMove, Price, Slots
from spacegames.games.suna_valo.rules.turn import clear_display_slot, slide_village

# Chance


def lay_tiles(draft: Draft, *tiles: Perk | EndTile) -> None:
    draft.tiles_out += tiles
    draft.done()


def deal_character(draft: Draft, number: int) -> None:
    draft.character = number
    draft.done()


def lay_public_orders(draft: Draft, *orders: OrderCard) -> None:
    draft.public_orders += orders
    draft.done()


def lay_ship_orders(draft: Draft, *orders: OrderCard) -> None:
    draft.ship_orders += orders
    public = draft.public_orders[-ORDERS_PER_ERA:]
    draft.botbot = draft.botbot.start_era([o.slots for o in public], [o.slots for o in orders])
    draft.done()


def draw_farm_card(draft: Draft, action: Action, card: Card) -> None:
    draft.pile = without_item(draft.pile, action)
    _deal(draft, card)


def draw_festival_call(draft: Draft, action: Action) -> None:
    draft.pile = without_item(draft.pile, action)
    if draft.pending[0] == tasks.DRAW_ASIDE:
        draft.done()  # SUN-05
    else:
        draft.pending = (tasks.DRAW_FESTIVAL, *draft.pending)


def draw_festival(draft: Draft, action: Action, card: Card) -> None:
    draft.festival_pile = without_item(draft.festival_pile, action)
    draft.done()
    _deal(draft, card)


def _deal(draft: Draft, card: Card) -> None:
    task = draft.pending[0]
    if task == tasks.DRAW_VILLAGE:
        draft.village = with_item(draft.village, draft.village.count(None) - 1, card)
    elif task == tasks.DRAW_DISPLAY:
        draft.display = with_item(draft.display, draft.display.index(None), card)
    elif draft.era > 1:  # SUN-02: in era I they go to the box.
        draft.discard += (card,)
    draft.done()


def play_solo_card(draft: Draft, number: int) -> None:
    display, village = draft.display, draft.village
    draft.botbot, turn = draft.botbot.take_turn(number, _faces(display), _faces(village))
    card: Card | None = None
    price: Price = ()
    if turn.spot is not None:
        place, slot = turn.spot
        if place == DISPLAY:
            card, price = display[slot], draft.prices[slot]
            clear_display_slot(draft, slot)
        else:
            card = village[slot]
            draft.village = with_item(village, slot, None)
    draft.botbot_move = BotbotMove(turn, card, price)
    draft.note("botbot", draft.botbot_move)
    if price:  # BOT-04, BOT-06
        markers = price.count(SCARCITY)
        draft.gain(counted(price * 2 + ("energy",) * markers))
        draft.keep_scarcity(markers)
    if turn.bought is not None and turn.bought.festival:
        draft.in_hand = card
        draft.done(tasks.FESTIVAL, tasks.RESTOCK)
    else:
        draft.done(tasks.RESTOCK)


def _faces(cards: Slots) -> list[Face | None]:
    return [card.face if card else None for card in cards]


# Routines


def move_in(draft: Draft) -> None:
    assert draft.character is not None
    character = draft.game.kit.characters[draft.character - 1]
    draft.done()
    draft.add_perk(character)
    draft.resolve(character.now)


def start_era(draft: Draft) -> None:
    if draft.era:
        returned = counted(token for price in draft.prices for token in price)
        draft.note("returned", returned)
        draft.gain(returned)
        draft.discard += tuple(filter(None, draft.village + draft.display))
        draft.village, draft.display, draft.prices = NO_CARDS, NO_CARDS, NO_PRICES
    draft.era += 1
    draft.round = 0
    draft.pile = draft.game.notation.piles[draft.era - 1]
    draft.note("era", draft.era)
    draft.done(
        *(tasks.LAY_PUBLIC_ORDERS, tasks.LAY_SHIP_ORDERS),
        *(tasks.DRAW_VILLAGE,) * SLOTS,
        *(tasks.DRAW_DISPLAY,) * SLOTS,
        *(tasks.DRAW_ASIDE,) * SLOTS,
        tasks.ERA_PERKS,
        *(tasks.PRICE,) * (SLOTS * draft.era),
        tasks.NEXT_ROUND,
    )


def pay_era_perks(draft: Draft) -> None:
    draft.done()
    draft.resolve(draft.powers.at(ERA))


def next_round(draft: Draft) -> None:
    draft.round += 1
    draft.done(tasks.SOLO, tasks.BUY, tasks.END_ROUND)


def restock(draft: Draft) -> None:
    """SUN-15: close the gap that a card has left, unless the pile has run out."""
    if not draft.pile:
        draft.done()
    elif all(draft.display):
        slide_village(draft, draft.village.index(None))
        draft.done(tasks.DRAW_VILLAGE)
    else:
        draft.done(tasks.REFILL)


def end_round(draft: Draft) -> None:
    if draft.pile:
        next_round(draft)
    elif draft.era == ERAS and not draft.last_round:  # BOT-21
        draft.last_round = True
        draft.note("last-round")
        next_round(draft)
    else:
        _end_era(draft)


def _end_era(draft: Draft) -> None:
    draft.pending = (tasks.START_ERA,) if draft.era < ERAS else ()
    if draft.botbot.has_income:
        draft.note("income", draft.era)
        draft.botbot, placements = draft.botbot.end_era()
        for placement in placements:
            draft.note("botbot-income", placement)
        draft.resolve(draft.powers.at(INCOME))


ROUTINES: Final[dict[str, Callable[[Draft], None]]] = {
    tasks.MOVE_IN: move_in,
    tasks.START_ERA: start_era,
    tasks.ERA_PERKS: pay_era_perks,
    tasks.NEXT_ROUND: next_round,
    tasks.RESTOCK: restock,
    tasks.END_ROUND: end_round,
}
