"""The short shows: Botbot's turn, goods that come and go, a new era, and the win."""

from collections.abc import Sequence

from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.drawing.parts import confetti
from spacegames.drawing.scene import Effect
from spacegames.drawing.shapes import Group, Path, Point, Rect, Shape, star
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board import art
from spacegames.games.botbot.board.words import roman, solo_title
from spacegames.games.suna_valo.board import cards, frame, orders
from spacegames.games.suna_valo.board.art import FOREST, SUN
from spacegames.games.suna_valo.board.layout import Layout
from spacegames.games.suna_valo.rules.goods import minus
from spacegames.games.suna_valo.rules.state import SunaValoState
from spacegames.games.suna_valo.rules.tableau import BotbotMove


def show_of(
    before: SunaValoState, action: Action, after: SunaValoState, layout: Layout
) -> Effect | None:
    if after.is_over:
        burst = confetti(layout.width / 2, 150, layout.width / 2, seconds=2, count=70)
        return burst if after.winners else None
    shows = [_goods(before, after, layout)] if after.goods != before.goods else []
    if action.startswith("solo") and after.botbot_move:
        shows.append(_botbot(after.botbot_move, layout))
    if after.era > before.era > 0:
        shows.append(_banner(_("Era {era}").format(era=roman(after.era)), layout))
    elif after.row_markers > before.row_markers:
        shows.append(_banner(_("Row bonus!"), layout))
    return _together(shows) if shows else None


def _together(shows: Sequence[Effect]) -> Effect:
    seconds = max(show.seconds for show in shows)

    def frame(progress: float) -> list[Shape]:
        shares = ((show, progress * seconds / show.seconds) for show in shows)
        return [shape for show, share in shares if share < 1 for shape in show.frame(share)]

    return Effect(seconds, frame)


def _phase(progress: float, start: float, end: float) -> float:
    """From 0 to 1 between `start` and `end`, gently at both."""
    share = min(1, max(0, (progress - start) / (end - start)))
    return share * share * (3 - 2 * share)


def _flying(piece: Shape, start: Point, end: Point, share: float, sizes: Point) -> Group:
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return Group((piece,), x, y, sizes[0] + (sizes[1] - sizes[0]) * share)


def _goods(before: SunaValoState, after: SunaValoState, layout: Layout) -> Effect:
    tags = (frame.change_tags(minus(after.goods, before.goods), layout),)
    return Effect(0.9, lambda progress: [Group(tags, opacity=1 - _phase(progress, 0.75, 1))])


def _botbot(move: BotbotMove, layout: Layout) -> Effect:
    """Its card comes up over the farm. Then what it takes flies to it, and its piece from it."""
    solo, home = (
        art.solo_card(move.turn.card, solo_title(move.turn.card)),
        (layout.botbot.x + 20, layout.botbot.centre[1]),
    )
    stage, rest = layout.farm.centre, layout.report or layout.bar
    spot, placement = move.turn.spot, move.turn.placement

    def frame(progress: float) -> list[Shape]:
        shapes: list[Shape] = []
        acted = _phase(progress, 0.35, 0.8)
        if spot and move.card and acted < 1:
            box = layout.card(*spot)
            taken = cards.upright(move.card, box.around(0, 0, box.width, box.height), glides=False)
            shapes.append(_flying(taken, box.centre, home, acted, (1.08, 0.2)))
        if placement and not layout.narrow and 0 < acted < 1:
            goal = orders.order_box(layout, placement.piece, placement.order).centre
            shapes.append(
                _flying(art.piece_art(placement.piece, "botbot"), stage, goal, acted, (2.4, 1))
            )
        if progress < 0.8:
            return [*shapes, _flying(solo, home, stage, _phase(progress, 0, 0.18), (0.2, 1.35))]
        away = (rest.x + 40, rest.centre[1])
        return [
            *shapes,
            _flying(
                solo,
                stage,
                away,
                _phase(progress, 0.8, 1),
                (1.35, 0.65 if rest.height > 90 else 0.35),
            ),
        ]

    return Effect(1.7, frame)


def _banner(text: str, layout: Layout) -> Effect:
    plate: tuple[Shape, ...] = (
        Path(star(0, 0, 96, 74, 16), fill="#ffcb47dd"),
        Rect(-120, -32, 240, 64, 32, fill=FOREST, stroke=SUN, line_width=3),
        fitted(0, 0, text, 210, 32, SUN, bold=True),
    )

    def frame(progress: float) -> list[Shape]:
        size = _phase(progress, 0, 0.2) * (1 - _phase(progress, 0.85, 1))
        return [Group(plate, layout.farm.centre[0], layout.height / 2, size)]

    return Effect(1.3, frame)
