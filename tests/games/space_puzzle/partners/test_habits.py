import json
from pathlib import Path

import pytest

import spacegames as sg
from benchmarks.space_puzzle_partners import CODES, series
from benchmarks.space_puzzle_scripted import Follower, Lister, Mapmaker
from spacegames.games.space_puzzle.bots import partners
from tests.games.space_puzzle.partners.scenes import crew_reads, finished, game, row

SAMPLE = json.loads(Path(__file__).with_name("habits-v1.json").read_text(encoding="utf-8"))


# The crew often sees through mirrored maps within the first game, so they have their own test.
@pytest.mark.parametrize("case", [case for case in CODES if case != "crew: mirrored maps"])
def test_wins_rise_within_ten_games_against_an_unusual_code(case):
    wins = [[bool(end.winners) for end in series(case, player)] for player in (0, 3)]
    assert not any(games[0] for games in wins)
    assert sum(sum(games[-3:]) for games in wins) >= 5


def test_after_one_game_a_mirrored_map_is_read_right_at_first_sight():
    loaded = sg.load("space-puzzle", scenario=3)
    end = finished(loaded, [Mapmaker(0, mirrored=True), "crew"], 0)
    drawn = ["red 1 1", "green 7 2.3", "white 3 5.2"]
    rooms = [
        crew_reads(drawn, options={"scenario": 3}, habits=habits)[0].room_of("red")
        for habits in (None, partners.learn(end.view(1), "crew"))
    ]
    assert rooms == ["a4", "d4"]


def test_an_ordinary_player_is_found_to_have_no_quirks():
    loaded, habits = sg.load("space-puzzle", scenario=2), None
    for seed in range(6):
        for name, seats in (("crew", [Lister(seed), "crew"]), ("ai", ["ai", Follower(seed)])):
            habits = partners.learn(finished(loaded, seats, seed).view(0), name, habits)
    assert (habits["writing"]["games"], habits["reading"]["games"]) == (6, 6)
    assert not [told for told in partners.describe_habits(habits) if "often" not in told]


def test_a_habit_that_was_given_up_is_unlearnt():
    loaded, habits = sg.load("space-puzzle", scenario=2), SAMPLE
    for seed in range(8):
        seats = [Lister(seed), partners.make_partner(loaded, "crew", seed, habits)]
        habits = partners.learn(finished(loaded, seats, seed).view(0), "crew", habits)
    assert crew_reads(row("red telescope"), habits=habits)[0].room_of("red") == "a3"


def test_habits_of_version_1_still_work():
    assert crew_reads(row("red telescope"), habits=SAMPLE)[0].room_of("red") == "a2"
    told = partners.describe_habits(SAMPLE)
    assert "When you lay “telescope”, you mean “antenna”." in told
    assert "You read maps with left and right swapped." in told


def test_learning_returns_json_and_leaves_its_input_alone():
    before = json.dumps(SAMPLE)
    after = partners.learn(finished(game(), ["ai", "crew"], 0).view(1), "crew", SAMPLE)
    assert json.loads(json.dumps(after)) == after != SAMPLE
    assert after["reading"] == SAMPLE["reading"]
    assert json.dumps(SAMPLE) == before


@pytest.mark.parametrize(
    ("habits", "cause"),
    [
        ({"version": 2, "novel": 1}, "version 2"),
        ("text", "table"),
        ({"writing": {"games": -1}}, "writing.games"),
        ({"writing": {"words": {"red": {"yes": float("nan")}}}}, "writing.words"),
        ({"reading": {"conventions": {"map": {"plain": 1e9}}}}, "reading.conventions"),
        ({"reading": {"ways": {"map": [1]}}}, "reading.ways"),
    ],
)
def test_damaged_habits_are_refused_with_the_cause(habits, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        partners.make_partner(game(), "crew", 0, habits)


@pytest.mark.parametrize("role", ["writing", "reading"])
def test_odd_but_valid_habits_never_stop_a_game(role):
    words = {"round": {"red": 9}, "yes": {"arrow": 9}, "die": {"no": 9}, "what": {"ever": 9}}
    notes = {"words": words, "conventions": {"symbols": {"unknown": 500}, "map": {"plain": -500}}}
    loaded = sg.load("space-puzzle", scenario=4)
    seats = [partners.make_partner(loaded, name, 0, {role: notes}) for name in ("ai", "crew")]
    assert finished(loaded, seats, 0).is_over
