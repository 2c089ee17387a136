"""From a belief to what the astronauts do about it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from spacegames.core.state import Action
from spacegames.games.space_puzzle.bots.partners.belief import (
    ABSENT,
    COLOUR_INDEX,
    DIE_ROW,
    HOLDER_ROW,
    RELAY_ROW,
    ROOM_INDEX,
    ROOM_ROW,
    Array,
    Belief,
    handouts,
    members,
)
from spacegames.games.space_puzzle.bots.partners.situation import PLACES
from spacegames.games.space_puzzle.bots.partners.statements import Claims
from spacegames.games.space_puzzle.rules.components import (
    KEYS,
    ROOMS,
    SYMBOLS,
    Layout,
    Marker,
    are_neighbours,
)
from spacegames.games.space_puzzle.rules.state import PuzzleView

SURE = 0.85
#: Below this chance, a move only tries something out.
GUESS = 0.3
#: Below this chance, the crew says that it is not sure.
LIKELY = 0.65
#: From this chance, a key gets a marker.
_MARKED = 0.45
#: A figure, die or marker stays as it is unless something else is this much likelier.
_INERTIA = 1.15
_CENTRING = 0.3
_DISTANCES = np.array([[abs(x - u) + abs(y - v) for u, v in PLACES] for x, y in PLACES])


class Goal(NamedTuple):
    """The best guess for one key, and the chance that each part of it is right."""

    key: str
    colour: str
    room: str
    pips: int | None
    takes_part: float
    holds: float
    in_room: float
    shows_pips: float


def goals_of(belief: Belief, view: PuzzleView, whims: Array | float, sketch: Claims) -> list[Goal]:
    """`whims` are factors near 1 for each key and room, which settle ties. `sketch` is the best
    reading of the latest message's map, if it has one.
    """
    before, scenario = view.rounds[-1].before, view.game.scenario
    ways, grid = handouts(scenario.figures)
    staying = np.zeros((len(KEYS), len(COLOUR_INDEX)))
    for colour, at in COLOUR_INDEX.items():
        staying[:, at] = 0.05 * bool(before.room_of(colour))
        if marker := before.marker_of(colour):
            staying[KEYS.index(marker.key), at] += 0.05
    colours = ways[int((belief.handouts * (1 + grid @ staying.ravel())).argmax())]
    columns = [COLOUR_INDEX[colour] for colour in colours]
    rooms = belief.rooms[range(len(KEYS)), columns]
    goals = {}
    # The surest figure chooses first, since in a normal solution no two share a room.
    for at in np.argsort(-rooms.max(1), kind="stable").tolist():
        key, colour, chances = KEYS[at], colours[at], rooms[at] / rooms[at].sum()
        liking = chances * np.broadcast_to(whims, rooms.shape)[at]
        if view.rounds_left > 1:
            # A guess amid the likely rooms is the quickest to put right with arrows.
            if chances.max() < 0.25 and SYMBOLS[0] not in view.tiles:
                liking = np.minimum(liking, 0.8 / len(ROOMS))
            liking *= np.exp(-_CENTRING * _DISTANCES @ chances)
        if drawn := sketch.get(ROOM_ROW[colour], sketch.get(ROOM_ROW[key])):
            # One reading of a map is tried whole, or the answer would say nothing about it.
            liking[members(drawn)] *= 2
        if standing := before.room_of(colour):
            liking[ROOM_INDEX[standing]] *= _INERTIA if chances.max() > 0.2 else 2
        room = int(liking.argmax())
        if not view.game.hard:
            rooms[:, room] *= 1.02 - chances[room]
        faces = belief.dice[at, columns[at]].tolist()
        shown = before.die_of(colour) - 1
        inertia = _INERTIA if max(faces) > 0.4 or view.rounds_left == 1 else 2
        face = shown if faces[shown] * inertia >= max(faces) else faces.index(max(faces))
        goals[key] = Goal(
            key,
            colour,
            ROOMS[room],
            face + 1 if scenario.dice else None,
            takes_part=1 - belief.chances[ROOM_ROW[colour], ABSENT],
            holds=belief.chances[HOLDER_ROW[key], columns[at]],
            in_room=chances[room],
            shows_pips=faces[face] if scenario.dice else 1.0,
        )
    return [goals[key] for key in KEYS]


def with_errand(goals: list[Goal], belief: Belief, view: PuzzleView) -> list[Goal]:
    """If a relay has been pointed out, the figure that can best be spared goes there first."""
    chances = belief.chances[RELAY_ROW]
    room = ROOMS[int(chances[:ABSENT].argmax())]
    is_off = len({at for played in view.past for at in played.relays}) < view.game.scenario.relays
    if not is_off or chances.max() < 0.15 or view.rounds_left == 1:
        return goals
    spared = min(goals, key=lambda goal: goal.in_room)
    errand = spared._replace(room=room, in_room=chances.max(), takes_part=1.0)
    return [errand if goal is spared else goal for goal in goals]


def acted_on(claims: Claims, goals: Sequence[Goal]) -> bool:
    """Whether these goals are among what the claims allow."""
    values = {ROOM_ROW[colour]: ABSENT for colour in COLOUR_INDEX}
    for goal in goals:
        if goal.holds <= _MARKED and claims.get(HOLDER_ROW[goal.key], 0).bit_count() == 1:
            return False
        values[HOLDER_ROW[goal.key]] = COLOUR_INDEX[goal.colour]
        for subject in (goal.key, goal.colour):
            values[ROOM_ROW[subject]] = ROOM_INDEX[goal.room]
            if goal.pips:
                values[DIE_ROW[subject]] = goal.pips - 1
    return all(mask >> values[row] & 1 for row, mask in claims.items() if row in values)


def moves_towards(goals: list[Goal], belief: Belief, view: PuzzleView) -> Iterator[Action]:
    """The moves that are worth an action, most urgent first."""
    layout, scenario, is_last = view.layout, view.game.scenario, view.rounds_left == 1
    # A wrong guess takes a later action to undo, or two in magnetic boots.
    actions_to_come = (view.rounds_left - 1) * scenario.actions_per_round
    open_work = sum((goal.in_room < GUESS) + (goal.shows_pips < GUESS) for goal in goals)
    has_slack = actions_to_come >= 2 * open_work + (5 if scenario.boots else 2)
    moves = []
    for goal in goals:
        room, chance = layout.room_of(goal.colour), goal.in_room * goal.takes_part
        is_safe = goal.takes_part > SURE and not scenario.boots and not scenario.hazards
        if room != goal.room and (chance >= GUESS or is_safe or has_slack or is_last):
            if scenario.boots and room and not are_neighbours(room, goal.room):
                # Off the ship and on again is never longer than the walk.
                moves.append((0.9 * chance, f"remove {goal.colour}"))
            else:
                moves.append((chance, f"put {goal.colour} {goal.room}"))
        if goal.pips not in (None, layout.die_of(goal.colour)):
            moves.append(
                (0.8 * goal.shows_pips * goal.takes_part, f"die {goal.colour} {goal.pips}")
            )
    for colour, room in layout.figures.items():
        absent, stays = belief.chances[ROOM_ROW[colour], [ABSENT, ROOM_INDEX[room]]]
        is_needed = any(goal.colour == colour for goal in goals)
        if not is_needed and (absent > 0.6 or stays < 0.01 or view.rounds_left <= 2):
            moves.append((0.7 * absent, f"remove {colour}"))
    return (action for _urgency, action in sorted(moves, key=lambda move: -move[0]))


def notes_towards(goals: list[Goal], view: PuzzleView, *, marks_all: bool) -> Iterator[Action]:
    """Markers and flags that show the AI what the astronauts believe, and how firmly."""
    layout = view.layout
    wanted = {
        goal.colour: Marker(goal.key, bool(goal.holds > SURE))
        for goal in goals
        if marks_all or goal.holds > _MARKED
    }
    for colour in view.game.scenario.figures:
        if (marker := wanted.get(colour)) != layout.marker_of(colour):
            side = " sure" if marker and marker.sure else ""
            yield f"mark {colour} {marker.key}{side}" if marker else f"unmark {colour}"
    for goal in goals:
        flags = {"room": goal.in_room > SURE and layout.room_of(goal.colour) == goal.room}
        if goal.pips:
            flags["die"] = goal.shows_pips > SURE and layout.die_of(goal.colour) == goal.pips
        for about, is_sure in flags.items():
            if (is_sure and goal.holds > SURE) != ((goal.key, about) in layout.flags):
                yield f"flag {goal.key} {about}"


def chance_of_winning(goals: list[Goal], layout: Layout) -> float:
    """If the game ended with these figures and dice, and the markers set to match."""
    if layout.figures != {goal.colour: goal.room for goal in goals}:
        return 0.0
    if any(goal.pips not in (None, layout.die_of(goal.colour)) for goal in goals):
        return 0.0
    return float(np.prod([goal.holds * goal.in_room * goal.shows_pips for goal in goals]))
