"""A teacher's own course, its named goals and its file."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

import spacegames as sg
from spacegames import teaching
from spacegames.cli import main
from spacegames.core.i18n import speaking
from spacegames.store.database import default_store
from spacegames.store.notes import Notes
from spacegames.teaching import Course, Exercise, Forbidden, Question, exercise
from spacegames.teaching.courses import library

SAMPLE = Path(__file__).parent / "courses" / "v1.json"
SOS, PUZZLE, BOTBOT = map(sg.load, ("sos", "space-puzzle", "botbot"))
NEAR = SOS.position({"Astra": "a3", "Cosmo": "b3"}, cards="AC BD", roll="comet1")
MEET = Exercise(NEAR, "mission", "Make them meet.")
SHIP = PUZZLE.position({"round": "red c2"})
ORDERS = BOTBOT.position(
    public_orders=[(9, 8), (4, 3)], ship_orders=[(7, 2), (1, 1)], your_turn=True
)


def mixed():
    return Course(
        "Klasse 6b – Übungen",
        [
            MEET,
            teaching.step("sos", "comet"),
            teaching.practice_exercise("botbot", "slot", seed=3),
            Forbidden(NEAR, "SOS-14", "Cross it.", hint="Just try."),
            Question(NEAR, "How many steps?", [1, 2], 1, mistake=lambda _n: "Count the dots."),
            Exercise(SHIP, "tell", "Tell them."),
            Exercise(ORDERS, "block", "Get in its way."),
        ],
    )


def solves(task):
    return task.check(task.answer if isinstance(task, Question) else task.solve()).is_right


def test_a_course_is_a_sequence_of_its_steps():
    course = mixed()
    assert (len(course), course[0], course[:1], course.step(course.steps[0])) == (
        7,
        MEET,
        [MEET],
        MEET,
    )
    assert [len(lesson.steps) for lesson in course.lessons] == [4, 3]
    assert [task.text for task in teaching.course("sos")][3] == course[1].text


def test_a_slice_stands_for_its_steps_and_a_file_for_its_course(tmp_path):
    Course("Sliced", [MEET, teaching.course("sos")[3:5]]).save(tmp_path / "6b.json")
    assert teaching.open_class(tmp_path / "6b.json").course.steps[1:] == (
        "sos-comet",
        "sos-black-hole",
    )
    sheet = teaching.worksheet(str(tmp_path / "6b.json"))
    assert sheet.html.count("<section>") == 3
    with pytest.raises(sg.SpacegamesError, match="web page"):
        sheet.save(tmp_path / "6b.PDF")


def test_a_saved_course_opens_as_it_was(tmp_path):
    course = mixed()
    course.save(tmp_path / "6b.json")
    loaded = Course.load(tmp_path / "6b.json")
    assert (loaded.title, loaded.name, loaded.steps) == (course.title, course.name, course.steps)
    assert [(t.position, t.text, t.hint) for t in loaded] == [
        (t.position, t.text, t.hint) for t in course
    ]
    assert loaded[4].check(2).text == "Count the dots."
    assert loaded.to_json() == course.to_json()
    with speaking("de"):
        assert loaded[1].text == teaching.step("sos", "comet").text != course[1].text


def test_the_sample_of_version_1_opens_and_can_be_solved():
    course = Course.load(SAMPLE)
    assert (course.name, course.steps) == (mixed().name, mixed().steps)
    assert all(map(solves, course))


def test_names_outlast_reordering_and_rewording():
    steps = list(mixed())
    changed = [replace(MEET, text="Let them meet!"), *steps[1:]][::-1]
    assert Course("A", changed).steps == Course("A", steps).steps[::-1]
    assert len(set(Course("A", [MEET, MEET, replace(MEET, name="play")]).steps) - {"play"}) == 3


def test_a_shipped_course_can_be_copied_but_not_replaced():
    shipped = teaching.course("sos")
    copy = Course.load(shipped.to_json().encode())
    assert (copy.name, copy.steps) == ("sos-copy", shipped.steps)
    assert [lesson.title for lesson in copy.lessons] == [lesson.title for lesson in shipped.lessons]
    assert len(Course.load(Course("More", [shipped, MEET]).to_json().encode())) == len(shipped) + 1


FAR = SOS.position({"A": "a4", "C": "d1"}, cards="AC BD", roll="hole1")


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (Exercise(FAR, "mission", "Meet."), "cannot be solved"),
        (replace(MEET, solution="step A b3"), "Action 1 .* is illegal.*SOS-14"),
        (replace(MEET, solution=[*MEET.solve(), "jump"]), "Action 3 .* is illegal"),
        (replace(MEET, solution=MEET.solve()[:1]), "does not reach the goal"),
        (Forbidden(NEAR, "SOS-13", "Try.", solution="step A b3"), "is illegal"),
        (Forbidden(NEAR, "SOS-22", "Try."), "undecided"),
        (Exercise(NEAR, lambda state: state.scores[0], "Meet."), "holds no code"),
        (replace(MEET, mistake=lambda state: None), "holds no code"),
        (replace(MEET, hint="x" * 2001), "2000 or less"),
    ],
)
def test_what_would_fail_in_class_is_refused_on_saving(step, cause, tmp_path):
    with pytest.raises(sg.SpacegamesError, match=cause):
        Course("A", [MEET, step]).save(tmp_path / "a.json")
    assert not (tmp_path / "a.json").exists()


def test_a_search_that_gives_up_says_so(monkeypatch):
    monkeypatch.setattr(exercise, "PROOF_LIMIT", 5)
    with pytest.raises(sg.SpacegamesError, match=r"Step 1, “Meet\.”: It is undecided"):
        Course("A", [Exercise(FAR, "mission", "Meet.")]).to_json()


def test_any_moment_of_a_match_can_be_saved():
    match = sg.Match(sg.load("suna-valo"), seed=1)
    match.run()
    question = Question(match, "Whose turn?", ["Mine", "Botbot's"], "Mine")
    assert Course.load(Course("A", [question]).to_json().encode())[0].position == match.state


READ = PUZZLE.position({"round": "red c2"}, message=["red 1.5 2.5"])
ALMOST = PUZZLE.position(
    {t.key: f"{t.colour} {t.room}" for t in READ.solution.targets},
    figures={t.colour: t.room for t in READ.solution.targets[1:]},
    markers={t.colour: t.key for t in READ.solution.targets},
    message=[],
)
TWO = SOS.position("a2 c4 b2 c3 b1 a4 d1", hole="d2", cards="AC FG", roll="steps2")


@pytest.mark.parametrize(
    ("task", "wrong", "said"),
    [
        (MEET, ["step A a2"], "Astra and Cosmo do not share"),
        (Exercise(TWO, "two-missions", "", script="draw BD"), ["step A b2", "step E c1"], "Blubb"),
        (
            Exercise(
                SOS.position("a2 c4 b2 c3 b1 a4 d1", hole="d2", cards="FG AC", roll="steps2"),
                "block",
                "",
            ),
            ["step G c1", "step G d1"],
            "can still meet",
        ),
        (Exercise(READ, "read", ""), ["put red a1"], "That room shows"),
        (Exercise(SHIP, "tell", ""), ["send"], "No further figure"),
        (Exercise(ALMOST, "win", ""), ["solve"], "not in its room"),
        (Exercise(ORDERS, "block", ""), ["barrel 1 1"], "loses by this: 1"),
        (Exercise(ORDERS, "most-points", ""), ["ship 1 1"], "that slot: 7"),
    ],
)
def test_a_named_goal_is_reached_or_says_why_not(task, wrong, said):
    assert solves(task)
    verdict = task.check(wrong)
    assert not verdict
    assert said in verdict.text
    assert verdict.rule in task.game.rules


def test_a_goal_must_suit_its_position():
    with pytest.raises(sg.SpacegamesError, match="does not suit"):
        Exercise(SHIP, "read", "Read.")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "Update spacegames"),
        ({"format": "spacegames-record"}, "not a spacegames course"),
        ({"steps": [{"type": "drill", "game": "sos"}] * 201}, "200 or less"),
        ({"steps": [{"type": "step", "course": "sos", "step": "fly"}]}, "Step 1: “fly”"),
        ({"summary": "x" * 2_000_000}, "larger than the limit"),
        ({"name": "../x"}, "small letters"),
        ({"code": "1"}, "not a known field"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(change, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        Course.load(json.dumps(json.loads(SAMPLE.read_bytes()) | change).encode())


def places(value):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(child, dict | list) and key != "content":
            yield from places(child)


def test_a_garbled_file_opens_whole_or_is_refused():
    rng, refused = random.Random(1), 0
    junk = [None, -1, 2**70, 1.5, True, "", "a3", "sos", "/etc/passwd", [], [[]], {}, {"A": []}]
    for _trial in range(400):
        fields = json.loads(SAMPLE.read_bytes())
        holder, key = rng.choice(list(places(fields)))
        holder[key] = rng.choice(junk)
        try:
            course = Course.load(json.dumps(fields).encode())
        except sg.SpacegamesError:
            refused += 1
        else:
            assert all(isinstance(task.text, str) for task in course)
    assert 200 < refused < 400


def test_visitors_find_their_own_courses_and_the_hosts(monkeypatch):
    monkeypatch.setenv(library.HOSTED_VARIABLE, "")
    mine, yours = Notes(default_store(), "me"), Notes(default_store(), "you")
    own = Course("Mine", [MEET])
    library.keep(mine, own)
    library.host_courses([str(SAMPLE)])
    assert [course.title for course in library.own_courses(mine)] == ["Mine"]
    assert library.find_course(yours, own.name) is None
    assert len(library.find_course(yours, mixed().name)) == 7
    library.discard(mine, own.name)
    assert library.own_courses(mine) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_other_tools_rewrote_reads_the_same(encoding):
    fields = json.loads(SAMPLE.read_bytes(), parse_int=float)
    text = json.dumps(fields, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert Course.load(text.encode(encoding)).to_json() == Course.load(SAMPLE).to_json()


def test_serving_refuses_a_faulty_course_before_it_starts(tmp_path, capsys):
    (tmp_path / "a.json").write_text("{}")
    assert main(["serve", "--no-browser", "--course", str(tmp_path / "a.json")]) == 1
    assert "not a spacegames course" in capsys.readouterr().err
