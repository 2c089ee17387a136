import itertools
import random

import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.games.space_puzzle.rules.components import CREW, grid_place
from tests.games.space_puzzle.partners.scenes import crew_reads, game, phase_of, row, send

NO_SYMBOLS = {"scenario": 3, "actions_per_round": 4}
SHAPES = {
    "row": [(2 + at, 3) for at in range(5)],
    "wide row": [(0.7 + 1.6 * at, 2) for at in range(5)],
    "column": [(6, 0.7 + 1.1 * at) for at in range(5)],
    "clump": [(2, 2), (3, 2), (2, 3), (3, 3), (2.5, 3.9)],
    "heap": [(5, 4), (5.4, 4.2), (4.7, 4.4), (5.2, 3.6), (4.6, 3.8)],
}


def map_of(rooms, scale, left, top):
    places = {colour: grid_place(room) for colour, room in rooms.items()}
    return [f"{c} {left + x * scale} {top + y * scale}" for c, (x, y) in places.items()]


@pytest.mark.parametrize("shape", SHAPES)
def test_colour_key_and_symbols_are_read_in_any_order_and_untidy(shape):
    chance = random.Random(shape)
    orders = list(itertools.permutations(["red", "round", "antenna", "battery", "telescope"]))
    for tiles in chance.sample(orders, 12):
        message = [
            f"{tile} {x + chance.gauss(0, 0.1)} {y + chance.gauss(0, 0.1)} {chance.randrange(360)}"
            for tile, (x, y) in zip(tiles, SHAPES[shape], strict=True)
        ]
        layout, _crew = crew_reads(message)
        assert (layout.room_of("red"), layout.marked_at("round")) == ("c4", ("red",)), message


def test_a_key_speaks_for_its_holder_even_if_that_is_named_later():
    layout, _crew = crew_reads(row("triangle telescope battery"), row("blue triangle"))
    assert layout.room_of("blue") == "c1"


@pytest.mark.parametrize(
    "message",
    [
        row("red antenna", y=1) + row("green battery reactor", y=4),
        row("red antenna", y=2) + row("green battery reactor", y=3.05),
        row("red antenna green battery reactor"),
        row("antenna red battery reactor green"),
        ["red 2 1", "antenna 2 2", "green 5 1", "battery 5 2", "reactor 5 3"],
    ],
    ids=["apart", "touching", "one line", "subjects last", "columns"],
)
def test_two_statements_in_one_message(message):
    layout, _crew = crew_reads(message)
    assert (layout.room_of("red"), layout.room_of("green")) == ("a2", "c3")


def test_a_ticker_is_split_by_word_order():
    words = row("red round antenna green square battery reactor")
    layout, _crew = crew_reads(words, options={"scenario": "telegraph"})
    assert (layout.room_of("red"), layout.room_of("green")) == ("a2", "c3")
    assert (layout.marked_at("round"), layout.marked_at("square")) == (("red",), ("green",))


def test_two_keys_and_a_swap_exchange_whatever_is_in_doubt():
    pairs = row("red triangle", y=1) + row("green square", y=4)
    rooms = row("red antenna", y=1) + row("green battery", y=4)
    swap = row("triangle swap square")
    before, after = crew_reads(pairs)[0], crew_reads(pairs, swap)[0]
    assert after.room_of("red") == before.room_of("green") is not None
    assert after.room_of("green") == before.room_of("red")
    state = game().position(markers={"red": "triangle", "green": "square"})
    for action in ("put red a2", "put green a4", "end"):
        state = (send(state, rooms) if state.phase == "ai" else state).apply(action)
    layout = phase_of(sg.bot(state.game, "crew", 0), send(state, swap)).layout
    assert (layout.marked_at("triangle"), layout.room_of("green")) == (("green",), "a4")


def test_keys_a_die_and_a_no_beside_a_second_statement():
    pairs = row("red square", y=1) + row("green round", y=3) + row("white hexagon", y=5)
    message = row("square round die no", y=1.5) + row("hexagon telescope", y=4)
    layout, _crew = crew_reads(pairs, message, options={"scenario": 4})
    assert layout.room_of("white") == "a3"
    assert layout.die_of("red") != 1 != layout.die_of("green")
    assert layout.die_of("white") == 1


def test_a_number_is_a_die_value_or_else_a_count_of_symbols():
    layout, _crew = crew_reads(row("green square 3"), options={"scenario": 4})
    assert layout.die_of("green") == 3
    layout, _crew = crew_reads(row("green square 3"))
    assert layout.room_of("green") in ("c4", "d1", "d2", "d3")


@pytest.mark.parametrize(
    ("words", "room"),
    [
        ("red 3 2", "c2"),
        ("red no antenna telescope battery reactor", "a1"),
        ("red battery reactor antenna", "d2"),
        ("red arrow/90 reactor", "b1"),
        ("red arrow/90", "c3"),
        ("red arrow/90 arrow/90 arrow/180", "d2"),
        ("red arrow/45", "c4"),
        ("red 2 arrow/180", "b1"),
    ],
)
def test_other_ways_to_name_a_room(words, room):
    layout, _crew = crew_reads(row(words), figures={"red": "b3"})
    assert layout.room_of("red") == room


def test_symbols_add_up_over_rounds_when_tiles_are_short():
    options = {"tiles_per_round": 2}
    layout, _crew = crew_reads(row("red antenna"), row("red battery"), options=options)
    assert layout.room_of("red") == "b3"


@pytest.mark.parametrize("drawing", [(1, 0.6, 0.6), (1, 4.2, 2.4), (0.8, 3, 1), (1.7, 2.4, 0.4)])
def test_maps_at_any_scale_and_offset(drawing):
    rooms = {"red": "a4", "green": "b2", "yellow": "d3", "white": "c1"}
    layout, crew = crew_reads(map_of(rooms, *drawing), options=NO_SYMBOLS)
    assert layout.figures == rooms
    assert "looks like a map" in crew.remark


def test_a_later_map_confirms_some_figures_and_shifts_others():
    first = map_of({"yellow": "a4", "green": "b3", "red": "c3"}, 1.2, 2.2, 1.2)
    second = map_of({"yellow": "a4", "green": "b3", "red": "d3", "white": "c1"}, 1.2, 1, 1)
    layout, _crew = crew_reads(first, options=NO_SYMBOLS)
    assert layout.room_of("red") == "c3"
    layout, _crew = crew_reads(first, second, options=NO_SYMBOLS)
    assert layout.figures == {"yellow": "a4", "green": "b3", "red": "d3", "white": "c1"}


def test_a_later_map_of_two_figures_shifts_one_of_them():
    first = map_of({"yellow": "a4", "green": "b3", "red": "c2", "white": "d1"}, 1.2, 2.2, 1.2)
    second = map_of({"yellow": "a4", "red": "d3"}, 1.2, 2.2, 1.2)
    layout, _crew = crew_reads(first, second, options=NO_SYMBOLS)
    assert layout.figures == {"yellow": "a4", "green": "b3", "red": "d3", "white": "d1"}


def test_a_no_between_symbols_denies_those_after_it():
    layout, _crew = crew_reads(row("red antenna no battery"))
    assert layout.room_of("red") in ("a2", "b2", "b4", "d1")


@pytest.mark.parametrize("words", ["red round", "red no"])
def test_no_symbols_at_all_may_mean_the_empty_room(words):
    layout, _crew = crew_reads(row(words, x=3.5), options={"scenario": 1})
    assert layout.room_of("red") == "a1"


def test_a_partial_map_hangs_on_a_figure_that_is_known():
    layout, _crew = crew_reads(row("red battery reactor"), ["red 1 1", "blue 2.1 2.1"])
    assert (layout.room_of("red"), layout.room_of("blue")) == ("c3", "d2")


def test_a_map_is_read_again_as_mirrored_when_symbols_contradict_it():
    drawn = map_of({"red": "a4", "green": "b2", "yellow": "d3", "white": "c1"}, 1.3, 2, 1)
    symbols = row("green telescope reactor"), row("yellow telescope")
    layout, _crew = crew_reads(drawn, *symbols, options={"actions_per_round": 4})
    assert layout.figures == {"red": "d4", "green": "c2", "yellow": "a3", "white": "b1"}


def test_a_lone_yes_or_no_is_about_the_last_move():
    asked = send(game().position(), row("red round", x=3.5)).apply("put red b2").apply("end")
    kept, moved = (
        phase_of(sg.bot(asked.game, "crew", 0), send(asked, [f"{tile} 4 3"]))
        for tile in ("yes", "no")
    )
    assert kept.layout.room_of("red") == "b2"
    assert moved.layout.room_of("red") not in ("b2", None)


def test_a_figure_that_is_not_needed_leaves():
    layout, _crew = crew_reads(row("blue no"), row("blue no"), figures={"blue": "b2"})
    assert layout.room_of("blue") != "b2"


def test_symbols_without_a_subject_point_out_a_relay():
    layout, crew = crew_reads(row("antenna battery"), options={"scenario": "first-relay"})
    assert "b3" in layout.rooms
    assert "relay" in crew.remark


def test_spare_actions_try_out_guesses_and_the_crew_says_so():
    layout, crew = crew_reads(row("red round antenna"), options={"scenario": 1})
    assert len(layout.figures) == 3
    assert crew.remark.startswith("Red belongs in a2. Red holds the round key. Just a guess: ")
    with speaking("de"):
        assert crew.remark.startswith("Rot gehört nach a2.")


def test_it_does_not_solve_before_the_ai_has_seen_the_table():
    rooms = {
        "round": "red a2",
        "triangle": "green a3",
        "square": "white a4",
        "hexagon": "yellow b1",
    }
    state = game(scenario=1).position(rooms)
    crew = sg.bot(state.game, "crew", 0)
    for key, symbol in zip(rooms, ("antenna", "telescope", "battery", "reactor"), strict=True):
        state = phase_of(crew, send(state, row(f"{rooms[key].split()[0]} {key} {symbol}")))
    assert not state.is_over
    assert phase_of(crew, send(state, [])).winners


def test_it_finishes_a_phase_that_a_person_began():
    state = game().position(message=row("red round antenna")).apply("put blue d4")
    state = state.apply("put red b1").apply("mark red square")
    layout = phase_of(sg.bot(state.game, "crew", 0), state).view(CREW).layout
    assert (layout.room_of("red"), layout.marker_of("red").key) == ("a2", "round")
