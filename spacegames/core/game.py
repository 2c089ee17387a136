"""A game: its rules and content under one choice of options."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

import msgspec

from spacegames.core.bots import Bot, BotMakers, RandomBot, SkilledBot
from spacegames.core.i18n import _
from spacegames.core.positions import Start
from spacegames.core.registry import offered, restore, shipped_names
from spacegames.core.rules import Rulebook
from spacegames.core.state import State, View


class Game(ABC):
    """`type(game)(**game.options, **game.content)` builds an equal game; records rest on that."""

    name: ClassVar[str]
    rules: ClassVar[Rulebook]
    #: Named bots, weakest first. A class with `bots = {name: maker}` gets them from there.
    bot_names: ClassVar[tuple[str, ...]] = ("random",)
    #: Whether `make_skilled_bot` is on offer.
    has_skill_setting: ClassVar[bool] = False
    #: The skill that plays like each named bot, from 0 to 1; evenly spaced unless given.
    bot_skills: ClassVar[tuple[float, ...]] = ()
    #: Whether seats see different things, so that one device needs a hand-over screen.
    has_secrets: ClassVar[bool] = False
    #: Seats that may read the table's chat but not write to it until the game is over.
    silent_seats: ClassVar[tuple[int, ...]] = ()
    #: A game that nobody has finished after this many turns is stopped.
    turn_limit: ClassVar[int] = 1000

    def __init_subclass__(cls) -> None:
        bots = vars(cls).get("bots")
        if isinstance(bots, Mapping) and "bot_names" not in vars(cls):
            cls.bot_names = tuple({"random": None, **bots})

    @property
    @abstractmethod
    def seats(self) -> int: ...

    @property
    def options(self) -> dict[str, Any]:
        """The choices made at `load`, as JSON values."""
        return {}

    @property
    def content(self) -> dict[str, dict[str, Any]]:
        """Every table of content in full, so that retuning it never breaks a record."""
        return {}

    @abstractmethod
    def initial_state(self) -> State: ...

    def describe(self, state: Any) -> Start | None:
        """How `position` sets `state` up, so that a match or an exercise from it can be saved."""
        return None

    def picture(self, view: View) -> str:
        """The view as SVG; empty for a game without a board."""
        presenter = offered(self, "PRESENTER")
        return presenter.picture(view) if presenter else ""

    @abstractmethod
    def turns_played(self, state: Any) -> int: ...

    def outcome(self, state: Any) -> dict[str, Any]:
        """The game's own columns of a result row, as JSON scalars."""
        return {}

    def make_bot(self, name: str, seed: int) -> Bot:
        """The bot called `name`, which is one of `bot_names`."""
        makers: BotMakers = {"random": RandomBot, **offered(self, "BOTS", {})}
        return makers[name](seed)

    def make_skilled_bot(self, skill: float, seed: int) -> Bot:
        """A bot between the weakest (0) and the strongest (1)."""
        return SkilledBot(self, skill, seed)

    def seat_name(self, seat: int) -> str:
        return _("Player {number}").format(number=seat + 1)

    @cached_property
    def _identity(self) -> bytes:
        return msgspec.json.encode([self.name, self.options, self.content], order="sorted")

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self._identity == other._identity)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[Any, tuple[Any, ...]]:
        # Worker processes rebuild their tables and caches instead of receiving them.
        kind = self.name if self.name in shipped_names() else type(self)
        return restore, (kind, self.options, self.content)

    def __repr__(self) -> str:
        options = "".join(f", {key}={value!r}" for key, value in self.options.items())
        return f"load({self.name!r}{options})"
