"""One playing of a game: it rolls the dice, runs the bots and remembers every action."""

from __future__ import annotations

import copy
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from datetime import datetime
from typing import Any, ClassVar, NamedTuple, Protocol

from spacegames.core import files
from spacegames.core.bots import Bot, bot
from spacegames.core.errors import OptionError, RecordError, SpacegamesError, plain_value, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.positions import Start, start_of
from spacegames.core.record import MAX_ACTIONS, MAX_RECORD_BYTES, Record, parse_record
from spacegames.core.registry import restore
from spacegames.core.seeds import derive_seed, pick_outcome, settle_seed
from spacegames.core.state import CHANCE, Action, State, game_over, tidy
from spacegames.core.thinking import Thought, is_wanted, lock_of

HUMAN = "human"
#: How a record names a user's own bot. Code is never stored, so a person takes over that seat.
CUSTOM = "custom"
MAX_NAME_LENGTH = 40
#: Some actions cost no turn, such as laying a tile and lifting it. A bot gets this many in one.
MAX_TURN_ACTIONS = 2000
#: Unprintable to Python, but part of a name: joiners, flags' tags and emoji newer than it is.
_JOINERS = "\u200c\u200d"
_PART_OF_NAME = re.compile(f"[{_JOINERS}\U000e0020-\U000e007f\U0001f000-\U0001faff]")


class Move(NamedTuple):
    """An action and the state `before` it. `by_hand` marks where an undo goes back to."""

    before: State
    action: Action
    by_hand: bool


class Watcher(Protocol):
    """Shows a match, and may move its bots on another thread."""

    def paused(self) -> AbstractContextManager[object]:
        """Meanwhile the watcher leaves the match alone."""

    def match_changed(self) -> None: ...


class Match:
    """`seats` holds "human", a bot's name or a bot for each seat; the default is all human.

    `game` may also be a state, to play on from a prepared position.

    `moves` is the stack of all that has happened since `root`. `play`, `run` and `undo` tell the
    `watchers`; `push` and `rewind` are the bare operations, for code that shows the result itself.
    """

    #: Set by the package, since the core knows no widgets.
    display_hook: ClassVar[Callable[[Match], None]]
    _thought: Thought | None = None
    #: What a record said of `root`.
    _start: Start | None = None

    #: When it ended, if its record says so.
    finished_at: datetime | None = None
    #: Whether it was played on from the middle of another game.
    what_if = False

    def __init__(
        self,
        game: Game | State,
        seats: Sequence[str | Bot] | None = None,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
    ) -> None:
        if not isinstance(game, Game | State):
            raise OptionError(_("A match needs a game from load(), or one of its states."))
        self.root = game if isinstance(game, State) else game.initial_state()
        self.game = self.root.game
        self.seed = settle_seed(seed)
        players = self._one_per_seat(seats, HUMAN)
        self.bots = [self._bot_for(seat, player) for seat, player in enumerate(players)]
        self.seats = tuple(player if isinstance(player, str) else CUSTOM for player in players)
        self.names = tuple(clean_name(name) for name in self._one_per_seat(names, ""))
        self._state = self.root
        self.moves: list[Move] = []
        self._chance_events = 0
        self.watchers: list[Watcher] = []

    def _one_per_seat(self, given: Sequence[Any] | None, default: str) -> list[Any]:
        if given is None:
            return [default] * self.game.seats
        if isinstance(given, str) and self.game.seats > 1:
            message = _("{value} is one entry. Give a list with one for each of the {seats} seats.")
            raise OptionError(message.format(value=quoted(given), seats=self.game.seats))
        entries = [given] if is_single(given) else [plain_value(entry) for entry in given]
        if len(entries) != self.game.seats:
            message = _("Give one entry for each seat: {seats} expected, {given} given.")
            raise OptionError(message.format(seats=self.game.seats, given=len(entries)))
        return entries

    def _bot_for(self, seat: int, player: str | Bot) -> Bot | None:
        if isinstance(player, str):
            if player in (HUMAN, CUSTOM):
                return None
            return bot(self.game, player, derive_seed(self.seed, "bot", seat))
        if isinstance(player, type) or not callable(getattr(player, "choose", None)):
            message = _("{player} is no bot: a bot is an object with a method choose(view).")
            raise OptionError(message.format(player=quoted(player)))
        return player

    @property
    def state(self) -> State:
        return self._state

    @property
    def history(self) -> list[Action]:
        """Every action's text, chance and secrets included."""
        return [move.action for move in self.moves]

    def is_human(self, seat: int | None) -> bool:
        return seat is not None and seat != CHANCE and self.bots[seat] is None

    def play(self, action: Action) -> None:
        """Take one action for whoever is to move, chance included. `run` then plays on."""
        with self._changing():
            self.push(action, by_hand=True)

    def run(self) -> None:
        """Roll and let bots move until a human is to move, or the game ends.

        A game between bots alone also stops at `game.turn_limit`, or when one of them never
        ends its turn. If that keeps a human waiting, it is an error.
        """
        with self._changing():
            while not self._state.is_over and not self.is_human(self._state.to_move):
                if None in self.bots and self.is_stalled:
                    raise SpacegamesError(stalled_text())
                if self.is_endless:
                    break
                self.push(self.automatic_action(), by_hand=False)

    def undo(self) -> None:
        """Take back the last action played by hand, and all that followed it."""
        with self._changing():
            for index in reversed(range(len(self.moves))):
                if self.moves[index].by_hand:
                    self.rewind(index)
                    return
        raise SpacegamesError(_("There is no move to take back."))

    def save(self, path: str | os.PathLike[str]) -> None:
        files.write_text(path, self.record().to_json(), RecordError)

    @classmethod
    def load(cls, source: str | os.PathLike[str] | bytes) -> Match:
        """Open a saved game from a path, or from the bytes of such a file."""
        if not isinstance(source, bytes):
            source = files.read_bytes(source, MAX_RECORD_BYTES, RecordError)
        record, checksum = parse_record(source)
        match = cls.from_record(record)
        record.check_unchanged(checksum)
        return match

    def __repr__(self) -> str:
        return f"<Match of {self.game!r}, seats {list(self.seats)}, {len(self.moves)} actions>"

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle plays on by itself, and no board shows it."""
        with self._undisturbed(), ExitStack() as thinking:
            for player in self.bots:
                thinking.enter_context(lock_of(player))
            bots = [
                player if name == CUSTOM else copy.deepcopy(player, {id(self.game): self.game})
                for name, player in zip(self.seats, self.bots, strict=True)
            ]
            own = {"bots": bots, "moves": list(self.moves), "watchers": [], "_thought": None}
            return vars(self) | own

    def _ipython_display_(self) -> None:
        type(self).display_hook(self)

    @property
    def is_endless(self) -> bool:
        """Whether the bots should be stopped, although the game is not over."""
        is_long = None not in self.bots and (
            self.game.turns_played(self._state) >= self.game.turn_limit
            or len(self.moves) >= MAX_ACTIONS
        )
        return is_long or self.is_stalled

    @property
    def is_stalled(self) -> bool:
        """Whether a bot acts on and on without ending its turn."""
        moves, turns = self.moves, self.game.turns_played
        return (
            len(moves) >= MAX_TURN_ACTIONS
            and turns(moves[-MAX_TURN_ACTIONS].before) == turns(self._state)
            and not any(move.by_hand for move in moves[-MAX_TURN_ACTIONS:])
        )

    def automatic_action(self) -> Action:
        """What chance or the bot does next. A bot may take long, and remembers being asked."""
        seat = self._state.to_move
        if seat is None:
            raise game_over()
        if seat == CHANCE:
            return pick_outcome(self._state.chance_outcomes(), self.seed, self._chance_events)
        player = self.bots[seat]
        assert player is not None, "a human is to move"
        if not is_wanted(player):
            return player.choose(self._state.view(seat))
        thought, self._thought = self.thought(), None
        return thought.action()

    def thought(self) -> Thought:
        """The choice of the bot to move, to be worked out ahead of `automatic_action`."""
        state, thought = self._state, self._thought
        assert state.to_move is not None
        player = self.bots[state.to_move]
        assert player is not None, "a human is to move"
        if thought is None or thought.state is not state or thought.bot is not player:
            thought = self._thought = Thought(player, state)
        return thought

    def push(self, action: Action, *, by_hand: bool | None = None) -> None:
        """Take one action. Unless told otherwise, it is `by_hand` if a human was to move."""
        before, text = self._state, tidy(action)
        self._state = before.apply(text)
        self._chance_events += before.to_move == CHANCE
        if by_hand is None:
            by_hand = self.is_human(before.to_move)
        self.moves.append(Move(before, text, by_hand))

    def rewind(self, length: int) -> None:
        """Keep only the first `length` moves."""
        while len(self.moves) > length:
            self._state, self.finished_at = self.moves.pop().before, None
            self._chance_events -= self._state.to_move == CHANCE

    def rename(self, seat: int, name: str) -> None:
        self.names = (*self.names[:seat], clean_name(name), *self.names[seat + 1 :])

    @contextmanager
    def _undisturbed(self) -> Iterator[None]:
        with ExitStack() as pauses:
            for watcher in list(self.watchers):
                pauses.enter_context(watcher.paused())
            yield

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._undisturbed():
            try:
                yield
            finally:
                for watcher in list(self.watchers):
                    watcher.match_changed()

    @property
    def is_whole(self) -> bool:
        """Whether it began at the game's beginning, so that its result counts."""
        return self.root == self.game.initial_state()

    @property
    def start(self) -> Start | None:
        """`root` as plain data. Without that, there can be no `record`."""
        return self._start or start_of(self.root)

    def record(self) -> Record:
        start = self.start
        if start is None:
            raise RecordError(_("This match began at a position that its game cannot write down."))
        return Record(
            game=self.game.name,
            options=self.game.options,
            content=self.game.content,
            seats=list(self.seats),
            names=list(self.names),
            seed=self.seed,
            actions=self.history,
            start=None if start == Start() else start,
            finished_at=self.finished_at,
            what_if=self.what_if,
        )

    @classmethod
    def from_record(cls, record: Record) -> Match:
        try:
            game = restore(record.game, record.options, record.content)
            root = record.start.state_in(game) if record.start else game
            match = cls(root, record.seats, record.seed, names=record.names)
            match._start = record.start
        except SpacegamesError as problem:
            message = _("The record's set-up cannot be used. {reason}")
            raise RecordError(message.format(reason=problem)) from None
        for number, action in enumerate(record.actions, start=1):
            try:
                match.push(action)
            except SpacegamesError as problem:
                message = _("Action {number} of the record, {action}, is not possible. {reason}")
                raise RecordError(
                    message.format(number=number, action=quoted(action), reason=problem)
                ) from None
        match.what_if = record.what_if
        match.finished_at = record.finished_at if match.state.is_over else None
        return match


def is_single(given: object) -> bool:
    """Whether this is one player or name, not a list of them."""
    return isinstance(given, str) or hasattr(given, "choose") or not isinstance(given, Iterable)


def stalled_text() -> str:
    return _("A robot keeps acting without ending its turn, so the game has been stopped.")


def clean_name(name: object) -> str:
    """A player's name on one line. Empty means unnamed."""
    kept = "".join(c if c.isprintable() or _PART_OF_NAME.match(c) else " " for c in str(name))
    text = " ".join(word for word in kept.split() if word.strip(_JOINERS))
    if len(text) > MAX_NAME_LENGTH:
        message = _("A name has at most {limit} characters; {name} has more.")
        raise OptionError(message.format(limit=MAX_NAME_LENGTH, name=quoted(text)))
    return text
