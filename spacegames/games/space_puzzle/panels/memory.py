"""What outlasts a game: a visitor's progress, and what the partners have learnt of each player."""

from hashlib import sha256
from typing import Any, TypeVar

import msgspec

from spacegames.core.errors import SpacegamesError
from spacegames.core.match import Match
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.rules.components import AI, CREW, PARTNERS
from spacegames.games.space_puzzle.rules.content import campaign
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.store.notes import Note, Notes

#: So many games are known by fingerprint, so that looking at one again teaches nothing twice.
_GAMES_KNOWN = 200

Habits = dict[str, Any] | None
T = TypeVar("T")


class Learnt(msgspec.Struct, omit_defaults=True):
    habits: Habits = None
    #: The habits before the last of the `games`.
    before: Habits = None
    games: list[str] = []


def _best_of(old: dict[str, str], new: dict[str, str]) -> dict[str, str]:
    return old | {name: win for name, win in new.items() if old.get(name) != "hard"}


def _wiser(old: Learnt, new: Learnt) -> Learnt:
    return new if len(new.games) > len(old.games) else old


PROGRESS = Note("space-puzzle/progress", 1, dict[str, str], {}, merge=_best_of)
#: One for each player's name.
HABITS = Note("space-puzzle/habits", 1, Learnt, Learnt(), merge=_wiser)


def recall(notes: Notes, note: Note[T], part: str | None = None) -> T:
    try:
        return notes.get(note, part)
    except SpacegamesError:
        # A notebook must still play without a data folder; a failed save is reported.
        return note.default


def progress(notes: Notes) -> dict[str, str]:
    """By scenario id: "won", or "hard" for a win with a hard solution."""
    return recall(notes, PROGRESS)


def first_unsolved(notes: Notes) -> int:
    won = progress(notes)
    return next((n for n, scenario in enumerate(campaign(), 1) if scenario.id not in won), 1)


def note_progress(notes: Notes, match: Match) -> None:
    """A win counts if the scenario was ours, unchanged, and played from the start."""
    state = match.state
    assert isinstance(state, PuzzleState)
    game = state.game
    if state.winners and game.number and not game.overrides and match.is_whole:
        notes.merge(PROGRESS, {game.scenario.id: "hard" if game.hard else "won"})


def partner_seat(match: Match) -> int | None:
    """The seat of a computer partner who plays with a person."""
    for seat, other in ((AI, CREW), (CREW, AI)):
        if match.seats[seat] in PARTNERS and match.is_human(other):
            return seat
    return None


class Acquaintance:
    """What the partners know of the person in `match`, who is told from others by name."""

    def __init__(self, notes: Notes, match: Match, seat: int) -> None:
        self._notes, self._match, self._seat = notes, match, seat
        self._name = match.names[1 - seat].casefold()
        self._note = recall(notes, HABITS, self._name)

    @property
    def habits(self) -> Habits:
        return self._note.habits

    @property
    def habits_in_this_game(self) -> Habits:
        """As they were before this game changed them, if that is still known."""
        games, this = self._note.games, self._fingerprint()
        if this not in games:
            return self.habits
        return self._note.before if games[-1] == this else None

    def learn(self) -> None:
        games, this = self._note.games, self._fingerprint()
        if this not in games:
            view = self._match.state.view(self._seat)
            learnt = partners.learn(view, PARTNERS[self._seat], self.habits)
            self._keep(
                Learnt(habits=learnt, before=self.habits, games=[*games, this][-_GAMES_KNOWN:])
            )

    def be_told(self, habits: Habits) -> None:
        self._keep(msgspec.structs.replace(self._note, habits=habits))

    def forget(self) -> None:
        self._keep(Learnt(games=self._note.games))

    def _keep(self, note: Learnt) -> None:
        self._notes.set(HABITS, note, self._name)
        self._note = note

    def _fingerprint(self) -> str:
        return sha256(repr((self._match.seed, self._match.history)).encode()).hexdigest()[:12]
