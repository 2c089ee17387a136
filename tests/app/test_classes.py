"""A class, as its teacher and its pupils meet it."""

import re

import pytest

import spacegames as sg
from spacegames import teaching
from spacegames.app.pages.classes.replay import AnswerReplay
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.panel import Panel
from spacegames.app.routes import route_of
from spacegames.core.control import LET_CHANCE
from spacegames.drawing.scene import Intent
from spacegames.store import classes
from spacegames.store.backup import make_backup
from spacegames.store.database import default_store
from spacegames.teaching.classes.answers import ANSWERS, judge_again
from spacegames.teaching.classes.room import class_at
from spacegames.widgets.host import PageWidget
from tests.app import driving
from tests.app.test_learn_page import answer, play, text_of
from tests.teaching.answers import STEPS
from tests.teaching.test_classes import WRONG, own_course


def press(page, action, value="", data=b"", **values):
    wanted = re.compile(f'data-(action|submit)="{action}"')
    panel = next(n for n in page.walk() if isinstance(n, Panel) and wanted.search(n.html))
    driving.send(panel, {"action": action, "value": value, "values": values}, [data])


def view_of(page):
    return next(node for node in page.walk() if isinstance(node, ExerciseView))


def states(teacher):
    return re.findall(r'<button[^>]* title="([^"]*)"', text_of(teacher))


@pytest.fixture
def room(clock):
    return teaching.open_class(own_course(), "6b")


@pytest.fixture
def teacher(room, open_page):
    return open_page("class", visitor="teacher", **route_of(room.teacher_link)[1])


@pytest.fixture
def join(room, open_page):
    def join(name, link=room.join_link):
        page = open_page("class", visitor=name, **route_of(link)[1])
        press(page, "join", name=name)
        press(page, "begin")
        return page

    return join


def test_the_grid_follows_answers_and_hints(teacher, join, clock, room):
    ada, ben, cem = map(join, ("Ada", "<b>Ben", "Cem"))
    play(view_of(ada), clock, view_of(ada).task.solve())
    play(view_of(ben), clock, WRONG)
    press(cem, "hint")
    clock.run()
    assert states(teacher) == ["trying, 1 wrong answer, SOS-14", "solved", "trying, 1 hint"]
    press(ben, "hint")
    play(view_of(ben), clock, WRONG)
    assert states(teacher)[0] == "stuck, 2 wrong answers, SOS-14, 1 hint"
    assert "2× · 1 pupil" in text_of(teacher)
    assert "<b>Ben" not in text_of(teacher) + text_of(ben)
    assert "Ada" not in text_of(ben)
    results = teaching.class_results(room.teacher_link)
    assert list(results.hints) == [0, 0, 1]
    assert results.seconds.min() > 0
    assert clock.told == []


def test_a_wrong_answer_is_replayed_with_or_without_the_name(teacher, join, clock, room):
    play(view_of(join("Ben")), clock, WRONG)
    press(teacher, "cell", re.search('data-action="cell" data-value="(.*?)"', text_of(teacher))[1])
    clock.run()
    replay = view_of(teacher)
    assert isinstance(replay, AnswerReplay)
    assert replay.board.ui.refused == WRONG[0]
    assert "Ben" in text_of(teacher)
    press(teacher, "name")
    assert "Ben" not in text_of(teacher)
    press(teacher, "back")
    assert "Ben" not in text_of(teacher)
    press(teacher, "nameless", "")
    assert "Ben" in text_of(teacher)
    press(teacher, "rule", "SOS-14")
    clock.run()
    assert view_of(teacher).attempt.feedback.rule == "SOS-14"
    assert "Ben" not in text_of(teacher)
    press(teacher, "back")
    assert "Ben" in text_of(teacher)
    assert len(teaching.class_results(room)) == 1


def test_everyone_is_brought_to_a_step_and_let_go(teacher, join, clock, room, open_page):
    first, second, third = room.course.steps
    ada = join("Ada")
    press(teacher, "pick", second)
    press(teacher, "gather", "on")
    clock.run()
    late = join("Ben")
    sly = open_page("class", pupil=ada.query["pupil"], step=first)
    press(ada, "step", first)
    assert [page.query["step"] for page in (ada, late, sly)] == [second] * 3
    answer(view_of(ada), clock, rightly=True)
    assert 'data-action="next"' not in text_of(ada)
    press(teacher, "gather", "")
    clock.run()
    press(ada, "next")
    assert ada.query["step"] == third
    assert clock.told == []


def test_only_the_teachers_link_opens_the_results(teacher, join, open_page, room, clock):
    ada = join("Ada")
    assert "teacher" not in teacher.bridge.address
    tokens = (ada.query["pupil"], route_of(room.join_link)[1]["join"])
    for query in (teacher.query, *({"teacher": token} for token in tokens)):
        text = text_of(open_page("class", visitor="Ada", **query))
        assert "cannot be shown" in text
        assert "Ada" not in text
    other = open_page("class", visitor="colleague", **route_of(room.teacher_link)[1])
    assert "Ada" in text_of(other)
    press(teacher, "tab", "manage")
    press(teacher, "renew")
    clock.run()
    assert "cannot be shown" in text_of(other)
    assert "Delete the class" in text_of(teacher)


def test_a_namesake_is_asked_and_a_code_carries_on(join, open_page, room, clock):
    mia = join("Mia")
    play(view_of(mia), clock, view_of(mia).task.solve())
    press(mia, "next")
    code = re.search('sg-class-code">(.*?)<', text_of(mia))[1]
    pages = [open_page("class", visitor=v, **route_of(room.join_link)[1]) for v in "ab"]
    for page in pages:
        press(page, "join", name=" mia ")
        assert "Mia is in this class already" in text_of(page)
    press(pages[0], "another")
    assert "Hello, mia 2!" in text_of(pages[0])
    press(pages[1], "code", code=code.lower())
    assert pages[1].session.page.query == mia.query
    assert room.pupils == ["Mia", "mia 2"]
    assert "Carry on as Mia" in text_of(open_page("learn", visitor="Mia"))
    press(mia, "leave")
    assert "Carry on as" not in text_of(open_page("learn", visitor="Mia"))


def test_a_removed_pupil_and_a_deleted_class_are_told_so(teacher, join, clock, room):
    ada, ben = join("Ada"), join("Ben")
    clock.run()
    press(teacher, "pupil", re.search('"pupil" data-value="(.*?)"', text_of(teacher))[1])
    press(teacher, "remove")
    clock.run()
    assert "leads to no class" in text_of(ada)
    assert room.pupils == ["Ben"]
    press(teacher, "tab", "manage")
    press(teacher, "delete")
    clock.run()
    assert "leads to no class" in text_of(ben)
    assert clock.told == []


@pytest.mark.parametrize("name", ["sos", "space-puzzle", "suna-valo"])
def test_work_done_elsewhere_is_handed_in_once(name, join, open_page, clock):
    alone = open_page("learn", visitor="at home", course=name)
    view, steps = view_of(alone), [step for course, step in STEPS if course == name]
    for _step in steps:
        answer(view, clock, rightly=False)
        if isinstance(view.task, teaching.Exercise):
            press(alone, "again")
        answer(view, clock, rightly=True)
        press(alone, "next")
    backup = make_backup(alone.store, alone.visitor.id)
    noted = backup.notes_of(ANSWERS)[name]
    assert [judge_again(teaching.step(name, given.step), given) for given in noted] == noted
    room = teaching.open_class(name)
    ada = join("Ada", room.join_link)
    for news in (f"{2 * len(steps)} answers were added", "nothing new"):
        press(ada, "upload", data=backup.to_json())
        clock.run()
        assert news in text_of(ada)
    results = teaching.class_results(room)
    assert list(results.solved) == [False, True] * len(steps)
    assert results.handed_in.all()
    press(ada, "upload", data=b"{}")
    clock.run()
    assert "not a spacegames backup" in text_of(ada)


def test_a_tournament_runs_on_the_pupils_pages(teacher, join, clock, room):
    pages = [join(name) for name in ("Ada", "Ben", "Cem")]
    room.enter("Dora", 1, WRONG)
    press(teacher, "tab", "games")
    assert "Not taking part: Dora" in text_of(teacher)
    press(teacher, "pair", "1")
    clock.run()
    games = [page.children[-1].game for page in pages]
    assert "Robot" in text_of(teacher)
    duel = [game for game in games if game.table.match.seats == ("human", "human")]
    player = sg.bot(sg.load("sos"), "greedy", seed=0)
    while not duel[0].table.match.state.is_over:
        for game in duel:
            if game.board.is_active:
                view = game.board.view
                action = LET_CHANCE if view.to_move == sg.CHANCE else player.choose(view)
                game.board.take(Intent((action,)))
        clock.run(1)
    clock.run()
    assert sorted("You win" in text_of(game) for game in duel) == [False, True]
    assert text_of(teacher).count(">playing<") == 1
    press(teacher, "watch", duel[0].table.id)
    assert teacher.children[-1].children[0].table.match.state.is_over
    press(teacher, "back")
    press(teacher, "end")
    clock.run()
    assert sum("Time is up" in text_of(page) for page in pages) == 1
    press(teacher, "pair", "2")
    clock.run()
    assert all("Round 2" in text_of(page) for page in pages)
    room.remove("Ada")
    clock.run()
    press(teacher, "stop")
    clock.run()
    assert view_of(pages[1])
    store = default_store()
    assert store.query("SELECT * FROM plays") == []
    assert not any(make_backup(store, page.visitor.id).games for page in (teacher, *pages))
    assert clock.told == []


def test_a_class_is_opened_in_the_app_and_can_be_closed_to_newcomers(open_page, clock):
    page = open_page("class", language="de")
    press(page, "open", name="7a", course="sos")
    assert "sg-qr" in text_of(page)
    press(page, "open", "")
    [opened] = classes.classes_of(page.store, page.visitor.id)
    assert class_at(page.store, opened.teacher).title == "7a"
    press(open_page("class", visitor="late", join=opened.invitation), "join", name="Zoe")
    assert "no new pupils" in clock.told[0]


def test_a_host_without_devices_offers_no_class(open_page, monkeypatch):
    assert "class.ipynb" in text_of(open_page("learn"))
    monkeypatch.setattr(PageWidget, "has_devices", False)
    assert "class.ipynb" not in text_of(open_page("learn"))
    assert "needs a server" in text_of(open_page("class"))
