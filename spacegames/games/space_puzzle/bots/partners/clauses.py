"""What the tiles of one statement say: every sense of each kind of tile, with every other's."""

import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from spacegames.games.space_puzzle.bots.partners import verdicts
from spacegames.games.space_puzzle.bots.partners.arrows import (
    arrow_senses,
    counted_steps,
    eighths_of,
    ends_of,
    steps,
)
from spacegames.games.space_puzzle.bots.partners.belief import (
    ANY_OF_SIX,
    ANY_ROOM,
    COLOUR_INDEX,
    DIE_ROW,
    HOLDER_ROW,
    RELAY_ROW,
    ROOM_ROW,
    usualness,
)
from spacegames.games.space_puzzle.bots.partners.descriptions import Description, number_senses
from spacegames.games.space_puzzle.bots.partners.grouping import KINDS
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.statements import (
    Claims,
    Reading,
    Statement,
    statement_of,
)
from spacegames.games.space_puzzle.bots.partners.symbols import symbol_senses
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    NUMBERS,
    SYMBOLS,
    Laid,
)

_MOST_SENSES = 40


class Context(NamedTuple):
    """What the rest of the message adds to one statement."""

    #: It uses every tile allowed, so it may have been cut short.
    is_full: bool
    #: Whom tiles without a subject are about.
    topic: str | None
    #: The chance that a subject with nothing beside it names the empty room.
    bare: float


def describe(
    tiles: Sequence[Laid], subject: str | None, situation: Situation, *, is_full: bool
) -> list[Description]:
    """Every reading of the describing tiles among `tiles`; none if there are no such tiles."""
    names = [laid.tile for laid in tiles]
    numbers = [int(name) for name in names if name in NUMBERS]
    has_symbols = any(name in SYMBOLS for name in names)
    here = situation.room_of(subject) if subject else None
    parts = []
    if has_symbols:
        parts.append(list(symbol_senses(tiles, here, situation, is_full=is_full)))
    if "arrow" in names:
        parts.append(list(arrow_senses(tiles, subject, situation, is_full=is_full)))
    if numbers:
        # Numbers that make no sense must not spoil the tiles beside them.
        idle = [Description(0.15, "numbers")] if parts else []
        parts.append([*number_senses(numbers, names, subject, situation), *idle])
    found = parts[0] if parts else []
    for part in parts[1:]:
        found = _likeliest([a.also(b) for a in found for b in part])
    if not has_symbols:
        found += _counting(tiles, here, situation)
        if "no" in names:
            found = [
                *(way._replace(weight=0.7 * way.weight) for way in found),
                *map(_denied, found),
            ]
    return [way for way in found if way.rooms and way.faces]


def _likeliest(found: list[Description]) -> list[Description]:
    possible = [way for way in found if way.rooms and way.faces]
    return sorted(possible, key=lambda way: -way.weight * usualness(way.conventions))[:_MOST_SENSES]


def _counting(tiles: Sequence[Laid], here: int | None, situation: Situation) -> list[Description]:
    """Numbers may count steps, unless the die needs them."""
    is_die = situation.scenario.dice and any(laid.tile == "die" for laid in tiles)
    weight = 0.02 if is_die else 1 if situation.scenario.dice else 3
    weight *= 0.1 if here is None else 1
    return [way._replace(weight=weight * way.weight) for way in counted_steps(tiles, here)]


def _denied(way: Description) -> Description:
    if way.rooms != ANY_ROOM:
        return way._replace(weight=0.5 * way.weight, rooms=ANY_ROOM & ~way.rooms)
    return way._replace(faces=ANY_OF_SIX & ~way.faces)


def pairs_of(group: Sequence[Laid]) -> list[tuple[str, str]]:
    """Colours with the keys that lie closest to them."""
    colours = [laid for laid in group if laid.tile in COLOURS]
    keys = [laid for laid in group if laid.tile in KEYS]
    if not colours or not keys:
        return []
    if len(colours) == len(keys) == 1:
        return [(colours[0].tile, keys[0].tile)]
    few, many = sorted((keys, colours), key=len)
    nearest = min(
        permutations(many, len(few)),
        key=lambda chosen: sum(math.dist(a[1:3], b[1:3]) for a, b in zip(few, chosen, strict=True)),
    )
    found = [(a.tile, b.tile) for a, b in zip(few, nearest, strict=True)]
    return [(a, b) if a in COLOURS else (b, a) for a, b in found]


def subjects_of(names: Sequence[str], pairs: Sequence[tuple[str, str]]) -> list[str]:
    """A colour speaks for the key that goes with it."""
    paired = [key for _colour, key in pairs]
    return [name for name in dict.fromkeys(names) if name in ROOM_ROW and name not in paired]


def _normalised(readings: Sequence[Reading], signature: Hashable = None) -> Iterator[Statement]:
    if total := sum(reading.weight * usualness(reading.claims) for reading in readings):
        shares = [Reading(weight / total, way, claims) for weight, way, claims in readings]
        yield statement_of(shares, signature=signature)


def statements_of(
    group: Sequence[Laid], pairs: list[tuple[str, str]], situation: Situation, context: Context
) -> Iterator[Statement]:
    names = [laid.tile for laid in group]
    subjects = subjects_of(names, pairs)
    of_die = "die" in names and situation.scenario.dice
    if not subjects:
        yield from _normalised(_about_nobody(group, situation, context))
    elif "swap" in names and len(subjects) == 2:
        yield from _normalised(verdicts.on_swap(subjects, situation, of_die=of_die))
        for pair in pairs:
            yield from _normalised([Reading(1, "pair", verdicts.holds(*pair))])
    elif len(subjects) == 2 and len(names) == 3 and (ends := _link_in(group)):
        yield from _normalised(list(_by_landmark(*ends, situation)))
    else:
        key_of = dict(pairs)
        for subject in subjects:
            yield from _about(subject, key_of.get(subject), group, situation, context)


def _link_in(group: Sequence[Laid]) -> tuple[str, Laid, str] | None:
    if group[1].tile != "arrow":
        return None
    first, last = ends_of(group[1], group) or (group[0], group[2])
    return first.tile, group[1], last.tile


def _by_landmark(mover: str, arrow: Laid, landmark: str, situation: Situation) -> Iterator[Reading]:
    """An arrow between two figures: one goes to where the other stands, or to that side of it."""
    if (room := situation.room_of(landmark)) is not None:
        yield Reading(0.6, "arrows", {ROOM_ROW[mover]: 1 << room})
        for way in steps((eighths_of(arrow),), room, False):
            if way.rooms:
                yield Reading(0.5 * way.weight, way.way, _claims(mover, way))
    if (room := situation.room_of(mover)) is not None:
        for way in steps((eighths_of(arrow),), room, False):
            if way.rooms:
                yield Reading(0.3 * way.weight, way.way, _claims(landmark, way))


def _about(
    subject: str, key: str | None, group: Sequence[Laid], situation: Situation, context: Context
) -> Iterator[Statement]:
    names = [laid.tile for laid in group]
    if subject in COLOURS and subject not in situation.figures:
        # A colour that has no figure here can only be decoration.
        return
    pair = verdicts.holds(subject, key) if key else {}
    of_die = "die" in names and situation.scenario.dice
    descriptions = describe(group, subject, situation, is_full=context.is_full)
    is_judged = "yes" in names or "no" in names or "crisis" in names or of_die
    if is_judged and "arrow" in names and not any(KINDS[name] in "SND" for name in names):
        # What is only linked is judged as if it lay side by side.
        is_linked = all(ends_of(laid, group) for laid in group if laid.tile == "arrow")
        descriptions = [] if is_linked else descriptions
    if descriptions:
        yield from _described(subject, key, descriptions, names, situation)
    elif is_judged:
        # An alarm, or a die tile without a number, most likely points at a fault.
        is_yes = "yes" in names
        if key:
            readings = verdicts.on_pair(subject, key, is_yes, situation, of_die=of_die)
        else:
            readings = verdicts.on_subject(subject, is_yes, situation, of_die=of_die)
        if not is_yes and "no" not in names:
            readings.append(Reading(0.5, "pair", pair))
        yield from _normalised(readings)
        if key and is_yes:
            yield statement_of([Reading(1, "pair", pair)])
        if "no" in names and not of_die and _may_be_empty(names):
            yield from _empty_room(subject, 0.35, situation)
        return
    elif subject in COLOURS and not key:
        yield statement_of([Reading(0.9, "pair", {ROOM_ROW[subject]: ANY_ROOM})], puzzled=0.1)
    if _may_be_empty(names):
        # A tile that has no other business here may stand for "nothing".
        has_filler = "swap" in names or ("die" in names and not situation.scenario.dice)
        chance = 0.5 if has_filler or "no" in names else context.bare
        yield from _empty_room(subject, chance, situation)
    if key:
        statement = statement_of([Reading(1, "pair", pair)])
        marked = situation.figure_of(key)
        if marked and marked != subject:
            # Said in the face of a marker, it is a correction.
            statement.likes[:, 0, COLOUR_INDEX[marked]] *= 0.2
        yield statement


def _may_be_empty(names: Sequence[str]) -> bool:
    kinds = [KINDS[name] for name in names]
    return (
        max(kinds.count("C"), kinds.count("K")) == 1 and "S" not in kinds and kinds.count("N") < 2
    )


def _empty_room(subject: str, chance: float, situation: Situation) -> Iterator[Statement]:
    is_there = situation.room_of(subject) == situation.ship.index(())
    if chance and not is_there and len(situation.symbols) == len(SYMBOLS):
        empty = {ROOM_ROW[subject]: situation.rooms_counting(0)}
        yield statement_of([Reading(chance, "symbols", empty)], puzzled=1 - chance)


def _claims(subject: str, description: Description) -> Claims:
    claims = {ROOM_ROW[subject]: description.rooms, **description.conventions}
    if description.faces != ANY_OF_SIX:
        claims[DIE_ROW[subject]] = description.faces
    if description.key and subject in COLOURS:
        claims[HOLDER_ROW[description.key]] = 1 << COLOUR_INDEX[subject]
    return claims


def _described(
    subject: str,
    key: str | None,
    descriptions: list[Description],
    names: list[str],
    situation: Situation,
) -> Iterator[Statement]:
    readings = [Reading(way.weight, way.way, _claims(subject, way)) for way in descriptions]
    words = sorted(name for name in names if name not in NUMBERS)
    is_relative = "arrow" in names and not any(name in SYMBOLS for name in names)
    signature = None if is_relative else (subject, *words, *(n for n in names if n in NUMBERS))
    colour = situation.figure_of(subject)
    is_new_key = key is not None and situation.figure_of(key) != subject
    is_new_face = situation.scenario.dice and any(
        name in NUMBERS and not (colour and situation.layout.die_of(colour) == int(name))
        for name in names
    )
    for statement in _normalised(readings, signature):
        # Few send a figure to where it stands, unless they have other news for it. So if it does,
        # we may have misread something.
        surprise = 1.0 if "yes" in names or is_new_key or is_new_face or not colour else 0.15
        placing = [at for at, way in enumerate(descriptions) if way.rooms != ANY_ROOM]
        for layout in situation.tables_when_said(signature):
            if (room := situation.room_of(subject, layout)) is not None:
                statement.likes[placing, 0, room] *= surprise
        if subject in COLOURS and DIE_ROW[subject] in statement.rows:
            # A face that is named in place of the one shown is a correction.
            shown = situation.layout.die_of(subject) - 1
            for at, way in enumerate(descriptions):
                if not way.faces >> shown & 1:
                    statement.likes[at, statement.rows.index(DIE_ROW[subject]), shown] *= 0.2
        yield statement


def _about_nobody(group: Sequence[Laid], situation: Situation, context: Context) -> list[Reading]:
    names = [laid.tile for laid in group]
    is_full, topic = context.is_full, context.topic
    descriptions = describe(group, topic, situation, is_full=is_full)
    if not descriptions:
        of_die = "die" in names and situation.scenario.dice
        moved = [move.colour for move in situation.last_moves if move.verb == "put"]
        if "swap" in names and len(moved) > 1:
            return verdicts.on_swap(moved[-2:], situation, of_die=of_die)
        if ("yes" in names) == ("no" in names):
            return []
        return verdicts.on_last_move("yes" in names, situation, of_die=of_die)
    readings = [Reading(0.5 * way.weight, way.way, {}) for way in descriptions[:1]]
    if topic:
        readings += [Reading(way.weight, way.way, _claims(topic, way)) for way in descriptions]
    if "no" in names and situation.scenario.hazards:
        plain = [laid for laid in group if laid.tile != "no"]
        for way in describe(plain, None, situation, is_full=is_full):
            if way.rooms.bit_count() == 1:
                safe = {ROOM_ROW[key]: ANY_ROOM & ~way.rooms for key in KEYS}
                readings.append(Reading(6 * way.weight, way.way, safe | way.conventions))
    elif situation.seeks_relay:
        readings += [
            Reading(8 * way.weight, way.way, {RELAY_ROW: way.rooms, **way.conventions})
            for way in descriptions
        ]
    return readings if any(reading.claims for reading in readings) else []
