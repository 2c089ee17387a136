import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import Face, Spot
from spacegames.games.botbot.rules.challenges import CHALLENGES, challenge_label, challenges_met
from spacegames.games.botbot.rules.orders import Placement
from tests.games.botbot.tables import PLAIN, in_era, placing

FARM, FESTIVAL = Face(), Face(festival=True)
SHIPPING = Face(festival=True, ships=True)


def turn(botbot, card, display=PLAIN, village=PLAIN):
    return botbot.take_turn(card, display, village)


def test_bot_01_six_barrels_six_ships_and_seven_cards():
    botbot = placing(in_era(3), *["barrel"] * 13)
    assert (botbot.barrels, botbot.ships, len(botbot.deck)) == (6, 6, 7)


def test_bot_02_base_points():
    levels = ("normal", "challenging", "hard", "very-hard")
    assert [Botbot.new(level).score for level in levels] == [25, 30, 35, 35]


@pytest.mark.parametrize("options", [("easy",), (None,), ("hard", "some"), ("hard", "all", 1)])
def test_unknown_options_are_refused(options):
    with pytest.raises(sg.SpacegamesError, match="not on offer"):
        Botbot.new(*options)


def test_bot_03_a_drawn_card_stays_face_up():
    botbot, _ = turn(in_era(1), 2)
    assert botbot.face_up == (2,)
    assert dict(botbot.draw_outcomes()) == {f"solo {n}": 1 / 6 for n in (1, 3, 4, 5, 6, 7)}
    with pytest.raises(sg.IllegalAction, match="face up"):
        turn(botbot, 2)


@pytest.mark.parametrize("card", [1, 2, 3])
def test_bot_05_cards_1_to_3_buy_left_middle_and_right(card):
    assert turn(in_era(1), card)[1].spot == Spot("display", card - 1)


def test_bot_07_card_4_buys_the_middle_of_the_village():
    assert turn(in_era(1), 4)[1].spot == Spot("village", 1)


@pytest.mark.parametrize("card", [1, 4, 7])
def test_bot_08_points_are_kept_in_era_3_only(card):
    row = (Face(points=3),) * 3
    assert [turn(in_era(era), card, row, row)[0].score for era in (1, 2, 3)] == [25, 25, 28]


def test_bot_09_highest_free_value_and_one_barrel_an_order():
    botbot, first = in_era(1).place("barrel")
    botbot, second = botbot.place("barrel")
    assert (first, second) == (Placement("barrel", 0, 0, 4), Placement("barrel", 1, 0, 3))
    assert botbot.place("barrel")[1] == Placement("ship", 0, 0, 5)


def test_bot_09_a_slot_of_yours_is_not_free():
    botbot, _ = in_era(1).player_places("barrel", 0)
    assert turn(botbot, 5)[1].placement == Placement("barrel", 1, 0, 3)
    botbot, _ = in_era(1).player_places("barrel", 0, 1)
    assert turn(botbot, 5)[1].placement == Placement("barrel", 0, 0, 4)


def test_bot_10_leftmost_on_a_tie_and_a_barrel_as_fallback():
    assert turn(in_era(1), 6)[1].placement == Placement("ship", 0, 0, 5)
    assert turn(placing(in_era(1), "ship", "ship"), 6)[1].placement.piece == "barrel"


@pytest.mark.parametrize("card", [5, 6])
def test_bot_11_the_rightmost_card_goes_even_if_nothing_is_placed(card):
    _, done = turn(placing(in_era(1), *["ship"] * 4), card)
    assert (done.placement, done.spot) == (None, Spot("village", 2))


def test_bot_12_that_removal_is_no_purchase():
    botbot, done = turn(in_era(3), 5, village=(FARM, FARM, Face(True, 2, True)))
    assert (done.bought, botbot.kept, botbot.ships) == (None, (), 0)


def test_bot_13_only_both_piece_cards_bring_the_shuffle():
    botbot = in_era(3)
    for card in (6, 1, 2, 3, 4, 7):
        botbot, done = turn(botbot, card)
        assert not done.shuffled
    assert botbot.end_era()[0].deck == (5,)
    botbot, done = turn(botbot, 5)
    assert done.shuffled
    assert len(botbot.deck) == 7


@pytest.mark.parametrize(
    ("display", "village", "spot"),
    [
        ((FARM, FARM, FESTIVAL), (FESTIVAL, FARM, FARM), Spot("village", 0)),
        (PLAIN, (FESTIVAL, FESTIVAL, FARM), Spot("village", 1)),
        ((FESTIVAL, FESTIVAL, FARM), PLAIN, Spot("display", 1)),
        (PLAIN, PLAIN, Spot("village", 2)),
    ],
)
def test_bot_14_which_festival_card_7_buys(display, village, spot):
    assert turn(in_era(1), 7, display, village)[1].spot == spot


@pytest.mark.parametrize("card", [1, 2, 3, 4])
def test_bot_15_cards_1_to_4_hold_a_festival_too(card):
    row = (Face(True, 2, True),) * 3
    assert turn(in_era(1), card, row, row)[0].scoring() == (25, 0, 5, 2, 0)


def test_bot_16_only_the_ship_effect_and_the_points_bonus_count():
    faces = (FESTIVAL, SHIPPING, Face(festival=True, points=2))
    assert [in_era(1).buy(face)[0].score for face in faces] == [25, 30, 27]


def test_bot_17_a_festivals_ship_falls_back_and_brings_no_shuffle():
    botbot, _ = turn(placing(in_era(1), "ship", "ship"), 5)
    botbot, done = turn(botbot, 1, display=(SHIPPING, FARM, FARM))
    assert done.placement.piece == "barrel"
    assert (done.spot, botbot.face_up) == (Spot("display", 0), (5, 1))


def test_bot_18_income_fills_the_ended_eras_orders_only():
    botbot = placing(in_era(1), "barrel", "ship")
    assert botbot.end_era() == (botbot, ())
    botbot = botbot.start_era([(1, 1), (2, 1)], [(1, 0), (1, 0)])
    assert botbot.end_era()[1] == (Placement("barrel", 3, 0, 2), Placement("ship", 2, 0, 1))


def test_bot_18_income_has_no_fallback():
    botbot = Botbot().start_era([(4,), (3,)], [(5, 3), (5, 2)])
    for order in (0, 1):
        botbot, _ = botbot.player_places("barrel", order)
    assert botbot.end_era()[1] == (Placement("ship", 0, 0, 5),)


def test_bot_19_income_after_era_3_is_an_option():
    assert in_era(3).end_era()[1] == ()
    assert len(in_era(3, final_income=True).end_era()[1]) == 2


def test_bot_20_earlier_orders_are_open_unless_the_option_closes_them():
    barrels = ["barrel"] * 3
    assert placing(in_era(2), *barrels).barrels == 3
    closed = in_era(2, open_orders="current")
    assert placing(closed, *barrels).barrels == 2
    with pytest.raises(sg.IllegalAction, match="BOT-20"):
        closed.player_places("ship", 0)


def test_bot_22_a_tie_is_no_win():
    botbot, _ = placing(in_era(3), "barrel", "ship").buy(Face(points=4))
    assert botbot.scoring() == (25, 8, 9, 4, 0)
    assert [botbot.loses_to(score) for score in (46, 47)] == [False, True]
    assert botbot.levels_beaten(57) == ("normal", "challenging", "hard")


def test_bot_23_the_very_hard_bonus():
    botbot = placing(in_era(2, "very-hard"), "barrel", "barrel", "ship")
    botbot = botbot.start_era([(7, 5), (8, 4)], [(9, 6), (8, 5)])
    ends = [placing(botbot, *["ship"] * count) for count in range(3)]
    assert [end.scoring().bonus for end in ends] == [0, 2, 5]
    assert ends[2].scoring("hard").bonus == 0


def test_bot_24_challenges_count_in_a_won_game_only():
    assert len({challenge_label(name) for name in CHALLENGES}) == 18
    botbot = placing(in_era(3), "barrel", "ship")
    botbot, _ = botbot.player_places("barrel", 0)
    botbot, _ = botbot.player_places("ship", 0)
    assert challenges_met(botbot, botbot.score, 2, ["no-barter"]) == ()
    met = challenges_met(botbot, 99, 2, ["no-barter", "all-ships"])
    assert met == ("character-2", "as-many-ships", "no-barter")
    for order in range(1, 6):
        botbot = botbot.player_places("barrel", order)[0].player_places("ship", order)[0]
    assert {"more-barrels", "all-ships", "all-barrels"} < set(challenges_met(botbot, 99, 2))


def test_bot_26_gaps():
    gaps = (FARM, None, None)
    assert [turn(in_era(1), card, gaps, gaps)[1].spot for card in (2, 4)] == [None, None]
    assert {turn(in_era(1), card, gaps, gaps)[1].spot for card in (5, 6, 7)} == {("village", 0)}
    assert turn(in_era(1), 7, gaps, (None,) * 3)[1].spot is None


def test_sun_06_one_piece_of_yours_an_order():
    botbot, _ = placing(in_era(1), "barrel").player_places("barrel", 0)
    assert botbot.player_points("barrel") == 2
    with pytest.raises(sg.IllegalAction, match="already have a piece"):
        botbot.player_places("barrel", 0)


@given(st.lists(st.tuples(st.sampled_from(["barrel", "ship"]), st.integers(-1, 6)), max_size=30))
def test_no_slot_is_ever_shared(moves):
    botbot = in_era(3)
    for piece, order in moves:
        if botbot.player_may_place(piece, order):
            botbot, _ = botbot.player_places(piece, order)
        else:
            botbot, _ = botbot.place(piece)
    for order in (*botbot.barrel_orders, *botbot.ship_orders):
        assert order.botbot is None or order.botbot != order.player
