"""The screens on which the player enters things: set-up, order values, score, challenges."""

from spacegames.core.i18n import _
from spacegames.drawing.kit import Style, columns, grid, rows
from spacegames.drawing.scene import Box, Intent
from spacegames.drawing.shapes import Group, Rect, Text
from spacegames.games.botbot.board import art, narration, words
from spacegames.games.botbot.board.art import CREAM, MOSS, ORDER_COLOURS, SOIL, SUN
from spacegames.games.botbot.board.extras import LEVEL_COMMAND, SHEET_COMMAND
from spacegames.games.botbot.board.sketch import CompanionSketch
from spacegames.games.botbot.rules import notation
from spacegames.games.botbot.rules.challenges import CHARACTERS, challenge_label
from spacegames.games.botbot.rules.content import MAX_POINTS
from spacegames.games.botbot.rules.levels import level_of
from spacegames.games.botbot.rules.orders import BARREL, ORDERS_PER_ERA, PIECES, Piece
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name

_KNOWN_ACROSS, _KNOWN_DOWN = 5, 2
_SCORE_DIGITS = 3


def _begin(sketch: CompanionSketch) -> None:
    sketch.keep_focus()
    sketch.header(narration.heading(sketch.state), narration.subheading(sketch.state))


def setup(sketch: CompanionSketch) -> None:
    _begin(sketch)
    state, focus = sketch.state, sketch.ui.focus
    lines = narration.checklist(state)
    area = sketch.caption(sketch.layout.checklist, _("On the table"))
    boxes = rows(area, len(lines), sketch.layout.tick_gap)
    for number, (line, box) in enumerate(zip(lines, boxes, strict=True), start=1):
        sketch.tick_row(f"check-{number}", line, box, "checked", number)

    _draw_levels(sketch)
    area = sketch.caption(sketch.layout.characters, _("Your character"))
    for number, box in zip(CHARACTERS, grid(area, *sketch.layout.character_grid, 4), strict=True):
        sketch.button(
            f"character-{number}", str(number), box, Intent((f"character {number}",), focus=focus),
            "good" if number == state.character else "plain", size=20,
            spoken=_("Character {number}").format(number=number), hotkeys=(str(number),),
        )  # fmt: skip
    bar = sketch.layout.setup_bar
    sketch.button("start", _("Start the game"), bar, "start", "primary")
    if sketch.ui.refusal:
        sketch.refusal(sketch.layout.setup_refusal, sketch.ui.refusal)


def _draw_levels(sketch: CompanionSketch) -> None:
    botbot, size = sketch.state.botbot, sketch.type - 1.5
    area, own = sketch.caption(sketch.layout.levels, _("Difficulty")), botbot.house_rule
    to_sheet = Intent(command=SHEET_COMMAND + "levels") if sketch.extras else Intent()
    if own:
        area, box = columns(area, (1.45, 1))
        label = f"{own.name}\n{words.level_summary(own)}"
        sketch.button("own-levels", label, box, to_sheet, "good", size=size)
    elif sketch.extras:
        area, box = columns(area, (4.2, 1))
        sketch.button("own-levels", _("Your own levels"), box, to_sheet, size=size)
    for level, box in zip(DIFFICULTIES, grid(area, 2, 2), strict=True):
        label, intent = difficulty_name(level), Intent((f"level {level}",), focus=sketch.ui.focus)
        if not own:
            label += f"\n{words.level_summary(level_of(level))}"
        elif sketch.extras:
            intent = Intent(command=LEVEL_COMMAND + level)
        style: Style = "good" if level == botbot.difficulty else "plain"
        sketch.button(level, label, box, intent, style, size=size)


def _draw_known(sketch: CompanionSketch, piece: Piece) -> None:
    table, era = sketch.state.game.table, sketch.state.botbot.era + 1
    known = sketch.extras.cards[piece, era] if sketch.extras else table.own_cards(piece, era)
    caption = _("Your cards from before: one tap")
    if not known:
        caption = _("Next time, the cards that you enter wait here.")
    area = sketch.caption(sketch.layout.known, caption)
    for number, box in enumerate(grid(area, _KNOWN_ACROSS, _KNOWN_DOWN, 4)):
        if number < len(known):
            label, report = words.card_text(known[number]), notation.order_report(known[number])
            sketch.button(f"known-{number + 1}", label, box, report, "paper")
        else:
            sketch.draw(Rect(*box, 11, fill=MOSS + "99"))


def orders(sketch: CompanionSketch) -> None:
    _begin(sketch)
    state = sketch.state
    piece, order = narration.next_order(state)
    first = sketch.focus(f"value-{order}-{piece}")
    note = sketch.layout.order_note
    if not state.botbot.era and state.game.table.stand_ins:
        note, remark = rows(note, (1.15, 1), 3)
        sketch.write(remark, narration.stand_in_note(), sketch.type - 2.5, art.PALE)
    sketch.note(note, narration.instructions(state))
    _draw_entered(sketch, () if first is None else (first,))
    if first is None or not sketch.layout.is_cramped:
        _draw_known(sketch, piece)

    caption = _("Points on the first slot") if first is None else _("Points on the second slot")
    area = sketch.caption(sketch.layout.values, caption)
    for value, box in zip(range(MAX_POINTS + 1), grid(area, 7, 3, 4), strict=True):
        intent = Intent(focus=(f"value-{order}-{piece}", value))
        if first is not None:
            intent = Intent((notation.order_report((first, value)),))
        hotkeys = (str(value),) if value < 10 else ()
        sketch.button(f"value-{value}", str(value), box, intent, size=19, hotkeys=hotkeys)
    if first is not None:
        back, single = columns(sketch.layout.value_bar, 2)
        sketch.button("back", _("Correct that"), back, Intent(), size=14, hotkeys=("Backspace",))
        sketch.button(
            "single", _("No second slot"), single, notation.order_report((first,)), size=14
        )


def _draw_entered(sketch: CompanionSketch, typed: tuple[int, ...]) -> None:
    cards = (*sketch.state.entered, typed, (), (), ())
    area = sketch.layout.entered
    for kind, (piece, half) in enumerate(zip(PIECES, columns(area, 2, 12), strict=True)):
        name = _("Public orders") if piece == BARREL else _("Ship orders")
        for side, box in enumerate(columns(sketch.caption(half, name), ORDERS_PER_ERA)):
            number = kind * ORDERS_PER_ERA + side
            _draw_entry(sketch, piece, box, cards[number], number - len(sketch.state.entered))


def _draw_entry(
    sketch: CompanionSketch, piece: Piece, box: Box, values: tuple[int, ...], wait: int
) -> None:
    """`wait` is 0 for the card being entered, and negative for one that is done."""
    sketch.draw(Rect(*box, 10, fill=ORDER_COLOURS[piece] + ("55" if wait > 0 else "")))
    if wait == 0:
        sketch.draw(Rect(*box.inset(-1), 11, stroke=art.BERRY, line_width=4))
    for slot, row in enumerate(rows(box.inset(6), 2)[: len(values) if wait < 0 else 2]):
        (x, y), scale = row.centre, row.width / 72
        asked = wait == 0 and slot == len(values)
        text = str(values[slot]) if slot < len(values) else "?" * asked
        sketch.draw(
            Rect(*row, 7, fill=SUN if asked else "#ffffff33" if wait > 0 else "#ffffff99"),
            Text(x - 15 * scale, y, text, 22 * scale, SOIL, bold=True),
            Group((art.piece_art(piece, "botbot"),), x + 18 * scale, y, scale, opacity=0.2),
        )


def score(sketch: CompanionSketch) -> None:
    _begin(sketch)
    digits = sketch.focus("digits", "")
    sketch.note(sketch.layout.score_note, narration.instructions(sketch.state))
    field = sketch.caption(sketch.layout.score, _("Your final score"))
    size = min(120, field.height * 0.6)
    sketch.draw(
        Rect(*field, 14, fill="#00000044", stroke=SUN, line_width=2),
        Text(*field.centre, digits or "?", size, CREAM if digits else SUN, True),
    )
    keys = grid(sketch.layout.keypad, 3, 4, 8)
    for digit, box in zip("1234567890", (*keys[:9], keys[10]), strict=True):
        longer = Intent(focus=("digits", str(int(digits + digit))[:_SCORE_DIGITS]))
        sketch.button(f"digit-{digit}", digit, box, longer, size=28, hotkeys=(digit,))
    shorter = Intent(focus=("digits", digits[:-1]))
    sketch.button("erase", _("Erase"), keys[9], shorter, "off", hotkeys=("Backspace",))
    sketch.button(
        "enter", _("Enter"), keys[11], Intent((f"score {digits}",) if digits else ()),
        "primary" if digits else "off", hotkeys=("=",),
        spoken=_("Enter {points}").format(points=words.points_text(int(digits or 0))),
    )  # fmt: skip


def challenges(sketch: CompanionSketch) -> None:
    _begin(sketch)
    state = sketch.state
    asked, ticks = state.game.challenges_to_ask, sketch.focus("ticked", frozenset())
    sketch.note(sketch.layout.challenge_note, narration.instructions(state))
    area = sketch.layout.challenges
    for name, box in zip(asked, rows(area, len(asked)), strict=True):
        sketch.tick_row(name, challenge_label(name), box, "ticked", name)
    report = notation.challenges_report(tuple(name for name in asked if name in ticks))
    bar = sketch.layout.challenge_bar
    sketch.button("done", _("Show the scoring"), bar, report, "primary")
