"""Boards of other shapes, as an owner might enter them."""

#: Six by five, with holes in it.
LADDER = {
    "edge": [*(column + row for column in "abcdef" for row in "15"), "a2", "a4", "f2", "f4"],
    "centre": [column + "3" for column in "abcdef"],
    "red": ["a1|b1", "a3|b3", "c3|d3", "f1|f2", "e5|f5"],
}

#: The smallest possible board, with one free dotted line and borders that have none.
TINY = {
    "edge": ["b2", "b3", "b4", "c2", "c4", "d2", "d3", "d4"],
    "centre": ["c3"],
    "red": ["b3|c3", "c2|c3", "c3|c4", "b2|c2", "d3|d4"],
    "yellow": ["b2|b3"],
}
