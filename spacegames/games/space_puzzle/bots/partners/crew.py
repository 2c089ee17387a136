"""The computer as the astronauts."""

import random
from collections.abc import Hashable

import numpy as np

from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.games.space_puzzle.bots.partners import goals as planning
from spacegames.games.space_puzzle.bots.partners import remarks
from spacegames.games.space_puzzle.bots.partners.belief import SUBJECTS, Array
from spacegames.games.space_puzzle.bots.partners.habits import Style
from spacegames.games.space_puzzle.bots.partners.reader import Reader
from spacegames.games.space_puzzle.rules.components import CREW, KEYS, ROOMS
from spacegames.games.space_puzzle.rules.state import PuzzleView

#: The chance of winning from which the crew may solve early, and the same after a lone yes. It is
#: a product over up to twelve facts, which understates facts that were confirmed together.
_CONFIDENT, _NODDED = 0.75, 0.45


def heard(view: PuzzleView, count: int) -> tuple[Hashable, ...]:
    """All that a reader knows once it has read `count` messages."""
    latest = view.rounds[count - 1][:2] if count else ()
    return view.ship, view.rounds[: max(count - 1, 0)], latest


def reader_after(view: PuzzleView, count: int, style: Style) -> Reader:
    reader = Reader(view, style)
    for index in range(count):
        _read_on(reader, view, index)
    return reader


def _read_on(reader: Reader, view: PuzzleView, index: int) -> None:
    if index:
        reader.close(view.rounds[index - 1])
    reader.read(view.rounds[index].message, reader.situation(view, index))


def goals_after(reader: Reader, view: PuzzleView, whims: Array | float) -> list[planning.Goal]:
    maps = [best for best, *_rest in reader.readings() if best.way == "map"]
    goals = planning.goals_of(reader.belief, view, whims, maps[0].claims if maps else {})
    return planning.with_errand(goals, reader.belief, view)


class Crew:
    """Reads the tiles, acts on what is likeliest, and tries out guesses with spare actions."""

    def __init__(self, seed: int, style: Style) -> None:
        self._style = style
        chance = random.Random(seed)
        self._whims = np.array([[1 + chance.random() / 50 for _room in ROOMS] for _key in KEYS])
        # Only a cache: a crew that joins in mid-game comes to the same belief.
        self._heard: tuple[object, ...] = ()
        self._latest: tuple[PuzzleView, Action] | None = None

    @property
    def remark(self) -> str:
        """What it makes of the message, and which of its moves are guesses."""
        if self._latest is None:
            return ""
        view, action = self._latest
        return remarks.thinking_aloud(self._reader.readings(), self._goals, view, action)

    def choose(self, view: PuzzleView) -> Action:
        if view.phase != "crew" or view.seat != CREW:
            raise OptionError(_("The bot “crew” plays the astronauts, in their phase."))
        self._catch_up(view)
        action = self._next_action(view)
        self._latest = view, action
        return action

    def _catch_up(self, view: PuzzleView) -> None:
        count = len(view.rounds)
        if self._heard == (now := (view.game, *heard(view, count))):
            return
        if count > 1 and self._heard == (view.game, *heard(view, count - 1)):
            _read_on(self._reader, view, count - 1)
        else:
            self._reader: Reader = reader_after(view, count, self._style)
        self._heard, self._goals = now, goals_after(self._reader, view, self._whims)
        # Where the AI cannot lay a colour beside a key, it needs markers to nod at.
        coming = {self._style.lexicon.get(t, t) for t in view.game.tiles_after(view.rounds)}
        self._shows_guesses = not coming >= {*view.game.scenario.figures, *KEYS}

    def _next_action(self, view: PuzzleView) -> Action:
        if view.actions_left:
            for move in planning.moves_towards(self._goals, self._reader.belief, view):
                return move
        is_over = view.rounds_left == 1 or self._is_ready(view)
        marks_all = is_over or self._shows_guesses
        notes = planning.notes_towards(self._goals, view, marks_all=marks_all)
        return next(notes, "solve" if is_over else "end")

    def _is_ready(self, view: PuzzleView) -> bool:
        """Solving early is safe only once the AI has seen this very table, and not objected."""
        message, before = view.rounds[-1][:2]
        tiles = {self._style.lexicon.get(laid.tile, laid.tile) for laid in message}
        is_content = tiles - set(SUBJECTS) == {"yes"} if tiles else view.tile_limit > 0
        enough = _NODDED if tiles == {"yes"} else _CONFIDENT
        return (
            is_content
            and len(view.relays_on) == view.game.scenario.relays
            and before[:2] == view.layout[:2]
            and all(before.marked_at(goal.key) == (goal.colour,) for goal in self._goals)
            and planning.chance_of_winning(self._goals, view.layout) >= enough
        )
