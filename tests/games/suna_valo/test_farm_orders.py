"""Deliveries, upgrades, bot tracks and scoring."""

import pytest

from spacegames.games.suna_valo.rules import words
from tests.games.suna_valo.farm import ALMOST_A_ROW, at, edition, game, holds, play, refusal

SIX = [1, 2, 3, 4, 5, 6]


def test_sun_06_the_edition_has_what_the_booklet_names():
    kit = game().kit
    assert [len(row) for row in kit.upgrades.values()] == [6, 6, 6]
    assert len(kit.characters) == 8
    assert kit.characters[6].effect.choices == ("card",)
    assert kit.characters[7].effect.choices == ("salvage",)
    rewards = {order.id: order.reward.choices for pool in kit.orders.values() for order in pool}
    assert (rewards["S5"], rewards["S10"], rewards["P1"]) == (("column",), ("salvage",), ("gear",))
    assert [card.id for card in kit.festivals if card.face.ships] == ["E04", "E05", "E09"]


def test_sun_06_one_piece_an_order():
    state = at(goods="2 grain, flower, lily, 2 energy", barrels=[1], effect="barrel")
    assert refusal(state, "barrel 1").rule == "SUN-06"


def test_sun_06_there_is_no_seventh_crate():
    content = edition()
    content["farm"]["rows"] = 6
    farm = {"personal": "A16 A17 A18 B17 B18 B19"}
    assert at(edition=content, era=2, farm=farm, crates=SIX).open_orders("crate") == ()


def test_sun_10_each_kind_of_piece_uncovers_its_kind_of_upgrade():
    state = at(goods="2 grain, wool, egg, energy", effect="delivery, crate")
    before = state.powers
    assert state.apply("barrel 1").powers.discount == before.discount + 1
    assert state.apply("ship 1").powers.storage == before.storage + 2
    assert state.apply("crate 0").powers.room == before.room + 1


def test_sun_19_a_delivery_pays_takes_the_better_free_slot_and_is_rewarded():
    delivered = at(goods="2 grain, energy", effect="barrel").apply("barrel 1")
    assert (delivered.score.barrels, delivered.task) == (3, "gear")
    assert holds(delivered, "")
    second = at(goods="2 grain, energy", botbot_barrels=[1], effect="barrel").apply("barrel 1")
    assert second.score.barrels == 2


def test_sun_19_deliveries_are_used_in_any_order_and_skipped_together():
    state = at(goods="4 grain, wool, egg, energy", effect="ship, delivery")
    assert state.apply("ship 1").deliveries() == ("delivery",)
    assert play(state, "barrel 1", "step end").deliveries() == ("ship",)
    assert state.apply("skip").task == "buy"


def test_sun_19_refusals_name_what_is_missing():
    state = at(goods="2 grain, wool, egg, energy", effect="barrel")
    assert "only this to use: 1 barrel delivery" in str(refusal(state, "ship 1"))
    assert "You lack 1 flower and 1 water lily. (SUN-19)" in str(refusal(state, "barrel 2"))
    assert refusal(state, "barrel 3").rule == "BOT-20"


def test_sun_19_a_delivery_waits_while_converting_could_pay_for_it():
    nearly = {"figures": [1, 2, 3], "effect": "barrel"}
    state = at(goods="grain, 4 energy", **nearly)
    assert play(state, "convert energy grain", "barrel 1").score.barrels == 3
    assert at(goods="grain, 3 energy", **nearly).task == "buy"


def test_bot_20_earlier_orders_can_be_closed():
    setting = {"era": 2, "goods": "3 grain, 2 egg, energy", "effect": "barrel"}
    assert "barrel 1" in at(**setting).actions
    assert refusal(at(open_orders="current", **setting), "barrel 1").rule == "BOT-20"


def test_sun_20_crates_go_on_personal_orders_once_each():
    state = play(at(goods="4 grain, 3 energy", display="A16"), "buy display 1", "place up")
    assert {"crate 0", "crate 1"} <= set(state.actions)
    first = state.apply("crate 1")
    assert refusal(first, "crate 1").rule == refusal(first, "crate 2").rule == "SUN-20"
    assert first.apply("crate 0").score.crates == 4 + 2


def test_sun_21_upgrades_come_from_the_left_whichever_order_is_fulfilled():
    state = at(goods="flower, lily, energy", barrels=[1], effect="barrel")
    assert ("perk", state.game.kit.upgrades["barrel"][1]) in state.events("barrel 2")
    assert (state.powers.rates[0], state.apply("barrel 2").powers.rates[0]) == (3, 2)


def test_sun_22_steps_need_room():
    assert at(tracks=(1, 0), effect="gear").apply("step end").tracks == (1, 1)
    assert at(tracks=(3, 0), effect="gear").tracks == (3, 1)
    full = at(tracks=(3, 3), effect="gear")
    assert (full.tracks, full.task, full.score.tracks) == ((3, 3), "buy", 2 + 3)
    assert at(tracks=(3, 4), crates=[0], effect="gear").tracks == (4, 4)


def test_sun_23_tile_steps_give_a_tile_of_their_track():
    state = at(tracks=(1, 2), effect="gear")
    progress = state.apply("step progress")
    assert progress.actions == ("tile T1", "tile T2", "tile T3", "tile T4")
    assert refusal(progress, "tile G1").rule == "SUN-23"
    sowing = progress.apply("tile T1")
    assert len(sowing.tiles_out) == 7
    assert holds(play(sowing, "buy display 1", "place down fields"), "3 grain")
    assert state.apply("step end").actions[0] == "tile G1"


@pytest.mark.parametrize(
    ("per", "points"),
    [
        ("barrel", 2),
        ("ship", 1),
        ("crate", 1),
        ("row", 1),
        ("face-down", 3),
        ("fields", 1),
        ("dock", 2),
        ("festival", 0),
        ("figure", 2),
        ("resource", 4),
        ("energy", 6),
    ],
)
def test_sun_23_game_end_tiles_count_up_to_their_limit(per, points):
    content = edition()
    content["end_tiles"][0]["per"] = per
    state = at(
        edition=content,
        farm={**ALMOST_A_ROW, "dock": "down down"},
        goods="3 grain, egg, 9 energy",
        barrels=[1, 2],
        ships=[1],
        crates=[0],
        figures=[1],
        tiles="G1",
    )
    assert state.score.tiles == points
    assert words.tile_words(state.tiles[0]).endswith("1 each, 6 at most.")


def test_sun_29_the_score_is_itemised():
    state = at(
        era=3,
        farm={"fields": "C03", "personal": "A16"},
        display="E03",
        barrels=[1, 5],
        ships=[3],
        botbot_ships=[3],
        crates=[1],
        tracks=(2, 4),
        tiles="G1",
        scarcity=2,
    ).apply("buy display 1")
    assert state.score._asdict() == {
        "barrels": 3 + 7,
        "ships": 3,
        "crates": 4,
        "cards": 3,
        "festivals": 2,
        "tracks": 1 + 4,
        "tiles": 2,
        "scarcity": -2,
    }
    assert state.scores == (27,)


@pytest.mark.parametrize(("scarcity", "winners"), [(3, (0,)), (4, ())])
def test_bot_22_a_tie_is_no_win(scarcity, winners):
    state = at(era=3, round=7, barrels=[1, 3, 4, 5, 6], scarcity=scarcity)
    end = play(state, "buy display 1", "place down beds")
    assert (end.scores[0], end.botbot.score, end.winners) == (29 - scarcity, 25, winners)
