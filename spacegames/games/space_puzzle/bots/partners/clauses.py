"""What the tiles of one statement say: every sense of each kind of tile, with every other's."""

import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from spacegames.games.space_puzzle.bots.partners import verdicts
from spacegames.games.space_puzzle.bots.partners.arrows import (
    arrow_senses,
    counted_steps,
    ends_of,
)
from spacegames.games.space_puzzle.bots.partners.belief import (
    ANY_OF_SIX,
    ANY_ROOM,
    COLOUR_INDEX,
    DIE_ROW,
    HOLDER_ROW,
    RELAY_ROW,
    ROOM_ROW,
    convention,
    usualness,
)
from spacegames.games.space_puzzle.bots.partners.descriptions import Description, number_senses
from spacegames.games.space_puzzle.bots.partners.grouping import KINDS, PATH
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
    ROOMS,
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
    #: There is no other statement.
    is_all: bool


def describe(
    tiles: Sequence[Laid],
    subject: str | None,
    situation: Situation,
    *,
    is_full: bool,
    dice: bool = True,
) -> list[Description]:
    """Every reading of the describing tiles among `tiles`; none if there are no such tiles.

    Without `dice`, the face is known from other tiles.
    """
    dice &= situation.scenario.dice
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
        parts.append([*number_senses(numbers, names, subject, situation, dice=dice), *idle])
    found = parts[0] if parts else []
    for part in parts[1:]:
        found = _likeliest([a.also(b) for a in found for b in part])
    if not has_symbols:
        weight = 0.2 if dice and "die" in names else 8
        found += [way._replace(weight=weight * way.weight) for way in counted_steps(tiles, here)]
        if "no" in names:
            # Few name the face that is up, unless to object to it.
            share = 0.05 if subject and [situation.face_of(subject)] == numbers else 0.7
            found = [
                *(way._replace(weight=share * way.weight) for way in found),
                *map(_denied, found),
            ]
    return [way for way in found if way.rooms and way.faces]


def _likeliest(found: list[Description]) -> list[Description]:
    possible = [way for way in found if way.rooms and way.faces]
    return sorted(possible, key=lambda way: -way.weight * usualness(way.conventions))[:_MOST_SENSES]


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
    elif path := PATH.fullmatch("".join(KINDS[name] for name in names)):
        start, end = path.span("path")
        yield from _normalised(list(_by_landmark(group, start, end, situation)))
        for side in (group[:start], group[end:]):
            if len(side) > 1:
                yield from statements_of(side, pairs_of(side), situation, context._replace(bare=0))
    else:
        key_of = dict(pairs)
        for subject in subjects:
            own = [
                laid
                for laid in group
                if _owner(laid, group) in (None, subject, key_of.get(subject))
            ]
            tiles = own if len(subjects) > 1 else group
            yield from _about(subject, key_of.get(subject), tiles, situation, context)


def _owner(tile: Laid, group: Sequence[Laid]) -> str | None:
    """The subject on which this tile lies, for it says nothing of the others."""
    gap, name = min((math.dist(tile[1:3], g[1:3]), g.tile) for g in group if g.tile in ROOM_ROW)
    return name if 0 < gap < 0.7 else None


def _by_landmark(
    group: Sequence[Laid], start: int, end: int, situation: Situation
) -> Iterator[Reading]:
    """Arrows between two figures lead from one to the other's room, or send one to the other."""
    path, ends = group[start:end], (group[start - 1].tile, group[end].tile)
    for option, (landmark, mover) in (("first", ends), ("last", ends[::-1])):
        if (room := situation.room_of(landmark)) is None:
            continue
        # Only a figure that stands right is a landmark.
        fixed = {ROOM_ROW[landmark]: 1 << room} | convention("landmark", option)
        here = situation.room_of(mover)
        for way in describe(path, landmark, situation, is_full=False, dice=False):
            # Few send a figure to where it stands.
            news = 0.1 if here is not None and way.rooms >> here & 1 else 1
            yield Reading(news * way.weight, "arrows", _claims(mover, way) | fixed)
        if len(path) == 1 and (link := ends_of(path[0], group)) and link[1].tile == landmark:
            yield Reading(0.4, "arrows", {ROOM_ROW[mover]: 1 << room})


def _about(
    subject: str, key: str | None, group: Sequence[Laid], situation: Situation, context: Context
) -> Iterator[Statement]:
    names = [laid.tile for laid in group]
    if subject in COLOURS and subject not in situation.figures:
        # A colour that has no figure here can only be decoration.
        return
    pair = verdicts.holds(subject, key) if key else {}
    of_die = "die" in names and situation.scenario.dice
    rest = group
    if face := _face_in(group, situation):
        claims = {DIE_ROW[subject]: 1 << int(face.tile) - 1} | convention("faces", "tile")
        yield from _corrected(_normalised([Reading(1, "numbers", claims)]), subject, situation)
        # They say no more, but an arrow may still lead to them.
        rest = [
            laid._replace(tile="") if laid.tile in (face.tile, "die") else laid for laid in group
        ]
        names, of_die = [laid.tile for laid in rest if laid.tile], False
    descriptions = describe(rest, subject, situation, is_full=context.is_full, dice=not face)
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
        if "no" in names and not of_die and (empty := _empty_room(subject, names, situation)):
            readings.append(Reading(0.5, "symbols", pair | empty))
        yield from _normalised(readings)
        if key and is_yes:
            yield statement_of([Reading(1, "pair", pair)])
        return
    elif subject in COLOURS and not key:
        yield statement_of([Reading(0.9, "pair", {ROOM_ROW[subject]: ANY_ROOM})], puzzled=0.1)
    if empty := _empty_room(subject, names, situation):
        # A tile that has no other business here may stand for "nothing".
        is_equals = key is not None and names[1:-1] == ["swap"]
        has_filler = "swap" in names and not is_equals
        has_filler |= "die" in names and not situation.scenario.dice
        # Nor is a room named for a figure that stands right, and needs only its key or die.
        has_news = bool(key or face or descriptions) and situation.room_of(subject) is not None
        chance = 0.5 if has_filler or "no" in names else context.bare * (0.2 if has_news else 1)
        # Beside a number, that tile may be a ditto, and a no may object to the face.
        objects = "no" in names and str(situation.face_of(subject)) in names
        if (has_filler or objects) and descriptions and descriptions[-1].way == "numbers":
            chance = 0.1
        if chance:
            yield statement_of([Reading(chance, "symbols", empty)], puzzled=1 - chance)
    if key:
        statement = statement_of([Reading(1, "pair", pair)])
        marked = situation.figure_of(key)
        if marked and marked != subject:
            # Said in the face of a marker, it is a correction.
            statement.likes[:, 0, COLOUR_INDEX[marked]] *= 0.2
        yield statement


def _face_in(group: Sequence[Laid], situation: Situation) -> Laid | None:
    """The number that the die tile claims for itself: the nearest, and rather the one after it."""
    names = [laid.tile for laid in group]
    numbers = [laid for laid in group if laid.tile in NUMBERS]
    is_sum = len(numbers) > 1 and not situation.meanings >= set(NUMBERS)
    if not situation.scenario.dice or "die" not in names or not numbers or is_sum:
        return None
    die = names.index("die")
    if "no" in names[die : die + 3]:
        return None
    return min(
        numbers,
        key=lambda laid: math.dist(laid[1:3], group[die][1:3]) + 0.3 * (group.index(laid) < die),
    )


def _empty_room(subject: str, names: Sequence[str], situation: Situation) -> Claims:
    """The claim that it belongs in the room without symbols, if these tiles could say so."""
    kinds = [KINDS[name] for name in names]
    is_placed = "S" in kinds or kinds.count("N") > situation.scenario.dice
    is_placed |= "A" in kinds and "X" not in kinds
    is_placed |= situation.room_of(subject) == situation.ship.index(())
    is_single = max(kinds.count("C"), kinds.count("K")) == 1
    if is_placed or not is_single or len(situation.symbols) < len(SYMBOLS):
        return {}
    return {ROOM_ROW[subject]: situation.rooms_counting(0)}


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
    # Said again without its key, it is still the same statement.
    words = [name for name in names if KINDS[name] in "SX"]
    words = words if "no" in words else sorted(words)
    is_relative = "arrow" in names and not any(name in SYMBOLS for name in names)
    signature = None if is_relative else (subject, *words, *(n for n in names if n in NUMBERS))
    colour = situation.figure_of(subject)
    shown = situation.layout.die_of(colour) - 1 if colour else 0
    # Few send a figure to where it stands, unless they have other news for it. So if it does, we
    # may have misread something. But some go through all that they know, keys included.
    is_by_rote = key is not None and not situation.was_just_named(subject)
    surprise = 0.6 if is_by_rote else 0.04 if subject in COLOURS else 0.2
    is_praised = "yes" in names and "no" not in names
    if is_praised or (key is not None and situation.figure_of(key) != subject):
        surprise = 1.0
    placing = [
        at
        for at, way in enumerate(descriptions)
        if way.rooms != ANY_ROOM
        and way.faces >> shown & 1
        and way.key in (None, situation.key_of(subject))
    ]
    readings = [Reading(way.weight, way.way, _claims(subject, way)) for way in descriptions]
    if (here := situation.room_of(subject)) is not None:
        # Nor do they give a vague description that its room already meets.
        for at, way in enumerate(descriptions):
            if way.rooms >> here & 1 and 1 < way.rooms.bit_count() < len(ROOMS):
                readings[at] = readings[at]._replace(weight=0.2 * way.weight)
    for statement in _corrected(_normalised(readings, signature), subject, situation):
        for layout in situation.tables_when_said(signature):
            if (room := situation.room_of(subject, layout)) is not None:
                statement.likes[placing, 0, room] *= surprise
        yield statement


def _corrected(
    statements: Iterator[Statement], subject: str, situation: Situation
) -> Iterator[Statement]:
    """A face that is named in place of the one shown is a correction."""
    for statement in statements:
        if subject in COLOURS and DIE_ROW[subject] in statement.rows:
            shown = situation.layout.die_of(subject) - 1
            likes = statement.likes[:, statement.rows.index(DIE_ROW[subject]), shown]
            likes[likes < 1] *= 0.2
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
        # Beside other statements, a stray yes is not about the whole table.
        is_stray = "yes" in names and situation.is_complete and not context.is_all
        if ("yes" in names) == ("no" in names) or is_stray:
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
