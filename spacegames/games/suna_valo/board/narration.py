"""What happened, for the log; and what an action would do, for hints."""

from collections.abc import Iterable, Iterator

from spacegames.core.i18n import N_, _, join_words, ngettext
from spacegames.core.state import Action
from spacegames.drawing.presenter import UiState
from spacegames.games.botbot.board import words as botbot_words
from spacegames.games.botbot.board.words import points_text, roman
from spacegames.games.botbot.rules.cards import DISPLAY, FESTIVAL_CARD, PIECE_CARDS
from spacegames.games.suna_valo.board import inspection, taps
from spacegames.games.suna_valo.board.inspection import sentences
from spacegames.games.suna_valo.rules import card_effects, tasks, words
from spacegames.games.suna_valo.rules.card_effects import COLUMNS
from spacegames.games.suna_valo.rules.draft import Event
from spacegames.games.suna_valo.rules.goods import GOODS, SCARCITY
from spacegames.games.suna_valo.rules.state import SunaValoState
from spacegames.games.suna_valo.rules.tableau import BotbotMove

#: By kind of action: as it is narrated, and as it is advised.
_PHRASES = {
    "buy village": (N_("You buy “{name}” in the village."), N_("Buy “{name}” in the village.")),
    "buy display": (
        N_("You buy “{name}” from your display."),
        N_("Buy “{name}” from your display."),
    ),
    "place up": (N_("You place it face up."), N_("Place it face up.")),
    "place down": (
        N_("You place it face down in “{name}”."),
        N_("Place it face down in “{name}”."),
    ),
    "refill": (N_("You move “{name}” to your display."), N_("Move “{name}” to your display.")),
    "price": (N_("You put {name} on the card."), N_("Put {name} on the card.")),
    "price scarcity": (
        N_("The card gets a scarcity marker."),
        N_("Put a scarcity marker on the card."),
    ),
    "gain": ("", N_("Take {name}.")),
    "step progress": (N_("You step up the progress track."), N_("Step up the progress track.")),
    "step end": (N_("You step up the game-end track."), N_("Step up the game-end track.")),
    "tile": (N_("You take the tile “{name}”."), N_("Take the tile “{name}”.")),
    "activate": (N_("You activate “{name}”."), N_("Activate “{name}”.")),
    "salvage": (N_("You salvage “{name}”."), N_("Salvage “{name}”.")),
    "barrel": ("", N_("Put a barrel on “{name}”.")),
    "ship": ("", N_("Put a ship on “{name}”.")),
    "crate": ("", N_("Put a crate on “{name}”.")),
    "convert": (N_("You convert goods."), N_("Convert {paid} into {name}.")),
    "barter": (N_("You barter at stall {name}."), N_("Barter at stall {name}.")),
    "celebrate": (N_("You join the festival."), N_("Join the festival.")),
    "skip": (N_("You skip."), N_("Skip this.")),
}
_DELIVERED = {
    card_effects.BARREL: N_("You put a barrel on “{name}”, for {points}."),
    card_effects.SHIP: N_("You put a ship on “{name}”, for {points}."),
    card_effects.CRATE: N_("You put a crate on a personal order, for {points}."),
}


def _kind(action: Action) -> str:
    parts = action.split()
    return " ".join(parts[:2]) if " ".join(parts[:2]) in _PHRASES else parts[0]


def _name(at: SunaValoState, action: Action, later: SunaValoState) -> str:
    """`later` has the cards that were placed since `at`, which a forced choice may name."""
    kit = at.game.kit
    match action.split():
        case ["buy", *_spot]:
            card = taps.card_bought(at, action)
        case ["refill", number]:
            card = at.village[int(number) - 1]
        case ["place", "down", column] | ["activate", column]:
            return words.column_name(COLUMNS.index(column))
        case ["activate", column, row]:
            card = later.columns[COLUMNS.index(column)][int(row)]
        case ["price" | "gain", good] | ["convert", str(), good] if good != SCARCITY:
            return words.amount(good, 1)
        case ["tile", name]:
            return words.title_of(kit.tiles[name])
        case ["salvage", name]:
            card = kit.cards[name]
        case ["barrel" | "ship" as piece, number]:
            orders = at.public_orders if piece == card_effects.BARREL else at.ship_orders
            return words.title_of(orders[int(number) - 1])
        case ["crate", row]:
            title = words.title_of(later.columns[card_effects.PERSONAL][int(row)])
            return title or words.column_name(card_effects.PERSONAL)
        case _:
            return action.split()[-1]
    return words.title_of(card) if card else ""


def advice(state: SunaValoState, action: Action) -> str:
    paid = ""
    if action.startswith("convert"):
        good = action.split()[1]
        paid = words.amount(good, state.powers.rates[GOODS.index(good)])
    return _(_PHRASES[_kind(action)][1]).format(name=_name(state, action, state), paid=paid)


def narrate(before: SunaValoState, action: Action, after: SunaValoState) -> str | None:
    told = [_narrated(before, action, after)]
    latest = action
    for event in before.events(action):
        if event.kind == "forced" and event.subject != "skip":
            latest = event.subject
            told.append(_narrated(before, latest, after))
        elif event.kind == "perk" and latest.split()[0] in _DELIVERED:
            told.append(_("Uncovered: {power}").format(power=words.perk_words(event.subject)))
        elif not (event.kind == "paid" and latest.startswith("price")):
            told.append(event_words(event))
    if after.is_over:
        told.append(_("The game is over."))
    return sentences(*told) or None


def _narrated(before: SunaValoState, action: Action, after: SunaValoState) -> str:
    verb, *names = action.split()
    if verb == "character":
        return inspection.character_words(after.game.kit, int(names[0]))
    if verb == "orders":
        laid = after.public_orders if before.task == tasks.LAY_PUBLIC_ORDERS else after.ship_orders
        titles = join_words([words.title_of(order) for order in laid[-len(names) :]])
        return _("New orders: {titles}.").format(titles=titles)
    if before.task == tasks.DRAW_FESTIVAL and verb == "draw":
        title = words.title_of(before.game.kit.cards[names[0]])
        return _("The festival “{name}” comes up.").format(name=title)
    phrase = _PHRASES.get(_kind(action), ("",))[0]
    return _(phrase).format(name=_name(before, action, after)) if phrase else ""


def event_words(event: Event) -> str:
    subject = event.subject
    match event.kind:
        case "paid" if any(subject):
            return _("You pay {goods}.").format(goods=words.goods_words(subject))
        case "gained":
            return _("You get {goods}.").format(goods=words.goods_words(subject))
        case "overflow":
            return ngettext(
                "Full storage turns {n} resource into energy.",
                "Full storage turns {n} resources into energy.",
                subject,
            ).format(n=subject)
        case "scarcity":
            return _("Scarcity costs you {points}.").format(points=points_text(subject))
        case "row":
            return _("Row bonus: all of row {row} is activated.").format(row=subject)
        case "delivered":
            name, points = words.title_of(subject.card), points_text(subject.points)
            return _(_DELIVERED[subject.piece]).format(name=name, points=points)
        case "forced" if subject == "skip":
            return _("No order can be paid for, so the delivery lapses.")
        case "lapsed" if subject in card_effects.WORDS:
            return _("Cannot be used: {effect}.").format(effect=words.amount(subject, 1))
        case "botbot":
            return botbot_turn(subject)
        case "botbot-income":
            return botbot_words.botbot_places(subject)
        case "income":
            return _("Era {era} ends with the income.").format(era=roman(subject))
        case "returned" if any(subject):
            return _("The goods on your leftover cards come back.")
        case "era":
            return _("Era {era} begins.").format(era=roman(subject))
        case "last-round":
            return _("The pile is empty: one last round.")
    return ""


def warnings(events: Iterable[Event]) -> Iterator[str]:
    """What a preview must not leave out."""
    kinds = ("row", "overflow", "scarcity", "lapsed", "forced")
    yield from dict.fromkeys(event_words(event) for event in events if event.kind in kinds)


def botbot_news(state: SunaValoState, ui: UiState) -> str:
    if state.botbot_move is None:
        return _("Botbot moves first in every round.")
    return (not state.round and income_news(ui)) or botbot_turn(state.botbot_move)


def income_news(ui: UiState) -> str:
    """What Botbot has placed as income since its last turn."""
    for before, action, after in reversed(ui.recent):
        if before.position.botbot != after.position.botbot:
            events = before.position.events(action)
            if told := [event_words(event) for event in events if event.kind == "botbot-income"]:
                return sentences(_("Income:"), *told)
        if action.startswith("solo"):
            break
    return ""


def botbot_turn(move: BotbotMove) -> str:
    turn, name = move.turn, words.title_of(move.card) if move.card else ""
    places = turn.placement or turn.card in PIECE_CARDS
    if turn.spot is None:
        taken = "" if places else _("Botbot finds no card to buy.")
    elif turn.bought is None:
        taken = _("“{name}” leaves the village.")
    elif turn.spot.place == DISPLAY:
        taken = _("Botbot buys “{name}” from your display.")
    else:
        taken = _("Botbot buys “{name}” in the village.")
    placed = places and botbot_words.botbot_places(turn.placement)
    is_second_best = turn.card == FESTIVAL_CARD and turn.bought and not turn.bought.festival
    return sentences(
        is_second_best and _("No festival is out."),
        *((taken.format(name=name), placed) if turn.bought else (placed, taken.format(name=name))),
        turn.kept and _("It keeps the card, for {points}.").format(points=points_text(turn.kept)),
        set(move.price) - {SCARCITY} and _("It pays you double."),
        turn.shuffled and _("The solo cards are shuffled."),
    )
