"""The screen for the rounds and the income phases."""

from spacegames.core.i18n import _
from spacegames.drawing.kit import RULE_COMMAND, Style, columns, grid, rows
from spacegames.drawing.parts import badge
from spacegames.drawing.scene import LET_CHANCE, Box, Hit, Intent
from spacegames.drawing.shapes import Group, Rect, Text
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board import art, narration, play_area, taps, words
from spacegames.games.botbot.board.art import CREAM, GLOW, MOSS, PALE, SOIL, SUN
from spacegames.games.botbot.board.extras import SHEET_COMMAND
from spacegames.games.botbot.board.forecast_art import forecast_chart
from spacegames.games.botbot.board.sketch import CompanionSketch
from spacegames.games.botbot.rules import notation
from spacegames.games.botbot.rules.cards import FESTIVAL_CARD, SOLO_CARDS, Spot
from spacegames.games.botbot.rules.content import MAX_POINTS
from spacegames.games.botbot.rules.orders import ERAS, Piece

#: BOT-25: from this turn on, an era is likely to end.
_USUAL_TURNS = 6
_QUICK_POINTS = 7
#: On a small phone, longer instructions also take the reminder's room.
_FEW_LETTERS = 170
#: Rather than shrink below this, the first step takes the place of village and display.
_SMALLEST_TYPE = 13
_END_AND_DRAW = (1, 1.9)


def draw(sketch: CompanionSketch) -> None:
    state = sketch.state
    play_area.draw_orders(sketch)
    sketch.header(narration.heading(state), narration.subheading(state), sketch.layout.header_width)
    _draw_forecast(sketch)
    if state.phase == "question":
        play_area.draw_market(sketch)
        _ask(sketch)
    else:
        _draw_steps(sketch)
        _draw_controls(sketch)
    if state.phase in ("draw", "player") or sketch.layout.is_roomy:
        _draw_deck(sketch)
    play_area.draw_solo_card(sketch)


def _draw_steps(sketch: CompanionSketch) -> None:
    steps, layout = narration.instructions(sketch.state), sketch.layout
    box = layout.play_note
    if layout.is_cramped and sum(map(len, steps)) > _FEW_LETTERS:
        box = box._replace(height=box.height + layout.reminder.height - 3)
    elif sketch.state.phase == "player":
        _draw_reminder(sketch)
    if len(steps) > 1 and sketch.paper(box, steps)[1] < _SMALLEST_TYPE:
        sketch.draw(sketch.paper(layout.market.inset(2), steps[:1], first=1)[0])
        sketch.note(box, steps[1:], first=2)
    else:
        play_area.draw_market(sketch)
        sketch.note(box, steps)


def _draw_forecast(sketch: CompanionSketch) -> None:
    state = sketch.state
    now = _("Botbot: {points}").format(points=state.botbot.score)
    mark = "*" * bool(state.game.table.stand_ins)
    outlook, needed = narration.outlook(state) + mark, narration.needed(state) + mark
    x, y, width, height = box = sketch.layout.forecast
    if sketch.extras:
        sketch.hits.append(
            Hit("advice", _("Advice"), box, Intent(command=SHEET_COMMAND + "advice"))
        )
    if not sketch.layout.is_roomy:
        line, ink = (needed, SUN) if sketch.advises else (outlook, GLOW)
        sketch.draw(
            Rect(*box, 12, fill="#00000038"),
            fitted(x + 9, y + 14, now, 84, 15, CREAM, bold=True, align="left"),
            forecast_chart(state.forecast(), Box(x + width - 48, y + 5, 42, 17), labels=False),
            fitted(x + 9, y + 33, line, width - 16, 12.5, ink, align="left"),
        )
        return
    remark = _("8 games in 10 end within the bright bars.")
    sketch.draw(
        Rect(*box, 14, fill="#00000038"),
        fitted(x + 14, y + 22, now, 140, 21, CREAM, bold=True, align="left"),
        fitted(x + width - 14, y + 22, outlook, 150, 16, GLOW, align="right"),
        forecast_chart(state.forecast(), Box(x + 16, y + 44, width - 32, height - 72)),
        fitted(x + width / 2, y + height - 15, needed, width - 24, 17, SUN, bold=True)
        if sketch.advises
        else fitted(x + width / 2, y + height - 15, remark, width - 24, 12.5, PALE),
    )


def _draw_deck(sketch: CompanionSketch) -> None:
    """The seven cards: they show which are out, and take a card that was drawn by hand."""
    state = sketch.state
    can_draw = state.phase == "draw" or (state.phase == "player" and not state.last_round)
    caption = _("Drawing by hand? Tap the card you drew.") if can_draw else _("Botbot's deck")
    is_covered = sketch.layout.is_cramped and state.phase == "player"
    area = sketch.caption(sketch.layout.deck, "" if is_covered else caption)
    for card, box in zip(SOLO_CARDS, columns(area, len(SOLO_CARDS), 4), strict=True):
        out, (x, y) = card not in state.botbot.deck, box.centre
        sketch.draw(
            Rect(*box, 8, fill=MOSS if out else CREAM),
            Group((art.solo_sign(card),), x + 6, y, box.width / 96, opacity=0.25 if out else 1),
            Text(box.x + 8, box.y + 10, str(card), sketch.type - 3, PALE if out else SOIL, True),
        )
        if (copies := state.botbot.deck.count(card)) > 1:
            sketch.draw(badge(box.x + box.width - 9, box.y + box.height - 9, str(copies), radius=9))
        if can_draw:
            sketch.hits.append(taps.solo_hit(state, card, box))


def _draw_controls(sketch: CompanionSketch) -> None:
    state = sketch.state
    bar = sketch.layout.play_bar
    chosen = sketch.focus("piece") if state.phase == "player" else None
    if chosen:
        _change_piece(sketch, bar, *chosen)
    elif state.phase == "income":
        era = words.roman(state.botbot.era + 1)
        label = _("Final scoring") if state.last_round else _("On to era {era}").format(era=era)
        sketch.button("next", label, bar, "next", "primary")
    elif state.phase == "draw":
        _draw_key(sketch, bar, LET_CHANCE)
    elif state.last_round:
        sketch.button("end", _("I have had my last turn"), bar, "end", "primary")
    else:
        end, go_on = columns(bar, _END_AND_DRAW)
        due = state.turn + (state.botbot.era == ERAS) >= _USUAL_TURNS
        _draw_key(sketch, go_on, "next", LET_CHANCE)
        style: Style = "good" if due else "plain"
        sketch.button("end", _("The era is over"), end, "end", style, size=14, hotkeys=("e",))


def _draw_key(sketch: CompanionSketch, box: Box, *actions: str) -> None:
    sketch.button("draw", _("Draw Botbot's card"), box, Intent(actions), "primary", hotkeys=("d",))


def _draw_reminder(sketch: CompanionSketch) -> None:
    box = sketch.layout.reminder
    text = narration.reminder(sketch.state)
    if sketch.layout.is_roomy or sketch.state.turns == 1:
        tip = _("Tap an order when you fulfil it.")
        text = f"{text} {tip}" if sketch.layout.is_roomy else _("Your turn. {tip}").format(tip=tip)
    command = RULE_COMMAND + "SUN-03"
    if sketch.advises and sketch.state.turn == 1:
        text, command = _("Beside each slot: what it costs Botbot."), SHEET_COMMAND + "advice"
        if sketch.state.game.table.stand_ins:
            text += "\n* " + _("These figures rest on our stand-ins.")
    inside = Box.around(*box.centre, box.width - 8, box.height - 2)
    sketch.write(inside, text, sketch.type - 2.5, SUN)
    sketch.hits.append(Hit("reminder", text, box, Intent(command=command)))


def _change_piece(sketch: CompanionSketch, bar: Box, piece: Piece, index: int) -> None:
    move, remove, keep = columns(bar, 3)
    sketch.button("move", _("To the other slot"), move, f"move {piece} {index + 1}", size=14)
    sketch.button("remove", _("Take it back"), remove, f"remove {piece} {index + 1}", size=14)
    sketch.button("keep", _("Leave it"), keep, Intent(), "primary", size=14)


def _ask(sketch: CompanionSketch) -> None:
    state = sketch.state
    assert state.latest is not None
    searching = state.latest.card == FESTIVAL_CARD
    found = sketch.focus("festival") if searching else None
    note, area = sketch.layout.question, sketch.layout.answers
    if sketch.focus("points") and state.botbot.era == ERAS:
        sketch.note(note, [_("How many points does the card show?")])
        for points, box in enumerate(grid(area, 7, 3)[: MAX_POINTS + 1]):
            sketch.button(f"points-{points}", str(points), box, notation.farm_report(points))
        return
    first, second, bar = rows(area, sketch.layout.answer_rows, 7)
    # Nothing lies where "Draw" was, so that a double tap answers no question.
    last = columns(bar, _END_AND_DRAW)[0]
    if found:
        question = _("Botbot buys {card}. What does this festival show?")
        sketch.note(note, [question.format(card=narration.card_name(found))])
        _festival_keys(sketch, first, found)
        sketch.button("back", _("It is no festival"), last, Intent(), size=14)
        return
    sketch.note(note, narration.instructions(state))
    _farm_keys(sketch, first, searching)
    if not searching:
        _festival_keys(sketch, second, None)
    empty = _("The village is empty") if searching else _("The slot is empty")
    sketch.button("gap", empty, last, "gap", size=14)


def _farm_keys(sketch: CompanionSketch, box: Box, searching: bool) -> None:
    if sketch.state.botbot.era < ERAS:
        label = _("No festival is out") if searching else _("A farm card")
        sketch.button("farm", label, box, "farm", "primary", size=20, hotkeys=("f",))
        return
    caption = _("A farm card, with these points:")
    if searching:
        caption = _("No festival? Points on the village's rightmost card:")
    *quick, more = columns(sketch.caption(box, caption), _QUICK_POINTS + 1, 3)
    for points, key in enumerate(quick):
        name = f"points-{points}" if points else "farm"
        sketch.button(
            name, str(points), key, notation.farm_report(points), "primary", size=20,
            spoken=words.points_text(points), hotkeys=(str(points),),
        )  # fmt: skip
    sketch.button("more", f"{_QUICK_POINTS}+", more, Intent(focus=("points", True)), "primary")


def _festival_keys(sketch: CompanionSketch, box: Box, spot: Spot | None) -> None:
    kinds = words.festival_signs().items()
    area = sketch.caption(box, _("A festival, showing:"))
    for ((ships, bonus), label), cell in zip(kinds, columns(area, 4, 4), strict=True):
        sketch.button(
            "festival" + "-ship" * ships + "-bonus" * bonus, "\n" + label, cell,
            notation.festival_report(spot, ships=ships, bonus=bonus), "paper", size=13,
            spoken=_("A festival, showing: {what}").format(what=label),
        )  # fmt: skip
        signs = [art.ship("botbot")] * ships + [art.points_sign(2)] * bonus or [art.bunting()]
        for number, sign in enumerate(signs):
            x = cell.centre[0] + 26 * (number - (len(signs) - 1) / 2)
            sketch.draw(Group((sign,), x, cell.centre[1] - 11, min(0.8, cell.height / 62)))
