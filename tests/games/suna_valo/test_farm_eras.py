"""Set-up, Botbot at this table, festivals, and the course of the eras."""

from collections import Counter

import pytest

import spacegames as sg
from spacegames.games.suna_valo.rules.goods import stored
from tests.games.suna_valo.farm import at, game, holds, ids, play, refusal, through_chance
from tests.playouts import random_playout


def test_sun_02_set_up_prices_each_card_with_one_real_good():
    state = through_chance(game(character=1).initial_state())
    assert refusal(state, "price scarcity").rule == "SUN-02"
    ready = play(state, "price egg", "price energy", "price wool")
    assert ready.prices == (("egg",), ("energy",), ("wool",))
    assert (ready.task, ready.discard, len(ready.pile)) == ("solo", (), 20 - 9)


def test_sun_27_set_up_lays_out_tiles_character_orders_and_cards():
    state = game().initial_state()
    state = play(state, "tiles T1 T3 T5 T8", "tiles G1 G2 G3 G4", "character 5", "orders P2 P4")
    assert refusal(state, "orders S5 S6").rule == "GEN-04"
    state = through_chance(state.apply("orders S1 S3"))
    assert (state.character, state.powers.discount, len(state.tiles_out)) == (5, 1, 8)
    assert ids(state.public_orders + state.ship_orders) == ["P2", "P4", "S1", "S3"]
    assert [order.values for order in state.botbot.ship_orders] == [(5, 3), (5, 3)]
    assert ids(state.village + state.display) == ["A03", "A02", "A01", "A04", "A05", "A06"]
    assert holds(state, "grain, flower, lily, wool, egg, 2 energy")


def test_sun_30_fewer_tiles():
    state = through_chance(game(fewer_tiles=True).initial_state())
    assert ids(state.tiles_out) == ["T1", "T2", "G1", "G2"]


def test_bot_04_botbot_pays_double_and_overflow_becomes_energy():
    state = at(era=2, turn="botbot", goods="5 grain", prices=["egg egg", "lily energy", "egg egg"])
    sold = state.apply("solo 2")
    assert holds(sold, "5 grain, lily, 3 energy")
    assert (sold.display[1], sold.discard, sold.task) == (None, (), "refill")
    assert sold.botbot_move.card == state.display[1]


def test_bot_06_scarcity_on_a_sold_card_gives_energy_and_stays():
    sold = at(turn="botbot", prices=["scarcity", "egg", "egg"]).apply("solo 1")
    assert (sold.scarcity, sold.scores) == (1, (-1,))
    assert holds(sold, "energy")


def test_bot_08_botbot_keeps_printed_points_but_no_personal_order():
    state = at(era=3, turn="botbot", display="C03 C17")
    assert (state.apply("solo 1").botbot.kept, state.apply("solo 2").botbot.kept) == ((3,), ())


def test_bot_11_a_barrel_card_boxes_the_rightmost_card_without_a_festival():
    state = at(turn="botbot", village="A04 A05 E05", pile="A18").apply("solo 5")
    assert (state.botbot.barrels, state.botbot.ships, state.botbot.kept) == (1, 0, ())
    assert ids(state.apply("draw A18").village) == ["A18", "A04", "A05"]


def test_bot_13_a_face_up_solo_card_cannot_be_drawn():
    assert refusal(at(turn="botbot", solo_cards=[3]), "solo 3").rule == "BOT-13"


def test_bot_16_you_may_use_the_effect_of_botbots_festival_without_the_bonus():
    held = at(turn="botbot", village="A04 A05 E02").apply("solo 7")
    assert held.actions == ("celebrate", "skip")
    joined = held.apply("celebrate")
    assert (joined.pending.count("gear"), joined.festivals) == (1, ())
    assert holds(joined, "")
    assert held.apply("skip").task == "draw-village"


def test_bot_16_botbot_ships_and_keeps_the_two_points():
    held = at(turn="botbot", display="E05").apply("solo 7")
    assert (held.botbot.ships, held.botbot.kept, held.score.festivals) == (1, (2,), 0)


def test_bot_27_your_own_festival_gives_effect_and_bonus():
    state = at(display="E02")
    held = state.apply("buy display 1")
    assert (held.pending.count("gear"), held.botbot) == (3, state.botbot)
    assert holds(held, "2 energy")


def test_sun_25_a_drawn_call_is_swapped_for_a_festival_that_is_never_placed():
    state = at(turn="botbot", pile="festival-1", display="E03")
    called = play(state, "solo 4", "draw festival-1")
    assert "draw E03" not in called.actions
    assert refusal(called, "draw A18").rule == "GEN-04"
    dealt = called.apply("draw E01")
    assert (dealt.village[0].id, len(dealt.pile)) == ("E01", len(state.pile) - 1)
    bought = dealt.apply("buy display 1")
    assert (bought.task, bought.columns) == ("refill", state.columns)


def end_of_era_one(**setting):
    state = at(round=6, prices=["egg", "wool", "scarcity"], **setting)
    return play(state, "buy display 1", "place down fields")


def test_sun_28_an_era_ends_with_income_returned_goods_and_a_clear_table():
    state = end_of_era_one()
    assert (state.era, state.round, state.scarcity) == (2, 0, 0)
    assert holds(state, "2 grain, wool, 2 energy")
    assert ids(state.discard) == ["A04", "A05", "A06", "A02", "A03"]
    assert through_chance(state).pending.count("price") == 6


def test_sun_05_three_cards_go_to_the_discard_pile_and_a_call_is_ignored():
    state = play(end_of_era_one(), "orders P5 P6", "orders S5 S6")
    state = play(state, *(f"draw B0{number}" for number in range(1, 7)))
    aside = play(state, "draw B10", "draw festival-2", "draw B11")
    assert ids(aside.discard[5:]) == ["B10", "B11"]
    assert (aside.task, aside.festival_pile) == ("price", state.festival_pile)


def test_sun_05_character_8_and_ship_order_10_use_the_discard_pile():
    assert "salvage B07" in through_chance(end_of_era_one(character=8)).actions
    needs = "2 grain, 2 lily, 2 wool, 2 energy"
    state = at(era=3, goods=needs, discard="A01 B01", effect="ship")
    assert state.apply("ship 6").actions == ("salvage A01", "salvage B01")


def test_character_7_activates_a_single_card_as_income():
    assert end_of_era_one(character=7, farm={"discoveries": "A11"}).task == "gear"


def test_bot_18_botbot_catches_up_before_your_income():
    botbot = end_of_era_one(botbot_ships=[2]).botbot
    assert (botbot.barrels, botbot.ships) == (1, 1)


@pytest.mark.parametrize(("final_income", "pieces"), [(False, 0), (True, 1)])
def test_bot_19_income_after_era_three_is_an_option(final_income, pieces):
    end = play(at(era=3, round=7, final_income=final_income), "buy display 1", "place down beds")
    assert (end.is_over, end.botbot.era3_ships, end.goods[-1]) == (True, pieces, 2 * pieces)


@pytest.mark.parametrize("seed", range(12))
def test_bot_21_bot_25_eras_of_the_shipped_content_last_six_or_seven_rounds(seed):
    shipped = sg.load("suna-valo")
    turns, drawn = Counter(), []
    for state, action, following in random_playout(shipped, seed):
        turns[action.split()[0], state.era] += 1
        if action.startswith("draw") and "festival" not in action:
            drawn.append(action)
        assert not (state.last_round and action.startswith(("draw", "refill")))
        assert min(following.goods) >= 0
        assert stored(following.goods) <= following.powers.storage
        assert max(following.tracks) <= following.powers.room
    for verb in ("solo", "buy"):
        assert tuple(turns[verb, era] for era in (1, 2, 3)) == shipped.kit.rounds
    assert set(shipped.kit.rounds) <= {6, 7}
    assert len(set(drawn)) == len(drawn)
    placed = sum(len(column) - 1 for column in following.columns)
    assert placed + len(following.festivals) == following.turns_played == sum(shipped.kit.rounds)
