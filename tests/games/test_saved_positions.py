"""Positions as data, and matches that begin at one."""

import json
from pathlib import Path

import msgspec
import pytest

import spacegames as sg
from spacegames.core.positions import Start, start_of
from spacegames.store.database import default_store
from spacegames.store.plays import add_play
from spacegames.store.tables import Table
from tests.playouts import random_playout, setups

SAMPLES = Path(__file__).parents[1] / "records" / "v2"
POSITIONS = {
    "sos": {"aliens": {"Astra": "a3", "Cosmo": "b3"}, "scores": [2], "roll": "comet1"},
    "space-puzzle": {"figures": {"red": "a1"}, "message": ["red 1.5 2.5"], "round": 2},
    "botbot": {"era": 2, "botbot_barrels": [1], "ships": [(2, 2)], "face_up": [5]},
    "suna-valo": {"era": 2, "goods": "2 grain"},
}


def without_last_card(state):
    if state.game.name != "botbot":
        return state
    botbot = msgspec.structs.replace(state.botbot, bought=None)
    return msgspec.structs.replace(state, latest=None, botbot=botbot)


@pytest.mark.parametrize(
    ("name", "_label", "options"), [s for s in setups() if s[0] in set(POSITIONS) - {"suna-valo"}]
)
def test_a_described_position_is_rebuilt(name, _label, options):
    game, described = sg.load(name, **options), 0
    for state, _action, _next in random_playout(game, seed=1, limit=150):
        if start := start_of(state):
            stored = msgspec.json.decode(msgspec.json.encode(start), type=Start)
            assert without_last_card(stored.state_in(game)) == without_last_card(state)
            described += 1
    assert described > 1


def played_on(name):
    match = sg.Match(sg.load(name).position(**POSITIONS[name]), seed=1)
    for _move in range(2):
        match.play(match.state.legal_actions()[0])
    return match


@pytest.mark.parametrize("name", POSITIONS)
def test_a_match_from_a_position_is_saved_loaded_and_hosted(name, tmp_path):
    match, path = played_on(name), tmp_path / "match.json"
    match.save(path)
    loaded = sg.Match.load(path)
    assert json.loads(path.read_text())["version"] == 2
    assert (loaded.root, loaded.state) == (match.root, match.state)
    assert loaded.record().to_json() == path.read_text()
    token = Table.create(default_store(), loaded).token
    assert Table(default_store(), token).match.state == match.state


@pytest.mark.parametrize("name", POSITIONS)
def test_a_record_of_version_2_opens(name):
    match = sg.Match.load(SAMPLES / f"{name}.json")
    assert not match.is_whole
    assert match.root == sg.load(name).position(**POSITIONS[name])


def test_an_ordinary_record_stays_version_1():
    fields = json.loads(sg.Match(sg.load("sos")).record().to_json())
    assert (fields["version"], "start" in fields) == (1, False)


@pytest.mark.parametrize("position", [{"hole": "z9"}, {"colour": 1}, {"aliens": {"A": [1]}}])
def test_an_impossible_start_is_refused(position):
    fields = json.loads(played_on("sos").record().to_json()) | {"start": {"position": position}}
    with pytest.raises(sg.SpacegamesError, match="set-up cannot be used"):
        sg.Match.load(json.dumps(fields).encode())


@pytest.mark.parametrize(
    "cards", ["AC", "ca", "Astra Cosmo", "COSMO und astra", [("Astra", "C")], ["Astra+Cosmo"]]
)
def test_aliens_go_by_their_names_and_the_rest_is_filled_in(cards):
    game = sg.load("sos", players=3)
    state = game.position({"astra": "A3", "COSMO": "b3"}, cards=cards, comets="a3|a2", scores=[2])
    comets = ["a2|a3", *game.board.red[:4]]
    assert state == game.position(
        {"A": "a3", "C": "b3"}, cards="AC AB AD", comets=comets, scores=(2, 0, 0)
    )


def test_an_alien_is_not_named_twice():
    with pytest.raises(sg.SpacegamesError, match="twice"):
        sg.load("sos").position({"A": "a3", "Astra": "b3"})


def test_a_game_from_a_position_counts_as_a_what_if():
    store = default_store()
    add_play(store, sg.Match.load(SAMPLES / "sos.json"))
    assert [row[0] for row in store.query("SELECT what_if FROM plays")] == [1]
