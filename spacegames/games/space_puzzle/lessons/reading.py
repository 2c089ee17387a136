"""Reading messages: the five kinds that the rulebook illustrates, in positions of our own."""

from spacegames.core.i18n import _
from spacegames.games.space_puzzle.lessons.setting import (
    MARKED,
    amiss,
    follow,
    message,
    misplaced,
    position,
    room,
    usual_rooms,
)
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.teaching.exercise import Exercise, Forbidden
from spacegames.teaching.task import Verdict, wrong

_WITH_DICE = "access-codes"


def _is_spent(state: PuzzleState) -> bool:
    return state.phase != "crew" or not state.actions_left


def symbols() -> Exercise:
    wanted = usual_rooms()["red"]
    return Exercise(
        position(message=message("red antenna battery")),
        lambda state: state.layout.room_of("red") == wanted,
        _("Read the message. Tap the figure that it names, then the room that it means."),
        title=_("A message from the AI"),
        intro=_(
            "Your spaceship is in trouble. Only its AI knows the solution: which four figures must "
            "go to which rooms, with which keys. It cannot speak, so it lays tiles. You are the "
            "astronauts. Each of the 16 rooms shows its own mix of antenna, telescope, battery and "
            "reactor."
        ),
        hint=_("Find the room with an antenna, a battery and nothing else."),
        success=_(
            "Tiles have no fixed meaning, but a colour beside symbols is usually read like this."
        ),
        rules=("ASP-01", "ASP-05", "ASP-03", "ASP-08"),
        mistake=lambda state: (misplaced if state.phase == "crew" else amiss)(state, "red"),
        solution=f"put red {wanted}",
    )


def keys() -> Exercise:
    def mistake(state: PuzzleState) -> Verdict | None:
        return misplaced(state, "green") if state.phase == "crew" else amiss(state, "green")

    return Exercise(
        position(
            message=message("green triangle telescope"),
            figures={"red": usual_rooms()["red"]},
            round=2,
        ),
        lambda state: amiss(state, "green") is None,
        _("Put the figure in its room, and mark its key on the computer."),
        title=_("Who holds which key?"),
        intro=_(
            "The four keys are round, triangle, square and hexagon. You note who holds which on "
            "the computer, as unsure or sure, and you can flag how sure you are of a room. Notes "
            "are free, and the AI sees them. Each colour has a pattern too, in case colours are "
            "hard to tell apart."
        ),
        hint=_(
            "On the computer, tap green beside the triangle. On a phone, a button shows the "
            "computer."
        ),
        success=_("Figure, key and room: that is a quarter of the solution."),
        rules=("ASP-15", "ASP-02", "ASP-04"),
        mistake=mistake,
        solution=follow("green"),
    )


def three_actions() -> Forbidden:
    start = position(message=message("red green yellow white battery"))
    moves = [f"put {colour} {room('battery')}" for colour in MARKED]
    return Forbidden(
        start.apply(moves[0]).apply(moves[1]),
        "ASP-13",
        _("Two actions are spent. Try to bring both of the other figures aboard too."),
        title=_("Three actions"),
        intro=_(
            "A scenario sets the rounds, the tiles and your actions, and may add special rules. "
            "The first has five rounds of three actions. One action places a figure, moves it to "
            "any other room, or takes it back. A room holds any number of figures."
        ),
        hint=_("Place yellow in any room, and then try white."),
        success=_("The fourth figure has to wait for the next round."),
        rules=("ASP-13", "ASP-09", "ASP-14", "ASP-21", "ASP-22"),
        solution=moves[2:],
        mistake=lambda state: (
            None
            if state.phase == "crew"
            else _("You ended the round before trying a fourth action. Place yellow, then white.")
        ),
    )


def swap() -> Exercise:
    rooms = usual_rooms()

    def room_of(state: PuzzleState, key: str) -> list[str | None]:
        return [state.layout.room_of(colour) for colour in state.layout.marked_at(key)]

    return Exercise(
        position(
            message=message("round swap triangle"),
            figures={**rooms, "red": rooms["green"], "green": rooms["red"]},
            markers=MARKED,
            round=3,
        ),
        lambda state: (
            (room_of(state, "round"), room_of(state, "triangle"))
            == ([rooms["red"]], [rooms["green"]])
        ),
        _("Do what the message asks."),
        title=_("A swap"),
        intro=_(
            "The AI sees all that you do, so it can correct you. A key can stand for the figure "
            "that you have marked there: here, red has the round key and green the triangle."
        ),
        hint=_("Let red and green change places."),
        success=_(
            "It could mean “swap their rooms” or “swap their colours”. Both are fair readings, and "
            "the next message would tell you which."
        ),
        mistake=lambda state: (
            None
            if state.phase == "crew"
            else _("The round key and the triangle have not changed rooms yet.")
        ),
        rules=("ASP-13", "ASP-15"),
        solution=(f"put red {rooms['red']}", f"put green {rooms['green']}"),
    )


def wrong_dice() -> Exercise:
    rooms = usual_rooms()
    start = position(
        _WITH_DICE,
        {**rooms, "white": room("battery")},
        message=message("round square die no", "hexagon battery"),
        figures=rooms,
        dice={"red": 2, "green": 5, "yellow": 4, "white": 6},
        markers=MARKED,
        round=3,
    )

    def turned(state: PuzzleState) -> set[str]:
        return {name for name in MARKED if state.layout.die_of(name) != start.layout.die_of(name)}

    def mistake(state: PuzzleState) -> Verdict | None:
        if turned(state) & {"green", "white"}:
            return wrong(
                _(
                    "The AI did not complain about that die. The computer shows who holds the two "
                    "keys."
                ),
                "ASP-15",
            )
        if _is_spent(state):
            return wrong(
                _("Your three actions were needed for two dice and for the hexagon's figure."),
                "ASP-13",
            )
        return None

    return Exercise(
        start,
        lambda state: (
            turned(state) == {"red", "yellow"}
            and misplaced(state, "white") is None
            and "white" in state.layout.figures
        ),
        _("Act on both rows. To turn a die, tap its figure and then a face."),
        title=_("Two things at once"),
        intro=_(
            "In some scenarios each figure has a die, which must show the right number too. "
            "Turning it costs an action. And one message can say two things: tiles that lie "
            "together belong together."
        ),
        hint=_(
            "The dice of red and yellow are wrong, so try any other faces. White belongs in the "
            "room with only a battery."
        ),
        success=_("A “no” does not say what is right. Guess, and the AI will answer next round."),
        rules=("ASP-13", "ASP-23", "ASP-07", "ASP-28"),
        mistake=mistake,
        solution=("die red 3", "die yellow 1", f"put white {room('battery')}"),
    )


def number() -> Exercise:
    def fits(state: PuzzleState) -> bool:
        at = state.layout.room_of("white")
        return state.layout.die_of("white") == 3 or bool(at and len(state.symbols_in(at)) == 3)

    def mistake(state: PuzzleState) -> str | None:
        is_tried = state.layout.room_of("white") or state.layout.die_of("white") != 1
        text = _(
            "Nothing about white has to do with a 3 yet. Count a room's symbols, or look at the "
            "die."
        )
        if not is_tried:
            text = _("The message is about white, and you have left white as it was.")
        return text if _is_spent(state) else None

    return Exercise(
        position(_WITH_DICE, message=message("white 3")),
        fits,
        _("Do something with white that fits this message."),
        title=_("A number"),
        intro=_(
            "Many messages can be read in more than one way, and that is the heart of the game. "
            "What might a 3 say about a figure, or about its room?"
        ),
        hint=_("Four of the rooms show three symbols. And a die has a 3."),
        success=_("A die that shows 3, or a room with three symbols: either may be meant."),
        rules=("ASP-13", "ASP-05"),
        mistake=mistake,
        solution=f"put white {usual_rooms()['white']}",
    )


def little_map() -> Exercise:
    corners = {"red": "a4", "green": "d4", "yellow": "d1"}

    def mistake(state: PuzzleState) -> str | None:
        text = _("The tiles mark three corners: top left, top right and bottom right.")
        return text if _is_spent(state) else None

    return Exercise(
        position(
            "star-chart",
            {**corners, "white": "b2"},
            message=["red 0.75 0.75", "green 7.25 0.75", "yellow 7.25 5.25"],
        ),
        lambda state: state.layout.figures == corners,
        _("Place the three figures as the map shows them."),
        title=_("A little map"),
        intro=_(
            "This scenario gives the AI no symbols, so it lays the colours out like a map, from "
            "corner to corner of the ship. The solution is read from the AI's seat. At a real "
            "table it sits opposite you, so its left is your right; on screen you both look the "
            "same way."
        ),
        hint=_("Red belongs in the top left corner of the ship."),
        success=_("A later map can leave some colours where they are, and shift the others."),
        rules=("ASP-19", "ASP-20"),
        mistake=mistake,
        solution=[f"put {colour} {at}" for colour, at in corners.items()],
    )
