"""The bots, their evaluation, and the stored wins of the challenges."""

import json
from itertools import cycle
from pathlib import Path

import pytest

import spacegames as sg
from spacegames.games.botbot.rules.challenges import CHALLENGES
from spacegames.games.suna_valo.bots.evaluation import Evaluator, Weights, evaluate
from spacegames.games.suna_valo.bots.players import short_sighted
from spacegames.games.suna_valo.bots.search import plans
from spacegames.games.suna_valo.rules.card_effects import COLUMNS
from tests.games.suna_valo.farm import at, edition, game, play

RECORDS = json.loads(Path(__file__).with_name("challenge_records.json").read_text())


def played(bot, seed, **options):
    match = sg.Match(game(**options), [bot], seed)
    match.run()
    return match


def test_the_ladder_rises():
    totals = [
        sum(played(bot, seed).state.scores[0] for seed in range(3))
        for bot in ("random", "greedy", "skill:0.6", "strong")
    ]
    assert totals == sorted(set(totals))


def test_skills_meet_the_named_bots():
    assert played("skill:0.25", 1).history == played("greedy", 1).history
    assert played("skill:1", 1).history == played("strong", 1).history


def test_the_difficulty_changes_no_move():
    assert played("strong", 2).history == played("strong", 2, difficulty="very-hard").history


def test_a_bot_that_is_rebuilt_for_every_decision_still_plays_well():
    match = sg.Match(game(), seed=0)
    match.run()
    while not match.state.is_over:
        match.play(sg.bot(match.game, "strong").choose(match.state.view(0)))
        match.run()
    assert match.state.scores[0] > 75


def test_a_bot_asked_out_of_turn_says_so():
    with pytest.raises(sg.SpacegamesError, match="seat that is to move"):
        sg.bot(game(), "strong").choose(game().initial_state().view(0))


def test_the_planner_trades_for_a_last_delivery():
    state = at(era=3, round=7, goods="3 grain, wool, egg, 3 energy", display="C15")
    best = plans(state)[0]
    assert {"convert", "barter"} & {action.split()[0] for action in best.actions}
    assert best.state == play(state, *best.actions)
    assert best.value == best.state.scores[0] >= 2 + 8


def decisions_with_tiles_that_count_the_stock():
    content = edition()
    for tile, per in zip(content["end_tiles"], cycle(["resource", "energy", "figure"])):
        tile["per"] = per
    moves = played("skill:0.8", 3, edition=content).moves
    assert any(tile.id.startswith("G") for tile in moves[-1].before.tiles)
    moves += played("random", 3, edition=content).moves  # which prices with scarcity
    return [move.before for move in moves if move.before.to_move == 0]


def test_the_search_s_shortcuts_change_nothing():
    for state in decisions_with_tiles_that_count_the_stock():
        full, coarse = (plans(state, short_sighted, (3,), each)[0] for each in (False, True))
        assert (coarse.actions, coarse.state) == (full.actions, full.state)
        every_plan = plans(state, widths=(99,))
        assert all(plan.state == play(state, *plan.actions) for plan in every_plan)
        assert evaluate(every_plan[0].state) == Evaluator(Weights()).outlook(every_plan[0].state)


def test_the_outlook_sees_orders_and_columns():
    bare = evaluate(at(goods="2 wool, energy"))
    assert evaluate(at(goods="2 grain, energy")).orders > bare.orders
    assert evaluate(at(farm={"fields": "A01"})).farm > evaluate(at(farm={"fields": "down"})).farm


@pytest.mark.parametrize("challenge", CHALLENGES)
def test_bot_24_each_challenge_has_a_winning_record_with_the_shipped_content(challenge):
    """After retuning, run `python benchmarks/suna_valo_balance.py challenges`."""
    record = next(record for record in RECORDS if challenge in record["challenges"])
    shipped = sg.load("suna-valo", **record["options"])
    *actions, last = record["actions"].split(",")
    almost = play(shipped.initial_state(), *actions)
    end = almost.apply(last)
    assert (almost.challenges, end.winners) == ((), (0,))
    assert challenge in shipped.outcome(end)["challenges"].split()


def won(**setting):
    rich = {"era": 3, "round": 7, "barrels": [1, 3, 4, 5, 6], "ships": [3, 4, 5, 6]}
    state = at(**{**rich, "botbot_ships": [1], "figures": [1], **setting})
    return set(play(state, "buy display 1", "place down beds").challenges)


def test_bot_24_farm_challenges_need_their_whole_condition():
    usual = {"more-barrels", "as-many-ships"}
    assert won() == usual
    assert won(figures=[], character=2, no_gears=True, fewer_tiles=True) - usual == {
        "no-barter",
        "character-2",
        "no-gears",
        "fewer-tiles",
    }
    orders = {"farm": {"personal": "A16 A17 A18 B17 B18"}}
    assert won(**orders, crates=[0, 1, 2, 3, 4], tracks=(7, 4)) == usual
    assert won(**orders, crates=[0, 1, 2, 3, 4, 5], tracks=(7, 7)) - usual == {
        "all-crates",
        "bot-tracks",
    }
    for rows, met in ((2, set()), (3, {"row-bonuses"})):
        assert won(farm=dict.fromkeys(COLUMNS, "down " * rows)) - usual == met
    assert won(barrels=[], ships=[], figures=[]) == set()
