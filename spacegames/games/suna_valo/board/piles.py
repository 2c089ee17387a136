"""The draw pile, the festivals that you bought, and the discard pile."""

from collections.abc import Sequence

from spacegames.core.i18n import _
from spacegames.drawing.kit import band, grid
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Text
from spacegames.games.suna_valo.board import cards, inspection
from spacegames.games.suna_valo.board.art import CREAM, FERN
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.rules.components import Card

_ACROSS, _HEIGHT = 6, 80


def draw(sketch: FarmSketch) -> None:
    page, state = sketch.layout.page, sketch.state
    pile = grid(band(page, 24, _HEIGHT), _ACROSS, gap=5)[0]
    sketch.heading(band(page, 0, 22)._replace(width=pile.width + 8), _("Pile"))
    sketch.draw(cards.back(pile) if state.pile else cards.gap(pile, FERN))
    sketch.draw(Text(pile.centre[0], pile.y + 68, str(len(state.pile)), 15, CREAM, bold=True))
    sketch.thing("pile", pile, inspection.clock_words(state))
    beside = Box(page.x + pile.width + 14, page.y, page.width - pile.width - 14, _HEIGHT + 24)
    sketch.heading(band(beside, 0, 22), _("Your festivals"))
    _spread(sketch, "festival", state.festivals, band(beside, 24, _HEIGHT), _ACROSS - 1, 1)
    sketch.heading(band(page, 110, 22), _("Discard pile"))
    # Two rows are high enough for the cards' names.
    rows = 2 if len(state.discard) <= 2 * _ACROSS else 3
    _spread(sketch, "discard", state.discard, band(page, 134, page.height - 134), _ACROSS, rows)


def _spread(
    sketch: FarmSketch, kind: str, pile: Sequence[Card], box: Box, across: int, down: int
) -> None:
    cells = grid(box, max(across, -(-len(pile) // down)), down, gap=3)
    if not pile:
        sketch.draw(cards.gap(cells[0], FERN))
    for card, cell in zip(pile, cells, strict=False):
        sketch.draw(cards.upright(card, cell))
        sketch.thing(f"{kind}:{card.id}", cell, inspection.card_words(card))
