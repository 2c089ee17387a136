import itertools
import math

import pytest

import spacegames as sg
from benchmarks.space_puzzle_scripted import Blurred, Follower, shake
from spacegames.games.space_puzzle.rules.components import AI
from tests.games.space_puzzle.partners.scenes import finished, game, phase_of

SOLUTION = {"round": "red b3", "triangle": "green c4", "square": "white d1", "hexagon": "yellow d2"}


def tiles_of(state):
    return [laid.tile for laid in state.rounds[-1].message]


def all_right_but(state_of, **changes):
    figures = dict(text.split() for text in SOLUTION.values())
    markers = {text.split()[0]: key for key, text in SOLUTION.items()}
    return state_of.position(SOLUTION, figures=figures | changes, markers=markers)


def test_the_first_lesson_is_a_row_of_colour_key_and_symbols():
    start = game(scenario=1, tiles_per_round=6).position(SOLUTION)
    state = phase_of(sg.bot(start.game, "ai", 0), start)
    message = state.rounds[0].message
    colour, key, *symbols = [laid.tile for laid in message if laid.y == message[0].y]
    assert SOLUTION[key] == f"{colour} {state.room_with(*symbols)}"


def test_a_literal_reader_that_shares_no_code_with_it_wins():
    first = sg.load("space-puzzle", scenario=1)
    wins = sum(bool(finished(first, ["ai", Follower(seed)], seed).winners) for seed in range(12))
    assert wins >= 10


def test_tiles_never_hide_each_other():
    for scenario in ("access-codes", "event-horizon", "grey-screen"):
        for message in finished(
            sg.load("space-puzzle", scenario=scenario), ["ai", "crew"], 1
        ).messages:
            gaps = [math.dist(a[1:3], b[1:3]) for a, b in itertools.combinations(message, 2)]
            assert min(gaps, default=1) > 0.55


def test_it_corrects_a_figure_that_went_astray():
    state = game(scenario=1, tiles_per_round=6).position(SOLUTION)
    speaker = sg.bot(state.game, "ai", 0)
    state = phase_of(speaker, state)
    colour, key, *_symbols = tiles_of(state)
    for action in (f"put {colour} a1", f"mark {colour} {key}", "end"):
        state = state.apply(action)
    crew = sg.bot(state.game, "crew", 0)
    named = []
    while not state.is_over:
        state = phase_of(speaker, state)
        named += tiles_of(state)
        state = phase_of(crew, state)
    assert colour in named
    assert state.winners


def test_it_sends_off_a_figure_that_is_left_aboard():
    state = all_right_but(game(), blue="a1")
    speaker, said = sg.bot(state.game, "ai", 0), []
    for _round in range(5):
        state = phase_of(speaker, state)
        said.append(" ".join(tiles_of(state)))
        state = state.apply("end")
    assert any("blue no" in words for words in said)


def test_it_nods_when_all_is_right():
    state = all_right_but(game())
    assert tiles_of(phase_of(sg.bot(state.game, "ai", 0), state)) == ["yes"]


def test_as_a_hint_it_clears_the_mat_first():
    start = game().position(SOLUTION)
    messy = start.apply("lay arrow 1 1").apply("lay blue 2 2")
    speaker = sg.bot(start.game, "ai", 0)
    assert speaker.choose(messy.view(AI)) == "lift blue"
    assert phase_of(speaker, messy) == phase_of(speaker, start)


@pytest.mark.parametrize("scenario", ["star-chart", "event-horizon", "signposts"])
def test_nothing_hides_in_exact_coordinates(scenario):
    loaded = sg.load("space-puzzle", scenario=scenario)
    for seed in range(4):
        crew = Blurred(sg.bot(loaded, "crew", seed), seed, shake)
        assert finished(loaded, ["ai", crew], seed).winners


def test_it_says_nothing_aloud():
    assert not hasattr(sg.bot(game(), "ai", 0), "remark")
