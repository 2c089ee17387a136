"""An arrow is a step, a direction, a nudge for the die, or just a link: "gets", "goes to", "is"."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from spacegames.games.space_puzzle.bots.partners.belief import (
    ANY_OF_SIX,
    CONVENTIONS,
    SUBJECTS,
    Mask,
    convention,
)
from spacegames.games.space_puzzle.bots.partners.descriptions import Description
from spacegames.games.space_puzzle.bots.partners.situation import PLACES, ROOM_AT, Situation
from spacegames.games.space_puzzle.rules.components import NUMBERS, SYMBOLS, Laid, Message

_IN_THE_BOX = 3


def eighths_of(arrow: Laid) -> int:
    """Clockwise from up."""
    return round(arrow.angle / 45) % 8


def _heading(eighths: int) -> tuple[int, int]:
    """Right and down."""
    return round(math.sin(eighths * math.pi / 4)), -round(math.cos(eighths * math.pi / 4))


def ends_of(arrow: Laid, tiles: Sequence[Laid]) -> tuple[Laid, Laid] | None:
    """The tiles that this arrow leads from and to, if it lies between two that are no arrows."""
    right, down = math.sin(math.radians(arrow.angle)), -math.cos(math.radians(arrow.angle))
    behind: list[tuple[float, Laid]] = []
    ahead: list[tuple[float, Laid]] = []
    for laid in tiles:
        x, y = laid.x - arrow.x, laid.y - arrow.y
        along, distance = x * right + y * down, math.hypot(x, y)
        if abs(along) > 0.8 * distance:
            (ahead if along > 0 else behind).append((distance, laid))
    if not behind or not ahead:
        return None
    ends = min(behind)[1], min(ahead)[1]
    return None if any(end.tile == "arrow" for end in ends) else ends


def as_swap(message: Message) -> Message | None:
    """The message with a swap tile for two opposite arrows in line with two subjects."""
    arrows = [laid for laid in message if laid.tile == "arrow"]
    subjects = [laid for laid in message if laid.tile in SUBJECTS]
    for one, other in combinations(arrows, 2):
        if (eighths_of(one) - eighths_of(other)) % 8 != 4 or math.dist(one[1:3], other[1:3]) > 1.7:
            continue
        swap = Laid("swap", (one.x + other.x) / 2, (one.y + other.y) / 2, one.angle)
        ends = ends_of(swap, subjects)
        if ends and all(math.dist(end[1:3], swap[1:3]) < 2.6 for end in ends):
            first, last = (_closed_up(end, swap) for end in ends)
            rest = [laid for laid in message if laid not in (one, other, *ends)]
            return (*rest, first, swap, last)
        if len(subjects) == 2:
            near, far = sorted(subjects, key=lambda laid: math.dist(laid[1:3], swap[1:3]))
            gap, span = (math.dist(laid[1:3], swap[1:3]) for laid in (near, far))
            if 0.7 < gap < 2 and 0.9 * math.dist(near[1:3], far[1:3]) < span - gap < 1.5:
                rest = [laid for laid in message if laid not in (one, other)]
                return (*rest, _closed_up(swap, near))
    return None


def _closed_up(end: Laid, middle: Laid) -> Laid:
    """One tile takes the place of two, so its neighbours move up to it."""
    gap = math.dist(end[1:3], middle[1:3])
    return end._replace(
        x=middle.x + (end.x - middle.x) / gap, y=middle.y + (end.y - middle.y) / gap
    )


def arrow_senses(
    tiles: Sequence[Laid], subject: str | None, situation: Situation, *, is_full: bool
) -> Iterator[Description]:
    names = [laid.tile for laid in tiles]
    arrows = [laid for laid in tiles if laid.tile == "arrow"]
    here = situation.room_of(subject) if subject else None
    loose = tuple(eighths_of(arrow) for arrow in arrows if not ends_of(arrow, tiles))
    every = tuple(map(eighths_of, arrows))
    has_number = not set(names).isdisjoint(NUMBERS)
    # Symbols name the room by themselves, and nobody steers a figure that is not aboard.
    as_step = 0.03 if not set(names).isdisjoint(SYMBOLS) else 0.3 if here is None else 1.0
    is_cut = is_full or len(arrows) == _IN_THE_BOX
    if "die" in names and situation.scenario.dice and not has_number:
        yield from _higher_or_lower(every[0], subject, situation)
        as_step *= 0.1
    if len(loose) < len(every):
        link = Description(1, "arrows", conventions=convention("arrow", "link"))
        yield from (way.also(link) for way in steps(loose, here, is_cut)) if loose else [link]
        step = Description(0.07 * as_step, "arrows", conventions=convention("arrow", "step"))
        yield from (way.also(step) for way in steps(every, here, is_cut))
        return
    yield from (way._replace(weight=as_step * way.weight) for way in steps(every, here, is_cut))
    if len(names) > len(arrows) + 1:
        # A link need not be turned with care.
        yield Description(0.15, "arrows", conventions=convention("arrow", "link"))


def counted_steps(tiles: Sequence[Laid], here: int | None) -> Iterator[Description]:
    """Each number says how many steps the arrow beside it stands for."""
    arrows = [laid for laid in tiles if laid.tile == "arrow"]
    numbers = [laid for laid in tiles if laid.tile in NUMBERS]
    if not 0 < len(numbers) <= len(set(map(eighths_of, arrows))) == len(arrows):
        return
    if len(numbers) == len(arrows):
        counts = [int(laid.tile) for laid in numbers]
    else:
        counts = [1] * len(arrows)
        for number in numbers:
            # Between two arrows, a number belongs to the one before it.
            gaps = [
                math.dist(number[1:3], arrow[1:3])
                + 0.3 * (tiles.index(arrow) > tiles.index(number))
                for arrow in arrows
            ]
            counts[gaps.index(min(gaps))] = int(number.tile)
    walk = [
        eighths_of(a) for a, count in zip(arrows, counts, strict=True) for _step in range(count)
    ]
    aim = _pointed_at(tuple(walk), here)
    conventions = convention("arrows", "towards") | convention("steps", "number")
    for weight, rooms in ((1, aim.exact), (0.1, aim.along)):
        # Nobody steers a figure that is not aboard.
        share = weight * (0.03 if here is None else 1)
        yield Description(share, "arrows", rooms, conventions=conventions)
    if len(arrows) == 2:
        # Or they count the rooms from the walls behind the arrows.
        right, down = (sum(_heading(eighth)[axis] for eighth in walk) for axis in (0, 1))
        x, y = (count - 1 if count > 0 else 4 + count for count in (right, down))
        if right and down and (x, y) in ROOM_AT:
            habit = convention("steps", "from-wall")
            yield Description(
                3 if here is None else 1, "arrows", 1 << ROOM_AT[x, y], conventions=habit
            )


def _higher_or_lower(
    eighths: int, subject: str | None, situation: Situation
) -> Iterator[Description]:
    if subject and (pips := situation.face_of(subject)):
        higher, lower = ANY_OF_SIX >> pips << pips, (1 << pips - 1) - 1
        yield Description(1, "arrows", faces=higher if eighths in (7, 0, 1, 2) else lower)


def steps(eighths: tuple[int, ...], here: int | None, is_cut: bool) -> Iterator[Description]:
    """`is_cut`: there may have been no arrow left for the rest of the way."""
    # One who only shows the direction has no use for a second arrow that points the same way.
    is_terse = len(set(eighths)) == len(eighths)
    for option, turn in (("towards", 0), ("away", 4)):
        aim = _pointed_at(tuple((eighth + turn) % 8 for eighth in eighths), here)
        for weight, rooms, reach in (
            (1, aim.exact, "counted"),
            (0.06, aim.along, "counted"),
            (0.5 if is_cut else 0.04, aim.at_least, "counted"),
            (0.5 if is_terse else 0.02, aim.straight, "direction"),
            (0.6 if is_terse else 0.05, aim.that_way, "direction"),
        ):
            conventions = convention("arrows", option) | convention("reach", reach)
            if not is_terse:
                conventions |= convention("steps", "arrows")
                weight /= CONVENTIONS["steps"]["arrows"]
            yield Description(weight, "arrows", rooms, conventions=conventions)


class _Aim(NamedTuple):
    """The rooms that some arrows can lead to, from the narrowest reading to the widest."""

    exact: Mask
    #: So many steps, or more, along the arrows, and anywhere across them.
    along: Mask
    at_least: Mask
    #: Any number of steps, with none across the arrows, or with any.
    straight: Mask
    that_way: Mask


@lru_cache(maxsize=2048)
def _pointed_at(eighths: tuple[int, ...], here: int | None) -> _Aim:
    """For a figure in the supply, arrows point from the middle of the ship."""
    right, down = (sum(_heading(eighth)[axis] for eighth in eighths) for axis in (0, 1))
    x, y = (1.5, 1.5) if here is None else PLACES[here]
    masks = [0] * len(_Aim._fields)
    for at, (column, row) in enumerate(PLACES):
        pairs = ((column - x, right), (row - y, down))
        if (right or down) and all(gone * asked > 0 for gone, asked in pairs if asked):
            spare = [math.ceil(abs(gone)) - abs(asked) for gone, asked in pairs if asked]
            along = not any(spare)
            straight = all(abs(gone) < 1 for gone, asked in pairs if not asked)
            fits = (along and straight, along, min(spare) >= 0, straight, True)
            masks = [mask | fit << at for mask, fit in zip(masks, fits, strict=True)]
    return _Aim(*masks)
