"""What the AI still has to get across, judged by a simulated reader and by the table."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spacegames.games.space_puzzle.bots.partners.belief import (
    COLOUR_INDEX,
    DIE_ROW,
    HOLDER_ROW,
    ROOM_INDEX,
    ROOM_ROW,
    Belief,
)
from spacegames.games.space_puzzle.bots.partners.situation import PLACES, Situation
from spacegames.games.space_puzzle.rules.components import KEYS, Layout, Round, Solution, Target

#: A figure's colour, and "room", "die", "key" or "stray".
Item = tuple[str, str]


def aims_of(solution: Solution, situation: Situation) -> tuple[Target, ...]:
    """The solution, but each relay that is still off takes the place of one figure's room."""
    targets = list(solution.targets)
    for at, relay in enumerate(solution.relays):
        if relay not in situation.relays_on:
            targets[at] = targets[at]._replace(room=relay)
    return tuple(targets)


class _Standing(NamedTuple):
    item: Item
    chance: float
    #: The chance of the truth as a share of its own and its strongest rival's.
    lead: float
    is_done: bool


def _standings(belief: Belief, aims: Sequence[Target], layout: Layout) -> Iterator[_Standing]:
    def standing(about: str, chances: list[float], truth: int, is_done: bool) -> _Standing:
        chance = chances.pop(truth)
        return _Standing((colour, about), chance, chance / (chance + max(chances)), is_done)

    for at, (key, colour, room, pips) in enumerate(aims):
        column = COLOUR_INDEX[colour]
        marker = layout.markers[column]
        holders = belief.chances[HOLDER_ROW[key]].tolist()
        yield standing("key", holders, column, marker is not None and marker.key == key)
        rooms = belief.rooms[at, column].tolist()
        yield standing("room", rooms, ROOM_INDEX[room], layout.rooms[column] == room)
        if pips:
            faces = belief.dice[at, column].tolist()
            yield standing("die", faces, pips - 1, layout.dice[column] == pips)


def doubts(belief: Belief, aims: Sequence[Target], layout: Layout) -> dict[Item, float]:
    """How far the reader is from each fact: about 1.5 if it knows nothing, 0 if it is sure."""
    found = {}
    for item, chance, lead, is_done in _standings(belief, aims, layout):
        surprise = -math.log(max(chance, 1e-4))
        if item[1] == "key":
            # Keys are also found by elimination, where every colour ruled out is progress.
            found[item] = (0.8 * min(surprise, 3) + 0.6 * (1 - lead)) * (0.6 if is_done else 1)
            continue
        doubt = 2 * (1 - lead) + 0.25 * surprise
        # What is right on the table stays so, unless the reader prefers something else.
        found[item] = doubt * (0.25 if is_done and lead > 0.48 else 1 if lead > 0.6 else 1.2)
    return found


def unheeded(
    belief: Belief, aims: Sequence[Target], played: Round, situation: Situation
) -> set[Item]:
    """What the simulated reader has understood, but the real astronauts evidently have not."""
    before, after = played.before, played.after
    goal = {aim.colour: aim.room for aim in aims}
    moves = [
        action.split() for action in played.actions if action.startswith(("put", "die", "rem"))
    ]
    astray = {
        colour
        for colour, room in after.figures.items()
        if room != before.room_of(colour)
        and room != goal.get(colour)
        and not (
            situation.scenario.boots and _is_nearer(room, before.room_of(colour), goal, colour)
        )
    }
    had_time = bool(astray) or len(moves) < situation.game.action_limit_after(situation.past)
    # Some people leave the markers until the end.
    marks_now = any(after.markers) or len(situation.past) + 3 >= situation.scenario.rounds
    found, keys_known = set(), 0
    for (colour, about), chance, lead, is_done in _standings(belief, aims, after):
        keys_known += about == "key" and chance > 0.7
        if is_done or lead < 0.7 or chance < 0.3:
            continue
        if about == "key":
            is_missed = marks_now and chance > 0.6
        else:
            is_turned = about == "die" and before.die_of(colour) != after.die_of(colour)
            # What was said of a key cannot be acted on until its holder is known.
            row = belief.chances[(DIE_ROW if about == "die" else ROOM_ROW)[colour]]
            is_named = belief.chances[ROOM_ROW[colour], -1] < 0.2 and row.max() > 0.7 * chance
            is_missed = is_named and (had_time or is_turned)
        if is_missed:
            found.add((colour, about))
    if had_time and keys_known == len(KEYS):
        found |= {(colour, "stray") for colour in after.figures if colour not in goal}
    return found


def _is_nearer(room: str, start: str | None, goal: dict[str, str], colour: str) -> bool:
    if not start or colour not in goal:
        return False
    now, then, end = (PLACES[ROOM_INDEX[name]] for name in (room, start, goal[colour]))
    return math.dist(now, end) < math.dist(then, end)


def rows_of(item: Item, aims: Sequence[Target]) -> list[int]:
    """The rows of the belief that hold this item."""
    colour, about = item
    keys = [aim.key for aim in aims if aim.colour == colour]
    if about == "key":
        return [HOLDER_ROW[key] for key in keys]
    rows = DIE_ROW if about == "die" else ROOM_ROW
    return [rows[subject] for subject in (colour, *keys)] if keys else []
