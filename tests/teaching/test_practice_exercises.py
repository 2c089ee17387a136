import random

import pytest

from spacegames import teaching
from spacegames.core.errors import OptionError
from spacegames.core.i18n import speaking
from spacegames.games.sos.lessons import drills as sos_puzzles
from spacegames.teaching.drills import drills_of


def every_try(state, script, taken=()):
    """Each way to use the steps, with the score reached; written apart from the solver."""
    if state.due == "draw" and script and state.seat == 0:
        yield from every_try(state.apply(script[0]), script[1:], taken)
    elif state.to_move == 0 and state.steps:
        for action in state.legal_actions():
            yield from every_try(state.apply(action), script, (*taken, action))
    else:
        yield taken, state.scores[0]


@pytest.mark.parametrize("kind", drills_of("sos").kinds)
@pytest.mark.parametrize("seed", range(2))
def test_a_puzzle_is_solvable_not_trivial_and_accepts_every_solution(kind, seed):
    level, puzzle = sos_puzzles.LEVELS[kind], teaching.practice_exercise("sos", kind, seed)
    tries = list(every_try(puzzle.position, puzzle.script))
    right = [way for way, score in tries if score >= level.missions]
    wrong = [way for way, score in tries if score < level.missions]
    assert tuple(puzzle.solution) in right
    assert min(map(len, right)) >= 2
    assert len(right) < len(tries) / 10
    if level.needs_obstacle:
        assert all(any(not action.startswith("step") for action in way) for way in right)
    assert all(puzzle.check(way) for way in right)
    for way in random.Random(seed).sample(wrong, min(50, len(wrong))):
        verdict = puzzle.check(way)
        assert not verdict
        assert "No step is left" in verdict.text


@pytest.mark.parametrize("kind", drills_of("botbot").kinds)
def test_a_drill_has_one_answer_and_a_rule_against_every_other(kind):
    answers = set()
    for seed in range(60):
        with speaking("de" if seed % 2 else "en"):
            drill = teaching.practice_exercise("botbot", kind, seed)
            verdicts = {choice: drill.check(choice) for choice in drill.labels}
        assert len(set(drill.labels.values())) == len(drill.labels)
        assert [choice for choice, verdict in verdicts.items() if verdict] == [drill.answer]
        assert verdicts[drill.answer].text
        assert all(verdict or verdict.rule in drill.game.rules for verdict in verdicts.values())
        answers.add(drill.answer)
    assert len(answers) >= 4


def test_fallbacks_include_the_other_piece_and_no_piece():
    drills = [teaching.practice_exercise("botbot", "fallback", seed) for seed in range(120)]
    answers = {d.answer and d.answer.piece for d in drills if "card 5" in d.text}
    assert answers == {"barrel", "ship", None}


def test_a_wrong_slot_is_explained_by_what_is_wrong_with_it():
    reasons = set()
    for seed in range(60):
        drill = teaching.practice_exercise("botbot", "slot", seed)
        for choice in drill.labels.keys() - {drill.answer, None}:
            reasons.add(reason := drill.check(choice).text)
            if "tie" in reason:
                assert (choice.points, True) == (
                    drill.answer.points,
                    choice.order > drill.answer.order,
                )
    assert len(reasons) == 4


def test_the_seed_decides():
    first, again, other = (teaching.practice_exercise("sos", seed=seed) for seed in (1, 1, 2))
    assert first.position == again.position != other.position


@pytest.mark.parametrize("asked", [("chess",), ("sos", "income"), ("sos", None, "x"), ([],)])
def test_bad_requests_are_refused(asked):
    with pytest.raises(OptionError):
        teaching.practice_exercise(*asked)
