import pytest

import spacegames as sg
from spacegames import teaching
from spacegames.core.registry import games_with
from spacegames.games.space_puzzle.lessons.setting import lay, room
from tests.teaching.answers import STEPS, WRONG

QUESTIONS = [at for at in STEPS if isinstance(teaching.step(*at), teaching.Question)]
EXERCISES = [at for at in STEPS if at not in QUESTIONS]

#: Worked out from the rules, to check the answers that the lessons derive from the engine.
ANSWERS = {
    "set-up": "c3",
    "free-mission": "When my turn begins",
    "table-talk": "“I think that means one symbol.”",
    "one-too-many": "No, blue must leave",
    "gears": "Only its goods",
    "sale": "2 wool",
    "festival": "Village, middle",
    "barrel": "Era I, left",
    "shuffle": "Card 6",
    "income": "A barrel",
    "final-score": f"{25 + (4 + 7 + 8) + (5 + 7) + 2 + 1} points",
    "very-hard": "7 points",
}


@pytest.mark.parametrize(("course", "step"), EXERCISES)
def test_an_exercise_can_be_solved_and_explains_a_wrong_answer(course, step):
    exercise = teaching.step(course, step)
    solution = exercise.solve()
    assert exercise.check(solution).is_right
    assert not exercise.check(solution[:-1]).is_right
    actions, rule = WRONG[step]
    verdict = exercise.check(actions)
    assert (verdict.is_right, verdict.rule) == (False, rule)
    assert verdict.text not in ("", "The goal is not reached yet.")


@pytest.mark.parametrize(("course", "step"), QUESTIONS)
def test_a_question_has_one_right_answer_and_a_rule_for_each_wrong_one(course, step):
    question = teaching.step(course, step)
    verdicts = {label: question.check(choice) for choice, label in question.labels.items()}
    (right,) = [label for label, verdict in verdicts.items() if verdict]
    if step == "points":
        assert right == f"{question.position.village[1].face.points} points"
    else:
        assert right == ANSWERS[step]
    assert all(v.rule in question.game.rules for v in verdicts.values() if not v)


@pytest.mark.parametrize(
    ("course", "step", "actions"),
    [
        ("sos", "meet", ["step C b2", "step A b2"]),
        ("sos", "meet", ["step C b2", "step C a2"]),
        ("sos", "full-field", ["step F a2", "step C b2"]),
        ("sos", "move-the-hole", ["hole b2", "step C c3", "step A c3"]),
        ("sos", "comet", ["step C a3"]),
        ("space-puzzle", "swap", ["mark red triangle", "mark green round"]),
        ("space-puzzle", "number", ["die white 3"]),
        ("space-puzzle", "number", [f"put white {room('antenna', 'battery', 'reactor')}"]),
        ("space-puzzle", "write", lay("battery antenna round red")),
        ("space-puzzle", "correct", lay("green swap yellow")),
        ("suna-valo", "deliver", ["buy display 3", "place down dock", "barrel 1"]),
        ("suna-valo", "companion", ["solo 6", "barrel 2"]),
    ],
)
def test_other_solutions_count_too(course, step, actions):
    exercise = teaching.step(course, step)
    assert actions != exercise.solve()
    assert exercise.check(actions).is_right


@pytest.mark.parametrize("step", ["write", "correct"])
def test_the_crew_does_not_guess_the_answer_without_a_message(step):
    assert not teaching.step("space-puzzle", step).check(["send"])


@pytest.mark.parametrize(
    ("course", "game"), [*((c, c) for c in games_with("COURSE")), ("suna-valo", "botbot")]
)
def test_every_printed_rule_is_cited(course, game):
    taught = teaching.course(course)
    cited = {rule for step in taught.steps for rule in taught.step(step).rules}
    printed = {rule.id for rule in sg.load(game).rules.values() if rule.source == "printed"}
    assert printed
    assert printed - cited == set()
    assert game in [real.game for real in taught.games]


@pytest.mark.parametrize(("course", "step"), STEPS)
def test_a_step_is_short_and_speaks_german(course, step):
    english = teaching.step(course, step)
    sg.set_language("de")
    german = teaching.step(course, step)
    for part in ("title", "intro", "text", "success"):
        assert "" != getattr(english, part) != getattr(german, part)
    assert len(english.intro.split()) <= 70
    assert german.position == english.position


def test_unknown_courses_and_steps_are_refused_with_the_choices():
    with pytest.raises(sg.SpacegamesError, match="sos, space-puzzle, suna-valo"):
        teaching.course("chess")
    with pytest.raises(sg.SpacegamesError, match="meet, roll"):
        teaching.step("sos", 1)
