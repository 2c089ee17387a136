"""Levels of one's own, in both games, the curves, simulations, records and the history."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacegames as sg
from spacegames import analysis
from spacegames.games.botbot.panels import own_levels
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.store.database import default_store
from spacegames.store.notes import Notes
from spacegames.store.plays import add_play
from spacegames.store.tables import Table
from tests.games.botbot.single import play_single
from tests.playouts import random_playout

BRUTAL = {"name": "Brutal", "base": 45, "bonus": True, "deck": [1, 2, 3, 5, 5, 6, 6]}


def test_bot_29_an_own_deck_is_drawn_by_its_numbers_and_shuffled_after_a_barrel_and_a_ship():
    botbot = Botbot.new(BRUTAL).start_era([[5], [4]], [[3], [2]])
    assert dict(botbot.draw_outcomes()) == pytest.approx(
        {"solo 1": 1 / 7, "solo 2": 1 / 7, "solo 3": 1 / 7, "solo 5": 2 / 7, "solo 6": 2 / 7}
    )
    for card in (5, 1, 5):
        botbot, _placed = botbot.draw(card)
    assert botbot.deck == (2, 3, 6, 6)
    for card, rule in ((5, "BOT-13"), (7, "BOT-29")):
        with pytest.raises(sg.IllegalAction, match=rule):
            botbot.draw(card)
    botbot, _placed = botbot.draw(6)
    assert (list(botbot.deck), botbot.score) == (BRUTAL["deck"], 45 + 5 + 4 + 3)


@pytest.mark.parametrize("name", ["botbot", "suna-valo"])
def test_bot_29_a_win_at_an_own_level_is_kept_marked_and_ticks_no_challenge(name, tmp_path):
    level = {"name": "=Gentle {0}", "base": 0, "deck": [1, 1, 1, 2, 2, 2, 5, 6]}
    match = sg.Match(
        sg.load(name, difficulty=level), ["strong" if name == "suna-valo" else "human"], 1
    )
    match.run()
    for state, action, _after in () if match.state.is_over else random_playout(match.game, 0):
        match.play("score 200" if state.phase == "score" else action)
        if match.state.is_over:
            break
    assert (match.state.winners, match.state.challenges) == ((0,), ())
    assert "house rule" in match.state._repr_svg_()
    match.save(tmp_path / "game.json")
    assert sg.Match.load(tmp_path / "game.json").state == match.state
    add_play(default_store(), match)
    [row] = analysis.game_history().to_dict("records")
    assert (row["difficulty"], row["house_rule"], row["botbot_base"]) == (level["name"], True, 0)
    labels = analysis.plot_difficulties(analysis.game_history()).get_yticklabels()
    assert "=Gentle {0} (house rule)" in [label.get_text() for label in labels]


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ({"name": "A"}, "base"),
        ({"name": " ", "base": 1}, "needs a name"),
        ({"name": "SCHWER", "base": 1}, "printed level"),
        ({"name": "A", "base": 201}, "200 or less"),
        ({"name": "A", "base": 1, "deck": [1, 5]}, "a ship card"),
        ({"name": "A", "base": 1, "deck": [5, 6, 8]}, "7 or less"),
        ({"name": "A", "base": 1, "deck": [5, 6] * 16}, "30 or less"),
        ({"name": "A", "base": 1, "bonsu": True}, "bonsu"),
    ],
)
def test_a_level_that_cannot_be_played_is_refused(level, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        sg.load("suna-valo", difficulty=level)


def test_a_curve_has_a_column_a_level():
    plus_ten = {"name": "Plus ten", "base": np.int64(45), "deck": np.arange(7, 0, -1)}
    curve = sg.difficulty_curve(levels=["hard", plus_ten, BRUTAL], games=4000)
    assert list(curve) == ["hard", "Plus ten", "Brutal"]
    assert curve["Plus ten"].to_list()[10:] == curve["hard"].to_list()[:-10]
    assert curve["hard"].loc[:150].equals(sg.difficulty_curve(games=4000)["hard"].loc[:150])
    with pytest.raises(sg.SpacegamesError, match="a name of its own"):
        sg.difficulty_curve(levels=[BRUTAL, BRUTAL])


@settings(max_examples=4)
@given(st.lists(st.integers(1, 7), max_size=12))
def test_the_curve_of_any_deck_agrees_with_botbot_itself(more_cards):
    level, chance = {**BRUTAL, "deck": [5, 6, *more_cards]}, random.Random(0)
    scores = [play_single(analysis.table_model(), chance, level).score for _ in range(250)]
    mean = (1 - sg.difficulty_curve(levels=level, games=8000)["Brutal"]).sum() - 1
    assert np.mean(scores) == pytest.approx(mean, abs=4 * np.std(scores) / 250**0.5 + 0.3)


def test_a_simulation_plays_the_level():
    games = sg.simulate("suna-valo", "random", 3, difficulty=BRUTAL, progress=False)
    assert set(games["botbot_base"]) == {45}
    assert not {"solo 4", "solo 7"} & set(analysis.simulated_match(games, 0).history)


def test_a_visitor_keeps_a_level_and_plays_it():
    notes = Notes(default_store(), "anna")
    level = own_levels.save_level(notes, BRUTAL)
    assert own_levels.own_levels(notes) == [level]
    token = own_levels.address_to_play(notes, level).partition("table=")[2]
    own_levels.forget_level(notes, "Brutal")
    assert own_levels.own_levels(notes) == []
    assert Table(notes.store, token).match.game.options["difficulty"] == BRUTAL


def test_a_delivery_is_worth_its_points_and_what_botbot_then_misses():
    game = sg.load("botbot")
    orders = [[1, 1]] * 4 + [[9, 2], [4, 4]]
    state = (
        game.position(era=3, public_orders=orders, ship_orders=[[0]] * 6)
        .apply("solo 1")
        .apply("farm")
    )
    values = analysis.order_values(state).set_index("action")
    assert set(values.index) == {
        a for a in state.legal_actions() if a.startswith(("barrel", "ship"))
    }
    assert values.index[0] == "barrel 5 1"
    assert values.loc["barrel 5 1", "points"] == 9
    assert values.loc["barrel 5 1", "botbot_loses"] > 1
    assert (values["swing"] == values["points"] + values["botbot_loses"]).all()
    # Two slots alike are worth exactly the same: no noise tells them apart.
    assert values.loc["barrel 6 1", "swing"] == values.loc["barrel 6 2", "swing"]
    last = state.apply("end").apply("solo 2").apply("farm")
    assert set(analysis.order_values(last)["botbot_loses"]) == {0}


def test_the_practice_edition_has_order_values_too():
    states = (state for state, _a, _f in random_playout(sg.load("suna-valo"), 1))
    state, values = next((s, v) for s in states if len(v := analysis.order_values(s)))
    gained = state.apply(values["action"][0]).botbot
    assert gained != state.botbot
    with pytest.raises(sg.SpacegamesError, match="against Botbot"):
        analysis.order_values(sg.load("sos").initial_state())
