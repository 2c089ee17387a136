import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.drawing.presenter import UiState
from spacegames.games.space_puzzle.board import art
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    KEYS,
    ROOMS,
    SYMBOL_PLACES,
    Laid,
    Marker,
)
from tests.games.space_puzzle.helpers import (
    FIGURES,
    MARKERS,
    SOLUTION,
    lay,
    own,
    play,
    refusal,
    solved,
)


@pytest.fixture
def writing():
    return own().position(SOLUTION)


@pytest.fixture
def reading(writing):
    return writing.apply("send")


def built(game):
    state = game.initial_state()
    while len(state.ship) < 16:
        state = state.apply(state.legal_actions()[0])
    return state


def test_asp_01_the_ship_is_sixteen_different_rooms():
    start = own().initial_state()
    assert len(start.chance_outcomes()) == 16
    second = start.apply("room a1 battery+antenna")
    assert second == start.apply("room a1 antenna+battery")
    assert "room a2 empty" in second.legal_actions()
    assert refusal(second, "room a2 antenna+battery").rule == "ASP-01"
    assert len(set(built(own()).ship)) == 16
    assert len(set(SYMBOL_PLACES.values())) == 4


def test_asp_02_four_keys_and_a_pattern_for_each_colour(writing):
    assert [target.key for target in writing.solution.targets] == list(KEYS)
    assert len({art.key_head(key) for key in KEYS}) == 4
    assert len({art._pattern(colour).data for colour in COLOURS}) == 6


def test_asp_03_a_solution_uses_four_different_figures():
    state = built(own()).apply("target round red c2")
    assert refusal(state, "target triangle red a1").rule == "ASP-03"


def test_asp_04_the_six_colours():
    drawn = {action.split()[2] for action in built(own()).legal_actions()}
    assert drawn == {"red", "green", "yellow", "white", "blue", "purple"}


def test_asp_05_the_solution_is_dealt_for_the_ai_alone():
    state = built(own(dice=True, relays=1))
    actions = [f"target {key} {text}" for key, text in SOLUTION.items()]
    actions += [*(f"pips {key} 5" for key in KEYS), "special b4"]
    for action in actions:
        assert [state.seen_as(action, seat) for seat in (0, 1, None)] == [action, None, None]
        state = state.apply(action)
    assert state.view(0).solution.targets[0] == ("round", "red", "c2", 5)
    assert state.view(0).solution.relays == ("b4",)
    assert state.view(1).solution is state.view(None).solution is None


def test_asp_06_only_a_hard_solution_shares_rooms():
    normal, hard = (built(own(hard=hard)).apply("target round red c2") for hard in (False, True))
    assert refusal(normal, "target triangle green c2").rule == "ASP-06"
    assert (len(normal.legal_actions()), len(hard.legal_actions())) == (5 * 15, 5 * 16)
    assert hard.apply("target triangle green c2").solution.targets[1].room == "c2"


def test_asp_07_a_die_starts_on_one_and_travels_with_its_figure():
    state = own(dice=True).position(message=[])
    assert state.layout.dice == (1,) * 6
    state = play(state, "die red 5", "put red a1", "remove red")
    assert (state.layout.die_of("red"), state.layout.die_of("green")) == (5, 1)


def test_asp_08_there_are_27_tiles_and_only_arrows_repeat(writing):
    assert (len(writing.tiles), len(set(writing.tiles))) == (27, 25)
    assert refusal(lay(writing, "red"), "lay red 4.5 4.5 0").rule == "ASP-08"
    assert refusal(lay(writing, *["arrow"] * 3), "lay arrow 4.5 4.5 0").rule == "ASP-08"


def test_asp_09_the_scenario_sets_tiles_figures_and_limits():
    game = own(tiles=["keys", "yes"], rounds=2, actions_per_round=2, colours=list(COLOURS[:5]))
    state = game.position()
    assert (state.tiles, state.rounds_left, state.action_limit) == ((*KEYS, "yes"), 2, 2)
    assert refusal(state, "lay red 1.5 1.5 0").rule == "ASP-09"
    assert refusal(state.apply("send"), "put purple a1").rule == "ASP-09"


def test_asp_10_a_round_is_the_ai_then_the_astronauts(writing, reading):
    following = reading.apply("end")
    assert [(s.to_move, s.rounds_left) for s in (writing, reading, following)] == [
        (0, 5),
        (1, 5),
        (0, 4),
    ]
    assert refusal(writing, "put red a1").rule == "GEN-02"
    assert play(reading, "put red a1", "put red a2", "put red a3").to_move == 1


def test_asp_11_tiles_lie_anywhere_until_they_are_sent(writing):
    state = play(writing, "lay red 1.23 2 -15", "lay 3 1.23 2 400", "lay no 0 6", "lift no")
    assert state.apply("send").messages == ((Laid("red", 1.23, 2, 345), Laid("3", 1.23, 2, 40)),)
    assert refusal(state, "lift no").rule == "ASP-11"
    assert refusal(state.apply("send"), "lift red").rule == "GEN-02"
    assert refusal(lay(writing, *COLOURS), "lay yes 1.5 1.5 0").rule == "ASP-11"
    assert len(writing.legal_actions()) == 25 * 48 * 4 + 1


def test_asp_11_lift_takes_the_topmost_arrow_or_the_nearest(writing):
    state = lay(writing, "arrow", "arrow", "arrow")
    assert [laid.x for laid in state.apply("lift arrow").mat] == [0.5, 1.5]
    assert [laid.x for laid in state.apply("lift arrow 1.4 0.5").mat] == [0.5, 2.5]


def test_asp_12_the_ai_has_only_tiles(writing):
    assert {action.split()[0] for action in lay(writing, "red").legal_actions()} == {
        "lay",
        "lift",
        "send",
    }
    assert writing.game.silent_seats == (0,)
    ui = UiState(bots=(0,), remark="Red belongs in c2")
    view = writing.apply("send").view(1)
    assert view.game.presenter.scene(view, ui) == view.game.presenter.scene(view, UiState())


def test_asp_13_actions_are_limited_and_must_do_something(reading):
    state = play(reading, "put red a1", "put red d4")
    assert refusal(state, "put red d4").rule == "ASP-13"
    assert refusal(state, "remove green").rule == "ASP-13"
    assert refusal(state, "die red 2").rule == "ASP-13"
    spent = state.apply("remove red")
    assert spent.layout.figures == {}
    assert refusal(spent, "put red a1").rule == "ASP-13"
    assert play(spent, "end", "send").actions_left == 3
    assert refusal(own(dice=True).position(message=[]), "die red 7").rule == "ASP-13"


def test_asp_14_a_room_holds_any_number():
    state = own(actions_per_round=6).position(message=[])
    assert play(state, *(f"put {colour} b2" for colour in COLOURS)).layout.rooms == ("b2",) * 6


def test_asp_15_notes_are_free(reading):
    assert reading.layout.flags == ()
    state = play(reading, "mark red square", "mark red round", "mark blue round sure")
    state = play(state, "flag round room", "flag round die", "flag round room")
    assert state.actions_left == 3
    assert (state.layout.marked_at("round"), state.layout.marked_at("square")) == (
        ("red", "blue"),
        (),
    )
    assert state.layout.marker_of("blue") == Marker("round", sure=True)
    assert state.layout.flags == (("round", "die"),)
    assert refusal(state.apply("unmark red"), "unmark red").rule == "ASP-15"


def test_asp_16_the_end_needs_one_marker_at_each_key():
    early, last = solved(own()), solved(own(), round=5)
    assert [s.is_over for s in (early.apply("end"), early.apply("solve"), last.apply("end"))] == [
        False,
        True,
        True,
    ]
    for spoiler in ("unmark red", "mark blue round"):
        assert refusal(early.apply(spoiler), "solve").rule == "ASP-16"
        assert refusal(last.apply(spoiler), "end").rule == "ASP-16"


@pytest.mark.parametrize(
    ("actions", "kinds"),
    [
        ((), []),
        (("put red c3",), ["room"]),
        (("remove red",), ["room"]),
        (("die red 2",), ["die"]),
        (("die blue 2",), []),
        (("mark red triangle", "mark green round"), ["key", "key"]),
    ],
)
def test_asp_17_one_mistake_loses(actions, kinds):
    solution = {key: f"{text} 1" for key, text in SOLUTION.items()}
    end = play(solved(own(dice=True), solution), *actions, "solve")
    assert [mistake.kind for mistake in end.mistakes] == kinds
    assert (end.winners, end.scores) == (((), (0, 0)) if kinds else ((0, 1), (1, 1)))
    assert end.view(None).winners == end.winners


def test_asp_18_a_stray_figure_is_a_mistake():
    end = play(solved(own()), "put blue a2", "solve")
    assert [(mistake.kind, mistake.colour) for mistake in end.mistakes] == [("stray", "blue")]


def test_asp_19_rooms_are_named_from_the_ais_seat_even_face_to_face():
    assert solved(own(face_to_face=True)).apply("solve").winners == (0, 1)


def test_asp_20_face_to_face_turns_ship_and_message_for_the_astronauts_only():
    def seen(face_to_face, seat):
        game = own(face_to_face=face_to_face)
        view = game.position(figures={"red": "a1", "green": "d4"}, message=["no 1 1"]).view(seat)
        shapes = game.presenter.scene(view, UiState()).shapes
        red, green = (
            next((s.x, s.y) for s in shapes if getattr(s, "key", "") == f"figure:{colour}")
            for colour in ("red", "green")
        )
        tile = [s for s in shapes if getattr(s, "shapes", ()) == (art.tile("no"),)][-1]
        return red, green, tile

    assert seen(True, 0) == seen(False, 0)
    (red, green, tile), (turned_red, turned_green, turned_tile) = seen(False, 1), seen(True, 1)
    assert (turned_red, turned_green) == (green, red)
    assert turned_tile.rotation == tile.rotation + 180
    assert (turned_tile.x > tile.x, turned_tile.y > tile.y) == (True, True)


def test_asp_21_scenario_1_has_five_rounds_three_actions_and_a_special_rule():
    scenario = sg.load("space-puzzle").scenario
    assert (scenario.rounds, scenario.actions_per_round, len(scenario.specials)) == (5, 3, 1)


def test_asp_22_scenario_1_has_all_tiles_and_four_colours():
    game = sg.load("space-puzzle")
    state = game.position()
    assert (len(state.tiles), state.tile_limit) == (27, 6)
    assert {action.split()[2] for action in built(game).legal_actions()} == set(FIGURES)
    assert refusal(state.apply("send"), "put blue a1").rule == "ASP-22"
    assert refusal(state.apply("send"), "mark purple round").rule == "ASP-22"
    assert refusal(built(game), "target round blue c2").rule == "ASP-22"


def test_asp_25_the_ship_can_be_kept_for_the_next_scenario(writing):
    game = sg.load("space-puzzle", scenario=2, ship=writing.ship)
    start = game.initial_state()
    assert start.ship == writing.ship
    assert start.legal_actions()[0].startswith("target round")
    assert type(game)(**game.options, **game.content) == game


def test_asp_26_the_board_and_log_show_no_earlier_message(writing):
    first, second = (play(lay(writing, tile), "send", "end").view(1) for tile in ("red", "no"))
    presenter = writing.game.presenter
    assert presenter.scene(first, UiState()) == presenter.scene(second, UiState())
    assert presenter.describe(first, UiState()) == presenter.describe(second, UiState())


def test_asp_27_tiles_come_back_and_the_view_remembers(writing):
    state = play(lay(writing, "red"), "send", "put red a1", "end")
    view = lay(state, "red", "no").apply("send").view(1)
    assert [[laid.tile for laid in message] for message in view.messages] == [
        ["red"],
        ["red", "no"],
    ]
    assert view.rounds[0].actions == ("put red a1", "end")
    assert view.rounds[1].before.figures == {"red": "a1"}


@pytest.mark.parametrize("place", ["-0.1 1", "8.01 1", "1 6.5", "1 -3"])
def test_asp_38_a_tile_must_lie_on_the_mat(writing, place):
    assert refusal(writing, f"lay red {place} 0").rule == "ASP-38"


def test_gen_04_a_die_or_special_room_must_be_possible():
    state = play(
        built(own(dice=True, hazards=1)), *(f"target {k} {t}" for k, t in SOLUTION.items())
    )
    assert refusal(state, "pips round 7").rule == "GEN-04"
    state = play(state, *(f"pips {key} 2" for key in KEYS))
    assert refusal(state, "special c2").rule == "GEN-04"


@pytest.mark.parametrize(
    "text", ["lay red nan 1 0", "lay red 1 1 inf", "lay red 1_0 1 0", "lay pink 1 1 0", "send now"]
)
def test_malformed_actions_are_refused_with_an_example(writing, text):
    error = refusal(writing, text)
    assert (error.rule, "looks like" in error.explanation) == ("GEN-01", True)


@given(st.floats(0, 8), st.floats(0, 6), st.floats(-1e6, 1e6))
def test_any_place_and_angle_on_the_mat_is_kept(x, y, angle):
    (laid,) = _WRITING.apply(f"lay red {x} {y} {angle}").mat
    assert (laid.x, laid.y) == (x, y)
    assert 0 <= laid.angle <= 360


_WRITING = own().position(SOLUTION)
_WORDS = [*COLOURS, *KEYS, *ROOMS[:3], "lay", "lift", "put", "mark", "die", "sure", "1", "2.5", "+"]


@given(st.lists(st.sampled_from(_WORDS) | st.text(max_size=4), max_size=6), st.booleans())
def test_any_text_is_played_or_refused_by_a_rule(words, is_sent):
    state = _WRITING.apply("send") if is_sent else _WRITING
    try:
        outcome = state.apply(" ".join(words)).phase
    except sg.IllegalAction as error:
        outcome = error.rule
    assert outcome in (*state.game.rules, "ai", "crew")


def test_a_position_deals_whatever_is_left_open():
    game = own(dice=True, relays=1, hazards=2)
    for seed in range(10):
        state = game.position({"hexagon": "red a1 4"}, special=["b1"], markers=MARKERS, seed=seed)
        assert state.solution.targets[3] == ("hexagon", "red", "a1", 4)
        assert (state.solution.relays, len(state.solution.hazards)) == (("b1",), 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"solution": {"round": "red a1", "square": "red a2"}}, "ASP-03"),
        ({"solution": {"oval": "red a1"}}, "oval"),
        ({"solution": {"round": "red a1 3"}}, "without dice"),
        ({"solution": "red"}, "dict"),
        ({"figures": {"red": "e9"}}, "e9"),
        ({"dice": {"red": 2}}, "without dice"),
        ({"special": ["a1"]}, "special rooms"),
        ({"message": "red"}, "list"),
        ({"message": ["crisis 1 1"]}, "ASP-31"),
        ({"round": 6}, "round"),
    ],
)
def test_an_impossible_position_is_refused(arguments, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        own().position(**arguments)


def test_the_random_bot_finishes_and_loses():
    for seed in range(10):
        match = sg.Match(own(), ["random", "random"], seed)
        match.run()
        assert (match.state.is_over, match.state.winners) == (True, ())
        assert match.game.turns_played(match.state) == 5
