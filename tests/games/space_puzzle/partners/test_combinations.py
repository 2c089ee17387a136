"""The crew reads known ideas in new combinations, and does what it says."""

import random
import re

import pytest

import spacegames as sg
from benchmarks.speakers import further, second, seen
from benchmarks.speakers.__main__ import win_rate
from spacegames.games.space_puzzle.rules.components import AI, COLOURS, CREW, TILES
from tests.games.space_puzzle.partners.scenes import crew_reads, game, phase_of, row, send

STYLES = [*seen.STYLES.values(), *further.STYLES.values(), *second.STYLES.values()]
FOUR = {"scenario": 1}
SOLVED = {"round": "red a2", "triangle": "green a3", "square": "white a4", "hexagon": "yellow b1"}


@pytest.mark.parametrize(
    "message",
    [
        row("red arrow/90 square"),
        row("square arrow/90 red"),
        row("square arrow/270 red"),
        row("red swap square"),
        ["red 3 1", "arrow 3 2 180", "square 3 3"],
    ],
)
@pytest.mark.parametrize("told_before", [(), (row("red antenna telescope"),)])
def test_a_link_between_colour_and_key_is_no_step(message, told_before):
    table = {} if told_before else {"figures": {"red": "b2"}}
    layout, _crew = crew_reads(*told_before, message, **table)
    assert (layout.room_of("red"), layout.marked_at("square")) == ("b2", ("red",))


@pytest.mark.parametrize("words", ["red arrow/90 4", "red arrow/90 die 4"])
def test_an_arrow_that_leads_to_a_face_is_no_step(words):
    layout, crew = crew_reads(row(words), options={"scenario": 4}, figures={"red": "b2"})
    assert layout.die_of("red") == 4
    assert "belongs" not in crew.remark


@pytest.mark.parametrize(
    ("words", "room"),
    [
        ("red arrow/270 white", "a2"),
        ("red arrow/90 arrow/90 white", "d2"),
        ("red 2 arrow/0 white", "b4"),
        ("red arrow/90 arrow/180 white round", "c1"),
        ("white arrow/0 red", "b3"),
    ],
)
def test_arrows_lead_from_a_figure_that_stands_right_to_another(words, room):
    layout, _crew = crew_reads(row("red antenna telescope"), row(words), options=FOUR)
    assert (layout.room_of("red"), layout.room_of("white")) == ("b2", room)


@pytest.mark.parametrize(
    "words", ["red no {} yes {}", "red {} no {} yes", "red {} arrow/90 {}", "red {} swap {}"]
)
def test_what_the_table_shows_is_put_right_by_the_tile_beside_it(words):
    table = {"options": {"scenario": 4}, "markers": {"red": "round"}, "dice": {"red": 3}}
    assert crew_reads(row(words.format("round", "square")), **table)[0].marked_at("square") == (
        "red",
    )
    assert crew_reads(row(words.format(3, 4)), **table)[0].die_of("red") == 4


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("red no round", "Red does not hold the round key."),
        ("red 3 no", "Red needs another number than 3 on the die."),
        ("yes red no green", "Red is right in b2. Green does not belong in c4."),
    ],
)
def test_a_no_objects_to_one_thing_on_the_table(words, said):
    table = {
        "markers": {"red": "round"},
        "dice": {"red": 3},
        "figures": {"red": "b2", "green": "c4"},
    }
    _layout, crew = crew_reads(row(words), options={"scenario": 4}, **table)
    assert crew.remark.startswith(said)
    assert "belongs" not in crew.remark


def test_a_lone_no_on_a_table_that_has_not_moved_blames_the_least_certain():
    told = row("red antenna green telescope yellow reactor")
    _layout, crew = crew_reads(told, row("red round"), row("red round"), row("no"), options=FOUR)
    assert crew.remark.startswith("White does not belong in")


def test_a_move_that_had_to_wait_is_accounted_for():
    rooms = row("red antenna green telescope yellow reactor white battery")
    _layout, crew = crew_reads(rooms, row("red round"), options=FOUR)
    assert re.search(r"From earlier messages: \w+ in (a2|a3|b1|a4)\.", crew.remark)


def test_one_arrow_links_while_another_steps():
    layout, _crew = crew_reads(row("red arrow/90 square arrow/0"), figures={"red": "b2"})
    assert (layout.room_of("red"), layout.marked_at("square")) == ("b3", ("red",))


@pytest.mark.parametrize(
    "message",
    [
        row("white antenna yes", y=2) + row("battery no", x=2, y=3),
        row("white antenna yes", y=1) + row("battery no", y=3),
        row("white yes antenna no battery"),
        row("white antenna yes battery no"),
        row("white battery no antenna yes"),
        [*row("white antenna battery"), "no 3 3.2"],
        ["white 1 2", "antenna 2 2", "yes 2 3", "battery 3.5 2", "no 3.5 3"],
    ],
)
def test_yes_and_no_bind_to_the_symbols_beside_them(message):
    layout, _crew = crew_reads(message)
    assert layout.room_of("white") in ("a2", "b2", "b4", "d1")


def test_a_no_beyond_the_colour_objects_to_its_room():
    layout, _crew = crew_reads(row("no white antenna battery"), figures={"white": "c1"})
    assert layout.room_of("white") == "b3"


@pytest.mark.parametrize(
    "words",
    [
        "antenna red telescope green reactor yellow",
        "red antenna green telescope yellow reactor",
    ],
)
def test_three_statements_in_one_unbroken_row(words):
    layout, _crew = crew_reads(row(words))
    assert layout.figures == {"red": "a2", "green": "a3", "yellow": "b1"}


@pytest.mark.parametrize(
    "message",
    [
        row("red arrow/90 arrow/270 green"),
        row("red arrow/270 arrow/90 green"),
        ["red 2 3", "arrow 3 2.5 90", "arrow 3 3.5 270", "green 4 3"],
        ["red 2 1", "arrow 1.5 2 0", "arrow 2.5 2 180", "green 2 3"],
        row("red green arrow/90 arrow/270"),
        row("arrow/0 arrow/180 red green"),
        ["red 2 3", "green 3 3", "arrow 4 2.5 90", "arrow 4 3.5 270"],
    ],
)
def test_opposite_arrows_in_line_with_two_colours_are_a_swap(message):
    layout, _crew = crew_reads(message, figures={"red": "b2", "green": "c4"})
    assert (layout.room_of("red"), layout.room_of("green")) == ("c4", "b2")


def test_opposite_arrows_with_a_colour_each_are_steps():
    message = row("red arrow/90", y=2) + row("green arrow/270", y=3.4)
    layout, _crew = crew_reads(message, figures={"red": "b2", "green": "c4"})
    assert (layout.room_of("red"), layout.room_of("green")) == ("c2", "b4")


@pytest.mark.parametrize(
    "message",
    [
        ["red 1 0.75", "green 7 5.25", "no 3 2.25"],
        ["red 1 0.75", "no 3 2.25"],
        ["red 2.5 2.5", "no 3.5 2.5", "green 2.5 1.5", "white 5.5 4.5"],
    ],
)
def test_a_no_on_a_map_is_a_leak(message):
    layout, crew = crew_reads(message, options={"scenario": "hull-breach"})
    assert "We should keep out of b3." in crew.remark
    assert layout.room_of("red") in ("a4", "a3")
    assert "b3" not in layout.rooms


def test_a_lone_no_before_any_move_marks_a_leak():
    _layout, crew = crew_reads(["no 3 2.25"], options={"scenario": "hull-breach"})
    assert "We should keep out of b3." in crew.remark


@pytest.mark.parametrize("figures", [{}, {"red": "b2"}, {"red": "a1"}])
def test_where_all_four_are_needed_nobody_is_called_spare(figures):
    layout, crew = crew_reads(row("red no"), options=FOUR, figures=figures)
    assert "not needed" not in crew.remark
    assert layout.room_of("red") not in (None, figures.get("red"))


@pytest.mark.parametrize("scenario", [1, 2, 3])
def test_one_yes_on_a_finished_table_is_enough(scenario):
    places = {key: text.split() for key, text in SOLVED.items()}
    markers = {colour: key for key, (colour, _room) in places.items()}
    state = game(scenario=scenario).position(SOLVED, figures=dict(places.values()), markers=markers)
    assert phase_of(sg.bot(state.game, "crew", 0), send(state, ["yes 4 3"])).winners


def test_a_doubtful_reading_is_called_so_and_tried():
    layout, crew = crew_reads(row("red antenna no battery"), options=FOUR)
    assert re.search(f"(not sure|a guess).*Red in {layout.room_of('red')}", crew.remark)


def test_a_speakers_convention_is_inferred_from_a_statement_said_again():
    first, then = row("red 3 1"), row("green 1 2")
    layout, _crew = crew_reads(first, then, options=FOUR)
    assert (layout.room_of("red"), layout.room_of("green")) == ("c1", "a2")
    layout, _crew = crew_reads(first, first, then, options=FOUR)
    assert (layout.room_of("red"), layout.room_of("green")) == ("c4", "a3")


def check_words_against_deeds(remark, played):
    """Returns how many claims there were to check."""
    said, _or, rival = remark.partition("Or else: ")
    assert not rival or rival.split(". ")[0] not in said
    moved = {a.split()[1]: a.split()[2] for a in played.actions if a.startswith("put")}
    turned = {a.split()[1]: a.split()[2] for a in played.actions if a.startswith("die")}
    count = 0
    for colour in COLOURS:
        name = colour.title()
        for verb, text in re.findall(rf"{name} (belongs in|is right in|in) ([a-d]\d[^.]*)", said):
            rooms = re.findall(r"[a-d]\d", text)[: 1 if verb == "in" else None]
            assert moved.get(colour, rooms[0]) in rooms, remark
            count += 1
        for text in re.findall(rf"{name} does not belong in ([^.]*)", said):
            assert moved.get(colour, "nowhere") not in text, remark
        for text in re.findall(rf"{name} needs a ([^.]*) on the die", said):
            assert turned.get(colour, "") in text, remark
        for key in re.findall(rf"{name} holds the (\w+) key", said):
            assert colour in played.after.marked_at(key), remark
        if f"{name} is not needed" in said:
            assert colour not in moved, remark
            assert played.spent == 3 or not played.after.room_of(colour), remark
    return count


@pytest.mark.parametrize("scenario", [1, 2, 3, 4, "hull-breach", "first-relay"])
def test_what_the_crew_says_is_what_it_does(scenario):
    count = 0
    for seed in range(12):
        chance = random.Random(f"{scenario} {seed}")
        state = sg.load("space-puzzle", scenario=scenario).position(seed=seed)
        speaker, crew = chance.choice(STYLES)(seed), sg.bot(state.game, "crew", seed)
        while not state.is_over:
            if chance.random() < 0.5:
                state = phase_of(speaker, state)
            else:
                tiles = [tile for tile in chance.sample(TILES, 5) if tile in state.view(AI).tiles]
                words = (f"{tile}/{90 * chance.randrange(4)}" for tile in tiles)
                state = send(state, row(" ".join(words), y=chance.uniform(1, 5)))
            state = phase_of(crew, state)
            count += check_words_against_deeds(crew.remark, state.view(CREW).rounds[-1])
    assert count > 30


def test_the_crew_wins_with_the_styles_it_was_tuned_on():
    rates = [win_rate(style, "crew", 1) for style in STYLES]
    assert sum(rates) / len(rates) >= 0.9
