"""Learning a player's habits, once the solution is revealed.

A player who laid tiles meant the solution by them. A player who read tiles took them to mean
whatever they did next. Either way there are messages with their meaning, and one method serves.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from spacegames.games.space_puzzle.bots.partners.belief import (
    ABSENT,
    COLOUR_INDEX,
    CONVENTION_ROW,
    CONVENTIONS,
    DIE_ROW,
    HOLDER_ROW,
    RELAY_ROW,
    ROOM_INDEX,
    ROOM_ROW,
    Array,
    blank_table,
)
from spacegames.games.space_puzzle.bots.partners.grammar import evidence_of
from spacegames.games.space_puzzle.bots.partners.grouping import splits_of
from spacegames.games.space_puzzle.bots.partners.habits import Notes, Style, style_of
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.speaker import Audience
from spacegames.games.space_puzzle.bots.partners.statements import Reading, ranked_readings, weigh
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    NUMBERS,
    SYMBOLS,
    Message,
    Round,
    Solution,
)
from spacegames.games.space_puzzle.rules.state import PuzzleView

#: The share of what was learnt that survives each further game, so that habits can change.
_MEMORY = 0.9
#: One game moves a score by no more than this.
_MOST_A_GAME = 4.0
#: How often a tile is used against its meaning.
_SLIP = 0.08
#: Tiles that could mean yes or no when they lie alone beside a subject.
_PARTICLES = ("yes", "no", "swap", "die", "crisis")

_Scores: TypeAlias = dict[str, dict[str, float]]


class Fact(NamedTuple):
    """What a round's tiles meant for one figure; None where that is not known."""

    colour: str
    key: str | None
    room: str | None
    pips: int | None


def _facts_of_solution(solution: Solution) -> list[Fact]:
    return [Fact(colour, key, room, pips) for key, colour, room, pips in solution.targets]


def _facts_of_deeds(played: Round) -> list[Fact]:
    before, after, facts = played.before, played.after, []
    for colour in COLOURS:
        marker, room, pips = after.marker_of(colour), after.room_of(colour), after.die_of(colour)
        fact = Fact(
            colour,
            marker.key if marker and marker != before.marker_of(colour) else None,
            room if room != before.room_of(colour) else None,
            pips if pips != before.die_of(colour) else None,
        )
        facts += [fact] if any(fact[1:]) else []
    return facts


def _chances_given(facts: Sequence[Fact], style: Style, solution: Solution | None) -> Array:
    table = blank_table(style.priors)
    known: list[tuple[int, int]] = []
    for colour, key, room, pips in facts:
        for subject in (colour, key) if key else (colour,):
            known += [(ROOM_ROW[subject], ROOM_INDEX[room])] if room else []
            known += [(DIE_ROW[subject], pips - 1)] if pips else []
        known += [(HOLDER_ROW[key], COLOUR_INDEX[colour])] if key else []
    if solution:
        needed = {target.colour for target in solution.targets}
        known += [(ROOM_ROW[colour], ABSENT) for colour in COLOURS if colour not in needed]
        known += [(RELAY_ROW, ROOM_INDEX[room]) for room in solution.relays]
    for row, value in known:
        table[row, value] = 1000
    chances: Array = table / table.sum(1, keepdims=True)
    return chances


def chances_in_hindsight(view: PuzzleView, style: Style) -> Array:
    assert view.solution is not None
    return _chances_given(_facts_of_solution(view.solution), style, view.solution)


def readings_given_solution(view: PuzzleView, index: int, style: Style) -> list[list[Reading]]:
    """What a message most likely meant, in hindsight."""
    chances = chances_in_hindsight(view, style)
    situation = Situation(view, index, style.lexicon, {})
    return ranked_readings(evidence_of(view.rounds[index].message, situation), chances)


def _word_uses(
    message: Message, facts: Sequence[Fact], situation: Situation
) -> Iterator[tuple[tuple[str, str], dict[str, tuple[bool, float]]]]:
    """For each tile and its subject: whether each meaning held, and how often it does by chance."""
    meant = situation.translate(message)
    for group in splits_of(meant, situation.scenario.ticker)[0][1]:
        names = [meant[at].tile for at in group]
        subjects = [n for n in names if n in COLOURS] or [n for n in names if n in KEYS]
        about = [fact for fact in facts if subjects and subjects[0] in fact[:2]]
        if len(subjects) != 1 or not about:
            continue
        colour, key, room, pips = about[0]
        tiles = [message[at].tile for at in group if meant[at].tile != subjects[0]]
        held: dict[str, tuple[bool, float]] = {}
        if subjects[0] in KEYS:
            held |= {c: (c == colour, 1 / len(situation.figures)) for c in situation.figures}
        elif key:
            held |= {other: (other == key, 1 / len(KEYS)) for other in KEYS}
        if room:
            card = situation.ship[ROOM_INDEX[room]]
            held |= {symbol: (symbol in card, 0.5) for symbol in SYMBOLS}
        if pips:
            held |= {number: (number == str(pips), 1 / len(NUMBERS)) for number in NUMBERS}
        stood = situation.layout.room_of(colour)
        if len(tiles) == 1 and tiles[0] in _PARTICLES and stood and room:
            yield (
                (tiles[0], f"{colour} {stood}"),
                {
                    "yes": (stood == room, 0.5),
                    "no": (stood != room, 0.5),
                },
            )
        elif "no" not in names:
            for tile in tiles:
                if tile not in ("arrow", "yes", "die"):
                    yield (tile, f"{colour} {room}"), held
            if room and 0 < len(card) == sum(name in SYMBOLS for name in names):
                # Where the count is right, the symbols that were left out tell just as much.
                lacked = {symbol: (symbol not in card, 0.5) for symbol in SYMBOLS}
                for tile in SYMBOLS:
                    if tile in situation.tiles and tile not in tiles:
                        yield (tile, f"{colour} {room}"), lacked


def _added(old: Mapping[str, Mapping[str, float]], new: _Scores) -> _Scores:
    """Scores fade only where there is something new to set against them."""
    merged = {name: dict(scores) for name, scores in old.items()}
    for name, scores in new.items():
        before = merged.setdefault(name, {})
        for option, score in scores.items():
            step = min(max(score, -_MOST_A_GAME), _MOST_A_GAME)
            # Doubts are capped sooner than proof, or a changed habit would never catch up.
            before[option] = round(max(_MEMORY * before.get(option, 0) + step, -6), 2)
    return merged


def _lessons(view: PuzzleView, style: Style, solution: Solution | None) -> tuple[_Scores, _Scores]:
    """The scores of conventions and of words in this game. No solution: go by the deeds."""
    fits = np.zeros(blank_table().shape)
    uses = {}
    for index, played in enumerate(view.rounds):
        facts = _facts_of_solution(solution) if solution else _facts_of_deeds(played)
        if played.message and facts:
            situation = Situation(view, index, style.lexicon, {})
            evidence = evidence_of(played.message, situation)
            fits += np.log(weigh(evidence, _chances_given(facts, style, solution)))
            uses.update(dict(_word_uses(played.message, facts, situation)))
    conventions: _Scores = {}
    for name, row in CONVENTION_ROW.items():
        scores = fits[row, : len(CONVENTIONS[name])]
        # Symbols in a code of their own fit one convention or another only by luck.
        if np.ptp(scores) > 0.5 and list(CONVENTIONS[name])[scores.argmax()] != "unknown":
            conventions[name] = dict(
                zip(CONVENTIONS[name], (scores - scores.max()).tolist(), strict=True)
            )
    words: _Scores = defaultdict(lambda: defaultdict(float))
    for (tile, _subject), held in uses.items():
        for meaning, (is_true, chance) in held.items():
            words[tile][meaning] += math.log(
                (1 - _SLIP) / chance if is_true else _SLIP / (1 - chance)
            )
    return conventions, words


def after_writing(notes: Notes, view: PuzzleView) -> Notes:
    """The notes on a player who has just been the AI."""
    conventions, words = _lessons(view, style_of(notes), view.solution)
    return Notes(
        games=notes.games + 1,
        conventions=_added(notes.conventions, conventions),
        words=_added(notes.words, words),
    )


def after_reading(notes: Notes, view: PuzzleView) -> Notes:
    """The notes on a player who has just been the astronauts."""
    style = style_of(notes)
    conventions, words = _lessons(view, style, None)
    audience = Audience(view, style)
    audience.follow(view, len(view.rounds))
    ways = {}
    for way, (followed, missed) in audience.ways.items():
        # These fade faster: a way that failed may work once its convention has been learnt.
        before = notes.ways.get(way, (0, 0))
        ways[way] = (round(0.6 * before[0] + followed, 2), round(0.6 * before[1] + missed, 2))
    return Notes(
        games=notes.games + 1,
        conventions=_added(notes.conventions, conventions),
        words=_added(notes.words, words),
        ways=ways,
    )
