"""From tiles on the mat to evidence."""

import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import permutations

from spacegames.games.space_puzzle.bots.partners import verdicts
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
from spacegames.games.space_puzzle.bots.partners.descriptions import Description, describe
from spacegames.games.space_puzzle.bots.partners.grouping import KINDS, splits_of
from spacegames.games.space_puzzle.bots.partners.maps import Pin, map_statement
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.statements import (
    Claims,
    Evidence,
    Parse,
    Reading,
    Statement,
    statement_of,
)
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    NUMBERS,
    SYMBOLS,
    Laid,
    Message,
)


def evidence_of(message: Message, situation: Situation) -> Evidence:
    if not message:
        content = verdicts.on_silence(situation)
        return (Parse(1, (statement_of(content, puzzled=1),) if content else ()),)
    paid = sum(laid.tile not in situation.game.free_tiles for laid in message)
    is_full, ticker = paid >= situation.limit, situation.scenario.ticker
    message, parses = situation.translate(message), []
    maps: dict[Hashable, Statement] = {}
    for weight, split in splits_of(message, ticker):
        statements: list[Statement] = []
        pins: list[Pin] = []
        is_alone = True
        for indices in split:
            group = [message[at] for at in indices]
            pairs = _pairs(group)
            name = (is_full, *pairs, *(_spelling(laid) for laid in group))
            if name not in situation.known:
                situation.known[name] = tuple(_statements(group, pairs, situation, is_full))
            statements += situation.known[name]
            found = [] if ticker else _pins(group, pairs, situation)
            pins += found
            is_alone &= bool(found) or len(group) == 1
        if pins:
            drawn = (is_alone, *sorted(pin[:3] for pin in pins))
            if drawn not in maps:
                maps[drawn] = map_statement(pins, situation, is_alone=is_alone)
            statements.append(maps[drawn])
        if len(split) == 1 and not is_full:
            statements += _no_symbols([laid.tile for laid in message], situation)
        parses.append(Parse(weight, tuple(statements)))
    return tuple(parses)


def _no_symbols(names: list[str], situation: Situation) -> Iterator[Statement]:
    """One who lists symbols has nothing to lay for the empty room, or at most a no."""
    spelt = "".join(sorted(KINDS[name] for name in names))
    if spelt in ("C", "CK", "CX", "CKX") and len(situation.symbols) == len(SYMBOLS):
        colour = next(name for name in names if name in COLOURS)
        empty = {ROOM_ROW[colour]: situation.rooms_counting(0)}
        if situation.room_of(colour) != situation.ship.index(()):
            yield statement_of([Reading(0.2, "symbols", empty)], puzzled=0.8)


def _spelling(laid: Laid) -> Hashable:
    return round(laid.angle / 45) % 8 if laid.tile == "arrow" else laid.tile


def _pairs(group: Sequence[Laid]) -> list[tuple[str, str]]:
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


def _subjects(names: Sequence[str], pairs: Sequence[tuple[str, str]]) -> list[str]:
    """A colour speaks for the key that goes with it."""
    paired = [key for _colour, key in pairs]
    return [name for name in dict.fromkeys(names) if name in ROOM_ROW and name not in paired]


def _pins(group: Sequence[Laid], pairs: list[tuple[str, str]], situation: Situation) -> list[Pin]:
    kinds = [KINDS[laid.tile] for laid in group]
    allowed = "CKY!"
    if situation.scenario.dice or not situation.has_keys:
        allowed += "D" + "N" * (kinds.count("N") == 1 or "D" in kinds)
    if any(kind not in allowed for kind in kinds):
        return []
    place = {laid.tile: (laid.x, laid.y) for laid in group}
    to_key = {colour: math.dist(place[colour], place[key]) for colour, key in pairs}
    subjects = _subjects(list(place), pairs)
    if "N" in kinds or "Y" in kinds:
        # A row such as "red 5" is a sentence; on a map the second tile would overlap the first.
        to_key = {
            subject: min(math.dist(place[subject], at) for n, at in place.items() if n != subject)
            for subject in subjects
        }
    has_news = len(group) > len(subjects)
    return [Pin(s, *place[s], to_key.get(s), has_news) for s in subjects]


def _normalised(readings: Sequence[Reading], signature: Hashable = None) -> Iterator[Statement]:
    if total := sum(reading.weight * usualness(reading.claims) for reading in readings):
        shares = [Reading(weight / total, way, claims) for weight, way, claims in readings]
        yield statement_of(shares, signature=signature)


def _statements(
    group: Sequence[Laid], pairs: list[tuple[str, str]], situation: Situation, is_full: bool
) -> Iterator[Statement]:
    names = [laid.tile for laid in group]
    subjects = _subjects(names, pairs)
    of_die = "die" in names and situation.scenario.dice
    if not subjects:
        yield from _normalised(_about_nobody(group, situation, is_full))
    elif "swap" in names and len(subjects) == 2:
        yield from _normalised(verdicts.on_swap(subjects, situation, of_die=of_die))
        yield from _normalised([Reading(1, "pair", verdicts.holds(*pair)) for pair in pairs])
    else:
        key_of = dict(pairs)
        for subject in subjects:
            yield from _about(subject, key_of.get(subject), group, situation, is_full)


def _about(
    subject: str, key: str | None, group: Sequence[Laid], situation: Situation, is_full: bool
) -> Iterator[Statement]:
    names = [laid.tile for laid in group]
    if subject in COLOURS and subject not in situation.figures:
        # A colour that has no figure here can only be decoration.
        return
    pair = verdicts.holds(subject, key) if key else {}
    of_die = "die" in names and situation.scenario.dice
    if descriptions := describe(group, subject, situation, is_full=is_full):
        yield from _described(subject, descriptions, names, situation)
    elif "yes" in names or "no" in names or "crisis" in names or of_die:
        # An alarm, or a die tile without a number, most likely points at a fault.
        is_yes = "yes" in names
        if key:
            readings = verdicts.on_pair(subject, key, is_yes, situation, of_die=of_die)
        else:
            readings = verdicts.on_subject(subject, is_yes, situation, of_die=of_die)
        if not is_yes and "no" not in names:
            readings.append(Reading(0.5, "pair", pair))
        yield from _normalised(readings)
        return
    elif subject in COLOURS and not key:
        yield statement_of([Reading(0.9, "pair", {ROOM_ROW[subject]: ANY_ROOM})], puzzled=0.1)
    if key:
        statement = statement_of([Reading(1, "pair", pair)])
        marked = situation.figure_of(key)
        if marked and marked != subject:
            # Said in the face of a marker, it is a correction.
            statement.likes[:, 0, COLOUR_INDEX[marked]] *= 0.2
        yield statement


def _claims(subject: str, description: Description) -> Claims:
    claims = {ROOM_ROW[subject]: description.rooms, **description.conventions}
    if description.faces != ANY_OF_SIX:
        claims[DIE_ROW[subject]] = description.faces
    if description.key and subject in COLOURS:
        claims[HOLDER_ROW[description.key]] = 1 << COLOUR_INDEX[subject]
    return claims


def _described(
    subject: str, descriptions: list[Description], names: list[str], situation: Situation
) -> Iterator[Statement]:
    readings = [Reading(way.weight, way.way, _claims(subject, way)) for way in descriptions]
    words = sorted(name for name in names if name not in NUMBERS)
    signature = None if "arrow" in names else (subject, *words, *(n for n in names if n in NUMBERS))
    for statement in _normalised(readings, signature):
        # Nobody sends a figure to where it stands. So if it does, we have misread something.
        has_news = subject in KEYS or any(KINDS[name] in "KD" for name in names)
        surprise = 1.0 if "yes" in names else 0.3 if has_news else 0.05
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


def _about_nobody(group: Sequence[Laid], situation: Situation, is_full: bool) -> list[Reading]:
    names = [laid.tile for laid in group]
    topic = situation.topic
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
