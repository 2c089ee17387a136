"""Importing this registers S.O.S. with OpenSpiel as "python_sos". Needs `spacegames[openspiel]`."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np

from spacegames.core.bots import Bot, choices_of
from spacegames.core.errors import OptionError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import load
from spacegames.core.state import CHANCE, Action, OpenView
from spacegames.games.sos.rules.components import CARDS, LETTERS, MOST_STEPS
from spacegames.games.sos.rules.game import Sos
from spacegames.games.sos.rules.state import SosState
from spacegames.interop.encoding import Numbering, encoding_of, payoffs
from spacegames.interop.extras import needing

with needing("openspiel"):
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__ = ["from_openspiel", "game_of", "state_of", "to_openspiel"]

NAME = "python_sos"
_DEFAULTS = {"players": 2, "board": "standard", "die": "standard"}
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
assert int(pyspiel.PlayerId.CHANCE) == CHANCE

_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="S.O.S. im Weltall (board and sixth die face are stand-ins by default)",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class _Numbers:
    """Players and chance each number their actions from 0."""

    def __init__(self, game: Sos) -> None:
        self.game = game
        self.players = encoding_of(game).numbering
        self.chance = Numbering(sorted(set(game.masks.moves) - set(self.players.actions)))

    def of(self, player: int | None) -> Numbering:
        return self.chance if player == CHANCE else self.players

    def __reduce__(self) -> tuple[Any, tuple[Sos]]:
        return _numbers_of, (self.game,)


@lru_cache(maxsize=16)
def _numbers_of(game: Sos) -> _Numbers:
    return _Numbers(game)


class _Position:
    """OpenSpiel clones a state by deep copies, and an immutable position needs none."""

    __slots__ = ("numbers", "player", "state")

    def __init__(self, state: SosState, numbers: _Numbers) -> None:
        self.state, self.numbers, mover = state, numbers, state.to_move
        # OpenSpiel's games must end, so one that reaches the turn limit is a draw.
        is_cut_off = state.turns >= state.game.turn_limit and state.due == "roll"
        self.player = _TERMINAL if mover is None or is_cut_off else mover

    def __deepcopy__(self, memo: object) -> _Position:
        return self


class SosGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None, game: Game | None = None) -> None:
        params = _DEFAULTS | (params or {})
        game = game or load("sos", **params)
        if not isinstance(game, Sos):
            raise OptionError(_("Only S.O.S. im Weltall is registered with OpenSpiel."))
        self.game, numbers = game, _numbers_of(game)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(numbers.players.actions),
            max_chance_outcomes=len(numbers.chance.actions),
            num_players=game.seats,
            min_utility=-1 / (game.seats - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=game.turn_limit * (MOST_STEPS + 1),
        )
        super().__init__(_TYPE, info, params)

    def new_initial_state(self) -> SosSpielState:
        return SosSpielState(self, self.game.initial_state())

    def max_chance_nodes_in_history(self) -> int:
        return len(LETTERS) + 1 + len(CARDS) + self.game.turn_limit

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.game)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class SosSpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SosGame, state: SosState) -> None:
        super().__init__(game)
        self._at = _Position(state, _numbers_of(game.game))

    @property
    def position(self) -> SosState:
        """The spacegames state, which draws itself and explains refusals."""
        return self._at.state

    def current_player(self) -> int:
        return self._at.player

    def is_terminal(self) -> bool:
        return self._at.player == _TERMINAL

    def _legal_actions(self, player: int) -> list[int]:
        at = self._at
        return sorted(map(at.numbers.of(player).number_of.__getitem__, at.state.legal_actions()))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        number_of = self._at.numbers.chance.number_of
        return sorted((number_of[action], p) for action, p in self._at.state.chance_outcomes())

    def _apply_action(self, action: int) -> None:
        at = self._at
        self._at = _Position(at.state.apply(at.numbers.of(at.player).action(action)), at.numbers)

    def _action_to_string(self, player: int, action: int) -> Action:
        return self._at.numbers.of(player).action(action)

    def returns(self) -> list[float]:
        return payoffs(self._at.state)

    def __str__(self) -> str:
        return repr(self._at.state)


class _Observer:
    def __init__(self, game: Sos) -> None:
        self._encoding = encoding_of(game)
        self.tensor = np.zeros(self._encoding.size, np.float32)
        self.dict = self._encoding.split(self.tensor)

    def set_from(self, state: SosSpielState, player: int) -> None:
        self.tensor[:] = self._encoding.observation(state.position.view(player))

    def string_from(self, state: SosSpielState, player: int) -> str:
        return str(state)


@lru_cache(maxsize=16)
def game_of(game: Game) -> SosGame:
    """A game from `sg.load("sos", …)` as an OpenSpiel game, with its board and die."""
    return SosGame({"players": game.seats}, game)


def state_of(state: SosState) -> SosSpielState:
    """Any position as an OpenSpiel state, whose history starts there."""
    return SosSpielState(game_of(state.game), state)


class _FromOpenSpiel:
    def __init__(self, bot: Any) -> None:
        self._bot = bot

    def choose(self, view: OpenView[SosState]) -> Action:
        choices_of(view)
        state = state_of(view.position)
        # In open-spiel 2.0.2, `MCTSBot.step` crashes the process on a game written in Python.
        _policy, action = self._bot.step_with_policy(state)
        return state._action_to_string(state.current_player(), action)


class _ToOpenSpiel(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot

    def restart_at(self, state: SosSpielState) -> None:
        """Bots keep nothing that their view does not hold."""

    def step(self, state: SosSpielState) -> int:
        view = state.position.view(state.current_player())
        return state._at.numbers.players.number(self._bot.choose(view))

    def step_with_policy(self, state: SosSpielState) -> tuple[list[tuple[int, float]], int]:
        action = self.step(state)
        return [(action, 1.0)], action


def from_openspiel(bot: Any) -> Bot:
    """An OpenSpiel bot with `step_with_policy`, such as `MCTSBot`, for a seat in a `Match`."""
    return _FromOpenSpiel(bot)


def to_openspiel(bot: Bot) -> Any:
    """One of our bots, or yours, as a `pyspiel.Bot`."""
    return _ToOpenSpiel(bot)


pyspiel.register_game(_TYPE, SosGame)
