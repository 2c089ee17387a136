"""From tiles on the mat to evidence."""

import math
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from statistics import fmean

from spacegames.games.space_puzzle.bots.partners import verdicts
from spacegames.games.space_puzzle.bots.partners.arrows import (
    as_swap,
    eighths_of,
)
from spacegames.games.space_puzzle.bots.partners.belief import (
    convention,
    usualness,
)
from spacegames.games.space_puzzle.bots.partners.clauses import (
    Context,
    pairs_of,
    statements_of,
    subjects_of,
)
from spacegames.games.space_puzzle.bots.partners.grouping import KINDS, Split, manner_of, splits_of
from spacegames.games.space_puzzle.bots.partners.maps import (
    WHOLE_MAT,
    Pin,
    in_frame,
    leak_statement,
    map_statement,
    marks_on_map,
    off_grid,
)
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.statements import (
    Evidence,
    Parse,
    Reading,
    Statement,
    statement_of,
)
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    MAT_WIDTH,
    SYMBOLS,
    Laid,
    Message,
)


def evidence_of(message: Message, situation: Situation) -> Evidence:
    if not message:
        content = verdicts.on_silence(situation)
        return (Parse(1, (statement_of(content, puzzled=1),) if content else ()),)
    paid = sum(laid.tile not in situation.game.free_tiles for laid in message)
    is_full, message = paid >= situation.limit, situation.translate(message)
    maps: dict[Hashable, Statement] = {}
    return tuple(
        Parse(share * weight, (*_parse(spelling, split, situation, is_full, maps), *aside))
        for share, spelling, aside in _spellings(message, situation)
        for weight, split in splits_of(spelling, situation.scenario.ticker)
    )


def _spellings(
    message: Message, situation: Situation
) -> Iterator[tuple[float, Message, tuple[Statement, ...]]]:
    """The message, and what is left of it if some tiles are drawing rather than words."""
    plain = 1.0
    crosses = [laid for laid in message if laid.tile == "no" and situation.scenario.hazards]
    if corrected := _as_corrected(message, situation):
        plain = 0.05
        yield 0.95, corrected, ()
    elif situation.scenario.ticker:
        pass
    elif crosses and len(message) == 1 and not situation.last_moves:
        plain = 0.05
        yield 0.95, (), (leak_statement(message[0], ()),)
    elif swapped := as_swap(message):
        plain = 0.1
        yield 0.9, swapped, ()
    elif marks := marks_on_map(message):
        rest = tuple(laid for laid in message if laid not in marks)
        if framed := in_frame(rest, marks):
            plain = 0.0005
            yield 1, framed, ()
        elif crosses and crosses[0] in marks:
            plain = 0.05
            yield 0.95, rest, (leak_statement(crosses[0], rest),)
        elif rest:
            plain = 0.6
            yield 0.4, rest, ()
    yield plain, message, ()


def _as_corrected(message: Message, situation: Situation) -> Message | None:
    """Of "red, no round, yes square" or "red, 3 → 4", the colour and what is new for it."""
    colours = [laid for laid in message if laid.tile in situation.figures]
    signs = [laid for laid in message if laid.tile in ("no", "arrow", "swap")]
    values = [laid for laid in message if laid not in (*colours, *signs) and laid.tile != "yes"]
    kinds = "".join(KINDS[laid.tile] for laid in values if laid.tile != "die")
    if len(colours) != 1 or len(signs) != 1 or kinds not in ("KK", "NN"):
        return None
    colour = colours[0]
    old = situation.key_of(colour.tile), str(situation.face_of(colour.tile))
    new = [laid for laid in values if laid.tile not in old]
    if len(new) == len(values):
        return None
    return colour, *(laid._replace(x=colour.x + at, y=colour.y) for at, laid in enumerate(new, 1))


def _parse(
    message: Message,
    split: Split,
    situation: Situation,
    is_full: bool,
    maps: dict[Hashable, Statement],
) -> Iterator[Statement]:
    names = [laid.tile for laid in message]
    named = [name for name in names if name in COLOURS] or [name for name in names if name in KEYS]
    topic = named[0] if len(named) == 1 else None if named else situation.topic
    lists = not set(names).isdisjoint(SYMBOLS)
    # One who lists symbols has nothing to lay for the empty room.
    bare = (0.1 if is_full else 0.3) if lists else 0.2 * (len(split) == 1 and not is_full)
    pins: list[Pin] = []
    is_alone = True
    for indices in split:
        group = [message[at] for at in indices]
        pairs = pairs_of(group)
        context = Context(
            is_full, topic, bare if len(named) > 1 or len(split) == 1 else 0, len(split) == 1
        )
        name = (context, *(_spelling(laid, group[0]) for laid in group))
        if name not in situation.known:
            situation.known[name] = tuple(statements_of(group, pairs, situation, context))
        yield from situation.known[name]
        found = [] if situation.scenario.ticker else _pins(group, pairs, situation)
        pins += found
        is_alone &= bool(found) or len(group) == 1
    if pins:
        drawn = (is_alone, *sorted(pin[:3] for pin in pins))
        if drawn not in maps:
            maps[drawn] = map_statement(pins, situation, is_alone=is_alone)
        yield maps[drawn]
    yield from _line_up(message)
    if lists or "arrow" in names:
        yield from _slots(message, situation)
    if manner := manner_of(message, split):
        yield _manner(tuple(manner.items()))


@cache
def _manner(conventions: tuple[tuple[str, str], ...]) -> Statement:
    """Says nothing of the solution, but favours the word order that this speaker has kept to."""
    claims = {row: mask for named in conventions for row, mask in convention(*named).items()}
    return statement_of([Reading(1 / usualness(claims), "manner", claims)], puzzled=0)


def _line_up(message: Message) -> Iterator[Statement]:
    """Four colours in a line, and no key: they may stand in the order of the keys."""
    colours = [laid for laid in message if laid.tile in COLOURS]
    if len(colours) != len(KEYS) or any(laid.tile in KEYS for laid in message):
        return
    width, height = (
        max(places) - min(places) for places in zip(*(c[1:3] for c in colours), strict=True)
    )
    if min(width, height) < 0.6:
        line = sorted(colours, key=lambda laid: laid.y if height > width else laid.x)
        claims = convention("line", "keys")
        for laid, key in zip(line, KEYS, strict=True):
            claims |= verdicts.holds(laid.tile, key)
        share = 0.3 if len(message) == len(KEYS) else 0.03
        readings = [Reading(share, "pair", claims), Reading(1, "manner", convention("line", "any"))]
        yield statement_of(readings, signature=("line", *(laid.tile for laid in line)))


def _slots(message: Message, situation: Situation) -> Iterator[Statement]:
    """For one who never lays a key, the mat's four rows or columns may stand for the keys."""
    tiles = [
        laid.tile for tiles in (message, *(p.message for p in situation.past)) for laid in tiles
    ]
    colours = [laid for laid in message if laid.tile in situation.figures]
    if not colours or not set(tiles).isdisjoint(KEYS):
        return
    readings = []
    for option, axis in (("columns", 0), ("rows", 1)):
        places = [(laid.x, laid.y)[axis] / WHOLE_MAT[axis] - 0.5 for laid in colours]
        slots = {round(place) for place in places if abs(place - round(place)) < 0.12}
        if len(slots) == len(colours):
            claims = convention("slots", option)
            for laid, place in zip(colours, places, strict=True):
                claims |= verdicts.holds(laid.tile, KEYS[round(place)])
            readings.append(Reading(2, "pair", claims))
    if readings:
        idle = Reading(1, "manner", convention("slots", "none"))
        yield statement_of([*readings, idle], signature=("slots", *(c.tile for c in colours)))


def _spelling(laid: Laid, first: Laid) -> Hashable:
    word = eighths_of(laid) if laid.tile == "arrow" else laid.tile
    return word, round(laid.x - first.x, 1), round(laid.y - first.y, 1)


def _pins(group: Sequence[Laid], pairs: list[tuple[str, str]], situation: Situation) -> list[Pin]:
    kinds = [KINDS[laid.tile] for laid in group]
    allowed = "CKY!"
    if situation.scenario.dice or not situation.has_keys:
        allowed += "D" + "N" * (kinds.count("N") == 1 or "D" in kinds)
    if any(kind not in allowed for kind in kinds):
        return []
    place = {laid.tile: (laid.x, laid.y) for laid in group}
    to_key = {colour: math.dist(place[colour], place[key]) for colour, key in pairs}
    subjects = subjects_of(list(place), pairs)
    if "N" in kinds or "Y" in kinds:
        # A row such as "red 5" is a sentence; on a map the second tile would overlap the first.
        to_key = {
            subject: min(math.dist(place[subject], at) for n, at in place.items() if n != subject)
            for subject in subjects
        }
    has_news = len(group) > len(subjects)
    xs = [laid.x for laid in group]
    is_in_list = max(xs) - min(xs) > 0.85 and min(xs) < MAT_WIDTH / 2 < max(xs) + 0.1
    if len(subjects) == 1:
        # It may be the middle of a little row that marks the room.
        middle = tuple(fmean(places) for places in zip(*place.values(), strict=True))
        place[subjects[0]] = min(place[subjects[0]], (middle[0], middle[1]), key=off_grid)
    return [Pin(s, *place[s], to_key.get(s), has_news, is_in_list) for s in subjects]
