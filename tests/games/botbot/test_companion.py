import pytest

import spacegames as sg
from spacegames.core.results import result_row
from spacegames.games.botbot.board import narration
from tests.games.botbot.tables import TO_THE_END, after, companion, entering, opening


def told(state):
    return " ".join(narration.instructions(state))


def refusal(state, action):
    with pytest.raises(sg.IllegalAction) as refused:
        state.apply(action)
    return refused.value


def test_bot_01_botbot_moves_first_in_every_era():
    for era in (1, 2, 3):
        state = companion(era)
        assert (state.to_move, state.chance_seat) == (sg.CHANCE, 0)
        assert refusal(state, "barrel 1").rule == "GEN-02"


def test_the_set_up_screen_settles_level_and_character():
    start = sg.load("botbot", difficulty="hard").initial_state()
    assert start.botbot.score == 35
    assert refusal(start, "start").rule == "BOT-24"
    assert refusal(start, "level easy").rule == "BOT-02"
    assert refusal(start, "character 9").rule == "SUN-06"
    row = result_row(after(start, "level challenging, character 8, start"))
    assert (row["difficulty"], row["character"], row["won"]) == ("challenging", 8, False)


@pytest.mark.parametrize(
    "options", [{"character": 0}, {"character": True}, {"no_gears": "yes"}, {"table": 3}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(sg.SpacegamesError):
        sg.load("botbot", **options)


def test_bot_04_bot_06_a_sale_says_what_you_get_and_what_to_refill():
    text = told(companion(then="solo 1, farm"))
    for part in ("same again", "cannot store", "scarcity", "your left card in the box", "the slot"):
        assert part in text
    text = told(companion(then="solo 4, farm"))
    assert text == "Put the village's middle card in the box. Refill the village."


def test_cards_5_and_6_ask_nothing():
    state = companion(then="solo 5, next, solo 6")
    assert state.phase == "player"
    assert "left ship order of era I, for 5 points" in told(state)
    assert "shuffled" in told(state)


def test_bot_08_points_are_asked_in_era_3_only():
    assert refusal(companion(2, "solo 1"), "farm 3").rule == "BOT-08"
    assert companion(3, "solo 1, farm 3").botbot.kept == (3,)


def test_bot_14_a_festival_from_your_display_pays_you():
    asked = companion(then="solo 7")
    assert refusal(asked, "festival").rule == "BOT-14"
    assert refusal(companion(then="solo 1"), "festival village 1").rule == "BOT-15"
    state = asked.apply("festival display 2 ship bonus")
    assert state.botbot.scoring() == (25, 0, 5, 2, 0)
    for part in ("same again", "Give Botbot your middle card", "not its bonus"):
        assert part in told(state)


def test_a_card_drawn_by_hand_must_be_in_the_deck():
    state = companion(then="solo 5, next")
    assert [refusal(state, f"solo {card}").rule for card in (5, 8)] == ["BOT-13", "GEN-04"]


def test_your_pieces_are_tracked_moved_and_taken_back():
    state = companion(then="solo 5, barrel 1, ship 2")
    assert state.scores == (2 + 5,)
    assert state.apply("move ship 2").scores == (2 + 2,)
    assert state.apply("remove ship 2") == companion(then="solo 5, barrel 1 2")
    reasons = {
        "barrel 1": "already have",
        "move barrel 1": "Botbot has taken",
        "barrel 2 3": "no such slot",
        "ship 3": "not been shown",
        "ship 0": "not been shown",
        "remove ship 1": "piece of yours",
    }
    for action, reason in reasons.items():
        assert reason in refusal(state, action).explanation


def test_bot_18_the_income_checks_are_made_and_told():
    state = companion(then="solo 5, end")
    assert (state.botbot.barrels, state.botbot.ships) == (1, 1)
    assert told(state).startswith("The income check adds no barrel for Botbot. Botbot puts a ship")


def test_bot_19_the_final_income_follows_the_last_turn():
    assert companion(3, TO_THE_END).phase == "score"
    state = companion(3, TO_THE_END, final_income=True)
    assert (state.phase, state.botbot.era3_ships, state.apply("next").phase) == (
        "income",
        1,
        "score",
    )


def test_bot_21_one_last_turn_without_refills():
    state = companion(3, "solo 1, farm, end")
    assert state.to_move == sg.CHANCE
    state = after(state, "solo 5, ship 6")
    assert "Refill nothing" in told(state)
    assert refusal(state, "next").rule == "BOT-21"


def test_bot_25_the_forecast_expects_six_or_seven_turns_an_era():
    assert all(6 <= turns <= 7 for turns in sg.load("botbot").table.turns)


def test_bot_26_an_empty_slot_yields_nothing():
    state = companion(then="solo 2, gap")
    assert told(state) == "There is no card to take, so Botbot's turn is over."


def test_bot_27_there_is_no_way_to_report_a_festival_of_your_own():
    assert refusal(companion(then="solo 5"), "festival ship bonus").rule == "GEN-02"


def test_bot_28_slips_are_refused():
    entry = after(sg.load("botbot").initial_state(), "character 1, start")
    assert {refusal(entry, action).rule for action in ("order 21 2", "order 4 -1")} == {"BOT-28"}
    assert refusal(companion(3, "solo 1"), "farm 21").rule == "BOT-28"
    assert refusal(companion(3, TO_THE_END), "score 301").rule == "BOT-28"
    long_era = companion(then=", next, ".join(["solo 5", "solo 6"] * 6))
    assert refusal(long_era, "next").rule == "BOT-28"


def test_sun_01_the_six_cards_on_offer_can_each_be_the_festival():
    plain = [a for a in companion(then="solo 7").legal_actions() if a[-1] in "123"]
    assert len(plain) == 6


def test_sun_02_the_checklist_covers_your_cards():
    text = told(sg.load("botbot").initial_state())
    assert "exactly 1 good" in text
    assert "2 progress" not in text
    assert "2 progress" in told(sg.load("botbot", fewer_tiles=True).initial_state())


def test_sun_03_sun_04_the_reminder_follows_the_gears_challenge():
    assert "on a single card they do" in narration.reminder(companion())
    assert "none in rows" in narration.reminder(companion(no_gears=True))


def test_sun_05_a_new_era_discards_three_cards():
    assert "discard pile" in told(companion(then="solo 5, end, next"))
    assert "discard pile" not in told(after(companion().game.initial_state(), "character 1, start"))


def test_bot_22_the_end_names_the_other_levels():
    state = companion(3, TO_THE_END, difficulty="challenging")
    assert state.botbot.score == 30 + (4 + 6) + (5 + 7)
    tie = state.apply("score 52")
    assert (tie.is_over, tie.winners, tie.challenges) == (True, (), ())
    assert told(tie) == "A tie at 52 is not enough to win. You would have won on: Normal."
    assert "Normal was 8 points away" in told(state.apply("score 40"))
    won = after(state, "score 58, challenges")
    assert won.winners == (0,)
    assert "also have won on: Normal, Hard and Very hard" in told(won)


def test_bot_24_challenges_come_from_the_game_the_options_and_the_player():
    state = companion(3, f"{TO_THE_END}, score 90", no_gears=True)
    assert refusal(state, "challenges all-ships").rule == "BOT-24"
    row = result_row(state.apply("challenges bot-tracks row-bonuses"))
    assert row["challenges"] == "character-3 no-gears row-bonuses bot-tracks"
    assert (row["won"], row["score"], row["botbot_score"], row["turns"]) == (True, 90, 47, 4)


def test_a_position_is_set_up_in_one_call():
    game = sg.load("botbot", open_orders="current")
    ships = [(5, 3), (4, 2), (6, 4), (7, 1)]
    state = game.position(era=2, ship_orders=ships, botbot_ships=[1], ships=[1, 4], face_up=[5])
    assert (state.botbot.score, state.scores) == (30, (3 + 7,))
    assert "ship order of era II, for 6 points" in told(state.apply("solo 6"))
    assert game.position(era=3, last_turn=True).apply("solo 5").apply("end").phase == "score"


@pytest.mark.parametrize(
    "setting",
    [
        {"era": 4},
        {"face_up": [5, 6]},
        {"last_turn": True},
        {"ship_orders": [(5, 3)]},
        {"botbot_ships": [3]},
        {"botbot_barrels": [1, 1]},
        {"barrels": [2, 2]},
        {"crates": 1},
    ],
)
def test_an_impossible_position_is_refused(setting):
    with pytest.raises(sg.SpacegamesError):
        sg.load("botbot").position(**setting)


def test_undo_reaches_every_step():
    match = sg.Match(sg.load("botbot"))
    states = []
    for action in f"{opening(3)}, {TO_THE_END}, score 90, challenges".split(", "):
        states.append(match.state)
        assert not match.state.is_binding(action)
        match.play(action)
    for state in reversed(states):
        match.undo()
        assert match.state == state


def test_the_forecast_narrows_to_the_final_score():
    start, end = companion(difficulty="very-hard"), companion(3, TO_THE_END)
    assert start.botbot.score < start.forecast().low < start.forecast().high
    assert end.forecast().shares == ((end.botbot.score, 1),)
    assert [end.forecast().chance_to_win(end.botbot.score + more) for more in (0, 1)] == [0, 1]


def test_the_forecast_of_the_last_turn_is_what_the_deck_allows():
    table = {"festival_cards": 0, "festival_out": 0, "point_cards": 0}
    state = companion(3, "solo 5, end", table=table)
    now = state.botbot.score
    # Four cards are left, and only the ship card scores.
    assert dict(state.forecast().shares) == pytest.approx({now: 0.75, now + 9: 0.25}, abs=0.03)


def test_the_forecast_uses_your_cards_for_the_eras_to_come():
    rich = {"era3_ship_orders": [[20, 20], [20, 20]]}
    waiting = f"solo 5, end, next, {entering(2)}"
    assert (
        companion(1, waiting, table=rich).forecast().mean
        > companion(1, waiting).forecast().mean + 9
    )
