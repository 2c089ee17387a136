"""A visitor's book of own scenarios, each with its best result."""

import itertools
import re
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from spacegames.core.content import read_content
from spacegames.core.errors import ContentError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.games.space_puzzle.panels.memory import recall
from spacegames.games.space_puzzle.rules.content import Scenario
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.store.notes import Note, Notes

MAX_SCENARIOS = 100
#: No id of ours begins like this.
OWN_PREFIX = "own-"
_RESULTS = ("", "won", "hard")


class Stored(msgspec.Struct, omit_defaults=True):
    #: As data, so that one which no longer passes the checks does not spoil the book.
    scenario: dict[str, Any]
    result: str = ""


def _joined(old: list[Stored], new: list[Stored]) -> list[Stored]:
    best: dict[bytes, Stored] = {}
    for stored in (*old, *new):
        key = msgspec.json.encode(stored.scenario, order="sorted")
        if key not in best or stored.result in _RESULTS[1 + bool(best[key].result) :]:
            best[key] = stored
    return list(best.values())


#: Version 1 was a single scenario.
BOOK = Note(
    "space-puzzle/own-scenario",
    2,
    list[Stored],
    [],
    migrations={1: lambda only: [{"scenario": only}] if only != {} else []},
    merge=_joined,
)


class Entry(NamedTuple):
    scenario: Scenario
    stored: Stored

    @property
    def key(self) -> str:
        """What buttons call it, whatever another tab has added or removed meanwhile."""
        return OWN_PREFIX + sha256(msgspec.json.encode(self.scenario)).hexdigest()[:12]


def title_of(scenario: Scenario) -> str:
    return " ".join(scenario.title.split()) or _("Your own scenario")


def file_name(scenario: Scenario) -> str:
    return "-".join(re.findall(r"\w+", scenario.title.lower()) or ["scenario"]) + ".toml"


class Book:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def entries(self) -> list[Entry]:
        found = []
        for stored in recall(self._notes, BOOK):
            with suppress(ContentError):
                found.append(Entry(read_content(stored.scenario, Scenario), stored))
        return found

    def find(self, key: str) -> Entry:
        for entry in self.entries():
            if entry.key == key:
                return entry
        raise ContentError(_("That scenario is no longer in your book."))

    def keep(self, scenario: Scenario, instead_of: Entry | None = None) -> Scenario:
        """The scenario as it now stands in the book: a name that is taken gets a number."""
        with self._notes.store.writing():
            book = self._notes.get(BOOK)
            former = instead_of.stored if instead_of and instead_of.stored in book else None
            others = [entry.scenario for entry in self.entries() if entry.stored != former]
            scenario = _named_apart(scenario, others)
            if scenario in others:
                return scenario
            if instead_of and former:
                is_same = replace(instead_of.scenario, title=scenario.title) == scenario
                book[book.index(former)] = Stored(scenario.to_data(), former.result * is_same)
            elif len(book) < MAX_SCENARIOS:
                book.append(Stored(scenario.to_data()))
            else:
                message = _("Your book is full: it holds {count} scenarios. Remove one first.")
                raise ContentError(message.format(count=MAX_SCENARIOS))
            self._notes.set(BOOK, book)
        return scenario

    def remove(self, entry: Entry) -> None:
        with self._notes.store.writing():
            self._notes.set(BOOK, [kept for kept in self._notes.get(BOOK) if kept != entry.stored])

    def note_progress(self, match: Match) -> None:
        """A win counts if the scenario was played unchanged, and from the start."""
        state = match.state
        assert isinstance(state, PuzzleState)
        game = state.game
        if state.winners and not game.number and not game.overrides and match.is_whole:
            result = "hard" if game.hard else "won"
            played = [entry for entry in self.entries() if entry.scenario == game.scenario]
            if played:
                self._notes.merge(BOOK, [Stored(e.stored.scenario, result) for e in played])


def _named_apart(scenario: Scenario, others: list[Scenario]) -> Scenario:
    """Under the first name that is free, or that the same scenario has already."""
    taken = {title_of(other).casefold() for other in others}
    names = (f"{title_of(scenario)[:54]} ({number})" for number in itertools.count(2))
    while scenario not in others and title_of(scenario).casefold() in taken:
        scenario = replace(scenario, title=next(names))
    return scenario
