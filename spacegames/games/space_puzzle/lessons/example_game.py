"""An example game of our own. Each round begins where the model answer to the last one ends."""

from collections.abc import Callable
from functools import reduce

from spacegames.core.i18n import _
from spacegames.games.space_puzzle.lessons.setting import (
    KEY_OF,
    MARKED,
    amiss,
    follow,
    lay,
    message,
    position,
    room,
    usual_rooms,
)
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.teaching.exercise import Exercise
from spacegames.teaching.question import Question
from spacegames.teaching.task import Verdict, wrong

_MESSAGES = (
    ("red round antenna battery", "green triangle"),
    ("yellow square reactor", "green telescope"),
    ("white antenna telescope reactor",),
)


def _answers() -> list[list[str]]:
    return [
        [*follow("red"), "mark green triangle", "end"],
        [*follow("yellow"), f"put green {usual_rooms()['green']}", "end"],
        [*follow("white"), "solve"],
    ]


def _round(number: int) -> PuzzleState:
    actions: list[str] = []
    for lines, answer in zip(_MESSAGES[: number - 1], _answers(), strict=False):
        actions += [*lay(*lines), *answer]
    return reduce(PuzzleState.apply, [*actions, *lay(*_MESSAGES[number - 1])], position())


def _when_ended(
    find_fault: Callable[[PuzzleState], Verdict | None],
) -> Callable[[PuzzleState], Verdict | None]:
    return lambda state: None if state.phase == "crew" else find_fault(state)


def round_one() -> Exercise:
    def fault(state: PuzzleState) -> Verdict | None:
        if state.layout.marked_at("triangle") != ("green",):
            return wrong(
                _("The second row says that green holds the triangle. Note that too."), "ASP-15"
            )
        return amiss(state, "red")

    return Exercise(
        _round(1),
        lambda state: state.phase == "ai" and fault(state) is None,
        _("Place and note all that you learn. Then end the round."),
        title=_("The first round"),
        intro=_(
            "Let us play a whole game. In each round the AI sends a message, you act, and the "
            "round marker moves on. You need not use all of your actions."
        ),
        hint=_("For red you learn key and room, for green only the key."),
        success=_("Six tiles were not enough for green's room. The AI will come back to that."),
        rules=("ASP-10",),
        mistake=_when_ended(fault),
        solution=_answers()[0],
    )


def round_two() -> Exercise:
    def fault(state: PuzzleState) -> Verdict | None:
        return amiss(state, "red", "green", "yellow")

    return Exercise(
        _round(2),
        lambda state: state.phase == "ai" and fault(state) is None,
        _("Act on the new message, and end the round."),
        title=_("The second round"),
        intro=_(
            "The first message is gone, and the AI has all of its tiles back. Old messages do not "
            "stay on the table, so you have to remember them. Your notes on the computer help."
        ),
        hint=_("Two figures to place, and one key to note."),
        success=_("The AI said nothing about red. That is usually good news."),
        rules=("ASP-26", "ASP-27"),
        mistake=_when_ended(fault),
        solution=_answers()[1],
    )


def round_three() -> Exercise:
    def fault(state: PuzzleState) -> Verdict | None:
        found = amiss(state, *KEY_OF)
        if found is None:
            return wrong(
                _("Everything was right! Tap “Solve” instead of ending the round."), "ASP-16"
            )
        return wrong(found.text, "ASP-17")

    return Exercise(
        _round(3),
        lambda state: state.winners,
        _("Place the last figure, work out its key, and solve."),
        title=_("The third round"),
        intro=_(
            "The game ends when the round marker reaches the hourglass, or as soon as you choose "
            "to solve. First each key needs exactly one marker. If every room and every key is "
            "right, you all win. A single mistake loses."
        ),
        hint=_("Only one key is left for white."),
        success=_("The ship is saved, with two rounds to spare."),
        rules=("ASP-16", "ASP-17"),
        mistake=_when_ended(fault),
        solution=_answers()[2],
    )


def one_too_many() -> Question:
    start = position(
        "all-hands",
        message=message("blue no"),
        figures={**usual_rooms(), "blue": room()},
        markers=MARKED,
        round=4,
    )
    return Question(
        start,
        _("Four figures and their keys are right, but blue is aboard too. Would solving now win?"),
        {True: _("Yes, blue does not matter"), False: _("No, blue must leave")},
        bool(start.apply("solve").winners),
        title=_("What comes next"),
        intro=_(
            "Later scenarios have six figures to choose from, dice, special rooms, rooms to avoid, "
            "or a power outage with a crisis tile. Tap the board's title to read the mission. "
            "Play them in a row, on the same ship or a new one, swap roles, and talk over what "
            "worked."
        ),
        hint=_("What is the AI telling you?"),
        success=_(
            "By our ruling, a figure too many is a mistake. One action sends it back to the supply."
        ),
        rules=("ASP-18", "ASP-23", "ASP-25", "ASP-24"),
        script="remove blue",
        mistake=lambda _choice: _("Blue is not in the solution, and so counts as a mistake."),
    )
