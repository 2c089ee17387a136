"""Each thing on the board in words: for the bar, and for screen readers."""

import re

from spacegames.core.i18n import N_, _, join_words
from spacegames.games.botbot.board.words import points_text
from spacegames.games.botbot.rules.orders import Order
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.card_effects import BARREL, CRATE, GEAR, SHIP
from spacegames.games.suna_valo.rules.components import Card, EndTile, Kit, OrderCard, Perk
from spacegames.games.suna_valo.rules.goods import ENERGY, GOODS, SCARCITY, counted, stored
from spacegames.games.suna_valo.rules.scoring import tile_points
from spacegames.games.suna_valo.rules.tableau import Price, Tableau

_UPGRADES = {
    BARREL: N_("Under barrel {number}: {power}"),
    SHIP: N_("Under ship {number}: {power}"),
    CRATE: N_("Under crate {number}: {power}"),
}


def sentences(*parts: object) -> str:
    """Those that are not empty or false, as one text."""
    return " ".join(str(part) for part in parts if part)


def unbroken(text: str) -> str:
    """For the canvas, where no line should end between a number and what it counts."""
    return re.sub(r"(?<=\d) (?=\w)", "\N{NO-BREAK SPACE}", text)


def card_words(card: Card) -> str:
    title, effect = words.title_of(card), words.effect_words(card.effect)
    if card.festival:
        bonus = [words.effect_words(card.bonus)] * bool(card.bonus)
        bonus += [points_text(card.points)] * bool(card.points)
        return sentences(
            _("“{title}”, a festival: {effect}.").format(title=title, effect=effect),
            bonus and _("Bonus for its buyer: {bonus}.").format(bonus=join_words(bonus)),
        )
    if card.column is None:
        return _("A face-down card. It gives {effect}, and fills its row.").format(effect=effect)
    column = words.column_name(card.column)
    return sentences(
        _("“{title}” ({column}): {effect}.").format(title=title, column=column, effect=effect),
        card.points and _("Face up it scores {points}.").format(points=points_text(card.points)),
        card.order and _personal_order(card.order),
    )


def _personal_order(order: OrderCard) -> str:
    needs, points = words.goods_words(order.needs), points_text(order.slots[0])
    return _("Its order takes {needs}, for {points}.").format(needs=needs, points=points)


def price_words(price: Price) -> str:
    goods, markers = counted(price), price.count(SCARCITY)
    return sentences(
        any(goods) and _("On it: {goods}.").format(goods=words.goods_words(goods)),
        markers and _("Scarcity markers: {number}.").format(number=markers),
    )


def market_words(at: Tableau, place: str, slot: int) -> str:
    card = (at.village if place == "village" else at.display)[slot]
    assert card is not None
    if place == "village":
        cost = _("It costs {cost}.").format(cost=words.goods_words(at.village_price(slot)))
        return sentences(card_words(card), cost)
    return sentences(card_words(card), price_words(at.prices[slot]))


def farm_words(at: Tableau, column: int, row: int) -> str:
    card = at.columns[column][row]
    is_done = card.order and row in at.crates and _("You have fulfilled it.")
    if row:
        gears = GEAR in card.effect.choices and _("Its gears do not count again in the column.")
        return sentences(card_words(card), is_done, gears)
    whole = _("The column “{column}” gives {effect}.").format(
        column=words.column_name(column), effect=words.effect_words(at.column_effect(column))
    )
    return sentences(whole, card.order and _personal_order(card.order), is_done)


def order_words(card: OrderCard, order: Order) -> str:
    slots = [
        _("{points} (Botbot)").format(points=value)
        if slot == order.botbot
        else _("{points} (you)").format(points=value)
        if slot == order.player
        else str(value)
        for slot, value in enumerate(order.values)
    ]
    return sentences(
        _("“{title}” takes {needs}. Points: {slots}.").format(
            title=words.title_of(card), needs=words.goods_words(card.needs), slots=", ".join(slots)
        ),
        card.reward and _("Reward: {effect}.").format(effect=words.effect_words(card.reward)),
    )


def upgrade_words(at: Tableau, piece: str, index: int) -> str:
    power = words.perk_words(at.game.kit.upgrades[piece][index])
    return sentences(
        _(_UPGRADES[piece]).format(number=index + 1, power=power),
        _("It is yours.") if index < at.placed(piece) else _("Place the piece to uncover it."),
    )


def tile_words(at: Tableau, tile: Perk | EndTile) -> str:
    worth = isinstance(tile, EndTile) and points_text(tile_points(at, tile))
    return sentences(
        f"{words.title_of(tile)}: {words.tile_words(tile)}",
        worth and _("Worth {points} now.").format(points=worth),
        tile in at.tiles and _("It is yours."),
    )


def track_words(at: Tableau, index: int) -> str:
    track, step = at.game.kit.tracks[index], at.tracks[index]
    text = _("{track}: you are on step {step}, worth {points}, and have room up to step {room}.")
    ahead = [number for number in track.tile_steps if number > step]
    return sentences(
        text.format(
            track=words.track_name(index),
            step=step,
            points=points_text(track.points[step]),
            room=at.highest_step(index),
        ),
        ahead and _("The next tile comes on step {step}.").format(step=min(ahead)),
    )


def character_words(kit: Kit, number: int) -> str:
    character = kit.characters[number - 1]
    text = _("Character {number}, {title}: {power}")
    title, power = words.title_of(character), words.perk_words(character)
    return text.format(number=number, title=title, power=power)


def stall_words(at: Tableau, index: int) -> str:
    stall = at.game.kit.stalls[index]
    text = _("Stall {number}: pay {pay} for {get}.")
    pay, get = words.goods_words(stall.pay), words.effect_words(stall.get)
    return sentences(
        text.format(number=index + 1, pay=pay, get=get),
        _("Your figure stands here.") if index in at.figures else _("It takes a figure for good."),
    )


def good_words(at: Tableau, index: int) -> str:
    return sentences(
        _("You have {goods}.").format(goods=words.amount(GOODS[index], at.goods[index])),
        _("Energy needs no storage.") if index == ENERGY else storage_words(at),
    )


def storage_words(at: Tableau) -> str:
    text = _("Storage: {used} of {size}. A resource that finds no room becomes 1 energy.")
    return text.format(used=stored(at.goods), size=at.powers.storage)


def row_words(at: Tableau) -> str:
    text = _("Row bonus markers: {number}. A card that completes a row activates all six.")
    return text.format(number=at.row_markers)


def clock_words(at: Tableau) -> str:
    era = max(1, at.era)
    text = _("Era {era}, round {round} of {rounds}. Cards in the pile: {cards}.")
    rounds = at.game.kit.rounds[era - 1]
    return text.format(era="I" * era, round=max(1, at.round), rounds=rounds, cards=len(at.pile))
