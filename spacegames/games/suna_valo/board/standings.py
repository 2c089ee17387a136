"""Both scores item by item, Botbot's cards and forecast, and the end of the game."""

from collections.abc import Sequence

from spacegames.core.i18n import N_, _, join_words
from spacegames.drawing.kit import NEW_GAME_COMMAND, band, grid, rows
from spacegames.drawing.parts import badge
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Group, Path, Rect, Shape, Text, star
from spacegames.drawing.text import fitted, paragraph
from spacegames.games.botbot.board import art
from spacegames.games.botbot.board import words as botbot_words
from spacegames.games.botbot.board.forecast_art import forecast_chart
from spacegames.games.botbot.rules.cards import SOLO_CARDS
from spacegames.games.botbot.rules.challenges import challenge_label
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.games.suna_valo.board import narration
from spacegames.games.suna_valo.board.art import CREAM, FOREST, MOSS, SAGE, SUN, icon
from spacegames.games.suna_valo.board.inspection import sentences, unbroken
from spacegames.games.suna_valo.board.layout import FARM, SCORE
from spacegames.games.suna_valo.board.outlook import forecast_of
from spacegames.games.suna_valo.board.portraits import portrait
from spacegames.games.suna_valo.board.scenery import homestead
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.board.taps import Focus
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.state import SunaValoState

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
#: Botbot speaks on blue, so that its news is never taken for your task.
_NEWS = "#1f3d5c"
_BOTBOT_ICONS = ("botbot", "barrel", "ship", "points", "gear")


def your_items(state: SunaValoState) -> list[tuple[str, int]]:
    return [(_(name), points) for (_icon, name), points in zip(_ITEMS, state.score, strict=True)]


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def forecast_words(state: SunaValoState) -> str:
    outlook = forecast_of(state)
    text = _("Forecast: in 8 games of 10, Botbot ends with {low} to {high} points.")
    return text.format(low=outlook.low, high=outlook.high)


def _result(state: SunaValoState) -> tuple[str, str]:
    """Who won, and how the other levels would have gone."""
    botbot, score = state.botbot, state.scores[0]
    verdict = botbot_words.verdict(botbot, score).replace(" -", " −")
    return verdict, botbot_words.other_levels(botbot, score)


def result_words(state: SunaValoState) -> str:
    return sentences(*_result(state))


def challenge_words(state: SunaValoState) -> str:
    labels = [challenge_label(challenge) for challenge in state.challenges]
    return (
        _("Challenges met: {challenges}.").format(challenges=join_words(labels)) if labels else ""
    )


def draw(sketch: FarmSketch) -> None:
    page, state = sketch.layout.page, sketch.state
    tallies, chart, heading, deck = rows(page, (202, 76, 18, 72), gap=4)
    _tallies(sketch, tallies)
    left, right = grid(chart, 2, gap=10)
    told = forecast_words(state)
    if not state.is_over:
        sketch.draw(
            paragraph(
                left.x + 2, left.centre[1], told, left.width, left.height, 13, CREAM, align="left"
            ),
            forecast_chart(forecast_of(state), right.inset(4)),
        )
    sketch.heading(heading, _("Botbot’s cards"), _("pale: already drawn"))
    cells = grid(deck, len(SOLO_CARDS), gap=4)
    for number, cell in zip(SOLO_CARDS, cells, strict=True):
        is_drawn = number not in state.botbot.deck
        sketch.draw(Group((solo_face(number, cell),), opacity=0.3 if is_drawn else 1))
        if (copies := state.botbot.deck.count(number)) > 1:
            sketch.draw(
                badge(cell.x + cell.width - 9, cell.y + cell.height - 9, str(copies), radius=9)
            )
        title = _("Solo card {number}: {title}.")
        title = title.format(number=number, title=botbot_words.solo_title(number))
        drawn = (
            is_drawn
            and number in state.botbot.face_up
            and _("It lies face up until cards 5 and 6 are both out.")
        )
        sketch.thing(f"solo:{number}", cell, sentences(title, drawn))


def _tallies(sketch: FarmSketch, box: Box) -> None:
    state, (left, right) = sketch.state, grid(box, 2, gap=6)
    botbots = botbot_words.scoring_items(state.botbot.scoring())
    if not state.botbot.level.bonus:
        botbots.pop()
    sketch.draw(
        _tally(left, sketch.ui.name_of(0, state.game), your_items(state), [i for i, _n in _ITEMS]),
        _tally(right, "Botbot", botbots, _BOTBOT_ICONS),
    )


def _tally(box: Box, name: str, items: list[tuple[str, int]], icons: Sequence[str]) -> Group:
    head, *lines = grid(box.inset(6), 1, len(_ITEMS) + 1, gap=0)
    size, right = min(16, head.height * 0.6), head.x + head.width - 3
    total, y = signed(sum(points for _name, points in items)), head.centre[1]
    shapes: list[Shape] = [
        Rect(*box, 10, fill=MOSS),
        fitted(head.x + 3, y, name, head.width - 44, size + 3, SUN, bold=True, align="left"),
        Text(right, y, total, size + 5, SUN, bold=True, align="right"),
    ]
    for (label, points), word, line in zip(items, icons, lines, strict=False):
        y, ink = line.centre[1], CREAM if points else SAGE
        shapes += [
            icon(word, line.x + 11, y, size + 5),
            fitted(line.x + 27, y, label, line.width - 52, size, ink, align="left"),
            Text(right, y, signed(points), size + 1, ink, bold=True, align="right"),
        ]
    return Group(tuple(shapes))


def report(sketch: FarmSketch, box: Box) -> None:
    """Botbot's latest solo card, and what it did."""
    move, text = sketch.state.botbot_move, narration.botbot_news(sketch.state, sketch.ui)
    card, (x, y, width, height) = move.turn.card if move and sketch.state.round else None, box
    scale, is_roomy = min(1, (height - 8) / 88), height > 90
    face = solo_face(card, Box.around(0, 0, 64, 88))
    left, top = 22 + 64 * scale if is_roomy else 14 + 64 * scale, 26 if is_roomy else 2
    sketch.draw(
        Rect(*box, 14, fill=_NEWS, stroke=art.GLOW, line_width=1.5),
        Group((face,), x + left / 2, y + height / 2, scale),
    )
    if is_roomy:
        sketch.draw(Text(x + left, y + 17, _("Botbot’s turn"), 13, art.GLOW, True, "left"))
    news = Box(x + left, y + top, width - left - 6, height - top - 2)
    sketch.write(news, unbroken(text), 14, CREAM, left=True)
    sketch.hits.append(Hit("report", text, box, Intent(focus=Focus(SCORE))))


def solo_face(number: int | None, box: Box) -> Group:
    """A solo card too small for its title, or the back of one."""
    x, y = box.centre
    if number is None:
        return Group((art.solo_back(),), x, y, box.width / art.SOLO_SIZE[0])
    return Group((
        Rect(*box, 7, fill=CREAM, stroke=art.GLOW, line_width=1.5),
        Text(x, box.y + 14, str(number), 14, FOREST, bold=True),
        Group((art.solo_sign(number),), x, y + 9, box.width / 74),
    ))  # fmt: skip


def finale(sketch: FarmSketch) -> None:
    state = sketch.state
    has_won, (headline, others) = bool(state.winners), _result(state)
    if not sketch.layout.narrow:
        sketch.draw(homestead())
    card = sketch.layout.finale
    page = card.inset(12)
    if card.width > 1.5 * card.height:
        page, tallies = grid(page, 2, gap=14)
        rest = band(page, 136, page.height - 136)
    else:
        tallies = band(page, 142, min(226, page.height - 346))
        rest = band(page, 146 + tallies.height, page.height - 146 - tallies.height)
    x = page.centre[0]
    level = _("Practice edition, {level}").format(level=difficulty_name(state.botbot.difficulty))
    winner = x + (-48 if has_won else 48)
    sketch.draw(
        Rect(*card, 20, fill=FOREST, stroke=SUN, line_width=3),
        Path(star(winner, page.y + 38, 45, 35, 14), fill=SUN),
        Group((portrait(state.character or 1),), x - 48, page.y + 38, 1.3),
        Group((art.botbot_face("sad" if has_won else "glad"),), x + 48, page.y + 38),
        fitted(x, page.y + 102, headline, page.width, 27, SUN, bold=True),
        fitted(x, page.y + 127, level, page.width, 13, SAGE),
    )  # fmt: skip
    _tallies(sketch, tallies)
    sketch.draw(paragraph(x, rest.y + 20, others, page.width, 38, 15, CREAM, bold=True))
    _challenges(sketch, band(rest, 42, rest.height - 42 - 56))
    left, right = grid(band(page, page.height - 48, 48), 2, gap=10)
    sketch.press(left, "close", _("Show the farm"), Intent(focus=Focus(FARM)))
    sketch.press(right, "again", _("Play again"), Intent(command=NEW_GAME_COMMAND), "primary")


def _challenges(sketch: FarmSketch, box: Box) -> None:
    met = sketch.state.challenges
    sketch.draw(Rect(*box, 10, fill=MOSS))
    if not met:
        text = sentences(_("Challenges count in a game that you win."), words.edition_note())
        sketch.draw(paragraph(*box.centre, text, box.width - 30, box.height - 8, 14, SAGE))
        return
    sketch.heading(band(box.inset(6), 0, 18), _("Challenges met"))
    across, size = (1, 14) if len(met) <= 5 else (2, 12.5)
    down = max(4, -(-len(met) // across))
    cells = grid(band(box.inset(6), 20, box.height - 32), across, down, gap=0)
    for challenge, (x, y, width, height) in zip(met, cells, strict=False):
        sketch.draw(icon("tick", x + 10, y + height / 2, min(17, height)))
        line = Box(x + 23, y - 4, width - 25, height + 8)
        sketch.write(line, challenge_label(challenge), size, CREAM, left=True)
