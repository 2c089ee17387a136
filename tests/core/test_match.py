import numpy as np
import pytest

import spacegames as sg
from spacegames.core.seeds import pick_outcome


class FirstChoice:
    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return view.legal_actions()[0]


def started(seats=("human", "greedy"), seed=1):
    match = sg.Match(sg.load("sos"), seats, seed)
    match.run()
    return match


def finish_turn(match):
    while match.state.to_move == 0:
        before = match.state
        match.play(before.legal_actions()[0])
    return before


def test_run_stops_when_a_human_is_to_move():
    match = started()
    assert match.state.to_move == 0
    assert match.history[0].startswith("place A")
    assert match.history[-1].startswith("roll")


def test_the_seed_decides_the_whole_game():
    games = [started(["greedy", "random"], seed).history for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_bots_do_not_disturb_the_dice():
    def first_events(seats):
        return started(seats).history[:11]

    assert first_events(["random", "random"]) == first_events(["greedy", "greedy"])


def test_undo_takes_back_the_bots_turn_too_and_the_same_dice_come_again():
    match = started()
    before = finish_turn(match)
    length = len(match.history)
    match.run()
    first_time = match.history
    match.undo()
    assert match.state == before
    match.play(first_time[length - 1])
    match.run()
    assert match.history[length] == first_time[length]


def test_undo_with_nothing_played_says_so():
    with pytest.raises(sg.SpacegamesError, match="no move to take back"):
        started().undo()


def test_a_refused_action_changes_nothing():
    match = started()
    history = match.history
    with pytest.raises(sg.IllegalAction):
        match.play("place A a2")
    assert match.history == history


def test_a_real_die_can_be_typed_in_however_it_is_spaced():
    match = sg.Match(sg.load("sos"))
    match.play("  place  A a2 ")
    assert match.history == ["place A a2"]


def test_any_object_with_choose_is_a_bot_and_gets_only_its_view():
    own = FirstChoice()
    match = started(["greedy", own])
    assert match.state.is_over
    assert {view.seat for view in own.views} == {1}
    assert not any(hasattr(view, "apply") for view in own.views)


def test_bots_that_never_finish_stop_at_the_turn_limit(monkeypatch):
    game = sg.load("sos")
    monkeypatch.setattr(type(game), "turn_limit", 3)
    match = started(["random", "random"])
    assert (game.turns_played(match.state), match.state.is_over) == (3, False)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: sg.load("chess"), "chess.*Choose from.*sos"),
        (lambda: sg.load("sos", playerz=2), "playerz.*players"),
        (lambda: sg.Match("sos"), "needs a game"),
        (lambda: started(2), "2 expected, 1 given"),
        (lambda: sg.bot("sos", "greedy").choose(started().state), "needs the view"),
        (lambda: started(["human"]), "2 expected, 1 given"),
        (lambda: started(["human", "clever"]), "clever.*strong"),
        (lambda: started(["human", FirstChoice]), "is no bot"),
        (lambda: started(seed="x"), "seed is a whole number"),
        (lambda: sg.bot(sg.load("sos"), skill=2), "from 0 to 1"),
        (lambda: sg.bot(sg.load("sos"), "skill:nan"), "from 0 to 1"),
        (lambda: sg.bot(sg.load("sos"), "random").choose(started().state.view(1)), "to move"),
        (lambda: started().state.view(2), "seat"),
        (lambda: sg.Match(sg.load("sos"), names=["x" * 41, ""]), "at most 40"),
        (lambda: sg.set_language("fr"), "en, de"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        call()


def test_chance_follows_the_listed_probabilities():
    outcomes = [("rare", 0.1), ("common", 0.9)]
    picks = [pick_outcome(outcomes, 5, index) for index in range(5000)]
    assert picks.count("rare") == pytest.approx(500, abs=70)


def test_gen_04_an_impossible_outcome_is_refused():
    game = sg.load("sos", die={"faces": ["steps2"] * 5 + ["hole1"]})
    match = sg.Match(game, seed=1)
    match.run()
    before_the_roll = game.initial_state()
    for action in match.history[:-1]:
        before_the_roll = before_the_roll.apply(action)
    with pytest.raises(sg.IllegalAction) as refusal:
        before_the_roll.apply("roll comet2")
    assert refusal.value.rule in ("GEN-04", "SOS-04")


def test_rules_speak_the_users_language_and_name_their_source():
    rule = sg.load("sos").rules["GEN-03"]
    sg.set_language("de")
    assert (rule.text, rule.source) == ("Nach dem Spielende handelt niemand mehr.", "ruling")


def test_values_from_a_dataframe_count_as_the_plain_ones():
    game = sg.load("sos", players=np.int64(3))
    assert game == sg.load("sos", players=3)
    assert game.initial_state().view(np.int64(1)) == game.initial_state().view(1)
    assert sg.load("suna-valo", difficulty=np.str_("hard")) == sg.load(
        "suna-valo", difficulty="hard"
    )
