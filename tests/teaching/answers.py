"""A wrong answer to every exercise of the courses, with the rule that must explain it."""

from spacegames import teaching
from spacegames.core.registry import games_with
from spacegames.games.space_puzzle.lessons.setting import follow, lay, room

STEPS = [(name, step) for name in games_with("COURSE") for step in teaching.course(name).steps]

_EMPTY = room()
_THREE_GUESSES = [f"put white {at}" for at in (_EMPTY, room("battery"), _EMPTY)]

WRONG = {
    "meet": (["step A a3", "step A a2"], "SOS-19"),
    "roll": (["?", "step B c3", "step B d3"], "SOS-07"),
    "comet": (["step A a2", "step A a3"], "SOS-14"),
    "black-hole": (["step A b3"], "SOS-11"),
    "full-field": (["step A b1"], "SOS-12"),
    "move-a-comet": (["step A a2"], "SOS-08"),
    "move-the-hole": (["step A c3"], "SOS-13"),
    "no-traps": (["comet a3|b3 a2|b2", "step A a3"], "SOS-17"),
    "two-missions": (["step A b2", "step G c1"], "SOS-19"),
    "no-gifts": (["step A a3"], "SOS-21"),
    "win": (["comet b4|c4 a2|b2", "step A c4"], "SOS-12"),
    "symbols": ([f"put red {_EMPTY}"], "ASP-01"),
    "keys": ([f"put green {room('telescope')}", "end"], "ASP-15"),
    "three-actions": (["end"], "ASP-13"),
    "swap": (["end"], "ASP-13"),
    "wrong-dice": (["die green 1"], "ASP-15"),
    "number": (_THREE_GUESSES, "ASP-13"),
    "little-map": (["put red d1", "put green a1", "put yellow a4"], "ASP-19"),
    "write": (lay("red reactor"), "ASP-11"),
    "correct": (lay("yes"), "ASP-12"),
    "round-one": ([*follow("red"), "end"], "ASP-15"),
    "round-two": ([*follow("yellow"), "end"], "ASP-13"),
    "round-three": ([f"put white {_EMPTY}", "mark white hexagon", "solve"], "ASP-17"),
    "buy": (["buy display 1", "place down beds"], "SUN-13"),
    "village": (["buy display 1"], "SUN-12"),
    "deliver": (["buy display 1", "place up"], "SUN-19"),
    "companion": (["solo 1"], "BOT-03"),
}
