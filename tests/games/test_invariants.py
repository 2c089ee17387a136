"""What must hold in every game, checked over random play of each `setups.json` entry."""

import itertools
import pickle
import random
import re
from xml.etree import ElementTree

import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.core.registry import game_names, shipped_names
from spacegames.drawing.presenter import Step, UiState
from spacegames.drawing.scene import LET_CHANCE
from spacegames.drawing.svg import to_svg
from tests.playouts import folder_of, random_playout, setups


@pytest.fixture(params=setups(), ids=lambda setup: f"{setup[0]}:{setup[1]}")
def game(request):
    name, _label, options = request.param
    return sg.load(name, **options)


@pytest.mark.parametrize("name", game_names())
def test_every_game_takes_part(name):
    assert name in {setup[0] for setup in setups()}


@pytest.mark.parametrize("name", shipped_names())
def test_every_rule_has_a_test_that_names_it(name):
    tests = " ".join(
        test
        for path in folder_of(name).parent.rglob("test_*.py")
        for test in re.findall(r"def (test_\w+)", path.read_text(encoding="utf-8"))
    )
    unnamed = [rule for rule in sg.load(name).rules if rule.lower().replace("-", "_") not in tests]
    assert unnamed == []


@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_the_contract(game, seed):
    for state, action, following in random_playout(game, seed):
        legal = list(state.legal_actions())
        assert len(set(legal)) == len(legal) > 0
        assert state.winners == ()
        assert len(state.scores) == game.seats
        if state.to_move == sg.CHANCE:
            outcomes = dict(state.chance_outcomes())
            assert list(outcomes) == legal
            assert sum(outcomes.values()) == pytest.approx(1)
            assert min(outcomes.values()) > 0
        else:
            assert not state.chance_outcomes()
            assert list(state.view(state.to_move).legal_actions()) == legal
        again = state.apply(action)
        assert again == following
        assert hash(again) == hash(following)
        assert again.view(0) == following.view(0)
    assert following.is_over
    assert not following.legal_actions()
    assert set(following.winners) <= set(range(game.seats))


def test_listed_actions_work_and_the_others_are_refused_by_a_rule(game):
    rng = random.Random(0)
    states = [state for state, _action, _following in random_playout(game, 1)]
    seen = sorted({action for state in states[:600] for action in state.legal_actions()})
    refusals = []
    for state in rng.sample(states, min(60, len(states))):
        legal = list(state.legal_actions())
        for action in rng.sample(legal, min(25, len(legal))):
            state.apply(action)
        for action in set(rng.sample(seen, min(40, len(seen)))) - set(legal):
            with pytest.raises(sg.IllegalAction) as refusal:
                state.apply(action)
            refusals.append(refusal.value)
    assert {refusal.rule for refusal in refusals} <= set(game.rules)
    assert all(refusal.explanation for refusal in refusals)


def test_garbled_actions_are_refused_or_accepted_but_never_crash(game):
    rng = random.Random(0)
    steps = list(random_playout(game, 2))
    words = sorted({word for _s, action, _f in steps for word in action.split()})
    words += ["", "-1", "1e999", "nan", "²", "٣", "9" * 50, "|", "a1|", "{0}", "\x00", "ß"]
    refused = set()
    for state, action, _following in rng.choices(steps, k=1500):
        parts = action.split()
        at = rng.randrange(len(parts) + 1)
        parts[at : at + rng.randrange(2)] = rng.choices(words, k=rng.randrange(3))
        try:
            state.apply(" ".join(parts))
        except sg.IllegalAction as refusal:
            refused.add(refusal.rule)
    assert "GEN-01" in refused
    assert refused <= set(game.rules)


@pytest.mark.parametrize("text", ["", "dance", None, 7, ["step"], "x" * 100_000], ids=range(6))
def test_gen_01_text_that_is_no_action_is_refused(game, text):
    with pytest.raises(sg.IllegalAction) as refusal:
        game.initial_state().apply(text)
    assert refusal.value.rule == "GEN-01"
    assert len(str(refusal.value)) < 300


def test_gen_02_chance_cannot_move_in_a_players_turn(game):
    steps = list(random_playout(game, 0))
    outcomes = [action for state, action, _f in steps if state.to_move == sg.CHANCE]
    if not outcomes:
        pytest.skip("this game has no chance")
    deciding = next(state for state, _a, _f in steps if state.to_move != sg.CHANCE)
    with pytest.raises(sg.IllegalAction) as refusal:
        deciding.apply(outcomes[-1])
    assert refusal.value.rule == "GEN-02"


def test_gen_03_nobody_acts_after_the_end(game):
    *_, (_state, action, end) = random_playout(game, 0)
    with pytest.raises(sg.IllegalAction) as refusal:
        end.apply(action)
    assert refusal.value.rule == "GEN-03"


def test_states_cannot_be_changed(game):
    state = game.initial_state()
    with pytest.raises(AttributeError):
        state.to_move = 0


def test_a_saved_game_comes_back_whole(game, tmp_path):
    match = sg.Match(game, seed=0)
    for _state, action, _following in random_playout(game, 0):
        match.play(action)
    match.save(tmp_path / "game.json")
    loaded = sg.Match.load(tmp_path / "game.json")
    assert (loaded.game, loaded.history, loaded.state) == (game, match.history, match.state)


def test_games_and_states_travel_to_worker_processes(game):
    *_, (state, _action, _following) = itertools.islice(random_playout(game, 0), 40)
    assert pickle.loads(pickle.dumps(state)) == state


@pytest.mark.parametrize(("language", "narrow"), [("en", False), ("de", True)])
def test_every_position_can_be_drawn_and_told(game, language, narrow):
    steps = list(random_playout(game, 0))
    presenter = game.presenter
    with speaking(language):
        for state, action, following in [*steps[:: max(1, len(steps) // 30)], steps[-1]]:
            seat = state.to_move if state.to_move != sg.CHANCE else 0
            step = Step(state.view(seat), action, following.view(seat))
            recent = (step,) if state.seen_as(action, seat) else ()
            active = seat in (following.to_move, following.chance_seat)
            ui = UiState(narrow=narrow, active=active, recent=recent)
            scene = presenter.scene(step.after, ui)
            assert ElementTree.fromstring(to_svg(scene)).tag.endswith("svg")
            assert presenter.describe(step.after, ui)
            assert len({hit.key for hit in scene.hits}) == len(scene.hits)
            for hit in scene.hits:
                assert hit.label
                assert 0 <= hit.box.centre[0] <= scene.width
                assert 0 <= hit.box.centre[1] <= scene.height
                actions = hit.intent_at(*hit.box.centre).actions
                assert active or not actions
                assert LET_CHANCE not in actions[:1] or following.to_move == sg.CHANCE
            if recent:
                assert presenter.narrate(step, ui) != ""
            if state.to_move != sg.CHANCE:
                assert presenter.phrase(step.before, action)
