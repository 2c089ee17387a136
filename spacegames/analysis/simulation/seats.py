"""Checks what a user asks of a simulation before the first game is played."""

import operator
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeAlias

from spacegames.analysis.simulation.bots import OwnBot, described, name_of
from spacegames.analysis.simulation.plan import Plan, Row, Setup
from spacegames.core.bots import Bot, bot
from spacegames.core.errors import OptionError, check_choice, quoted
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import MAX_NAME_LENGTH, clean_name, is_single
from spacegames.core.seeds import settle_seed

#: A built-in bot's name, a bot, or a bot class.
Player: TypeAlias = str | Bot | type[Bot]
#: One player for every seat, one for each, or one for each under a name of the user's choice.
Seats: TypeAlias = Player | Sequence[Player] | Mapping[str, Player] | None

MAX_SETUPS = 1000


class Planner:
    """Collects set-ups, and gives each bot one name in all of them."""

    def __init__(self, turn_limit: int | None, stored: Collection[str] = ()) -> None:
        #: The names in a folder that is being resumed.
        self._stored = stored
        self._turn_limit = None if turn_limit is None else whole("turn_limit", turn_limit, 10**6)
        self._setups: list[Setup] = []
        self._given: dict[str, Any] = {}
        self._roster: dict[str, str | OwnBot] = {}

    def add(self, game: Game, seats: Seats, tags: Row | None = None) -> None:
        names = self.enrol(game, default_seats(game) if seats is None else seats)
        if _is_one_player(seats):
            names *= game.seats
        if len(names) != game.seats:
            message = _("Give one entry for each seat: {seats} expected, {given} given.")
            raise OptionError(message.format(seats=game.seats, given=len(names)))
        self._setups.append(Setup(game, names, self._turn_limit or game.turn_limit, tags or {}))

    def enrol(self, game: Game, players: Any) -> tuple[str, ...]:
        """The names under which `players` stand in the table."""
        if isinstance(players, Mapping):
            return tuple(self._enrol(game, p, clean_name(name)) for name, p in players.items())
        listed = [players] if _is_one_player(players) else list(players)
        return tuple(self._enrol(game, player, self._label(player, listed)) for player in listed)

    def _label(self, player: Any, listed: list[Any]) -> str:
        """Bots of one name are told apart by their repr, unless a resumed folder numbers them."""
        if isinstance(player, str) or f"{name_of(player)[: MAX_NAME_LENGTH - 5]} 2" in self._stored:
            return ""
        namesakes = {described(other) for other in listed if name_of(other) == name_of(player)}
        return clean_name(described(player)[:MAX_NAME_LENGTH]) if len(namesakes) > 1 else ""

    def _enrol(self, game: Game, player: Any, name: str) -> str:
        if isinstance(player, str):
            bot(game, player, 0)
        elif not callable(getattr(player, "choose", None)):
            message = _("{player} is no bot: a bot is an object with a method choose(view).")
            raise OptionError(message.format(player=quoted(player)))
        own_name = player if isinstance(player, str) else name_of(player)
        name = name or clean_name(own_name[:MAX_NAME_LENGTH])
        stem, copies = name[: MAX_NAME_LENGTH - 5], 1
        while not _same_player(self._given.setdefault(name, player), player):
            copies += 1
            name = f"{stem} {copies}"
        if name not in self._roster:
            self._roster[name] = player if isinstance(player, str) else OwnBot(player)
        return name

    def player(self, name: str) -> Any:
        return self._given[name]

    def plan(self, seed: int | None, rotate: bool) -> Plan:
        check_choice("rotate", rotate, (False, True))
        return Plan(tuple(self._setups), self._roster, settle_seed(seed), rotate)


def _is_one_player(seats: object) -> bool:
    return seats is not None and is_single(seats)


def _same_player(one: object, other: object) -> bool:
    return one is other or (isinstance(one, str) and one == other)


def default_seats(game: Game) -> list[str]:
    """Greedy bots, which are quick; in a game of roles, the bot made for each role."""
    if not game.bot_names:
        raise OptionError(_("This game has no bots."))
    if "greedy" in game.bot_names:
        return ["greedy"] * game.seats
    roles = [name for name in game.bot_names if name != "random"]
    return roles if len(roles) == game.seats else [game.bot_names[-1]] * game.seats


def whole(what: str, value: Any, most: int, least: int = 1) -> int:
    try:
        if not isinstance(value, bool) and least <= operator.index(value) <= most:
            return operator.index(value)
    except TypeError:
        pass
    message = _("{what} is a whole number from {least} to {most}, not {value}.")
    raise OptionError(
        message.format(what=quoted(what), least=least, most=most, value=quoted(value))
    )


def check_setups(count: int) -> None:
    if count > MAX_SETUPS:
        message = _("That makes {count} set-ups; the limit is {limit}.")
        raise OptionError(message.format(count=count, limit=MAX_SETUPS))
