"""What room symbols say, and which of them a yes or a no belongs to."""

import math
from collections.abc import Iterator, Sequence

from spacegames.games.space_puzzle.bots.partners.belief import (
    ANY_ROOM,
    CONVENTIONS,
    SUBJECTS,
    Mask,
    convention,
)
from spacegames.games.space_puzzle.bots.partners.descriptions import Description
from spacegames.games.space_puzzle.bots.partners.grouping import OVERLAP, phrases_of
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.statements import Claims
from spacegames.games.space_puzzle.rules.components import SYMBOLS, Laid, card_of

_SHOWN = convention("symbols", "shown")
_WHOLE, _PART, _CHANGES, _ALL_FOUR = (
    _SHOWN | convention("listing", o) for o in CONVENTIONS["listing"]
)


def symbol_senses(
    tiles: Sequence[Laid], here: int | None, situation: Situation, *, is_full: bool
) -> Iterator[Description]:
    """`tiles` are in reading order, and `here` is where the figure stands."""
    names = [laid.tile for laid in tiles]
    laid = [name for name in names if name in SYMBOLS]
    if "no" not in names:
        yield from _listed(laid, situation, is_full)
        for way in _changed(laid, [], here, situation):
            yield way._replace(weight=way.weight * (2 if "yes" in names else 0.3))
        return
    # A no beyond the subject is about the figure: "not there, but here".
    spots = [at for at, name in enumerate(names) if name in SYMBOLS]
    between = names[names.index("no") : spots[0]] + names[spots[-1] : names.index("no")]
    is_apart = any(name in SUBJECTS for name in between)
    of_symbols = 0.05 if is_apart and here is not None and len(laid) < len(SYMBOLS) else 1
    for weight, denied, conventions in _scopes(tiles):
        shown = [symbol for symbol in laid if symbol not in denied]
        senses = (*_denying(shown, denied, situation), *_changed(shown, denied, here, situation))
        binding = conventions | convention("cross", "symbols")
        yield from (way.also(_sense(weight * of_symbols, ANY_ROOM, binding)) for way in senses)
    others = [symbol for symbol in situation.symbols if symbol not in laid]
    exactly = situation.rooms_with(laid, others)
    if others or (is_apart and here is not None):
        at = names.index("no")
        is_beside = any(name in SUBJECTS for name in names[max(at - 1, 0) : at + 2])
        weight = 0.1 if here is None else 2 if is_apart else 0.7 if is_beside else 0.15
        yield _sense(weight, exactly, _SHOWN | convention("cross", "figure"))
    if here is not None and exactly == 1 << here:
        yield _sense(0.3, ANY_ROOM & ~exactly, _SHOWN)


def _changed(
    gained: list[str], lost: list[str], here: int | None, situation: Situation
) -> Iterator[Description]:
    """How the room differs from the one in which the figure stands."""
    card = set(situation.ship[here]) if here is not None else None
    if card is not None and card >= set(lost) and card.isdisjoint(gained):
        room = situation.ship.index(card_of(card.union(gained).difference(lost)))
        # Each symbol had an even chance of not fitting, and whole lists need no no.
        yield _sense(2 ** len(gained + lost) * (2 if lost else 1), 1 << room, _CHANGES)


def _sense(weight: float, rooms: Mask, conventions: Claims) -> Description:
    return Description(weight, "symbols", rooms, conventions=conventions)


def _listed(shown: list[str], situation: Situation, is_full: bool) -> Iterator[Description]:
    others = [symbol for symbol in situation.symbols if symbol not in shown]
    at_least, cut_short = situation.rooms_with(shown), 0.2 if is_full else 0.03
    yield _sense(1, situation.rooms_with(shown, others), _WHOLE)
    yield _sense(cut_short, at_least & situation.rooms_counting(len(shown) + 1), _SHOWN)
    yield _sense(cut_short / 2, at_least, _SHOWN)
    yield _sense(1, at_least, _PART)
    if len(situation.symbols) < len(SYMBOLS):
        yield _sense(0.25, at_least & situation.rooms_counting(len(shown)), _SHOWN)
    yield _sense(1, situation.rooms_with(others, shown), convention("symbols", "missing"))
    yield _sense(1, ANY_ROOM, convention("symbols", "unknown"))


def _denying(shown: list[str], denied: list[str], situation: Situation) -> Iterator[Description]:
    """Symbols that were not laid are left open, or go with the shorter list."""
    others = [symbol for symbol in situation.symbols if symbol not in (*shown, *denied)]
    loosely = situation.rooms_with(shown, denied)
    if not others:
        # Denying all four is how people name the empty room. Any other takes fewer tiles.
        yield _sense(30, loosely, _ALL_FOUR) if shown else _sense(6, loosely, _SHOWN)
        return
    yield _sense(0.6, loosely, _SHOWN)
    if shown:
        yield _sense(0.3, situation.rooms_with(shown, (*denied, *others)), _WHOLE)
    yield _sense(0.15 if shown else 0.6, situation.rooms_with((*shown, *others), denied), _WHOLE)


def _scopes(tiles: Sequence[Laid]) -> Iterator[tuple[float, list[str], Claims]]:
    """The sets of symbols that the no may deny."""
    names = [laid.tile for laid in tiles]
    at = names.index("no")
    symbols = [name for name in names if name in SYMBOLS]
    under = [laid.tile for laid in tiles if math.dist(laid[1:3], tiles[at][1:3]) < OVERLAP]
    covered = [name for name in under if name in SYMBOLS]
    if len(covered) == 1 < len(symbols):
        yield 4, covered, {}
    phrases = [[names[index] for index in phrase] for phrase in phrases_of(tiles)]
    beside = [name for phrase in phrases if "no" in phrase for name in phrase if name in SYMBOLS]
    if 0 < len(beside) < len(symbols):
        yield 4, beside, {}
    sides = {"next": names[at + 1 :], "previous": names[:at][::-1]}
    reached = {}
    for side, words in sides.items():
        # A yes ends the reach of the no.
        reach = words[: words.index("yes")] if "yes" in words else words
        if found := [name for name in reach if name in SYMBOLS]:
            reached[side] = found
    for side, found in reached.items():
        # Where yes and no both lie before their symbols, or both behind, the side is plain.
        marks = [index for index, name in enumerate(names) if name in ("yes", "no", *SYMBOLS)]
        opener = names[marks[0] if side == "next" else marks[-1]]
        is_plain = len(reached) == 1 or ("yes" in names and opener not in SYMBOLS)
        weight = 2 if is_plain else 0.15 if "yes" in names else 1
        binding = convention("binding", side)
        yield weight, found, binding
        if len(found) > 1:
            yield 0.25 * weight, found[:1], binding
    if len(reached) == 2 and "yes" not in names:
        # Only one who minds no order lays the no amid the symbols that it denies.
        is_tidy = names[0] in SUBJECTS and len(phrases) == 1
        yield 1 if len(symbols) == len(SYMBOLS) and not is_tidy else 0.1, symbols, {}
