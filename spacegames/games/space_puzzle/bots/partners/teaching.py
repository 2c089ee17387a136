"""A player says what a message meant, which counts for more than anything the crew can infer."""

from msgspec.structs import replace

from spacegames.games.space_puzzle.bots.partners.belief import (
    CONVENTION_ROW,
    CONVENTIONS,
    RELAY_ROW,
    Array,
    members,
    usualness,
)
from spacegames.games.space_puzzle.bots.partners.grammar import evidence_of
from spacegames.games.space_puzzle.bots.partners.habits import Notes, Style
from spacegames.games.space_puzzle.bots.partners.learning import chances_in_hindsight
from spacegames.games.space_puzzle.bots.partners.remarks import what_was_read
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.statements import Reading, Statement
from spacegames.games.space_puzzle.rules.state import PuzzleView

_MOST_MEANINGS = 5
#: The scores of a convention that was disowned, and of a tile's meaning that was told.
_DISOWNED, _TOLD = -8.0, 12.0


def _true_readings(statement: Statement, chances: Array) -> list[Reading]:
    """The likeliest first."""
    readings = [
        reading._replace(weight=weight * usualness(reading.claims))
        for reading, weight in zip(statement.readings, statement.weights.tolist(), strict=False)
        if all(
            chances[row, members(mask)].sum() > 0.2
            for row, mask in reading.claims.items()
            if row <= RELAY_ROW
        )
    ]
    return sorted(readings, key=lambda reading: -reading.weight)


def meanings_of(view: PuzzleView, index: int, style: Style) -> dict[str, list[Reading]]:
    """The ways to read a message that are true of the solution, by their wording."""
    played, chances = view.rounds[index], chances_in_hindsight(view, style)
    found: list[tuple[float, list[Reading]]] = []
    for weight, statements in evidence_of(
        played.message, Situation(view, index, style.lexicon, {})
    ):
        choices = []
        for statement in statements:
            readings = _true_readings(statement, chances)
            idle = Reading(float(statement.weights[-1]), "manner", {})
            # What is true by chance, such as a list that happens to be a map, was not meant.
            choices.append(sorted([*readings, idle], key=lambda reading: -reading.weight))
            weight *= choices[-1][0].weight
        best = [readings[0] for readings in choices]
        for at, readings in enumerate(choices):
            found += [
                (weight * other.weight / best[at].weight, [*best[:at], other, *best[at + 1 :]])
                for other in readings[:_MOST_MEANINGS]
                if other.claims
            ]
    worded: dict[str, list[Reading]] = {}
    for _weight, readings in sorted(found, key=lambda entry: -entry[0]):
        news = [[reading] for reading in readings if reading.way != "manner"]
        if text := " ".join(what_was_read(news, played.before)[0]):
            worded.setdefault(text, readings)
    return dict(list(worded.items())[:_MOST_MEANINGS])


def after_being_told(notes: Notes, readings: list[Reading]) -> Notes:
    conventions = dict(notes.conventions)
    for reading in readings:
        for name, row in CONVENTION_ROW.items():
            if mask := reading.claims.get(row):
                options = enumerate(CONVENTIONS[name])
                conventions[name] = {o: 0.0 if mask >> at & 1 else _DISOWNED for at, o in options}
    return replace(notes, conventions=conventions)


def with_word(notes: Notes, tile: str, meaning: str) -> Notes:
    return replace(notes, words={**notes.words, tile: {meaning: _TOLD}})
