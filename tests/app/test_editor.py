"""The editor and the page of one's own course, without a browser."""

import random

import pytest

import spacegames as sg
from spacegames import teaching
from spacegames.app.pages.editor.course_plan import CoursePlan
from spacegames.app.pages.editor.screen import EditorScreen
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.pages.replay.viewer import ReplayViewer
from spacegames.core.registry import games_with
from spacegames.drawing.layouts import LAYOUTS
from spacegames.teaching.courses import library
from spacegames.teaching.courses.steps import with_solution
from spacegames.teaching.draft import Draft
from tests.app.driving import send
from tests.teaching.test_own_courses import SAMPLE, solves


def shown(page, kind):
    return next(node for node in page.session.page.walk() if isinstance(node, kind))


def press(panel, action, value="", data=None, **values):
    send(panel, {"action": action, "value": value, "values": values}, [data] if data else [])


def tap(page, *keys):
    for key in keys:
        send(shown(page, EditorScreen).stage.surface, {"type": "press", "key": key})


def add(page, clock):
    press(shown(page, EditorScreen).tools, "add")
    clock.run()


def own(page):
    (course,) = library.own_courses(page.notes)
    return course


@pytest.mark.parametrize("name", games_with("EDITOR"))
def test_every_goal_on_offer_makes_a_step_or_says_why_not(name):
    draft, made = Draft.new(sg.load(name)), 0
    for goal in draft.goals():
        try:
            step = with_solution(draft.with_goal(goal).step())
        except sg.SpacegamesError:
            assert goal != draft.goal
        else:
            assert solves(step.task())
            assert Draft.of_step(step, "").goal == goal
            made += 1
    assert made


@pytest.mark.parametrize("name", games_with("EDITOR"))
def test_random_taps_and_choices_always_leave_a_position(name, open_page, clock):
    page, rng, seen = open_page("learn", edit=name), random.Random(1), set()
    screen = shown(page, EditorScreen)
    for _turn in range(150):
        draft = screen.draft
        screen.stage.layout = rng.choice(LAYOUTS)
        if rng.random() < 0.15:
            field = rng.choice(draft.editor.fields(draft.game.load(), draft.setup))
            press(screen.position_form, "choose", **{field.name: rng.choice(field.choices)[1]})
        else:
            tap(page, rng.choice(screen.stage.scene.hits).key)
        seen.add(screen.draft.position)
    assert len(seen) > 20
    assert (
        shown(open_page("learn", edit=name), EditorScreen).draft.position == screen.draft.position
    )


def test_an_unsolvable_exercise_is_not_added(open_page, clock):
    page = open_page("learn", edit="sos")
    tap(page, "alien:C", "field:a3", "alien:C", "field:d1")
    add(page, clock)
    assert ["one field" in clock.told[0], "cannot be solved" in clock.told[1]] == [True, True]
    assert library.own_courses(page.notes) == []
    press(shown(page, EditorScreen).position_form, "undo")
    add(page, clock)
    assert solves(own(page)[0])


def test_trying_it_as_a_pupil_supplies_the_solution(open_page, clock):
    page, way = open_page("learn", edit="sos"), ("comet a3|b3 c1|d1", "step C a3")
    press(shown(page, EditorScreen).tools, "trial")
    view = shown(page, ExerciseView)
    for key in ("comet:a3|b3", "line:c1|d1", "alien:C", "field:a3"):
        send(view.board.stage.surface, {"type": "press", "key": key})
    press(view.tools, "next")
    add(page, clock)
    assert own(page)[0].solution == way


def test_a_question_is_written_and_later_changed_under_its_name(open_page, clock):
    page = open_page("learn", edit="botbot")
    answers = {"answer": "10", "wrong 0": "9", "why 0": "Count again."}
    press(shown(page, EditorScreen).task_form, "write", goal="question", text="<b>How?", **answers)
    add(page, clock)
    (name,) = own(page).steps
    assert list(own(page)[0].labels) == ["9", "10"]
    assert "<b>How" not in shown(page, CoursePlan).html
    press(shown(page, CoursePlan), "edit", name)
    press(shown(page, EditorScreen).task_form, "write", text="How many?")
    add(page, clock)
    assert (own(page).steps, own(page)[0].text) == ((name,), "How many?")
    assert own(page)[0].check("9").text == "Count again."


def test_steps_are_mixed_in_moved_and_removed(open_page):
    page = open_page("learn", plan="last")
    plan = shown(page, CoursePlan)
    press(plan, "add_shipped", step="sos comet")
    press(plan, "add_drill", drill="botbot slot")
    press(plan, "add_shipped", step="space-puzzle keys")
    comet, drill, keys = own(page).steps
    press(plan, "down", comet)
    press(plan, "remove", keys)
    press(plan, "remove", keys)
    assert own(page).steps == (drill, comet)
    assert "My course" in open_page("learn").children[-1].html
    assert "My course" not in open_page("learn", visitor="ben").children[-1].html


def test_an_upload_never_silently_replaces_a_course(open_page, clock):
    page = open_page("learn", plan="last")
    plan = shown(page, CoursePlan)
    for data in (b"{", SAMPLE.read_bytes()):
        press(plan, "upload", data=data)
        clock.run()
    assert "damaged at line 1" in clock.told[0]
    press(plan, "remove", own(page).steps[0])
    press(plan, "upload", data=SAMPLE.read_bytes())
    clock.run()
    assert len(own(page)) == 6
    press(plan, "settle", "both")
    assert sorted(map(len, library.own_courses(page.notes))) == [6, 7]


@pytest.mark.parametrize("name", ["sos", "space-puzzle", "suna-valo", "botbot"])
def test_any_position_of_a_replay_becomes_an_exercise(name, clock):
    match = sg.Match.load(SAMPLE.parents[2] / "records" / "v1" / f"{name}.json")
    for move in range(0, len(match.moves), len(match.moves) // 7):
        widget = sg.replay(match, move)
        press(shown(widget, ReplayViewer)._choices, "teach")
        later = [made.before.view(None) for made in match.moves[move:]]
        assert name == "botbot" or widget.position.view(None) in later
        sheets = shown(widget, EditorScreen).properties["sheets"]
        assert ("position" in sheets) == bool(shown(widget, EditorScreen).position_form.html)
        assert name != "suna-valo" or "position" not in sheets
        answers = {"answer": "Yes", "wrong 0": "No"}
        press(shown(widget, EditorScreen).task_form, "write", goal="question", text="?", **answers)
        saved = teaching.Course("A", [widget.exercise]).to_json().encode()
        assert teaching.Course.load(saved)[0].position == widget.position
        widget.close()
    assert clock.told == []


def test_in_a_notebook_the_position_is_the_one_on_the_board(clock):
    editor, other = sg.edit("sos"), sg.edit("sos", players=3)
    tap(editor, "alien:G", "field:c3")
    assert "c3" in repr(editor.position).split("hole")[0]
    assert (len(other.position.scores), sg.edit("sos").position) == (3, editor.position)
    assert sg.edit(other.position).position == other.position
    own, ours = teaching.Exercise(other.position, "mission", "Go."), teaching.step("sos", "win")
    assert (sg.edit(own).exercise.text, sg.edit(ours).position) == ("Go.", ours.position)
    add(editor, clock)
    assert editor.course[0].position == editor.exercise.position
    with pytest.raises(sg.SpacegamesError, match="Choose from"):
        sg.edit("suna-valo")
