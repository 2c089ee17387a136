import re

import pytest
from ipywidgets.widgets.widget import _instances
from markupsafe import escape

import spacegames as sg
from spacegames import teaching
from spacegames.app.pages.learn import progress
from spacegames.app.pages.learn.exercise_page import ExercisePage
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.panel import Panel
from spacegames.drawing.scene import Intent
from spacegames.store.notes import Notes
from spacegames.teaching.classes.answers import read_handed_in
from spacegames.teaching.courses import library
from spacegames.widgets.host import PageWidget
from tests.app import driving
from tests.teaching.answers import STEPS, WRONG


def exercise_view(task):
    return PageWidget(lambda session: ExercisePage(session, task), embedded=True).view


def press(panel, action, value=""):
    assert f'data-action="{action}"' in panel.html
    driving.send(panel, {"action": action, "value": value})


def view_of(page):
    return next(child for child in page.children if isinstance(child, ExerciseView))


def text_of(page):
    return " ".join(child.html for child in page.walk() if isinstance(child, Panel))


def feedback(view):
    found = re.search('data-kind="(good|problem|info)"', view.bar.html)
    return found and found[1]


def play(view, clock, actions):
    for action in actions:
        view.board.take(Intent((action,)))
        clock.run()


def answer(view, clock, *, rightly):
    task = view.task
    if isinstance(task, teaching.Question):
        number = next(n for n, c in enumerate(task.labels) if (c == task.answer) == rightly)
        press(view.bar, "choose", number)
        clock.run()
    else:
        play(view, clock, task.solve() if rightly else WRONG[view._page.query["step"]][0])


@pytest.mark.parametrize("name", ["sos", "space-puzzle", "suna-valo"])
def test_a_whole_course_with_a_wrong_answer_and_hints_first(name, open_page, clock):
    page = open_page("learn", course=name)
    view = view_of(page)
    for step in [step for course, step in STEPS if course == name]:
        assert page.query["step"] == step
        answer(view, clock, rightly=False)
        assert feedback(view) == "problem", step
        assert 'data-action="rule"' in view.bar.html
        assert 'data-action="next"' not in view.tools.html
        if isinstance(view.task, teaching.Exercise):
            press(view.tools, "again")
        press(view.tools, "hint")
        assert feedback(view) == "info"
        press(view.tools, "hint")
        if isinstance(view.task, teaching.Exercise):
            assert (view.board.ui.hint or "?") == view.task.solve()[0]
        answer(view, clock, rightly=True)
        assert feedback(view) == "good", step
        press(view.tools, "next")
    assert f'href="{name.replace("-", "_")}.ipynb"' in text_of(page)
    assert clock.told == []


def test_progress_is_kept_for_each_visitor_and_can_be_forgotten(open_page, clock):
    answer(view_of(open_page("learn", course="sos")), clock, rightly=True)
    assert open_page("learn", course="sos").query["step"] == "roll"
    assert "1 of 3" in text_of(open_page("learn"))
    assert open_page("learn", visitor="ben", course="sos").query["step"] == "meet"
    finale = open_page("learn", course="sos", step="play")
    press(finale.children[-1], "over")
    assert finale.query["step"] == "meet"


def test_an_address_that_has_gone_stale(open_page):
    assert open_page("learn", course="botbot", step="gone").query["step"] == "buy"
    assert "is not on offer" in text_of(open_page("learn", course="chess"))


def test_going_through_the_page_leaves_no_widgets_behind(open_page, clock):
    page = open_page("learn")
    before = len(_instances)
    for _round in range(2):
        press(page.children[-1], "go", "course=sos")
        trail = next(n for n in page.walk() if "step" in getattr(n, "handlers", ()))
        press(trail, "step", "roll")
        press(trail, "back")
    assert len(_instances) == before


def test_a_hint_says_when_the_goal_is_out_of_reach(clock):
    view = exercise_view(teaching.step("sos", "meet"))
    play(view, clock, ["step A a3"])
    press(view.tools, "hint")
    press(view.tools, "hint")
    assert "no way on" in view.bar.html


def test_the_hint_places_a_card_where_the_lesson_needs_it(clock):
    view = exercise_view(teaching.step("suna-valo", "deliver"))
    press(view.tools, "hint")
    press(view.tools, "hint")
    confirm = view.board.stage.scene.hit("confirm")
    assert confirm.intent.actions == ("buy display 1", "place down dock")


def test_a_teachers_words_stay_text(clock):
    words = "<script>alert(1)</script>"
    question = teaching.Question(sg.load("sos").position(), words, [words, "b"], "b", hint=words)
    view = exercise_view(question)
    press(view.tools, "hint")
    assert view.bar.html.count(escape(words)) == 3
    assert "<script>" not in view.bar.html


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(
    ("course", "step", "keys"),
    [
        ("sos", "comet", ["alien:A", "field:b3"]),
        ("sos", "black-hole", ["alien:C", "field:c3"]),
        ("sos", "no-traps", ["comet:b2|c2", "line:c1|d1"]),
        ("space-puzzle", "three-actions", ["figure:yellow", "room:a1", "figure:white", "room:a1"]),
        ("suna-valo", "village", ["village:2", "village:2"]),
        ("suna-valo", "buy", ["display:1", "confirm"]),
        ("suna-valo", "deliver", ["display:2", "slot:dock", "confirm", "barrel:1", "confirm"]),
    ],
)
def test_the_board_lets_a_learner_tap_what_the_text_asks_for(course, step, keys, narrow, clock):
    view = exercise_view(teaching.step(course, step))
    stage = view.board.stage
    stage.layout = "tall" if narrow else "wide"
    view.board.redraw()
    for key in keys:
        x, y = stage.scene.hit(key).box.centre
        view.board.take(stage.scene.hit_at(x, y).intent_at(x, y))
        clock.run()
    assert feedback(view) == "good"


def test_the_finished_boards_own_buttons_repeat_the_step_or_go_on(open_page, clock):
    page = open_page("learn", course="space-puzzle", step="round-three")
    view = view_of(page)
    for is_again, step in ((True, "round-three"), (False, "one-too-many")):
        answer(view, clock, rightly=True)
        intents = [hit.intent for hit in view.board.stage.scene.hits if hit.intent.command]
        view.board.take(next(i for i in intents if (i.command == "same-scenario") == is_again))
        assert (page.query["step"], view.attempt.verdict) == (step, None)


def test_a_step_solved_in_a_notebook_counts_in_the_app_on_that_machine(open_page, clock):
    step = teaching.step("sos", "meet")
    view = exercise_view(step)
    view.board.take(Intent(tuple(step.solve())))
    clock.run()
    assert "1 of 13 steps solved" in view.seat.html
    page, course = open_page("learn"), teaching.course("sos")
    assert progress.solved_steps(page.notes, course) == {"meet"}
    progress.forget(page.notes, course)
    assert progress.solved_steps(open_page("learn").notes, course) == set()
    pupil = Notes(page.store, "pupil")
    progress.take_over_notebooks(pupil, "http://teacher.local:8866/")
    assert progress.solved_steps(pupil, course) == set()


def test_an_own_course_counts_its_steps_through_and_ends_with_a_file_to_hand_in(open_page, clock):
    taught = teaching.Course("Six", teaching.course("sos")[:6])
    notes = open_page("learn").notes
    library.keep(notes, taught)
    for step in taught.steps[:-1]:
        progress.note_solved(notes, taught, step)
    page = open_page("learn", course=taught.name)
    assert 'aria-label="Step 6"' in text_of(page)
    answer(view_of(page), clock, rightly=True)
    press(view_of(page).tools, "next")
    assert re.search("solved every step.*Steps 1 to 4.*Steps 5 to 6", text_of(page), re.DOTALL)
    files = []
    page.bridge.download = lambda _name, data: files.append(data)
    press(page.children[-1], "save")
    assert [given.step for given in read_handed_in(files[0], taught).answers] == ["sos-full-field"]


def test_a_course_is_offered_as_a_worksheet(open_page, clock):
    page = open_page("learn", print="sos", language="de")
    clock.run()
    assert "Lösungen: S.O.S." in page.children[-1].children[0].html
