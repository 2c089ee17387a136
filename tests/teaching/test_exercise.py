import contextlib
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.teaching import Exercise, Forbidden, Question, Verdict, on_paper
from spacegames.teaching.attempt import BoardAttempt

GAME = sg.load("sos")
START = GAME.position("a2 a4 b1 c4 d3 d1 b4", hole="d2", cards="AC FG", roll="steps2")


def has_mission(state):
    return state.scores[0] > 0


MEET = Exercise(START, has_mission, "Meet.", rules="SOS-19")


def test_exactly_the_turns_that_reach_the_goal_are_accepted():
    turns = [(a, b) for a in START.legal_actions() for b in START.apply(a).legal_actions()]
    reaching = [turn for turn in turns if has_mission(START.apply(turn[0]).apply(turn[1]))]
    assert len(reaching) == 4
    assert [turn for turn in turns if MEET.check(turn)] == reaching


def test_a_wrong_answer_names_its_rule():
    assert MEET.check("step A c3").rule == "SOS-11"
    assert MEET.check(["step A a3", "step A a2"]).rule == "SOS-19"
    assert MEET.check([None]).rule == "GEN-01"
    assert MEET.check([]) == Verdict(False, "The goal is not reached yet.", "SOS-19")


def test_nothing_counts_after_the_turn_has_passed():
    late = ["step A a3", "step A a2", "roll steps2", "step A b2", "step C b2"]
    assert not Exercise(START, lambda state: state.aliens[0] == state.aliens[2], "Meet.").check(
        late
    )


def test_the_solver_finds_a_shortest_way_or_none():
    assert len(MEET.solve()) == 2
    assert Exercise(START, lambda state: state.is_over, "Win.").solve() is None
    assert Exercise(START, has_mission, "Meet.", solution="step A a3").solve() == MEET.solve()


def test_a_draw_in_mid_turn_does_not_end_the_attempt():
    start = GAME.position({"A": "a2", "C": "b2"}, cards="AC FG", roll="hole1")
    hole = GAME.masks.field_at["c3"]
    assert Exercise(start, lambda state: state.hole == hole, "Go.").check(["step A b2", "hole c3"])


def test_a_script_plays_the_other_seat_and_the_learners_next_roll():
    script = ["roll steps2", "step B a3", "step B a4", "roll steps2"]
    exercise = Exercise(START, has_mission, "Take your time.", script=script)
    assert exercise.check(["step D c3", "step D c4", "?", "step A b2", "step C b2"])


def test_only_the_named_refusal_solves_a_forbidden_move():
    exercise = Forbidden(START, "SOS-13", "Step into the black hole.")
    assert exercise.check("step E d2") == exercise.check(["step A a3", "step E d2"])
    assert exercise.check("step E d2").is_right
    assert "another rule" in exercise.check("step A c3").text


def test_a_question_takes_labels_or_values():
    assert Question(START, "How many?", [6, 7], 7).check(7)
    question = Question(START, "Who?", {0: "A", 1: "B"}, 0, mistake=lambda seat: f"Not {seat}.")
    assert question.check(1) == Verdict(False, "Not 1.")
    with pytest.raises(sg.SpacegamesError, match="Choose from"):
        question.check(2)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: Exercise(GAME, has_mission, "Meet."), "starts from a state"),
        (lambda: Exercise(START, "Meet.", has_mission), "needs a text"),
        (lambda: Exercise(START, "AC", "Meet."), "A goal is a function"),
        (lambda: Exercise(START, lambda state: True, "Meet."), "before the exercise"),
        (lambda: Exercise(START, has_mission, "Meet.", rules=["SOS-99"]), "SOS-99"),
        (lambda: Exercise(START, has_mission, "Meet.", seat=2), "seat"),
        (lambda: Exercise(START, has_mission, "Meet.", partner="nobody"), "nobody"),
        (lambda: Forbidden(START, "ASP-13", "Try."), "ASP-13"),
        (lambda: Question(START, "Who?", ["A"], "A"), "two choices"),
        (lambda: Question(START, "Who?", ["A", "B"], "C"), "answer"),
        (lambda: Question(START, "Who?", ["A", "B"], "A", script="step A c3"), "SOS-11"),
    ],
)
def test_a_teachers_slip_is_named(make, reason):
    with pytest.raises(sg.SpacegamesError, match=reason):
        make()


@given(st.lists(st.integers(0, 1000), max_size=4))
def test_the_live_board_judges_as_check_does(picks):
    start = GAME.position({"A": "a3", "C": "b3"}, cards="AC FG", roll="comet2")
    exercise = Exercise(start, has_mission, "Meet.")
    attempt, played = BoardAttempt(exercise), []
    for pick in itertools.takewhile(lambda _pick: attempt.verdict is None, picks):
        actions = attempt.match.state.legal_actions()
        played.append(actions[pick % len(actions)])
        attempt.play(played[-1:])
        attempt.advance(lambda state: True)
    unfinished = exercise.check([])
    assert exercise.check(played) == (unfinished if attempt.verdict is None else attempt.verdict)


def test_a_refused_tap_leaves_the_attempt_as_it_was():
    attempt = BoardAttempt(MEET)
    with contextlib.suppress(sg.IllegalAction):
        attempt.play(["step A b2", "step A c2"])
    assert (attempt.match.state, attempt.verdict, attempt.feedback.rule) == (START, None, "SOS-14")
    assert attempt.way_on() == MEET.solve()


def test_on_paper_a_teachers_text_stays_text_and_rulings_are_marked():
    exercise = Exercise(START, has_mission, "<b>Pay $2*</b>", rules=("SOS-11", "SOS-09", "SOS-02"))
    words = on_paper.words(exercise)
    assert r"\<b\>Pay \$2\*\</b\>" in words
    assert "SOS-11, SOS-09 (our ruling), SOS-02 (our stand-in)" in words
