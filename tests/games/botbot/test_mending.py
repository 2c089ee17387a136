import random

import pytest

import spacegames as sg
from spacegames.games.botbot.rules import notation
from spacegames.games.botbot.rules.mending import (
    Delivery,
    delivery_of,
    mend,
    points_left,
    positions,
    your_turns,
)
from spacegames.games.botbot.rules.orders import PIECES, Order
from tests.games.botbot.tables import TO_THE_END, opening


def played(actions, **options):
    match = sg.Match(sg.load("botbot", **options), seed=1)
    for action in actions.split(", "):
        match.play(action)
    return match


def corrected(match, wrong, right):
    return mend(match, {match.history.index(wrong): [right]}).state


def test_botbot_chooses_anew_among_corrected_orders():
    match = played(f"{opening(1)}, solo 5")
    assert corrected(match, "order 3 1", "order 9 1").botbot.barrel_orders == (
        Order((4, 2)),
        Order((9, 1), botbot=0),
    )
    assert match.state.botbot.score == 29, "the match itself is left alone"


def test_your_piece_gives_way_to_botbot_or_goes_back():
    match = played(f"{opening(1)}, solo 5, barrel 2 1")
    assert corrected(match, "order 3 1", "order 9 1").botbot.barrel_orders[1] == Order((9, 1), 0, 1)
    assert corrected(match, "order 3 1", "order 9").botbot.barrel_orders[1] == Order((9,), 0)


def test_a_best_slot_stays_the_best_and_a_chosen_one_stays_chosen():
    for reports, slot in (("ship 1 1", 1), ("ship 1 2", 1), ("ship 1 1, move ship 1", 1)):
        match = played(f"{opening(1)}, solo 5, {reports}")
        assert corrected(match, "order 5 3", "order 5 8").botbot.ship_orders[0].player == slot


def test_a_forgotten_piece_blocks_botbot_from_its_turn_on():
    match = played(f"{opening(1)}, solo 5, next, solo 6")
    first, second = your_turns(match)
    ships = mend(match, delivery=Delivery("ship", 0, 0, first)).state.botbot.ship_orders
    assert ships == (Order((5, 3), player=0), Order((5, 2), botbot=0))
    with pytest.raises(sg.IllegalAction, match="earlier turn"):
        mend(match, delivery=Delivery("ship", 0, 0, second))


def test_a_corrected_answer_can_turn_a_win_into_a_loss_and_back():
    lead = played(f"{opening(3)}, {TO_THE_END}").state.botbot.score + 1
    won = played(f"{opening(3)}, {TO_THE_END}, score {lead}, challenges no-barter")
    lost = corrected(won, "farm", "farm 1")
    assert (lost.is_over, lost.winners, lost.challenges) == (True, (), ())
    match = played(f"{opening(3)}, {TO_THE_END.replace('farm', 'farm 1', 1)}, score {lead}")
    assert corrected(match, "farm 1", "farm").phase == "challenges"


def test_bot_13_a_corrected_solo_card_must_leave_the_later_draws_possible():
    match = played(f"{opening(1)}, solo 5, next, solo 6, next, solo 1, farm")
    first = match.history.index("solo 5")
    assert mend(match, {first: ["solo 2", "farm"]}).state.botbot.face_up == (2, 6, 1)
    with pytest.raises(sg.IllegalAction, match=r"solo card 1 .* era I, turn 3"):
        mend(match, {first: ["solo 1", "farm"]})


def test_points_left_to_botbot_are_those_of_the_same_game_with_one_delivery_more():
    match = played(f"{opening(3)}, solo 1, farm, end, solo 6, end, score 10")
    # Botbot took era III's 9 last. With you there, it would have taken the 8 beside it.
    assert (Delivery("ship", 4, 0, list(your_turns(match))[-2]), 9, 1) in points_left(match)
    early = played(f"{opening(3)}, solo 1, farm, ship 5, end, solo 6, end, score 10")
    assert ("ship", 4) not in [slip.delivery[:2] for slip in points_left(early)]


@pytest.mark.parametrize("open_orders", ["all", "current"])
@pytest.mark.parametrize("seed", range(6))
def test_any_correction_of_any_game_replays_with_the_same_cards(seed, open_orders):
    luck, match = random.Random(seed), sg.Match(sg.load("botbot", open_orders=open_orders))
    while not match.state.is_over:
        match.play(luck.choice(match.state.legal_actions()))
    assert mend(match) == ([move[1:] for move in match.moves], match.state)
    cards = [action for action in match.history if action.startswith("solo")]
    for number, state in enumerate(positions(match)):
        if state.phase in ("orders", "question", "score"):
            moves, _state = mend(match, {number: [luck.choice(state.legal_actions())]})
            replayed = played(", ".join(action for action, _ in moves), open_orders=open_orders)
            assert [a for a in replayed.history if notation.parse(a).verb == "solo"] == cards
    for piece in PIECES:
        for index, order in enumerate(match.state.botbot.orders(piece)):
            assert delivery_of(match, piece, index).slot == order.player
            without = mend(match, delivery=Delivery(piece, index)).state
            assert without.botbot.orders(piece)[index].player is None
    assert all(slip.you_gain + slip.botbot_loses > 0 for slip in points_left(match))
