"""Both scores item by item, Botbot's cards and forecast, and the end of the game."""

from collections.abc import Sequence

from spacegames.core.i18n import N_, _, join_words
from spacegames.drawing.parts import NEW_GAME_COMMAND
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Group, Path, Rect, Shape, Text, star
from spacegames.drawing.text import fitted, paragraph
from spacegames.games.botbot import art
from spacegames.games.botbot import words as botbot_words
from spacegames.games.botbot.cards import SOLO_CARDS
from spacegames.games.botbot.challenges import challenge_label
from spacegames.games.botbot.companion.sentences import other_levels, verdict
from spacegames.games.botbot.forecast_art import forecast_chart
from spacegames.games.botbot.scoring import difficulty_name
from spacegames.games.suna_valo import words
from spacegames.games.suna_valo.board import narration
from spacegames.games.suna_valo.board.icons import icon
from spacegames.games.suna_valo.board.inspection import sentences
from spacegames.games.suna_valo.board.layout import HEIGHT, SCORE, band, grid
from spacegames.games.suna_valo.board.moves import Focus
from spacegames.games.suna_valo.board.outlook import forecast_of
from spacegames.games.suna_valo.board.paints import CREAM, FOREST, MOSS, SAGE, SUN
from spacegames.games.suna_valo.board.portraits import portrait
from spacegames.games.suna_valo.board.sheet import Sheet
from spacegames.games.suna_valo.state import SunaValoState

#: By field of `Score`.
_ITEMS = (
    ("barrel", N_("Barrels")),
    ("ship", N_("Ships")),
    ("crate", N_("Crates")),
    ("points", N_("Era III cards")),
    ("festival", N_("Festivals")),
    ("gear", N_("Bot tracks")),
    ("tile", N_("Game-end tiles")),
    ("scarcity", N_("Scarcity")),
)
_BOTBOT_ICONS = ("botbot", "barrel", "ship", "points", "energy")


def your_items(state: SunaValoState) -> list[tuple[str, int]]:
    return [(_(name), points) for (_icon, name), points in zip(_ITEMS, state.score, strict=True)]


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def forecast_words(state: SunaValoState) -> str:
    outlook = forecast_of(state)
    text = _("Forecast: in 8 games of 10, Botbot ends with {low} to {high} points.")
    return text.format(low=outlook.low, high=outlook.high)


def result_words(state: SunaValoState) -> str:
    return sentences(verdict(state), other_levels(state))


def challenge_words(state: SunaValoState) -> str:
    labels = [challenge_label(challenge) for challenge in state.challenges]
    return (
        _("Challenges met: {challenges}.").format(challenges=join_words(labels)) if labels else ""
    )


def draw(sheet: Sheet) -> None:
    page, state = sheet.layout.page, sheet.state
    _tallies(sheet, band(page, 0, 202))
    chart = band(page, 208, 78)
    left, right = grid(chart, 2, gap=10)
    told = forecast_words(state)
    if not state.is_over:
        sheet.draw(
            paragraph(left.x + 2, left.centre[1], told, left.width, 76, 13, CREAM, align="left"),
            forecast_chart(forecast_of(state), right.inset(4)),
        )
    sheet.heading(band(page, 288, 20), _("Botbot’s cards"), _("pale: already drawn"))
    cells = grid(band(page, 312, page.height - 312), len(SOLO_CARDS), gap=4)
    for number, cell in zip(SOLO_CARDS, cells, strict=True):
        is_drawn = number in state.botbot.face_up
        face = (
            Rect(*cell, 7, fill=CREAM),
            Text(cell.centre[0], cell.y + 12, str(number), 13, FOREST, bold=True),
            Group((art.solo_sign(number),), cell.centre[0], cell.centre[1] + 9, 0.62),
        )
        sheet.draw(Group(face, opacity=0.3 if is_drawn else 1))
        title = _("Solo card {number}: {title}.")
        title = title.format(number=number, title=botbot_words.solo_title(number))
        drawn = is_drawn and _("It lies face up until cards 5 and 6 are both out.")
        sheet.thing(f"solo:{number}", cell, sentences(title, drawn))


def _tallies(sheet: Sheet, box: Box) -> None:
    state, (left, right) = sheet.state, grid(box, 2, gap=6)
    botbots = botbot_words.scoring_items(state.botbot.scoring())
    sheet.draw(
        _tally(left, sheet.look.name_of(0, state.game), your_items(state), [i for i, _n in _ITEMS]),
        _tally(right, "Botbot", botbots, _BOTBOT_ICONS),
    )


def _tally(box: Box, name: str, items: list[tuple[str, int]], icons: Sequence[str]) -> Group:
    head, *lines = grid(box.inset(6), 1, len(_ITEMS) + 1)
    size, right = min(16, head.height * 0.6), head.x + head.width - 3
    total = signed(sum(points for _name, points in items))
    shapes: list[Shape] = [
        Rect(*box, 10, fill=MOSS),
        fitted(head.x + 3, head.centre[1], name, head.width - 44, size + 3, SUN, bold=True, align="left"),
        Text(right, head.centre[1], total, size + 5, SUN, bold=True, align="right"),
    ]  # fmt: skip
    for (label, points), word, line in zip(items, icons, lines, strict=False):
        y, ink = line.centre[1], CREAM if points else SAGE
        shapes += [
            icon(word, line.x + 11, y, size + 5),
            fitted(line.x + 27, y, label, line.width - 52, size, ink, align="left"),
            Text(right, y, signed(points), size + 1, ink, bold=True, align="right"),
        ]
    return Group(tuple(shapes))


def report(sheet: Sheet, box: Box) -> None:
    """Botbot's latest solo card, and what it did."""
    move = sheet.state.botbot_move
    text = narration.botbot_turn(move) if move else _("Botbot moves first in every round.")
    sheet.draw(
        Rect(*box, 14, fill=FOREST),
        Group((solo_art(sheet.state),), box.x + 42, box.centre[1], 0.72),
        Text(box.x + 86, box.y + 17, _("Botbot’s turn"), 13, art.GLOW, bold=True, align="left"),
        paragraph(box.x + 86, box.y + 63, text, box.width - 94, 74, 14, CREAM, align="left"),
    )
    sheet.hits.append(Hit("report", text, box, Intent(focus=Focus(SCORE))))


def solo_art(state: SunaValoState) -> Group:
    if state.botbot_move is None:
        return art.solo_back()
    number = state.botbot_move.turn.card
    return art.solo_card(number, botbot_words.solo_title(number))


def finale(sheet: Sheet) -> None:
    state, narrow = sheet.state, sheet.layout.narrow
    has_won = bool(state.winners)
    whole = Box(0, 0, sheet.width, HEIGHT)
    card = Box.around(*whole.centre, 368 if narrow else 560, HEIGHT - (12 if narrow else 28))
    page, (x, _y) = card.inset(12), card.centre
    level = _("Practice edition, {level}").format(level=difficulty_name(state.botbot.difficulty))
    winner = x + (-48 if has_won else 48)
    sheet.draw(
        Rect(*card, 20, fill=FOREST, stroke=SUN, line_width=3),
        Path(star(winner, page.y + 38, 45, 35, 14), fill="#ffcb4766"),
        Group((portrait(state.character or 1),), x - 48, page.y + 38, 1.3),
        Group((art.botbot_face("sad" if has_won else "glad"),), x + 48, page.y + 38),
        fitted(x, page.y + 102, verdict(state), page.width, 27, SUN, bold=True),
        fitted(x, page.y + 127, level, page.width, 13, SAGE),
    )  # fmt: skip
    _tallies(sheet, band(page, 142, 226))
    others = other_levels(state)
    sheet.draw(paragraph(x, page.y + 392, others, page.width, 38, 15, CREAM, bold=True))
    _challenges(sheet, band(page, 414, page.height - 414 - 56))
    left, right = grid(band(page, page.height - 48, 48), 2, gap=10)
    sheet.press(left, "close", _("Show the farm"), Intent(focus=Focus(SCORE)))
    sheet.press(right, "again", _("Play again"), Intent(command=NEW_GAME_COMMAND), "primary")


def _challenges(sheet: Sheet, box: Box) -> None:
    met = sheet.state.challenges
    sheet.draw(Rect(*box, 10, fill=MOSS))
    if not met:
        text = sentences(_("Challenges count in a game that you win."), words.edition_note())
        sheet.draw(paragraph(*box.centre, text, box.width - 30, box.height - 8, 14, SAGE))
        return
    sheet.heading(band(box.inset(6), 0, 18), _("Challenges met"))
    across = 1 if len(met) <= 4 else 2
    cells = grid(band(box.inset(6), 20, box.height - 32), across, max(4, -(-len(met) // across)))
    for challenge, (x, y, width, height) in zip(met, cells, strict=False):
        label, middle = challenge_label(challenge), y + height / 2
        sheet.draw(
            icon("tick", x + 10, middle, min(17, height)),
            paragraph(x + 23, middle, label, width - 25, height + 3, 14, CREAM, align="left"),
        )
