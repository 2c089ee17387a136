"""Writing messages. The computer's crew reads them, just as in a real game."""

from collections.abc import Callable

from spacegames.core.i18n import _
from spacegames.games.space_puzzle.lessons.setting import (
    MARKED,
    lay,
    message,
    position,
    usual_rooms,
)
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.games.space_puzzle.rules.words import colour_name
from spacegames.teaching.exercise import Exercise
from spacegames.teaching.question import Question


def _has_answered(state: PuzzleState) -> bool:
    return bool(state.rounds) and state.phase != "crew"


def _astray(state: PuzzleState, colours: tuple[str, ...]) -> list[str]:
    return [name for name in colours if state.layout.room_of(name) != usual_rooms()[name]]


def _are_home(*colours: str) -> Callable[[PuzzleState], bool]:
    return lambda state: _has_answered(state) and not _astray(state, colours)


def _misread(*colours: str) -> Callable[[PuzzleState], str | None]:
    def mistake(state: PuzzleState) -> str | None:
        if not _has_answered(state):
            return None
        text = _("The crew did not find the room for {colour}. It has only your tiles to go by.")
        return text.format(colour=colour_name(_astray(state, colours)[0]))

    return mistake


def write() -> Exercise:
    return Exercise(
        position(),
        _are_home("red"),
        _("Tell the crew where red belongs: tap a tile, then the mat. When you are done, send."),
        title=_("Write a message"),
        intro=_(
            "Now you see the secret solution, and the computer plays the astronauts. Behind your "
            "screen, lay up to six tiles, anywhere and at any angle; they may even overlap. "
            "Rearrange them as you like. Once they are sent, they stay as they are."
        ),
        hint=_("Lay red, and right beside it the symbols of its room: antenna and battery."),
        success=_("The crew understood you. Any message that gets red there is a good one."),
        rules=("ASP-11", "ASP-05", "ASP-06", "ASP-38"),
        partner="crew",
        mistake=_misread("red"),
        solution=lay("red antenna battery"),
    )


def correct() -> Exercise:
    rooms = usual_rooms()
    mixed_up = {**rooms, "green": rooms["yellow"], "yellow": rooms["green"]}
    return Exercise(
        position(figures=mixed_up, markers=MARKED),
        _are_home("green", "yellow"),
        _("Get green and yellow into their rooms with one message."),
        title=_("Put them right"),
        intro=_(
            "The crew has mixed two figures up. You may not speak, point or pull a face: tiles are "
            "all that you have. A few clear ones often say more than many."
        ),
        hint=_("Try a swap, or give each colour its symbol in a row of its own."),
        success=_("You and the crew have a language now."),
        rules=("ASP-12", "ASP-11"),
        partner="crew",
        mistake=_misread("green", "yellow"),
        solution=lay("green telescope", "yellow reactor"),
    )


def table_talk() -> Question:
    return Question(
        position(message=message("yellow 1")),
        _("Which of these may an astronaut say?"),
        {
            "ask": _("“AI, nod if this is right.”"),
            "think": _("“I think that means one symbol.”"),
            "instruct": _("“Next time, lay us a map.”"),
        },
        "think",
        title=_("Talk at the table"),
        intro=_(
            "Any number of people can be the astronauts. They talk freely with each other, and the "
            "AI listens. But they may not address the AI, by word or gesture, or tell it how to "
            "write. Questions about the rules are always fine."
        ),
        success=_("Think aloud! That is how the AI learns how you read its tiles."),
        rules=("ASP-12",),
        mistake=lambda _choice: _("That speaks to the AI. Astronauts talk only to each other."),
    )
