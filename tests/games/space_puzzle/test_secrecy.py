"""Two games that differ only in their secrets must look the same to astronauts and spectators."""

import itertools
import random

import pytest

import spacegames as sg
from spacegames.core.control import MatchControl
from spacegames.drawing.narration import log_lines
from spacegames.drawing.presenter import UiState
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.rules.components import KEYS
from tests.games.space_puzzle.helpers import PUBLIC_ROUNDS, twin_matches

ATTEMPTS = [
    *("solve", "end", "put red c2", "put white a4", "put blue b1", "remove red", "die red 5"),
    *("target round red c2", "pips round 5", "special b1", "room a1 empty", "nonsense"),
]


def told(state, action):
    try:
        return state.apply(action).view(1).layout
    except sg.IllegalAction as refusal:
        return str(refusal)


def moments():
    """Both matches at each moment of the same public game, unsent tiles on both mats included."""
    twins = twin_matches()
    for first, second in PUBLIC_ROUNDS:
        for match, actions in zip(twins, (first, second), strict=True):
            for action in actions:
                match.play(action)
        yield twins


def test_the_twins_really_differ_and_the_ai_can_tell():
    for first, second in moments():
        assert first.state.view(0) != second.state.view(0)
        assert first.state.view(0)._repr_svg_() != second.state.view(0)._repr_svg_()


@pytest.mark.parametrize("seat", [1, None])
def test_view_scene_description_and_log_are_the_same(seat):
    foci = [None, Focus(held="red"), Focus(round=0, debrief=0)]
    foci += [Focus(panel=panel) for panel in ("mission", "solution", "computer")]

    def all_that_is_seen(match):
        view, presenter = match.state.view(seat), match.game.presenter
        looks = [
            UiState(narrow=narrow, active=view.to_move == seat, focus=f, aids=frozenset({"memory"}))
            for narrow, f in zip(itertools.cycle((False, True, True)), foci)
        ]
        return (
            (view, repr(view), hash(view), view.mistakes, list(view.legal_actions())),
            [(presenter.scene(view, ui), presenter.describe(view, ui)) for ui in looks],
            log_lines(match, seat, UiState(), 100),
            (presenter.pause(view), match.state._repr_svg_()),
        )

    for first, second in moments():
        assert all_that_is_seen(first) == all_that_is_seen(second)


def test_refusals_are_the_same():
    for first, second in moments():
        attempts = [*ATTEMPTS, *(["lift red", "lay red 1 1"] if first.state.to_move == 1 else [])]
        assert [told(first.state, a) for a in attempts] == [told(second.state, a) for a in attempts]


def test_hints_are_the_same():
    hinted = 0
    for twins in moments():
        if twins[0].state.to_move == 1:
            first, second = (sg.bot(m.game, "crew", seed=0).choose(m.state.view(1)) for m in twins)
            assert first == second
            hinted += 1
    assert hinted >= 2


def test_the_dealing_itself_shows_nothing():
    game, rng = twin_matches()[0].game, random.Random(0)
    states = [game.initial_state()] * 2
    while states[0].to_move == sg.CHANCE:
        assert states[0].view(1) == states[1].view(1)
        actions = [rng.choice(state.legal_actions()) for state in states]
        states = [state.apply(action) for state, action in zip(states, actions, strict=True)]
    assert states[0].solution != states[1].solution
    assert states[0].view(1) == states[1].view(1)


@pytest.mark.parametrize(
    "actions",
    [
        [],
        ["lay red 1 1", "send"],
        ["send", "put red b1", "end"],
        [
            "send",
            *(
                f"mark {c} {k}"
                for c, k in zip(("red", "green", "blue", "white"), KEYS, strict=True)
            ),
            "solve",
        ],
    ],
    ids=["dealing", "send", "end", "solve"],
)
def test_undo_cannot_go_back_past_anything_revealed(actions):
    control = MatchControl(twin_matches()[0])
    for action in actions:
        control.play([action])
    with pytest.raises(sg.SpacegamesError, match="revealed"):
        control.undo()


def test_a_move_that_can_be_undone_reveals_nothing():
    twins = twin_matches()
    for match in twins:
        control = MatchControl(match)
        control.play(["send"])
        control.play(["put red b1"])
        assert control.can_undo
    assert twins[0].state.solution.relays == ("b1",) != twins[1].state.solution.relays
    assert twins[0].state.view(1) == twins[1].state.view(1)
