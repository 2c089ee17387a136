"""The course on S.O.S. im Weltall. Aliens are listed from Astra to Gizmo."""

from typing import Any

from spacegames.core.i18n import N_, _
from spacegames.games.sos.rules.game import Sos
from spacegames.games.sos.rules.state import SosState
from spacegames.teaching.courses.outline import Course, Lesson, RealGame
from spacegames.teaching.exercise import Exercise, Forbidden
from spacegames.teaching.question import Question
from spacegames.teaching.task import Verdict, wrong

YOU, ROBOT = 0, 1


def _position(aliens: str, hole: str, cards: str = "AC FG", **more: Any) -> SosState:
    return Sos().position(aliens, hole=hole, cards=cards, **more)


def _has_a_mission(state: SosState) -> bool:
    return state.scores[YOU] > 0


def _if_turn_passes(text: str, rule: str) -> Any:
    return lambda state: wrong(text, rule) if state.seat != YOU else None


def meet() -> Exercise:
    return Exercise(
        _position("a2 a4 b1 c4 d3 d1 b4", "d2", roll="steps2"),
        _has_a_mission,
        _("You have two steps. Make Astra, the star, meet green Cosmo: tap one, then a field."),
        title=_("Two friends"),
        intro=_(
            "Seven aliens are lost among five comets and a black hole. You are Player 1, and your "
            "mission card shows two of them. Bring them onto one field, and the card is yours. A "
            "step goes up, down, left or right, never diagonally."
        ),
        hint=_("Both can reach b2 in one step."),
        success=_("That is one mission. Five of them win the game."),
        rules=("SOS-19", "SOS-01", "SOS-11", "SOS-02"),
        mistake=_if_turn_passes(
            _("Your steps are used up, and the two do not share a field."), "SOS-19"
        ),
    )


def roll() -> Exercise:
    def met_elsewhere(state: SosState) -> Verdict | None:
        text = _("They have met, but not on c3. Give each of them one step.")
        if _has_a_mission(state):
            return wrong(text, "SOS-07")
        text = _("Blubb and Dongo are not on c3 together. Give each of them one step.")
        return wrong(text, "SOS-07") if state.seat != YOU else None

    return Exercise(
        _position("a2 c4 b1 d3 a4 d1 b4", "d2", "BD FG"),
        lambda state: (
            _has_a_mission(state) and bool(state.aliens_on(state.game.masks.field_at["c3"]))
        ),
        _("Tap the die. Then let blue Blubb and orange Dongo meet halfway, on c3."),
        title=_("Roll the die"),
        intro=_(
            "A turn is one roll. The die gives you one or two steps, and often the black hole or a "
            "comet to move as well. The aliens belong to nobody: move any of them, and share two "
            "steps as you like. Your turn ends when nothing that you rolled is left to do."
        ),
        hint=_("One step for Blubb, and one for Dongo."),
        success=_("Two steps can go to one alien or to two."),
        rules=("SOS-07", "SOS-04", "SOS-23", "SOS-10", "SOS-05"),
        script="roll steps2",
        mistake=met_elsewhere,
    )


def set_up() -> Question:
    position = _position("a3 c4 b1 d3 a4 d1 b4", "c1")
    first_placings = position.game.initial_state().legal_actions()
    fields = ("a2", "c3", "d2")
    return Question(
        position,
        _("Which of these fields is empty at the start of every game?"),
        fields,
        next(field for field in fields if f"place A {field}" not in first_placings),
        title=_("How a game begins"),
        intro=_(
            "The comets start on the red lines. The aliens and the black hole are scattered over "
            "the ten fields at the edge, each on its own. Everyone draws a mission card and leaves "
            "it face up. The youngest rolls first."
        ),
        hint=_("Which of them is not at the edge?"),
        success=_("The four fields in the centre always start empty."),
        rules=("SOS-06", "SOS-03"),
        mistake=lambda field: _("{field} is at the edge, so it is empty only by chance.").format(
            field=field
        ),
    )


def comet() -> Forbidden:
    return Forbidden(
        _position("a3 c4 b3 d3 b1 d1 b4", "d2", roll="steps2"),
        "SOS-14",
        _("Try it anyway: send Astra straight across to Cosmo."),
        title=_("A comet in the way"),
        intro=_(
            "So near, and yet so far! A comet lies between Astra and Cosmo, and no alien can cross "
            "a comet. You cannot break anything here: the board refuses a forbidden move and "
            "tells you why."
        ),
        hint=_("Tap Astra, then Cosmo's field."),
        success=_("A comet closes its line in both directions. A refused move costs you nothing."),
        rules=("SOS-14",),
        solution="step A b3",
        mistake=_if_turn_passes(
            _("Your steps crossed no comet. Send Astra right across the one next to Cosmo."),
            "SOS-14",
        ),
    )


def black_hole() -> Forbidden:
    return Forbidden(
        _position("c4 a4 c2 a2 b1 d1 b4", "c3", roll="steps2"),
        "SOS-13",
        _("Try to step into the black hole."),
        title=_("The black hole"),
        intro=_(
            "A comet closes one line, but the black hole closes a whole field. No alien may stop "
            "there, or even pass through."
        ),
        hint=_("Astra and Cosmo both stand next to it."),
        success=_("Aliens have to go round it, or wait until it moves."),
        rules=("SOS-13",),
        solution="step A c3",
        mistake=_if_turn_passes(
            _("Your steps kept clear of the black hole. Send an alien right into it."), "SOS-13"
        ),
    )


def full_field() -> Exercise:
    return Exercise(
        _position("b2 a4 b1 c4 b1 b2 d3", "d2", roll="steps2"),
        _has_a_mission,
        _("Make room, and bring Astra and Cosmo together."),
        title=_("Three is a crowd"),
        intro=_(
            "A field holds two aliens at most, and nobody passes through a full one. Here both of "
            "your aliens already have company. Luckily you may move any alien, not only your own "
            "two."
        ),
        hint=_("Spend the first step on purple Echo or pink Fips."),
        success=_("There were several ways to do that, and each of them counts."),
        rules=("SOS-12", "SOS-07"),
        mistake=_if_turn_passes(
            _("They are still apart. One step has to make room, and the other to join them."),
            "SOS-19",
        ),
    )


def move_a_comet() -> Exercise:
    return Exercise(
        _position("a3 c4 b3 d3 b1 d1 b4", "d2", roll="comet1"),
        _has_a_mission,
        _("You rolled a comet and one step. Make Astra and Cosmo meet."),
        title=_("Move a comet"),
        intro=_(
            "When the die shows a comet, move any one comet to any free dotted line, red or "
            "yellow. You choose what comes first: the comet or your steps."
        ),
        hint=_("First tap the comet between them, and then a line far away."),
        success=_("In a real game, drop that comet in your opponent's way."),
        rules=("SOS-16", "SOS-08"),
        mistake=lambda state: (
            None
            if state.steps
            else wrong(_("Your only step is gone. Clear the way first, and then walk."), "SOS-08")
        ),
    )


def move_the_hole() -> Exercise:
    return Exercise(
        _position("c4 a4 c2 a2 b1 d1 b4", "c3", roll="hole2"),
        _has_a_mission,
        _("You rolled the black hole and two steps. Make Astra and Cosmo meet."),
        title=_("Move the black hole"),
        intro=_(
            "When the die shows the black hole, it jumps to any other field without an alien, "
            "however far away. You may move it before your steps, after them, or in between."
        ),
        hint=_("The shortest way leads through c3. Empty it first."),
        success=_("An obstacle is a tool too."),
        rules=("SOS-15", "SOS-08", "SOS-09"),
        mistake=_if_turn_passes(
            _("They are still apart. Move the black hole first, and use both steps on them."),
            "SOS-19",
        ),
    )


def no_traps() -> Forbidden:
    return Forbidden(
        _position("a2 a4 c4 b1 d3 b4 d1", "d2", roll="comet1"),
        "SOS-17",
        _("Try to shut Gizmo in: put a comet between c1 and d1."),
        title=_("No traps"),
        intro=_(
            "The robot needs Gizmo, who sits in the corner under the black hole with one way out. "
            "Blocking is fair play, but a comet must never take away an alien's last step."
        ),
        hint=_("Tap any comet, then the line to the left of Gizmo."),
        success=_(
            "Only comets have to be this polite. By our ruling, the black hole may shut an alien "
            "in."
        ),
        rules=("SOS-17", "SOS-18"),
        solution="comet a3|b3 c1|d1",
        mistake=_if_turn_passes(
            _("That comet left every alien a way out. Close Gizmo's only one."), "SOS-17"
        ),
    )


def two_missions() -> Exercise:
    return Exercise(
        _position("a2 c4 b2 c3 b1 a4 d1", "d2", roll="steps2"),
        lambda state: state.scores[YOU] == 2,
        _("Fulfil two missions with these two steps."),
        title=_("Two missions in one turn"),
        intro=_(
            "A mission counts the moment its aliens meet, even after the first of two steps. You "
            "draw your next card at once, and what is left of the roll is yours to use for it."
        ),
        hint=_("Astra and Cosmo need only one step. Then look at your new card."),
        success=_(
            "Had the new pair been together already, you would not even have needed the step."
        ),
        rules=("SOS-19", "SOS-20"),
        script="draw BD",
        mistake=_if_turn_passes(
            _("That was not two missions. Use one step for each card."), "SOS-19"
        ),
    )


def free_mission() -> Question:
    position = _position("c3 a4 c3 a2 b1 d1 b4", "d2", seat=ROBOT, roll="steps2", steps_left=1)
    last_step = "step F c1"
    scores = {"now": position.scores, "next": position.apply(last_step).scores}
    return Question(
        position,
        _("Astra and Cosmo are on your card. When do you get the mission?"),
        {
            "now": _("Right now"),
            "next": _("When my turn begins"),
            "never": _("Only if I move them"),
        },
        next((moment for moment, held in scores.items() if held[YOU]), "never"),
        title=_("The free mission"),
        intro=_(
            "It is the robot's turn, and it has carelessly pushed your two aliens together. "
            "Missions are fulfilled only in your own turn, but it does not matter who did the "
            "walking."
        ),
        success=_(
            "If they are still together, the card is a gift. You draw a new one and then roll as "
            "usual."
        ),
        rules=("SOS-21",),
        seat=YOU,
        script=(last_step, "draw BE"),
        mistake=lambda moment: (
            _("It is still the robot's turn, and your mission has to wait for yours.")
            if moment == "now"
            else _("You need not move them. It only matters that they stand together.")
        ),
    )


def no_gifts() -> Exercise:
    return Exercise(
        _position("a4 c4 d1 a2 d3 b2 b2", "d2", scores=(2, 4), roll="steps2", steps_left=1),
        lambda state: state.seat == ROBOT and not state.is_over,
        _("You have one step left. Do not let the robot win."),
        title=_("No gifts"),
        intro=_(
            "Free missions work for everyone, which is why all cards lie face up. The robot has "
            "four missions already. Have a look at its card before you end your turn."
        ),
        hint=_("Fips and Gizmo share a field. Part them."),
        success=_("Now the robot at least has to work for it."),
        rules=("SOS-21",),
        mistake=lambda state: (
            _("Fips and Gizmo were together when the robot's turn began: a free fifth mission.")
            if state.is_over
            else None
        ),
    )


def win() -> Exercise:
    return Exercise(
        _position(
            "b4 a4 c3 c4 c4 a2 d1",
            "b2",
            scores=(4, 4),
            roll="comet2",
            comets="a3|b3 b2|c2 b3|b4 b4|c4 c2|d2",
        ),
        lambda state: state.winners == (YOU,),
        _("Four missions each. Win the game with a comet and two steps!"),
        title=_("The fifth mission"),
        intro=_(
            "Whoever fulfils a fifth mission wins on the spot. Astra has two ways to Cosmo, and "
            "each has a comet on it. Only one of them is worth clearing."
        ),
        hint=_("c4 is full, so the way has to lead through b3."),
        success=_("You have won, and you know all the rules."),
        rules=("SOS-22",),
        mistake=_if_turn_passes(
            _("Astra and Cosmo have not met. Clear the way through b3, and then walk it."), "SOS-19"
        ),
    )


COURSE = Course(
    "S.O.S. im Weltall",
    [
        Lesson(N_("Lost in space"), meet, roll, set_up),
        Lesson(N_("Things in the way"), comet, black_hole, full_field),
        Lesson(N_("Moving the obstacles"), move_a_comet, move_the_hole, no_traps),
        Lesson(N_("Clever turns"), two_missions, free_mission, no_gifts, win),
    ],
    name="sos",
    summary=N_("Help lost aliens find each other. A quick family game for two to four."),
    games=[
        RealGame(
            "sos",
            N_("Play against the robot"),
            N_(
                "Your first opponent is a gentle robot. Hint and Undo are there whenever you want "
                "them, and up to four of you can play."
            ),
        )
    ],
)
