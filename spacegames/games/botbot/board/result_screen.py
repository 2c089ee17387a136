"""The final scoring, item by item."""

from spacegames.core.i18n import _, ngettext
from spacegames.drawing.kit import NEW_GAME_COMMAND, columns, rows
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Group, Path, Rect, Text
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board import art, narration, words
from spacegames.games.botbot.board.art import CREAM, FOREST, GLOW, MOSS, PALE, SOIL, SUN
from spacegames.games.botbot.board.extras import SHEET_COMMAND
from spacegames.games.botbot.board.sketch import CompanionSketch
from spacegames.games.botbot.rules.challenges import challenge_label
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name
from spacegames.games.botbot.rules.state import CompanionState


def draw(sketch: CompanionSketch) -> None:
    state = sketch.state
    top = sketch.layout.verdict
    left, (_x, y) = top.x + top.height + 6, top.centre
    room, grow = top.x + top.width - left, top.height / 78
    face = art.botbot_face("sad" if state.winners else "glad")
    verdict, subheading = words.verdict(state.botbot, state.scores[0]), narration.subheading(state)
    sketch.draw(
        Group((face,), top.x + top.height / 2, y + 2, top.height / 70),
        fitted(left, y - 10 * grow, verdict, room, 24 * grow, SUN, bold=True, align="left"),
        fitted(left, y + 18 * grow, subheading, room, 14 * grow, PALE, align="left"),
    )
    _draw_items(sketch, sketch.layout.items)
    _draw_levels(sketch, sketch.layout.result_levels)
    _draw_challenges(sketch, sketch.layout.result_challenges)
    bar = sketch.layout.result_bar
    if sketch.extras:
        left_side, bar = columns(bar, 2)
        advice = Intent(command=SHEET_COMMAND + "advice")
        sketch.button("advice", _("Points left to Botbot"), left_side, advice, size=sketch.type)
    sketch.button("new-game", _("Play again"), bar, Intent(command=NEW_GAME_COMMAND), "primary")
    if sketch.ui.refusal:
        sketch.refusal(sketch.layout.result_refusal, sketch.ui.refusal)


def items(state: CompanionState) -> list[tuple[str, int]]:
    """Botbot's points, each with what they come from."""
    botbot = state.botbot
    counts = (None, botbot.barrels, botbot.ships, len(botbot.kept), None)
    named = [
        (name if count is None else f"{name} ({count})", points)
        for (name, points), count in zip(words.scoring_items(botbot.scoring()), counts, strict=True)
    ]
    return named if botbot.level.bonus else named[:-1]


def _draw_items(sketch: CompanionSketch, box: Box) -> None:
    state = sketch.state
    totals = [(_("Botbot's total"), state.botbot.score), (_("Your total"), state.scores[0])]
    lines = [*items(state), *totals]
    sketch.draw(Rect(*box, 14, fill=CREAM))
    inner = box.inset(sketch.layout.item_margin)
    for number, (line, row) in enumerate(zip(lines, rows(inner, len(lines), 0), strict=True)):
        bold, y = line in totals, row.centre[1]
        size = sketch.layout.item_size + 2 * bold
        if number == len(lines) - len(totals):
            sketch.draw(Path(f"M{row.x} {row.y:.1f}h{row.width}", stroke=SOIL, line_width=1.5))
        elif number == len(lines) - 1:
            sketch.draw(Rect(*row, 9, fill=SUN))
        sketch.draw(
            fitted(row.x + 8, y, line[0], row.width - 70, size, SOIL, bold=bold, align="left"),
            Text(row.x + row.width - 8, y, str(line[1]), size, SOIL, True, "right"),
        )


def _draw_levels(sketch: CompanionSketch, box: Box) -> None:
    state = sketch.state
    own = state.botbot.house_rule
    levels = [level for level in state.botbot.comparable_levels if level in DIFFICULTIES]
    if own and not levels:
        text = _("With a deck of its own, this game says nothing about the printed levels.")
        sketch.write(box, f"{words.level_summary(own)}\n{text}", sketch.type, CREAM)
        return
    chips, sentence = rows(box, (2.1, 1), 2)
    area = sketch.caption(chips, _("Botbot's total at each level"))
    shares = [max(8.6, len(difficulty_name(level))) for level in levels]
    for level, chip in zip(levels, columns(area, shares, 4), strict=True):
        beaten, (x, y) = state.botbot.loses_to(state.scores[0], level), chip.centre
        paper, ink = (GLOW, FOREST) if beaten else (MOSS, PALE)
        played = level == state.botbot.difficulty
        mark = "M-6 0L-2 5L6-5" if beaten else "M-4-4L4 4M4-4L-4 4"
        sketch.draw(
            Rect(*chip, 10, fill=paper, stroke=SUN if played else None, line_width=3),
            fitted(x, y - 16, difficulty_name(level), chip.width - 5, 13, ink, bold=True),
            Text(x + 10, y + 10, str(state.botbot.scoring(level).total), 22, ink, bold=True),
            Group((Path(mark, stroke=ink, line_width=2.5),), x - 19, y + 10),
        )
    text = words.level_summary(own) if own else words.other_levels(state.botbot, state.scores[0])
    if own:
        text = f"{difficulty_name(own.name)}: {text}"
    sketch.write(sentence, text, sketch.type, CREAM)


def _draw_challenges(sketch: CompanionSketch, box: Box) -> None:
    met = sketch.state.challenges
    caption = ngettext("{count} challenge met", "{count} challenges met", len(met))
    area = sketch.caption(box, caption.format(count=len(met)) if met else _("Challenges"))
    sketch.draw(Rect(*area, 12, fill="#00000038"))
    inner = area.inset(6)
    if not met:
        botbot, text = sketch.state.botbot, _("Challenges count only in a won game.")
        text = words.other_levels(botbot, 0) if botbot.house_rule else text
        sketch.write(inner, text, sketch.type, CREAM)
        return
    lines, room = [challenge_label(name) for name in met], int(inner.height // (sketch.type + 4))
    if len(lines) > room:
        lines[room - 1 :] = [_("and {count} more").format(count=len(lines) - room + 1)]
    for line, row in zip(lines, rows(inner, max(len(lines), min(room, 4)), 0), strict=False):
        y = row.centre[1]
        sketch.draw(
            Group((art.tick_box(True),), row.x + 11, y, 0.6),
            fitted(row.x + 25, y, line, row.width - 27, sketch.type - 1, CREAM, align="left"),
        )
    if sketch.extras:
        intent = Intent(command=SHEET_COMMAND + "challenges")
        sketch.hits.append(Hit("challenges", _("Challenges"), area, intent))
