import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.games.space_puzzle.rules.components import COLOURS, SYMBOLS
from spacegames.games.space_puzzle.rules.content import Scenario, campaign
from tests.games.space_puzzle.helpers import own, play

OWNERS = """\
# From page 7
title = "Überdruck"
rounds = 4
actions_per_round = 3
tiles_per_round = 5
tiles = ["colours", "keys", "arrow", 1, "Yes"]
dice = true
"""


def test_there_are_forty_different_scenarios_with_their_own_words():
    ours = campaign()
    for field in ("id", "title", "story"):
        assert len({getattr(scenario, field) for scenario in ours} - {""}) == 40
    words = {"id": "", "title": "", "story": ""}
    assert len({str(scenario.to_data() | words) for scenario in ours}) == 40


def test_no_one_code_for_rooms_carries_through_all_scenarios():
    without_symbols = [s for s in campaign() if not set(SYMBOLS) <= set(s.tile_set)]
    without_maps = [s for s in campaign() if s.ticker or not set(COLOURS) <= set(s.tile_set)]
    assert min(len(without_symbols), len(without_maps)) >= 5


def perfect_play(state):
    """Astronauts who can see the solution card."""
    targets = state.solution.targets
    first = [
        f"put {t.colour} {room}" for t, room in zip(targets, state.solution.relays, strict=False)
    ]
    later = [f"remove {action.split()[1]}" for action in first if state.game.scenario.boots]
    later += [f"put {t.colour} {t.room}" for t in targets]
    later += [f"die {t.colour} {t.pips}" for t in targets if t.pips]
    state = play(state, "send", *(f"mark {t.colour} {t.key}" for t in targets))
    while first or later:
        unlit = set(state.solution.relays) - set(state.relays_on)
        waiting = {colour for colour, room in state.layout.figures.items() if room in unlit}
        ready = first or [a for a in later if a.startswith("die") or a.split()[1] not in waiting]
        if ready and state.actions_left:
            action = ready[0]
            (first if first else later).remove(action)
            state = state.apply(action)
        else:
            state = play(state, "end", "send")
    return state.apply("solve")


@pytest.mark.parametrize("hard", [False, True])
def test_every_scenario_leaves_enough_actions_to_win(hard):
    for number in range(1, 41):
        state = sg.load("space-puzzle", scenario=number, hard=hard).position(seed=number)
        assert perfect_play(state).winners == (0, 1)


@given(st.integers(1, 5), st.integers(1, 6), st.integers(0, 4), st.booleans(), st.booleans())
def test_a_scenario_that_is_accepted_can_be_won(rounds, actions, relays, dice, boots):
    try:
        game = own(rounds=rounds, actions_per_round=actions, relays=relays, dice=dice, boots=boots)
    except sg.SpacegamesError:
        return
    assert perfect_play(game.position()).winners == (0, 1)


def test_a_scenario_is_found_by_number_or_id():
    games = [sg.load("space-puzzle", scenario=name) for name in (7, "7", campaign()[6].id)]
    assert games[0] == games[1] == games[2]
    assert (games[0].number, "scenario=7" in repr(games[0])) == (7, True)


def test_a_retuned_scenario_keeps_its_number_and_an_owners_has_none():
    retuned = campaign()[6].to_data() | {"tiles_per_round": 9}
    assert sg.load("space-puzzle", scenario=retuned).number == 7
    assert sg.load("space-puzzle", scenario=retuned | {"title": "Mine"}).number is None


def test_options_override_the_scenario_and_survive_a_record():
    game = sg.load("space-puzzle", tiles_per_round=2, rounds=7, dice=True, tiles=("keys",))
    assert (game.position().tile_limit, game.position().rounds_left) == (2, 7)
    assert type(game)(**game.options, **game.content) == game != sg.load("space-puzzle")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(({"scenario": name}, "1 to 40") for name in (0, 41, True, 1.0, None, "nowhere")),
        ({"scenario": "missing.toml"}, "no file"),
        ({"scenario": [1]}, "table"),
        ({"hard": "yes"}, "hard"),
        ({"face_to_face": 1}, "face_to_face"),
        ({"tiles_per_round": 0}, "tiles_per_round"),
        ({"tiles_per_round": "6"}, "whole number"),
        ({"rounds": 1}, "cannot be won"),
        *(({"ship": ship}, "16 room cards") for ship in (["empty"] * 16, "empty", 3, [])),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        sg.load("space-puzzle", **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_owners_file_reads_like_its_data(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes(OWNERS.replace("\n", "\r\n").encode(encoding))
    game = sg.load("space-puzzle", scenario=path)
    assert game == sg.load("space-puzzle", scenario=tomllib.loads(OWNERS))
    assert (game.scenario.title, game.scenario.tile_set[-3:]) == (
        "Überdruck",
        ("1", "yes", "arrow"),
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rounds": 1}, "can take 4 actions.* only 3"),
        ({"rounds": 2, "dice": True}, "can take 8 actions.* only 6"),
        ({"rounds": 1, "actions_per_round": 9, "relays": 1}, "before the last round"),
        ({"colours": ["red", "red", "green", "blue"]}, "four different figures"),
        ({"colours": ["pink"]}, "“pink” is no colour"),
        ({"tiles": []}, "cannot say anything"),
        ({"tiles": ["no"], "refit": {"round": 1, "lose": ["no"]}}, "cannot say anything"),
        ({"tiles": ["laser"]}, "“laser” is no tile"),
        ({"tiles": ["all", "red"]}, "more often than the box"),
        ({"outage": [6]}, "no round 6"),
        ({"refit": {"round": 2, "gain": ["laser"]}}, "refit.gain"),
        ({"rounds": 21}, "20 or less"),
        ({"round": 2}, "not a known field"),
        ({"version": 2}, "Update spacegames"),
    ],
)
def test_an_impossible_scenario_is_refused_with_the_reason(fields, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        own(**fields)


_VALUES = st.recursive(
    st.integers(-1, 9) | st.booleans() | st.sampled_from(["red", "all", "round", "", "keys"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from(Scenario.__struct_fields__), _VALUES, max_size=2))
def test_any_table_gives_a_playable_game_or_a_clear_error(fields):
    try:
        match = sg.Match(own(**fields), ["random", "random"], seed=0)
    except sg.SpacegamesError:
        return
    match.run()
    assert match.state.is_over
