"""A class from a notebook: results, files, limits and the tournament's pairings."""

import csv
import io
import random
from collections import Counter
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

import spacegames as sg
from spacegames import teaching
from spacegames.analysis.style import card_axes
from spacegames.core.errors import SpacegamesError
from spacegames.store import answers, classes, tournament
from spacegames.store.answers import Answer
from spacegames.store.backup import make_backup
from spacegames.store.database import default_store
from spacegames.store.notes import Notes
from spacegames.store.tables import read_match
from spacegames.teaching.classes.answers import ANSWERS, MAX_NOTED, judge_again, read_handed_in
from spacegames.teaching.classes.results import as_csv
from spacegames.teaching.classes.room import class_at

WRONG = ["step A b3"]


def own_course():
    game = sg.load("sos")
    position = game.position({"A": "a3", "C": "b3"}, cards="AC BD", roll="comet1")
    question = teaching.Question(position, "How many meet?", ["one", "two"], "two")
    exercise = teaching.Exercise(position, "mission", "Make them meet.")
    return teaching.Course("Comets", [exercise, question, teaching.step("sos", "meet")])


@pytest.fixture
def room(home):
    return teaching.open_class(own_course(), "6b")


@pytest.fixture
def class_id(room):
    return class_at(default_store(), room).id


def test_results_have_a_row_for_each_attempt(room):
    empty = teaching.class_results(room.teacher_link)
    assert not room.enter("Ben", 1, [*WRONG, *room.course[0].solve()])
    assert room.enter("ben", 1, room.course[0].solve())
    assert not room.enter("Ada", 2, "one")
    results = teaching.class_results(f" {room.teacher_link}&quick=1\n")
    columns = ["pupil", "number", "attempt", "solved"]
    expected = [["Ben", 1, 1, False], ["Ben", 1, 2, True], ["Ada", 2, 1, False]]
    assert results[columns].to_numpy().tolist() == expected
    assert list(results.rule.fillna("")) == ["SOS-14", "", ""]
    assert list(results.answer[::2]) == ["step A b3", "one"]
    assert list(empty.columns) == list(results.columns)
    assert teaching.open_class(own_course(), "6b").teacher_link == room.teacher_link
    for table, widths in ((empty, [0] * 9), (results, [0, 0, 0, 1, 0, 0, 0, 1, 0])):
        ax = teaching.plot_class_progress(table, card_axes())
        assert [bar.get_width() for bar in ax.patches] == widths
        assert len(teaching.plot_broken_rules(table, card_axes()).patches) == bool(len(table))


def test_no_other_link_opens_the_results(room):
    for link in (room.join_link, "class.ipynb?id=1", "class.ipynb?teacher=", "", room.code, None):
        with pytest.raises(SpacegamesError, match="teacher's link"):
            teaching.class_results(link)


def test_names_stay_text(room, tmp_path):
    names = ["=1+1", "$\\nope$", "'); DROP TABLE pupils;--", "Zoë"]
    for name in names:
        room.enter(name, 1, WRONG)
    teaching.save_class_results(room, tmp_path / "6b.csv")
    rows = csv.DictReader(io.StringIO((tmp_path / "6b.csv").read_text(encoding="utf-8-sig")))
    assert [row["pupil"] for row in rows] == ["'=1+1", names[1], "'); DROP TABLE pupils;'--", "Zoë"]
    ax = teaching.plot_class_progress(teaching.class_results(room), card_axes(), by="pupil")
    ax.figure.savefig(io.BytesIO())
    assert "<i>" not in teaching.open_class("sos", "<i>", address="http://pc:1")._repr_html_()


def test_a_slip_in_entering_an_answer_is_not_the_pupils(room):
    for slip in (["stpe A b3"], "step A b9", 3):
        with pytest.raises(sg.SpacegamesError, match=r"not an action|no field"):
            room.enter("Mia", 1, slip)
    assert room.pupils == []
    assert room.enter("Mia", 1, "; ".join(room.course[0].solve()))


def test_the_german_csv_is_german_with_local_times(room):
    room.enter("Zoë", 1, WRONG)
    results = teaching.class_results(room).assign(time=datetime(2026, 3, 4, 23, 30, tzinfo=UTC))
    sg.set_language("de")
    text = as_csv(results, ZoneInfo("Europe/Berlin")).decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text), delimiter=";")
    shown = [row[heading] for heading in ("Name", "Schritt", "Gelöst", "Regel", "Zeit")]
    assert shown == ["Zoë", "1", "nein", "SOS-14", "05.03.2026 00:30:00"]
    assert as_csv(results[:0]).decode("utf-8-sig") == text.splitlines(keepends=True)[0]


def test_nothing_is_left_behind(room, class_id, home):
    store = default_store()

    def on_disk():
        return b"".join(path.read_bytes() for path in home.glob("spacegames.db*"))

    for name in ("Xanthippe", "Quirin", "Wolfhard"):
        classes.personal_code(store, classes.add_pupil(store, class_id, name, "device"))
        room.enter(name, 1, WRONG)
    assert room.code
    tournament.start_round(store, class_id, 1, sg.load("sos"), "random")
    assert b"Xanthippe" in on_disk()
    room.remove("Xanthippe")
    assert b"Xanthippe" not in on_disk()
    assert set(teaching.class_results(room).pupil) == {"Quirin", "Wolfhard"}
    room.delete()
    assert b"Quirin" not in on_disk()
    tables = store.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert [t for (t,) in tables if store.query(f"SELECT 1 FROM {t}")] == ["sqlite_sequence"]


def test_limits_are_stated(room, class_id, monkeypatch):
    monkeypatch.setattr(classes, "MAX_PUPILS", 1)
    monkeypatch.setattr(classes, "MAX_CLASSES_A_TEACHER", 1)
    monkeypatch.setattr(answers, "MAX_ANSWERS_A_PUPIL", 1)
    room.enter("Ada", 1, WRONG)
    for refused, reason in (
        (lambda: room.enter("Ben", 1, WRONG), "room for 1 pupils"),
        (lambda: room.enter("Ada", 1, WRONG), "keeps 1 answers"),
        (lambda: room.enter(" ", 1, WRONG), "first name"),
        (lambda: room.enter("x" * 41, 1, WRONG), "at most 40"),
        (lambda: room.enter("Ada", 1, []), "stop before"),
        (lambda: room.enter("Ada", 2, "three"), "three"),
        (lambda: room.enter("Ada", 1, ["step A" + " " * 200 + "b3"]), "too long"),
        (lambda: room.gather(4), "4"),
        (lambda: teaching.open_class("sos"), "can have 1 classes"),
        (lambda: teaching.open_class(teaching.Course("Empty")), "no steps"),
    ):
        with pytest.raises(SpacegamesError, match=reason):
            refused()
    assert len(teaching.class_results(room)) == 1


def test_a_backup_is_judged_anew(room):
    store, steps = default_store(), room.course.steps
    boast = Answer(step=steps[0], taps=[WRONG], is_right=True)
    misfits = [
        replace(boast, id="a", taps=[]),
        replace(boast, id="b", step=steps[1], choice=7),
        replace(boast, id="c", time=datetime(1, 1, 2, tzinfo=UTC)),
    ]
    with pytest.raises(SpacegamesError, match="no answers to the course “Comets”"):
        read_handed_in(make_backup(store, "home").to_json(), room.course)
    shipped = Answer(step="meet", taps=[[a] for a in room.course[2].solve()], is_right=True)
    Notes(store, "home").set(ANSWERS, [boast, *misfits], room.course.name)
    Notes(store, "home").set(ANSWERS, [shipped], "sos")
    found = read_handed_in(make_backup(store, "home").to_json(), room.course)
    verdicts = {answer.step: (answer.is_right, answer.rule) for answer in found.answers}
    assert verdicts == {steps[0]: (False, "SOS-14"), steps[2]: (True, None)}
    assert found.misfits == 3


def test_answers_of_version_1_open():
    stored = (
        '[{"id": "5f", "time": "2026-03-02T09:30:00Z", "step": "meet", "taps": [["step A b3"]],'
        ' "choice": null, "is_right": false, "rule": "SOS-14", "hints": 1, "seconds": 12.5}]'
    )
    time = datetime(2026, 3, 2, 9, 30, tzinfo=UTC)
    fields = {"is_right": False, "rule": "SOS-14", "hints": 1, "seconds": 12.5}
    expected = Answer(id="5f", time=time, step="meet", taps=[WRONG], **fields)
    assert ANSWERS.decode(1, stored) == [expected]


def test_any_taps_are_judged_as_check_judges_them():
    luck, task = random.Random(0), own_course()[0]
    actions = [*task.position.legal_actions(), *task.solve() * 9, *WRONG, "?", "", "step \0"]
    for _try in range(200):
        tried = luck.choices(actions, k=luck.randrange(1, 4))
        judged = judge_again(task, Answer(step="", taps=[[a] for a in tried], is_right=True))
        verdict = task.check(tried)
        assert bool(judged and judged.is_right) == verdict.is_right
        assert judged is None or judged.rule == verdict.rule


def test_the_note_is_bounded_and_merges_idempotently():
    given = [Answer(step="a", taps=[], is_right=True) for _ in range(MAX_NOTED + 50)]
    old, new = given[:400], given[300:]
    merged = ANSWERS.merge(old, new)
    assert len(merged) == MAX_NOTED
    assert merged == ANSWERS.merge(new, old) == ANSWERS.merge(merged, old)


@pytest.mark.parametrize("size", [6, 7, 25])
def test_swiss_rounds_have_no_rematch_and_share_out_the_bot(size):
    luck, earlier, met = random.Random(size), [], Counter()
    for number in range(3 if size < 10 else 8):
        pairs = tournament.swiss_pairs(range(size), earlier, luck)
        assert Counter(p for pair in pairs for p in pair) == Counter(
            [*range(size), *[None] * (size % 2)]
        )
        for pair in pairs:
            met[frozenset(pair)] += 1
            winner, table = luck.randrange(2), len(earlier)
            earlier += [
                tournament.Pairing(
                    number, p, seat, None in pair, table, "", "", seat == winner, 0, 0
                )
                for seat, p in enumerate(pair)
                if p is not None
            ]
    assert set(met.values()) == {1}


def test_winners_meet_and_two_pupils_can_meet_again():
    first = [tournament.Pairing(1, p, p % 2, False, p // 2, "", "", p % 2, 0, 0) for p in range(4)]
    pairs = tournament.swiss_pairs(range(4), first, random.Random(0))
    assert [set(pair) for pair in pairs] == [{1, 3}, {0, 2}]
    assert tournament.swiss_pairs(range(2), first[:2], random.Random(0)) == [(1, 0)]


def test_a_second_tap_starts_no_round_and_a_left_opponent_loses(room, class_id):
    store = default_store()
    pupils = [classes.add_pupil(store, class_id, name, "device") for name in ("Ada", "Ben")]
    classes.add_pupil(store, class_id, "Absent")
    for _tap in range(2):
        tournament.start_round(store, class_id, 1, sg.load("sos"), "random")
    first, _second = tournament.pairings_in(store, class_id)
    assert read_match(store, first.table_id).state.chance_seat is not None
    room.remove("Ben")
    [rank] = tournament.standings(pupils, tournament.pairings_in(store, class_id))
    assert (rank.place, rank.pupil.name, rank.points) == (1, "Ada", 1)
