"""What is kept of a visitor's box between games: their table model and the order cards typed."""

from spacegames.games.botbot.analysis.fit import with_cards_seen
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.content import TableModel, table_model
from spacegames.games.botbot.rules.orders import PIECES, Order
from spacegames.store import notes

MODEL = "botbot/table/1"
#: For each recent game, oldest first: its seed, its public orders and its ship orders.
ORDERS = "botbot/orders/1"
GAMES_KEPT = 30


def saved_model(owner: str) -> TableModel:
    return table_model(notes.recall(owner, MODEL))


def save_model(owner: str, model: TableModel) -> None:
    """Only the owner's values are stored, so that they get our newest stand-ins for the rest."""
    left_out = {*model.stand_ins, "stand_ins"}
    notes.remember(owner, MODEL, {k: v for k, v in model.to_data().items() if k not in left_out})


def note_orders(owner: str, seed: int, botbot: Botbot) -> None:
    """Replace what this game told us before, so that a slip that is undone is also forgotten."""
    known = notes.recall(owner, ORDERS, [])
    games = [game for game in known if game[0] != seed]
    if botbot.era:
        rows = ([list(order.values) for order in botbot.orders(piece)] for piece in PIECES)
        games.append([seed, *rows])
    if games != known:
        notes.remember(owner, ORDERS, games[-GAMES_KEPT:])


def knows_orders(owner: str) -> bool:
    return bool(notes.recall(owner, ORDERS))


def forget_orders(owner: str) -> None:
    notes.remember(owner, ORDERS, [])


def with_typed_orders(owner: str, model: TableModel) -> TableModel:
    def orders(row: list[list[int]]) -> tuple[Order, ...]:
        return tuple(Order(tuple(values)) for values in row)

    games = [
        Botbot(barrel_orders=orders(barrels), ship_orders=orders(ships))
        for _seed, barrels, ships in notes.recall(owner, ORDERS, [])
    ]
    return with_cards_seen(model, games)
