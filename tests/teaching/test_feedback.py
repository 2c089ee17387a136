"""Every wrong answer gets a sentence of its own, in words that a player knows."""

import random
import re

import pytest

import spacegames as sg
from spacegames import teaching
from spacegames.core.i18n import LANGUAGES, _, speaking
from spacegames.core.registry import games_with, shipped_names
from spacegames.teaching.drills import drills_of
from tests.teaching.answers import STEPS, WRONG

STOCK = (
    "The goal is not reached yet.",
    "Your turn is over, and the goal is not reached.",
    "That was allowed. This time, try what the rules forbid.",
)
OPTION = re.compile(r"[a-z]_[a-z]")
KINDS = [(name, kind) for name in games_with("DRILLS") for kind in drills_of(name).kinds]


def at_random(exercise, rng):
    """The verdict on legal moves, with each kind of move as likely as another."""
    progress, verdict = exercise._settled(exercise._start)
    while verdict is None:
        actions = ["?"] if progress.state.to_move == sg.CHANCE else progress.state.legal_actions()
        verb = rng.choice(sorted({action.split()[0] for action in actions}))
        chosen = rng.choice([action for action in actions if action.split()[0] == verb])
        progress, verdict = exercise._taken(progress, chosen)
    return verdict


def check_feedback(task, *more, tries):
    if isinstance(task, teaching.Question):
        verdicts = [task.check(choice) for choice in task.labels]
    else:
        verdicts = [at_random(task, random.Random(seed)) for seed in range(tries)]
    borrowed = {"", *map(_, STOCK), *(rule.text for rule in task.game.rules.values())}
    assert [v for v in (*verdicts, *more) if not v and v.text in borrowed] == []
    assert not OPTION.search(" ".join([task.hint, task.intro, *(v.text for v in verdicts)]))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("course", "step"), STEPS)
def test_a_step_explains_each_wrong_answer(course, step, language):
    with speaking(language):
        task = teaching.step(course, step)
        known = [task.check(WRONG[step][0])] if step in WRONG else []
        check_feedback(task, *known, tries=1 if getattr(task, "partner", None) else 8)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("name", "kind"), KINDS)
def test_a_drill_explains_each_wrong_answer(name, kind, language):
    with speaking(language):
        for seed in range(3 if name == "sos" else 40):
            check_feedback(teaching.practice_exercise(name, kind, seed), tries=8)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", shipped_names())
def test_no_rule_that_feedback_leads_to_names_an_option(name, language):
    with speaking(language):
        assert [rule.id for rule in sg.load(name).rules.values() if OPTION.search(rule.text)] == []
