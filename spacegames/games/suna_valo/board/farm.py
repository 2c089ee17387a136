"""Your six columns, and the places in them that the chosen card can take."""

from functools import lru_cache

from spacegames.core.i18n import _, pgettext
from spacegames.core.state import Action
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Circle, Group, Rect, Shape, mix, with_alpha
from spacegames.drawing.text import fitted
from spacegames.games.suna_valo.board import cards, inspection, taps
from spacegames.games.suna_valo.board.art import (
    CHOSEN,
    COLUMN_COLOURS,
    CREAM,
    FERN,
    GO,
    SOIL,
    WHITE,
    column_sign,
    icon,
)
from spacegames.games.suna_valo.board.layout import Layout
from spacegames.games.suna_valo.board.scenery import vignette
from spacegames.games.suna_valo.board.signs import effect_signs, row_of
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.rules import card_effects, words
from spacegames.games.suna_valo.rules.card_effects import COLUMNS, PERSONAL
from spacegames.games.suna_valo.rules.notation import PLACE_UP


def draw(sketch: FarmSketch) -> None:
    state, layout, rows = sketch.state, sketch.layout, sketch.kit.rows
    names = [words.column_name(column) for column in range(len(COLUMNS))]
    names[PERSONAL] = pgettext("column, in short", "Personal")
    sketch.draw(_plots(layout, rows, tuple(names)))
    _row_markers(sketch)
    events = sketch.preview.events if sketch.preview else ()
    activated = {spot for event in events if event.kind == "activated" for spot in event.subject}
    just_hidden = _just_placed_face_down(sketch.ui)
    for column, stack in enumerate(state.columns):
        for row, card in enumerate(stack):
            box = layout.cell(column, row, rows)
            art = cards.tucked(
                card,
                box.width,
                box.height,
                state.goods if card.order else None,
                gears=not row or (state.task == card_effects.CARD and not state.game.no_gears),
                crated=column == PERSONAL and row in state.crates,
            )
            key = cards.piece_key(card) if card.id else just_hidden.get((column, row))
            sketch.draw(Group((art,), *box.centre, key=key))
            if (column, row) in activated:
                sketch.draw(
                    Rect(*box, 6, fill=with_alpha(CHOSEN, 0.12), stroke=CHOSEN, line_width=3)
                )
    for column, stack in enumerate(state.columns):
        if not _target(sketch, column):
            for row in range(len(stack)):
                box, top = layout.cell(column, row, rows), layout.farm.y
                box = box if row else Box(box.x, top, box.width, box.y + box.height - top)
                told = inspection.farm_words(state, column, row)
                sketch.thing(taps.farm_key(column, row), box, told)


@lru_cache(maxsize=16)
def _plots(layout: Layout, rows: int, names: tuple[str, ...]) -> Group:
    shapes: list[Shape] = []
    for column, colour in enumerate(COLUMN_COLOURS):
        whole, banner = layout.column(column), layout.banner(column)
        x, y = banner.centre
        shapes += [
            Rect(*whole, 8, fill=mix(colour, CREAM, 0.7)),
            Group((Group((vignette(column),), x, whole.y + whole.height),), clip=Rect(*whole, 8)),
            Rect(banner.x, banner.y, banner.width, banner.height + 16, 8, fill=colour),
            Group((column_sign(column),), x, y if layout.narrow else y - 6, 0.78),
        ]
        if not layout.narrow:
            shapes.append(fitted(x, y + 11, names[column], banner.width - 4, 12, WHITE, bold=True))
        ink = with_alpha(mix(colour, SOIL, 0.3), 0.3)
        shapes += [cards.gap(layout.cell(column, r + 1, rows).inset(1), ink) for r in range(rows)]
    return Group(tuple(shapes))


def _row_markers(sketch: FarmSketch) -> None:
    layout, rows, x = sketch.layout, sketch.kit.rows, sketch.layout.farm.x + 6
    complete = min(map(len, sketch.state.columns)) - 1
    for row in range(1, rows + 1):
        y = layout.cell(0, row, rows).centre[1]
        if row <= complete:
            sketch.draw(Group((icon("row"),), x, y, 0.95, 90))
        else:
            sketch.draw(Circle(x, y, 3.5, fill="#ffffff99"))
    top = layout.cell(0, 1, rows).y
    gutter = Box(layout.farm.x - 2, top, 16, layout.farm.y + layout.farm.height - top)
    sketch.thing("rows", gutter, inspection.row_words(sketch.state))


def _just_placed_face_down(ui: UiState) -> dict[tuple[int, int], str]:
    """A face-down card has no name. While it keeps its old key, it glides to its place."""
    for step in reversed(ui.recent):
        if step.action.startswith("place down"):
            before, column = step.before.position, COLUMNS.index(step.action.split()[-1])
            return {(column, len(before.columns[column])): cards.piece_key(before.in_hand)}
    return {}


def _target(sketch: FarmSketch, column: int) -> bool:
    """Offer the column's next place, with all that the card would yield there."""
    state, placing = sketch.state, _placing_in(sketch, column)
    if placing is None:
        return False
    move, is_up = sketch.placings[placing], placing == PLACE_UP
    box = sketch.layout.cell(column, len(state.columns[column]), sketch.kit.rows)
    gain = taps.preview_of(state, move).gain
    sketch.draw(
        Rect(*box, 6, fill=WHITE if is_up else FERN),
        row_of(effect_signs(gain), box.inset(3), 22, SOIL if is_up else CREAM),
    )
    is_chosen = placing == sketch.placing
    sketch.ring(box, CHOSEN if is_chosen else GO)
    if is_chosen:
        sketch.chosen_place = box
    if placing == sketch.ui.hint:
        sketch.point_at(box)
    label = (
        _("Face up in “{column}”: {effect}.") if is_up else _("Face down in “{column}”: {effect}.")
    )
    label = label.format(column=words.column_name(column), effect=words.effect_words(gain))
    picked = None if state.in_hand else sketch.focus.picked
    intent = Intent(move.actions) if is_chosen else sketch.choosing(picked, placing)
    whole = sketch.layout.column(column)
    sketch.offer(Hit(f"slot:{COLUMNS[column]}", label, whole, intent))
    return True


def _placing_in(sketch: FarmSketch, column: int) -> Action | None:
    down, card = sketch.state.game.notation.place_down[column], sketch.card_to_place
    if card and card.column == column and PLACE_UP in sketch.placings and sketch.placing != down:
        return PLACE_UP
    return down if down in sketch.placings else None
