"""The course on Suna Valo's solo game: the practice edition, Botbot, and the companion."""

from spacegames.core.i18n import N_
from spacegames.games.suna_valo.lessons import botbot_buys, botbot_scores, farm
from spacegames.teaching.courses.outline import Course, Lesson, RealGame

COURSE = Course(
    "suna-valo",
    N_("Suna Valo and Botbot"),
    N_("Grow a solar farm, and learn what your solo opponent does with each of its seven cards."),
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
    [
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
