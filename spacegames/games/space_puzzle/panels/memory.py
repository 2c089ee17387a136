"""What outlasts a game: a visitor's progress, and what the partners have learnt of each player."""

from hashlib import sha256
from typing import Any

from spacegames.core.errors import SpacegamesError
from spacegames.core.match import Match
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.rules.components import AI, CREW, PARTNERS
from spacegames.games.space_puzzle.rules.content import campaign
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.store.notes import recall, remember

_PROGRESS = "space-puzzle/progress/1"
_HABITS = "space-puzzle/habits/1"
#: So many games are known by fingerprint, so that looking at one again teaches nothing twice.
_GAMES_KNOWN = 200

Habits = dict[str, Any] | None


def recall_table(owner: str, key: str) -> dict[str, Any]:
    try:
        found = recall(owner, key)
    except SpacegamesError:
        # A notebook must still play without a data folder; a failed save is reported.
        return {}
    return found if isinstance(found, dict) else {}


def progress(owner: str) -> dict[str, str]:
    """By scenario id: "won", or "hard" for a win with a hard solution."""
    return recall_table(owner, _PROGRESS)


def first_unsolved(owner: str) -> int:
    won = progress(owner)
    return next((n for n, scenario in enumerate(campaign(), 1) if scenario.id not in won), 1)


def note_progress(owner: str, match: Match) -> None:
    """A win counts if the scenario was ours, unchanged, and played from the start."""
    state = match.state
    assert isinstance(state, PuzzleState)
    game = state.game
    if state.winners and game.number and not game.overrides and match.is_whole:
        won = recall(owner, _PROGRESS, {})
        best = "hard" if game.hard else won.get(game.scenario.id, "won")
        if won.get(game.scenario.id) != best:
            remember(owner, _PROGRESS, won | {game.scenario.id: best})


def partner_seat(match: Match) -> int | None:
    """The seat of a computer partner who plays with a person."""
    for seat, other in ((AI, CREW), (CREW, AI)):
        if match.seats[seat] in PARTNERS and match.is_human(other):
            return seat
    return None


class Acquaintance:
    """What the partners know of the person in `match`, who is told from others by name."""

    def __init__(self, owner: str, match: Match, seat: int) -> None:
        self._owner, self._match, self._seat = owner, match, seat
        self._key = f"{_HABITS}/{match.names[1 - seat].casefold()}"
        self._note = recall_table(owner, self._key)

    @property
    def habits(self) -> Habits:
        return self._note.get("habits")

    @property
    def habits_in_this_game(self) -> Habits:
        """As they were before this game changed them, if that is still known."""
        games, this = self._note.get("games", []), self._fingerprint()
        if this not in games:
            return self.habits
        return self._note.get("before") if games[-1] == this else None

    def learn(self) -> None:
        games, this = self._note.get("games", []), self._fingerprint()
        if this not in games:
            view = self._match.state.view(self._seat)
            learnt = partners.learn(view, PARTNERS[self._seat], self.habits)
            self._keep(habits=learnt, before=self.habits, games=[*games, this][-_GAMES_KNOWN:])

    def forget(self) -> None:
        self._keep(games=self._note.get("games", []))

    def _keep(self, **note: Any) -> None:
        remember(self._owner, self._key, note)
        self._note = note

    def _fingerprint(self) -> str:
        return sha256(repr((self._match.seed, self._match.history)).encode()).hexdigest()[:12]
