"""Prepared positions: from the words of a teacher to a state, and back."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.i18n import _
from spacegames.games.sos.rules.components import CARDS, COMETS, FACES, LETTERS, MISSIONS_TO_WIN
from spacegames.games.sos.rules.state import SosState


def with_pieces(start: SosState, aliens: Any, hole: Any, comets: Any) -> SosState:
    """The pieces as given; those that are not named go on free edge fields."""
    game, masks = start.game, start.game.masks
    if not isinstance(aliens, Mapping):
        aliens = dict(zip(LETTERS, _entries("aliens", aliens, len(LETTERS)), strict=True))
    for letter in aliens:
        check_choice("aliens", letter, LETTERS)
    given = {**aliens} if hole is None else {**aliens, "hole": hole}
    for piece, name in given.items():
        check_choice(piece, name, masks.fields)
    spare = (name for name in game.board.edge if name not in given.values())
    *fields, hole = (masks.field_at[given.get(p) or next(spare)] for p in (*LETTERS, "hole"))
    for field in fields:
        name = masks.fields[field]
        if fields.count(field) > 2:
            raise OptionError(_("{field} holds more than two aliens.").format(field=name))
        if field == hole:
            raise OptionError(_("{field} holds an alien and the black hole.").format(field=name))
    names = game.board.red if comets is None else _distinct("comets", comets, COMETS, masks.lines)
    lines = tuple(sorted(masks.line_at[name] for name in names))
    closed = {hole, *(field for field in fields if fields.count(field) == 2)}
    return replace(
        start,
        aliens=tuple(fields),
        hole=hole,
        comets=lines,
        enterable=masks.all_ways - sum(masks.ways_in[field] for field in closed),
        crossable=masks.crossable(lines),
    )


def with_players(state: SosState, cards: Any, scores: Any, seat: Any) -> SosState:
    seats = state.game.seats
    check_choice("seat", seat, range(seats))
    if cards is None:
        names = [name for name in CARDS if len(set(map(state.aliens.__getitem__, CARDS[name]))) > 1]
        cards = names[:seats]
    cards = _distinct("cards", cards, seats, CARDS)
    scores = [0] * seats if scores is None else _entries("scores", scores, seats)
    for score in scores:
        check_choice("scores", score, range(MISSIONS_TO_WIN))
    return replace(
        state,
        seat=seat,
        cards=tuple(CARDS[name] for name in cards),
        scores=tuple(scores),
        pile=tuple(name for name in CARDS if name not in cards),
    )


def with_roll(state: SosState, roll: Any, steps_left: Any, obstacle_moved: Any) -> SosState:
    check_choice("obstacle_moved", obstacle_moved, (False, True))
    if roll is None:
        if steps_left is not None or obstacle_moved:
            raise OptionError(_("Name the roll before you say what is left of it."))
        return state
    check_choice("roll", roll, dict.fromkeys(state.game.die.faces))
    face = FACES[roll]
    steps = face.steps if steps_left is None else steps_left
    check_choice("steps_left", steps, range(face.steps + 1))
    obstacle = None if obstacle_moved else face.obstacle
    return replace(state, turns=1, face=face, steps=steps, obstacle=obstacle)


def _entries(option: str, given: Any, count: int) -> list[Any]:
    """A list, or words in one string."""
    if isinstance(given, str):
        given = given.replace(",", " ").split()
    entries = list(given) if isinstance(given, Iterable) else [given]
    if len(entries) != count:
        message = _("{option} takes {needed} entries; there are {given}.")
        raise OptionError(message.format(option=option, needed=count, given=len(entries)))
    return entries


def _distinct(option: str, given: Any, count: int, choices: Collection[str]) -> list[str]:
    entries = _entries(option, given, count)
    for entry in entries:
        check_choice(option, entry, choices)
        if entries.count(entry) > 1:
            raise OptionError(_("{name} is listed twice.").format(name=quoted(entry)))
    return entries
