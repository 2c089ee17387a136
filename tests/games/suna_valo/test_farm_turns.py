"""Buying, placing, activating and refilling."""

from hypothesis import given
from hypothesis import strategies as st

from spacegames.games.suna_valo.rules.goods import ENERGY, after_storing, stored
from tests.games.suna_valo.farm import (
    ALMOST_A_ROW,
    at,
    edition,
    goods,
    holds,
    ids,
    play,
    refusal,
)


def test_sun_01_six_cards_are_on_sale():
    state = at(goods="grain, egg, wool, 3 energy", village="A04 A05 A06")
    assert [action for action in state.legal_actions() if action.startswith("buy")] == [
        f"buy {place} {slot}" for place in ("display", "village") for slot in (1, 2, 3)
    ]


def test_sun_03_a_new_card_activates_its_column_but_not_earlier_gears():
    state = at(era=2, farm={"fields": "A01 B03"}, display="B02")
    placed = play(state, "buy display 1", "place up")
    assert holds(placed, "5 grain, lily")
    assert (placed.task, placed.tracks) == ("refill", (0, 0))


def test_sun_03_the_gears_of_the_new_card_and_the_head_count():
    state = at(era=2, farm={"discoveries": "A11"}, display="B11")
    assert play(state, "buy display 1", "place up").pending.count("gear") == 3


def test_sun_03_a_column_activated_by_a_bonus_gives_no_gear_from_cards():
    state = at(era=2, farm={"discoveries": "A11 B12"}, effect="column")
    assert state.apply("activate discoveries").pending[:3] == ("any", "gear", "buy")


def test_sun_04_a_single_card_gives_its_gears():
    state = at(era=2, farm={"discoveries": "B11", "fields": "A01"}, effect="card")
    assert state.apply("activate discoveries 1").pending.count("gear") == 2


def test_sun_04_an_upgrade_gives_a_step_for_a_face_down_card():
    for crates, task in (([0], "refill"), ([0, 1], "gear")):
        state = at(farm={"personal": "A16"}, crates=crates)
        assert play(state, "buy display 1", "place down fields").task == task


def test_sun_07_energy_needs_no_storage_and_is_no_resource():
    state = at(goods="5 grain, 9 energy", effect="3 energy, any")
    assert (state.goods[ENERGY], state.free_storage) == (12, 1)
    assert refusal(state, "gain energy").rule == "SUN-07"


def test_sun_08_six_columns_each_with_its_head():
    bought = at().apply("buy display 1")
    for column, gives in (
        ("fields", "2 grain"),
        ("beds", "flower, lily"),
        ("pastures", "wool, egg"),
    ):
        assert holds(bought.apply(f"place down {column}"), gives)
    assert bought.apply("place down discoveries").actions == ("step progress", "step end")
    rich = at(goods="2 grain, energy").apply("buy display 1")
    assert "barrel 1" in rich.apply("place down dock").actions
    assert "crate 0" in rich.apply("place down personal").actions


def test_sun_09_your_own_card_costs_only_what_lies_on_it():
    state = at(goods="egg, 3 energy", village="A01", display="A02")
    assert holds(state.apply("buy display 1"), "egg, 3 energy")
    assert holds(state.apply("buy village 1"), "")


def test_sun_11_a_turn_is_buy_place_refill_and_you_cannot_pass():
    state, seen = at(), []
    assert refusal(state, "skip").rule == "GEN-02"
    for action in ("buy display 2", "place up", "refill 1", "price grain", "draw A07"):
        seen.append(state.task)
        state = state.apply(action)
    assert [*seen, state.task] == ["buy", "place", "refill", "price", "draw-village", "solo"]
    assert (state.round, state.turns_played, state.turns_left) == (2, 1, 19)


def test_sun_12_slots_cost_energy_and_a_discount_saves_only_energy():
    prices = [at(village="A01 A05 A13").village_price(slot) for slot in range(3)]
    assert prices == [goods(f"egg, {energy} energy") for energy in (3, 2, 1)]
    assert at(village="A01 A05 A13", character=5, tiles="T5").village_price(2) == goods("egg")
    refused = refusal(at(village="A01", goods="energy"), "buy village 1")
    assert str(refused) == "That takes 1 egg and 3 energy. You lack 1 egg and 2 energy. (SUN-12)"


def test_sun_12_you_keep_the_scarcity_markers_of_your_own_card():
    bought = at(prices=["scarcity", "egg", "egg"]).apply("buy display 1")
    assert (bought.scarcity, bought.scores, bought.prices[0]) == (1, (-1,), ())


def test_sun_13_a_face_down_card_gives_neither_effect_nor_points():
    bought = at(era=3, display="C03").apply("buy display 1")
    up, down = bought.apply("place up"), bought.apply("place down fields")
    assert (up.goods, up.score.cards) == (goods("3 grain"), 3)
    assert (down.goods, down.score.cards) == (goods("2 grain"), 0)


def test_sun_13_a_full_column_takes_no_card():
    state = at(round=6, farm={"fields": "down " * 5}, display="A01").apply("buy display 1")
    assert refusal(state, "place up").rule == refusal(state, "place down fields").rule == "SUN-13"
    assert len(state.actions) == 5


def test_sun_14_what_you_would_have_most_of_overflows_into_energy():
    assert holds(at(goods="4 grain", effect="2 grain, wool, egg"), "4 grain, wool, egg, 2 energy")
    assert holds(at(goods="6 grain", effect="any"), "6 grain, energy")


counts = st.tuples(*[st.integers(0, 4)] * 6)


@given(counts, counts, st.integers(0, 6))
def test_sun_14_storing_loses_nothing_and_wastes_no_room(have, gain, spare):
    storage = stored(have) + spare
    after = after_storing(have, gain, storage)
    assert sum(after) == sum(have) + sum(gain)
    assert stored(after) == min(storage, stored(have) + stored(gain))
    assert all(have[good] <= after[good] <= have[good] + gain[good] for good in range(ENERGY))


def test_sun_15_the_village_slides_right_and_is_refilled_on_the_left():
    state = at(display="A01", village="A04 A05 A06", goods="egg, 2 energy", pile="A18")
    bought = play(state, "buy village 2", "place up", "draw A18")
    assert ids(bought.village) == ["A18", "A04", "A06"]
    refilled = play(state, "buy display 1", "place up", "refill 3", "price egg", "draw A18")
    assert (ids(refilled.village), refilled.display[0].id) == (["A18", "A04", "A05"], "A06")


def test_sun_15_gaps_stay_open_once_the_pile_is_empty():
    state = at(era=3, round=7, turn="botbot", village="C01 C02 C04").apply("solo 4")
    assert (ids(state.village), state.task) == (["C01", None, "C04"], "buy")
    assert refusal(state, "buy village 2").rule == "BOT-26"


def test_sun_16_a_price_has_as_many_goods_as_the_era_or_scarcity_instead():
    state = play(at(era=3, display="C03"), "buy display 1", "place up", "refill 1")
    assert refusal(state, "price wool").rule == "SUN-16"
    priced = play(state, "price grain", "price scarcity", "price grain")
    assert priced.prices[0] == ("grain", "scarcity", "grain")
    assert (priced.goods, priced.scarcity, priced.task) == (goods("grain"), 0, "draw-village")


def test_sun_17_conversions_are_free_and_use_your_best_rate():
    state = at(goods="6 grain, 2 energy")
    twice = play(state, "convert grain egg", "convert grain wool")
    assert (twice.goods, twice.task) == (goods("egg, wool, 2 energy"), "buy")
    assert refusal(state, "convert energy egg").rule == "SUN-17"
    assert holds(at(goods="2 grain", barrels=[1, 2]).apply("convert grain egg"), "egg")
    assert refusal(at(goods="6 grain, 3 energy"), "convert energy egg").rule == "SUN-14"
    assert refusal(state.apply("buy display 1"), "convert grain egg").rule == "GEN-02"


def test_sun_17_a_good_without_a_rate_cannot_be_converted():
    content = edition()
    content["farm"]["rates"] = {"energy": 3}
    refused = refusal(at(edition=content, goods="5 grain"), "convert grain egg")
    assert "no conversion" in refused.explanation


def test_sun_18_a_stall_trades_once_and_figures_run_out():
    traded = play(at(goods="4 grain"), "barter 1", "gain egg", "gain wool")
    assert (traded.goods, traded.figures_left) == (goods("2 grain, egg, wool"), 2)
    assert "already stands" in refusal(traded, "barter 1").explanation
    assert "You lack 3 energy" in refusal(traded, "barter 4").explanation
    assert "no barter figure" in refusal(at(goods="2 grain", figures=[2, 3, 4]), "barter 1").args[1]


def test_sun_24_a_whole_row_is_activated_with_its_gears():
    placed = play(at(farm=ALMOST_A_ROW, display="A02"), "buy display 1", "place down dock")
    assert (placed.row_markers, placed.task) == (1, "gear")
    assert holds(placed, "grain, flower, wool")
    second_row = play(at(farm=ALMOST_A_ROW, display="A02"), "buy display 1", "place up")
    assert second_row.row_markers == 0


def test_sun_26_only_a_face_up_card_can_be_activated_alone():
    state = at(farm={"fields": "A01 down A02"}, effect="card")
    assert state.actions == ("activate fields 1", "activate fields 3")
    assert refusal(state, "activate fields").rule == "SUN-26"
    assert refusal(at(effect="column"), "activate fields 1").rule == "SUN-26"


def test_sun_26_salvaging_takes_a_farm_card_off_the_discard_pile():
    state = at(era=2, discard="A01 E01 B03", effect="salvage")
    assert refusal(state, "salvage A02").rule == "SUN-26"
    salvaged = state.apply("salvage B03")
    assert (ids(salvaged.discard), salvaged.task) == (["A01", "E01"], "gear")
    assert holds(salvaged, "grain")


def test_sun_26_a_card_cannot_activate_itself_for_ever():
    content = edition()
    content["cards"][0]["effects"] = "grain, card"
    placed = play(at(edition=content, display="A01"), "buy display 1", "place up")
    assert (placed.goods, placed.task) == (goods("4 grain"), "refill")


def test_sun_30_no_gears_from_rows_and_single_cards():
    state = at(no_gears=True, farm=ALMOST_A_ROW, display="A02")
    assert play(state, "buy display 1", "place down dock").task == "refill"
    assert at(no_gears=True, farm={"discoveries": "A11"}, effect="card").task == "buy"
    placed = play(at(no_gears=True, display="A11"), "buy display 1", "place up")
    assert placed.pending.count("gear") == 2


def test_sun_31_choices_come_in_order_and_forced_ones_make_themselves():
    assert at(effect="ship, card, gear, any").pending[:4] == ("any", "gear", "card", "ship")
    state = play(at(), "buy display 1", "place down dock")
    assert state.task == "refill"
    assert ("forced", "price scarcity") in state.events("refill 1")
    assert state.apply("refill 1").prices[0] == ("scarcity",)
    assert at(era=3, round=7, display="C01 - -").actions == ("buy display 1",)


def test_events_tell_what_an_action_does():
    bought = at(goods="5 egg", farm={"fields": "A02"}, display="A01").apply("buy display 1")
    assert bought.events("place  up") == (
        ("placed", (0, 2)),
        ("activated", [(0, 0), (0, 1), (0, 2)]),
        ("gained", goods("grain, 3 energy")),
        ("overflow", 3),
    )
