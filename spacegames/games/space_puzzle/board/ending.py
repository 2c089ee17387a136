"""After the game: the solution with each mistake, and the debrief, round by round."""

import re
from itertools import groupby

from spacegames.core.i18n import _
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Intent
from spacegames.drawing.shapes import Group, Rect, Shape, Text
from spacegames.drawing.text import fitted, paragraph
from spacegames.games.space_puzzle.board import art, debrief, frame, narration, ship
from spacegames.games.space_puzzle.board import mat as mats
from spacegames.games.space_puzzle.board.art import at
from spacegames.games.space_puzzle.board.layout import Deck, layout_of
from spacegames.games.space_puzzle.board.taps import Focus, focus_of
from spacegames.games.space_puzzle.rules.components import Layout
from spacegames.games.space_puzzle.rules.content import campaign
from spacegames.games.space_puzzle.rules.state import PuzzleView

NEXT_COMMAND = "next-scenario"
AGAIN_COMMAND = "same-scenario"


def debriefed(view: PuzzleView, ui: UiState) -> int | None:
    index = focus_of(ui).debrief
    return index if view.is_over and index is not None and 0 <= index < len(view.rounds) else None


def draw(view: PuzzleView, ui: UiState, habits: object) -> Sketch:
    index = debriefed(view, ui)
    return _result(view, ui) if index is None else _debrief(view, ui, index, habits)


def _result(view: PuzzleView, ui: UiState) -> Sketch:
    places = layout_of(ui.layout, ship.is_turned(view))
    deck, card = places.answer, places.solution
    backdrop = ship.rooms(deck, view.ship), ship.rooms(card, view.ship, ship.card_style(view))
    sketch = frame.begin(view, ui, *backdrop)
    _banner(sketch, view, places.banner)
    sketch.draw(*ship.aboard(view, deck), *_verdicts(view, deck), *ship.solution_marks(view, card))
    sketch.draw(
        frame.tab(deck.frame, _("Your answer")),
        frame.tab(card.frame, _("The solution"), palette.GOLD),
    )
    if places.keys:
        _keys_handed_out(sketch, view, places.keys)
    _findings(sketch, view, places.findings)
    left, middle, right = places.buttons
    sketch.button("debrief", _("Debrief"), left, Focus(debrief=0).shown)
    has_next = view.game.number is not None and view.game.number < len(campaign())
    if not has_next:
        middle = middle._replace(width=right.x + right.width - middle.x)
    is_due = has_next and bool(view.winners)
    again = Intent(command=AGAIN_COMMAND)
    sketch.button(
        "again", _("Same scenario again"), middle, again, "plain" if is_due else "primary"
    )
    if has_next:
        onward = Intent(command=NEXT_COMMAND)
        sketch.button("next", _("Next scenario"), right, onward, "primary" if is_due else "plain")
    return sketch


def _banner(sketch: Sketch, view: PuzzleView, box: Box) -> None:
    fill, edge = ("#0f4d45", palette.MINT) if view.winners else ("#55203a", palette.CORAL)
    x, y = box.centre
    reach, text = min(box.width / 2 - 34, 330), narration.verdict(view)
    if box.width < 500:
        text = re.sub(r"(?<=[:!]) ", "\n", text)
    sketch.draw(
        Rect(*box, 16, fill=fill, stroke=edge, line_width=2.5),
        at(art.eye(), x - reach, y, 44),
        at(art.verdict(bool(view.winners)), x + reach, y, 40),
        paragraph(x, y, text, 2 * reach - 64, box.height - 14, 28, bold=True),
    )


def _verdicts(view: PuzzleView, deck: Deck) -> list[Shape]:
    wrong = {mistake.colour for mistake in view.mistakes}
    return [
        at(art.verdict(colour not in wrong), x + size * 0.34, y - size * 0.34, max(13, size * 0.45))
        for colour, (x, y, size) in deck.standing(view.layout).items()
    ]


def _keys_handed_out(sketch: Sketch, view: PuzzleView, box: Box) -> None:
    assert view.solution is not None
    sketch.draw(frame.panel(box))
    sketch.draw(frame.caption(box.centre[0], box.y + 17, _("The keys, as you marked them"), 500))
    for index, target in enumerate(view.solution.targets):
        x, y = box.x + box.width * (index + 0.5) / 4, box.y + 62
        (colour,) = view.layout.marked_at(target.key)
        sketch.draw(
            at(art.key_art(target.key), x - 26, y, 52),
            at(art.chip(colour), x + 20, y, 42),
            at(art.verdict(colour == target.colour), x + 38, y - 17, 22),
        )


def _findings(sketch: Sketch, view: PuzzleView, box: Box) -> None:
    """A line for each figure of the solution, then for each stray figure and for the relays."""
    assert view.solution is not None
    lines: list[tuple[Shape, bool, str]] = []
    for target in view.solution.targets:
        errors = [narration.mistake(view, m) for m in view.mistakes if m.target == target]
        text = " ".join(errors) or narration.goal(view, target)
        lines.append((art.figure(target.colour), not errors, text))
    others = (mistake for mistake in view.mistakes if mistake.target is None)
    for colour, group in groupby(others, lambda mistake: mistake.colour):
        text = " ".join(narration.mistake(view, mistake) for mistake in group)
        lines.append((art.figure(colour) if colour else art.relay(False), False, text))
    sketch.draw(frame.panel(box))
    weights = [1 + len(text) / 60 for _picture, _is_right, text in lines]
    top = box.y + 4
    for (picture, is_right, text), weight in zip(lines, weights, strict=True):
        height = (box.height - 8) * weight / sum(weights)
        y, size, ink = top + height / 2, min(42, height - 4), palette.INK if is_right else "#ffd2cc"
        sketch.draw(
            at(picture, box.x + 27, y, size),
            at(art.verdict(is_right), box.x + 42, y + size * 0.26, 16),
            paragraph(box.x + 56, y, text, box.width - 62, height - 2, 15, ink, align="left"),
        )
        top += height


def _debrief(view: PuzzleView, ui: UiState, index: int, habits: object) -> Sketch:
    places, played = layout_of(ui.layout, ship.is_turned(view)), view.rounds[index]
    mat, deck, texts = places.debrief_mat, places.debrief_deck, (places.meant, places.done)
    sketch = frame.begin(view, ui, mats.cloth(mat), ship.rooms(deck, view.ship))
    sketch.draw(*mats.sent(view, mat, index))
    assert view.solution is not None
    goals = Layout()
    for target in view.solution.targets:
        sketch.draw(ship.outline(deck, target.room, palette.GOLD, dashed=True))
        goals = goals.with_figure(target.colour, target.room)
    for colour, (x, y, size) in deck.standing(goals).items():
        sketch.draw(at(art.chip(colour), x, y, size * 0.6))
    for colour in view.game.scenario.figures:
        sketch.draw(*ship.trail(deck, played.before.room_of(colour), played.after.room_of(colour)))
    sketch.draw(*ship.aboard(view, deck, index))
    title = _("Round {number} of {count}").format(number=index + 1, count=len(view.rounds))
    sketch.draw(frame.tab(mat.box, title, art.GLOW), frame.tab(deck.frame, _("After this round")))
    asks = debrief.can_be_told(view, ui, index)
    x, y, width, height = places.meant
    telling = Box(x + width - 146, y + height - 50, 140, 44)
    for box, (heading, text) in zip(texts, debrief.accounts(view, ui, index, habits), strict=True):
        left, width = box.x + 14, box.width - 28
        height = box.height - 38 - telling.height * (asks and box is places.meant)
        words = paragraph(left, 0, text, width, height, 16, align="left")
        first = words.shapes[0]
        assert isinstance(first, Text)
        sketch.draw(
            frame.panel(box),
            fitted(left, box.y + 18, heading, width, 14, palette.GOLD, bold=True, align="left"),
            Group((words,), y=box.y + 42 - first.y),
        )
    if asks:
        told = Intent(command=f"{debrief.MEANT_COMMAND}{index}")
        sketch.button("meant", _("I meant…"), telling, told)
    earlier, back, later = places.buttons
    is_last = index + 1 == len(view.rounds)
    if index:
        before = Focus(debrief=index - 1).shown
        sketch.button("earlier", _("Previous round"), earlier, before, hotkeys=("PageUp",))
    sketch.button("result", _("The result"), back, Intent(), "primary" if is_last else "plain")
    if not is_last:
        after = Focus(debrief=index + 1).shown
        sketch.button("later", _("Next round"), later, after, "primary", hotkeys=("PageDown",))
    return sketch
