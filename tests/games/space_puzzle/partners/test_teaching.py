import json
from pathlib import Path

import pytest

import spacegames as sg
from benchmarks.speakers import further
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.rules.components import AI
from tests.games.space_puzzle.partners.scenes import crew_reads, finished, game, phase_of, row, send

STORED = json.loads(Path(__file__).with_name("habits-v1.json").read_text(encoding="utf-8"))


def after(message, room, **table):
    """A finished game whose first message was this one, about red."""
    state = game(scenario=1).position({"round": f"red {room}"}, **table)
    crew = sg.bot(state.game, "crew", 0)
    while not state.is_over:
        state, message = phase_of(crew, send(state, message)), row("no")
    return state.view(AI)


@pytest.mark.parametrize(
    ("first", "meant", "second", "room"),
    [
        ("red 3 1", "c4", "green 1 2", "a3"),
        ("red antenna telescope battery", "b1", "green telescope battery reactor", "a2"),
    ],
    ids=["rows from the top", "missing symbols"],
)
@pytest.mark.parametrize("habits", [None, STORED], ids=["new", "stored"])
def test_one_answer_in_the_debrief_carries_over_to_other_messages(
    first, meant, second, room, habits
):
    habits = habits and habits | {"writing": habits["writing"] | {"words": {}}}
    view, meaning = after(row(first), meant), f"Red belongs in {meant}."
    assert meaning in partners.meanings(view, 0, habits)
    taught = json.loads(json.dumps(partners.teach(view, 0, meaning, habits)))
    assert crew_reads(row(second), habits=habits)[0].room_of("green") != room
    assert crew_reads(row(second), habits=taught)[0].room_of("green") == room
    assert taught["version"] == 1


def test_the_crew_is_told_that_an_arrow_is_a_step_after_all():
    message, table = row("red arrow/90 round"), {"figures": {"red": "b2"}}
    view = after(message, "c2", **table)
    assert "Red holds the round key." in partners.meanings(view, 0)
    habits = partners.teach(view, 0, "Red belongs in c2. Red holds the round key.")
    assert "An arrow between your tiles is a step." in partners.describe_habits(habits)
    assert crew_reads(message, habits=habits, **table)[0].room_of("red") == "c2"


def test_a_tile_is_given_a_meaning_and_gets_its_own_back():
    habits = partners.teach_tile("6", "reactor")
    assert crew_reads(row("red 6"), habits=habits)[0].room_of("red") == "b1"
    assert partners.describe_habits(partners.teach_tile("6", "6", habits)) == []


def test_every_meaning_offered_can_be_taught():
    loaded = sg.load("space-puzzle", scenario=4)
    for seed, style in enumerate(further.STYLES.values()):
        view = finished(loaded, [style(seed), "crew"], seed).view(AI)
        offered = partners.meanings(view, 0)
        assert offered, style
        assert partners.make_partner(loaded, "crew", 0, partners.teach(view, 0, offered[-1]))


def test_what_cannot_be_taught_is_refused():
    with pytest.raises(sg.SpacegamesError, match="meaning"):
        partners.teach(after(row("red 3 1"), "c4"), 0, "Red belongs in c1.")
    with pytest.raises(sg.SpacegamesError, match="tile"):
        partners.teach_tile("red", "green")
    with pytest.raises(sg.SpacegamesError, match="finished game"):
        partners.meanings(game().position(message=row("red antenna")).view(AI), 0)
