"""The games as PettingZoo environments with action masks. Needs `spacegames[pettingzoo]`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from spacegames.core.errors import check_choice
from spacegames.core.game import Game
from spacegames.core.match import Match
from spacegames.core.record import MAX_ACTIONS
from spacegames.core.registry import load
from spacegames.core.seeds import derive_seed, settle_seed
from spacegames.core.state import CHANCE, Action, View
from spacegames.drawing.presenter import UiState, presenter_of
from spacegames.interop.encoding import Array, Encoding, encoding_of, payoffs
from spacegames.interop.extras import needing

with needing("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["PolicyBot", "env"]

RENDER_MODES = ("ansi", "svg")


def env(game: str | Game, render_mode: str | None = None, **options: Any) -> Any:
    """An AEC environment for any game that has an encoding, with the game's `options`."""
    return _InOrder(GameEnv(load(game, **options), render_mode))


class PolicyBot:
    """A bot from a `policy`, which takes an agent's observation and returns an action's number."""

    def __init__(self, policy: Callable[[dict[str, Any]], Any], name: str = "policy") -> None:
        self.policy, self.name = policy, name

    def choose(self, view: View) -> Action:
        encoding = encoding_of(view.game)
        return encoding.numbering.action(self.policy(_observed(view, encoding)))


def _observed(view: View, encoding: Encoding) -> dict[str, Any]:
    mask = encoding.mask_of(view.legal_actions())
    return {"observation": encoding.observation(view), "action_mask": mask}


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's checks, without its slow way of passing on each attribute."""

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: Any) -> None:
        if not (self._has_reset and self.env.agents):
            return super().step(action)  # type: ignore[no-any-return]
        self._has_updated = True
        return self.env.step(action)  # type: ignore[no-any-return]


class GameEnv(AECEnv):  # type: ignore[misc]
    """Chance moves inside `reset` and `step`. `match` is the running game, to show or save."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        check_choice("render_mode", render_mode, (None, *RENDER_MODES))
        self.game, self.render_mode = game, render_mode
        self.metadata = {
            "name": f"{game.name.replace('-', '_')}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._encoding = encoding_of(game)
        #: An action's number is its place here.
        self.actions = self._encoding.numbering.actions
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        # Each agent has spaces of its own, since a space carries a random generator.
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._seed, self._episodes = settle_seed(None), 0

    def _new_space(self) -> spaces.Dict:
        encoding = self._encoding
        return spaces.Dict(
            observation=spaces.Box(0, encoding.highest, (encoding.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def number_of(self, action: Action) -> int:
        """The number of an action in the game's notation."""
        return self._encoding.numbering.number(action)

    def parts(self, observation: Array) -> dict[str, Array]:
        """A flat observation as named arrays."""
        return self._encoding.split(observation)

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A `seed` gives the rolls and draws of `Match(game, seed=seed)`, and fixes later games."""
        if seed is not None:
            self._seed, self._episodes = settle_seed(seed), 0
        own_seed = derive_seed(self._seed, "game", self._episodes) if seed is None else seed
        self._episodes += 1
        self.match = Match(self.game, seed=own_seed)
        self.match.run()
        self._steps = 0
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._skip_agent_selection = None
        self._read_state()

    def observe(self, agent: str) -> dict[str, Any]:
        return _observed(self.match.state.view(self.possible_agents.index(agent)), self._encoding)

    def step(self, action: Any) -> None:
        """A masked action raises `IllegalAction`, which names the rule, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        match, text = self.match, self._encoding.numbering.action(action)
        match.push(text, by_hand=True)
        while match.state.to_move == CHANCE:
            match.push(match.automatic_action(), by_hand=False)
        if match.watchers:
            match.run()  # which tells the boards that show it
        self._steps += 1
        self._cumulative_rewards[agent] = 0.0
        self._read_state()

    def _read_state(self) -> None:
        state, agents = self.match.state, self.agents
        self.agent_selection = agents[state.to_move or 0]
        self.infos = {
            agent: {"score": score} for agent, score in zip(agents, state.scores, strict=True)
        }
        self.rewards = dict.fromkeys(agents, 0.0)
        if state.to_move is None:
            self.rewards = dict(zip(agents, payoffs(state), strict=True))
            self.terminations = dict.fromkeys(agents, True)
            self._accumulate_rewards()
        elif self.game.turns_played(state) > self.game.turn_limit or self._steps >= MAX_ACTIONS:
            self.truncations = dict.fromkeys(agents, True)

    def render(self) -> str | None:
        """What a spectator sees, in words or as SVG."""
        view = self.match.state.view(None)
        if self.render_mode == "ansi":
            return presenter_of(self.game).describe(view, UiState())
        return self.game.picture(view) if self.render_mode else None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks for this beside `render`."""
