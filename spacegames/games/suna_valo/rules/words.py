"""Components and effects in the player's language."""

import unicodedata
from functools import lru_cache

from spacegames.core.i18n import N_, _, current_language, join_words, ngettext, pgettext
from spacegames.games.suna_valo.rules import card_effects, tasks
from spacegames.games.suna_valo.rules.card_effects import COLUMNS, Effect
from spacegames.games.suna_valo.rules.components import NO_RATE, Component, EndTile, Perk
from spacegames.games.suna_valo.rules.goods import GOODS, Goods

_COLUMN_NAMES = (
    N_("Fields"),
    N_("Flower beds"),
    N_("Pastures"),
    N_("Discoveries"),
    N_("Dock"),
    N_("Personal orders"),
)
_TRACK_NAMES = (N_("Progress track"), N_("Game-end track"))
_MOMENTS = {
    card_effects.FACE_DOWN: N_("For each card that you place face down: {effect}."),
    card_effects.BARREL: N_("For each barrel that you place: {effect}."),
    card_effects.SHIP: N_("For each ship that you place: {effect}."),
    card_effects.CRATE: N_("For each crate that you place: {effect}."),
    card_effects.INCOME: N_("As income: {effect}."),
    card_effects.ERA: N_("When an era begins: {effect}."),
}
_MEASURES = {
    "barrel": N_("barrels placed"),
    "ship": N_("ships placed"),
    "crate": N_("crates placed"),
    "row": N_("row bonus markers"),
    "face-down": N_("face-down cards"),
    "festival": N_("festivals bought"),
    "figure": N_("unused barter figures"),
    "resource": N_("resources in storage"),
    "energy": N_("energy left"),
}
_PROMPTS = {
    tasks.BUY: N_("Buy a card."),
    tasks.PLACE: N_("Place the card: face up in its column, or face down in any."),
    tasks.REFILL: N_("Choose a village card for your display."),
    tasks.PRICE: N_("Put a good on the new card in your display."),
    tasks.FESTIVAL: N_("Botbot holds a festival. You may use its effect."),
    tasks.TAKE_TILE[0]: N_("Take a progress tile."),
    tasks.TAKE_TILE[1]: N_("Take a game-end tile."),
    card_effects.ANY: N_("Choose a resource."),
    card_effects.GEAR: N_("Take a step on a bot track."),
    card_effects.CARD: N_("Activate one of your face-up cards."),
    card_effects.COLUMN: N_("Activate a column."),
    card_effects.SALVAGE: N_("Salvage a card from the discard pile."),
    **dict.fromkeys(card_effects.DELIVERIES, N_("Fulfil an order, or skip.")),
    tasks.SOLO: N_("Botbot draws a solo card."),
    tasks.DRAW_FESTIVAL: N_("A festival is drawn."),
    tasks.DEAL_CHARACTER: N_("Your character is dealt."),
    **dict.fromkeys(tasks.LAY_TILES, N_("Bot tiles are laid out.")),
    **dict.fromkeys((tasks.LAY_PUBLIC_ORDERS, tasks.LAY_SHIP_ORDERS), N_("Orders are laid out.")),
    **dict.fromkeys(
        (tasks.DRAW_VILLAGE, tasks.DRAW_DISPLAY, tasks.DRAW_ASIDE), N_("A farm card is drawn.")
    ),
}


def edition_note() -> str:
    """The one line that goes with the name "practice edition"."""
    return _("The practice edition: Botbot follows its printed rules; the farm and cards are ours.")


def title_of(component: Component) -> str:
    # Some editors save accents apart from their letters, and the board's font has only whole ones.
    title = " ".join(unicodedata.normalize("NFC", component.title).split())
    return _(title) or component.id


def column_name(column: int) -> str:
    return _(_COLUMN_NAMES[column])


def track_name(track: int) -> str:
    return _(_TRACK_NAMES[track])


def prompt(task: str) -> str:
    """What a pending task asks for, as a sentence."""
    return _(_PROMPTS[task])


def amount(word: str, n: int) -> str:
    """So many of one word of the vocabulary, such as "2 water lilies"."""
    return _amounts(n, current_language())[word].format(n=n)


@lru_cache(maxsize=128)
def _amounts(n: int, _language: str) -> dict[str, str]:
    return {
        "grain": ngettext("{n} grain", "{n} grain", n),
        "flower": ngettext("{n} flower", "{n} flowers", n),
        "lily": ngettext("{n} water lily", "{n} water lilies", n),
        "wool": ngettext("{n} wool", "{n} wool", n),
        "egg": ngettext("{n} egg", "{n} eggs", n),
        "energy": ngettext("{n} energy", "{n} energy", n),
        "any": ngettext("{n} resource of your choice", "{n} resources of your choice", n),
        "gear": ngettext("{n} gear", "{n} gears", n),
        "salvage": ngettext("{n} discarded card's effect", "{n} discarded cards' effects", n),
        "card": ngettext("{n} card activation", "{n} card activations", n),
        "column": ngettext("{n} column activation", "{n} column activations", n),
        "barrel": ngettext("{n} barrel delivery", "{n} barrel deliveries", n),
        "ship": ngettext("{n} ship delivery", "{n} ship deliveries", n),
        "delivery": ngettext(
            "{n} delivery by barrel or ship", "{n} deliveries by barrel or ship", n
        ),
        "crate": ngettext("{n} crate delivery", "{n} crate deliveries", n),
    }


def effect_words(effect: Effect) -> str:
    """An effect as a list, such as "2 grain and 1 gear"."""
    amounts = [amount(word, number) for word, number in effect.counts()]
    return join_words(amounts) or pgettext("effect", "nothing")


def goods_words(goods: Goods) -> str:
    return effect_words(Effect(goods))


def perk_words(perk: Perk) -> str:
    """What a character, upgrade or progress tile does, in sentences."""
    numbered = (
        (perk.storage, _("{n} more storage.")),
        (perk.discount, _("Village cards cost {n} energy less.")),
        (perk.room, _("Room for {n} more on each bot track.")),
    )
    sentences = [sentence.format(n=number) for number, sentence in numbered if number]
    sentences += [
        _("Convert {goods} into 1 resource.").format(goods=amount(good, rate))
        for good, rate in zip(GOODS, perk.rates, strict=True)
        if rate != NO_RATE
    ]
    if perk.now:
        sentences.append(_("At once: {effect}.").format(effect=effect_words(perk.now)))
    if perk.when in COLUMNS:
        sentence = _("Whenever the column “{column}” is activated: {effect}.")
        column = column_name(COLUMNS.index(perk.when))
        sentences.append(sentence.format(column=column, effect=effect_words(perk.effect)))
    elif perk.when:
        sentences.append(_(_MOMENTS[perk.when]).format(effect=effect_words(perk.effect)))
    return " ".join(sentences)


def tile_words(tile: Perk | EndTile) -> str:
    if isinstance(tile, Perk):
        return perk_words(tile)
    if tile.per in COLUMNS:
        column = column_name(COLUMNS.index(tile.per))
        counted = _("cards in the column “{column}”").format(column=column)
    else:
        counted = _(_MEASURES[tile.per])
    if tile.every == 1:
        sentence = _("Points for {things}: {points} each, {most} at most.")
    else:
        sentence = _("Points for {things}: {points} for every {every}, {most} at most.")
    return sentence.format(things=counted, points=tile.points, every=tile.every, most=tile.most)
