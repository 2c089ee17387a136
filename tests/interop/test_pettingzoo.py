import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import spacegames as sg
from spacegames.interop.encoding import encoding_of
from spacegames.interop.pettingzoo import PolicyBot, env
from tests.playouts import setups

GAMES = ("sos", "suna-valo", "space-puzzle")
SETUPS = [pytest.param(n, o, id=f"{n}:{label}") for n, label, o in setups() if n in GAMES]
# PettingZoo warns of every dict observation but those of its own masked games.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (space|is not)")


@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_api_test(name):
    checked = env(name)
    for agent in checked.possible_agents:
        checked.action_space(agent).seed(0)
    api_test(checked, num_cycles=200)


@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_seed_test(name):
    seed_test(lambda: env(name), num_cycles=60)


def unclipped(encoding, view):
    def numbers(part):
        if isinstance(part, list) and part:
            return np.concatenate([numbers(row) for row in part])
        return np.frombuffer(part, "f") if isinstance(part, bytes) else np.ravel(part)

    return np.concatenate([numbers(part) for part in encoding.parts(view).values()], dtype="f")


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_every_legal_action_has_a_number_and_shows_in_the_observation(name, options):
    game = sg.load(name, **options)
    encoding, match = encoding_of(game), sg.Match(game, seed=0)
    known, bot = set(encoding.numbering.actions), sg.bot(game, "random", 0)
    assert len(known) == len(encoding.numbering.actions)
    for _decision in range(150):
        match.run()
        if (seat := match.state.to_move) is None:
            break
        before = match.state.view(seat)
        assert set(before.legal_actions()) <= known
        match.play(action := bot.choose(before))
        after = unclipped(encoding, match.state.view(seat))
        assert 0 <= after.min() <= after.max() <= encoding.highest
        # Setting a marker or a die as it is already changes nothing.
        assert (encoding.observation(before) != after).any() or action.startswith(("mark", "die"))


def test_the_messages_of_every_scenario_fit_the_observation():
    for scenario in range(1, 41):
        match = sg.Match(sg.load("space-puzzle", scenario=scenario), ["random"] * 2, scenario)
        match.run()
        observation = unclipped(encoding_of(match.game), match.state.view(0))
        assert 0 <= observation.min() <= observation.max() <= 1


def play_out(playing, bots):
    rewards = {}
    for agent in playing.agent_iter():
        observation, reward, terminated, truncated, _info = playing.last()
        if terminated or truncated:
            rewards[agent] = reward
            playing.step(None)
            continue
        view = playing.match.state.view(playing.possible_agents.index(agent))
        allowed = {playing.actions[n] for n in np.flatnonzero(observation["action_mask"])}
        assert allowed == set(view.legal_actions())
        playing.step(playing.number_of(bots.choose(view)))
    return rewards


def test_the_winner_gets_one_and_the_game_can_be_saved(tmp_path):
    playing = env("sos", players=3)
    playing.reset(seed=3)
    rewards = play_out(playing, sg.bot(playing.game, "greedy", 0))
    assert sorted(rewards.values()) == [-0.5, -0.5, 1]
    assert rewards[f"player_{playing.match.state.winners[0]}"] == 1
    playing.match.save(tmp_path / "game.json")
    assert sg.Match.load(tmp_path / "game.json").state.is_over


def test_a_team_loses_together():
    playing = env("space-puzzle")
    playing.reset(seed=0)
    assert play_out(playing, sg.bot(playing.game, "random", 0)) == {"player_0": -1, "player_1": -1}


def test_the_turn_limit_truncates_without_a_reward(monkeypatch):
    playing = env("sos")
    monkeypatch.setattr(type(playing.game), "turn_limit", 2)
    playing.reset(seed=0)
    assert play_out(playing, sg.bot(playing.game, "random", 0)) == {"player_0": 0, "player_1": 0}
    assert not playing.match.state.is_over


def test_the_crew_observes_neither_the_solution_nor_the_mat():
    playing = env("space-puzzle")
    playing.reset(seed=0)
    before = playing.observe("player_1")["observation"]
    playing.step(playing.number_of("lay red 1.5 2.5 90"))
    assert (playing.observe("player_1")["observation"] == before).all()
    ai, crew = (playing.parts(playing.observe(agent)["observation"]) for agent in playing.agents)
    assert (ai["solution_rooms"].sum(), crew["solution_rooms"].sum()) == (4, 0)
    playing.step(playing.number_of("send"))
    sent = playing.parts(playing.observe("player_1")["observation"])["messages"][0]
    assert (sent == ai["mat"]).all()
    assert sent[0, 1:].tolist() == pytest.approx([1.5 / 8, 2.5 / 6, 0.25])


@pytest.mark.parametrize("action", [-1, 10**6, 1.5, None, "hole b2"])
def test_what_is_no_action_number_is_refused_and_changes_nothing(action):
    playing = env("sos")
    playing.reset(seed=0)
    history = playing.match.history
    with pytest.raises(sg.IllegalAction, match="GEN-01"):
        playing.step(action)
    assert playing.match.history == history


def test_a_masked_action_is_refused_by_its_rule():
    playing = env("sos")
    playing.reset(seed=0)
    with pytest.raises(sg.IllegalAction) as refusal:
        playing.step(playing.observe("player_0")["action_mask"].argmin())
    assert refusal.value.rule.startswith("SOS-")


def test_resets_without_a_seed_differ_and_follow_from_the_last_seed():
    def histories():
        playing = env("sos")
        return [playing.reset(seed=seed) or playing.match.history for seed in (5, None, None)]

    first = histories()
    assert first == histories()
    assert first[0] != first[1] != first[2]


def test_rendering_in_words_and_as_svg():
    words, picture = env("sos", "ansi"), env("sos", "svg")
    words.reset()
    picture.reset()
    assert "Astra" in words.render()
    assert picture.render().startswith("<svg")


def test_the_companion_has_no_environment():
    with pytest.raises(sg.SpacegamesError, match="“botbot” is not on offer"):
        env("botbot")


def test_a_missing_library_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "spacegames.interop.pettingzoo")
    with pytest.raises(ImportError, match=r"install spacegames\[pettingzoo]"):
        import spacegames.interop.pettingzoo  # noqa: F401


@pytest.mark.parametrize("name", ["sos", "suna-valo"])
def test_a_policy_plays_as_a_bot_what_it_plays_in_the_environment(name):
    def policy(seen):
        allowed = seen["action_mask"].nonzero()[0]
        return allowed[int(seen["observation"].sum()) % len(allowed)]

    episode = env(name)
    episode.reset(seed=3)
    for _agent in episode.agent_iter(max_iter=60):
        episode.step(policy(episode.last()[0]))
    game, history = episode.match.game, episode.match.history
    match = sg.Match(game, [PolicyBot(policy)] * game.seats, seed=3)
    while len(match.history) < len(history):
        match.push(match.automatic_action())
    assert match.history == history
