import re

import pytest
from ipywidgets.widgets import widget

import spacegames as sg
from spacegames.app.pages.replay.tape import Tape
from spacegames.core.registry import game_names
from spacegames.store.database import default_store
from spacegames.store.plays import finished_plays
from tests.app import driving
from tests.finished_games import finished

pytestmark = pytest.mark.usefixtures("clock")


def press(panel, action, value=""):
    driving.send(panel, {"action": action, "value": value})


@pytest.mark.parametrize("name", game_names())
def test_stepping_goes_through_every_game_to_its_end(name, clock):
    match = finished(name)
    viewer = sg.replay(match).viewer
    assert "The game begins." in viewer._caption.html
    last = len(viewer.tape.stops) - 1
    press(viewer.slider, "slide", last - 12)
    clock.run(1)
    for _ in range(12):
        assert not viewer.view.is_over
        press(viewer._controls, "go", "next")
    assert viewer.view == match.state.view(0)
    press(viewer._controls, "go", "previous")
    assert f'max="{last}" value="{last - 1}"' in viewer.slider.html
    assert clock.told == []


def test_the_play_button_runs_pauses_and_stops_at_the_end(clock):
    viewer = sg.replay(finished("sos", ["<b>", "Ben"]), -12).viewer
    press(viewer._controls, "toggle")
    clock.run(2)
    press(viewer._controls, "toggle")
    paused_at = viewer.move
    clock.run()
    assert viewer.tape.length - 11 < viewer.move == paused_at < viewer.tape.length
    press(viewer._controls, "toggle")
    clock.run(100)
    assert viewer.view.is_over
    assert 'aria-label="Watch"' in viewer._controls.html
    assert "&lt;b&gt;" in viewer._log.html
    assert "<b>" not in viewer._log.html


def test_a_jump_points_out_a_hint_until_the_next_step():
    match = finished("sos")
    move = next(i for i, action in enumerate(match.history) if action.startswith("step"))
    replay = sg.replay(match, move)
    viewer, heard = replay.viewer, []
    plain = viewer.stage.scene
    viewer.listeners.append(lambda: heard.append(viewer.move))
    replay.go_to(move, hint=match.history[move])
    assert viewer.stage.scene.shapes != plain.shapes
    replay.go_to(move)
    assert viewer.stage.scene.shapes == plain.shapes
    assert heard == [move, move]


def test_a_seat_sees_no_step_behind_the_other_seats_screen():
    match = finished("space-puzzle")
    lays = [i + 1 for i, action in enumerate(match.history) if action.startswith("lay")]
    assert set(lays) <= set(Tape(match, 0).stops)
    assert set(lays).isdisjoint(Tape(match, 1).stops)
    viewer = sg.replay(match, lays[0]).viewer
    assert viewer.view.solution is not None
    for value, seat in (("1", 1), ("None", None)):
        press(viewer._choices, "seat", value)
        assert (viewer.view.seat, viewer.view.solution, viewer.move) == (seat, None, lays[0])


def test_playing_on_opens_a_live_board_and_leaves_the_match_alone():
    match = finished("sos", seats=["greedy", "random"])
    history, replay = match.history, sg.replay(match, 40)
    press(replay.viewer._choices, "play_on", "1")
    live = replay.live.match
    assert live.history[:40] == history[:40]
    assert live.seats == ("greedy", "human")
    assert live.seed != match.seed
    assert match.history == history
    assert finished_plays(default_store()) == []
    press(replay.session.page._back, "back")
    assert replay.live is None


def test_a_match_from_a_prepared_position_with_a_home_made_bot():
    class First:
        def choose(self, view):
            return view.legal_actions()[0]

    match = sg.Match(sg.load("sos").position(), [First(), "human"], seed=1)
    match.run()
    viewer = sg.replay(match, 1).viewer
    match.rewind(0)
    assert viewer.tape.length > 1
    assert "Download" in viewer._choices.html
    assert not viewer.play_on().is_human(0)


def test_a_saved_game_and_an_unplayed_one_can_be_shown(tmp_path):
    finished("sos").save(tmp_path / "game.json")
    assert sg.replay(tmp_path / "game.json", -1).viewer.view.is_over
    assert "<svg" in sg.replay(sg.Match(sg.load("sos")))._repr_mimebundle_()["image/svg+xml"]


@pytest.mark.parametrize("wrong", [{"move": 10**6}, {"move": "3"}, {"seat": 2}, {"match": 5}])
def test_wrong_arguments_are_refused(wrong):
    with pytest.raises(sg.SpacegamesError):
        sg.replay(**{"match": finished("sos"), **wrong})


def test_a_closed_replay_leaves_no_widget_and_no_timer(clock):
    sg.replay(finished("sos")).close()
    before = len(widget._instances)
    replay = sg.replay(finished("sos"))
    press(replay.viewer._controls, "toggle")
    move = replay.viewer.move
    replay.close()
    clock.run()
    assert (len(widget._instances), replay.viewer.move) == (before, move)


@pytest.mark.parametrize("name", ["sos", "suna-valo"])
def test_the_coach_advises_the_seat_that_is_watched_and_shows_a_whole_turn(
    name, clock, monkeypatch
):
    game = sg.load(name)
    match = sg.Match(game, ["skill:0.2"] * game.seats, seed=2)
    match.run()
    viewer = sg.replay(match, seat=game.seats - 1).viewer
    clock.run()
    review, pointed_out = viewer.coach.review, []
    assert review.seat == game.seats - 1
    assert "%" not in re.sub("<[^>]*>", "", viewer.coach.html)
    number, point = max(enumerate(review.turning_points), key=lambda entry: len(entry[1].better))
    assert len(point.better) > 1

    def scene(view, ui, real=viewer.presenter.scene):
        assert ui.hint in view.legal_actions()
        pointed_out.extend((ui.hint, *ui.then * viewer.presenter.draws_whole_turns))
        return real(view, ui)

    monkeypatch.setattr(viewer.presenter, "scene", scene)
    press(viewer.coach, "show", number)
    clock.run()
    assert tuple(pointed_out) == point.better
