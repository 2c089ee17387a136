"""On a slow link, input arrives when a newer scene is showing."""

import pytest

import spacegames as sg
from spacegames.app.sightings import Aim, Sightings
from spacegames.core.control import LET_CHANCE
from spacegames.drawing.scene import Box, Hit, Intent, Scene
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.app import driving

REFUSAL = "The board had just changed. Have a look, then try again."


def showing(stage):
    return stage.surface.properties["frame"]["number"]


def send(stage, kind, key, seen):
    x, y = stage.scene.hit(key).box.centre
    driving.send(stage.surface, {"type": kind, "x": x, "y": y, "scene": seen})


def play_until_the_die_is_back(board, clock):
    while True:
        view = board.view
        board.take(Intent((LET_CHANCE if view.to_move == sg.CHANCE else view.legal_actions()[0],)))
        clock.run()
        if board.stage.scene.hit("die"):
            return


@pytest.mark.parametrize("mover", ["other device", "bot"])
def test_a_tap_made_before_a_move_was_shown_does_not_play(open_page, clock, mover):
    seats = ("human", "greedy") if mover == "bot" else None
    token = Table.create(default_store(), sg.Match(sg.load("sos", players=2), seats, seed=1)).token
    page, other = (open_page("sos", table=token) for _ in range(2))
    clock.run()
    stage = page.board.stage
    seen = showing(stage)
    play_until_the_die_is_back((page if mover == "bot" else other).board, clock)
    clock.run()
    history = list(page.match.history)
    send(stage, "tap", "die", seen)
    assert (list(page.match.history), set(clock.told)) == (history, {REFUSAL})
    send(stage, "tap", "die", showing(stage))
    assert len(page.match.history) > len(history)


def test_taps_made_ahead_of_the_picture_play_but_not_past_a_resync(open_page, clock):
    page = open_page("botbot")
    stage = page.board.stage
    seen = showing(stage)
    for key in ("very-hard", "character-3"):
        send(stage, "tap", key, seen)
    assert list(page.match.history)[-2:] == ["level very-hard", "character 3"]
    seen = showing(stage)
    size = {"width": 900, "room": 900, "ratio": 1, "still": True, "fresh": True, "missed": True}
    driving.send(stage.surface, {"type": "size", **size})
    send(stage, "tap", "start", seen)
    assert clock.told == [REFUSAL]
    send(stage, "tap", "start", showing(stage))
    assert "start" in page.match.history


def test_values_typed_ahead_of_the_picture_all_count(open_page, clock):
    slow, quick = (open_page("botbot", visitor=name) for name in ("anna", "ben"))
    for page in (slow, quick):
        stage = page.board.stage
        for key in ("character-1", "start"):
            send(stage, "tap", key, showing(stage))
        seen = showing(stage)
        for key in ("value-5", "value-3", "value-4", "value-2"):
            send(stage, "tap", key, seen if page is slow else showing(stage))
    assert clock.told == []
    assert slow.match.history == quick.match.history


def scene_with(*actions, key="key", label="Key", **traits):
    return Scene(9, 9, (), (), (Hit(key, label, Box(0, 0, 9, 9), Intent(actions), **traits),))


ELSEWHERE = Hit("elsewhere", "Elsewhere", Box(20, 20, 9, 9), Intent(("other",)))
PIECE = Hit("piece", "Piece", Box(20, 20, 9, 9), Intent(focus="piece"), drags="piece")
DRAW, NOTHING = scene_with("draw"), Scene(9, 9, (), ())
PLUS = scene_with("set 1", repeats=True), scene_with("set 2", repeats=True)


@pytest.mark.parametrize("aim", [Aim(4, 4), Aim(0, 0, "key")], ids=["tap", "key"])
@pytest.mark.parametrize(
    ("then", "now", "cause", "after_own", "after_surprise"),
    [
        pytest.param(DRAW, DRAW, ELSEWHERE, True, False, id="same meaning"),
        pytest.param(DRAW, DRAW, DRAW.hits[0], False, False, id="impatient repeat"),
        pytest.param(*PLUS, PLUS[0].hits[0], True, False, id="stepper"),
        pytest.param(DRAW, scene_with("skip"), ELSEWHERE, False, False, id="other action"),
        pytest.param(DRAW, scene_with("draw", key="x"), ELSEWHERE, False, False, id="other hit"),
        pytest.param(scene_with(), DRAW, ELSEWHERE, False, False, id="a look became a move"),
        pytest.param(NOTHING, DRAW, ELSEWHERE, False, False, id="new hit"),
        pytest.param(NOTHING, DRAW, PIECE, True, False, id="piece put down"),
        pytest.param(scene_with(), scene_with(), ELSEWHERE, True, True, id="looking around"),
    ],
)
def test_late_input_counts_only_if_it_means_the_same(
    aim, then, now, cause, after_own, after_surprise
):
    sightings = Sightings()
    sightings.add(then, None)
    sightings.add(now, cause, moved=not cause.drags)
    assert sightings.allows(aim, 1) == after_own
    sightings.surprise()
    assert sightings.allows(aim, 1) == after_surprise
    assert sightings.allows(aim, 2)
    assert not sightings.allows(aim, 3)


def test_each_view_of_a_board_learns_that_it_was_answered(clock):
    page = sg.play("sos", ["human", "human"], seed=1)
    surface = page.board.stage.surface
    for ticket in ("one:1", "other:1", "one:2"):
        surface.receive({"type": "cancel", "ticket": ticket}, [])
    assert sorted(surface.properties["progress"]["tickets"]) == ["one:2", "other:1"]
    page.close()
