"""One game on a table model, played by `Botbot` itself: the yardstick for the array version."""

import random

from spacegames.games.botbot.bots.luck import timing_power
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import FESTIVAL_BONUS, FESTIVAL_CARD, SLOTS, Face
from spacegames.games.botbot.rules.content import TableModel
from spacegames.games.botbot.rules.levels import LevelSource
from spacegames.games.botbot.rules.orders import ERAS, ORDERS_PER_ERA, PIECES, Piece

_PLAIN = Face()


def play_single(model: TableModel, chance: random.Random, level: LevelSource = "normal") -> Botbot:
    """Botbot at the end of one game."""
    botbot = Botbot.new(level, model.open_orders, model.final_income)
    power = timing_power(model.your_timing)
    for era in range(1, ERAS + 1):
        dealt = (chance.sample(model.pool(piece, era), ORDERS_PER_ERA) for piece in PIECES)
        botbot = botbot.start_era(*dealt)
        turns = int(model.turns[era - 1] + chance.random())
        rounding = {piece: chance.random() for piece in PIECES}
        tried = dict.fromkeys(PIECES, 0)
        for turn in range(1, turns + 1):
            card = chance.choice(botbot.deck)
            row = [_face(model, era, card, chance)] * SLOTS
            botbot, _turn = botbot.take_turn(card, row, row)
            for piece in PIECES:
                due = model.your_pieces(piece)[era - 1] * (turn / turns) ** power + rounding[piece]
                while tried[piece] < int(due):
                    botbot = player_takes_best(botbot, piece)
                    tried[piece] += 1
        botbot, _placed = botbot.end_era()
    return botbot


def _face(model: TableModel, era: int, card: int, chance: random.Random) -> Face:
    if chance.random() < (model.festival_out if card == FESTIVAL_CARD else model.festival_cards):
        points = FESTIVAL_BONUS * (chance.random() < model.festival_bonus)
        return Face(True, points, chance.random() < model.festival_ships)
    if era == ERAS and chance.random() < model.point_cards:
        return Face(points=chance.choice(model.point_values))
    return _PLAIN


def player_takes_best(botbot: Botbot, piece: Piece) -> Botbot:
    """The model's player chooses as Botbot does: the highest free value, leftmost on a tie."""
    offers = {}
    for index in botbot.open_range:
        order = botbot.orders(piece)[index]
        if order.player is None and (slot := order.best_free_slot) is not None:
            offers[index] = order.values[slot]
    return botbot.player_places(piece, max(offers, key=offers.__getitem__))[0] if offers else botbot
