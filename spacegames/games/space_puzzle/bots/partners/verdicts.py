"""Yes, no and swap: tiles that speak of the table as it stands."""

import math
from collections.abc import Iterable, Sequence

from spacegames.games.space_puzzle.bots.partners.belief import (
    ABSENT,
    ANY_OF_SIX,
    ANY_ROOM,
    COLOUR_INDEX,
    DIE_ROW,
    HOLDER_ROW,
    ROOM_ROW,
    convention,
    likelihood,
)
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.statements import Claims, Reading
from spacegames.games.space_puzzle.rules.components import COLOURS, KEYS
from spacegames.games.space_puzzle.rules.notation import Command

_ABOUT = {"put": "room", "die": "die", "mark": "marker"}


def holds(colour: str, key: str) -> Claims:
    return {HOLDER_ROW[key]: 1 << COLOUR_INDEX[colour]}


def _as_it_is(subject: str, about: str, situation: Situation) -> Claims:
    """The claim that the subject's room, die or marker is right; none if it has no such thing."""
    colour = situation.figure_of(subject)
    if about == "room":
        room = situation.room_of(subject)
        return {} if room is None else {ROOM_ROW[subject]: 1 << room}
    if about == "marker":
        key = situation.key_of(subject)
        return holds(colour, key) if colour and key else {}
    face = situation.face_of(subject)
    return {DIE_ROW[subject]: 1 << face - 1} if face else {}


def _opposite(claims: Claims) -> Claims:
    return {
        row: ~mask & (ANY_ROOM if row < len(ROOM_ROW) else ANY_OF_SIX)
        for row, mask in claims.items()
    }


def _readings(way: str, *options: tuple[float, Claims]) -> list[Reading]:
    return [Reading(weight * _modesty(claims), way, claims) for weight, claims in options if claims]


def _modesty(claims: Claims) -> float:
    """One nod is one choice of tile, so covering many known facts must not make it likelier."""
    gains = [float(likelihood(row, mask).max()) for row, mask in claims.items()]
    return float((max(gains) / math.prod(gains)) ** 0.75)


def on_silence(situation: Situation) -> list[Reading]:
    """An AI that could speak and does not may be content, unless it is saving energy."""
    content = 0.02 if situation.scenario.budget else 0.1
    claims = whole_table(situation, "room", "marker") if situation.limit else {}
    return _readings("silence", (content, claims))


def on_subject(
    subject: str, is_yes: bool, situation: Situation, *, of_die: bool = False
) -> list[Reading]:
    room, marker, die = (_as_it_is(subject, a, situation) for a in ("room", "marker", "die"))
    if of_die and die:
        return _readings("verdict", (1, die if is_yes else _opposite(die)))
    is_colour = subject in COLOURS
    # Where the other kind of tile is missing, a nod is the only way to speak of markers.
    can_pair = situation.has_keys if is_colour else situation.has_colours
    of_marker = (0.07 if is_colour else 0.5) if can_pair else (0.6 if is_colour else 5)
    if is_yes:
        takes_part = {ROOM_ROW[subject]: ANY_ROOM} if is_colour else {}
        options = (0.6, room), (0.25, room | marker), (0.05, room | marker | die if room else {})
        return _readings("verdict", *options, (of_marker, marker), (0.04, takes_part))
    absent = {ROOM_ROW[subject]: 1 << ABSENT} if is_colour and situation.has_spares else {}
    wrong = (0.6, _opposite(room)), (of_marker, _opposite(marker)), (0.03, _opposite(die))
    return _readings("verdict", *wrong, (0.3, absent))


def on_pair(
    colour: str, key: str, is_yes: bool, situation: Situation, *, of_die: bool
) -> list[Reading]:
    pair, state = holds(colour, key), _as_it_is(colour, "die" if of_die else "room", situation)
    if is_yes:
        room = state | convention("tick", "room") if state and not of_die else state
        idle = Reading(0.02 if of_die else 0.8, "manner", convention("tick", "pair"))
        return [Reading(1, "verdict", room), idle] if state else []
    denied = 0.03 if of_die else 6 if situation.key_of(colour) == key else 0.1
    # A figure that is not aboard is in the wrong place too.
    wrong = pair | _opposite(state)
    return [Reading(denied, "verdict", _opposite(pair)), Reading(0.5, "verdict", wrong)]


def _all_of(claims: Iterable[Claims]) -> Claims:
    return {row: mask for some in claims for row, mask in some.items()}


def whole_table(situation: Situation, *abouts: str) -> Claims:
    aboard = situation.layout.figures
    return _all_of(_as_it_is(colour, about, situation) for colour in aboard for about in abouts)


def on_last_move(is_yes: bool, situation: Situation, *, of_die: bool) -> list[Reading]:
    """A yes or no that names nobody."""

    def claim(move: Command) -> Claims:
        return _as_it_is(move.colour, _ABOUT[move.verb], situation)

    if is_yes and not of_die and situation.is_complete and not situation.judges_moves:
        return [Reading(1, "verdict", whole_table(situation, "room", "marker", "die"))]
    moves = [move for move in situation.last_moves if move.verb == "die" or not of_die]
    moves = [move for move in moves if move.verb != "mark"] or moves
    if not is_yes:
        # A wrong move may also have brought the wrong figure aboard.
        each = [_opposite(claim(move)) for move in moves]
        for wrong, move in zip(each, moves, strict=True):
            if move.verb == "put" and situation.has_spares:
                wrong[ROOM_ROW[move.colour]] |= 1 << ABSENT
        others = [(0.25 / len(each), wrong) for wrong in each[:-1]]
        # Or it says only that somebody still stands wrong.
        rooms = {} if of_die else _opposite(whole_table(situation, "room"))
        others += [(0.1 / len(rooms), {row: mask}) for row, mask in rooms.items()]
        return _readings("verdict", (0.5, _all_of(each[-1:])), (0.25, _all_of(each)), *others)
    return _readings(
        "verdict",
        (0.25, _all_of(map(claim, moves[-1:]))),
        (0.45, _all_of(map(claim, moves))),
        (0.1, whole_table(situation, "die" if of_die else "room")),
        (0 if of_die else 0.2, whole_table(situation, "room", "marker", "die")),
    )


def on_swap(pair: Sequence[str], situation: Situation, *, of_die: bool) -> list[Reading]:
    """Two subjects exchange their rooms, their keys or their dice."""

    def exchanged(about: str) -> Claims:
        first, second = (_as_it_is(subject, about, situation) for subject in pair)
        if not first or not second:
            return {}
        return dict(zip((*first, *second), (*second.values(), *first.values()), strict=True))

    if of_die and exchanged("die"):
        return _readings("swap", (1, exchanged("die")))
    of_keys = (0.5 if pair[0] in KEYS else 0.2) if situation.has_colours else 3
    options = [
        (0.5, exchanged("room")),
        (of_keys if situation.has_keys else 1, exchanged("marker")),
    ]
    for old, new in (pair, pair[::-1]):
        # One takes over from the other, who was the wrong figure.
        room, key = situation.room_of(old), situation.key_of(old)
        if (
            old in COLOURS
            and situation.has_spares
            and room is not None
            and situation.room_of(new) is None
        ):
            options.append((0.5, {ROOM_ROW[new]: 1 << room, ROOM_ROW[old]: 1 << ABSENT}))
        if old in COLOURS and key and not situation.key_of(new):
            options.append((0.2, holds(new, key)))
    return _readings("swap", *options)
