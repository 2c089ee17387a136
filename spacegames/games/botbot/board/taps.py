"""What a tap on an order or a solo card reports. Buttons carry their own reports."""

from spacegames.core.i18n import _
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.games.botbot.board import words
from spacegames.games.botbot.rules.orders import BARREL, Piece
from spacegames.games.botbot.rules.state import CompanionState


def order_hit(state: CompanionState, piece: Piece, index: int, box: Box) -> Hit:
    botbot, key = state.botbot, f"{piece}-{index + 1}"
    order, name = botbot.orders(piece)[index], words.order_name(piece, index)
    if order.player is not None:
        label = _("Change your piece on {order}").format(order=name)
        return Hit(key, label, box, Intent(focus=("piece", (piece, index))))
    label = _("Put your barrel on {order}") if piece == BARREL else _("Put your ship on {order}")
    intent = Intent((f"{piece} {index + 1} {(order.best_free_slot or 0) + 1}",))
    quiet = not botbot.player_may_place(piece, index)
    return Hit(key, label.format(order=name), box, intent, quiet=quiet)


def solo_hit(state: CompanionState, card: int, box: Box) -> Hit:
    label = _("I drew solo card {number}: {title}")
    label = label.format(number=card, title=words.solo_title(card))
    before = ("next",) if state.phase == "player" else ()
    intent, is_out = Intent((*before, f"solo {card}")), card not in state.botbot.deck
    return Hit(f"solo-{card}", label, box, intent, hotkeys=(str(card),), quiet=is_out)
