"""Setting up a position in mid-game from a few readable keywords."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from spacegames.core.content import convert
from spacegames.core.errors import OptionError, SpacegamesError, check_choice, quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.rules.cards import SLOTS, turned_up
from spacegames.games.botbot.rules.orders import ERAS, ORDERS_PER_ERA, PIECES, PIECES_EACH, Piece
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.card_effects import (
    BARREL,
    COLUMNS,
    CRATE,
    SHIP,
    parse_effect,
    parse_goods,
)
from spacegames.games.suna_valo.rules.components import TRACKS, Card, OrderCard, Perk
from spacegames.games.suna_valo.rules.content import DEALT, FESTIVAL_CALLS, Small
from spacegames.games.suna_valo.rules.draft import Draft, with_item
from spacegames.games.suna_valo.rules.goods import GOODS, SCARCITY
from spacegames.games.suna_valo.rules.state import SunaValoState, settled
from spacegames.games.suna_valo.rules.tableau import Slots

T = TypeVar("T")
Numbers = Annotated[tuple[Small, ...], Meta(max_length=PIECES_EACH)]
Text = Annotated[str, Meta(max_length=400)]


class Setting(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The keywords of `game.position`. Components go by their ids, separated by spaces."""

    era: Annotated[int, Meta(ge=1, le=ERAS)] = 1
    round: Annotated[int, Meta(ge=1)] = 1
    #: Whose turn of the round begins.
    turn: Literal["you", "botbot"] = "you"
    #: Such as "2 grain, energy".
    goods: Text = ""
    #: By column, from the top, such as {"fields": "A01 down"}.
    farm: dict[str, Text] = {}
    #: From the left; "-" is a gap. Slots left out get the era's first free cards.
    display: Text = ""
    village: Text = ""
    #: What lies on each display card, such as ["egg", "scarcity", "energy"]; else energy.
    prices: tuple[Text, Text, Text] | None = None
    #: Cards that must be among those still to be drawn; "festival-1" counts as one.
    pile: Text = ""
    discard: Text = ""
    #: Orders to show in their eras; the era's first ones fill up.
    orders: Text = ""
    #: The orders that hold a piece, as numbered in the notation. Botbot was there first.
    barrels: Numbers = ()
    ships: Numbers = ()
    crates: Numbers = ()
    botbot_barrels: Numbers = ()
    botbot_ships: Numbers = ()
    #: The solo cards that lie face up.
    solo_cards: Numbers = ()
    tracks: tuple[Small, Small] = (0, 0)
    #: The tiles that you own; the first of the others lie out.
    tiles: Text = ""
    #: The stalls that hold a figure.
    figures: Numbers = ()
    scarcity: Small = 0
    #: An effect to resolve first, such as "ship" or "2 gear".
    effect: Text = ""


def arrange(draft: Draft, keywords: Mapping[str, Any]) -> SunaValoState:
    """Perks bring their lasting powers, but nothing that they pay at once."""
    setting = convert(keywords, Setting, OptionError)
    kit = draft.game.kit
    check_choice("round", setting.round, range(1, kit.rounds[setting.era - 1] + 1))
    draft.era, draft.round, draft.scarcity = setting.era, setting.round, setting.scarcity
    draft.last_round = draft.era == ERAS and draft.round == kit.rounds[-1]
    if draft.character:
        draft.add_perk(kit.characters[draft.character - 1])
    draft.pending = (tasks.SOLO,) * (setting.turn == "botbot") + (tasks.BUY, tasks.END_ROUND)
    try:
        _lay_cards(draft, setting)
        _lay_orders(draft, setting)
        _lay_tiles_and_figures(draft, setting)
        _turn_up_solo_cards(draft, setting.solo_cards)
        draft.goods = parse_goods(setting.goods)
        if draft.free_storage < 0:
            message = _("Your storage holds only {storage} resources.")
            raise OptionError(message.format(storage=draft.powers.storage))
        draft.resolve(parse_effect(setting.effect))
    except SpacegamesError as problem:
        raise OptionError(str(problem)) from None
    return settled(draft)


def _take(pool: dict[str, T], name: str, keyword: str) -> T:
    """Each component exists once, so naming it takes it out of `pool`."""
    if name not in pool:
        message = _("{keyword}: {name} is unknown, is named twice, or does not belong there.")
        raise OptionError(message.format(keyword=keyword, name=quoted(name)))
    return pool.pop(name)


def _lay_cards(draft: Draft, setting: Setting) -> None:
    kit, notation = draft.game.kit, draft.game.notation
    free = {name: card for name, card in kit.cards.items() if card.era <= draft.era}
    for name, listed in setting.farm.items():
        check_choice("farm", name, COLUMNS)
        _fill_column(draft, COLUMNS.index(name), listed.split(), free)
    draft.row_markers = min(map(len, draft.columns)) - 1
    if sum(map(len, draft.columns)) + draft.turns_left > len(COLUMNS) * (kit.rows + 1):
        raise OptionError(_("The farm has too little room left for the turns to come."))
    draft.discard = tuple(_take(free, name, "discard") for name in setting.discard.split())

    full_pile = notation.piles[draft.era - 1]
    draws = {a.split()[1]: a for a in full_pile if a.split()[1] in (*free, *FESTIVAL_CALLS)}
    wanted = [_take(draws, name, "pile") for name in setting.pile.split()]
    offered = {name: card for name, card in free.items() if card.festival or name in draws}
    rows = [_named_slots(getattr(setting, key), key, offered) for key in ("display", "village")]
    spare = [name for name, card in offered.items() if not card.festival]
    drawn = DEALT + 2 * (draft.round - 1) + (setting.turn == "you")
    size = max(0, len(full_pile) - drawn)
    for row in rows:
        while len(row) < SLOTS and spare:
            row.append(offered.pop(spare.pop(0)))
    draft.display, draft.village = tuple(rows[0]), tuple(rows[1])
    rest = [action for name, action in draws.items() if name in offered or name not in free]
    draft.festival_pile = tuple(a for a in notation.festivals if a.split()[1] in offered)
    draft.pile = (*wanted, *rest)[:size]
    if len(draft.pile) < size or len(wanted) > size or len(rows[1]) < SLOTS:
        message = _("In this round the pile holds {size} cards; the cards named do not allow that.")
        raise OptionError(message.format(size=size))
    _check_gaps(draft)
    _lay_prices(draft, setting.prices)


def _fill_column(draft: Draft, column: int, names: list[str], free: dict[str, Card]) -> None:
    fitting = {name: card for name, card in free.items() if card.column == column}
    for name in names:
        if not draft.has_room(column):
            message = _("A column holds {rows} cards at most.")
            raise OptionError(message.format(rows=draft.game.kit.rows))
        card = draft.game.kit.back if name == "down" else _take(fitting, name, COLUMNS[column])
        free.pop(card.id, None)
        draft.columns = with_item(draft.columns, column, (*draft.columns[column], card))


def _named_slots(listed: str, keyword: str, offered: dict[str, Card]) -> list[Card | None]:
    names = listed.split()
    if len(names) > SLOTS:
        raise OptionError(_("{keyword}: there are only three slots.").format(keyword=keyword))
    return [None if name == "-" else _take(offered, name, keyword) for name in names]


def _check_gaps(draft: Draft) -> None:
    slots: Slots = draft.display + draft.village
    botbot_first = draft.task == tasks.SOLO
    purchases = 1 + botbot_first + 2 * (draft.era == ERAS and not draft.last_round)
    if None in slots and (draft.pile or SLOTS - draft.display.count(None) < purchases):
        raise OptionError(_("Gaps need an empty pile, and must leave you a card in your display."))


def _lay_prices(draft: Draft, prices: tuple[str, ...] | None) -> None:
    for slot, card in enumerate(draft.display):
        tokens = tuple(prices[slot].replace(",", " ").split() if prices else ["energy"] * draft.era)
        for token in tokens:
            check_choice("prices", token, (*GOODS, SCARCITY))
        if card and len(tokens) != draft.era:
            raise OptionError(_("Each price holds as many goods or markers as the era's number."))
        draft.prices = with_item(draft.prices, slot, tokens if card else ())


def _lay_orders(draft: Draft, setting: Setting) -> None:
    kit, named = draft.game.kit, setting.orders.split()
    shown: dict[str, OrderCard] = {}
    for era in range(1, draft.era + 1):
        public, ship = (
            sorted(kit.orders[piece, era], key=lambda o: o.id not in named)[:ORDERS_PER_ERA]
            for piece in PIECES
        )
        draft.public_orders += tuple(public)
        draft.ship_orders += tuple(ship)
        draft.botbot = draft.botbot.start_era([o.slots for o in public], [o.slots for o in ship])
        shown |= {order.id: order for order in public + ship}
    for name in named:
        _take(shown, name, "orders")
    _place_pieces(draft, BARREL, setting.botbot_barrels, setting.barrels)
    _place_pieces(draft, SHIP, setting.botbot_ships, setting.ships)
    for row in setting.crates:
        check_choice("crates", row, [order.number for order in draft.open_orders(CRATE)])
        draft.crates += (row,)
    for piece, upgrades in kit.upgrades.items():
        for upgrade in upgrades[: draft.placed(piece)]:
            draft.add_perk(upgrade)


def _place_pieces(draft: Draft, piece: Piece, botbots: Numbers, yours: Numbers) -> None:
    orders = list(draft.botbot.orders(piece))
    for side, numbers in (("botbot", botbots), ("player", yours)):
        free = {str(index + 1): index for index in range(len(orders))}
        for number in numbers:
            index = _take(free, str(number), f"{piece}s")
            orders[index] = replace(orders[index], **{side: orders[index].best_free_slot})
    draft.botbot = replace(draft.botbot, **{f"{piece}_orders": tuple(orders)})


def _lay_tiles_and_figures(draft: Draft, setting: Setting) -> None:
    kit = draft.game.kit
    free = dict(kit.tiles)
    draft.tiles = tuple(_take(free, name, "tiles") for name in setting.tiles.split())
    for tile in draft.tiles:
        if isinstance(tile, Perk):
            draft.add_perk(tile)
    for index, track in enumerate(kit.tracks):
        check_choice(TRACKS[index], setting.tracks[index], range(draft.highest_step(index) + 1))
        owned_first = sorted(track.tiles, key=lambda tile: tile.id in free)
        laid = owned_first[: draft.game.tiles_laid_out]
        draft.tiles_out += tuple(tile for tile in laid if tile.id in free)
    draft.tracks = setting.tracks
    stalls = {str(index + 1): index for index in range(len(kit.stalls))}
    draft.figures = tuple(_take(stalls, str(number), "figures") for number in setting.figures)
    if draft.figures_left < 0:
        raise OptionError(_("You have only {count} barter figures.").format(count=kit.figures))


def _turn_up_solo_cards(draft: Draft, numbers: Numbers) -> None:
    for number in numbers:
        deck = {str(card): card for card in draft.botbot.deck}
        face_up = turned_up(draft.botbot.face_up, _take(deck, str(number), "solo_cards"))
        if not face_up:
            raise OptionError(_("Solo cards 5 and 6 never both lie face up."))
        draft.botbot = replace(draft.botbot, face_up=face_up)
