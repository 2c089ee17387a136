"""The numbered rules, in our own words."""

from spacegames.core.i18n import N_
from spacegames.core.rules import Rule, Rulebook, Source

_PRINTED, _REPORTED, _RULING, _OURS = Source.PRINTED, Source.REPORTED, Source.RULING, Source.OURS

# fmt: off
RULES = Rulebook(
    Rule("ASP-01", _PRINTED, N_(
        "The ship is 16 rooms shuffled into a 4×4 grid. Each shows a different combination of "
        "antenna, telescope, battery and reactor, the empty one included. Each symbol has its "
        "fixed place in a room.")),
    Rule("ASP-02", _PRINTED, N_(
        "There are four keys: round, triangle, square and hexagon. Each colour also has a "
        "pattern, for colour-blind players.")),
    Rule("ASP-03", _REPORTED, N_(
        "There are six figures, with one colour marker each. A solution uses four of them.")),
    Rule("ASP-04", _OURS, N_("The colours are red, green, yellow, white, blue and purple.")),
    Rule("ASP-05", _PRINTED, N_(
        "A solution gives each key a figure, that figure's room and, in dice scenarios, its die "
        "value. It also marks the special rooms that some scenarios use. Only the AI sees it. "
        "A hard solution goes with any scenario.")),
    Rule("ASP-06", _OURS, N_(
        "Solutions are generated. A normal one uses four different rooms; in a hard one, figures "
        "may share a room.")),
    Rule("ASP-07", _RULING, N_(
        "Each of the six dice belongs to one figure, starts on 1 and travels with it. It can be "
        "turned in the supply too.")),
    Rule("ASP-08", _OURS, N_(
        "There are 27 tiles: the 6 colours, 4 keys, 4 room symbols, the numbers 1 to 6, yes, no, "
        "swap, die and three arrows.")),
    Rule("ASP-09", _PRINTED, N_(
        "A scenario sets the tiles available, the tiles per round, the actions per round, the "
        "rounds, and any special rules.")),
    Rule("ASP-10", _PRINTED, N_(
        "A round is the AI's phase, then the astronauts' phase. Then the round marker moves one "
        "step towards the hourglass.")),
    Rule("ASP-11", _PRINTED, N_(
        "The AI lays up to the scenario's number of tiles behind a screen, face up, anywhere, at "
        "any angle, touching or overlapping. They can be rearranged until they are shown, and "
        "not after.")),
    Rule("ASP-12", _PRINTED, N_(
        "The AI communicates through tiles alone. The astronauts talk freely among themselves, "
        "and the AI may listen, but they may not address it, by word or gesture, or tell it how "
        "to communicate. Questions about the rules are allowed.")),
    Rule("ASP-13", _PRINTED, N_(
        "The astronauts take up to the scenario's number of actions, in any mix: move a figure "
        "to any other room, place one from the supply, return one to the supply, or, in dice "
        "scenarios, turn a die to any face.")),
    Rule("ASP-14", _PRINTED, N_("A room holds any number of figures.")),
    Rule("ASP-15", _PRINTED, N_(
        "In their phase the astronauts make notes on the computer, at no cost. Each key takes "
        "any number of colour markers, each sure or unsure, and has a sure/unsure flag for the "
        "room and one for the die. The flags start unsure.")),
    Rule("ASP-16", _PRINTED, N_(
        "The game ends when the round marker reaches the hourglass, or earlier if the astronauts "
        "choose to solve. Either way there must first be exactly one marker at each key.")),
    Rule("ASP-17", _PRINTED, N_(
        "All win if every figure of the solution is in its room, is marked at its key and, with "
        "dice, its die is right. One mistake loses.")),
    Rule("ASP-18", _RULING, N_("A figure aboard that is not in the solution is a mistake.")),
    Rule("ASP-19", _PRINTED, N_(
        "The solution is read from the AI's seat, which faces the astronauts.")),
    Rule("ASP-20", _RULING, N_(
        "On screen nobody sits opposite, so both roles see the same orientation. The option "
        "“face to face” turns ship and message by 180° for the astronauts.")),
    Rule("ASP-21", _PRINTED, N_("Scenario 1 has 5 rounds, 3 actions and a special rule.")),
    Rule("ASP-22", _OURS, N_(
        "Scenario 1 offers all 27 tiles, 6 a round. Its special rule: only red, green, yellow "
        "and white take part.")),
    Rule("ASP-23", _PRINTED, N_(
        "Some scenarios use dice, special rooms, rooms to avoid, or a power outage with a crisis "
        "tile.")),
    Rule("ASP-24", _OURS, N_(
        "How those special rules work, and scenarios 2 to 40, are designed by us. Each special "
        "rule makes the game harder and also opens a way to communicate.")),
    Rule("ASP-25", _PRINTED, N_(
        "Scenarios may be played in a row, keeping or reshuffling the ship and swapping roles, "
        "with a talk afterwards about what went well.")),
    Rule("ASP-26", _PRINTED, N_(
        "Earlier messages are not on the table: the astronauts have to remember them.")),
    Rule("ASP-27", _RULING, N_(
        "So all tiles are available again each round. A view holds the messages sent so far, as "
        "a bot's memory; the board shows only the latest, unless the memory aid is on.")),
    Rule("ASP-28", _OURS, N_(
        "Dice: each figure of the solution also needs its die value. In return the die tile does "
        "not count towards the AI's limit.")),
    Rule("ASP-29", _OURS, N_(
        "Relays: the solution marks special rooms, which no figure of the solution is in. A "
        "figure that stands in one when a round ends switches it on for all to see. A relay that "
        "stays off is a mistake. Each one that is on gives the AI one more tile a round.")),
    Rule("ASP-30", _OURS, N_(
        "Leaks: the solution marks rooms to avoid. When a round ends, figures in them return to "
        "the supply, that leak is shown to all, and the next round has one action fewer, but at "
        "least one. In return the no tile does not count towards the AI's limit.")),
    Rule("ASP-31", _OURS, N_(
        "Power outage: in the rounds named, the AI has no room symbols and may lay only half as "
        "many tiles, rounded up. In return it has the crisis tile, which does not count towards "
        "that limit and has no fixed meaning.")),
    Rule("ASP-32", _OURS, N_(
        "Burnout: a tile that was sent is missing in the next round, or for the rest of the "
        "game. In return yes and no never burn out and do not count towards the AI's limit.")),
    Rule("ASP-33", _OURS, N_(
        "Fading signal: each round the AI may lay one tile fewer, but at least two. In return "
        "the yes tile does not count towards that limit.")),
    Rule("ASP-34", _OURS, N_(
        "Energy budget: the AI has only so many tiles for the whole game. What it does not use "
        "is kept, and all can see what is left, so a short or empty message says something too.")),
    Rule("ASP-35", _OURS, N_(
        "Ticker: the message arrives in lines from left to right, so the tiles' places are lost. "
        "In return their angles are kept, and everybody sees the order in which they were laid.")),
    Rule("ASP-36", _OURS, N_(
        "Refit: from the round named, the AI loses some tiles and gains others, which need "
        "meanings of their own.")),
    Rule("ASP-37", _OURS, N_(
        "Magnetic boots: a figure aboard moves only to a room that shares a wall with its own. "
        "In return arrows do not count towards the AI's limit.")),
    Rule("ASP-38", _RULING, N_(
        "The screen hides a mat of 8 by 6 tile widths, and each tile's centre must lie on it. "
        "To move a tile, the AI lifts it and lays it again.")),
)
# fmt: on
