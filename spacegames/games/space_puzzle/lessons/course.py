"""The course on AI Space Puzzle."""

from spacegames.core.i18n import N_
from spacegames.games.space_puzzle.lessons import example_game, reading, writing
from spacegames.teaching.courses.outline import Course, Lesson, RealGame

COURSE = Course(
    "AI Space Puzzle",
    [
        Lesson(N_("Welcome aboard"), reading.symbols, reading.keys, reading.three_actions),
        Lesson(
            N_("More ways to say it"),
            reading.swap,
            reading.wrong_dice,
            reading.number,
            reading.little_map,
        ),
        Lesson(N_("You are the AI"), writing.write, writing.correct, writing.table_talk),
        Lesson(
            N_("A game in three rounds"),
            example_game.round_one,
            example_game.round_two,
            example_game.round_three,
            example_game.one_too_many,
        ),
    ],
    name="space-puzzle",
    summary=N_(
        "One of you knows the solution, but can only lay tiles. Invent a language, and win "
        "together."
    ),
    games=[
        RealGame(
            "space-puzzle",
            N_("Play with the computer"),
            N_(
                "You are the astronauts, and the computer is the AI. Afterwards the debrief shows "
                "what each message meant. Then swap roles, or invite a friend."
            ),
        )
    ],
)
