"""What is kept of a visitor's box between games: their table model and the order cards typed."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, TypeAlias

from spacegames.games.botbot.analysis.fit import with_cards_seen
from spacegames.games.botbot.bots.forecast import corrected_model
from spacegames.games.botbot.panels.own_plays import own_plays
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.content import (
    TableModel,
    pool_field,
    stand_in_model,
    table_model,
)
from spacegames.games.botbot.rules.orders import (
    ERAS,
    ORDERS_PER_ERA,
    PIECES,
    PIECES_EACH,
    Order,
    Piece,
    era_of,
    orders_of_era,
)
from spacegames.games.botbot.rules.state import CompanionState
from spacegames.store.notes import Note, Notes

MODEL = Note("botbot/table", 1, dict[str, Any], {})
#: For each recent game, oldest first: its seed, its public orders and its ship orders.
#: A card that is to be forgotten is left empty.
ORDERS = Note(
    "botbot/orders",
    1,
    list[tuple[int, list[list[int]], list[list[int]]]],
    [],
    merge=lambda old, new: _joined(old, new),
)
GAMES_KEPT = 30
#: In place of a seed: cards that are alone in their list, which a table model cannot hold.
_LONE = -1

Card: TypeAlias = tuple[int, ...]
#: By kind and era.
Cards: TypeAlias = Mapping[tuple[Piece, int], tuple[Card, ...]]


def _joined(old: list[Any], new: list[Any]) -> list[Any]:
    """Of one game, the telling that has seen more cards."""
    games = {game[0]: game for game in old}
    games |= {g[0]: g for g in new if g[0] not in games or len(g[1]) > len(games[g[0]][1])}
    arrived = {game[0] for game in new}
    return sorted(games.values(), key=lambda game: game[0] in arrived)[-GAMES_KEPT:]


def saved_model(notes: Notes) -> TableModel:
    return table_model(notes.get(MODEL) or None)


def save_model(notes: Notes, model: TableModel) -> None:
    """Only the owner's values are stored, so that they get our newest stand-ins for the rest."""
    notes.set(MODEL, _own_values(model))


def _own_values(model: TableModel, *left_out: str) -> dict[str, Any]:
    left_out += (*model.stand_ins, "stand_ins", "correction")
    return {name: value for name, value in model.to_data().items() if name not in left_out}


def without(model: TableModel, field: str) -> TableModel:
    """With our stand-in in place of one of the owner's values."""
    return table_model(_own_values(model, field))


def set_cards(notes: Notes, field: str, cards: list[tuple[int, ...]]) -> None:
    """Make these all the order cards of one list. Fewer than a game shows leave our stand-ins."""
    # The companion's cards move into the model, or one that is removed would come back.
    model = with_typed_orders(notes, saved_model(notes))
    is_enough = len(cards) >= ORDERS_PER_ERA
    lone = {
        key: known
        for key, known in remembered_cards(notes).items()
        if pool_field(*key) in model.stand_ins and pool_field(*key) != field
    }
    with notes.store.writing():
        save_model(notes, model.changed(**{field: cards}) if is_enough else without(model, field))
        forget_orders(notes)
        _keep_lone(notes, lone)


def remembered_cards(notes: Notes) -> Cards:
    """First those of the table model, then the most recent."""
    model = saved_model(notes)
    found = {(p, era): [*model.own_cards(p, era)] for era in range(1, ERAS + 1) for p in PIECES}
    for _seed, *rows in reversed(notes.get(ORDERS)):
        for piece, row in zip(PIECES, rows, strict=True):
            for index, card in enumerate(row):
                found[piece, era_of(index)].append(tuple(card))
    return {key: tuple(filter(None, dict.fromkeys(cards))) for key, cards in found.items()}


def forget_card(notes: Notes, piece: Piece, era: int, card: Card) -> None:
    """Wherever it is kept, and no other with it."""
    with notes.store.writing():
        games = deepcopy(notes.get(ORDERS))
        for _seed, *rows in games:
            row = rows[PIECES.index(piece)]
            for index in orders_of_era(era):
                if row[index : index + 1] == [list(card)]:
                    row[index] = []
        notes.set(ORDERS, games)
        _forget_in_model(notes, piece, era, card)


def _forget_in_model(notes: Notes, piece: Piece, era: int, card: Card) -> None:
    model, field = saved_model(notes), pool_field(piece, era)
    if card in model.own_cards(piece, era):
        rest = tuple(other for other in model.pool(piece, era) if other != card)
        if len(rest) >= ORDERS_PER_ERA:
            save_model(notes, model.changed(**{field: rest}))
        else:
            save_model(notes, without(model, field))
            _keep_lone(notes, {(piece, era): rest})


def _keep_lone(notes: Notes, lone: Cards) -> None:
    if any(lone.values()):
        games = {seed: rows for seed, *rows in deepcopy(notes.get(ORDERS))}
        rows = games.pop(_LONE, [[[]] * PIECES_EACH for _piece in PIECES])
        for (piece, era), cards in lone.items():
            for index, card in zip(orders_of_era(era), cards, strict=False):
                rows[PIECES.index(piece)][index] = list(card)
        notes.set(
            ORDERS, [(seed, one, two) for seed, (one, two) in (games | {_LONE: rows}).items()]
        )


def cards_shown(botbot: Botbot) -> dict[tuple[Piece, int], Card]:
    """By kind and place in the row."""
    return {(p, i): order.values for p in PIECES for i, order in enumerate(botbot.orders(p))}


def note_orders(notes: Notes, seed: int, state: CompanionState, before: Botbot) -> None:
    """Replace what this game told us `before`, so that a slip that is mended is also forgotten."""
    known, shown = notes.get(ORDERS), cards_shown(state.botbot)
    slips = {place: card for place, card in cards_shown(before).items() if shown.get(place) != card}
    told = {
        (piece, index): card
        for other, *rows in known
        for piece, row in zip(PIECES, rows, strict=True)
        for index, card in enumerate(row)
        if other == seed and (piece, index) not in slips
    }
    barrels, ships = (
        [list(card) * (told.get(place) != []) for place, card in shown.items() if place[0] == piece]
        for piece in PIECES
    )
    games = [game for game in known if game[0] != seed] + [(seed, barrels, ships)] * bool(shown)
    if games != known:
        notes.set(ORDERS, games[-GAMES_KEPT:])
    # A slip may have moved into the table model. A card that was there before this game is none.
    for (piece, index), card in slips.items():
        era = era_of(index)
        seen = with_typed_orders(notes, stand_in_model()).own_cards(piece, era)
        if card not in (*state.game.table.own_cards(piece, era), *seen):
            _forget_in_model(notes, piece, era, card)


def knows_orders(notes: Notes) -> bool:
    return bool(notes.get(ORDERS))


def forget_orders(notes: Notes) -> None:
    notes.set(ORDERS, [])


def visitors_table(notes: Notes, model: TableModel) -> TableModel:
    """`model` with the order cards that the visitor typed, corrected by the scores they logged."""
    scores = botbots_scores(own_plays(notes.store, notes.owner))
    return corrected_model(with_typed_orders(notes, model), scores)


def botbots_scores(plays: list[dict[str, Any]]) -> list[tuple[Any, int]]:
    return [(p["level"], p["botbot_score"]) for p in plays if p["botbot_score"] is not None]


def with_typed_orders(notes: Notes, model: TableModel) -> TableModel:
    def orders(row: list[list[int]]) -> tuple[Order, ...]:
        return tuple(Order(tuple(values)) for values in row)

    games = [
        Botbot(barrel_orders=orders(barrels), ship_orders=orders(ships))
        for _seed, barrels, ships in notes.get(ORDERS)
    ]
    return with_cards_seen(model, games)
