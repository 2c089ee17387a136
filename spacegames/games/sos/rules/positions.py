"""Prepared positions: from the words of a teacher to a state, and back."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from spacegames.core.errors import OptionError, check_choice, quoted, unknown_choice
from spacegames.core.i18n import _
from spacegames.core.positions import Start
from spacegames.games.sos.rules.components import (
    CARDS,
    COMETS,
    FACES,
    LETTERS,
    MISSIONS_TO_WIN,
    NAMES,
)
from spacegames.games.sos.rules.state import SosState

#: In place of a card: it is about to be drawn.
NO_CARD = "-"
#: The aliens have the same names in every language.
_LETTER_OF = {
    word.lower(): letter
    for letter, name in zip(LETTERS, NAMES, strict=True)
    for word in (letter, name)
}


def with_pieces(start: SosState, aliens: Any, hole: Any, comets: Any) -> SosState:
    """The pieces as given; those that are not named go on free edge fields."""
    game, masks = start.game, start.game.masks
    if not isinstance(aliens, Mapping):
        aliens = dict(zip(LETTERS, _entries("aliens", aliens, len(LETTERS)), strict=True))
    letters = _no_repeats([_letter("aliens", alien) for alien in aliens])
    given = dict(zip(letters, map(_small, aliens.values()), strict=True))
    given |= {} if hole is None else {"hole": _small(hole)}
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
    names = [_line(name, masks.lines) for name in _entries("comets", comets, COMETS, fewer=True)]
    names += [name for name in game.board.red if name not in _no_repeats(names)]
    del names[COMETS:]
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


def with_players(state: SosState, cards: Any, scores: Any, seat: Any, pile: Any) -> SosState:
    """Seats without a card get one whose aliens are apart, and those without a score have 0."""
    seats = state.game.seats
    check_choice("seat", seat, range(seats))
    held = _entries("cards", _cards("cards", cards), seats, fewer=True)
    left = None if pile is None else _cards("pile", pile)
    taken = _no_repeats([name for name in (*held, *(left or ())) if name != NO_CARD])
    apart = [name for name, (one, two) in CARDS.items() if state.aliens[one] != state.aliens[two]]
    held += [name for name in apart if name not in taken][: seats - len(held)]
    scores = _entries("scores", scores, seats, fewer=True)
    scores += [0] * (seats - len(scores))
    for score in scores:
        check_choice("scores", score, range(MISSIONS_TO_WIN))
    pile = tuple(name for name in CARDS if name not in held and (left is None or name in left))
    draws = held.count(NO_CARD) + sum(MISSIONS_TO_WIN - 1 - score for score in scores)
    if len(held) < seats or len(pile) < draws:
        raise OptionError(_("There are too few cards to finish the game."))
    return replace(
        state, seat=seat, cards=tuple(map(CARDS.get, held)), scores=tuple(scores), pile=pile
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


def with_turns(state: SosState, turns: Any) -> SosState:
    if turns is None:
        return state
    if type(turns) is not int or turns < state.turns:
        raise OptionError(_("The number of turns is a whole number, and counts this roll."))
    return replace(state, turns=turns)


def _keywords_of(state: SosState) -> dict[str, Any]:
    """What `position` takes to show this state, once its pieces are placed."""
    masks = state.game.masks
    assert state.hole is not None
    cards = (LETTERS[card[0]] + LETTERS[card[1]] if card else NO_CARD for card in state.cards)
    keywords: dict[str, Any] = {
        "aliens": " ".join(masks.fields[field] for field in state.aliens),
        "hole": masks.fields[state.hole],
        "comets": " ".join(masks.lines[line] for line in state.comets),
        "cards": " ".join(cards),
        "scores": list(state.scores),
        "seat": state.seat,
    }
    if state.face:
        keywords["roll"] = state.face.name
        if state.steps != state.face.steps:
            keywords["steps_left"] = state.steps
        if state.obstacle != state.face.obstacle:
            keywords["obstacle_moved"] = True
    return keywords


def describe(state: SosState) -> Start | None:
    if state.is_over:
        return None
    if state.hole is None:
        placings = zip(state.game.masks.place_actions, state.aliens, strict=False)
        return Start(None, tuple(actions[field] for actions, field in placings))
    keywords = _keywords_of(state)
    if len(state.pile) + sum(map(bool, state.cards)) < len(CARDS):
        keywords["pile"] = " ".join(state.pile)
    if state.turns != bool(state.face):
        keywords["turns"] = state.turns
    return Start(keywords)


def _entries(option: str, given: Any, count: int, *, fewer: bool = False) -> list[Any]:
    """A list, or words in one string."""
    if isinstance(given, str):
        given = given.replace(",", " ").split()
    entries = list(given) if isinstance(given, Iterable) else [] if given is None else [given]
    if len(entries) > count or (len(entries) < count and not fewer):
        message = _("{option} takes {needed} entries; there are {given}.")
        raise OptionError(message.format(option=option, needed=count, given=len(entries)))
    return entries


def _no_repeats(entries: list[str]) -> list[str]:
    for entry in entries:
        if entries.count(entry) > 1:
            raise OptionError(_("{name} is listed twice.").format(name=quoted(entry)))
    return entries


def _small(name: Any) -> Any:
    return name.strip().lower() if isinstance(name, str) else name


def _letter(option: str, alien: Any) -> str:
    if not isinstance(alien, str) or _small(alien) not in _LETTER_OF:
        raise unknown_choice(option, alien, (*LETTERS, *NAMES))
    return _LETTER_OF[_small(alien)]


def _line(name: Any, lines: Collection[str]) -> str:
    """Its two fields may come in either order."""
    line = "|".join(sorted(_small(name).split("|"))) if isinstance(name, str) else name
    check_choice("comets", line, lines)
    return line


def _cards(option: str, given: Any) -> list[str]:
    """A card is two letters, as in "AC", or two names: "Astra Cosmo", "Astra und Cosmo"."""
    cards: list[str] = []
    waiting: list[str] = []
    for entry in _entries(option, given, 2 * len(CARDS), fewer=True):
        text = " ".join(map(str, entry)) if isinstance(entry, list | tuple) else str(entry)
        for word in [text] if text == NO_CARD else re.findall(r"[^\s,+&/-]+", text):
            if word.lower() in ("and", "und"):
                continue
            if word.lower() in _LETTER_OF or len(word) > 2:
                waiting.append(_letter(option, word))
            else:
                waiting.append(word.upper())
            card = "".join(sorted("".join(waiting)))
            if len(card) > 1 or card not in LETTERS:
                if card != NO_CARD:
                    check_choice(option, card, CARDS)
                cards.append(card)
                waiting = []
    if waiting:
        raise unknown_choice(option, waiting[0], CARDS)
    return cards
