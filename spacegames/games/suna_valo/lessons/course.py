"""The course on Suna Valo's solo game: the practice edition, Botbot, and the companion."""

from collections.abc import Hashable

from spacegames.core.i18n import N_
from spacegames.core.state import Action, State
from spacegames.drawing.presenter import presenter_of
from spacegames.games.suna_valo.board.taps import focus_on
from spacegames.games.suna_valo.lessons import botbot_buys, botbot_scores, farm
from spacegames.teaching.courses.outline import Course, Lesson, RealGame

COURSE = Course(
    N_("Suna Valo and Botbot"),
    [
        Lesson(N_("Your farm"), farm.buy, farm.village, farm.gears, farm.deliver),
        Lesson(
            N_("Botbot goes shopping"), botbot_buys.sale, botbot_buys.points, botbot_buys.festival
        ),
        Lesson(
            N_("Barrels and ships"),
            botbot_scores.companion,
            botbot_scores.barrel,
            botbot_scores.shuffle,
        ),
        Lesson(
            N_("Income and scoring"),
            botbot_scores.income,
            botbot_scores.final_score,
            botbot_scores.very_hard,
        ),
    ],
    name="suna-valo",
    summary=N_(
        "Grow a solar farm, and learn what your solo opponent does with each of its seven cards."
    ),
    games=[
        RealGame(
            "suna-valo",
            N_("Play the practice edition"),
            N_(
                "Three eras against Botbot, all on screen. Botbot follows its printed rules; the "
                "farm and its cards are our stand-ins. A first tap on anything explains it."
            ),
        ),
        RealGame(
            "botbot",
            N_("Open the companion"),
            N_("Do you own Suna Valo? Play on your table, and let the companion run Botbot."),
        ),
    ],
)


def _hint(state: State, way: list[Action], words: str) -> tuple[str, Hashable]:
    """One tap buys and places, and the board's own hint would place the card like a bot."""
    if not way[0].startswith("buy"):
        return words, None
    placings = [placing for placing in way[1:2] if placing.startswith("place")]
    for placing in placings:
        words += " " + presenter_of(state.game).phrase(state.apply(way[0]).view(0), placing)
    return words, focus_on(way[0], *placings)


LESSON_HINT = _hint
