"""A bot's choice, which may be worked out on another thread."""

import threading
from weakref import WeakValueDictionary

from spacegames.core.bots import Bot
from spacegames.core.state import Action, State

#: By a bot's `id`, since several matches may share a bot of the user's own.
_locks: "WeakValueDictionary[int, threading.RLock]" = WeakValueDictionary()


def lock_of(bot: Bot | None) -> "threading.RLock":
    """Held while the bot chooses, so that it is never asked twice at once."""
    return _locks.setdefault(id(bot), threading.RLock())


def is_wanted(bot: Bot) -> bool:
    """Whether a `Thought` of this bot exists."""
    return id(bot) in _locks


class Thought:
    """What `bot` does in `state`. It is asked once, however many wait for the answer."""

    def __init__(self, bot: Bot, state: State) -> None:
        self.bot, self.state, self._lock = bot, state, lock_of(bot)
        self._outcome: Action | Exception = ""
        self.is_done = False

    def think(self) -> None:
        with self._lock:
            if not self.is_done:
                try:
                    self._outcome = self.bot.choose(self.state.view(self.state.to_move))
                except Exception as problem:  # noqa: BLE001
                    self._outcome = problem
                self.is_done = True

    def action(self) -> Action:
        self.think()
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome
