"""The numbered rules."""

from spacegames.core.i18n import N_
from spacegames.core.rules import Rule, Rulebook, Source

_PRINTED, _RULING, _OURS = Source.PRINTED, Source.RULING, Source.OURS

RULES = Rulebook(
    Rule(
        "SOS-01",
        _PRINTED,
        N_(
            "The game has 7 aliens, 1 black hole and 5 comets. The board has 10 edge fields and 4"
            " centre fields."
        ),
    ),
    Rule(
        "SOS-02",
        _OURS,
        N_(
            "Our board is a 4×4 grid without a1 and d4; b2, b3, c2 and c3 are its centre. Every "
            "border between two fields is a dotted line. The red ones part b3 from a3, b4 and c3, "
            "and c2 from b2 and d2. A second layout is the full grid with the same red lines."
        ),
    ),
    Rule(
        "SOS-03",
        _RULING,
        N_(
            "The 21 mission cards show the 21 pairs of aliens. The pile cannot run out: four "
            "players use 20 cards at most."
        ),
    ),
    Rule(
        "SOS-04",
        _PRINTED,
        N_(
            "The die shows: black hole and 1 step, comet and 1 step, 2 steps, black hole and 2 "
            "steps, comet and 2 steps."
        ),
    ),
    Rule("SOS-05", _OURS, N_("The sixth face of the die is a second “2 steps”.")),
    Rule(
        "SOS-06",
        _PRINTED,
        N_(
            "The comets start on the red lines. The aliens, then the black hole, go on free edge "
            "fields at random. Everyone draws one card, face up. The youngest starts, and play "
            "goes round."
        ),
    ),
    Rule(
        "SOS-07",
        _PRINTED,
        N_(
            "A turn is one roll and the actions that it shows. You may move any alien, and give "
            "two steps to one alien or to two."
        ),
    ),
    Rule("SOS-08", _PRINTED, N_("You choose whether the obstacle or the aliens move first.")),
    Rule(
        "SOS-09",
        _RULING,
        N_("You may also move the obstacle between two steps, and step there and back."),
    ),
    Rule(
        "SOS-10",
        _RULING,
        N_(
            "You must take every rolled action while it is possible, also a step that is left "
            "over after a mission."
        ),
    ),
    Rule("SOS-11", _PRINTED, N_("A step goes to a field right next door, never diagonally.")),
    Rule(
        "SOS-12",
        _PRINTED,
        N_("A field holds two aliens at most. No alien enters or crosses a full field."),
    ),
    Rule("SOS-13", _PRINTED, N_("No alien enters or crosses the black hole’s field.")),
    Rule("SOS-14", _PRINTED, N_("No alien crosses a comet.")),
    Rule("SOS-15", _PRINTED, N_("The black hole moves to any other field without an alien.")),
    Rule(
        "SOS-16", _PRINTED, N_("Any one comet moves to any other free dotted line, red or yellow.")
    ),
    Rule("SOS-17", _PRINTED, N_("A comet must not be placed so that an alien cannot move.")),
    Rule(
        "SOS-18",
        _RULING,
        N_(
            "An alien that had a step before the comet moved must still have one afterwards. An "
            "alien that was stuck already forbids nothing, and the black hole may shut an alien "
            "in."
        ),
    ),
    Rule(
        "SOS-19",
        _PRINTED,
        N_(
            "Your mission is fulfilled the moment its aliens share a field, also after the first "
            "of two steps. You draw a new card at once, and may use the rest of your turn for it."
        ),
    ),
    Rule(
        "SOS-20",
        _RULING,
        N_(
            "If the aliens on a newly drawn card already share a field, that mission is fulfilled"
            " at once too."
        ),
    ),
    Rule(
        "SOS-21",
        _PRINTED,
        N_(
            "No mission is fulfilled in another player’s turn. If your aliens share a field when "
            "your turn begins, the mission is yours for free, and you draw a new card before you "
            "roll."
        ),
    ),
    Rule(
        "SOS-22",
        _PRINTED,
        N_("The first to fulfil 5 missions wins at once, and draws no further card."),
    ),
    Rule("SOS-23", _PRINTED, N_("Your turn ends when no action that is left can be carried out.")),
)
